import { letterBits, soundKey } from "../../lexicon/guess/misspelling";
import { INFLECTIONS } from "../../lexicon/english/inflect";
import { type EnglishSections, PARTS_OF_SPEECH } from "../../lexicon/model/english";
import { packGraph, unpackGraph } from "../../lexicon/model/packed-graph";
import { packStrings, packTexts } from "../../lexicon/model/string-table";
import { plainEmoji } from "../../lexicon/spelling";
import { solve } from "../../walk/solve";
import { DEFAULT_STEPS } from "../../walk/verdict";
import type { WordGraph } from "../graph/word-graph";
import { readingsBySpelling } from "./forms";
import { startsOf } from "./rows";

/** A slip is taken to be for a word at least this common. */
const MAX_CORRECTED_RANK = 40_000;

/** Lays the English graph out as the arrays of its model file. */
export function englishSections(source: WordGraph): EnglishSections {
  const words = { ...source, nodes: source.nodes.map((node) => ({ ...node, lemma: plainEmoji(node.lemma) })) };
  const { nodes, graph, seeds, seedSources, commonWords } = words;
  const readings = readingsBySpelling(words);
  const spellings = [...new Set([...readings.keys(), ...commonWords])].sort();
  const numberOf = new Map(spellings.map((spelling, index) => [spelling, index]));
  const indexOf = (spelling: string) => numberOf.get(spelling) as number;

  const packedReadings = spellings.map((spelling) =>
    (readings.get(spelling) ?? []).map(({ node, inflection, weight }, _, [commonest]) => {
      const byte = Math.max(1, Math.round((255 * weight) / commonest.weight));
      return (node << 11) | (INFLECTIONS.indexOf(inflection) << 8) | byte;
    }),
  );
  const ranks = new Uint16Array(spellings.length);
  commonWords.slice(0, 2 ** 16 - 1).forEach((word, index) => (ranks[indexOf(word)] ||= index + 1));

  const correctable = spellings
    .filter((word, index) => /^[a-z]{4,}$/.test(word) && isCorrectable(word, ranks[index]))
    .map((word) => [soundKey(word), indexOf(word)])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  function isCorrectable(word: string, rank: number): boolean {
    const listed = (readings.get(word) ?? []).filter(({ node }) => !nodes[node].isName);
    if (rank > 0 && rank <= MAX_CORRECTED_RANK) return listed.length > 0 || rank < MAX_CORRECTED_RANK / 10;
    return listed.some(({ node, inflection }) => inflection === "base" && nodes[node].pos && seedSources.has(node));
  }

  const notes = packTexts(nodes.map(({ gloss }, node) => [gloss, ...(seedSources.get(node) ?? [])].join("\t")));
  const packedGraph = packGraph(graph);
  const { times, offset } = solve(unpackGraph(packedGraph), seeds, DEFAULT_STEPS);
  return {
    ...packStrings(spellings),
    firstReading: startsOf(packedReadings),
    readings: Uint32Array.from(packedReadings.flat()),
    nodes: Uint32Array.from(nodes, ({ lemma, pos }) => (indexOf(lemma) << 3) | PARTS_OF_SPEECH.indexOf(pos)),
    times,
    offset: Float32Array.of(offset),
    ranks,
    soundKeys: Uint32Array.from(correctable, ([key]) => key),
    soundSpellings: Uint32Array.from(correctable, ([, index]) => index),
    soundLetters: Uint32Array.from(correctable, ([, index]) => letterBits(spellings[index])),
    seeds,
    ...packedGraph,
    noteText: notes.text,
    noteStarts: notes.starts,
  };
}
