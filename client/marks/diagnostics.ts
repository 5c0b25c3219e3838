import { type Diagnostic, Disposable, type Tab, TabInputText, type Uri, window, workspace } from "vscode";
import type { Steadier } from "./steadier";
import type { Typing } from "./typing";

/** The window takes longer over diagnostics than over colours, so the colours go first. */
const AFTER_COLOURS_MS = 60;

type Show = (uri: Uri, diagnostics: Diagnostic[]) => void;

interface HeldDiagnostics {
  readonly diagnostics: Diagnostic[];
  readonly show: Show;
  shown: Diagnostic[];
}

const COMMENT_BOX = "comment";
const OF_PROSE: readonly unknown[] = ["positive", "negative", "rude"];

/** Holds back the server's diagnostics where they would blink under the keys, and those of a tab that has been closed. */
export class Diagnostics implements Disposable {
  private readonly latest = new Map<string, HeldDiagnostics>();
  private readonly withoutTab = new Set<string>();
  private readonly subscriptions: Disposable;

  constructor(
    typing: Typing,
    private readonly steadier: Steadier,
    extensionUri: Uri,
  ) {
    this.subscriptions = Disposable.from(
      typing.onDidEnd(({ uri }) => {
        const latest = this.latest.get(String(uri));
        if (latest && latest.shown.length !== latest.diagnostics.length) this.show(uri);
      }),
      // The preview of our manual opens its pages as documents.
      workspace.onDidOpenTextDocument(({ uri }) => {
        if (uri.path.startsWith(`${extensionUri.path}/`) && !hasTab(uri)) this.withoutTab.add(String(uri));
      }),
      workspace.onDidCloseTextDocument(({ uri }) => this.withoutTab.delete(String(uri))),
      // VS Code may keep a document open for minutes after its last tab has gone.
      window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        for (const uri of urisOf(closed)) if (!hasTab(uri)) this.withoutTab.add(String(uri));
        for (const uri of urisOf(opened)) this.withoutTab.delete(String(uri));
        for (const uri of urisOf([...opened, ...closed])) this.show(uri);
      }),
      window.onDidChangeVisibleTextEditors(() => {
        for (const { uri } of workspace.textDocuments) if (uri.scheme === COMMENT_BOX) this.show(uri);
      }),
    );
  }

  readonly middleware = (uri: Uri, all: Diagnostic[], show: Show): void => {
    // The commit box takes no colours, so there praise would look just like blame.
    const diagnostics = uri.scheme === "vscode-scm" ? all.filter(({ code }) => code !== "positive") : all;
    if (diagnostics.some(({ code }) => OF_PROSE.includes(code))) {
      const latest = { diagnostics, show, shown: this.latest.get(String(uri))?.shown ?? [] };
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
    const wanted = this.withoutTab.has(String(uri)) || isClosedCommentBox(uri) ? [] : latest.diagnostics;
    latest.shown = this.steadier.diagnostics(uri, wanted, latest.shown);
    latest.show(uri, latest.shown);
  }
}

/** VS Code keeps the document of a review comment's box after the box has gone. */
function isClosedCommentBox(uri: Uri): boolean {
  const isShown = () => window.visibleTextEditors.some(({ document }) => String(document.uri) === String(uri));
  return uri.scheme === COMMENT_BOX && !isShown();
}

function hasTab(uri: Uri): boolean {
  return urisOf(window.tabGroups.all.flatMap(({ tabs }) => tabs)).some((one) => String(one) === String(uri));
}

function urisOf(tabs: readonly Tab[]): Uri[] {
  return tabs.flatMap(({ input }) => (input instanceof TabInputText ? [input.uri] : []));
}
