// A looping CSS animation, measured in beats:
//
//   0      1        2     …   n+1          rewind   end
//   | rest | move 1 | move 2 … | the result | back to the start |
//
// An element's own attributes draw the starting position, which is all that shows under prefers-reduced-motion.

/** A moment in beats, and the CSS declarations that hold then. */
export type Keyframe = [beat: number, css: string];

const BEAT_SECONDS = 0.9;
const FADE = 0.08;

/** Styles in an inlined SVG apply to the whole page. Named after their content, two that collide are the same. */
function nameFor(content: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < content.length; index++) {
    low = Math.imul(low ^ content.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  return `u${(low >>> 0).toString(36)}${(high >>> 12).toString(36)}`;
}

export class Timeline {
  readonly rewind: number;
  readonly end: number;
  private readonly rules: Map<string, string>;

  constructor(moveCount: number) {
    this.rewind = moveCount + 3.5;
    this.end = this.rewind + 0.8;
    this.rules = new Map();
  }

  /** Gives the class that plays these keyframes. */
  animate(keyframes: Keyframe[]): string {
    const digits = Math.ceil(Math.log10(this.end));
    const percent = (beat: number): number => Number(((100 * beat) / this.end).toFixed(digits));
    const frames = keyframes.map(([beat, css]) => `${percent(beat)}%{${css}}`).join("");
    const timing = `${(this.end * BEAT_SECONDS).toFixed(2)}s ease-in-out infinite`;
    const name = nameFor(timing + frames);
    this.rules.set(name, `.${name}{animation:${name} ${timing}}@keyframes ${name}{${frames}}`);
    return name;
  }

  /** The attributes of an element that is seen only between two beats. */
  shownDuring(from: number, to: number): { opacity: number; class: string } {
    const frames: Keyframe[] = [
      [from, "opacity:0"],
      [from + FADE, "opacity:1"],
      [to - FADE, "opacity:1"],
      [to, "opacity:0"],
    ];
    return { opacity: 0, class: this.animate(frames) };
  }

  /** The attributes of an element that is seen only with the starting position. */
  shownAtRest(): { class: string } {
    const frames: Keyframe[] = [
      [1 - FADE, "opacity:1"],
      [1, "opacity:0"],
      [this.end - 4 * FADE, "opacity:0"],
    ];
    return { class: this.animate(frames) };
  }

  css(): string {
    return `@media not all and (prefers-reduced-motion: reduce){\n${[...this.rules.values()].join("\n")}\n}`;
  }
}
