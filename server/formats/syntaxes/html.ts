import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { ADDRESSES, applying, spelt, TEMPLATE_TAG, THING } from "../mask";
import { type Outline, OutlineBuilder, type Syntax } from "../outline";

const namesIn = (list: string) => new Set(list.split(" "));
/** Any other tag ends a paragraph. */
const INLINE = namesIn(
  "a abbr b bdi bdo big br cite code data del dfn em font i img ins kbd mark math q s samp small span strike strong sub sup svg time tt u var wbr",
);
const NOT_PROSE = namesIn("code kbd math pre samp script style svg template textarea tt var");
/** What a tag is read as. An image or a piece of code has a place in its sentence. */
const READ_AS = new Map([["q", '"'], ["br", "\n"], ...["img", "code", "kbd", "math", "samp", "tt", "var"].map((name) => [name, THING] as const)]);

/** It follows tags one by one and builds no tree, so that it can start again at any paragraph. */
function outline(text: string): Outline {
  const found = new OutlineBuilder();
  let hiddenBy: string | undefined;
  let quotations = 0;
  let opened = "";
  const add = (start: number, words: string) => hiddenBy ?? found.add(start, words, quotations > 0 ? "quoted" : "own");

  function meetTag(start: number, name: string, isOpening: boolean): void {
    if (hiddenBy) {
      if (name === hiddenBy && !isOpening) hiddenBy = undefined;
      return;
    }
    if (!INLINE.has(name)) {
      let lineStart = start;
      while (text[lineStart - 1] === " " || text[lineStart - 1] === "\t") lineStart--;
      if (quotations === 0 && text[lineStart - 1] === "\n") found.startBlock(lineStart);
      else found.endParagraph();
    } else add(start, READ_AS.get(name) ?? "");
    if (name === "blockquote") quotations = Math.max(0, quotations + (isOpening ? 1 : -1));
    if (isOpening && NOT_PROSE.has(name)) hiddenBy = name;
  }

  const nameAt = (start: number, end: number) => text.slice(start, end).toLowerCase();
  let textEnd = 0;
  const handled: Partial<TokenizerCallbacks> = {
    ontext: (start, end) => add(start, text.slice(start, (textEnd = end)).replaceAll("\n", " ")),
    ontextentity(codePoint, end) {
      const start = text.lastIndexOf("&", end - 1);
      // A few entities stand for two characters, and come twice.
      if (start < textEnd) return;
      add(start, spelt(text.slice(start, (textEnd = end)), String.fromCodePoint(codePoint), text[start - 1], text[end]));
    },
    onopentagname: (start, end) => meetTag(start - 1, (opened = nameAt(start, end)), true),
    onclosetag: (start, end) => meetTag(text.lastIndexOf("<", start), nameAt(start, end), false),
    onselfclosingtag: () => (hiddenBy = hiddenBy === opened ? undefined : hiddenBy),
    oncomment(start, end) {
      const from = text.lastIndexOf("<", start - 1);
      if (!hiddenBy) found.add(from, text.slice(from, end), "comment");
    },
  };
  const callbacks = new Proxy(handled, { get: (known, name: keyof TokenizerCallbacks) => known[name] ?? (() => {}) });
  const tokenizer = new Tokenizer({ decodeEntities: true }, callbacks as TokenizerCallbacks);
  tokenizer.write(text);
  tokenizer.end();
  return found.finish();
}

export const syntax: Syntax = { outline, mask: applying([TEMPLATE_TAG, ...ADDRESSES]) };
