import type { GloVe } from "./glove";
import { type End, type Links, wholeWord } from "./links";
import type { WordNet } from "./wordnet";

const NEGATING_PREFIX = /^(?:un|dis|non)-?(.{4,})/;

/** These negate adjectives and adverbs reliably, but not nouns and verbs: "inform", "import". */
const WEAK_NEGATING_PREFIX = /^(?:in|im|il|ir|mis|mal|anti)-?(.{4,})/;

const SUFFIX = /^(.{4,}?)(?:ed|ing|ly|ness|ful|ous|ment|er|able|ive|ation|ion|ity|y|ish|al|ance|ence)$/;

/** Joins the readings of one lemma, and words that differ by an affix. */
export function linkSpellings(links: Links, { nodes, nodesOf }: WordNet): void {
  const ends = (lemma: string | undefined) => (nodesOf.get(lemma ?? "") ?? []).map(wholeWord);
  nodes.forEach(({ lemma, pos }, node) => {
    const word = wholeWord(node);
    for (const sibling of ends(lemma)) links.add("sameLemma", word, sibling);

    const prefixed =
      NEGATING_PREFIX.exec(lemma) ?? (pos === "a" || pos === "r" ? WEAK_NEGATING_PREFIX.exec(lemma) : null);
    const lacked = /^(.{3,})less$/.exec(lemma)?.[1];
    const opposites = [
      ...ends(prefixed?.[1]).filter((stem) => nodes[stem.node].pos === pos),
      ...(lacked ? [...ends(lacked), ...ends(`${lacked}ful`)] : []),
    ];
    for (const stem of opposites) links.addBothWays("negatingAffix", word, stem, { opposite: true });

    const root = SUFFIX.exec(lemma)?.[1];
    const spellings = root ? [`${root}e`, root, root.replace(/i$/, "y").replace(/(.)\1$/, "$1")] : [];
    const stems = ends(spellings.find((spelling) => nodesOf.has(spelling)));
    for (const stem of stems) links.addBothWays("suffix", word, stem, { crowd: stems.length });
  });
}

/** Joins each word to those that GloVe finds used most like it. */
export function linkNeighbours(links: Links, { nodes, nodesOf }: WordNet, { neighbours }: GloVe): void {
  const readings = new Map<string, End[]>();
  for (const lemma of neighbours.keys()) {
    const siblings = nodesOf.get(lemma) ?? [];
    const total = siblings.reduce((sum, node) => sum + nodes[node].frequency, 0);
    readings.set(
      lemma,
      siblings.map((node) => ({ node, share: nodes[node].frequency / total })),
    );
  }
  for (const [lemma, nearest] of neighbours) {
    for (const from of readings.get(lemma) ?? []) {
      nearest.forEach((other, index) => {
        for (const to of readings.get(other) ?? []) {
          const relation = nodes[from.node].pos === nodes[to.node].pos ? "neighbour" : "neighbourOfOtherPos";
          links.add(relation, from, to, { place: index + 1 });
        }
      });
    }
  }
}
