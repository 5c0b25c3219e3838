import { Disposable, MarkdownString, StatusBarAlignment, window } from "vscode";
import type { Summary } from "../../server/protocol/editor";
import type { Summaries } from "./summaries";
import { countOf, verdictText } from "../wording";

const ACTIONS = {
  "tonewalk.nextNegative": "Next negative",
  "tonewalk.tuneGamma": "Tune γ",
  "tonewalk.toggleMarks": "Turn marks off",
};

/** The active document's tone and γ. */
export class StatusItem implements Disposable {
  private readonly item = window.createStatusBarItem("tonewalk.tone", StatusBarAlignment.Right, 101);
  private readonly subscriptions: Disposable;

  constructor(private readonly summaries: Summaries) {
    this.item.name = "Tonewalk";
    this.subscriptions = Disposable.from(
      this.item,
      summaries.onDidChange(() => this.update()),
      window.onDidChangeActiveTextEditor(() => this.update()),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(): void {
    const { item } = this;
    const summary = window.activeTextEditor && this.summaries.of(window.activeTextEditor.document);
    if (!summary) return item.hide();
    if (summary.enabled) {
      const tone = verdictText(summary.tone);
      item.text = `$(pulse) ${tone} · γ ${summary.gamma}`;
      item.tooltip = tooltipOf(summary);
      item.command = "tonewalk.tuneGamma";
      item.accessibilityInformation = { label: `Tonewalk: ${tone}, gamma ${summary.gamma}` };
    } else {
      item.text = "$(eye-closed) Tonewalk off";
      item.tooltip = "Turn Tonewalk's marks on";
      item.command = "tonewalk.toggleMarks";
      item.accessibilityInformation = undefined;
    }
    item.show();
  }
}

function tooltipOf({ tone, marks, negativeSentences, unsupported }: Summary): MarkdownString {
  const tooltip = new MarkdownString(`**Tonewalk: ${verdictText(tone)}**\n\n`);
  const words = `${countOf(marks.positive, "positive mark")}, ${countOf(marks.negative, "negative mark")}`;
  tooltip.appendMarkdown(`${words}, ${countOf(negativeSentences, "negative sentence")}\n\n`);
  if (unsupported.length > 0)
    tooltip.appendText(`Not scored: text in ${unsupported.join(", ")}`).appendMarkdown("\n\n");
  tooltip.isTrusted = { enabledCommands: Object.keys(ACTIONS) };
  return tooltip.appendMarkdown(
    Object.entries(ACTIONS)
      .map(([command, title]) => `[${title}](command:${command})`)
      .join(" · "),
  );
}
