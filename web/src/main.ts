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

// There are no service workers over plain HTTP or in some private windows. The app then needs the network to load.
if (import.meta.env.PROD) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
