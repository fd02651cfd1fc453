import type { Cell } from "unblock-me-solver";

export const TOOLS = ["block", "wall", "door", "shape", "erase", "target", "goal"] as const;
export type Tool = (typeof TOOLS)[number];

export type BoardMarks = {
  tool: Tool;
  /** Where the player put the target's goal. The goal returns there whenever it fits. */
  pinned?: Cell;
  /** The block that the goal tool works on. Default: the target. */
  chosen?: number;
};

export function readMarks({ tool, pinned, chosen }: Record<string, unknown>): BoardMarks {
  const { x, y } = Object(pinned);
  return {
    tool: TOOLS.find((name) => name === tool) ?? "block",
    pinned: Number.isInteger(x) && Number.isInteger(y) ? { x, y } : undefined,
    chosen: typeof chosen === "number" ? chosen : undefined,
  };
}
