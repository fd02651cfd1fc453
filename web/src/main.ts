import { App, type Page } from "./app";
import { boardKind } from "./board/kind";
import { boardView } from "./board/view";
import { boxKind } from "./box/kind";
import { boxView } from "./box/view";
import type { PuzzleKind } from "./state/puzzle-kind";
import { Session } from "./state/session";
import { loadSettings } from "./state/settings";
import { workspace, type PuzzleView } from "./ui/workspace";

const settings = loadSettings();

function page<P, M>(kind: PuzzleKind<P, M>, view: (session: Session<P, M>) => PuzzleView<M>): Page {
  const session = new Session(kind, settings);
  return { session, element: workspace(session, view(session)) };
}

new App([page(boxKind, boxView), page(boardKind, boardView)], settings).start();
