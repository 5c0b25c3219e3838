import Papa from "papaparse";
import { type Table, tableOfText } from "../../server/formats/table/table";
import { openEncoder, type OpenEncoder } from "../../server/host/encoder";
import { openLexicon } from "../../server/host/lexicon";
import { projectInMemory } from "../../server/project/surveys";
import { hashOf, sampleOf } from "../../server/survey/answers/hash";
import { Review } from "../../server/survey/judging/review";
import type { SurveyCache, SurveyProject } from "../../server/survey/storage";
import type { SurveyEdit, SurveyInputs } from "../../server/survey/reviewing";
import { Analyser } from "../../server/text/analyser";
import { DEFAULT_GAMMA } from "../../server/walk/verdict";

let shared: { analyser: Analyser; encoder: OpenEncoder } | undefined;

/** The built-in words and the model that ships. */
export function judges() {
  return (shared ??= { analyser: new Analyser(openLexicon()), encoder: openEncoder() });
}

export function cacheInMemory(): SurveyCache {
  const files = new Map<string, readonly Uint8Array[]>();
  return {
    build: () => Promise.resolve(""),
    read: (key) => Promise.resolve(files.get(key)?.slice()),
    write: (key, records) => Promise.resolve(void files.set(key, [...records])),
  };
}

/** The first row is the header. */
export function tableOfRows(rows: readonly (readonly string[])[], file = "survey.csv"): Table {
  return tableOfText(file, Papa.unparse(rows.map((row, place) => [...row, place === 0 ? "Id" : String(place)])));
}

export interface Setting extends Partial<SurveyInputs> {
  readonly project?: SurveyProject;
  readonly cache?: SurveyCache;
}

/** A review of a table whose first column has the answers. */
export function reviewOf(
  table: Table,
  { project = projectInMemory(), cache = cacheInMemory(), ...rest }: Setting = {},
) {
  const review = new Review(project, cache);
  const inputs: SurveyInputs = { table, columns: [0], options: { gamma: DEFAULT_GAMMA }, ...judges(), ...rest };
  const update = async (changes: Partial<SurveyInputs> = {}) => {
    const survey = await review.update({ ...inputs, ...changes });
    return { ...survey, answers: survey.columns[0].answers };
  };
  const edit = async (...edits: SurveyEdit[]) => {
    await update();
    for (const one of edits) await review.edit(one);
    return update();
  };
  return { review, inputs, project, update, edit };
}

export function answersTo(texts: readonly string[], question = "Comments"): Table {
  return tableOfRows([[question], ...texts.map((text) => [text])]);
}

/** `count` of the items, the same for the same seed. */
export function drawn<Item>(items: readonly Item[], count: number, seed: number): Set<Item> {
  return new Set(
    sampleOf([...items.keys()], count, (place) => hashOf(`${seed} ${place}`)).map((place) => items[place]),
  );
}
