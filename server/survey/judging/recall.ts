import { InputError } from "../../common/input-error";
import type { Table } from "../../formats/table/table";
import { collect, type DistinctAnswer } from "../answers/collection";
import type { AnswerReading } from "../answers/reading";
import { answerColumns, questionColumnOf } from "../columns";
import type { SurveyCache, SurveyProject } from "../storage";
import { comparable, keyOf, type Store } from "../store";
import type { UpdatePace } from "./pace";
import type { SurveyReader } from "./survey-reader";
import { keysOfAnswer, packReadings, unpackReadings } from "./rulings";

/**
 * How the answers that the analyst has ruled on were read, for when another export is under review. The project holds
 * only their fingerprints, so they come from the user's cache or, failing that, from the exports that they were in.
 */
export class RulingRecall {
  private readings?: Map<string, AnswerReading>;
  private readonly sought = new Set<string>();
  private readonly key: string;

  constructor(
    private readonly project: SurveyProject,
    private readonly cache: SurveyCache,
    private readonly surveyReader: SurveyReader,
    method: string,
  ) {
    this.key = `rulings ${method} ${project.id}`;
  }

  /** The reading of as many of `wanted` as can be had. `atHand` has those in the survey under review. */
  async find(
    wanted: ReadonlySet<string>,
    atHand: ReadonlyMap<string, AnswerReading>,
    { store, table, pace }: { store: Store; table: Table; pace: UpdatePace },
  ): Promise<ReadonlyMap<string, AnswerReading>> {
    if (this.project.id === "" || (wanted.size === 0 && !this.readings)) return atHand;
    const readings = (this.readings ??= unpackReadings((await this.cache.read(this.key)) ?? []));
    const known = readings.size;
    for (const [key, reading] of atHand) readings.set(key, reading);
    const missing = new Set([...wanted].filter((key) => !readings.has(key) && !this.sought.has(key)));
    for (const name of store.exports.filter((one) => one !== this.project.nameOf(table))) {
      if (missing.size === 0) break;
      for (const [key, reading] of await this.search(name, missing, store, pace)) {
        readings.set(key, reading);
        missing.delete(key);
      }
    }
    for (const key of missing) this.sought.add(key);
    const ruled = new Set([...store.corrections, ...store.codings].map(keyOf));
    const hasGrown = readings.size > known;
    const withdrawn = [...readings.keys()].filter((key) => !ruled.has(key));
    for (const key of withdrawn) readings.delete(key);
    if (hasGrown || withdrawn.length > 0) await this.cache.write(this.key, packReadings(readings));
    return readings;
  }

  private async search(
    name: string,
    keys: ReadonlySet<string>,
    store: Store,
    pace: UpdatePace,
  ): Promise<[string, AnswerReading][]> {
    const answers = await this.answersIn(name, store, pace);
    const asked = new Map(
      answers.map(({ question }) => [question, this.surveyReader.questionLike(comparable(question))]),
    );
    const found = answers
      .flatMap((answer) => keysOfAnswer(answer).map((key) => ({ key, answer })))
      .filter(({ key }) => keys.has(key))
      .map(({ key, answer }) => ({
        key,
        answer: { ...answer, question: asked.get(answer.question) ?? answer.question },
      }));
    await this.surveyReader.read(
      found.map(({ answer }) => answer),
      pace,
    );
    return found.flatMap(({ key, answer: { reading } }) => (reading ? [[key, reading]] : []));
  }

  private async answersIn(name: string, store: Store, pace: UpdatePace): Promise<readonly DistinctAnswer[]> {
    try {
      const table = await this.project.openExport(name);
      if (!table) return [];
      const columns = [...new Set([...answerColumns(table, store), ...table.freeText])];
      return (await collect(table, columns, questionColumnOf(table, columns), undefined, pace.pause)).distinct;
    } catch (error) {
      // An old export that can no longer be read is no reason to refuse this one.
      if (error instanceof InputError) return [];
      throw error;
    }
  }
}
