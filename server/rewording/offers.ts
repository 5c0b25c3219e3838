import type { EncodeOptions, Encoder, Encoding } from "../sentence/encoder";
import { chanceOfRudeness } from "../sentence/rudeness";
import { overlaps } from "../sentence/spans";
import type { Analyser, AnalysisOptions } from "../text/analyser";
import type { Span, WordInContext } from "../text/passage";
import { labelOf } from "../walk/verdict";
import { stingIn } from "./advice";
import { meetsBarbs, passes } from "./checks";
import { clauseProposals, isEmpty } from "./clauses";
import { LONGEST_SENTENCE, type Proposal, QUOTATION } from "./proposal";
import { applyEdits, joinEdits, type Replacement } from "./replacement";
import { stockProposals } from "./stock";
import { polarWordsOf, wordProposals } from "./words";

/** An English sentence that its writer may want to change. */
export interface Draft {
  /** Masked, as it was judged. */
  readonly sentence: string;
  /** The same stretch of the document. No edit may touch its markup. */
  readonly source: string;
  readonly isRude: boolean;
  /** The cursor or the selection, with offsets into the sentence. */
  readonly selected: Span;
}

export interface Reviewers {
  readonly analyser: Analyser;
  readonly options: AnalysisOptions;
  /** Without it, only grammar is checked. */
  readonly encoder?: Encoder;
}

/** A proposal that passed every check, with the sentence that it makes. */
export interface Offer extends Proposal {
  readonly result: string;
}

const MOST_CHECKED = 16;
const MOST_OFFERS = 4;
/** From this chance of rudeness, words that are often innocent are taken for barbs. */
const SHARP = 0.25;

const isBlame = ({ reading }: WordInContext) => reading !== undefined && labelOf(reading, 1) === "negative";
const contains = (a: Span, b: Span) => a.start <= b.start && b.end <= a.end;
const touches = (a: Span, b: Span) => (b.start === b.end ? contains(a, b) : overlaps(a, b));

function isSafe({ sentence, source }: Draft, { edits, words }: Proposal): boolean {
  const plain = (text: string, { start, end }: Span) => text.slice(start, end).replace(/\s/g, " ");
  const isQuoted = [...sentence.matchAll(QUOTATION)].some(
    ({ 0: quotation, index }) => index < words.start && words.end < index + quotation.length,
  );
  return !isQuoted && edits.every((edit) => plain(sentence, edit) === plain(source, edit));
}

/** Each once, and none whose words lie inside those of a stock phrase or a barb, which knows better. */
function proposalsFor(draft: Draft, { analyser, options, encoder }: Reviewers, encoding?: Encoding): Proposal[] {
  const { sentence, isRude, selected } = draft;
  const { lexicon } = analyser;
  const isSharp = isRude || (encoder && encoding ? chanceOfRudeness(encoding, encoder.head) >= SHARP : false);
  const stockIf = (isHarsh: boolean) =>
    stockProposals(sentence, isHarsh, lexicon).filter((proposal) => isSafe(draft, proposal));
  const plain = stockIf(isSharp);
  const polar = polarWordsOf(sentence, analyser, options);
  const words = polar.flatMap((word) => {
    const isChosen = !isRude && contains(word, selected);
    const isTaken = plain.some((proposal) => overlaps(proposal.words, word));
    return [
      ...((isBlame(word) || isChosen) && !isTaken ? wordProposals(sentence, word, "milder", lexicon) : []),
      ...(isChosen && word.effect ? wordProposals(sentence, word, "stronger", lexicon) : []),
    ];
  });
  const hasHarshWord = polar.some((word) => isBlame(word) && words.some((one) => overlaps(one.words, word)));
  // Beside a sure barb or a harsh word, words that are often innocent are barbs too.
  const stock =
    !isSharp && (plain.length > 0 || hasHarshWord)
      ? stockIf(true).filter((proposal) => !words.some((one) => overlaps(one.words, proposal.words)))
      : plain;
  const clauses = clauseProposals(sentence, lexicon, isSharp ? encoding : undefined);
  const isPart = ({ words }: Proposal) =>
    stock.some((other) => contains(other.words, words) && !contains(words, other.words));
  return [...clauses, ...stock, ...words].filter((proposal) => isSafe(draft, proposal) && !isPart(proposal));
}

/** The first proposal for each place, all at once. */
function together({ sentence }: Draft, proposals: readonly Proposal[]): Proposal[] {
  let edits: Replacement[] = [];
  let places = 0;
  for (const proposal of proposals.filter(({ kind }) => kind !== "stronger")) {
    const joined = joinEdits([...edits, ...proposal.edits]);
    if (joined) [edits, places] = [joined, places + 1];
  }
  const words = { start: 0, end: sentence.length };
  return places > 1 ? [{ kind: "all", words, substitute: applyEdits(sentence, edits), edits }] : [];
}

/** A writer who points at a word in a civil sentence wants another word, whatever else the sentence holds. */
function isAskedFor({ kind, words }: Proposal, { isRude, selected }: Draft): boolean {
  return (kind === "milder" || kind === "stronger") && !isRude && contains(words, selected);
}

function removalOf(draft: Draft): Offer[] {
  const words = { start: 0, end: draft.sentence.length };
  const removal: Offer = { kind: "sentence", words, substitute: "", edits: [{ ...words, text: "" }], result: "" };
  return isSafe(draft, removal) ? [removal] : [];
}

/** Where there are several things to change, one alone is of use only to a writer who has pointed at its words. */
function isWanted({ kind, words }: Proposal, { sentence, selected }: Draft): boolean {
  const isWhole = selected.start <= 0 && selected.end >= sentence.length;
  return kind === "all" || (!isWhole && touches(words, selected));
}

/**
 * What to offer, best first. In a rude sentence those are the changes that leave it civil, wherever they are. In any
 * other they are the changes to what is selected.
 */
export async function offersFor(draft: Draft, reviewers: Reviewers, encoding?: EncodeOptions): Promise<Offer[]> {
  const { sentence, isRude, selected } = draft;
  if (sentence.length > LONGEST_SENTENCE) return [];
  const { encoder } = reviewers;
  const before = (await encoder?.encode([sentence], encoding))?.[0];
  const proposals = proposalsFor(draft, reviewers, before);
  const singles = proposals.filter(({ words }) => isRude || touches(words, selected));
  // The words at the cursor may be only one of the things that sting.
  const joined = singles.length > 0 && stingIn(sentence) ? proposals : singles;
  const atOnce = together(draft, joined);
  const reworded = [...atOnce, ...singles]
    .map((proposal) => ({ ...proposal, result: applyEdits(sentence, proposal.edits) }))
    .filter(({ result }, place, all) => all.findIndex((other) => other.result === result) === place);
  const withoutBarbs = reworded.filter(({ kind }) => kind === "barb").map(({ result }) => result);
  if ([sentence, ...withoutBarbs].some((text) => isEmpty(text, isRude ? before : undefined))) return removalOf(draft);
  const proposed = reworded
    .filter((offer) => atOnce.length === 0 || isWanted(offer, draft))
    .filter((offer) => isAskedFor(offer, draft) || !stingIn(offer.result))
    .slice(0, MOST_CHECKED);
  if (!encoder || !before) return proposed.slice(0, MOST_OFFERS);

  const results = await encoder.encode(
    proposed.map(({ result }) => result),
    encoding,
  );
  return proposed
    .filter(
      (offer, place) =>
        passes(offer.kind, before, results[place], encoder.head) &&
        (!isRude || !offer.isDoubtful || meetsBarbs(offer, before)),
    )
    .slice(0, MOST_OFFERS);
}
