import {
  type DecorationRenderOptions,
  DecorationRangeBehavior,
  type Disposable,
  OverviewRulerLane,
  type TextEditorDecorationType,
  ThemeColor,
  window,
} from "vscode";
import type { Polarity } from "../../server/protocol/editor";

/** From the surest marks to the least sure: each grade takes the ratios up to its own. */
const GRADES = [
  { ratio: 0.3, underline: 2, tinted: true },
  { ratio: 0.6, underline: 1, tinted: true },
  { ratio: 1, underline: 1, tinted: false },
];
/** The two polarities differ in line as well as in colour. */
const LINES: Record<Polarity, string> = { positive: "solid", negative: "dashed" };

function decoration(options: DecorationRenderOptions): TextEditorDecorationType {
  return window.createTextEditorDecorationType({ rangeBehavior: DecorationRangeBehavior.ClosedClosed, ...options });
}

function gradesOf(polarity: Polarity): TextEditorDecorationType[] {
  return GRADES.map(({ underline, tinted }) =>
    decoration({
      borderColor: new ThemeColor(`tonewalk.${polarity}Underline`),
      borderStyle: LINES[polarity],
      borderWidth: `0 0 ${underline}px 0`,
      backgroundColor: tinted ? new ThemeColor(`tonewalk.${polarity}Background`) : undefined,
    }),
  );
}

export class Styles implements Disposable {
  private readonly grades = { positive: gradesOf("positive"), negative: gradesOf("negative") };
  readonly marks = [...this.grades.positive, ...this.grades.negative];
  readonly note = decoration({
    after: { color: new ThemeColor("editorCodeLens.foreground"), fontStyle: "italic", margin: "0 0 0 1em" },
  });
  readonly ruler = decoration({
    overviewRulerColor: new ThemeColor("tonewalk.negativeSentenceRuler"),
    overviewRulerLane: OverviewRulerLane.Center,
  });

  of(effect: Polarity, ratio: number): TextEditorDecorationType {
    return this.grades[effect][GRADES.findIndex((grade) => Math.min(ratio, 1) <= grade.ratio)];
  }

  dispose(): void {
    for (const type of [...this.marks, this.note, this.ruler]) type.dispose();
  }
}
