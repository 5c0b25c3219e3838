import { ADDRESSES, applying, blank, emphasis, JOINER, thing, unwrap } from "../mask";
import { cellsOf, linesOf, type Outline, OutlineBuilder, type SourceLine, type Syntax } from "../outline";

/** A title's underline, a transition, or a table's border. */
const RULE = /^\s*(?:([!-/:-@[-`{-~])\1{2,}|\+[-=+]+\+|=+(?: +=+)+)\s*$/;
const EXPLICIT = /^\s*(?:\.\.|__)(?: |$)/;
const DIRECTIVE = /^\s*\.\. +([\w:.+-]+?) ?:: ?/;
/** The words after these directives are prose, as is their body. */
const ADMONITION =
  /^(?:attention|caution|danger|error|hint|important|note|tip|warning|admonition|seealso|todo|topic|sidebar|rubric)$/;
/** Of these, only the body is. The body of any other is code or settings. */
const CONTAINER =
  /^(?:version\w+|deprecated|only|container|compound|figure|(?:list-)?table|glossary|tabs?|tab-\w+|dropdown|(?:\w+:)?(?:function|class|method|attribute|module|data|exception|option))$/;
const QUOTATION = /^(?:epigraph|pull-quote|highlights)$/;
/** A command's options, before what they do. */
const OPTIONS = /^\s*(?:--?[a-z][\w-]*(?:[ =](?:[A-Z_]+|<[^<>]+>)|=[\w-]+)?(?:, )?){1,6}(?: {2,}| ?$)/;
/** A bullet, a number, a field's name or a footnote's label. */
const ITEM = /^\s*(?:[-*+•]|\(?(?:\d{1,3}|#|[a-z])[.)]|:[^:`\s][^:`]*:|\.\. \[[^\]]+\])(?: +|$)/;

const indentOf = (text: string) => text.search(/\S/);

class RstReader {
  private readonly found = new OutlineBuilder();
  /** Lines that are indented by more than these are not prose, or are quoted. */
  private hiddenBeyond = Infinity;
  private quotedBeyond = Infinity;
  /** The indentation of the prose around. Undefined where the next line sets it, as in a directive's body. */
  private margin: number | undefined = 0;
  /** The lines before the next blank one are a directive's options and signatures, or a session at Python's prompt. */
  private skipping: RegExp | undefined;

  outline(text: string): Outline {
    let followsGap = true;
    for (const line of linesOf(text)) {
      const indent = indentOf(line.text);
      if (indent >= 0 && indent <= this.hiddenBeyond) this.read(line, indent, followsGap);
      followsGap = indent < 0;
    }
    return this.found.finish();
  }

  private read(line: SourceLine, indent: number, followsGap: boolean): void {
    const { found } = this;
    const { start, text } = line;
    if (followsGap && indent === 0) found.startBlock(start);
    else if (followsGap) found.endParagraph();
    if (!followsGap && this.skipping?.test(text)) return;
    this.hiddenBeyond = Infinity;
    this.skipping = /^\s*>>>/.test(text) ? /./ : undefined;
    if (indent <= this.quotedBeyond) this.quotedBeyond = Infinity;
    const item = (ITEM.exec(text) ?? OPTIONS.exec(text))?.[0];
    const words = text.slice(item?.length).padStart(text.length);
    if (followsGap && !item && indent > (this.margin ?? indent) + 1)
      this.quotedBeyond = Math.min(this.quotedBeyond, indent - 1);
    if (item || indent > (this.margin ?? indent) + 1) found.endParagraph();
    // The line below a bare label sets the margin of its body.
    this.margin = item === text ? undefined : (item?.length ?? indent);

    if (this.skipping || RULE.test(text)) found.endParagraph();
    else if (EXPLICIT.test(words)) this.readExplicit({ start, text: words }, indentOf(words));
    else if (/^\s*\|(?: |$)/.test(text))
      cellsOf({ ...line, kind: this.kind }, /\|/).forEach((cell) => found.addAlone(cell));
    else {
      found.add(start, words.replace(/::(?= *$)/, ": "), this.kind);
      if (/:: *$/.test(text)) this.hiddenBeyond = this.margin ?? indent;
    }
  }

  private readExplicit({ start, text }: SourceLine, indent: number): void {
    const name = DIRECTIVE.exec(text)?.[1] ?? "";
    this.found.endParagraph();
    this.margin = undefined;
    this.skipping = /^\s+(?::[\w-]+:(?: |$)|[\w.]+\(.*\)$)/;
    if (ADMONITION.test(name)) this.found.add(start, text.replace(DIRECTIVE, blank), this.kind);
    else if (QUOTATION.test(name)) this.quotedBeyond = Math.min(this.quotedBeyond, indent);
    else if (!CONTAINER.test(name)) this.hiddenBeyond = indent;
    if (name === "") this.found.add(start, text, "comment");
  }

  private get kind(): "own" | "quoted" {
    return this.quotedBeyond < Infinity ? "quoted" : "own";
  }
}

const mask = applying([
  { sign: "``", pattern: /``(?:(?!``)[^])+``/g, mask: thing },
  { sign: "<", pattern: /((?::[\w:-]{1,40}:)?`)([^`<]*[^`<\s])\s+<[^`<>]*>`_{0,2}/g, mask: unwrap },
  { sign: ":`", pattern: /(:(?:emphasis|strong|dfn|term):`)([^`]+)`/g, mask: unwrap },
  { sign: "`_", pattern: /(?<![\w`])(`)([^`<\s][^`<]*)`__?/g, mask: unwrap },
  { sign: "`", pattern: /(?::[\w:-]{1,40}:)?`[^`]+`(?:__?|:[\w:-]{1,40}:)?/g, mask: thing },
  { sign: "|", pattern: /\|[^|\s](?:[^|]*[^|\s])?\|_{0,2}/g, mask: thing },
  { sign: "]_", pattern: /\[[\w#*.-]+\]_/g, mask: blank },
  ...ADDRESSES,
  emphasis("*"),
  { sign: "_", pattern: /(?<=[a-z\d])__?(?!\w)/gi, mask: blank },
  // An escaped sign may stand inside a name, which must stay one word.
  { sign: "\\", pattern: /(?<=\w)\\(?=[_.]\w)/g, mask: () => JOINER },
  { sign: "\\", pattern: /\\(?![a-z])/gi, mask: blank },
]);

export const syntax: Syntax = { outline: (text) => new RstReader().outline(text), mask };
