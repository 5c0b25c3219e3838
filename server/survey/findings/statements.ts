import { countOf, formatCount } from "../../common/wording";
import { LOW } from "../facets/ratings";
import type { Polarity } from "../../walk/verdict";
import {
  type Difference,
  type Findings,
  fractionOf,
  judgedIn,
  LEAST_GROUP,
  percentOf,
  type PeriodSlice,
  type QuestionFindings,
  rangeOf,
  type Share,
} from "./figures";
import type { AnswerFilter } from "./filter";

const MOST = { complaints: 8, praise: 3, groups: 3, periods: 3, ratings: 2 };

/** Words; a claim; words that stand for so many answers; or a share's interval. */
export type StatementPart =
  | string
  | { readonly text: string; readonly count: number; readonly filter: AnswerFilter }
  | { readonly claim: string }
  | { readonly interval: string };

/** One plain sentence of the findings. */
export interface Statement {
  readonly topic: "tone" | "complaints" | "praise" | Difference["facet"];
  readonly parts: readonly StatementPart[];
}

type Parts = StatementPart[];

export function statementsOf(findings: Findings, question: QuestionFindings): Statement[] {
  const sentences: Record<Statement["topic"], Parts[]> = {
    tone: [toneSentence(question)],
    complaints: themeSentence(question, "negative"),
    praise: themeSentence(question, "positive"),
    groups: groupSentences(findings, question),
    periods: changeSentences(question),
    ratings: ratingSentences(question),
  };
  return Object.entries(sentences).flatMap(([topic, all]) => all.map((parts) => ({ topic, parts }) as Statement));
}

export function plainStatement({ parts }: Statement): string {
  const textOf = (part: Exclude<StatementPart, string>) =>
    "text" in part ? part.text : "claim" in part ? part.claim : part.interval;
  return parts.map((part) => (typeof part === "string" ? part : textOf(part))).join("");
}

/** The filter for a run of a question's periods, with its name. */
export function periodFilter(periods: readonly PeriodSlice[]): AnswerFilter & Required<Pick<AnswerFilter, "period">> {
  const [first, last] = [periods[0], periods[periods.length - 1]];
  const name = first === last ? first.name : `${first.name.split(" – ")[0]} – ${last.name.split(" – ").at(-1)}`;
  return { period: { name, from: first.from, to: last.to }, isEarlierExport: first.isEarlierExport };
}

function toneSentence({ counts }: QuestionFindings): Parts {
  const of = judgedIn(counts);
  if (of === 0) return ["No answer has a tone."];
  const part = (label: Polarity): Parts => {
    const count = counts[label];
    const text = `${formatCount(count)} ${count === 1 ? "is" : "are"} ${label}`;
    return [{ text, count, filter: { label } }, " (", ...shareParts({ count, of }), ")"];
  };
  return [`Of ${countOf(of, "answer")}, `, ...part("negative"), " and ", ...part("positive"), "."];
}

function themeSentence({ themes }: QuestionFindings, label: Polarity): Parts[] {
  const leaders = themes
    .filter((theme) => theme[label] > 0)
    .sort((a, b) => b[label] - a[label])
    .slice(0, label === "negative" ? MOST.complaints : MOST.praise);
  if (leaders.length === 0) return [];
  const opening = label === "negative" ? "People complain most about " : "People give most praise to ";
  const items = leaders.flatMap(({ name, [label]: count }, place): Parts => [
    place === 0 ? "" : place === leaders.length - 1 ? " and " : ", ",
    { text: `“${name}”`, count, filter: { theme: name, label } },
    ` (${place === 0 ? countOf(count, "answer") : formatCount(count)})`,
  ]);
  return [[opening, ...items, "."]];
}

function groupSentences({ by }: Findings, question: QuestionFindings): Parts[] {
  const { groups } = question;
  if (groups.length < 2) return [];
  const found = question.differences.filter(({ facet }) => facet === "groups");
  if (groups.every(({ counts }) => judgedIn(counts) < LEAST_GROUP))
    return [[`The groups of “${by}” are too small to compare.`]];
  if (found.length === 0) return [[`There is no clear difference by “${by}”.`]];
  // Where one group complains more, the others seem to complain less, which is no second finding.
  const telling = onePerTheme([...found.filter(isMore), ...found.filter((one) => !isMore(one))]);
  return telling.slice(0, MOST.groups).map((difference) => {
    const { theme, from, here, rest } = difference;
    const { name } = groups[from];
    const what = theme === undefined ? "are negative" : `complain about “${theme}”`;
    return [
      { claim: `In “${name}”, ${isMore(difference) ? "more" : "fewer"} ${what}` },
      ": ",
      ...countParts(here, { group: name, theme, label: "negative" }),
      ", against ",
      ...shareParts(rest),
      " elsewhere.",
    ];
  });
}

function changeSentences({ periods, differences }: QuestionFindings): Parts[] {
  if (periods.length < 2) return [];
  const during = ({ period }: ReturnType<typeof periodFilter>) =>
    period.name.replace(/^Th/, "th").replace("w/c", "the week of");
  const found = onePerTheme(differences.filter(({ facet }) => facet === "periods"));
  if (found.length === 0) {
    const span = periods[0].isEarlierExport ? "since the earlier export" : `over ${during(periodFilter(periods))}`;
    return [[`There is no clear change ${span}.`]];
  }
  return found.slice(0, MOST.periods).map((difference) => {
    const { theme, from, here, rest } = difference;
    const [before, after] = [periods.slice(0, from), periods.slice(from)].map(periodFilter);
    return [
      {
        claim: `${theme === undefined ? "Negative answers" : `Complaints about “${theme}”`} ${isMore(difference) ? "rose" : "fell"}`,
      },
      " from ",
      ...countParts(rest, { ...before, theme, label: "negative" }),
      ` in ${during(before)} to `,
      ...countParts(here, { ...after, theme, label: "negative" }),
      ` in ${during(after)}.`,
    ];
  });
}

function ratingSentences({ ratings, differences }: QuestionFindings): Parts[] {
  const found = differences.filter((one) => one.facet === "ratings" && isMore(one));
  return found.slice(0, MOST.ratings).map(({ theme, here, rest }) => {
    const others = { count: here.of - here.count, of: here.of + rest.of - here.count - rest.count };
    return [
      { claim: `Complaints about “${theme}” go with low ratings` },
      ": ",
      ...countParts({ count: here.count, of: here.count + rest.count }, { theme, label: "negative", isLowRated: true }),
      ` gave ${ratings[LOW].name}, against `,
      ...shareParts(others),
      " of other answers.",
    ];
  });
}

function isMore({ here, rest }: Difference): boolean {
  return fractionOf(here) > fractionOf(rest);
}

function onePerTheme(differences: readonly Difference[]): Difference[] {
  return differences.filter((one) => differences.find(({ theme }) => theme === one.theme) === one);
}

function shareParts(share: Share): Parts {
  return [`${percentOf(share)} `, { interval: `[${rangeOf(share)}]` }];
}

function countParts(share: Share, filter: AnswerFilter): Parts {
  const text = `${formatCount(share.count)} of ${formatCount(share.of)}`;
  return [{ text, count: share.count, filter }, " (", ...shareParts(share), ")"];
}
