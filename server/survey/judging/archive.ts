import type { AnalysisOptions } from "../../text/analyser";
import type { DistinctAnswer } from "../answers/collection";
import type { Encodings } from "../answers/encodings";
import { hashOf } from "../answers/hash";
import type { AnswerReading } from "../answers/reading";
import type { FoundThemes } from "../themes/finder";

const READINGS_A_RECORD = 1000;

interface ArchiveHeader {
  /** A hash of all that a reading depends on, besides its own text and question. */
  readonly settings: number;
  readonly found?: FoundThemes;
}

type ArchivedReading = readonly [key: number, reading: AnswerReading];

function keyOf(text: string, { asked, prior }: AnalysisOptions): number {
  return hashOf(`${asked} ${prior} ${text}`);
}

/** A survey's readings and found themes as they were last left, so that opening it again needs no walk. */
export class Archive {
  readonly found?: FoundThemes;
  private readonly readings = new Map<number, AnswerReading>();
  private missed = 0;

  /** `saved` is what `save` once gave. It is of no use if that was under other settings. */
  constructor(
    private readonly settings: number,
    private readonly encodings: Encodings,
    saved: readonly Uint8Array[] = [],
  ) {
    const parse = (record: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(record));
    const header = saved.length > 0 ? (parse(saved[0]) as ArchiveHeader) : undefined;
    if (header?.settings !== settings) return;
    this.found = header.found;
    for (const record of saved.slice(1))
      for (const [key, reading] of parse(record) as ArchivedReading[]) this.readings.set(key, reading);
  }

  /** Undefined where the answer must be read afresh. */
  take(text: string, options: AnalysisOptions): AnswerReading | undefined {
    const reading = this.readings.size > 0 ? this.readings.get(keyOf(text, options)) : undefined;
    const isWhole = reading?.clauses.every(
      (clause) =>
        clause.source === undefined || Object.assign(clause, { vector: this.encodings.vectorOf(clause.source) }).vector,
    );
    if (!isWhole) this.missed++;
    return isWhole ? reading : undefined;
  }

  /** Undefined where so few answers have changed that they are quicker to read again than the rest are to save. */
  save(answers: readonly DistinctAnswer[], found: FoundThemes | undefined): Iterable<Uint8Array> | undefined {
    this.readings.clear();
    if (this.missed <= answers.length / 500) return undefined;
    this.missed = 0;
    return recordsOf({ settings: this.settings, found }, answers);
  }
}

function* recordsOf(header: ArchiveHeader, answers: readonly DistinctAnswer[]): Iterable<Uint8Array> {
  const encode = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));
  const entryOf = ({ text, reading, readWith }: DistinctAnswer): ArchivedReading[] => {
    if (!reading || !readWith) return [];
    const clauses = reading.clauses.map((clause) => ({ ...clause, vector: undefined }));
    return [[keyOf(text, readWith), { ...reading, clauses }]];
  };
  yield encode(header);
  for (let from = 0; from < answers.length; from += READINGS_A_RECORD)
    yield encode(answers.slice(from, from + READINGS_A_RECORD).flatMap(entryOf));
}
