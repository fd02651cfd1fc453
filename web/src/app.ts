// The frame around the two puzzles: the header, switching between them, and input that is meant for the whole page.

import { inDialog } from "./dialogs/dialog";
import { newPuzzleDialog } from "./dialogs/new-puzzle";
import { pasteDialog } from "./dialogs/paste";
import { settingsDialog } from "./dialogs/settings";
import { shareDialog } from "./dialogs/share";
import { isOwnAddress, isReload, setAddress, setAddressSoon } from "./exchange/address";
import { Intake, type Sessions } from "./exchange/intake";
import { toFragment } from "./exchange/share-link";
import type { AnySession } from "./state/session";
import { keep, read, recall } from "./state/storage";
import { button, segmented } from "./ui/controls";
import { h } from "./ui/dom";

const SHOWN = "shown";

/** Makes a session's page, given what its Screenshot button does. */
type Draw = (pickScreenshot: () => void) => HTMLElement;

export class App {
  session: AnySession;

  private readonly pages: Map<AnySession, HTMLElement>;
  private readonly intake: Intake;
  private readonly picker = h("input", { type: "file", accept: "image/*", hidden: true });
  private readonly switcher;

  constructor(sessions: Sessions, views: Record<keyof Sessions, Draw>) {
    const all = Object.values(sessions);
    this.session = all.find(({ kind }) => kind.noun === recall(SHOWN)) ?? sessions.box;
    this.pages = new Map(
      all.map((session) => [session, views[session.kind.noun](() => this.picker.click())]),
    );
    this.intake = new Intake(sessions, this);
    const choices = all.map((session) => ({ value: session, label: session.kind.title }));
    this.switcher = segmented("Puzzle", choices, (session) => this.show(session));
  }

  start(): void {
    document.body.replaceChildren(this.header(), this.pages.get(this.session)!);
    this.switcher.show(this.session);
    this.session.playback.setInSight(true);
    for (const session of this.pages.keys()) {
      let { state } = session;
      session.watch(() => {
        if (session.state !== state) this.followAddress();
        state = session.state;
      });
    }
    this.listen();
    // An address that the app wrote may lag behind what it saved. Where nothing can be saved, it is all there is.
    const isResumed = isOwnAddress() ? recall(SHOWN) : isReload() && read("sessionStorage", SHOWN);
    if (isResumed) setAddress(toFragment(this.session));
    else this.openAddress();
    keep(SHOWN, this.session.kind.noun);
  }

  show(session: AnySession): void {
    if (session === this.session) return;
    this.session.playback.setInSight(false);
    this.pages.get(this.session)!.replaceWith(this.pages.get(session)!);
    this.session = session;
    session.playback.setInSight(true);
    this.switcher.show(session);
    keep(SHOWN, session.kind.noun);
    this.followAddress();
  }

  private header(): HTMLElement {
    const paste = (): void => pasteDialog(this.session, this.intake);
    const share = (): void => {
      const { kind, setup } = this.session;
      shareDialog(new URL(toFragment(this.session), location.href).href, kind.toolkit.format(setup));
    };
    const menu = h(
      "div",
      { class: "menu" },
      button("New", "plus", () => newPuzzleDialog(this.session), "menu-button"),
      button("Screenshot", "picture", () => this.picker.click(), "menu-button roomy"),
      button("Paste", "paste", paste, "menu-button"),
      button("Share", "share", share, "menu-button"),
      button("Settings", "settings", () => settingsDialog(this.session.settings), "menu-button"),
    );
    const title = h("h1", {}, h("img", { src: "icon.svg", alt: "" }), "Unblock Me Solver");
    return h("header", {}, title, this.switcher.element, menu, this.picker);
  }

  private followAddress(): void {
    setAddressSoon(() => toFragment(this.session));
  }

  /** A link is opened once: its place is taken at once, so that a reload does not open it again. */
  private openAddress(): void {
    if (location.hash === "") return;
    this.intake.openLink(location.hash, isOwnAddress());
    setAddress(toFragment(this.session));
  }

  private listen(): void {
    const { picker, intake } = this;
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) void intake.openScreenshot(file);
      // Or the same file could not be chosen twice.
      picker.value = "";
    });
    window.addEventListener("hashchange", () => this.openAddress());
    document.addEventListener("keydown", (event) => this.onKey(event));
    document.addEventListener("paste", (event) => this.onData(event, event.clipboardData));
    document.addEventListener("drop", (event) => this.onData(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
  }

  /** In a dialog, text is for its fields. A file is for the page, wherever it lands. */
  private onData(event: Event, data: DataTransfer | null): void {
    if (!data) return;
    const isFile = data.files.length > 0 && (event.type === "drop" || data.getData("text") === "");
    if (inDialog() && !isFile) return;
    event.preventDefault();
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    this.intake.receive(data);
  }

  private onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || inDialog()) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.session.redo();
    else this.session.undo();
  }
}
