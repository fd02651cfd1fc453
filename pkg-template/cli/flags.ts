// The command's flags, and their meaning as the library's options.

import { parseArgs } from "node:util";
import {
  moraJai,
  sliding,
  type Cell,
  type Color,
  type Metric,
  type SlidingSearchOptions,
} from "unblock-me-solver";
import { refuse } from "./status.js";

const text = { type: "string" } as const;
const toggle = { type: "boolean" } as const;

const FLAGS = {
  help: { ...toggle, short: "h" },
  version: { ...toggle, short: "v" },
  json: toggle,
  svg: text,
  jobs: text,
  target: text,
  goal: text,
  bidirectional: toggle,
  corners: text,
  metric: text,
  "max-states": text,
  "max-memory-mb": text,
  "timeout-ms": text,
  seed: text,
  "min-length": text,
  "max-length": text,
  width: text,
  height: text,
  walls: text,
  colors: text,
} as const;

export type Flag = keyof typeof FLAGS;
export type Flags = { [F in Flag]?: (typeof FLAGS)[F]["type"] extends "string" ? string : boolean };

/** What flags say about every puzzle that is read. It is plain data, so that a worker can be handed it. */
export type Settings = {
  target?: string;
  goal?: Cell;
  bidirectional?: boolean;
  corners?: Color[];
  search: SlidingSearchOptions;
};

export const SETTING_FLAGS: Flag[] = [
  "target",
  "goal",
  "bidirectional",
  "metric",
  "max-states",
  "max-memory-mb",
  "timeout-ms",
];

export function readArguments(args: string[]): { flags: Flags; operands: string[] } {
  try {
    const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
    return { flags: values, operands: positionals };
  } catch (error) {
    return refuse(`${(error as Error).message.split(/\.\s/)[0]}; see --help`);
  }
}

export function allowOnly(flags: Flags, allowed: Flag[], command: string): void {
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag as Flag));
  if (stray) refuse(`${command} takes no --${stray}; see --help`);
}

export function wholeNumber(flags: Flags, flag: Flag): number | undefined {
  const value = flags[flag];
  if (value === undefined) return undefined;
  return /^\d+$/.test(`${value}`)
    ? Number(value)
    : refuse(`--${flag} must be a whole number, not "${value}"`);
}

function readGoal(goal: string): Cell {
  const [, x, y] =
    /^(\d+), ?(\d+)$/.exec(goal) ?? refuse(`--goal must be a column and a row such as 1,3, not "${goal}"`);
  return { x: Number(x), y: Number(y) };
}

/** The flag is read as a `corners:` line is. */
export function readCorners({ corners }: Flags): Color[] | undefined {
  if (corners === undefined) return undefined;
  try {
    return moraJai.parse(`${"grey ".repeat(9)} corners: ${corners}`).corners;
  } catch (error) {
    return refuse((error as Error).message.replace(/^line \d+/, "--corners"));
  }
}

export function readSettings(flags: Flags): Settings {
  const search = {
    metric: flags.metric as Metric | undefined,
    maxStates: wholeNumber(flags, "max-states"),
    maxMemoryMB: wholeNumber(flags, "max-memory-mb"),
    timeoutMs: wholeNumber(flags, "timeout-ms"),
  };
  // The library checks its options when it solves. A batch should fail now, and not on each line.
  if (search.metric !== undefined)
    sliding.solve({ blocks: [{ id: 1, x: 5, y: 0, width: 1, height: 1 }] }, search);
  return {
    target: flags.target,
    goal: flags.goal === undefined ? undefined : readGoal(flags.goal),
    bidirectional: flags.bidirectional,
    corners: readCorners(flags),
    search,
  };
}

/** Names a library option, such as `options.minLength`, as its flag. */
export function inTermsOfFlags(message: string): string {
  return message
    .replace('the "target" option', "--target")
    .replace(/\boptions\.(\w+)/g, (_, name: string) => `--${name.replace(/[A-Z]+/g, "-$&").toLowerCase()}`);
}
