import type { Intake } from "../exchange/intake";
import { reason } from "../state/messages";
import type { AnySession } from "../state/session";
import { button } from "../ui/controls";
import { h, setText } from "../ui/dom";
import { openDialog } from "./dialog";

export function pasteDialog({ kind }: AnySession, intake: Intake): void {
  const text = h("textarea", {
    rows: 8,
    placeholder: kind.toolkit.format(kind.starter),
    "aria-label": "Puzzle text",
    "aria-describedby": "paste-problem",
    spellcheck: false,
    autocapitalize: "off",
    autofocus: true,
  });
  text.value = intake.draft;
  text.addEventListener("input", () => (intake.draft = text.value));
  const problem = h("p", { id: "paste-problem", class: "problem", role: "alert" });
  const submit = (): void => {
    try {
      intake.draft = "";
      intake.loadText(text.value);
      dialog.close();
    } catch (error) {
      intake.draft = text.value;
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
