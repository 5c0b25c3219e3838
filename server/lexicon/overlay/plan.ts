import type { Seeds } from "../../walk/graph";
import { DEFAULT_STEPS } from "../../walk/verdict";
import { LearnedWords } from "./learned";
import type { EnglishModel } from "../model/english";
import type { Overlay, OverlayEntry } from "./overlay";
import { addEdge, type Edges, noEdges, setSeed, type SolverJob } from "./solver";
import { Vocabulary } from "../english/vocabulary";

/** An overlay turned into nodes, edges and seeds, ready to be solved. */
export interface OverlayPlan {
  readonly vocabulary: Vocabulary;
  /** The entry that gives each node its label. */
  readonly entries: ReadonlyMap<number, OverlayEntry>;
  readonly learned: LearnedWords;
  readonly steps: number;
  /** Absent where the times stored in the model hold. */
  readonly job?: SolverJob;
  seeds(): Seeds;
  /** The graph and seeds, whether or not they need solving. Reads the model's edges. */
  walk(): SolverJob;
}

export function planOverlay(model: EnglishModel, overlay: Overlay): OverlayPlan {
  const { replacesSeeds = false, steps = DEFAULT_STEPS } = overlay;
  const vocabulary = new Vocabulary(model, replacesSeeds);
  const edges = noEdges();
  const english = (overlay.entries ?? []).filter((entry) => entry.language === undefined);
  const entries = placeEntries(vocabulary, english, edges);
  const learned = new LearnedWords(vocabulary, steps, overlay.links ?? [], edges);
  const isBuiltIn = entries.size === 0 && edges.from.length === 0 && !replacesSeeds && steps === DEFAULT_STEPS;

  function makeSeeds(): Seeds {
    if (isBuiltIn && vocabulary.nodeCount === model.nodeCount) return model.file.get("seeds");
    const own = new Float32Array(new SharedArrayBuffer(8 * vocabulary.nodeCount));
    if (!replacesSeeds) own.set(model.file.get("seeds"));
    for (const [node, entry] of entries) setSeed(own, node, entry);
    return own;
  }
  let madeSeeds: Seeds | undefined;
  const seeds = () => (madeSeeds ??= makeSeeds());
  let made: SolverJob | undefined;
  const walk = () => (made ??= { graph: model.graph, edges, seeds: seeds(), steps, baseCount: model.nodeCount });
  return { vocabulary, entries, learned, steps, job: isBuiltIn ? undefined : walk(), seeds, walk };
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
    const { lemmas, forms } = vocabulary.listingsNamed(entry);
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
    const differing = vocabulary.listingsNamed(entry).forms.filter(({ node }) => placed.get(node) !== entry);
    const listings = vocabulary.listingsOf(entry.word).map((listing) => {
      if (!differing.some(({ node }) => node === listing.node)) return listing;
      const node = vocabulary.addNode(entry.word, vocabulary.posOf(listing.node));
      placed.set(node, entry);
      if (entry.strength < 1) addEdge(edges, node, listing.node, 1);
      return { ...listing, node };
    });
    if (differing.length > 0) vocabulary.relist(entry.word, listings);
  }
  return placed;
}
