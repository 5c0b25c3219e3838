/** Headings of questions that ask for a score. */
export const RATES =
  /(?<![a-z])(?:rat(?:e|ed|ing)|score|stars?|e?nps|csat|fft|recommend\w*|satisf\w+|overall|how (?:likely|happy|was|good)|out of (?:5|10))(?![a-z])|bewertung|valoraci|puntuaci|avalia|recomend|empfehl|recommand/i;

/** The words of scales: below the middle, at it, and above it. */
const SIDES = [
  /^(?:(?:dis|un)satisfied|disagree|unlikely|unimportant|poor|bad|terrible|awful|difficult|unhelpful|unhappy|detractor|(?:probably|definitely) (?:would )?not|worse(?: than expected)?|no(?:,? (?:never|not at all|not really))?)$/,
  /^(?:neither .*|neutral|fair|average|ok(?:ay)?|maybe|possibly|passive|undecided|(?:about )?as expected|about the same)$/,
  /^(?:satisfied|agree|likely|important|good|great|excellent|outstanding|easy|useful|helpful|happy|promoter|(?:probably|definitely)(?: would| yes)?|better(?: than expected)?|yes(?:,? (?:definitely|always|completely|sometimes|probably|to some extent))?)$/,
];
const QUALIFIED =
  /^(not )?(?:(?:very|extremely|strongly|completely|highly|much|somewhat|slightly|moderately|fairly|quite|mostly|so|at all|tend to) )*(.*)/;
/** A number alone, out of another, or before its words: "4,5", "4/5", "5 stars", "10 - Extremely likely". */
const NUMBER = /^(\d{1,3}(?:[.,]\d+)?)(?:$|\s*(?:\/\s*\d+$|%$|[-–=:(]\s*\p{L}| \p{L}))/u;
const STARS = /^(?:[★⭐]\ufe0f?)+☆*$/u;
const LABELS =
  /^(?:positive|negative|mixed|true|false|sure|always|often|usually|sometimes|rarely|never|daily|weekly|monthly|every \w+|(?:(?:more|less) than |about )?(?:once|twice|(?:a few|several) times) a \w+)$/i;

/** A rating that is given as a number, or in stars. */
export function numberOf(cell: string): number | undefined {
  if (STARS.test(cell)) return cell.replace(/[^★⭐]/gu, "").length;
  const number = Number(NUMBER.exec(cell)?.[1].replace(",", "."));
  return number <= 100 ? number : undefined;
}

/** The side of its scale's middle that a rating in words is on: -1, 0 or 1. */
export function sideOf(cell: string): number | undefined {
  const [, negation, words] = QUALIFIED.exec(cell.toLowerCase()) ?? [];
  const side = SIDES.findIndex((pattern) => pattern.test(words)) - 1;
  return side < -1 ? undefined : negation ? 0 - side : side;
}

/** A point on a scale, in words, with or without its number. */
export function isScalePoint(cell: string): boolean {
  const words = cell.replace(/^\d+\W+|\W+\d+\)?$/g, "");
  return LABELS.test(words) || sideOf(words) !== undefined;
}
