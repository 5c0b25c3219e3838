import type { Morphology, SpellingVariant } from "../../languages/morphology";
import { looseSpelling } from "../../languages/spelling";
import type { Words } from "./words";

/** A word that a spelling may be, and how likely that is against the others. */
export interface Match {
  readonly word: number;
  readonly weight: number;
}

/** Where a spelling is no form of any word, but is made from one. */
export interface Derivation {
  readonly matches: readonly Match[];
  readonly opposite: boolean;
}

interface Ending {
  readonly partsOfSpeech: string;
  readonly lemmaEnding: string;
  readonly chance: number;
}

const STRETCHED = /(\p{L})\1\1+/gu;
const ANY = "nvar";
const SHORTEST_STEM = 2;
const SHORTEST_HALF = 4;
/** Shorter stems join words that have nothing in common. */
const SHORTEST_STEMMED = 5;
const LONGEST_WORD = 60;
/** The chance that the accents typed are not the word's own. */
const OTHER_ACCENTS = 0.02;
const CHANGED_STEM = 0.2;
/** A form that is listed as irregular is surer than any rule. */
const LISTED = 2;
/** Enough rules, one after another, would turn any spelling into some word. */
const LEAST_CHANCE = 0.002;
/** A match is dropped when the best one is this many times as likely. */
const UNLIKELY = 20;

function looseList(list: string): string[] {
  return list.trim().split(/\s+/).map(looseSpelling);
}

function common(letters: string, others: string): string {
  return [...letters].filter((letter) => others.includes(letter)).join("");
}

function addTo<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

/** Finds the words that a spelling in running text may be a form of. */
export class Finder {
  private readonly endings = new Map<string, Ending[]>();
  private readonly irregular = new Map<string, string[]>();
  private readonly irregularSpellings: Set<string>;
  private readonly comparatives: Set<string>;

  constructor(
    private readonly words: Words,
    private readonly morphology: Morphology,
  ) {
    const listed = (list: string) => [...new Set(looseList(list))].map((ending) => (ending === "-" ? "" : ending));
    for (const [partsOfSpeech, endings, lemmaEndings, chance = 1] of morphology.endings) {
      for (const ending of listed(endings)) {
        for (const lemmaEnding of listed(lemmaEndings))
          addTo(this.endings, ending, { partsOfSpeech, lemmaEnding, chance });
      }
    }
    for (const line of morphology.irregular.split("\n")) {
      const [lemma, ...forms] = looseList(line.replace(":", ""));
      for (const form of forms) addTo(this.irregular, form, lemma);
    }
    this.irregularSpellings = new Set(morphology.irregular.split(/\s+/));
    this.comparatives = new Set(looseList(morphology.comparatives));
  }

  isComparative(spelling: string): boolean {
    return this.comparatives.has(looseSpelling(spelling));
  }

  /** The words of which this is the lemma or an inflected form, likeliest first. The spelling must be plain. */
  forms(spelling: string): Match[] {
    const key = looseSpelling(spelling);
    if (key.includes(" ") || key.length > LONGEST_WORD) return this.matchesOf(spelling, [[key, 1]]);
    const variants: SpellingVariant[] = [[key, 1], ...(this.morphology.variants?.(key) ?? [])];
    const matches = this.matchesOf(spelling, [...variants, ...variants.flatMap((variant) => this.lemmasOf(variant))]);
    if (matches.length > 0 || spelling.search(STRETCHED) < 0) return matches;
    const doubled = this.forms(spelling.replace(STRETCHED, "$1$1"));
    return doubled.length > 0 ? doubled : this.forms(spelling.replace(STRETCHED, "$1"));
  }

  /** For a spelling that is no form of a word: the words that it is made from by an affix, or by compounding. */
  derivation(spelling: string): Derivation | undefined {
    if (spelling.includes(" ") || spelling.length > LONGEST_WORD) return undefined;
    const inner = (pattern?: RegExp) => {
      const base = pattern?.exec(spelling)?.slice(1).find(Boolean);
      return base ? this.forms(base) : [];
    };
    const opposites = inner(this.morphology.opposites);
    if (opposites.length > 0) return { matches: opposites, opposite: true };
    const searches = [
      () => inner(this.morphology.intensives),
      () => this.halves(spelling),
      () => this.stemmed(spelling),
    ];
    for (const search of searches) {
      const matches = search();
      if (matches.length > 0) return { matches, opposite: false };
    }
    return undefined;
  }

