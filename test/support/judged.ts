import Papa from "papaparse";
import { tableOfText } from "../../server/formats/table/table";
import { findingsOf } from "../../server/survey/findings/findings";
import { plainStatement, statementsOf } from "../../server/survey/findings/statements";
import { type Study, studyOf } from "../../server/survey/findings/study";
import type { JudgedAnswer, JudgedSurvey, JudgedTable } from "../../server/survey/judged";

const LABELS = { "+": "positive", "=": "neutral", "-": "negative", "/": "none" } as const;

/** A response's cells. `Answer` is a label's sign, any themes with theirs, and the text: "- [-Parking +Staff] It was…". */
export type Cells = Record<string, string> & { Answer: string };

export function times<T>(count: number, make: T | ((place: number) => T)): T[] {
  return Array.from({ length: count }, (_, place) =>
    typeof make === "function" ? (make as (place: number) => T)(place) : make,
  );
}

/** A theme's typicality is 0.5, or the number after its name. A "!" after the label flags danger. */
export function answerOf(written: string, question = "Answer"): JudgedAnswer {
  const [, sign, flag, themes = "", text] = /^(.)(!?) ?(?:\[(.*?)\] ?)?(.*)$/s.exec(written) ?? [];
  const label = LABELS[sign as keyof typeof LABELS];
  const span = { start: 0, end: text.length };
  return {
    ...{
      text,
      question,
      label,
      score: Number(sign === "+") - Number(sign === "-"),
      mixed: false,
      by: "walk",
      language: "en",
    },
    themes: [...themes.matchAll(/([-+=])(\w+)(?::([\d.]+))?/g)].map(([, tone, theme, typicality = "0.5"]) => ({
      ...span,
      ...{ theme, tone: LABELS[tone as "+" | "=" | "-"], typicality: Number(typicality), by: "walk" },
    })),
    flags: flag ? [{ kind: "danger", ...span }] : [],
  };
}

export function judgedTable(responses: readonly Cells[], file = "/home/analyst/survey.csv"): JudgedTable {
  const answers = responses.map(({ Answer, Question }) => answerOf(Answer, Question));
  const cells = responses.map((one, row) => ({ Id: row + 1, ...one, Answer: answers[row].text }));
  const table = tableOfText(file, Papa.unparse(cells), true, { titleRows: 0, headerRows: 1, footerRows: 0 });
  const questions = [...new Set(answers.map(({ question }) => question))].map((question) => {
    return { question, asks: "anything" as const, isChosen: false };
  });
  return {
    table,
    responses: answers.length,
    columns: [{ column: Object.keys(cells[0]).indexOf("Answer"), questions, answers }],
  };
}

export function judgedSurvey(responses: readonly Cells[], earlier?: readonly Cells[]): JudgedSurvey {
  const judged = judgedTable(responses);
  const names = new Set(judged.columns[0].answers.flatMap(({ themes }) => themes.map(({ theme }) => theme)));
  return {
    ...judged,
    ...{ stage: "final", gamma: 0.8, hasCodebook: false, modelLanguages: ["en"] },
    themes: [...names].map((name) => ({ name, description: "" })),
    earlier: earlier && judgedTable(earlier, "/home/analyst/last-year.csv"),
  };
}

export function studied(responses: readonly Cells[], earlier?: readonly Cells[]): Promise<Study> {
  return studyOf(judgedSurvey(responses, earlier));
}

/** The opening sentences, a line each. */
export function said(study: Study): string {
  const findings = findingsOf(study);
  return statementsOf(findings, findings.questions[0]).map(plainStatement).join("\n");
}
