import type { Collection, DistinctAnswer } from "../answers/collection";
import type { AnswerReading } from "../answers/reading";
import type { GivenLabel } from "../judged";
import { comparable, type Store } from "../store";
import type { GivenColumns } from "./given";
import type { UpdatePace } from "./pace";
import { keyOfAnswer, keysOfAnswer, type RuledAnswer, type Ruling, rulingsIn } from "./rulings";

/** What the analyst has said of a survey's answers, in the project and in the file. */
export interface Rulings {
  /** The project's, which hold for every response with that text. */
  readonly ofAnswers: ReadonlyMap<DistinctAnswer, Ruling>;
  /** The file's, which hold for their own response. */
  readonly ofResponses: ReadonlyMap<number, Ruling>;
  /** In order of their keys. */
  readonly ruled: readonly RuledAnswer[];
  /** How many of the project's rulings teach nothing, since their answers are nowhere to be found. */
  readonly lost: number;
}

type Recall = (
  wanted: ReadonlySet<string>,
  atHand: ReadonlyMap<string, AnswerReading>,
) => Promise<ReadonlyMap<string, AnswerReading>>;

/** Without `recall`, the project's rulings hold for their own answers and teach nothing. */
export async function gatherRulings(
  collections: readonly Collection[],
  store: Store,
  given: GivenColumns,
  pace: UpdatePace,
  recall?: Recall,
): Promise<Rulings> {
  const questions = collections.flatMap(({ table, columns }) =>
    columns.flatMap(({ column, distinct }) => [table.header.headings[column].question, ...distinct.keys()]),
  );
  const stored = rulingsIn(store, new Set(questions.map(comparable)));
  const ofAnswers = new Map<DistinctAnswer, Ruling>();
  const atHand = new Map<string, DistinctAnswer>();
  await pace.each(stored.size > 0 ? collections.flatMap(({ distinct }) => distinct) : [], pace.done, (answer) => {
    const keys = keysOfAnswer(answer).filter((key) => stored.has(key));
    if (keys.length > 0)
      ofAnswers.set(answer, Object.assign({}, ...keys.toReversed().map((key) => stored.get(key))) as Ruling);
    for (const key of keys) atHand.set(key, firstOf(answer, atHand.get(key)));
  });
  const readings = await recall?.(
    new Set(stored.keys()),
    new Map([...atHand].flatMap(([key, { reading }]) => (reading ? [[key, reading]] : []))),
  );
  const ruled = new Map<string, RuledAnswer>();
  for (const [key, ruling] of stored) {
    const reading = readings?.get(key);
    if (reading) ruled.set(key, { ...ruling, key, reading });
  }
  const lost = recall ? stored.size - ruled.size : 0;

  const ofResponses = rulingsOfResponses(given);
  const votes = new Map<string, { answer: DistinctAnswer; rulings: Ruling[] }>();
  for (const [response, ruling] of ofResponses) {
    const answer = collections[0].columns[0].answers[response];
    const vote = votes.get(keyOfAnswer(answer)) ?? { answer, rulings: [] };
    vote.rulings.push(ruling);
    votes.set(keyOfAnswer(answer), { ...vote, answer: firstOf(answer, vote.answer) });
  }
  for (const [
    key,
    {
      answer: { question, reading },
      rulings,
    },
  ] of votes) {
    if (!reading) continue;
    const { label, ...coding } = agreedOn(rulings);
    // Hundreds may have written "Nothing", and one row's label should not overturn them all.
    const isStock = reading.label === "none" || reading.saysNothing;
    const isDoubtful = isStock && rulings.length === 1 && label !== reading.label;
    ruled.set(key, {
      ...ruled.get(key),
      ...coding,
      ...(label && !isDoubtful && { label }),
      key,
      question: comparable(question),
      reading,
    });
  }
  return { ofAnswers, ofResponses, lost, ruled: [...ruled.values()].sort((a, b) => (a.key < b.key ? -1 : 1)) };
}

/** Of two spellings that share a fingerprint, the same one whichever came first. */
function firstOf(answer: DistinctAnswer, other = answer): DistinctAnswer {
  return `${answer.text}\n${answer.question}` < `${other.text}\n${other.question}` ? answer : other;
}

function rulingsOfResponses({ labels, themes }: GivenColumns): Map<number, Ruling> {
  const rulings = new Map<number, Ruling>([...labels].map(([response, label]) => [response, { label }]));
  for (const [response, names] of themes)
    rulings.set(response, {
      ...rulings.get(response),
      themes: new Map(names.map((name) => [name, true])),
      isFullyCoded: true,
    });
  return rulings;
}

/** The label that most of them give, and the themes that half of them do. */
function agreedOn(rulings: readonly Ruling[]): Ruling {
  const tally = <Value>(values: readonly Value[]) => [
    ...values.reduce((counts, value) => counts.set(value, (counts.get(value) ?? 0) + 1), new Map<Value, number>()),
  ];
  const labels = rulings.flatMap(({ label }): GivenLabel[] => (label ? [label] : []));
  const [label] = tally(labels).find(([, count]) => 2 * count > labels.length) ?? [];
  const coded = rulings.flatMap(({ themes }) => (themes ? [[...themes.keys()]] : []));
  const themes = new Map(
    tally(coded.flat())
      .filter(([, count]) => 2 * count >= coded.length)
      .map(([name]) => [name, true]),
  );
  return { ...(label && { label }), ...(coded.length > 0 && { themes, isFullyCoded: true }) };
}
