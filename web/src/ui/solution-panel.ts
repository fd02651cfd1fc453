import { counted } from "../state/messages";
import type { Session } from "../state/session";
import { bareButton, iconButton, setEnabled, setLabel } from "./controls";
import { ARROW_KEYS, h, isShortcut, setAttributes, setText, unseen } from "./dom";
import { setIcon } from "./icons";

/** Scrolls only the list: `scrollIntoView` would also pull the page away from the puzzle. */
function reveal(list: HTMLElement, item: HTMLElement): void {
  const top = item.offsetTop - parseFloat(getComputedStyle(list).paddingTop);
  const bottom = item.offsetTop + item.offsetHeight;
  if (top < list.scrollTop || bottom > list.scrollTop + list.clientHeight) list.scrollTop = top;
}

/** The moves of the solution, with step and playback controls. `drawMove` pictures one move. */
export function solutionPanel<P, M>(session: Session<P, M>, drawMove: (move: M) => Node): HTMLElement {
  const goTo = (step: number): void => session.travel(step - (session.game.solution?.step ?? 0));
  let listed: readonly M[] = [];
  let chips: HTMLElement[] = [];
  let scrolledTo: HTMLElement | undefined;

  const first = iconButton("First step", "first", () => goTo(0));
  const previous = iconButton("Previous step", "previous", () => session.travel(-1));
  const playback = iconButton("Play solution", "play", () => session.togglePlayback());
  const next = iconButton("Next step", "next", () => session.travel(1));
  const last = iconButton("Last step", "last", () => goTo(listed.length));
  playback.classList.add("primary");

  const position = h("span", { class: "eyebrow" });
  const instruction = h("strong");
  const caption = h("p", { class: "caption", "aria-atomic": true }, position, " ", instruction);
  const list = h("ol", { class: "steps", "aria-label": "Steps" });
  const transport = h("div", { class: "transport" }, first, previous, playback, next, last);
  const bar = h("div", { class: "solution-bar" }, caption, transport);
  const panel = h("section", { class: "solution", "aria-label": "Solution" }, bar, list);

  list.addEventListener("keydown", (event) => {
    const distance = ARROW_KEYS[event.key]?.x;
    if (!distance || isShortcut(event)) return;
    event.preventDefault();
    session.travel(distance);
    scrolledTo?.focus();
  });

  function listMoves(moves: readonly M[]): void {
    listed = moves;
    chips = moves.map((move, step) => {
      const picture = h("span", { "aria-hidden": true }, drawMove(move));
      const words = unseen(`Step ${step + 1}: ${session.kind.describe(move, session.puzzle)}`);
      return bareButton("step", () => goTo(step), picture, words);
    });
    list.replaceChildren(...chips.map((chip) => h("li", {}, chip)));
  }

  session.watch(() => {
    const { solution } = session.game;
    panel.hidden = !solution;
    if (!solution) return;
    const { moves, step } = solution;
    if (moves !== listed) listMoves(moves);

    const current = chips[Math.min(step, moves.length - 1)]!;
    chips.forEach((chip, index) => {
      setAttributes(chip, { "aria-current": index === step && "step", tabindex: chip === current ? 0 : -1 });
      chip.classList.toggle("done", index < step);
    });
    if (current !== scrolledTo) reveal(list, current);
    scrolledTo = current;

    const move = moves[step];
    caption.setAttribute("aria-live", session.playingBack ? "off" : "polite");
    setText(position, move ? `Step ${step + 1} of ${moves.length}` : counted(session.kind, moves.length));
    setText(instruction, move ? session.kind.describe(move, session.puzzle) : "All done");
    for (const control of [first, previous]) setEnabled(control, step > 0);
    for (const control of [next, last]) setEnabled(control, step < moves.length);
    setLabel(playback, session.playingBack ? "Pause" : "Play solution");
    setIcon(playback, session.playingBack ? "pause" : "play");
  });
  return panel;
}
