import { maskAddresses, spelt, THING } from "../mask";
import { type Outline, OutlineBuilder, type Syntax } from "../outline";

const named = (names: string) => new RegExp(`^(?:${names.trim().replace(/\s+/g, "|")})$`);

/** Commands whose last argument is prose: a paragraph of its own, an aside, or part of the sentence around it. */
const HEADING = named("part chapter (?:sub)*section (?:sub)?paragraph title caption frametitle opening closing");
const ASIDE = named("footnote footnotetext thanks marginpar todo");
const STYLE = named("emph text(?:bf|it|sl|sc|rm|sf|up|md|normal)? underline uline mbox hl alert");
/** Their first argument is not prose, and their second is. */
const LABELLED = named("href textcolor colorbox foreignlanguage hyperlink");
/** These are read as a thing, and those after them as nothing, whatever their arguments hold. */
const NOUN = named(`texttt url path \\w*ref [cC]itet citeauthor [tT]extcite code SI si qty num ensuremath mintinline
  includegraphics gls\\w* ac[slfp]? (?:La)?TeX`);
const SILENT =
  named(`\\w*cite\\w* label index (?:re)?new\\w+ provide\\w+ Declare\\w+ use\\w+ documentclass input include
  bibliography\\w* add\\w+ set\\w+ \\w+setup \\w+set define\\w+ [vh]space color author date \\w*style lstinputlisting`);
const NOT_PROSE = named(`[vV]erbatim lstlisting minted alltt comment filecontents tikzpicture picture algorithmic
  thebibliography equation align\\w* flalign gather multline eqnarray displaymath math array`);
const QUOTATION = named("quote quotation displayquote verse");
const ACCENTS: Record<string, string> = { "'": "\u0301", "`": "\u0300", "^": "\u0302", '"': "\u0308", "~": "\u0303" };

