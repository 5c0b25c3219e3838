import { createHash } from "node:crypto";
import { join } from "node:path";
import type { WordNet } from "../../../server/compile/graph/wordnet";
import type { PartOfSpeech } from "../../../server/lexicon/forms";
import type { Label } from "../../../server/walk/verdict";
import { readRows } from "../../support/report";

export const FOLDS = 10;

/** A labelled word under one part of speech, or under none. */
export interface Item {
  readonly word: string;
  readonly pos?: PartOfSpeech;
  readonly label: Label;
  /** Its node, or -1 unless it names exactly one. */
  readonly node: number;
  /** A hash of the word sets both, so all of a word's parts of speech go together. */
  readonly fold: number;
  readonly isFitted: boolean;
}

export interface Inquirer {
  /** Each word under those of its listed parts of speech that WordNet has, or else under its commonest in WordNet. */
  readonly pairs: readonly Item[];
  /** Each word under every listed part of speech, whether WordNet has it or not. */
  readonly listedPairs: readonly Item[];
  readonly words: readonly Item[];
  /** Turney and Littman's seeds, which the paper uses. */
  readonly fourteen: readonly Item[];
  /** The same, with four adjectives replaced by the nouns and verbs that the paper names. */
  readonly fourteenMixed: readonly Item[];
}

export function readInquirer(dataFolder: string, { nodes, nodesOf }: WordNet): Inquirer {
  const item = (word: string, label: string, pos?: string | null): Item => {
    const hash = createHash("md5").update(word).digest();
    return {
      word,
      pos: pos as PartOfSpeech | undefined,
      label: label as Label,
      node: nodesOf.get(word)?.find((node) => nodes[node].pos === pos) ?? -1,
      fold: hash.readUInt16BE(0) % FOLDS,
      isFitted: hash[2] % 2 === 0,
    };
  };
  const seeds = (positive: string, negative: string) =>
    Object.entries({ positive, negative }).flatMap(([label, names]) =>
      names.split(" ").map((name) => item(name.split("/")[0], label, name.split("/")[1] ?? "a")),
    );

  const rows = readRows(join(dataFolder, "words/general-inquirer.tsv"));
  return {
    pairs: rows.flatMap(([word, label, listed]) => {
      const readings = (nodesOf.get(word) ?? []).map((node) => nodes[node]).sort((a, b) => b.frequency - a.frequency);
      const known = readings.filter(({ pos }) => pos && listed.includes(pos));
      return (known.length > 0 ? known : readings.slice(0, 1)).map(({ pos }) => item(word, label, pos));
    }),
    listedPairs: rows.flatMap(([word, label, listed]) =>
      listed ? [...listed].map((pos) => item(word, label, pos)) : item(word, label),
    ),
    words: rows.map(([word, label]) => item(word, label)),
    fourteen: seeds(
      "good nice excellent positive fortunate correct superior",
      "bad nasty poor negative unfortunate wrong inferior",
    ),
    fourteenMixed: seeds(
      "good nice excellent positive fortunate love/v friend/n",
      "bad nasty poor negative unfortunate harm/v enemy/n",
    ),
  };
}

export function isPolar({ label }: Pick<Item, "label">): boolean {
  return label !== "neutral";
}

export function signOf({ label }: Pick<Item, "label">): number {
  return { positive: 1, negative: -1, neutral: 0 }[label];
}

/** The seeds for testing one fold: the polar words of all the others. */
export function seedsFor(items: readonly Item[], fold: number): Item[] {
  return items.filter((item) => item.fold !== fold && isPolar(item));
}
