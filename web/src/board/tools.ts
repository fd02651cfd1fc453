import { plain, warning } from "../state/messages";
import { iconButton, segmented, setEnabled, toggle, type Choice } from "../ui/controls";
import { capitalized, h, setText } from "../ui/dom";
import { resize } from "./edits";
import type { Tool } from "./gestures";
import { MAX_SIDE, type BoardSession } from "./kind";
import type { BoardStage } from "./stage";

const TOOLS: (Choice<Tool> & { help: string })[] = [
  {
    value: "block",
    label: "Block",
    note: "Draw or move a block",
    icon: "block",
    help: "Drag over empty cells to draw a block.",
  },
  {
    value: "wall",
    label: "Wall",
    note: "Draw or move a wall",
    icon: "wall",
    help: "Tap or drag over empty cells to add walls.",
  },
  {
    value: "erase",
    label: "Erase",
    note: "Remove blocks and walls",
    icon: "erase",
    help: "Tap or drag over whatever should go.",
  },
  {
    value: "target",
    label: "Target",
    note: "Choose the red block",
    icon: "star",
    help: "Tap the block that must reach the goal.",
  },
  {
    value: "goal",
    label: "Goal",
    note: "Choose where it must go",
    icon: "flag",
    help: "Tap where the target must end up.",
  },
];

function sizeStepper(session: BoardSession, side: "width" | "height"): HTMLElement {
  const step = (change: number): void => {
    const { width, height } = session.setup;
    const board = resize(session.setup, { width, height, [side]: session.setup[side] + change });
    if (board) session.setUp(board);
    else session.announce(warning("The target would not fit", "Move it away from the edge first."));
  };
  const less = iconButton(`Decrease ${side}`, "minus", () => step(-1));
  const more = iconButton(`Increase ${side}`, "plus", () => step(1));
  const value = h("b", { "aria-live": "polite" });
  session.watch(() => {
    const cells = session.setup[side];
    setText(value, `${cells}`);
    setEnabled(less, cells > 1);
    setEnabled(more, cells < MAX_SIDE);
  });
  const name = capitalized(side);
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": name },
    h("span", {}, name),
    less,
    value,
    more,
  );
}

export function boardTools(session: BoardSession, stage: BoardStage): HTMLElement {
  const picker = segmented("Tool", TOOLS, (tool) => {
    const { label, help } = TOOLS.find(({ value }) => value === tool)!;
    stage.tool = tool;
    session.announce(plain(`${label} tool`, help));
  });
  picker.show(stage.tool);
  picker.element.classList.add("tool-picker");

  const bidirectional = toggle("Bidirectional", "Every block slides both ways, as in Klotski.", (on) =>
    session.setUp({ ...session.setup, bidirectional: on }),
  );
  session.watch(() => (bidirectional.input.checked = session.setup.bidirectional));

  const size = h(
    "div",
    { class: "tools-row" },
    sizeStepper(session, "width"),
    sizeStepper(session, "height"),
  );
  return h("div", { class: "tools" }, picker.element, size, bidirectional.element);
}
