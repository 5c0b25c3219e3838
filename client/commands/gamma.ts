import { CancellationTokenSource, type Disposable, type QuickPickItem, type TextDocument, window } from "vscode";
import { DEFAULT_GAMMA, isGamma, type Polarity } from "../../server/protocol/editor";
import { proseEditor, type Server } from "../server";
import { changeSetting, settingOf } from "../settings";
import { countOf } from "../wording";
import { registerCommand, showFailure } from "./register";

const OFFERED = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
const TITLE = "Tune γ: lower marks only the surest words, higher marks more";

interface Choice extends QuickPickItem {
  readonly gamma?: number;
}

export function registerGammaPicker(server: Server): Disposable {
  return registerCommand("tonewalk.tuneGamma", async () => {
    const editor = await proseEditor();
    if (editor) new GammaPicker(server, editor.document).show();
  });
}

/** Repaints the document at the value in focus. Nothing is stored until one is accepted. */
class GammaPicker {
  private readonly picker = window.createQuickPick<Choice>();
  private readonly closed = new CancellationTokenSource();
  private readonly counts = new Map<number, Record<Polarity, number> | null>();
  private readonly uri: string;
  private readonly stored: number;
  private previewed?: number;
  private counting = false;
  private saving?: Promise<void>;

  constructor(
    private readonly server: Server,
    private readonly document: TextDocument,
  ) {
    const setting = settingOf("gamma", document);
    this.stored = isGamma(setting) ? setting : DEFAULT_GAMMA;
    this.uri = server.uriOf(document);
  }

  show(): void {
    const { picker } = this;
    picker.title = TITLE;
    picker.placeholder = "Move to preview, or type a value. Enter keeps it; Escape goes back.";
    picker.keepScrollPosition = true;
    picker.onDidChangeValue(() => this.list());
    picker.onDidChangeActive(([choice]) => choice && this.preview(choice.gamma ?? this.stored));
    picker.onDidAccept(() => {
      const gamma = picker.value.trim() === "" ? picker.activeItems[0]?.gamma : this.values()[0];
      if (!isGamma(gamma)) return;
      this.saving = changeSetting("gamma", gamma, this.document);
      picker.hide();
    });
    picker.onDidHide(() => void this.close());
    this.list();
    picker.show();
  }

  /** A comma serves as a decimal point. */
  private values(): number[] {
    const typed = this.picker.value.trim();
    if (typed === "") return [...new Set([...OFFERED, this.stored])].sort((a, b) => a - b);
    return [Number(typed.replace(",", "."))].filter(isGamma);
  }

  private list(focus = this.stored): void {
    const choices = this.values().map((gamma) => this.choiceOf(gamma));
    const refusal = { label: "$(warning) γ must be a number above 0 and at most 1", alwaysShow: true };
    this.picker.items = choices.length > 0 ? choices : [refusal];
    this.picker.activeItems = [choices.find(({ gamma }) => gamma === focus) ?? this.picker.items[0]];
    void this.count();
  }

  private choiceOf(gamma: number): Choice {
    const count = this.counts.get(gamma);
    const description = [
      count &&
        `${countOf(count.positive + count.negative, "word")}: ${count.positive.toLocaleString("en")} positive, ${count.negative.toLocaleString("en")} negative`,
      gamma === this.stored && "current",
      gamma === DEFAULT_GAMMA && "default",
    ];
    return {
      gamma,
      label: gamma === 1 ? "1.0" : String(gamma),
      description: description.filter(Boolean).join(" · "),
      alwaysShow: true,
    };
  }

  /** The list is drawn again once, when all its counts are in, since each drawing may swallow a key. */
  private async count(): Promise<void> {
    const missing = this.values().filter((gamma) => !this.counts.has(gamma));
    if (this.counting || missing.length === 0) return;
    this.picker.busy = this.counting = true;
    for (const gamma of missing) {
      this.counts.set(
        gamma,
        await this.server.askQuietly("tonewalk/countMarks", { uri: this.uri, gamma }, this.closed.token),
      );
      if (this.closed.token.isCancellationRequested) return;
    }
    this.picker.busy = this.counting = false;
    this.list(this.picker.activeItems[0]?.gamma);
  }

  private preview(gamma: number): void {
    if (gamma === this.previewed || this.closed.token.isCancellationRequested) return;
    this.previewed = gamma;
    void this.server.askQuietly("tonewalk/previewGamma", { uri: this.uri, gamma });
  }

  private async close(): Promise<void> {
    this.closed.cancel();
    this.picker.dispose();
    // The preview stays until the setting has taken its place, so that the old marks do not flash back.
    await this.saving?.catch((error: Error) => showFailure(`γ was not saved. ${error.message}`));
    await this.server.askQuietly("tonewalk/previewGamma", { uri: this.uri, gamma: null });
  }
}