/** Every token but plain words. Mathematics and arguments end at a blank line, so a stray sign hides no more. */
const TOKEN = new RegExp(
  [
    /(?<gap>\n(?:[ \t]*\n)+)/,
    /(?<comment>%.*)/,
    /\\(?<edge>begin|end) *\{(?<environment>[\w*-]+)\}/,
    /(?<code>\\(?:verb\*?|lstinline)(?<delimiter>[^\w\s{[]).{0,500}?\k<delimiter>)/,
    /(?<math>\$\$?|\\[([])/,
    /(?<definition>\\(?:[egx]?def|let)\b *\\?[\w@]*[^{\n]{0,40})/,
    /\\(?<accent>['`^"~])(?:(?<letter>[a-zA-Z])|\{(?<braced>[a-zA-Z])\})/,
    /\\(?<command>[a-zA-Z@]+)\*?/,
    /\\\\(?:\[[^\]\n]{0,20}\])?|\\.|``|''|[`{}~&\n]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const SIGNS = new Map(
  Object.entries({ "``": ' "', "''": '"', "`": "‘", "\\%": " %", "\\&": "&", "\\$": " $", "\\#": " #" }),
);
const ARGUMENT_SIGN = /\\[^\n]|\n[ \t]*\n|[{}[\]]/g;
const MATH_SIGN = /\$\$?|\\[^\n]|\n[ \t]*\n/g;
const LONGEST_ARGUMENT = 5000;
/** After so many openers in a paragraph that nothing closes, no more closers are looked for. */
const MOST_UNCLOSED = 10;

class LatexReader {
  private readonly found = new OutlineBuilder();
  private at = 0;
  private quotations = 0;
  private unclosed = 0;
  /** What the brace that ends a heading, an aside or a quotation is read as. A line break ends the paragraph. */
  private readonly closers = new Map<number, string>();

  constructor(private readonly text: string) {}

  outline(): Outline {
    for (let token; (token = this.next(TOKEN, this.at));) {
      this.add(this.at, this.text.slice(this.at, token.index));
      this.at = token.index + token[0].length;
      this.read(token);
    }
    this.add(this.at, this.text.slice(this.at));
    return this.found.finish();
  }

  private read({ 0: source, index: start, groups = {} }: RegExpExecArray): void {
    const { gap, comment, edge, environment, code, math, definition, accent, letter, braced, command } = groups;
    const { text, found } = this;
    if (gap) this.unclosed = 0;
    if (gap && this.quotations === 0 && this.at < text.length) found.startBlock(this.at);
    else if (gap || source === "&" || this.closers.get(start) === "\n") found.endParagraph();
    else if (comment) found.add(start, source, "comment");
    else if (edge) this.readEnvironment(start, environment, edge === "begin");
    else if (code) this.add(start, THING);
    else if (math) this.readMath(start);
    else if (definition) this.skipArguments();
    else if (accent)
      this.add(start, spelt(source, ((letter ?? braced) + ACCENTS[accent]).normalize(), text[start - 1]));
    else if (command) this.readCommand(start, command);
    else if (source === "\\-") this.add(start, spelt(source, "", text[start - 1], text[this.at]));
    else this.add(start, source.startsWith("\\\\") ? "\n" : (this.closers.get(start) ?? SIGNS.get(source) ?? ""));
  }

  private readEnvironment(start: number, name: string, isBeginning: boolean): void {
    if (isBeginning && NOT_PROSE.test(name.replace("*", ""))) {
      const end = this.text.indexOf(`\\end{${name}}`, this.at);
      this.at = end < 0 ? this.text.length : end + `\\end{${name}}`.length;
      return this.add(start, THING);
    }
    this.found.endParagraph();
    if (QUOTATION.test(name)) this.quotations = Math.max(0, this.quotations + (isBeginning ? 1 : -1));
    if (isBeginning) this.skipArguments();
  }

  private readMath(start: number): void {
    if (this.unclosed > MOST_UNCLOSED) return;
    for (let sign, at = this.at; (sign = this.next(MATH_SIGN, at)) && sign[0][0] !== "\n"; at = MATH_SIGN.lastIndex) {
      if (sign.index - start > LONGEST_ARGUMENT) break;
      if (!/^(?:\$|\\[)\]])/.test(sign[0])) continue;
      this.at = MATH_SIGN.lastIndex;
      return this.add(start, THING);
    }
    this.unclosed++;
  }

  private readCommand(start: number, name: string): void {
    if (HEADING.test(name) || name === "item" || name === "par") this.found.endParagraph();
    if (NOUN.test(name) && !LABELLED.test(name)) return (this.skipArguments(), this.add(start, THING));
    if (SILENT.test(name)) return this.skipArguments();
    if (/^l?dots$/.test(name)) return this.add(start, "…");
    if (this.text[this.at] === "[" || LABELLED.test(name)) this.at = this.argumentEnd() ?? this.at;
    const end = this.argumentEnd();
    if (end === undefined) return;
    if (HEADING.test(name)) this.closers.set(end - 1, "\n");
    else if (ASIDE.test(name) || name === "enquote") {
      this.add(this.at, ASIDE.test(name) ? "(" : '"');
      this.closers.set(end - 1, ASIDE.test(name) ? ")" : '"');
      this.at++;
    } else if (!STYLE.test(name) && !LABELLED.test(name)) this.readUnknown(start);
  }

  /** The arguments of a writer's own command are skipped up to the first that has several words and sets nothing. */
  private readUnknown(start: number): void {
    for (let end; (end = this.argumentEnd()) !== undefined; this.at = end) {
      const argument = this.text.slice(this.at, end);
      if (/\p{L}\s+\p{L}/u.test(argument) && !/^[^$]*=/.test(argument)) return;
    }
    this.add(start, THING);
  }

  private skipArguments(): void {
    for (let end; (end = this.argumentEnd()) !== undefined;) this.at = end;
  }

  /** Where the argument that starts here ends, if one does. */
  private argumentEnd(): number | undefined {
    const closer = { "{": "}", "[": "]" }[this.text.charAt(this.at)];
    if (!closer || this.unclosed > MOST_UNCLOSED) return undefined;
    let depth = 0;
    for (const { 0: sign, index } of this.text.slice(this.at, this.at + LONGEST_ARGUMENT).matchAll(ARGUMENT_SIGN)) {
      if (sign[0] === "\n") break;
      depth += Number(sign === "{") - Number(sign === "}");
      if (depth === 0 && sign === closer) return this.at + index + 1;
    }
    this.unclosed++;
    return undefined;
  }

  private next(pattern: RegExp, from: number): RegExpExecArray | null {
    pattern.lastIndex = from;
    return pattern.exec(this.text);
  }

  private add(start: number, words: string): void {
    this.found.add(start, words, this.quotations > 0 ? "quoted" : "own");
  }
}

export const syntax: Syntax = { outline: (text) => new LatexReader(text).outline(), mask: maskAddresses };
