import { reason } from "../state/messages";
import type { AnySession } from "../state/session";
import { button } from "../ui/controls";
import { h, setText } from "../ui/dom";
import { openDialog } from "./dialog";

/** Text that has not been loaded waits here for the dialog to open again. */
let draft = "";

/** `load` throws if the text is no puzzle. */
export function pasteDialog({ kind }: AnySession, load: (text: string) => void): void {
  const text = h("textarea", {
    rows: 8,
    placeholder: kind.toolkit.format(kind.starter),
    "aria-label": "Puzzle text",
    "aria-describedby": "paste-problem",
    spellcheck: false,
    autocapitalize: "off",
    autofocus: true,
  });
  text.value = draft;
  text.addEventListener("input", () => (draft = text.value));
  const problem = h("p", { id: "paste-problem", class: "problem", role: "alert" });
  const submit = (): void => {
    try {
      load(text.value);
      draft = "";
      dialog.close();
    } catch (error) {
      setText(problem, reason(error));
    }
  };
  const loadButton = button("Load", "check", submit, "button primary");
  const dialog = openDialog(
    "Paste a puzzle",
    h("p", { class: "note" }, kind.advice.paste),
    text,
    problem,
    loadButton,
  );
  text.select();
}
