// The command's flags, and their meaning as the library's options.

import { parseArgs } from "node:util";
import { moraJai, type Cell, type Color, type Metric, type SlidingSearchOptions } from "unblock-me-solver";
import { refuse } from "./status.js";
import { listOf } from "./words.js";

const text = { type: "string" } as const;
const toggle = { type: "boolean" } as const;

const FLAGS = {
  help: { ...toggle, short: "h" },
  version: { ...text, short: "v" },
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

const METRICS: Metric[] = ["slides", "steps", "moves"];
const MAX_JOBS = 256;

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
  "corners",
  "metric",
  "max-states",
  "max-memory-mb",
  "timeout-ms",
];

/** A flag's value. `--version` alone asks for the package's, and has the value "". */
function valueOf(flag: Flag, value: string | undefined, isAttached: boolean | undefined): string | boolean {
  if (FLAGS[flag].type === "boolean") return value === undefined || refuse(`--${flag} takes no value`);
  if (value !== undefined && (isAttached || !/^-./.test(value))) return value;
  if (flag === "version") return "";
  refuse(`--${flag} needs a value${value ? `; if that is "${value}", write --${flag}=${value}` : ""}`);
}

export function readArguments(args: string[]): { flags: Flags; operands: string[] } {
  const { tokens, positionals } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const flags: Record<string, string | boolean> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(FLAGS, token.name)) {
      const word = args[token.index]!;
      const advice = /^--?[a-z][a-z-]*(?:=|$)/.test(word)
        ? "see --help"
        : "put -- before a puzzle that starts with -";
      refuse(`Unknown option '${word}'; ${advice}`);
    }
    flags[token.name] = valueOf(token.name as Flag, token.value, token.inlineValue);
  }
  return { flags, operands: positionals };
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

export function oneOf<T extends string>(flags: Flags, flag: Flag, choices: T[]): T | undefined {
  const value = flags[flag] as T | undefined;
  if (value === undefined || choices.includes(value)) return value;
  const quoted = choices.map((choice) => `"${choice}"`);
  refuse(`--${flag} must be ${listOf(quoted, "or")}, not "${value}"`);
}

export const readMetric = (flags: Flags): Metric | undefined => oneOf(flags, "metric", METRICS);

export function readJobs(flags: Flags): number {
  const jobs = wholeNumber(flags, "jobs") ?? 1;
  return jobs >= 1 && jobs <= MAX_JOBS ? jobs : refuse(`--jobs must be from 1 to ${MAX_JOBS}`);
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
    metric: readMetric(flags),
    maxStates: wholeNumber(flags, "max-states"),
    maxMemoryMB: wholeNumber(flags, "max-memory-mb"),
    timeoutMs: wholeNumber(flags, "timeout-ms"),
  };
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
