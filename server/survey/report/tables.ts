import {
  judgedIn,
  type Findings,
  fractionOf,
  intervalOf,
  type QuestionFindings,
  type Share,
  shareIn,
  type Slice,
  TONES,
} from "../findings/figures";
import { plainStatement, statementsOf } from "../findings/statements";
import { describeTests, URGENT_KINDS } from "./method";

type SummaryRow = (string | number)[];

export interface SummaryTable {
  readonly name: string;
  /** The first is the header. */
  readonly rows: readonly SummaryRow[];
}

const SHARE_HEADS = ["Count", "Of", "%", "95% from", "95% to"];

/** The findings for a workbook, one row a figure, so that they can be filtered and pivoted. Empty tables are left out. */
export function summaryTables(findings: Findings): SummaryTable[] {
  const table = (name: string, heads: string[], rowsOf: (question: QuestionFindings) => SummaryRow[]) => ({
    name,
    rows: [
      ["Question", ...heads],
      ...findings.questions.flatMap((one) => rowsOf(one).map((row) => [one.title, ...row])),
    ],
  });
  const sliced = (name: string, head: string | undefined, facet: "groups" | "periods" | "ratings") =>
    table(name, [head ?? "Export", "Complaints about", ...SHARE_HEADS], (question) =>
      sliceRows(question, question[facet]),
    );
  const sentences = table("Findings", ["Finding"], (one) =>
    statementsOf(findings, one).map((said) => [plainStatement(said)]),
  );
  return [
    {
      ...sentences,
      rows: [...sentences.rows, ...[...findings.remarks, describeTests(findings)].map((note) => ["", note])],
    },
    table("Labels", ["Label", ...SHARE_HEADS], ({ counts }) => [
      ...TONES.map((label) => [label, ...shareCells({ count: counts[label], of: judgedIn(counts) })]),
      ...(["none", "unsupported"] as const).map((label) => [label, counts[label]]),
    ]),
    table("Themes", ["Theme", "Tone", ...SHARE_HEADS], ({ themes, counts }) =>
      themes.flatMap((theme) =>
        TONES.map((tone) => [theme.name, tone, ...shareCells({ count: theme[tone], of: judgedIn(counts) })]),
      ),
    ),
    sliced("By group", findings.by, "groups"),
    sliced("Over time", findings.date, "periods"),
    sliced("By rating", findings.rating, "ratings"),
    table("Action today", ["Response", "Why"], ({ urgent }) =>
      urgent.map(({ response, kinds }) => [response, kinds.map((kind) => URGENT_KINDS[kind]).join(", ")]),
    ),
  ].filter(({ rows }) => rows.length > 1);
}

function sliceRows({ themes }: QuestionFindings, slices: readonly Slice[]): SummaryRow[] {
  return slices.flatMap((slice) => [
    [slice.name, "(all negative answers)", ...shareCells(shareIn(slice, "negative"))],
    ...themes.map(({ name }, place) => [slice.name, name, ...shareCells(shareIn(slice, "negative", place))]),
  ]);
}

function shareCells(share: Share): SummaryRow {
  const percents = [fractionOf(share), ...intervalOf(share)].map((fraction) => Math.round(1000 * fraction) / 10);
  return [share.count, share.of, ...(share.of > 0 ? percents : [])];
}
