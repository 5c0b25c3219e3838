import { readFileSync } from "node:fs";
import { join } from "node:path";
import { offered } from "../../support/offers";

const rowsOf = (name: string) =>
  readFileSync(join(__dirname, name), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));

/**
 * Offers on the model-written harsh sentences of sentences.txt, one a line. verdicts.tsv has a model's judgement of whether
 * a writer would take each: `yes|no`, the sentence, the result. An offer that it lacks is printed in that form with `?`, to be
 * judged. For a fresh figure, replace the sentences and empty the verdicts.
 */
export async function run(): Promise<void> {
  const verdicts = new Map(
    rowsOf("verdicts.tsv").map(([verdict, sentence, result]) => [`${sentence}\t${result}`, verdict]),
  );
  const found = [];
  for (const [sentence] of rowsOf("sentences.txt")) found.push({ sentence, ...(await offered(sentence)) });
  const offers = found.flatMap(({ sentence, offers }) =>
    offers.map(({ kind, result }) => ({ kind, key: `${sentence}\t${result || "(removed)"}` })),
  );
  for (const { key } of offers) if (!verdicts.has(key)) console.log(`?\t${key}`);

  for (const kind of [...new Set(offers.map((offer) => offer.kind)), undefined]) {
    const judged = offers
      .filter((offer) => offer.kind === (kind ?? offer.kind))
      .flatMap(({ key }) => verdicts.get(key) ?? []);
    console.log(
      `${kind ?? "every kind"}: ${judged.filter((verdict) => verdict === "yes").length} of ${judged.length} judged offers would be taken`,
    );
  }
  for (const [name, some] of Object.entries({ harsh: found, rude: found.filter(({ isRude }) => isRude) })) {
    const served = some.filter(({ offers }) => offers.length > 0);
    const reworded = served.filter(({ offers }) => offers[0].kind !== "sentence");
    console.log(
      `Of ${some.length} ${name} sentences, ${served.length} have an offer, and ${reworded.length} one that is not removal`,
    );
  }
}
