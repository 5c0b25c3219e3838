import { REQUEST } from "../../languages/en/answers";
import type { Encoding } from "../../sentence/encoder";
import type { DecidedSentence } from "../../sentence/sentence";
import type { Passage, Sentence } from "../../text/passage";

const LIKELY = 0.5;
const CLEAR_BESIDE_PRAISE = 0.7;
/** A request is a mild complaint, and one that the judges took for praise is a doubtful one. */
const AS_A_COMPLAINT = { label: "negative", score: -0.3, confidence: 0.7 } as const;

type Toned = Pick<Passage, "label" | "score"> & { readonly confidence?: number };

export function isRequest(words: string, language: string, encoding: Pick<Encoding, "acts"> | undefined): boolean {
  return (encoding?.acts.request ?? 0) >= LIKELY || (language === "en" && REQUEST.test(words.replaceAll("’", "'")));
}

/** "We need affordable homes" has only good words in it, and says what is lacking. A user's own word still decides. */
export function withoutPraiseForRequests(
  text: string,
  passage: Toned & { readonly sentences: readonly (Sentence & Pick<DecidedSentence, "encoding">)[] },
): Toned {
  if (passage.label !== "positive") return passage;
  const praising = passage.sentences.filter(({ label }) => label === "positive");
  const asksOnly = praising.every(
    ({ start, end, language, encoding, marks }) =>
      !marks.some(({ isUsers }) => isUsers) && isRequest(text.slice(start, end), language, encoding),
  );
  if (praising.length === 0 || !asksOnly) return passage;
  return { ...AS_A_COMPLAINT, confidence: passage.confidence && AS_A_COMPLAINT.confidence };
}

/** Complaints are counted and acted on. One must be likelier than not, and clearly so where there is praise beside it. */
export function withoutDoubtfulComplaints(toned: Toned, hasBothSides: boolean): Toned {
  const { label, score, confidence = 1 } = toned;
  if (label !== "negative" || confidence >= (hasBothSides ? CLEAR_BESIDE_PRAISE : LIKELY)) return toned;
  return { label: "neutral", score: score / 2, confidence: Math.min(1 - confidence, LIKELY) };
}
