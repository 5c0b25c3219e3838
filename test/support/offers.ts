import { type Offer, offersFor } from "../../server/rewording/offers";
import { DEFAULT_GAMMA } from "../../server/walk/verdict";
import { analyser } from "./marks";
import { encoder, judge } from "./sentence-model";

const reviewers = () => ({ analyser: analyser(), options: { gamma: DEFAULT_GAMMA, language: "en" } });
const wholeOf = (sentence: string) => ({ sentence, source: sentence, selected: { start: 0, end: sentence.length } });

/** What the editor offers when a sentence is selected. */
export async function offered(sentence: string): Promise<{ isRude: boolean; offers: Offer[] }> {
  const isRude = (await judge(sentence)).rude;
  return { isRude, offers: await offersFor({ ...wholeOf(sentence), isRude }, { ...reviewers(), encoder: encoder() }) };
}

/** The sentences that grammar allows, before the sentence model has its say. */
export async function proposed(sentence: string, isRude = false): Promise<string[]> {
  return (await offersFor({ ...wholeOf(sentence), isRude }, reviewers())).map(({ result }) => result);
}
