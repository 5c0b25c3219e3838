import type { PartOfSpeech } from "../../lexicon/forms";
import { readTable } from "../sources/tables";
import type { Pointer, WordNetSense, Synset, WordGraph, WordNode } from "./word-graph";

export interface WordNet extends Pick<WordGraph, "nodes" | "synsets" | "exceptions"> {
  /** Each lemma's nodes, one for each of its parts of speech. */
  readonly nodesOf: ReadonlyMap<string, readonly number[]>;
}

const MAX_GLOSS_LENGTH = 90;

/** The uses granted to each sense, so that a word that was never tagged leans to its reading with the most senses. */
const UNSEEN_USES = 0.3;

/** Nodes are numbered in the order of the synsets, which keeps related words close together in memory. */
export function readWordNet(): WordNet {
  const drafts: { lemma: string; pos: PartOfSpeech; uses: number; senses: number[]; isName: boolean }[] = [];
  const nodesOf = new Map<string, number[]>();

  const readSense = (field: string, pos: PartOfSpeech, place: number): WordNetSense => {
    const [word, rank, count] = field.split("|");
    const lemma = spell(word);
    const siblings = nodesOf.get(lemma) ?? [];
    let node = siblings.find((sibling) => drafts[sibling].pos === pos);
    if (node === undefined) {
      node = drafts.push({ lemma, pos, uses: 0, senses: [], isName: true }) - 1;
      nodesOf.set(lemma, [...siblings, node]);
    }
    const draft = drafts[node];
    // A synset may list a word twice, with and without a capital.
    if (draft.senses[Number(rank) - 1] === undefined) draft.uses += Number(count) + UNSEEN_USES;
    draft.senses[Number(rank) - 1] = place;
    draft.isName &&= word !== word.toLowerCase();
    return { node, rank: Number(rank), count: Number(count) };
  };

  const synsets = readTable("wordnet/synsets.tsv.gz").map(
    ([pos, offset, category, members, pointers, gloss], place): Synset => ({
      pos: pos as PartOfSpeech,
      offset: Number(offset),
      category: Number(category),
      members: members.split(" ").map((field) => readSense(field, pos as PartOfSpeech, place)),
      pointers: pointers === "" ? [] : pointers.split(" ").map(readPointer),
      definition: gloss.replace(/[;:,]\s*".*/, "").replace(/[;\s]+$/, ""),
    }),
  );
  const nodes = drafts.map(({ lemma, pos, uses, senses, isName }): WordNode => ({
    lemma,
    pos,
    frequency: uses,
    gloss: shorten(synsets[senses[0]].definition),
    senses,
    isName,
  }));
  return { nodes, synsets, nodesOf, exceptions: readExceptions() };
}

function readPointer(field: string): Pointer {
  const [symbol, synset, from = "-1", to = "-1"] = field.split("|");
  return { symbol, synset: Number(synset), from: Number(from), to: Number(to) };
}

function readExceptions(): WordGraph["exceptions"] {
  const table = () => new Map<string, string[]>();
  const exceptions = { n: table(), v: table(), a: table(), r: table() };
  for (const [pos, form, ...lemmas] of readTable("wordnet/exceptions.tsv.gz")) {
    const forms = exceptions[pos as PartOfSpeech];
    forms.set(spell(form), [...(forms.get(spell(form)) ?? []), ...lemmas.map(spell)]);
  }
  return exceptions;
}

function spell(word: string): string {
  return word.toLowerCase().replaceAll("_", " ");
}

function shorten(definition: string): string {
  const clause = definition.split(/;(?![^(]*\))/)[0].trim();
  return clause.length <= MAX_GLOSS_LENGTH ? clause : `${clause.slice(0, MAX_GLOSS_LENGTH).replace(/\W+\w*$/, "")}…`;
}
