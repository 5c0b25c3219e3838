import { commands, Disposable, MarkdownString, StatusBarAlignment, ThemeColor, window } from "vscode";
import type { ReadingState, Summary } from "../../server/protocol/editor";
import { countOf, noteOnReading, verdictText } from "../wording";
import type { Summaries } from "./summaries";

const ACTIONS = {
  "tonewalk.showGlance": "At a glance",
  "tonewalk.nextNegative": "Next negative",
  "tonewalk.tuneGamma": "Tune γ",
  "tonewalk.toggleMarks": "Turn marks off",
};

/** How each stage of the sentence model's reading looks, and what can be done about it. */
const STAGES: Record<ReadingState["stage"], { icon: string; note?: string; actions?: Record<string, string> }> = {
  off: { icon: "eye-closed" },
  final: { icon: "pulse" },
  quick: { icon: "pulse", note: "quick" },
  reading: { icon: "loading~spin", note: "reading", actions: { "tonewalk.stopReading": "Stop reading" } },
  stopped: { icon: "debug-pause", note: "partly read", actions: { "tonewalk.resumeReading": "Read the rest" } },
  failed: { icon: "warning", note: "no sentence model", actions: { "tonewalk.resumeReading": "Try the model again" } },
};

/** The active document's tone and γ, and beside them its count of rude sentences, if it has any. */
export class StatusItems implements Disposable {
  private readonly tone = window.createStatusBarItem("tonewalk.tone", StatusBarAlignment.Right, 101);
  private readonly rude = window.createStatusBarItem("tonewalk.rude", StatusBarAlignment.Right, 102);
  /** For the keys and the menu that apply only to a document that we mark. */
  private isDraft = false;
  private readonly subscriptions: Disposable;

  constructor(private readonly summaries: Summaries) {
    this.tone.name = "Tonewalk";
    this.rude.name = "Tonewalk: Rude Sentences";
    this.rude.command = "tonewalk.nextRude";
    this.rude.tooltip = "Go to the next rude sentence";
    this.rude.backgroundColor = new ThemeColor("statusBarItem.warningBackground");
    this.subscriptions = Disposable.from(
      this.tone,
      this.rude,
      summaries.onDidChange(() => this.update()),
      window.onDidChangeActiveTextEditor(() => this.update()),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(): void {
    const summary = window.activeTextEditor && this.summaries.of(window.activeTextEditor.document);
    const isDraft = summary !== undefined;
    if (isDraft !== this.isDraft) void commands.executeCommand("setContext", "tonewalk.isDraft", isDraft);
    this.isDraft = isDraft;
    this.showRude(summary?.rudeSentences ?? 0);
    if (summary) this.showTone(summary);
    else this.tone.hide();
  }

  private showRude(count: number): void {
    if (count === 0) return this.rude.hide();
    this.rude.text = `$(flame) ${count.toLocaleString("en")} rude`;
    this.rude.accessibilityInformation = { label: `Tonewalk: ${countOf(count, "rude sentence")}` };
    this.rude.show();
  }

  private showTone(summary: Summary): void {
    const item = this.tone;
    const { icon, note } = STAGES[summary.reading.stage];
    if (summary.reading.stage !== "off") {
      const text = [verdictText(summary.tone), `γ ${summary.gamma}`, note].filter(Boolean).join(" · ");
      item.text = `$(${icon}) ${text}`;
      item.tooltip = tooltipOf(summary);
      item.command = "tonewalk.tuneGamma";
      item.accessibilityInformation = { label: `Tonewalk: ${text.replace("γ", "gamma").replaceAll(" ·", ",")}` };
    } else {
      item.text = `$(${icon}) Tonewalk off`;
      item.tooltip = "Turn Tonewalk's marks on";
      item.command = "tonewalk.toggleMarks";
      item.accessibilityInformation = undefined;
    }
    item.show();
  }
}

function tooltipOf({ tone, marks, negativeSentences, unsupported, tooLong, reading }: Summary): MarkdownString {
  const tooltip = new MarkdownString(`**Tonewalk: ${verdictText(tone)}**\n\n`);
  const words = `${countOf(marks.positive, "positive mark")}, ${countOf(marks.negative, "negative mark")}`;
  const lines = [
    `${words}, ${countOf(negativeSentences, "negative sentence")}`,
    noteOnReading(reading),
    unsupported.length > 0 && `Not scored: text in ${unsupported.join(", ")}`,
    tooLong > 0 && `Too long for the sentence model, and left to the walk: ${countOf(tooLong, "passage")}`,
  ];
  for (const line of lines) if (line) tooltip.appendText(line).appendMarkdown("\n\n");
  const actions = { ...STAGES[reading.stage].actions, ...ACTIONS };
  tooltip.isTrusted = { enabledCommands: Object.keys(actions) };
  return tooltip.appendMarkdown(
    Object.entries(actions)
      .map(([command, title]) => `[${title}](command:${command})`)
      .join(" · "),
  );
}
