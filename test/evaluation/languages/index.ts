import { blend } from "../../../server/lexicon/blend";
import type { Language, Lexicon } from "../../../server/lexicon/lexicon";
import { openLexicon } from "../../../server/host/lexicon";
import { readOverlay } from "../../../server/project/overlay";
import { percent, printTable } from "../../support/report";
import { measureDetection } from "./detection";
import { compareGraphs } from "./graphs";
import { balancedAccuracy, isLinked, LISTS, readingsOf, readList } from "./lists";
import { measurePosts } from "./posts";

function rowOf(dataFolder: string, lexicon: Lexicon, language: Language, name: string): string[] {
  const list = readList(dataFolder, language);
  const found = list.map(({ word }) => readingsOf(lexicon, word, language));
  const figures = [found, found.map((readings) => readings.filter(isLinked))].flatMap((all) => {
    const times = all.map((readings) => (readings.length > 0 ? blend(readings) : undefined));
    return [times.filter(Boolean).length / list.length, balancedAccuracy(list, times)].map(percent);
  });
  return [name, String(list.length), ...figures];
}

export function run(dataFolder: string): void {
  const lexicon = openLexicon();
  const lists = Object.entries(LISTS);
  const rows = lists.map(([language, name]) => rowOf(dataFolder, lexicon, language, name));

  const { dictionaries = [] } = readOverlay().overlay;
  for (const [language, name] of lists.filter(([code]) => dictionaries.some((list) => list.language === code))) {
    rows.push(rowOf(dataFolder, openLexicon({ dictionaries }), language, `${name}, with your word list`).slice(0, 4));
  }
  printTable("labMT words at gamma 1", [
    ["Language", "Words", "Covered", "Accuracy", "Covered by dictionary words", "Their accuracy"],
    ...rows,
  ]);
  compareGraphs(dataFolder, lexicon);
  measurePosts(dataFolder, lexicon);
  measureDetection(dataFolder, lexicon);
}