  private lemmasOf([form, chance, allowed = ANY]: SpellingVariant): SpellingVariant[] {
    const lemmas = (this.irregular.get(form) ?? []).map((lemma): SpellingVariant => [lemma, chance * LISTED, allowed]);
    for (let length = SHORTEST_STEM; length <= form.length; length++) {
      const endings = this.endings.get(form.slice(length));
      if (!endings) continue;
      const stem = form.slice(0, length);
      for (const ending of endings) {
        const partsOfSpeech = allowed === ANY ? ending.partsOfSpeech : common(ending.partsOfSpeech, allowed);
        if (partsOfSpeech === "") continue;
        const both = chance * ending.chance;
        lemmas.push([stem + ending.lemmaEnding, both, partsOfSpeech]);
        if (partsOfSpeech !== "v") continue;
        for (const lemma of this.irregular.get(`${stem}-`) ?? []) lemmas.push([lemma, both, "v"]);
        for (const [pattern, plain] of this.morphology.stemChanges ?? []) {
          if (pattern.test(stem))
            lemmas.push([stem.replace(pattern, plain) + ending.lemmaEnding, both * CHANGED_STEM, "v"]);
        }
      }
    }
    return lemmas;
  }

  private matchesOf(spelling: string, lemmas: readonly SpellingVariant[]): Match[] {
    const weights = new Map<number, number>();
    for (const [key, chance, allowed = ANY] of lemmas) {
      if (chance < LEAST_CHANCE) continue;
      for (const word of this.words.find(key)) {
        const { lemma, pos, weight } = this.words.at(word);
        if (pos !== null && !allowed.includes(pos)) continue;
        const fits = hasSameAccents(spelling, lemma) || (chance === LISTED && this.irregularSpellings.has(spelling));
        const likelihood = weight * chance * (fits ? 1 : OTHER_ACCENTS);
        weights.set(word, Math.max(likelihood, weights.get(word) ?? 0));
      }
    }
    if (weights.size === 0) return [];
    const matches = [...weights].map(([word, weight]) => ({ word, weight })).sort((a, b) => b.weight - a.weight);
    return matches.filter(({ weight }) => weight * UNLIKELY >= matches[0].weight);
  }

  /** The two halves of a compound, which count alike. Of several ways to cut it, the one into the commonest words. */
  private halves(spelling: string): Match[] {
    const { joints } = this.morphology;
    let best: Match[] = [];
    let bestWeight = 0;
    for (let cut = SHORTEST_HALF; joints && cut <= spelling.length - SHORTEST_HALF; cut++) {
      const front = spelling.slice(0, cut);
      const firsts = joints
        .filter((joint) => front.endsWith(joint) && cut - joint.length >= SHORTEST_HALF)
        .map((joint) => looseSpelling(front.slice(0, cut - joint.length)))
        .flatMap((stem): SpellingVariant[] => [
          [stem, 1],
          [`${stem}en`, 0.2, "v"],
        ]);
      const [first] = this.matchesOf(front, firsts);
      const [last] = first ? this.forms(spelling.slice(cut)) : [];
      if (!last || first.weight * last.weight <= bestWeight) continue;
      bestWeight = first.weight * last.weight;
      best = [last, first].map(({ word }) => ({ word, weight: 1 }));
    }
    return best;
  }

  private stemmed(spelling: string): Match[] {
    const { stemmer } = this.morphology;
    const stem = looseSpelling(stemmer?.(spelling) ?? "");
    if (!stemmer || stem.length < SHORTEST_STEMMED) return [];
    const sharesStem = (word: number) => looseSpelling(stemmer(this.words.at(word).lemma)) === stem;
    const relatives = this.words.startingWith(stem).filter((key) => this.words.find(key).some(sharesStem));
    return this.matchesOf(
      spelling,
      relatives.map((key) => [key, 1]),
    );
  }
}

/** Whether two spellings have the same signs on the letters with which they both begin. */
function hasSameAccents(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length || same === b.length) return true;
  return looseSpelling(a.slice(same))[0] !== looseSpelling(b.slice(same))[0];
}
