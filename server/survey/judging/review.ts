import { InputError } from "../../common/input-error";
import type { Mark } from "../../text/passage";
import type { Collection, DistinctAnswer } from "../answers/collection";
import { Encodings } from "../answers/encodings";
import { placeholderAmong } from "../answers/placeholders";
import { AnswerReader } from "../answers/reader";
import { withColumns } from "../columns";
import type { JudgedAnswer, JudgedSurvey, JudgedTable } from "../judged";
import { Learner } from "../learning/learner";
import type { SurveyCache, SurveyProject } from "../project";
import type { AnswerKey, SurveyEdit, SurveyInputs, SurveyReview, UpdateWatcher } from "../reviewing";
import { comparable, EMPTY_STORE, keyOf, type Store, type StoredAnswer, storedAnswerOf } from "../store";
import { isSameName } from "../themes/codebook";
import { ThemeFinder } from "../themes/finder";
import { frameOf } from "../themes/frame";
import { remarksIn } from "../themes/remarks";
import type { Scheme } from "../themes/scheme";
import { splitTheme } from "../themes/split";
import { collectExports } from "./exports";
import { readGivenColumns } from "./given";
import { type Bench, judgeAnswer } from "./judge";
import { gatherRulings, type Rulings } from "./lessons";
import { Memory } from "./memory";
import { Pace } from "./pace";
import { Sitting } from "./sitting";
import { replaceEntries } from "./store-edits";
import { keysOfAnswer } from "./teaching";
import { editThemes } from "./theme-edits";

/** Raise it when what the cache holds changes in form or meaning. */
const CACHE_FORMAT = 1;

/** What lasts for as long as the sentence model, or the lack of one, stays the same. */
interface Method {
  readonly id: string;
  readonly encodings?: Encodings;
}

export class Review implements SurveyReview {
  private method?: Method;
  private session?: { readonly sitting: Sitting; readonly memory: Memory; readonly finder: ThemeFinder };
  private collections: readonly Collection[] = [];
  private scheme?: Scheme;
  private latest?: JudgedSurvey;
  /** All that `latest` was made from, unless it is provisional. */
  private sources: readonly unknown[] = [];

  constructor(
    private readonly project: SurveyProject,
    private readonly cache: SurveyCache,
  ) {}

  async update(inputs: SurveyInputs, watcher: UpdateWatcher = {}): Promise<JudgedSurvey> {
    const pace = new Pace(watcher);
    const store = this.project.readStore();
    const codebook = inputs.codebook ?? this.project.readCodebook();
    const collections = (this.collections = await collectExports(inputs, store, this.collections, pace));
    const { method, sitting, memory, finder } = await this.prepare(inputs);
    const sources = [sitting, JSON.stringify([store, codebook, inputs.labels, inputs.themeLabels]), collections[0], collections[1]];
    if (this.latest && sources.every((source, place) => source === this.sources[place])) return this.latest;
    this.sources = [];

    const given = await readGivenColumns(collections[0], inputs.labels, inputs.themeLabels);
    const frame = frameOf(codebook, given.themes.values(), inputs.codebook ? EMPTY_STORE : store);
    sitting.ask(collections, store);
    const firstLook = async () => {
      const rulings = await gatherRulings(collections, store, given, () => Promise.resolve(new Map()), pace);
      await watcher.provisional?.(await this.assemble(sitting, rulings, {}, pace, { stage: "provisional", hasCodebook: !!frame }));
    };
    try {
      await sitting.read(collections.flatMap(({ distinct }) => distinct), pace, watcher.provisional && firstLook);
      const context = { store, table: inputs.table, pace };
      const rulings = await gatherRulings(collections, store, given, (wanted, atHand) => memory.recall(wanted, atHand, context), pace);
      const placeholders = placeholdersIn(collections);
      const answers = collections.flatMap(({ distinct }) => distinct.filter(({ text }) => !placeholders.has(text)));
      const scheme = (this.scheme = await finder.schemeFor(answers, frame, rulings.lessons, pace.signal));
      const labelled = rulings.lessons.flatMap(({ label, question, reading }) => (label ? [{ label, question, reading }] : []));
      const learner = labelled.length > 0 ? new Learner(labelled) : undefined;
      const stage = inputs.encoder ? "final" : "quick";
      const survey = await this.assemble(sitting, rulings, { learner, scheme }, pace, { stage, hasCodebook: !!frame });
      this.sources = sources;
      return survey;
    } finally {
      if (method.encodings?.isUnsaved && !pace.signal?.aborted) await this.cache.write(this.keyOfEncodings(method, inputs), method.encodings.save());
    }
  }

