import { button, COPY_REFUSED, copyFrom } from "../ui/controls";
import { clamp, h, setText } from "../ui/dom";
import { openDialog } from "./dialog";

export function shareDialog(link: string, text: string): void {
  const outcome = h(
    "p",
    { class: "note", "aria-live": "polite" },
    "The link holds the puzzle as it was set up.",
  );
  const copyable = (name: string, source: HTMLInputElement | HTMLTextAreaElement): HTMLElement => {
    source.readOnly = true;
    source.setAttribute("aria-label", name);
    const copy = async (): Promise<void> =>
      setText(outcome, (await copyFrom(source)) ? `${name} copied.` : COPY_REFUSED);
    return h(
      "div",
      { class: "copyable" },
      source,
      button(`Copy ${name.toLowerCase()}`, "copy", () => void copy()),
    );
  };
  const linkRow = copyable("Link", h("input", { type: "text", value: link }));
  openDialog(
    "Share",
    outcome,
    linkRow,
    copyable("Text", h("textarea", { rows: clamp(text.split("\n").length, 2, 7), wrap: "off" }, text)),
  );
  const copyLink = linkRow.querySelector("button")!;
  copyLink.classList.add("primary");
  copyLink.focus();
}
