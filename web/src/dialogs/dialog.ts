import { iconButton } from "../ui/controls";
import { h, setVariables } from "../ui/dom";

const DOUBLE_TAP_MS = 500;

export const inDialog = (): boolean => document.querySelector("dialog[open]") !== null;

/** Covers the spot for a moment, so that the second half of a double tap does not hit what lay beneath a dialog. */
function shield({ clientX, clientY }: MouseEvent): void {
  const cover = h("div", { class: "shield" });
  setVariables(cover, { x: clientX, y: clientY });
  // The focus stays where the dialog returned it.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/** Safari lacks `closedby`. A drag that starts inside, as in selecting text, does not count. */
function closeOnTapOutside(dialog: HTMLDialogElement): void {
  let startedOutside = false;
  dialog.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    startedOutside = x < left || x > right || y < top || y > bottom;
  });
  dialog.addEventListener("click", ({ target }) => startedOutside && target === dialog && dialog.close());
}

export function openDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const close = iconButton("Close", "close", () => dialog.close());
  const heading = h("div", { class: "heading" }, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, heading, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  closeOnTapOutside(dialog);
  // A click from the keyboard has no `detail`.
  dialog.addEventListener("click", (event) => !dialog.open && event.detail > 0 && shield(event));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
