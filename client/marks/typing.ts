import {
  Disposable,
  EventEmitter,
  type Position,
  type TextDocument,
  type TextDocumentChangeEvent,
  type Uri,
  window,
  workspace,
} from "vscode";

/** After this long without a key, the word is taken to be finished. */
const PAUSE_MS = 2000;

/** Unbroken typing in one sentence. It is the same object from the first key to the last. */
export interface Spell {
  readonly document: TextDocument;
  carets: readonly Position[];
  /** The last key may have left a word half-finished, as "hell" is on the way to "hello". */
  isInWord: boolean;
}

/** Knows where the user is typing. */
export class Typing implements Disposable {
  private at?: Spell;
  private timer?: NodeJS.Timeout;
  private readonly ended = new EventEmitter<TextDocument>();
  readonly onDidEnd = this.ended.event;
  private readonly subscriptions = Disposable.from(
    this.ended,
    workspace.onDidChangeTextDocument((event) => this.follow(event)),
    window.onDidChangeTextEditorSelection(({ textEditor, selections }) => {
      const { document, carets = [] } = this.at ?? {};
      const stays = selections.some(({ active }) => carets.some((caret) => caret.isEqual(active)));
      if (textEditor.document === document && !stays) this.end();
    }),
  );

  spellIn(uri: Uri): Spell | undefined {
    return this.at?.document.uri.toString() === uri.toString() ? this.at : undefined;
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private follow({ document, contentChanges, reason }: TextDocumentChangeEvent): void {
    if (contentChanges.length === 0 || document.uri.scheme === "output") return;
    // A paste, an undo or a quick fix is not typing. An emoji is two units long.
    const typed = reason === undefined && contentChanges.every(({ text }) => text.length <= 2);
    if (!typed || this.at?.document !== document) this.end();
    if (!typed) return;
    let shift = 0;
    const carets = contentChanges
      .toSorted((a, b) => a.rangeOffset - b.rangeOffset)
      .map(({ rangeOffset, rangeLength, text }) => {
        const caret = document.positionAt(rangeOffset + shift + text.length);
        shift += text.length - rangeLength;
        return caret;
      });
    const [{ text: key }] = contentChanges;
    const now = { document, carets, isInWord: key === "" || /[\p{L}\p{M}\p{N}'’-]/u.test(key) };
    this.at = this.at && !/[.!?\n]/.test(key) ? Object.assign(this.at, now) : now;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), PAUSE_MS);
  }

  private end(): void {
    const document = this.at?.document;
    this.at = undefined;
    if (document) this.ended.fire(document);
  }
}
