import { InputError } from "../../common/input-error";
import { streamText } from "../../host/read";
import { formatOfPath, proseOf, type Prose } from "../../formats/prose";
import type { Passage, Sentence } from "../../text/passage";
import { addTallies, NO_EVIDENCE, toneOf } from "../../text/tone";
import { aligned, paint, printable, Progress, write } from "../output";
import type { TextOptions } from "../text";
import type { Source } from ".";
import { markAsJson, verdictAsJson, type Verdict } from "./json";
import { explainSentence, findingOf, formatScore, quoteSentence } from "./sentences";

const LONGEST_DOCUMENT = 100_000_000;

interface Paragraph {
  readonly prose: Prose;
  readonly passage: Passage;
}

interface Finding {
  readonly place: string;
  readonly sentence: Sentence;
  readonly base: number;
}

async function readDocument({ file, name }: Source): Promise<string> {
  let text = "";
  for await (const chunk of streamText(file)) {
    text += chunk;
    if (text.length > LONGEST_DOCUMENT)
      throw new InputError("is over 100 MB; use --lines, which streams", { file: name });
  }
  return text;
}

/** The writer's own tone, in the language of most of the text. */
function verdictOf(paragraphs: readonly Paragraph[]): Verdict {
  const lengths = new Map<string, number>();
  for (const { prose, passage } of paragraphs) {
    lengths.set(passage.language, (lengths.get(passage.language) ?? 0) + prose.text.length);
  }
  const [language = "en"] = [...lengths].sort((a, b) => b[1] - a[1])[0] ?? [];
  const isUnsupported = paragraphs.some(
    ({ passage }) => passage.label === "unsupported" && passage.language === language,
  );
  if (isUnsupported) return { label: "unsupported", score: 0, mixed: false, language };
  const tally = paragraphs
    .filter(({ prose }) => !prose.quoted)
    .reduce((sum, { passage }) => addTallies(sum, passage), NO_EVIDENCE);
  return { ...toneOf(tally), language };
}

/** Turns offsets, given in rising order, into `line:column`. */
function placesIn(text: string): (offset: number) => string {
  const lineEnds = /\r\n?|\n/g;
  let line = 1;
  let lineStart = 0;
  let next = lineEnds.exec(text);
  return (offset) => {
    for (; next && next.index < offset; next = lineEnds.exec(text)) {
      line++;
      lineStart = lineEnds.lastIndex;
    }
    return `${line}:${offset - lineStart + 1}`;
  };
}

function findingsIn(
  paragraphs: readonly Paragraph[],
  text: string,
  isWanted: (sentence: Sentence) => boolean,
): Finding[] {
  const placeOf = placesIn(text);
  return paragraphs.flatMap(({ prose: { start: base }, passage }) =>
    passage.sentences.filter(isWanted).map((sentence) => ({ place: placeOf(base + sentence.start), sentence, base })),
  );
}

function reportOf(name: string, text: string, paragraphs: readonly Paragraph[]): string {
  const findings = findingsIn(paragraphs, text, ({ label, marks }) => label !== "neutral" || marks.length > 0);
  const rows = findings.flatMap(({ place, sentence, base }) => [
    [place, sentence.label, formatScore(sentence.score).padStart(5), quoteSentence(sentence, text, base)],
    ["", "", "", explainSentence(sentence, text, base)],
  ]);
  const table = aligned(rows, (cell, row, column) =>
    column === 1 && row % 2 === 0 ? paint(cell, rows[row][1]) : cell,
  );
  const { label, score, mixed, language } = verdictOf(paragraphs);
  const verdict = label === "unsupported" ? `unsupported language (${language})` : `${label} ${formatScore(score)}`;
  const skipped = paragraphs.filter(({ passage }) => passage.label === "unsupported").length;
  const remark = skipped > 0 && label !== "unsupported" ? `; paragraphs in an unsupported language: ${skipped}` : "";
  return `${table}${printable(name)}: ${paint(verdict, label)}${mixed ? ", mixed" : ""}${remark}\n`;
}

/** Returns false if `--fail-on` was given and one of the writer's own sentences is negative. */
export async function judgeDocument(source: Source, options: TextOptions): Promise<boolean> {
  const { file, name, analyser } = source;
  const { gamma, language, question } = options;
  const text = await readDocument(source);
  const progress = new Progress();
  const paragraphs = proseOf(text, options.format ?? formatOfPath(name))
    .filter((prose) => !prose.muted)
    .map((prose) => {
      progress.update(() => `${name}: ${Math.round((100 * prose.start) / text.length)}%`);
      return {
        prose,
        passage: analyser.analyse(prose.text, { gamma, language, question, technical: prose.technical }),
      };
    });
  progress.end();
  const own = options.failOn ? paragraphs.filter(({ prose }) => !prose.quoted) : [];
  const failures = findingsIn(own, text, ({ label }) => label === options.failOn);

  if (options.json) {
    const marks = paragraphs.flatMap(({ prose, passage }) =>
      passage.marks.map((mark) => markAsJson(mark, text, prose.start)),
    );
    await write(verdictAsJson(verdictOf(paragraphs), marks, file));
  } else if (options.failOn) {
    await write(
      failures.map(({ place, sentence, base }) => findingOf(`${name}:${place}`, sentence, text, base)).join(""),
    );
  } else await write(reportOf(name, text, paragraphs));
  return failures.length === 0;
}
