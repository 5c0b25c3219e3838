import { readTable } from "../sources/tables";
import type { End, LinkDetails, Links } from "./links";
import type { Relation } from "./weights";
import type { WordNetSense } from "./word-graph";
import type { WordNet } from "./wordnet";

const POINTERS: Readonly<Record<string, Relation | undefined>> = {
  "&": "similar",
  "^": "similar",
  $: "similar",
  "*": "similar",
  ">": "similar",
  "@": "hypernym",
  "~": "hyponym",
  "+": "derivation",
  "\\": "derivation",
  "<": "derivation",
  "!": "antonym",
};

/** A pointer between two words says something of their synonyms too. */
const BETWEEN_SYNONYMS: Partial<Record<Relation, Relation>> = {
  derivation: "derivationOfSynonym",
  antonym: "antonymOfSynonym",
};

/** WordNet gives these pointers in one direction only. */
const ONE_WAY = new Set(["\\", "<"]);

/** The members of each synset, with the share of each one's use that this sense accounts for. */
export function sensesOf({ nodes, synsets }: WordNet): End[][] {
  const uses = ({ count, rank }: WordNetSense) => count + 1 / rank;
  const totals = new Float64Array(nodes.length);
  for (const { members } of synsets) for (const sense of members) totals[sense.node] += uses(sense);
  return synsets.map(({ members }) =>
    members.map((sense) => ({ node: sense.node, share: uses(sense) / totals[sense.node] })),
  );
}

export function linkWordNet(links: Links, { synsets }: WordNet, senses: readonly End[][]): void {
  synsets.forEach(({ pointers }, place) => {
    const members = senses[place];
    linkAll(links, "synonym", members, members, { crowd: members.length });

    const counts = new Map<string, number>();
    for (const { symbol } of pointers) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
    for (const { symbol, synset, from, to } of pointers) {
      const relation = POINTERS[symbol];
      if (!relation) continue;
      const others = senses[synset];
      if (from < 0) {
        linkAll(links, relation, members, others, { crowd: others.length * (counts.get(symbol) ?? 1) });
        continue;
      }
      const opposite = relation === "antonym";
      links.add(relation, members[from], others[to], { opposite });
      if (ONE_WAY.has(symbol)) links.add(relation, others[to], members[from]);
      const wider = BETWEEN_SYNONYMS[relation];
      if (wider) linkAll(links, wider, members, others, { opposite, crowd: others.length });
    }
  });
}

/** Joins senses that other languages express by one word. */
export function linkTranslations(links: Links, senses: readonly End[][]): void {
  for (const [synset, ...related] of readTable("translations/synsets.tsv.gz")) {
    related.forEach((other, index) => {
      const others = senses[Number(other)];
      linkAll(links, "translation", senses[Number(synset)], others, { crowd: others.length, place: index + 1 });
    });
  }
}

function linkAll(links: Links, relation: Relation, from: readonly End[], to: readonly End[], details: LinkDetails) {
  for (const first of from) for (const second of to) links.add(relation, first, second, details);
}
