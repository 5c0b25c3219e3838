import { regularForms } from "../../lexicon/english/inflect";
import type { Form, Inflection, PartOfSpeech } from "../../lexicon/forms";
import type { WordGraph, WordNode } from "../graph/word-graph";

/** One way to read a spelling, with how often it is meant so, relative to the spelling's other readings. */
export interface WeightedReading {
  readonly node: number;
  readonly inflection: Inflection;
  readonly weight: number;
}

/** Roughly how the uses of a lemma divide among its forms. */
const BASE_RATE: Record<PartOfSpeech, number> = { n: 0.75, v: 0.35, a: 1, r: 1 };
const FORM_RATE: Record<Inflection, number> = {
  base: 1,
  plural: 0.25,
  third: 0.1,
  past: 0.35,
  participle: 0.2,
  gerund: 0.15,
  comparative: 0.03,
  superlative: 0.02,
};

/** An inflected reading that is rarer than this is more likely a coincidence of spelling: "number" and "numb". */
const MIN_SHARE = 0.03;

const words = (list: string) => new Set(list.split(" "));

/** WordNet's exception lists leave out a past tense that is spelt as the lemma is. */
const UNCHANGED_PAST = words(
  "beat beset bet bid broadcast burst cast cost cut forecast hit hurt let misread offset put quit read reset rid " +
    "set shed shut slit split spread thrust undercut upset",
);
/** Their -er and -est forms are other words: "owner", "liver", "former". */
const UNGRADED = words(
  "all back begin bit broke buff butt cent chief custom cut done down east even fore front home in inn left live " +
    "lost made main man mid mock mod north off on one out own past pay port prim prime print prompt read roast " +
    "set shut south split spread sole ten top trig two up west wont",
);
/** Other nouns of two letters have no plural worth the false readings: "is", "his", "was". */
const SHORT_NOUNS = words("ad ax cd ex gp pc tv");
/** A hyphenated adjective with one of these is ordinary grammar when written with spaces: "would be", "all over". */
const GRAMMAR_WORDS = words(
  "all and any for from get has have not off one out over than that the too two was with would",
);

/** Every spelling that the lexicon lists, with its readings, commonest first. */
export function readingsBySpelling({ nodes, exceptions }: WordGraph): Map<string, WeightedReading[]> {
  const spellings = new Map<string, WeightedReading[]>();
  const add = (node: number, { spelling, inflection }: Form) => {
    const { pos, frequency } = nodes[node];
    const weight = frequency * (inflection === "base" && pos ? BASE_RATE[pos] : FORM_RATE[inflection]);
    const readings = spellings.get(spelling) ?? [];
    if (!readings.some((reading) => reading.node === node)) readings.push({ node, inflection, weight });
    spellings.set(spelling, readings);
  };
  nodes.forEach(({ lemma }, node) => add(node, { spelling: lemma, inflection: "base" }));

  const irregular = irregularForms(exceptions);
  const doubtful: [number, Form][] = [];
  nodes.forEach((word, node) => {
    const { lemma, pos } = word;
    if (pos === null || !/^[a-z][a-z-]*$/.test(lemma)) return;
    const listed = irregular.get(`${lemma}/${pos}`) ?? [];
    for (const form of listed) add(node, form);
    for (const form of plausibleForms(word, pos)) {
      // The lists name a form as its own lemma to block a false reading: "modest" is not the most "mod".
      if (exceptions[pos].has(form.spelling) || (form.inflection === "past" && UNCHANGED_PAST.has(lemma))) continue;
      const rivalled = listed.some(({ inflection }) => inflection === form.inflection);
      if (rivalled) doubtful.push([node, form]);
      else add(node, form);
    }
    const parts = lemma.split("-");
    if (pos === "a" && parts.length === 2 && parts.every((part) => part.length > 2 && !GRAMMAR_WORDS.has(part))) {
      doubtful.push([node, { spelling: parts.join(" "), inflection: "base" }]);
    }
  });
  // "Dreamed" stands beside "dreamt", but "seed" is no form of "see", nor "bed" of "be".
  const isFree = ([node, { spelling }]: [number, Form]) =>
    (spellings.get(spelling) ?? []).every((other) => isDerived(nodes[other.node], nodes[node], other.inflection));
  for (const [node, form] of doubtful.filter(isFree)) add(node, form);

  for (const [spelling, readings] of spellings) {
    const total = readings.reduce((sum, reading) => sum + reading.weight, 0);
    const kept = readings.filter(({ inflection, weight }) => inflection === "base" || weight >= MIN_SHARE * total);
    spellings.set(
      spelling,
      kept.sort((a, b) => b.weight - a.weight || a.node - b.node),
    );
  }
  return spellings;
}

/** Whether a word with the same spelling as a form of `verb` merely comes from it, as the adjective "learned" does. */
function isDerived(other: WordNode, verb: WordNode, inflection: Inflection): boolean {
  return (
    inflection === "base" && verb.pos === "v" && verb.lemma.length > 3 && (other.pos === "a" || other.pos === null)
  );
}

function plausibleForms({ lemma, isName }: WordNode, pos: PartOfSpeech): Form[] {
  if (pos === "n" && lemma.length < 3 && !SHORT_NOUNS.has(lemma)) return [];
  const syllables = lemma.replace(/e$/, "").match(/[aeiouy]+/g)?.length ?? 0;
  if (
    pos === "a" &&
    (isName || syllables > 2 || UNGRADED.has(lemma) || /(?:..ed|ing|ful|ous|less|al|ic)$/.test(lemma))
  ) {
    return [];
  }
  const forms = regularForms(lemma, pos);
  if (pos === "n" && lemma.endsWith("man")) forms.push({ spelling: `${lemma.slice(0, -3)}men`, inflection: "plural" });
  if (pos === "n" && lemma.endsWith("ch")) forms.push({ spelling: `${lemma}s`, inflection: "plural" });
  if (pos === "v" && /[^o]o$/.test(lemma)) return [{ spelling: `${lemma}es`, inflection: "third" }, ...forms.slice(1)];
  return forms;
}

/** The exception lists turned about: the irregular forms of each `lemma/pos`. */
function irregularForms(exceptions: WordGraph["exceptions"]): Map<string, Form[]> {
  const spellings = new Map<string, string[]>();
  for (const [pos, list] of Object.entries(exceptions)) {
    for (const [form, lemmas] of list) {
      if (form.includes(" ") || lemmas.includes(form)) continue;
      for (const lemma of lemmas) spellings.set(`${lemma}/${pos}`, [...(spellings.get(`${lemma}/${pos}`) ?? []), form]);
    }
  }
  return new Map(
    [...spellings].map(([key, forms]) => [
      key,
      forms.map((spelling) => ({ spelling, inflection: inflectionOf(spelling, key.slice(-1) as PartOfSpeech, forms) })),
    ]),
  );
}

/** The lists do not say which form each is, so tell by its shape and its fellows: "took" and "taken", "sang" and "sung". */
function inflectionOf(form: string, pos: PartOfSpeech, fellows: readonly string[]): Inflection {
  if (pos === "n") return "plural";
  if (pos !== "v") return form.endsWith("st") ? "superlative" : "comparative";
  if (form === "am" || form === "are") return "base";
  if (form.endsWith("ing")) return "gerund";
  if (form.endsWith("s") && form !== "was") return "third";
  if (/(?:[eirw]n|[or]ne)$/.test(form) && !form.endsWith("shone")) return "participle";
  return form.includes("u") && fellows.includes(form.replace(/u(?=[^u]*$)/, "a")) ? "participle" : "past";
}
