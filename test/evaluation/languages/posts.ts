import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Lexicon } from "../../../server/lexicon/lexicon";
import { Analyser } from "../../../server/text/analyser";
import { StreamPrior } from "../../../server/text/language/priors";
import { DEFAULT_GAMMA } from "../../../server/walk/verdict";
import { mean, percent, printTable, readRows } from "../../support/report";
import { macroF1, type Pair } from "../passages/measures";

/** Judges real posts with the language found, as `text --lines` does, and then each post with no others around it. */
export function measurePosts(dataFolder: string, lexicon: Lexicon): void {
  const analyser = new Analyser(lexicon);
  const folder = join(dataFolder, "foreign");
  const results = readdirSync(folder).map((file) => {
    const posts = readRows(join(folder, file));
    const stream = new StreamPrior();
    const streamed = posts.map(([, text]) => {
      const judgement = analyser.judge(text, { gamma: DEFAULT_GAMMA, prior: stream.prior });
      stream.note(judgement);
      return judgement;
    });
    const alone = posts.map(([, text]) => analyser.judge(text, { gamma: DEFAULT_GAMMA }));
    const figures = [streamed, alone].flatMap((judgements) => [
      macroF1(judgements.map(({ label }, i): Pair => [posts[i][0], label])) ?? NaN,
      mean(judgements.map(({ language }) => Number(language === "en"))),
    ]);
    return { language: basename(file, ".tsv"), figures };
  });
  const means = results[0].figures.map((_, column) => mean(results.map(({ figures }) => figures[column])));
  printTable("Posts in other languages (%)", [
    ["Language", "Macro-F1", "Read as English", "Macro-F1, each alone", "Read as English, each alone"],
    ...results.map(({ language, figures }) => [language, ...figures.map(percent)]),
    ["Mean", ...means.map(percent)],
  ]);
}
