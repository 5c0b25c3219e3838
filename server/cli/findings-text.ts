import { countOf, formatCount, shortened } from "../common/wording";
import { quoted, typicalExcerpts } from "../survey/findings/excerpts";
import {
  type Findings,
  judgedIn,
  percentOf,
  type QuestionFindings,
  rangeOf,
  type Share,
  type Slice,
  TONES,
} from "../survey/findings/figures";
import { findingsOf } from "../survey/findings/findings";
import { plainStatement, statementsOf } from "../survey/findings/statements";
import type { Study } from "../survey/findings/study";
import type { JudgedAnswer } from "../survey/judged";
import {
  ASKS,
  asidesOf,
  describeAgreement,
  describeForeign,
  describeTests,
  sourceOf,
  URGENT_KINDS,
  WALK_ONLY,
} from "../survey/report/method";
import { aligned, paint, printable } from "./output";

const BAR_WIDTH = 30;
const LONGEST = { name: 40, quote: 160 };
const MOST = { quotes: 3, urgent: 10, readings: 10 };

/** A survey's findings for the analyst's terminal. Unlike a report, they keep every group and name. */
export function findingsText(study: Study): string {
  const findings = findingsOf(study);
  const { responses, questions, remarks, stage, agreement } = findings;
  const notes = [
    ...remarks,
    ...study.advice,
    describeTests(findings),
    stage !== "final" && WALK_ONLY,
    agreement && describeAgreement(agreement),
  ];
  return [
    linesOf([`${sourceOf(findings)}: ${countOf(responses, "response")}`]),
    ...questions.map((question, place) => questionText(findings, question, study.survey.columns[place].answers)),
    linesOf(notes),
  ].join("\n");
}

function questionText(findings: Findings, question: QuestionFindings, answers: readonly JudgedAnswer[]): string {
  const { name, title, readings, groups, periods } = question;
  const asked = readings
    .slice(0, MOST.readings)
    .map(({ question, asks }) => `${readings.length > 1 ? `“${question}” is read` : "Read"} as ${ASKS[asks]}.`);
  const blocks = [
    linesOf(statementsOf(findings, question).map(plainStatement)),
    urgentText(question, answers),
    labelTable(question),
    themeTable(question),
    quoteText(question, answers),
    sliceTable(findings.by, groups),
    sliceTable(findings.date ?? "Export", periods),
    linesOf([...asked, describeForeign(question)]),
  ];
  const body = blocks.filter(Boolean).join("\n");
  return linesOf([name === title ? name : `${name}: ${title}`]) + body.replace(/^(?=.)/gm, "  ");
}

function labelTable(question: QuestionFindings): string {
  const { counts } = question;
  const of = judgedIn(counts);
  if (of === 0) return linesOf(asidesOf(question).map(({ text }) => text));
  const rows = TONES.map((label) => [
    label,
    `${formatCount(counts[label]).padStart(formatCount(of).length)} of ${formatCount(of)}`,
    shareText({ count: counts[label], of }),
    "█".repeat(Math.round((BAR_WIDTH * counts[label]) / of)),
  ]);
  const asides = asidesOf(question).map(({ text }) => text);
  return (
    aligned(rows, (cell, row, column) => (column % 3 === 0 ? paint(cell, TONES[row]) : cell)) +
    linesOf([asides.join("; ")])
  );
}

function themeTable({ themes, counts }: QuestionFindings): string {
  const cells = (count: number, head: string) => [
    formatCount(count).padStart(head.length),
    count > 0 ? shareText({ count, of: judgedIn(counts) }) : "",
  ];
  const rows = themes
    .filter((theme) => judgedIn(theme) > 0)
    .map(({ name, negative, positive }) => [name, ...cells(negative, "complaints"), ...cells(positive, "praise")]);
  return tableOf(["Theme", "complaints", "", "praise", ""], rows);
}

function sliceTable(subject: string | undefined, slices: readonly Slice[]): string {
  const rows = slices.map(({ name, counts }) => [
    name,
    formatCount(judgedIn(counts)).padStart("answers".length),
    ...TONES.map((label) => shareText({ count: counts[label], of: judgedIn(counts) })),
  ]);
  return tableOf([subject ?? "", "answers", ...TONES], rows);
}

function quoteText({ themes }: QuestionFindings, answers: readonly JudgedAnswer[]): string {
  return linesOf(
    themes.slice(0, MOST.quotes).map(({ name }) => {
      const [excerpt] = typicalExcerpts(answers, "negative", name);
      return excerpt && `${name}: “${shortened(quoted(excerpt), LONGEST.quote)}”`;
    }),
  );
}

function urgentText({ urgent }: QuestionFindings, answers: readonly JudgedAnswer[]): string {
  if (urgent.length === 0) return "";
  const rows = urgent.slice(0, MOST.urgent).map(({ response, kinds }) => {
    const answer = answers[response - 1];
    const why = kinds.map((kind) => URGENT_KINDS[kind]).join(", ");
    return [`response ${response}`, why, printable(shortened(quoted({ answer, ...answer.flags[0] }), LONGEST.quote))];
  });
  const more = urgent.slice(MOST.urgent).map(({ response }) => response);
  const heading = paint(`${countOf(urgent.length, "answer")} may need action today:`, "negative");
  return `${heading}\n${aligned(rows)}${linesOf([more.length > 0 && `and ${shortened(`responses ${more.join(", ")}`, 4 * LONGEST.quote)}`])}`;
}

function shareText(share: Share): string {
  return `${percentOf(share).padStart(4)} [${rangeOf(share)}]`;
}

function tableOf(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  const safe = [heads, ...rows].map(([name, ...figures]) => [printable(shortened(name, LONGEST.name)), ...figures]);
  return aligned(safe, (cell, row) => (row === 0 ? paint(cell, "") : cell));
}

function linesOf(lines: readonly (string | false | undefined)[]): string {
  return lines.map((line) => (line ? `${printable(line)}\n` : "")).join("");
}
