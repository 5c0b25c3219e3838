import type { AnalysisOptions } from "../../text/analyser";
import { columnPrior } from "../../text/language/priors";
import type { Collection, DistinctAnswer } from "../answers/collection";
import type { Encodings } from "../answers/encodings";
import { hashOf, sampleOf } from "../answers/hash";
import type { AnswerReader, WalkedAnswer } from "../answers/reader";
import type { QuestionReading } from "../judged";
import type { SurveyInputs } from "../reviewing";
import { comparable, type Store } from "../store";
import type { Archive } from "./archive";
import type { UpdatePace } from "./pace";

/** The model needs about a second for this many sentences, so fewer are not worth a first look. */
const WORTH_A_FIRST_LOOK = 400;
const ANSWERS_FOR_A_PRIOR = 100;
const LONGEST_SAMPLED = 500;
/** A batch is soon decided, so the model is never kept waiting, and those ahead of it are work for all its processes. */
const BATCH_ANSWERS = 50;
const BATCHES_AHEAD = 8;
/** An editor that has the table open reads it too, from the encoder's cache. It does not read a larger one unasked. */
const MOST_SHARED = 50_000;
/** Parts of the whole update's time. */
const AFTER_THE_WALK = 0.03;
const AFTER_THE_MODEL = 0.9;

/** Keeps every answer's reading up to date under one set of words, options and model. */
export class SurveyReader {
  /** One object for each way of reading, so that an answer can tell whether it was read that way. */
  private readonly ways = new Map<string, AnalysisOptions>();
  private readonly questions = new Map<string, QuestionReading & { options: AnalysisOptions }>();
  private readonly priors = new WeakMap<object, string>();

  constructor(
    readonly reader: AnswerReader,
    readonly options: SurveyInputs["options"],
    readonly archive?: Archive,
  ) {}

  /** Settles how each question is read, and the language in which its doubtful answers are. */
  ask(collections: readonly Collection[], store: Store): void {
    const { analyser } = this.reader;
    const chosen = new Map(store.questions.map(({ question, asks }) => [question, asks]));
    this.questions.clear();
    for (const { distinct } of collections.flatMap(({ columns }) => columns)) {
      for (const [question, answers] of distinct) {
        if (this.questions.has(question)) continue;
        const given = chosen.get(comparable(question));
        const asks = given ?? analyser.askedBy(question);
        const prior = this.priorOf(question, answers);
        const options = this.ways.get(`${asks} ${prior}`) ?? { ...this.options, asked: asks, prior };
        this.ways.set(`${asks} ${prior}`, options);
        this.questions.set(question, { question, asks, isChosen: given !== undefined, options });
      }
    }
  }

  private priorOf(question: string, answers: ReadonlyMap<string, unknown>): string {
    const languageOf = (text: string) => this.reader.analyser.languageOf(text.slice(0, LONGEST_SAMPLED));
    const prior =
      this.priors.get(answers) ??
      columnPrior([question, ...sampleOf([...answers.keys()], ANSWERS_FOR_A_PRIOR, hashOf)].map(languageOf));
    this.priors.set(answers, prior);
    return prior;
  }

  /** This survey's wording of a question, which is given as `comparable` leaves it. */
  questionLike(wanted: string): string | undefined {
    return [...this.questions.keys()].find((question) => comparable(question) === wanted);
  }

  readingOfQuestion(question: string): QuestionReading {
    const { asks = "anything", isChosen = false } = this.questions.get(question) ?? {};
    return { question, asks, isChosen };
  }

  optionsFor(question: string): AnalysisOptions {
    return this.questions.get(question)?.options ?? { ...this.options, question };
  }

  /** Reads the answers that are out of date. `firstLook` is called once each has at least the walk's label. */
  async read(answers: readonly DistinctAnswer[], pace: UpdatePace, firstLook?: () => Promise<void>): Promise<void> {
    const { reader } = this;
    const { encodings } = reader;
    const waiting: DistinctAnswer[] = [];
    let sentences = 0;
    const stale = answers.filter(({ question, readWith }) => readWith !== this.optionsFor(question));
    await pace.each(stale, encodings?.isEmpty ? AFTER_THE_WALK : AFTER_THE_MODEL / 2, (answer) => {
      const options = this.optionsFor(answer.question);
      const archived = this.archive?.take(answer.text, options);
      if (archived) return void Object.assign(answer, { reading: archived, readWith: options });
      // With nothing kept and no first look to give, a walk now would only hold the model up.
      if (!firstLook && encodings?.isEmpty) return void waiting.push(answer);
      const walked = reader.walk(answer.text, options);
      const missing = walked.wanted.filter((sentence) => !encodings?.has(sentence)).length;
      if (missing === 0) return this.settle(answer, walked);
      waiting.push(answer);
      sentences += missing;
      answer.readWith = undefined;
      if (firstLook) answer.reading = reader.glance(walked);
    });
    if (sentences >= WORTH_A_FIRST_LOOK) await firstLook?.();
    if (encodings) await this.readWithModel(waiting, encodings, pace);
  }

  private async readWithModel(answers: readonly DistinctAnswer[], encodings: Encodings, pace: UpdatePace) {
    /** Batches are awaited in order, so none need ask for what an earlier one has. */
    const asked = new Set<string>();
    const start = (from: number) => {
      const batch = answers.slice(from, from + BATCH_ANSWERS);
      const walked = batch.map(({ text, question }) => this.reader.walk(text, this.optionsFor(question)));
      const wanted = walked.flatMap((one) => one.wanted).filter((sentence) => !asked.has(sentence));
      for (const sentence of wanted) asked.add(sentence);
      const fetched = encodings.fetch(wanted, { signal: pace.signal, isFleeting: answers.length > MOST_SHARED });
      // A failure is met where the batch is awaited, unless an earlier one has ended the update.
      fetched.catch(() => undefined);
      return { batch, walked, wanted, fetched };
    };
    const before = pace.done;
    const started = Array.from({ length: BATCHES_AHEAD }, (_, place) => start(place * BATCH_ANSWERS));
    for (let from = 0; from < answers.length; from += BATCH_ANSWERS) {
      started.push(start(from + BATCHES_AHEAD * BATCH_ANSWERS));
      const [{ batch, walked, wanted, fetched }] = started.splice(0, 1);
      await fetched;
      for (const sentence of wanted) asked.delete(sentence);
      batch.forEach((answer, place) => this.settle(answer, walked[place]));
      await pace.pause(before + ((AFTER_THE_MODEL - before) * (from + batch.length)) / answers.length);
    }
  }

  private settle(answer: DistinctAnswer, walked: WalkedAnswer): void {
    answer.reading = this.reader.read(walked);
    answer.readWith = walked.options;
  }
}
