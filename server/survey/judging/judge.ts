import type { Label } from "../../walk/verdict";
import type { DistinctAnswer } from "../answers/collection";
import type { AnswerReading } from "../answers/reading";
import { type AnswerLabel, isTone, type JudgedAnswer, type ThemeMention } from "../judged";
import type { Learner } from "../learning/learner";
import type { Scheme } from "../themes/scheme";
import type { Ruling } from "./rulings";

const SCORES = { positive: 1, neutral: 0, negative: -1, none: 0 };
const NONE: readonly never[] = [];

/** All that stands between a reading and a judged answer. */
export interface SurveyKnowledge {
  readonly placeholders: ReadonlySet<string>;
  readonly learner?: Learner;
  readonly scheme?: Scheme;
}

type Settled = Pick<JudgedAnswer, "label" | "score" | "confidence" | "by">;

function labelOf(
  answer: DistinctAnswer,
  reading: AnswerReading,
  { label }: Ruling,
  knowledge: SurveyKnowledge,
): Settled {
  const sure = reading.confidence === undefined ? undefined : 1;
  if (label) return { label, score: SCORES[label], confidence: sure, by: "analyst" };
  const unaided = knowledge.placeholders.has(answer.text)
    ? { ...reading, label: "none" as const, score: 0, confidence: sure }
    : reading;
  const learned = knowledge.learner?.judge(answer.question, unaided) ?? unaided;
  return {
    label: learned.label,
    score: learned.score,
    confidence: learned.confidence,
    by: learned.label === unaided.label ? "walk" : "learned",
  };
}

/** The one place where an answer gets its label and its themes. */
export function judgeAnswer(
  answer: DistinctAnswer,
  reading: AnswerReading,
  ruling: Ruling,
  knowledge: SurveyKnowledge,
): JudgedAnswer {
  const { text, question } = answer;
  const { label, score, confidence, by } = labelOf(answer, reading, ruling, knowledge);
  const themes = isTone(label) && knowledge.scheme ? mentionsIn(text, reading, label, ruling, knowledge.scheme) : NONE;
  const { language, mixed, flags } = reading;
  return {
    text,
    question,
    label,
    score,
    mixed: mixed && isTone(label),
    confidence,
    by,
    language,
    themes,
    flags: isTone(label) ? flags : NONE,
  };
}

function mentionsIn(
  text: string,
  reading: AnswerReading,
  label: AnswerLabel & Label,
  ruling: Ruling,
  scheme: Scheme,
): readonly ThemeMention[] {
  const { clauses, mixed } = reading;
  const isCorrected = label !== reading.label;
  const mention = (theme: string, place: number, typicality: number, by: ThemeMention["by"]): ThemeMention => {
    const { start, end, tone } = clauses[place] ?? { start: 0, end: text.length, tone: label };
    // "I rang at nine" is part of the complaint that follows it.
    const followsAnswer = clauses.length === 1 || (!mixed && (isCorrected || tone === "neutral"));
    return { theme, start, end, tone: followsAnswer ? label : tone, typicality, by };
  };
  const found = scheme.matchesIn(reading);
  const coded = [...(ruling.themes ?? [])].flatMap(([name, isIn]) => {
    const match = isIn ? scheme.matchWith(reading, name) : undefined;
    return match ? [mention(match.theme, match.clause, match.typicality, "analyst")] : [];
  });
  const ruled = new Set([...(ruling.themes?.keys() ?? [])].map((name) => scheme.themeNamed(name)?.name));
  const rest = ruling.isFullyCoded ? [] : found.filter(({ theme }) => !ruled.has(theme));
  const mentions = coded.concat(
    rest.map(({ theme, clause, typicality }) => mention(theme, clause, typicality, "walk")),
  );
  return mentions.length > 0 ? mentions : NONE;
}
