import { type Diagnostic, Disposable, type Tab, TabInputText, type Uri, window } from "vscode";
import type { Typing } from "./typing";

/** The window takes longer over diagnostics than over colours, so the colours go first. */
const AFTER_COLOURS_MS = 60;

type Show = (uri: Uri, diagnostics: Diagnostic[]) => void;

/** Holds back the server's diagnostics on the word being typed, and those of a tab that has been closed. */
export class Diagnostics implements Disposable {
  private readonly latest = new Map<string, { diagnostics: Diagnostic[]; show: Show; heldBack?: boolean }>();
  private readonly subscriptions: Disposable;

  constructor(private readonly typing: Typing) {
    this.subscriptions = Disposable.from(
      typing.onDidEnd(({ uri }) => this.latest.get(String(uri))?.heldBack && this.show(uri)),
      // VS Code may keep a document open for minutes after its last tab has gone.
      window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        const remaining = urisOf(window.tabGroups.all.flatMap(({ tabs }) => tabs)).map(String);
        for (const uri of urisOf(closed))
          if (!remaining.includes(String(uri))) this.latest.get(String(uri))?.show(uri, []);
        for (const uri of urisOf(opened)) this.show(uri);
      }),
    );
  }

  readonly middleware = (uri: Uri, diagnostics: Diagnostic[], show: Show): void => {
    if (diagnostics.some(({ code }) => code === "positive" || code === "negative")) {
      const latest = { diagnostics, show };
      this.latest.set(String(uri), latest);
      setTimeout(() => this.latest.get(String(uri)) === latest && this.show(uri), AFTER_COLOURS_MS);
    } else {
      this.latest.delete(String(uri));
      show(uri, diagnostics);
    }
  };

  dispose(): void {
    this.subscriptions.dispose();
  }

  private show(uri: Uri): void {
    const latest = this.latest.get(String(uri));
    if (!latest) return;
    const shown = latest.diagnostics.filter(({ range }) => !this.typing.touches(uri, range));
    latest.heldBack = shown.length < latest.diagnostics.length;
    latest.show(uri, shown);
  }
}

function urisOf(tabs: readonly Tab[]): Uri[] {
  return tabs.flatMap(({ input }) => (input instanceof TabInputText ? [input.uri] : []));
}
