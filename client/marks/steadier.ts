import {
  type Diagnostic,
  type Disposable,
  type Range,
  type TextDocument,
  type TextDocumentChangeEvent,
  type Uri,
  workspace,
} from "vscode";
import type { Spell, Typing } from "./typing";

/** A mark further than this many characters from the caret is in another sentence. */
const NEAR = 1000;

interface Offsets {
  readonly start: number;
  readonly end: number;
}

/**
 * Keeps marks from blinking while a sentence is typed, as the model changes its mind with each key. A half-typed word
 * gets no mark, and one that has gone does not come back until the sentence ends or the typing does.
 */
export class Steadier implements Disposable {
  private drawn: { document?: TextDocument; marks: Offsets[] } = { marks: [] };
  private gone: { spell?: Spell; marks: Offsets[]; wasRude: boolean } = { marks: [], wasRude: false };
  private readonly subscription = workspace.onDidChangeTextDocument((event) => this.follow(event));

  constructor(private readonly typing: Typing) {}

  /** Takes note of the marks that the active editor is about to be given. */
  note(document: TextDocument, ranges: readonly Range[]): void {
    const marks = ranges.map((range) => offsetsOf(document, range));
    const spell = this.typing.spellIn(document.uri);
    if (spell && this.drawn.document === document) {
      const carets = spell.carets.map((caret) => document.offsetAt(caret));
      const near = this.drawn.marks.filter(({ start }) => carets.some((caret) => Math.abs(caret - start) < NEAR));
      this.goneIn(spell).marks.push(...near.filter((mark) => !includes(marks, mark)));
    }
    this.drawn = { document, marks: marks.filter((_, place) => this.shows(document.uri, ranges[place])) };
  }

  shows(uri: Uri, mark: Range): boolean {
    const spell = this.typing.spellIn(uri);
    if (!spell) return true;
    if (spell.carets.some((caret) => mark.contains(caret))) return false;
    return !includes(this.goneIn(spell).marks, offsetsOf(spell.document, mark));
  }

  /** Those of the `latest` diagnostics that may take the place of the ones `shown`. */
  diagnostics(uri: Uri, latest: readonly Diagnostic[], shown: readonly Diagnostic[]): Diagnostic[] {
    const spell = this.typing.spellIn(uri);
    if (!spell) return [...latest];
    const rude = latest.filter(({ code }) => code === "rude");
    const typedIn = rude.find(({ range }) => spell.carets.some((caret) => isInSentence(range, caret)));
    const gone = this.goneIn(spell);
    const stays = shown.some(({ code, range }) => code === "rude" && typedIn?.range.start.isEqual(range.start));
    const mayShow = stays || (!gone.wasRude && !spell.isInWord);
    gone.wasRude ||= typedIn !== undefined && mayShow;
    return latest.filter((one) => (one.code === "rude" ? one !== typedIn || mayShow : this.shows(uri, one.range)));
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private goneIn(spell: Spell) {
    if (this.gone.spell !== spell) this.gone = { spell, marks: [], wasRude: false };
    return this.gone;
  }

  /** Marks move with their text, and one that an edit touches is forgotten. Changes come last first. */
  private follow({ document, contentChanges }: TextDocumentChangeEvent): void {
    if (document !== this.drawn.document) return;
    for (const { rangeOffset, rangeLength, text } of contentChanges) {
      const shift = text.length - rangeLength;
      const moved = ({ start, end }: Offsets) => {
        if (end < rangeOffset) return { start, end };
        return start > rangeOffset + rangeLength ? { start: start + shift, end: end + shift } : [];
      };
      for (const holder of [this.drawn, this.gone]) holder.marks = holder.marks.flatMap(moved);
    }
  }
}

function offsetsOf(document: TextDocument, { start, end }: Range): Offsets {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}

function includes(marks: readonly Offsets[], { start, end }: Offsets): boolean {
  return marks.some((mark) => mark.start === start && mark.end === end);
}

/** The caret may be a space and a key ahead of the sentence that the server last saw. */
function isInSentence(range: Range, caret: Range["start"]): boolean {
  return range.with({ end: range.end.translate(0, 2) }).contains(caret);
}
