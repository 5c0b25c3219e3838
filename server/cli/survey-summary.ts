import { TONES } from "../survey/answers/answer";
import {
  countOf,
  describeAgreement,
  formatCount,
  formatShare,
  judgedIn,
  type QuestionSummary,
  type Summary,
} from "../survey/findings/summary";
import type { Label, Polarity } from "../walk/verdict";
import { aligned, paint, printable } from "./output";

const BAR_WIDTH = 30;
const MOST_TERMS = 8;
const LONGEST_NAME = 40;

/** The summary for people. `written` are the files that the command made. */
export function describeSummary(
  { file, sheet, responses, by, questions, agreement }: Summary,
  written: readonly string[],
): string {
  const source = sheet === undefined ? file : `${file}, sheet "${sheet}"`;
  const parts = [
    `${printable(source)}: ${countOf(responses, "response")}\n`,
    ...questions.map((question) => describeQuestion(question, by)),
    agreement && `${describeAgreement(agreement)}\n`,
    written.map((path) => `Wrote ${printable(path)}\n`).join(""),
  ];
  return parts.filter(Boolean).join("\n");
}

function describeQuestion({ name, question, counts, groups, drivers, topics }: QuestionSummary, by?: string): string {
  const judged = judgedIn(counts);
  const width = formatCount(judged).length;
  const labels = TONES.map((label) => [
    label,
    `${formatCount(counts[label]).padStart(width)} of ${formatCount(judged)}`,
    formatShare(counts[label], judged).padStart(4),
    "█".repeat(Math.round((BAR_WIDTH * counts[label]) / (judged || 1))),
  ]);
  const aside = [
    counts.mixed > 0 && `${formatCount(counts.mixed)} of these mixed`,
    counts.none > 0 && `${formatCount(counts.none)} more blank or no answer`,
    counts.unsupported > 0 && `${formatCount(counts.unsupported)} more in an unsupported language`,
  ].filter(Boolean);
  const words = (title: string, label: Polarity) => {
    const list = drivers[label]
      .slice(0, MOST_TERMS)
      .map(({ text, count }) => `${printable(text)} (${formatCount(count)})`);
    return list.length > 0 ? `${paint(title, label)} ${list.join(", ")}\n` : "";
  };
  const blocks = [
    aligned(labels, (cell, row, column) => (column % 3 === 0 ? paint(cell, TONES[row]) : cell)) +
      (aside.length > 0 ? `${aside.join("; ")}\n` : ""),
    toneTable(
      by ?? "",
      groups.map((group) => ({ text: group.name, ...group.counts })),
    ),
    words("Praise:   ", "positive") + words("Complaint:", "negative"),
    toneTable("Topic", topics.slice(0, MOST_TERMS)),
  ];
  const title = printable(name === question ? name : `${name}: ${question}`);
  return `${title}\n${blocks
    .filter(Boolean)
    .join("\n")
    .replace(/^(?=.)/gm, "  ")}`;
}

function toneTable(subject: string, lines: readonly ({ text: string } & Record<Label, number>)[]): string {
  if (lines.length === 0) return "";
  const shortened = (text: string) =>
    printable(text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME - 1)}…` : text);
  const rows = lines.map((line) => [
    shortened(line.text),
    formatCount(judgedIn(line)).padStart("answers".length),
    ...TONES.map((label) => formatShare(line[label], judgedIn(line)).padStart(label.length)),
  ]);
  return aligned([[shortened(subject), "answers", ...TONES], ...rows], (cell, row) =>
    row === 0 ? paint(cell, "") : cell,
  );
}
