import { maskAddresses, spelt, THING } from "../mask";
import { type Outline, OutlineBuilder, type Syntax } from "../outline";
import {
  ASIDE,
  DEFINITION,
  HEADING,
  LABELS,
  NOT_PROSE,
  NOUN,
  QUOTATION,
  SILENT,
  STYLE,
  TYPEWRITER,
} from "./latex-names";

const ACCENTS: Record<string, string> = { "'": "\u0301", "`": "\u0300", "^": "\u0302", '"': "\u0308", "~": "\u0303" };

/** Every token but plain words. Mathematics and arguments end at a blank line, so a stray sign hides no more. */
const TOKEN = new RegExp(
  [
    /(?<gap>\n(?:[ \t]*\n)+)/,
    /(?<comment>%.*)/,
    /\\(?<edge>begin|end) *\{(?<environment>[\w*-]+)\}/,
    /(?<code>\\(?:La)?TeX\b|\\(?:[vV]erb\*?|lstinline|mintinline)(?:\[[^\]\n]{0,200}\])?(?:\{\w+\}(?=[{|!+]))?(?:\{[^{}\n]*\}|(?<delimiter>[^\w\s{[]).{0,500}?\k<delimiter>))/,
    /(?:\\(?:input|include) +[\w./-]+|\\cmidrule(?:\(\w+\))?\{[\d-]+\}|\\[a-z]+ *=? *-?[\d.]+(?:pt|em|ex|cm|mm|in)\b(?: (?:plus|minus) [\d.]+\w+)*)/,
    /(?<disabled>\\iffalse\b)/,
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
    const { gap, comment, edge, environment, code, disabled, math, definition, accent, command } = groups;
    const { text, found } = this;
    if (gap) this.unclosed = 0;
    if (gap && this.quotations === 0 && this.at < text.length) found.startBlock(this.at);
    else if (gap || source === "&" || this.closers.get(start) === "\n") found.endParagraph();
    else if (comment) found.add(start, source, "comment");
    else if (edge) this.readEnvironment(start, environment, edge === "begin");
    else if (code) this.add(start, THING);
    else if (disabled) this.skipPast(/\\(?:fi|else)\b/g);
    else if (math) this.readMath(start);
    else if (definition) this.skipArguments();
    else if (accent)
      this.add(start, spelt(source, ((groups.letter ?? groups.braced) + ACCENTS[accent]).normalize(), text[start - 1]));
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
    const labels = LABELS.get(name);
    if (DEFINITION.test(name)) return this.skipDefinition();
    if (TYPEWRITER.test(name)) return this.readTypewriter(start);
    if (NOUN.test(name) && labels === undefined) return (this.skipSpacedArguments(), this.add(start, THING));
    if (SILENT.test(name)) return this.skipSpacedArguments();
    if (/^l?dots$/.test(name)) return this.add(start, "…");
    if (this.text[this.at] === "[") this.at = this.argumentEnd() ?? this.at;
    for (let label = 0; label < (labels ?? 0); label++) this.at = this.argumentEnd() ?? this.at;
    const end = this.argumentEnd();
    if (end === undefined) return;
    if (HEADING.test(name)) this.closers.set(end - 1, "\n");
    else if (ASIDE.test(name) || name === "enquote") {
      this.add(this.at, ASIDE.test(name) ? "(" : '"');
      this.closers.set(end - 1, ASIDE.test(name) ? ")" : '"');
      this.at++;
    } else if (!STYLE.test(name) && labels === undefined) this.readUnknown(start);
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

  /** Spaces may come before the first argument in braces. After it they part the command from the text. */
  private skipSpacedArguments(): void {
    this.skip(/ +(?=[[{])/y);
    if (this.text[this.at] === "[") this.at = this.argumentEnd() ?? this.at;
    if (this.text[this.at - 1] === "]") this.skip(/ +(?=[[{])/y);
    this.skipArguments();
  }

  private skipDefinition(): void {
    this.skip(/ *\\[a-zA-Z@]+/y);
    do this.skipArguments();
    while (this.skip(/(?: *(?:% *)?\n *| +)(?=[[{])/y));
  }

  private readTypewriter(start: number): void {
    if (this.text[start - 1] !== "{") return;
    this.at = this.argumentEnd(start - 1) ?? this.at;
    this.add(start, THING);
  }

  /** Moves past the next match of `pattern`, if there is one. */
  private skip(pattern: RegExp): boolean {
    const found = this.next(pattern, this.at);
    if (found) this.at = pattern.lastIndex;
    return found !== null;
  }

  private skipPast(closer: RegExp): void {
    if (!this.skip(closer)) this.at = this.text.length;
  }

  /** Where the argument that starts here ends, if one does. */
  private argumentEnd(from = this.at): number | undefined {
    const closer = { "{": "}", "[": "]" }[this.text.charAt(from)];
    if (!closer || this.unclosed > MOST_UNCLOSED) return undefined;
    let depth = 0;
    for (const { 0: sign, index } of this.text.slice(from, from + LONGEST_ARGUMENT).matchAll(ARGUMENT_SIGN)) {
      if (sign[0] === "\n") break;
      depth += Number(sign === "{") - Number(sign === "}");
      if (depth === 0 && sign === closer) return from + index + 1;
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
