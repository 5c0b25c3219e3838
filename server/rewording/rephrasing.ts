import { maskAddresses, THING } from "../formats/mask";
import type { EncodeOptions, Encoder } from "../sentence/encoder";
import { judgePassages } from "../sentence/verdict";
import { isMilder, LEAST_LIKENESS, likeness } from "./checks";
import type { Reviewers } from "./offers";

/** Some sentences, as they are written and as they are judged. The two have one length. */
export interface Original {
  readonly source: string;
  readonly masked: string;
}

const FIGURE = /\d+(?:[.,:]\d+)*/g;

/** Each run of code, markup or an address, with its mask. */
function markupOf({ source, masked }: Original): Original[] {
  const differences = source.replace(/[^]/g, (unit, at: number) =>
    unit === masked[at] || /\s/.test(unit) ? " " : "x",
  );
  return [...differences.matchAll(/x+/g)].map(({ 0: run, index }) => ({
    source: source.slice(index, index + run.length),
    masked: masked.slice(index, index + run.length),
  }));
}

/** Why another model's rewording of `original` should not be shown, as the end of "The answer …". Nothing, if it may be. */
export async function faultOfRephrasing(
  original: Original,
  answer: string,
  { analyser, options, encoder }: Reviewers & { encoder: Encoder },
  encoding?: EncodeOptions,
): Promise<string | undefined> {
  const { source } = original;
  if (answer === "" || answer === source) return "changes nothing";
  if (answer.length > 2 * source.length + 100 || /\n\s*\n/.test(answer)) return "adds too much";
  let masked = answer;
  for (const markup of markupOf(original)) {
    if (!masked.includes(markup.source)) return "loses some code, markup or an address";
    masked = masked.replace(markup.source, markup.masked);
  }
  if (maskAddresses(masked).split(THING).length > masked.split(THING).length) return "adds an address";
  const figuresIn = (text: string) => [...new Set(text.match(FIGURE))].sort().join(" ");
  if (figuresIn(masked) !== figuresIn(original.masked)) return "changes a figure";

  const [[judged], [before, after]] = await Promise.all([
    judgePassages([{ text: masked, passage: analyser.analyse(masked, options) }], encoder, encoding),
    encoder.encode([original.masked, masked], encoding),
  ]);
  if (judged.rude) return "still reads as rude";
  if (judged.language !== "en" || likeness(before, after) < LEAST_LIKENESS.rephrasing)
    return "does not seem to say the same thing";
  return isMilder(before, after) ? undefined : "is no milder";
}
