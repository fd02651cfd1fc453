import { moraJai, sliding, type NormalSlidingPuzzle } from "unblock-me-solver";
import { allowOnly, readCorners, wholeNumber, type Flag, type Flags } from "./flags.js";
import { print, printJson } from "./output.js";
import { EXIT, refuse, type ExitStatus } from "./status.js";
import { lengthOf } from "./words.js";

const COMMON_FLAGS: Flag[] = ["seed", "min-length", "max-length", "json"];
/** Without X, which would rival A as the target, and O, which looks like an empty cell. */
const LETTERS = "ABCDEFGHIJKLMNPQRSTUVWYZ";

/** Letters draw a more compact grid than ids do, while they last. */
function lettered(board: NormalSlidingPuzzle): NormalSlidingPuzzle {
  const label = (id: number): string => (board.blocks.length <= LETTERS.length ? LETTERS[id - 1]! : `${id}`);
  return { ...board, blocks: board.blocks.map((block) => ({ ...block, label: label(block.id) })) };
}

function make(kind: string, flags: Flags) {
  const common = {
    seed: flags.seed,
    minLength: wholeNumber(flags, "min-length"),
    maxLength: wholeNumber(flags, "max-length"),
  };
  if (kind === "mora-jai") {
    allowOnly(flags, [...COMMON_FLAGS, "colors", "corners"], "generate mora-jai");
    return moraJai.generate({ ...common, colors: flags.colors?.split(","), corners: readCorners(flags) });
  }
  if (kind !== "sliding") refuse(`generate makes "sliding" or "mora-jai", not "${kind}"`);
  const sizes = ["width", "height", "walls"] as const;
  allowOnly(flags, [...COMMON_FLAGS, ...sizes], "generate sliding");
  const [width, height, walls] = sizes.map((flag) => wholeNumber(flags, flag));
  return sliding.generate({ ...common, width, height, walls });
}

export function generate(operands: string[], flags: Flags): ExitStatus {
  const { puzzle, length } = make(operands.join(" ") || "sliding", flags);
  if (flags.json) {
    printJson({ puzzle, length });
  } else {
    // Standard output holds the puzzle alone, so that it can be saved or piped into solve.
    print("blocks" in puzzle ? sliding.format(lettered(puzzle)) : moraJai.format(puzzle));
    process.stderr.write(`The shortest solution takes ${lengthOf(length, puzzle)}.\n`);
  }
  return EXIT.solved;
}
