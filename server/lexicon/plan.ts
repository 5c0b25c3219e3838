import type { Seeds } from "../walk/graph";
import { DEFAULT_STEPS } from "../walk/verdict";
import type { Link } from "./link-file";
import type { EnglishModel, Listing } from "./model/english";
import type { Overlay, OverlayEntry } from "./overlay";
import type { Edges, SolverJob } from "./solver";
import type { WordName } from "./spelling";
import { Vocabulary } from "./vocabulary";

/** An overlay turned into nodes, edges and seeds, ready to be solved. */
export interface Plan {
  readonly vocabulary: Vocabulary;
  /** The entry that gives each node its label. */
  readonly entries: ReadonlyMap<number, OverlayEntry>;
  readonly steps: number;
  /** Absent where the times stored in the model hold. */
  readonly job?: SolverJob;
}

export function planOverlay(model: EnglishModel, overlay: Overlay): Plan {
  const { replacesSeeds = false, steps = DEFAULT_STEPS } = overlay;
  const vocabulary = new Vocabulary(model, replacesSeeds);
  const edges: Edges = { from: [], to: [], weights: [] };
  const english = (overlay.entries ?? []).filter((entry) => entry.language === undefined);
  const entries = placeEntries(vocabulary, english, edges);
  placeLinks(vocabulary, overlay.links ?? [], edges);
  if (entries.size === 0 && edges.from.length === 0 && !replacesSeeds && steps === DEFAULT_STEPS) {
    return { vocabulary, entries, steps };
  }

  const seeds: Seeds = new Float32Array(new SharedArrayBuffer(8 * vocabulary.nodeCount));
  if (!replacesSeeds) seeds.set(model.file.get("seeds"));
  for (const [node, { label, strength }] of entries) {
    seeds[2 * node] = label === "positive" ? strength : 0;
    seeds[2 * node + 1] = label === "negative" ? strength : 0;
  }
  return { vocabulary, entries, steps, job: { graph: model.graph, edges, seeds, steps, baseCount: model.nodeCount } };
}

function addEdge(edges: Edges, from: number, to: number, weight: number): void {
  edges.from.push(from);
  edges.to.push(to);
  edges.weights.push(weight);
}

/** The listings that a name covers: those of which it is the lemma, and those of which it is only a form. */
function listingsNamed(vocabulary: Vocabulary, { word, pos }: WordName): { lemmas: Listing[]; forms: Listing[] } {
  const listings = vocabulary.listingsOf(word).filter(({ node }) => !pos || (vocabulary.posOf(node) ?? pos) === pos);
  return {
    lemmas: listings.filter(({ inflection }) => inflection === "base"),
    forms: listings.filter(({ inflection }) => inflection !== "base"),
  };
}

function placeEntries(
  vocabulary: Vocabulary,
  entries: readonly OverlayEntry[],
  edges: Edges,
): Map<number, OverlayEntry> {
  const named = new Map<number, OverlayEntry>();
  const implied = new Map<number, OverlayEntry>();
  const inflected: OverlayEntry[] = [];
  const added: number[] = [];
  for (const entry of entries) {
    const { lemmas, forms } = listingsNamed(vocabulary, entry);
    for (const { node } of lemmas) named.set(node, entry);
    if (forms.length > 0) inflected.push(entry);
    if (lemmas.length > 0) continue;
    // "Sucks" is no lemma, so it stands for "suck". "Wicked" is one, and says nothing of "wick".
    for (const { node } of forms) implied.set(node, entry);
    if (forms.length > 0) continue;
    added.push(vocabulary.addWord(entry.word, entry.pos ?? null));
    named.set(vocabulary.nodeCount - 1, entry);
  }
  for (const node of added) vocabulary.addForms(node);

  // A form keeps the label that it was given, whatever its lemma's is, by means of a node of its own.
  const placed = new Map([...implied, ...named]);
  for (const entry of inflected) {
    const differing = listingsNamed(vocabulary, entry).forms.filter(({ node }) => placed.get(node) !== entry);
    const listings = vocabulary.listingsOf(entry.word).map((listing) => {
      if (!differing.some(({ node }) => node === listing.node)) return listing;
      const node = vocabulary.addNode(entry.word, vocabulary.posOf(listing.node));
      placed.set(node, entry);
      addEdge(edges, node, listing.node, 1);
      return { ...listing, node };
    });
    if (differing.length > 0) vocabulary.relist(entry.word, listings);
  }
  return placed;
}

function placeLinks(vocabulary: Vocabulary, links: readonly Link[], edges: Edges): void {
  // Parsed links share their names, so each is looked up once.
  const found = new Map<WordName, Listing[]>();
  const find = (name: WordName) => {
    let listings = found.get(name);
    if (!listings) {
      const { lemmas, forms } = listingsNamed(vocabulary, name);
      found.set(name, (listings = name.pos && lemmas.length > 0 ? lemmas : [...lemmas, ...forms]));
    }
    return listings;
  };
  const english = links.filter(({ from, to }) => from.language === undefined && to.language === undefined);
  for (const { from } of english) {
    if (find(from).length > 0) continue;
    found.set(from, [{ node: vocabulary.addWord(from.word, from.pos ?? null), inflection: "base", share: 1 }]);
  }
  const leftOver = new Map<number, number>();
  for (const { from, to, weight } of english) {
    const targets = find(to);
    const total = targets.reduce((sum, { share }) => sum + share, 0);
    for (const { node } of targets.length > 0 ? find(from) : []) {
      for (const target of targets) addEdge(edges, node, target.node, (weight * target.share) / total);
      if (node >= vocabulary.model.nodeCount) leftOver.set(node, (leftOver.get(node) ?? 1) - Math.abs(weight));
    }
  }
  // Where a new word's weights come to less than 1, the rest of its walks end at a node with no edges.
  const deadEnd = leftOver.size > 0 ? vocabulary.addNode("", null) : 0;
  for (const [node, weight] of leftOver) if (weight > 0) addEdge(edges, node, deadEnd, weight);
}
