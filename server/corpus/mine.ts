import type { Link } from "../lexicon/overlay/link-file";
import type { Encoder } from "../sentence/encoder";
import { Company } from "./company";
import { type Corpus, STARTS_PASSAGE, type CorpusTerm } from "./corpus";
import { studyKnownWords } from "./known-words";
import { Pace } from "./pace";
import { impressionsOf } from "./sentences";
import { MIN_PASSAGES, type Variant } from "./settings";
import { heaviestFirst, type Tie, tiesOf, weighed } from "./ties";
import { mayHaveTone, verdictOn } from "./verdict";

const SHOWN_EXAMPLES = 3;

export interface MiningOptions {
  readonly variant: Variant;
  /** The paper's R. */
  readonly related: number;
  /** Reads some sentences of each word. Without it, only the words around it count. */
  readonly encoder?: Encoder;
  /** Mines only these words, though they be names. */
  readonly only?: ReadonlySet<string>;
}

export interface MinedWord {
  readonly word: string;
  readonly passages: number;
  readonly examples: readonly string[];
  /** Its heaviest ties, in words. */
  readonly evidence: string;
  /** That it has a tone, from 0 to 1. */
  readonly sureness: number;
  readonly links: readonly Link[];
}

export interface Mined {
  /** Commonest first. */
  readonly words: readonly MinedWord[];
  /** The unknown words of which there is too little evidence, which stay unknown. */
  readonly rareWords: number;
}

/** Links each unknown word of a corpus to the known words most related to it. */
export async function mine(corpus: Corpus, options: MiningOptions, pace = new Pace()): Promise<Mined> {
  const { terms, tokens } = corpus;
  const company = new Company(corpus, options.variant);
  const isWanted = (term: CorpusTerm) =>
    term.kind === "unknown" && (options.only?.has(term.name.word) ?? !isName(term));
  const unknown = terms.flatMap((term, number) =>
    isWanted(term) ? { number, passages: passagesAt(tokens, company.placesOf(number)) } : [],
  );
  const candidates = unknown.filter(({ passages }) => passages >= MIN_PASSAGES).sort((a, b) => b.passages - a.passages);

  if (candidates.length === 0) return { words: [], rareWords: unknown.length };
  const linking = options.encoder ? pace.part(0, 0.5) : pace;
  const known = await studyKnownWords(company, linking.part(0, 0.3));
  const tied = [];
  for (const [index, { number, passages }] of candidates.entries()) {
    const { name, examples } = terms[number];
    tied.push({ word: name.word, examples, passages, own: tiesOf(number, corpus, known, options.related) });
    if (linking.isDue)
      await linking.pause(`Linking word ${index + 1} of ${candidates.length}`, 0.3 + (0.7 * index) / candidates.length);
  }

  const impressions =
    options.encoder &&
    (await impressionsOf(
      tied.map((used) => ({ ...used, mayHaveTone: mayHaveTone(used.own) })),
      options.encoder,
      pace.part(0.5, 1),
    ));
  const words: MinedWord[] = [];
  for (const [index, used] of tied.entries()) {
    const { word, passages, examples, own } = used;
    const verdict = verdictOn(used, own, impressions?.[index]);
    const ties = weighed(own.ties, verdict, company);
    const links = linksOf(word, ties, terms).slice(0, options.related);
    const shown = { word, passages, examples: examples.slice(0, SHOWN_EXAMPLES), evidence: evidenceOf(ties, terms) };
    if (links.length > 0) words.push({ ...shown, sureness: verdict.sureness, links });
    if (pace.isDue) await pace.pause("Weighing the links", 1);
  }
  return { words, rareWords: unknown.length - words.length };
}

/** A name or an acronym is seldom in lower case, and a name often has a capital inside a sentence. */
function isName({ uses, lowerCase, capitalised }: CorpusTerm): boolean {
  return 10 * lowerCase < uses || lowerCase < capitalised;
}

function passagesAt(tokens: Int32Array, places: Uint32Array): number {
  const startsAnother = (place: number, use: number) => {
    for (let at = place; use > 0 && at > places[use - 1]; at--) if (tokens[at] & STARTS_PASSAGE) return true;
    return use === 0;
  };
  return places.filter(startsAnother).length;
}

/** Lighter links change no verdict. */
const MIN_WEIGHT = 1e-4;

function linksOf(word: string, ties: readonly Tie[], terms: readonly CorpusTerm[]): Link[] {
  const weights = new Map<number, number>();
  for (const { term, weight } of ties) weights.set(term, (weights.get(term) ?? 0) + weight);
  const from = { word };
  const links = [...weights].map(([term, weight]) => ({
    from,
    to: terms[term].name,
    weight: Number(weight.toPrecision(3)),
  }));
  return links.filter(({ weight }) => Math.abs(weight) >= MIN_WEIGHT).sort(heaviestFirst);
}

const EVIDENCE: readonly (readonly [Tie["kind"], lead: string, most: number])[] = [
  ["near", "near", 4],
  ["and", 'with "and"', 2],
  ["but", 'with "but"', 2],
  ["alike", "used like", 3],
];

function evidenceOf(ties: readonly Tie[], terms: readonly CorpusTerm[]): string {
  const parts = EVIDENCE.flatMap(([kind, lead, most]) => {
    const describe = ({ term, weight }: Tie) =>
      `${weight < 0 !== (kind === "but") ? "not " : ""}${terms[term].name.word}`;
    const words = new Set(ties.filter((tie) => tie.kind === kind).map(describe));
    return words.size === 0 ? [] : `${lead} ${[...words].slice(0, most).join(", ")}`;
  });
  return parts.join("; ");
}
