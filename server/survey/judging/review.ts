import { InputError } from "../../common/input-error";
import type { Mark } from "../../text/passage";
import type { Collection } from "../answers/collection";
import { Encodings } from "../answers/encodings";
import { hashOf } from "../answers/hash";
import { placeholdersIn } from "../answers/placeholders";
import { AnswerReader } from "../answers/reader";
import type { JudgedAnswer, JudgedSurvey } from "../judged";
import { Learner } from "../learning/learner";
import type { SurveyCache, SurveyProject } from "../storage";
import type { SurveyEdit, SurveyInputs, SurveyReview, UpdateWatcher } from "../reviewing";
import { EMPTY_STORE } from "../store";
import { ThemeFinder } from "../themes/finder";
import { frameOf } from "../themes/frame";
import type { Scheme } from "../themes/scheme";
import { Archive } from "./archive";
import { assembleTables } from "./assembly";
import { saveEdit } from "./editing";
import { collectExports } from "./exports";
import { gatherRulings, type Rulings } from "./gathering";
import { readGivenColumns } from "./given";
import type { SurveyKnowledge } from "./judge";
import { UpdatePace } from "./pace";
import { RulingRecall } from "./recall";
import { SurveyReader } from "./survey-reader";
import type { Undo } from "./theme-edits";

/** Raise it when what the cache holds changes in form or meaning. */
const CACHE_FORMAT = 2;

/** What lasts for as long as the words, the options and the sentence model stay the same. */
interface ReviewTools {
  readonly surveyReader: SurveyReader;
  readonly recall: RulingRecall;
  readonly finder: ThemeFinder;
}

/** Takes a survey through its steps: collect the answers, read them, gather the analyst's rulings, find themes, learn. */
export class Review implements SurveyReview {
  private encodings?: Encodings;
  private tools?: ReviewTools;
  private collections: readonly Collection[] = [];
  private scheme?: Scheme;
  /** The last finished survey, and all that it was made from. */
  private last?: { readonly survey: JudgedSurvey; readonly sources: readonly unknown[] };

  constructor(
    private readonly project: SurveyProject,
    private readonly cache: SurveyCache,
  ) {}

  async update(inputs: SurveyInputs, watcher: UpdateWatcher = {}): Promise<JudgedSurvey> {
    const { table, encoder, labels, themeLabels } = inputs;
    const pace = new UpdatePace(watcher);
    const store = this.project.readStore();
    const codebook = inputs.codebook ?? this.project.readCodebook();
    const collections = (this.collections = await collectExports(inputs, store, this.collections, pace));
    const { surveyReader, recall, finder } = await this.toolsFor(inputs);
    const sources = [
      surveyReader,
      JSON.stringify([store, codebook, labels, themeLabels]),
      collections[0],
      collections[1],
    ];
    if (this.last?.sources.every((source, place) => source === sources[place])) return this.last.survey;
    this.last = undefined;

    const given = await readGivenColumns(collections[0], labels, themeLabels);
    const frame = frameOf(codebook, given.themes.values(), inputs.codebook ? EMPTY_STORE : store);
    const answers = collections.flatMap(({ distinct }) => distinct);
    const assemble = async (
      stage: JudgedSurvey["stage"],
      rulings: Rulings,
      knowledge: SurveyKnowledge,
    ): Promise<JudgedSurvey> => {
      const until = stage === "provisional" ? pace.done : 1;
      const [current, earlier] = await assembleTables(collections, surveyReader, rulings, knowledge, { pace, until });
      return {
        ...current,
        earlier,
        stage,
        gamma: inputs.options.gamma,
        themes: knowledge.scheme?.themes ?? [],
        hasCodebook: frame !== undefined,
        modelLanguages: encoder?.languages ?? [],
        agreement: knowledge.learner?.agreement,
        lostRulings: rulings.lost,
      };
    };
    const firstLook = async () => {
      const rulings = await gatherRulings(collections, store, given, pace);
      await watcher.provisional?.(
        await assemble("provisional", rulings, { placeholders: placeholdersIn(collections) }),
      );
    };

    surveyReader.ask(collections, store);
    await surveyReader.read(answers, pace, watcher.provisional && firstLook);
    const rulings = await gatherRulings(collections, store, given, pace, (wanted, atHand) =>
      recall.find(wanted, atHand, { store, table, pace }),
    );
    const placeholders = placeholdersIn(collections);
    const said = answers.filter(({ text }) => !placeholders.has(text));
    const scheme = (this.scheme = await finder.schemeFor(said, frame, rulings.ruled, pace.signal));
    const labelled = rulings.ruled.flatMap(({ label, question, reading }) =>
      label ? [{ label, question, reading }] : [],
    );
    const learner = labelled.length > 0 ? new Learner(labelled) : undefined;
    const survey = await assemble(encoder ? "final" : "quick", rulings, { placeholders, learner, scheme });
    if (this.encodings?.isWorthSaving)
      await this.cache.write(this.cacheKeyOf("encodings", inputs), this.encodings.save());
    const records = surveyReader.archive?.save(answers, finder.found);
    if (records) await this.cache.write(this.cacheKeyOf("readings", inputs), records);
    this.last = { survey, sources };
    return survey;
  }

  async edit(edit: SurveyEdit): Promise<Undo> {
    const { project, collections, scheme, tools } = this;
    if (!tools) throw new InputError("The survey is still being read.");
    return saveEdit({ project, collections, scheme, reader: tools.surveyReader.reader }, edit);
  }

  marksOf({ text, question, label }: JudgedAnswer): readonly Mark[] {
    const { surveyReader } = this.tools ?? {};
    return surveyReader && label !== "none" ? surveyReader.reader.marksOf(text, surveyReader.optionsFor(question)) : [];
  }

  private cacheKeyOf(content: "encodings" | "readings", inputs: SurveyInputs): string {
    return `${content} ${methodOf(inputs)} ${this.project.pathOf(inputs.table)} ${inputs.table.sheet ?? ""}`;
  }

  private async toolsFor(inputs: SurveyInputs): Promise<ReviewTools> {
    const { analyser, options, encoder } = inputs;
    if (this.encodings?.encoder !== encoder)
      this.encodings = encoder && new Encodings(encoder, await this.cache.read(this.cacheKeyOf("encodings", inputs)));
    const { reader, options: before } = this.tools?.surveyReader ?? {};
    const isSame =
      reader?.analyser === analyser &&
      reader.encodings === this.encodings &&
      JSON.stringify(before) === JSON.stringify(options);
    if (this.tools && isSame) return this.tools;
    const settings = hashOf(
      JSON.stringify([await this.cache.build(), options, encoder?.head, analyser.lexicon.overlay]),
    );
    const archive =
      this.encodings &&
      new Archive(settings, this.encodings, await this.cache.read(this.cacheKeyOf("readings", inputs)));
    const surveyReader = new SurveyReader(new AnswerReader(analyser, this.encodings), options, archive);
    const recall = new RulingRecall(this.project, this.cache, surveyReader, methodOf(inputs));
    return (this.tools = { surveyReader, recall, finder: new ThemeFinder(surveyReader.reader, archive?.found) });
  }
}

function methodOf({ encoder }: SurveyInputs): string {
  return `${CACHE_FORMAT} ${encoder?.id ?? "words"}`;
}
