import { decodeHTML } from "entities/decode";
import { ADDRESSES, applying, blank, CODE_SPAN, emphasis, spelt, thing, unwrap } from "../mask";
import { cellsOf, linesOf, type Outline, OutlineBuilder, type SourceLine, type Syntax } from "../outline";

const VERBATIM_DELIMITER = /^(?:-{4,}$|\.{4,}$|\+{4,}$|\/{4,}$|```|[,:]={3,}$)/;
const OTHER_DELIMITER = /^(?:={4,}|\*{4,}|_{4,}|--|\|={3,}|\+|'''|<<<)$/;
const ATTRIBUTES = /^\[(?!.*\] )(\w*).*\]$/;
const VERBATIM_STYLE = /^(?:source|listing|literal|pass|stem|latexmath|asciimath|comment|plantuml|mermaid)$/;
const QUOTED_STYLE = /^(?:quote|verse)$/;
/** A document's attribute, or a macro such as `image::` or `include::`. */
const SETTING = /^(?::!?[\w-]+!?:(?: |$)|[a-z]\w*::\S*\[.*\]$)/;
const TITLE = /^(?:[=#]{1,6} +|\.(?=[^\s.]))/;
/** Under a line of about its length, it makes a title of that line, and opens no block. */
const UNDERLINE = /^([=~^+-])\1+$/;
const CELL_STYLE = /^[^|]+|(?<= )(?:[\d.]{1,5}[+*][<>^.]{0,3}[adehlms]?|[<>^.]{0,3}[adehlms])(?=\|)/g;
const ITEM = /^\s*(?:(?:[*.]{1,5}|-|\d{1,3}\.|<\d+>) +(?:\[[ x*]\] )?|(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): )/;

class AsciiDocReader {
  private readonly found = new OutlineBuilder();
  /** The delimiters that end the block of code and the quotation that are open. "" is a blank line. */
  private verbatimUntil: string | undefined;
  private quotedUntil: string | undefined;
  /** What the attributes above it call the next block. */
  private style = "";
  private isInParagraph = false;
  /** The line above, if it began a paragraph. */
  private firstLine = "";

  outline(text: string): Outline {
    let followsGap = false;
    for (const { start, text: source } of linesOf(text)) {
      // A byte order mark has become a space.
      const offset = start === 0 && /^ \S/.test(source) ? 1 : 0;
      const line = { start: start + offset, text: source.slice(offset).trimEnd() };
      const isOpen = this.verbatimUntil !== undefined || this.quotedUntil !== undefined || this.style !== "";
      if (followsGap && /^\S/.test(line.text) && !isOpen) this.found.startBlock(start);
      if (this.verbatimUntil === undefined) this.read(line);
      else if (line.text === this.verbatimUntil) this.verbatimUntil = undefined;
      followsGap = line.text === "";
    }
    return this.found.finish();
  }

  private read({ start, text }: SourceLine): void {
    if (/^\/\/(?!\/\/)/.test(text)) return this.found.add(start, text, "comment");
    const { style, isInParagraph, firstLine } = this;
    this.firstLine = !isInParagraph && /^[\p{L}\p{N}`"']/u.test(text) ? text : "";
    if (UNDERLINE.test(text) && Math.abs(text.length - firstLine.length) <= 1) {
      this.isInParagraph = false;
      return this.found.endParagraph();
    }
    const attributes = ATTRIBUTES.exec(text);
    const isTitle = !isInParagraph && TITLE.test(text);
    const isDelimiter = OTHER_DELIMITER.test(text);
    if (attributes) this.style = attributes[1] || style;
    else if (text !== "" && !isTitle) this.style = "";
    this.isInParagraph = false;

    if (text === this.quotedUntil) this.quotedUntil = undefined;
    else if (VERBATIM_DELIMITER.test(text)) this.verbatimUntil = text.replace(/^```.*/, "```");
    else if (isTitle) this.found.addAlone({ start, text: text.replace(TITLE, blank), kind: this.kind });
    else if (text !== "" && !attributes && !SETTING.test(text)) {
      const isLiteral = !isInParagraph && /^\s/.test(text) && !ITEM.test(text);
      if (VERBATIM_STYLE.test(style) || isLiteral) this.verbatimUntil = isDelimiter ? text : "";
      else if (QUOTED_STYLE.test(style) || /^(?:_{4,}$|> )/.test(text)) this.quotedUntil ??= isDelimiter ? text : "";
      if (this.verbatimUntil === undefined && !isDelimiter) return this.readProse({ start, text });
    }
    this.found.endParagraph();
  }

  private readProse({ start, text }: SourceLine): void {
    const { found, kind } = this;
    this.isInParagraph = true;
    if (ITEM.test(text) || /:: /.test(text)) found.endParagraph();
    const words = text.replace(ITEM, blank).replace(/^>[> ]*|(?<=:):+(?= |$)|(?<= )\+$/g, blank);
    if (!/^[\d.+*<>^a-z]{0,6}\|/.test(text)) return found.add(start, words, kind);
    for (const cell of cellsOf({ start, text: words.replace(CELL_STYLE, blank), kind }, /(?<!\\)\|/))
      found.addAlone(cell);
  }

  private get kind(): "own" | "quoted" {
    return this.quotedUntil === undefined ? "own" : "quoted";
  }
}

const mask = applying([
  { sign: '"`', pattern: /(?<=")`|`(?=")/g, mask: blank },
  { sign: "''", pattern: /(``)([^`]+?)''(?!`)/g, mask: (_, __, words) => ` "${words}" ` },
  CODE_SPAN,
  { sign: "(((", pattern: /\(\(\([^()]*\)\)\)/g, mask: blank },
  { sign: "((", pattern: /(\(\()([^()]+)\)\)/g, mask: unwrap },
  { sign: "&", pattern: /&(?:[a-z]{2,8}|#\w{2,6});/g, mask: (entity) => spelt(entity, decodeHTML(entity)) },
  { sign: "+", pattern: /(?<![\w+])(\+{1,3})[^\s+](?:[^+]*[^\s+])?\1(?![\w+])/g, mask: thing },
  { sign: "footnote:", pattern: /(footnote:\w*)\[([^[\]]*)\]/g, mask: (_, name, words) => `${blank(name)}(${words})` },
  {
    sign: "[",
    pattern: /\b((?:link|xref|mailto|https?):[^\s[\]]{0,500}\[)([^[\]=,^]+)(?:[,^][^[\]]*)?\]/g,
    mask: unwrap,
  },
  { sign: "[", pattern: /\b[a-z]{2,12}:[^\s[\]]{0,500}\[[^[\]]*\]/g, mask: thing },
  { sign: "<<", pattern: /(<<[^<>,]+,)([^<>]+)>>/g, mask: unwrap },
  { sign: "<<", pattern: /<<[^<>]+>>/g, mask: thing },
  { sign: "[", pattern: /\[\[[^[\]]+\]\]|\[[.#]?[\w.-]+\](?=[#*_])/g, mask: blank },
  { sign: "{", pattern: /\{[\w:-]+\}/g, mask: thing },
  ...ADDRESSES,
  ...(["*", "_", "#"] as const).map(emphasis),
]);

export const syntax: Syntax = { outline: (text) => new AsciiDocReader().outline(text), mask };
