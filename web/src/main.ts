import { App } from "./app";
import { boardKind } from "./board/kind";
import { boardView } from "./board/view";
import { boxKind } from "./box/kind";
import { boxView } from "./box/view";
import { Session } from "./state/session";
import { Settings } from "./state/settings";
import { workspace } from "./ui/workspace";

const settings = new Settings();
const box = new Session(boxKind(settings), settings);
const board = new Session(boardKind, settings);

new App(
  { box, board },
  {
    box: (pickScreenshot) => workspace(box, boxView(box), pickScreenshot),
    board: (pickScreenshot) => workspace(board, boardView(board), pickScreenshot),
  },
).start();
