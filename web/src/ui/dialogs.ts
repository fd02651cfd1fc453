import { reason } from "../state/messages";
import { DIFFICULTIES } from "../state/puzzle-kind";
import type { Session } from "../state/session";
import { isStatesPerFrame, MAX_STATES_PER_FRAME, saveSettings, type Settings } from "../state/settings";
import { bareButton, button, field, iconButton, toggle } from "./controls";
import { clamp, h, setText } from "./dom";

function openDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const close = iconButton("Close", "close", () => dialog.close());
  const heading = h("div", { class: "heading" }, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title, closedby: "any" }, heading, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function newPuzzleDialog<P, M>(session: Session<P, M>): void {
  const { kind } = session;
  const choice = (name: string, note: string, act: () => unknown): HTMLElement => {
    const choose = (): void => {
      dialog.close();
      act();
    };
    return bareButton("choice", choose, h("strong", {}, name), " ", h("small", {}, note));
  };
  const choices = DIFFICULTIES.map((difficulty) => {
    const { minLength, maxLength } = kind.difficulties[difficulty];
    return choice(difficulty, `${minLength} to ${maxLength} ${kind.unit.many}`, () =>
      session.generate(difficulty),
    );
  });
  const empty = choice("Empty", "To copy one in from your game", () =>
    session.setUp(kind.clear(session.setup)),
  );
  const dialog = openDialog(`New ${kind.noun}`, h("div", { class: "choices" }, ...choices, empty));
  choices[0]?.focus();
}

/** `load` throws if the text is no puzzle. */
export function pasteDialog(advice: string, example: string, load: (text: string) => void): void {
  const text = h("textarea", {
    rows: 8,
    placeholder: example,
    "aria-label": "Puzzle text",
    "aria-describedby": "paste-problem",
    spellcheck: false,
    autocapitalize: "off",
    autofocus: true,
  });
  const problem = h("p", { id: "paste-problem", class: "problem", role: "alert" });
  const submit = (): void => {
    try {
      load(text.value);
      dialog.close();
    } catch (error) {
      setText(problem, reason(error));
    }
  };
  const loadButton = button("Load", "check", submit, "button primary");
  const dialog = openDialog("Paste a puzzle", h("p", { class: "note" }, advice), text, problem, loadButton);
}

export function shareDialog(link: string, text: string): void {
  const outcome = h(
    "p",
    { class: "note", "aria-live": "polite" },
    "The link holds the puzzle as it was set up.",
  );
  const copyable = (name: string, source: HTMLInputElement | HTMLTextAreaElement): HTMLElement => {
    source.readOnly = true;
    source.setAttribute("aria-label", name);
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(source.value);
        setText(outcome, `${name} copied.`);
      } catch {
        source.select();
        setText(outcome, "The browser did not allow copying. It is selected for you to copy.");
      }
    };
    return h(
      "div",
      { class: "copyable" },
      source,
      button(`Copy ${name.toLowerCase()}`, "paste", () => void copy()),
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

export function settingsDialog(settings: Settings): void {
  const change = (changes: Partial<Settings>): void => saveSettings(Object.assign(settings, changes));

  const autoplay = toggle("Play the solution at once", "Start playback as soon as one is found.", (on) =>
    change({ autoplay: on }),
  );
  autoplay.input.checked = settings.autoplay;

  const states = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: MAX_STATES_PER_FRAME,
    placeholder: "Automatic",
    value: settings.statesPerFrame ?? "",
  });
  const problem = h("p", { class: "problem", role: "alert" });
  states.addEventListener("input", () => {
    const value = states.value === "" && !states.validity.badInput ? null : states.valueAsNumber;
    const valid = value === null || isStatesPerFrame(value);
    if (valid) change({ statesPerFrame: value });
    setText(
      problem,
      valid ? "" : `Enter a whole number from 1 to ${MAX_STATES_PER_FRAME.toLocaleString("en")}.`,
    );
  });

  const note = "More is faster, fewer is smoother.";
  openDialog("Settings", autoplay.element, field("States searched per frame", note, states), problem);
}
