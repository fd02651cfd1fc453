// The frame around the two puzzles: switching between them, and getting puzzles in and out.

import { plain, reason, warning } from "./state/messages";
import type { Session } from "./state/session";
import type { Settings } from "./state/settings";
import { fromFragment, toFragment } from "./state/share-link";
import { button, segmented } from "./ui/controls";
import { newPuzzleDialog, pasteDialog, settingsDialog, shareDialog } from "./ui/dialogs";
import { capitalized, h } from "./ui/dom";

/** One kind of puzzle. The frame passes its puzzles along without looking inside. */
export type Page = { session: Session<unknown, unknown>; element: HTMLElement };

// Safari throws if the address changes too often.
const ADDRESS_DELAY_MS = 350;

const textOf = ({ session }: Page): string => session.kind.toolkit.format(session.setup);
const fragmentOf = (page: Page): string => toFragment({ noun: page.session.kind.noun, text: textOf(page) });

const inDialog = (): boolean => document.querySelector("dialog[open]") !== null;

export class App {
  private page: Page;
  private addressTimer?: number;
  private readonly switcher;

  constructor(
    private readonly pages: readonly [Page, ...Page[]],
    private readonly settings: Settings,
  ) {
    this.page = pages[0];
    const choices = pages.map((page) => ({ value: page, label: page.session.kind.title }));
    this.switcher = segmented("Puzzle", choices, (page) => this.show(page));
    this.switcher.show(this.page);
  }

  start(): void {
    document.body.replaceChildren(this.header(), this.page.element);
    for (const { session } of this.pages) {
      let { setup } = session;
      session.watch(() => {
        if (session.setup !== setup) this.updateAddress();
        setup = session.setup;
      });
    }
    window.addEventListener("hashchange", () => this.openLink());
    document.addEventListener("keydown", (event) => this.onKey(event));
    document.addEventListener("paste", (event) => this.onPaste(event));
    this.openLink();
  }

  private header(): HTMLElement {
    const paste = (): void => {
      const { kind } = this.page.session;
      pasteDialog(kind.advice.paste, kind.toolkit.format(kind.starter), (text) => this.load(text));
    };
    const share = (): void =>
      shareDialog(new URL(fragmentOf(this.page), location.href).href, textOf(this.page));
    const menu = h(
      "div",
      { class: "menu" },
      button("New", "plus", () => newPuzzleDialog(this.page.session), "menu-button"),
      button("Paste", "paste", paste, "menu-button"),
      button("Share", "share", share, "menu-button"),
      button("Settings", "settings", () => settingsDialog(this.settings), "menu-button"),
    );
    const title = h("h1", {}, h("img", { src: "icon.svg", alt: "" }), "Unblock Me Solver");
    return h("header", {}, title, this.switcher.element, menu);
  }

  private show(page: Page): void {
    if (page !== this.page) this.page.element.replaceWith(page.element);
    this.page = page;
    this.switcher.show(page);
    this.updateAddress();
  }

  /** Keeps the puzzle in the address, so that it survives a reload or a phone closing the tab. */
  private updateAddress(): void {
    clearTimeout(this.addressTimer);
    this.addressTimer = window.setTimeout(
      () => history.replaceState(null, "", fragmentOf(this.page)),
      ADDRESS_DELAY_MS,
    );
  }

  private loadInto(page: Page, text: string): void {
    const { kind } = page.session;
    page.session.setUp(
      kind.toolkit.parse(text),
      plain(`${capitalized(kind.noun)} loaded`, "Solve it, play it or change it."),
    );
    this.show(page);
  }

  /** Loads text as whichever kind of puzzle it is. If it is neither, throws what the kind on show found wrong. */
  private load(text: string): void {
    const errors: unknown[] = [];
    for (const page of new Set([this.page, ...this.pages])) {
      try {
        return this.loadInto(page, text);
      } catch (error) {
        errors.push(error);
      }
    }
    throw errors[0];
  }

  private openLink(): void {
    if (location.hash === "") return;
    try {
      const { noun, text } = fromFragment(location.hash);
      const page = this.pages.find(({ session }) => session.kind.noun === noun);
      if (!page) throw new Error("It holds an unknown kind of puzzle.");
      this.loadInto(page, text);
    } catch (error) {
      this.page.session.announce(warning("This link cannot be opened", reason(error)));
    }
  }

  private onPaste(event: ClipboardEvent): void {
    if (inDialog()) return;
    try {
      this.load(event.clipboardData?.getData("text") ?? "");
    } catch (error) {
      this.page.session.announce(warning("That text is not a puzzle", reason(error)));
    }
  }

  private onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || inDialog()) return;
    event.preventDefault();
    this.page.session.travel(key === "y" || event.shiftKey ? 1 : -1);
  }
}
