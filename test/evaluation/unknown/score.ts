import { Corpus } from "../../../server/corpus/corpus";
import { mine, type MiningOptions } from "../../../server/corpus/mine";
import { blend } from "../../../server/lexicon/blend";
import type { Reading } from "../../../server/lexicon/lexicon";
import { openLexicon } from "../../../server/host/lexicon";
import { type Label, labelOf } from "../../../server/walk/verdict";
import { mean } from "../../support/report";
import type { Task } from "./tasks";

/** A word's label at some gamma. Undefined for an unknown word. */
export type Labeller = (word: string, gamma: number) => Label | undefined;

/** Reads a task's texts. Unless `guessing`, a spelling such as "awsome" must be learned like any other. */
export function corpusOf({ words, texts, overlay }: Task, guessing: boolean): Corpus {
  const lexicon = openLexicon(overlay);
  const corpus = new Corpus(
    guessing ? lexicon : { ...lexicon, guess: (word) => (words.has(word) ? [] : lexicon.guess(word)) },
  );
  for (const text of texts) {
    corpus.addPassage(text);
    corpus.endText();
  }
  return corpus;
}

/** Learns as `tonewalk learn` does, and labels words as `tonewalk word --links` does. */
export async function learn(task: Task, corpus: Corpus, options: MiningOptions): Promise<Labeller> {
  const { words } = await mine(corpus, options);
  const lexicon = openLexicon({ ...task.overlay, links: words.flatMap(({ links }) => links) });
  return (word, gamma) => {
    const listed = lexicon.readings(word, "en");
    const readings: readonly Reading[] = listed.length > 0 ? listed : corpus.lexicon.guess(word);
    return readings.length > 0 ? labelOf(blend(readings), gamma) : undefined;
  };
}

function share({ words }: Task, labels: readonly Label[], test: (word: string, label: Label) => boolean): number {
  return mean(
    [...words].filter(([, label]) => labels.includes(label)).map(([word, label]) => Number(test(word, label))),
  );
}

/** The mean of the recalls of positive and negative words at gamma 1. Unknown and undecided words are wrong. */
export function balancedAccuracy(task: Task, label: Labeller): number {
  return mean(
    (["positive", "negative"] as const).map((side) => share(task, [side], (word) => label(word, 1) === side)),
  );
}

/** At one gamma, the shares of polar words marked rightly and wrongly, and of neutral words marked at all. */
export function marking(task: Task, label: Labeller, gamma: number): number[] {
  const isMarked = (word: string) => (label(word, gamma) ?? "neutral") !== "neutral";
  return [
    share(task, ["positive", "negative"], (word, truth) => label(word, gamma) === truth),
    share(task, ["positive", "negative"], (word, truth) => isMarked(word) && label(word, gamma) !== truth),
    share(task, ["neutral"], isMarked),
  ];
}
