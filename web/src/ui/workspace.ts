// The page for one kind of puzzle: the parts that both kinds share, around the parts that differ.

import { counted } from "../state/messages";
import type { Mode, Session } from "../state/session";
import { button, iconButton, segmented, setEnabled } from "./controls";
import { capitalized, h, setText } from "./dom";
import { solutionPanel } from "./solution-panel";

/** What each kind of puzzle draws for itself. */
export type PuzzleView<M> = {
  stage: HTMLElement;
  /** Shown in set-up mode. */
  tools: HTMLElement;
  /** Shown in play mode, under the score. */
  playHelp: string;
  guide: HTMLElement;
  drawMove(move: M): Node;
};

const TRAIL_LENGTH = 90;

const MODES = [
  { value: "setup", label: "Set up" },
  { value: "play", label: "Play" },
] as const;

function modeBar<P, M>(session: Session<P, M>): HTMLElement {
  const modes = segmented<Mode>("Mode", MODES, (mode) => session.setMode(mode));
  const clear = iconButton("Clear", "clear", () => session.setUp(session.kind.clear(session.setup)));
  const undo = iconButton("Undo", "undo", () => session.travel(-1));
  const redo = iconButton("Redo", "redo", () => session.travel(1));
  session.watch(() => {
    modes.show(session.mode);
    clear.hidden = session.mode !== "setup";
    setEnabled(undo, session.canTravel(-1));
    setEnabled(redo, session.canTravel(1));
  });
  return h("div", { class: "mode-bar" }, modes.element, clear, undo, redo);
}

function scorePanel<P, M>(session: Session<P, M>, view: PuzzleView<M>): HTMLElement {
  const count = h("dd");
  const optimum = h("dd");
  const figure = (name: string, value: HTMLElement) =>
    h("div", {}, h("dt", { class: "eyebrow" }, name), value);
  const figures = [figure(capitalized(session.kind.unit.many), count), figure("Shortest", optimum)];
  const help = h("p", { class: "note" }, view.playHelp);
  const trail = h("div", { class: "steps trail", "aria-hidden": true });
  const panel = h("div", { class: "score" }, h("dl", {}, ...figures), help, trail);
  session.watch(() => {
    panel.hidden = session.mode !== "play" || session.game.solution !== undefined;
    setText(count, `${session.game.count}`);
    setText(optimum, session.optimum === null ? "None" : `${session.optimum ?? "?"}`);
    if (panel.hidden) return;
    trail.hidden = session.game.count === 0;
    help.hidden = !trail.hidden;
    trail.replaceChildren(...session.game.played.slice(-TRAIL_LENGTH).map(view.drawMove));
    trail.scrollTop = trail.scrollHeight;
  });
  return panel;
}

/** The status and the main actions. On a phone it stays at the foot of the screen. */
function dock<P, M>(session: Session<P, M>): HTMLElement {
  const headline = h("strong");
  const detail = h("span");
  const status = h("p", { role: "status" }, headline, " ", detail);
  // Outside the status region, or a screen reader would read out every frame.
  const progress = h("p", { class: "progress" });
  const report = h("div", { class: "report" }, status, progress);
  const actions = h(
    "div",
    { class: "actions" },
    button("Solve", "solve", () => void session.solve(), "button primary"),
    button("Hint", "hint", () => void session.hint()),
    button("Reset", "reset", () => session.reset()),
  );
  session.watch(() => {
    report.dataset.tone = session.message.tone;
    setText(headline, session.message.headline);
    setText(detail, session.message.detail);
    progress.hidden = !session.progress;
    if (!session.progress) return;
    const { states, depth } = session.progress;
    setText(progress, `${states.toLocaleString("en")} positions, at least ${counted(session.kind, depth)}`);
  });
  return h("div", { class: "dock" }, report, actions);
}

export function workspace<P, M>(session: Session<P, M>, view: PuzzleView<M>): HTMLElement {
  const panels = [view.tools, scorePanel(session, view), solutionPanel(session, view.drawMove)];
  session.watch(() => (view.tools.hidden = session.mode !== "setup"));
  return h(
    "main",
    {},
    h(
      "div",
      { class: "workspace" },
      h("div", { class: "table" }, modeBar(session), h("div", { class: "stage" }, view.stage)),
      h("div", { class: "side" }, h("div", { class: "panels" }, ...panels), dock(session)),
    ),
    view.guide,
  );
}

export type GuideEntry = { picture: Node; name: string; text: string };

/** The reference under the puzzle. */
export function guide(title: string, entries: GuideEntry[], footnote: string): HTMLElement {
  const items = entries.map(({ picture, name, text }) =>
    h("li", {}, picture, h("p", {}, h("strong", {}, name), " ", text)),
  );
  return h(
    "section",
    { class: "guide", "aria-label": title },
    h("h2", {}, title),
    h("ul", {}, ...items),
    h("p", { class: "note" }, footnote),
  );
}
