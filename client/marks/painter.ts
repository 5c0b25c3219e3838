import { Disposable, Range, type TextDocument, type TextEditor, window, workspace } from "vscode";
import type { Paint, Summary } from "../../server/protocol/editor";
import { fromRange, toRange } from "../ranges";
import { isMarkable } from "../languages";
import type { Server } from "../server";
import type { Steadier } from "./steadier";
import { Styles } from "./styles";
import type { Summaries } from "./summaries";
import type { Typing } from "./typing";

/** Characters painted beyond each end of what is visible, so that scrolling meets marks that are already there. */
const MARGIN = 3000;
/** VS Code calls the whole of an unwrapped line visible, though it draws only the start of a very long one. */
const WIDEST_VIEW = 200_000;

interface Canvas {
  /** What has been asked for. Scrolling within it needs nothing more. */
  ranges: readonly Range[];
  waiting: boolean;
  outdated: boolean;
  ruler?: Summary;
}

/** Draws the marks in view. Old marks stay, moving with their text, until new ones replace them. */
export class Painter implements Disposable {
  private readonly styles = new Styles();
  private readonly canvases = new WeakMap<TextEditor, Canvas>();
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly summaries: Summaries,
    typing: Typing,
    private readonly steadier: Steadier,
  ) {
    const paintDocument = (changed: TextDocument) => this.paintWhere((document) => document === changed);
    this.subscriptions = Disposable.from(
      this.styles,
      server.on("tonewalk/repaint", ({ uri }) => this.paintWhere((document) => server.uriOf(document) === uri)),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        // Once the language client's own listener has sent the edit.
        if (contentChanges.length > 0) setImmediate(paintDocument, document);
      }),
      workspace.onDidOpenTextDocument(paintDocument),
      workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration("tonewalk.comments")) this.paintWhere((document) => !isMarkable(document));
      }),
      typing.onDidEnd(paintDocument),
      window.onDidChangeVisibleTextEditors(() => this.paintWhere(() => true)),
      window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        const { ranges } = this.canvasOf(textEditor);
        const covered = viewOf(textEditor, MARGIN / 2).every((view) => ranges.some((range) => range.contains(view)));
        if (!covered && isMarkable(textEditor.document)) void this.paint(textEditor);
      }),
      summaries.onDidChange(() => window.visibleTextEditors.forEach((editor) => this.drawRuler(editor))),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private paintWhere(isChosen: (document: TextDocument) => boolean): void {
    for (const editor of window.visibleTextEditors) if (isChosen(editor.document)) void this.paint(editor);
  }

  private canvasOf(editor: TextEditor): Canvas {
    const canvas = this.canvases.get(editor) ?? { ranges: [], waiting: false, outdated: false };
    this.canvases.set(editor, canvas);
    return canvas;
  }

  /** One request at a time is out for an editor. */
  private async paint(editor: TextEditor): Promise<void> {
    const { document } = editor;
    const canvas = this.canvasOf(editor);
    this.drawRuler(editor);
    if (!isMarkable(document)) {
      if (canvas.ranges.length > 0) this.draw(editor, { marks: [], notes: [] });
      canvas.ranges = [];
      return;
    }
    canvas.outdated = canvas.waiting;
    if (canvas.waiting) return;
    canvas.waiting = true;
    canvas.ranges = viewOf(editor, MARGIN);
    const uri = this.server.uriOf(document);
    const paint = await this.server.askQuietly("tonewalk/paint", { uri, ranges: canvas.ranges.map(fromRange) });
    canvas.waiting = false;
    if (!window.visibleTextEditors.includes(editor)) return;
    if (paint?.version === document.version && isMarkable(document)) this.draw(editor, paint);
    if (canvas.outdated) await this.paint(editor);
  }

  private draw(editor: TextEditor, { marks, notes }: Pick<Paint, "marks" | "notes">): void {
    const byStyle = new Map(this.styles.marks.map((style) => [style, [] as Range[]]));
    const ranges = marks.map(({ range }) => toRange(range));
    if (editor === window.activeTextEditor) this.steadier.note(editor.document, ranges);
    marks.forEach(({ effect, ratio }, place) => {
      if (this.steadier.shows(editor.document.uri, ranges[place]))
        byStyle.get(this.styles.of(effect, ratio))?.push(ranges[place]);
    });
    for (const [style, styled] of byStyle) editor.setDecorations(style, styled);
    editor.setDecorations(
      this.styles.note,
      notes.map(({ at, text }) => ({
        range: toRange({ start: at, end: at }),
        renderOptions: { after: { contentText: text } },
      })),
    );
  }

  private drawRuler(editor: TextEditor): void {
    const canvas = this.canvasOf(editor);
    const summary = this.summaries.of(editor.document);
    if (summary === canvas.ruler || (summary && summary.version !== editor.document.version)) return;
    canvas.ruler = summary;
    editor.setDecorations(this.styles.ruler, summary?.ruler.map((start) => toRange({ start, end: start })) ?? []);
  }
}

function viewOf({ document, visibleRanges }: TextEditor, margin: number): Range[] {
  return visibleRanges.map(({ start, end }) => {
    const from = document.offsetAt(start);
    const to = Math.min(document.offsetAt(end), from + WIDEST_VIEW);
    return new Range(document.positionAt(from - margin), document.positionAt(to + margin));
  });
}
