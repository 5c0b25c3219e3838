import { InputError } from "../../common/input-error";
import { streamText } from "../../host/read";
import { proseOf, type Prose } from "../../formats/prose";
import { formatOfPath } from "../../formats/registry";
import { toneOfDocument, type DocumentTone } from "../../sentence/document";
import { documentPriors } from "../../text/language/priors";
import type { Passage } from "../../text/passage";
import { decodingOf } from "../options";
import { aligned, paint, printable, Progress, write } from "../output";
import type { TextOptions } from "./options";
import { hintAtQuick, judgeInSlices, type TextInput } from "./input";
import { markAsJson, toneAsJson } from "./json";
import {
  explainRudeness,
  explainSentence,
  failureLine,
  formatScore,
  isOfKind,
  quoteSentence,
  type ShownSentence,
} from "./sentences";

const LONGEST_DOCUMENT = 100_000_000;

interface JudgedParagraph {
  readonly prose: Prose;
  readonly passage: Passage;
}

interface PlacedSentence {
  readonly place: string;
  readonly sentence: ShownSentence;
  readonly base: number;
}

async function readDocument({ file, name }: TextInput, options: TextOptions): Promise<string> {
  // The diff below a commit message may be in any encoding.
  const isCommit = (options.format ?? formatOfPath(name)) === "commit";
  let text = "";
  for await (const chunk of streamText(
    file,
    isCommit ? { encoding: options.encoding, lossy: true } : decodingOf(options),
  )) {
    text += chunk;
    if (text.length > LONGEST_DOCUMENT)
      throw new InputError("is over 100 MB; use --lines, which streams", { file: name });
  }
  return text;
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

function sentencesIn(
  paragraphs: readonly JudgedParagraph[],
  text: string,
  isWanted: (sentence: ShownSentence) => boolean,
): PlacedSentence[] {
  const placeOf = placesIn(text);
  return paragraphs.flatMap(({ prose: { start: base }, passage }) =>
    passage.sentences.filter(isWanted).map((sentence) => ({ place: placeOf(base + sentence.start), sentence, base })),
  );
}

function reportOf(name: string, text: string, paragraphs: readonly JudgedParagraph[], tone: DocumentTone): string {
  const placed = sentencesIn(
    paragraphs,
    text,
    ({ label, marks, rude }) => label !== "neutral" || marks.length > 0 || !!rude,
  );
  const rows = placed.flatMap(({ place, sentence, base }) => [
    [place, sentence.label, formatScore(sentence.score).padStart(5), quoteSentence(sentence, text, base)],
    ...(sentence.rude ? [["", "rude", "", explainRudeness(sentence, text, base)]] : []),
    ["", "", "", explainSentence(sentence, text, base)],
  ]);
  const table = aligned(rows, (cell, row, column) =>
    column === 1 && rows[row][1] ? paint(cell, rows[row][1].replace("rude", "negative")) : cell,
  );
  const { label, score, mixed, language } = tone;
  const verdict = label === "unsupported" ? `unsupported language (${language})` : `${label} ${formatScore(score)}`;
  const rude = placed.filter(({ sentence }) => sentence.rude).length;
  const skipped = label === "unsupported" ? 0 : paragraphs.filter(({ passage }) => passage.unsupportedWords > 0).length;
  const remarks = [
    mixed ? ", mixed" : "",
    rude > 0 ? `; rude sentences: ${rude}` : "",
    skipped > 0 ? `; paragraphs in an unsupported language: ${skipped}` : "",
  ];
  return `${table}${printable(name)}: ${paint(verdict, label)}${remarks.join("")}\n`;
}

async function paragraphsOf(input: TextInput, text: string, options: TextOptions): Promise<JudgedParagraph[]> {
  const { name, analyser } = input;
  const { gamma, language, question } = options;
  const allProse = proseOf(text, options.format ?? formatOfPath(name)).filter(({ muted }) => !muted);
  const priors = documentPriors(allProse.map(({ text }) => analyser.languageOf(text)));
  const placed = allProse.map((prose, place) => ({ prose, prior: priors[place] }));
  const walk = ({ prose: { text, technical, quoted }, prior }: (typeof placed)[number]) => ({
    text,
    passage: analyser.analyse(text, { gamma, language, prior, question, technical }),
    isExcused: quoted ? () => true : input.isExcused,
  });
  const progress = new Progress();
  const paragraphs: JudgedParagraph[] = [];
  for await (const slice of judgeInSlices(input, [placed], walk)) {
    paragraphs.push(...slice.map(({ item, passage }) => ({ prose: item.prose, passage })));
    progress.update(() => `${name}: ${Math.round((100 * paragraphs.length) / allProse.length)}%${hintAtQuick(input)}`);
  }
  progress.end();
  return paragraphs;
}

/** Returns false if `--fail-on` was given and one of the writer's own sentences is of that kind. */
export async function judgeDocument(input: TextInput, options: TextOptions): Promise<boolean> {
  const { file, name, encoder } = input;
  const { json, failOn } = options;
  const text = await readDocument(input, options);
  const paragraphs = await paragraphsOf(input, text, options);
  const own = paragraphs.filter(({ prose }) => !prose.quoted);
  const tone = toneOfDocument(
    own.map(({ passage }) => passage),
    encoder?.head,
  );
  const failures = sentencesIn(own, text, (sentence) => isOfKind(sentence, failOn));

  if (json) {
    const marks = paragraphs.flatMap(({ prose, passage }) =>
      passage.marks.map((mark) => markAsJson(mark, text, prose.start)),
    );
    await write(toneAsJson(tone, marks, file));
  } else if (failOn) {
    await write(
      failures
        .map(({ place, sentence, base }) => failureLine(`${name}:${place}`, sentence, failOn, text, base))
        .join(""),
    );
  } else await write(reportOf(name, text, paragraphs, tone));
  return failures.length === 0;
}