  async edit(edit: SurveyEdit): Promise<() => Promise<void>> {
    const { project, latest, session, scheme } = this;
    const table = this.collections.at(0)?.table;
    if (!table || !session) throw new InputError("The survey is still being read.");
    switch (edit.kind) {
      case "label": {
        const entries = edit.label ? [{ ...storedAnswerOf(edit.answer), label: edit.label }] : [];
        return replaceEntries(project, "corrections", this.naming(edit.answer), entries, project.nameOf(table));
      }
      case "readQuestion": {
        const question = comparable(edit.question);
        return replaceEntries(project, "questions", (one) => one.question === question, edit.asks ? [{ question, asks: edit.asks }] : []);
      }
      case "chooseColumns": {
        let columns: Store["columns"] = [];
        await project.changeStore((store) => withColumns((({ columns } = store), store), table, edit.columns));
        return () => project.changeStore((store) => ({ ...store, columns }));
      }
      case "useCodebook":
        return editThemes(project, edit, []);
    }
    if (!latest || (latest.stage === "provisional" && !latest.hasCodebook)) throw new InputError("The themes are still being found.");
    if (edit.kind === "splitTheme") {
      const theme = scheme?.themeNamed(edit.theme);
      if (!scheme || !theme) throw new InputError(`There is no theme "${edit.theme}".`);
      const isOnIt = ({ reading }: DistinctAnswer, place: number) =>
        !!reading && scheme.matchesIn(reading).some((match) => match.theme === theme.name && match.clause === place);
      const remarks = remarksIn(this.collections.flatMap(({ distinct }) => distinct), isOnIt);
      const isTaken = (name: string) => scheme.themeNamed(name) !== undefined;
      const halves = splitTheme(theme, remarks, isTaken, session.sitting.reader);
      return editThemes(project, { ...edit, halves, halfOf: () => undefined }, latest.themes);
    }
    if (edit.kind !== "code") return editThemes(project, edit, latest.themes);
    const theme = latest.themes.find(({ name }) => isSameName(name, edit.theme))?.name;
    if (theme === undefined) throw new InputError(`There is no theme "${edit.theme}".`);
    const undoKeeping = latest.hasCodebook ? undefined : await editThemes(project, { kind: "keepThemes" }, latest.themes);
    const isAnswer = this.naming(edit.answer);
    const coding = { ...storedAnswerOf(edit.answer), theme, isIn: edit.isIn };
    const undo = await replaceEntries(project, "codings", (one) => isAnswer(one) && isSameName(one.theme, theme), [coding], project.nameOf(table));
    return () => undo().then(undoKeeping);
  }

  marksOf({ text, question, label }: JudgedAnswer): readonly Mark[] {
    const { sitting } = this.session ?? {};
    return sitting && label !== "none" ? sitting.reader.marksOf(text, sitting.optionsFor(question)) : [];
  }

  /** Picks out the entries of the store that speak of an answer. */
  private naming({ question, text }: AnswerKey): (entry: StoredAnswer) => boolean {
    const answers = this.collections[0].columns.flatMap(({ distinct }) => distinct.get(question)?.get(text) ?? []);
    const keys = new Set([keyOf(storedAnswerOf({ question, text })), ...answers.flatMap(keysOfAnswer)]);
    return (entry) => keys.has(keyOf(entry));
  }

  private keyOfEncodings({ id }: Method, { table }: SurveyInputs): string {
    return `encodings ${id} ${table.file} ${table.sheet ?? ""}`;
  }

  private async prepare(inputs: SurveyInputs) {
    const { analyser, options, encoder } = inputs;
    let { method, session } = this;
    if (!method || method.encodings?.encoder !== encoder) {
      const id = `${CACHE_FORMAT} ${encoder?.id ?? "words"}`;
      method = this.method = { id, encodings: encoder && new Encodings(encoder) };
      method.encodings?.restore((await this.cache.read(this.keyOfEncodings(method, inputs))) ?? []);
    }
    const { reader, options: before } = session?.sitting ?? {};
    if (!session || reader?.analyser !== analyser || reader.encodings !== method.encodings || JSON.stringify(before) !== JSON.stringify(options)) {
      const sitting = new Sitting(new AnswerReader(analyser, method.encodings), options);
      session = this.session = { sitting, memory: new Memory(this.project, this.cache, sitting, method.id), finder: new ThemeFinder(sitting.reader) };
    }
    return { method, ...session };
  }

  private async assemble(
    sitting: Sitting,
    { ofAnswers, ofResponses, lost }: Rulings,
    { learner, scheme }: Omit<Bench, "placeholders">,
    pace: Pace,
    state: Pick<JudgedSurvey, "stage" | "hasCodebook">,
  ): Promise<JudgedSurvey> {
    const bench = { learner, scheme, placeholders: placeholdersIn(this.collections) };
    const judge = (answer: DistinctAnswer, ruling = {}) => {
      if (!answer.reading) throw new Error("An answer was judged before it was read.");
      return judgeAnswer(answer, answer.reading, { ...ofAnswers.get(answer), ...ruling }, bench);
    };
    const judged = new Map<DistinctAnswer, JudgedAnswer>();
    const until = state.stage === "provisional" ? pace.done : 1;
    await pace.each(this.collections.flatMap(({ distinct }) => distinct), until, (answer) => judged.set(answer, judge(answer)));
    const [current, earlier] = this.collections.map(({ table, responses, questionColumn, columns }, place): JudgedTable => ({
      table,
      responses,
      questionColumn,
      columns: columns.map(({ column, distinct, answers }, index) => ({
        column,
        questions: [...distinct.keys()].sort().map((question) => sitting.readingOfQuestion(question)),
        answers: answers.map((answer, response) => {
          const ruling = place === 0 && index === 0 ? ofResponses.get(response) : undefined;
          return (ruling ? undefined : judged.get(answer)) ?? judge(answer, ruling);
        }),
      })),
    }));
    return (this.latest = {
      ...current,
      ...state,
      earlier,
      gamma: sitting.options.gamma,
      themes: scheme?.themes ?? [],
      modelLanguages: sitting.reader.encodings?.encoder.languages ?? [],
      agreement: learner?.agreement,
      lostRulings: state.stage === "provisional" ? 0 : lost,
    });
  }
}

function placeholdersIn(collections: readonly Collection[]): Set<string> {
  const groups = collections.flatMap(({ columns }) => columns.flatMap(({ distinct }) => [...distinct.values()]));
  return new Set(groups.flatMap((answers) => placeholderAmong([...answers.values()])?.text ?? []));
}
