import type { Lexicon } from "../../lexicon/lexicon";
import type { Polarity } from "../../walk/verdict";
import { isLeftover } from "../facets/groups";
import type { Findings, QuestionFindings } from "../findings/figures";
import { findingsOf } from "../findings/findings";
import type { Study } from "../findings/study";
import type { JudgedAnswer } from "../judged";
import { type QuoteSet, safeQuotes } from "./quotes";
import { Redactor } from "./redactor";
import { withoutSmallGroups } from "./small-groups";

/** How many themes of each tone are quoted, and how many quotes each gets. */
const QUOTED = { negative: { themes: 6, quotes: 2 }, positive: { themes: 3, quotes: 2 } };
const UNTHEMED_QUOTES = 4;
/** So many of a theme's answers show whether a word of its name is a person's. */
const WITNESSES = 12;

/** All that may leave the analyst's hands. A report or an image is made from this alone. */
export interface SharedFindings {
  readonly findings: Findings;
  readonly quotes: readonly QuoteSet[];
}

export function sharedFindingsOf(study: Study, lexicon: Lexicon): SharedFindings {
  const all = findingsOf(study);
  const pooled = all.questions.map(withoutSmallGroups);
  const groupsIn = (questions: readonly QuestionFindings[]) =>
    questions.flatMap(({ groups }) => groups.map(({ name }) => name));
  const shown = new Set(groupsIn(pooled));
  const hidden = study.groups?.names.filter((name) => !shown.has(name) && !isLeftover(name));
  const redactor = new Redactor(lexicon, { shown: [...shown, ...pooled.map(({ title }) => title)], hidden });
  const names = safeThemeNames(study, redactor);
  const safe = (theme: string | undefined) => (theme === undefined ? theme : names.get(theme));

  const quotes = pooled.flatMap((question, place) =>
    (["negative", "positive"] as const).flatMap((tone) =>
      quoteSets(question, study.survey.columns[place].answers, tone, redactor),
    ),
  );
  const questions = pooled.map((question) => ({
    ...question,
    // A description may hold examples, which are somebody's words.
    themes: question.themes.map((theme) => ({ ...theme, name: safe(theme.name) ?? "", description: "" })),
    differences: question.differences.map((difference) => ({ ...difference, theme: safe(difference.theme) })),
  }));
  const remarks = all.questions.some(({ groups }, place) => groups !== pooled[place].groups)
    ? [...all.remarks, `Groups of “${all.by}” with fewer than five answers are not shown apart.`]
    : all.remarks;
  return {
    findings: { ...all, questions, remarks },
    quotes: quotes.map((set) => ({ ...set, theme: safe(set.theme) })),
  };
}

function quoteSets(
  question: QuestionFindings,
  answers: readonly JudgedAnswer[],
  tone: Polarity,
  redactor: Redactor,
): QuoteSet[] {
  const leaders = question.themes.filter((theme) => theme[tone] > 0).sort((a, b) => b[tone] - a[tone]);
  const themes = leaders.length > 0 ? leaders.slice(0, QUOTED[tone].themes).map(({ name }) => name) : [undefined];
  const used = new Set<string>();
  return themes.flatMap((theme) => {
    const spares = safeQuotes(answers, tone, theme, redactor).filter((quote) => !used.has(quote));
    const quotes = spares.splice(0, theme === undefined ? UNTHEMED_QUOTES : QUOTED[tone].quotes);
    for (const quote of quotes) used.add(quote);
    return quotes.length > 0 ? { question: question.name, theme, tone, quotes, spares } : [];
  });
}

/** A theme is named in respondents' words, and those may be a name. The names stay unique. */
function safeThemeNames({ survey }: Study, redactor: Redactor): Map<string, string> {
  const witnesses = new Map(survey.themes.map(({ name }) => [name, new Set<JudgedAnswer>()]));
  for (const { answers } of survey.columns) {
    for (const answer of answers) {
      for (const { theme } of answer.themes) {
        const found = witnesses.get(theme);
        const hasWord = () =>
          theme
            .toLowerCase()
            .split(" ")
            .some((word) => answer.text.toLowerCase().includes(word));
        if (found && found.size < WITNESSES && hasWord()) found.add(answer);
      }
    }
  }
  const names = new Map<string, string>();
  for (const [name, answers] of witnesses) {
    const safe = redactor.redactName(name, [...answers]);
    names.set(name, [...names.values()].includes(safe) ? `${safe} (${names.size + 1})` : safe);
  }
  return names;
}
