import { decode, encode } from "@msgpack/msgpack";
import type { DistinctAnswer } from "../answers/collection";
import type { AnswerReading } from "../answers/reading";
import type { GivenLabel } from "../judged";
import { comparable, fingerprintOf, keyOf, type Store } from "../store";

/** What the analyst has said of one answer. */
export interface Ruling {
  readonly label?: GivenLabel;
  /** Whether it is in each theme that the analyst spoke of. */
  readonly themes?: ReadonlyMap<string, boolean>;
  /** It is in no theme but those. */
  readonly isFullyCoded?: boolean;
}

/** A ruling, with what there is to learn from it. */
export interface RuledAnswer extends Ruling {
  /** The same in every export, and in any order of rows. */
  readonly key: string;
  readonly question: string;
  readonly reading: AnswerReading;
}

export function keyOfAnswer(answer: DistinctAnswer, question = answer.question): string {
  return keyOf({ question: comparable(question), answer: (answer.fingerprint ??= fingerprintOf(answer.text)) });
}

/** The project's rulings under these questions, by key. */
export function rulingsIn(
  { corrections, codings }: Store,
  questions: ReadonlySet<string>,
): Map<string, Ruling & { question: string }> {
  const rulings = new Map<string, { question: string; label?: GivenLabel; themes?: Map<string, boolean> }>();
  for (const entry of [...corrections, ...codings].filter(({ question }) => questions.has(question))) {
    const ruling = rulings.get(keyOf(entry)) ?? { question: entry.question };
    if ("label" in entry) ruling.label = entry.label;
    // Where merged themes left two entries, being in one is enough.
    else (ruling.themes ??= new Map()).set(entry.theme, entry.isIn || ruling.themes.get(entry.theme) === true);
    rulings.set(keyOf(entry), ruling);
  }
  return rulings;
}

/** A correction made before a question column was in use is under the column's heading. */
export function keysOfAnswer(answer: DistinctAnswer): string[] {
  return [...new Set([answer.question, answer.heading])].map((question) => keyOfAnswer(answer, question));
}

export function packReadings(readings: ReadonlyMap<string, AnswerReading>): Uint8Array[] {
  return [...readings].map((entry) => encode(entry, { ignoreUndefined: true }));
}

export function unpackReadings(records: readonly Uint8Array[]): Map<string, AnswerReading> {
  return new Map(
    records.map((record) => {
      const [key, reading] = decode(record) as [string, AnswerReading];
      // Bytes come back unsigned.
      const clauses = reading.clauses.map((clause) => ({
        ...clause,
        vector: clause.vector && Int8Array.from(clause.vector),
      }));
      return [key, { ...reading, clauses }];
    }),
  );
}
