import { countOf, formatCount, formatShare } from "../../common/wording";
import type { Findings, QuestionFindings } from "../findings/figures";
import type { ActionFlag, Agreement, Asks } from "../judged";

export const ASKS: Record<Asks, string> = {
  anything: "an open question",
  praise: "asking what was good",
  complaint: "asking what could be better",
};

export const URGENT_KINDS: Record<ActionFlag["kind"], string> = {
  danger: "danger",
  abuse: "abuse",
  contact: "asks to be contacted",
};

/** What the figures lack when the sentence model has not read the answers. */
export const WALK_ONLY =
  "Labels come from the words alone, without the sentence model, and no answer was checked for danger, abuse or a wish to be contacted.";

export function describeAgreement({ labelled, beforeLearning, afterLearning }: Agreement): string {
  const after = `${formatCount(afterLearning)} of ${countOf(labelled, "labelled answer")} (${formatShare(afterLearning, labelled)})`;
  return `Tonewalk agreed on ${after}, each judged without learning from it; with no learning, on ${formatCount(beforeLearning)}.`;
}

/** The answers that stand apart from the three tones, each with the filter that lists them. */
export function asidesOf({ counts }: QuestionFindings) {
  const phrases = {
    mixed: "of these mixed",
    none: "more blank or no answer",
    unsupported: "more in an unsupported language",
  };
  return (["mixed", "none", "unsupported"] as const)
    .filter((label) => counts[label] > 0)
    .map((label) => ({
      filter: { label },
      count: counts[label],
      text: `${formatCount(counts[label])} ${phrases[label]}`,
    }));
}

export function describeForeign({ foreign }: QuestionFindings): string | undefined {
  if (foreign === 0) return undefined;
  return `Not in English: ${countOf(foreign, "answer")}. These are labelled from their words alone, get themes only by shared words, and are not checked for rudeness, danger or abuse.`;
}

export function describeTests({ tests }: Findings): string {
  const intervals = "Shares are of the answers that have a tone. Brackets, lines and bands are 95% intervals.";
  if (tests === 0) return intervals;
  return `${intervals} A difference is reported, and marked ▲ or ▼, only if it passes a test corrected for the ${countOf(tests, "comparison")} made.`;
}

export function sourceOf({ file, sheet }: Findings): string {
  return sheet === undefined ? file : `${file}, sheet "${sheet}"`;
}
