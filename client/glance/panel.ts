import { posix } from "node:path";
import {
  commands,
  Disposable,
  type TextDocument,
  type TextEditor,
  type ViewColumn,
  type WebviewPanel,
  window,
} from "vscode";
import { type Excuse, EXCUSE_SENTENCE, type Summary } from "../../server/protocol/editor";
import { showFailure } from "../commands/register";
import type { ClientContext } from "../context";
import type { Summaries } from "../marks/summaries";
import { select } from "../ranges";
import { isMarkable } from "../languages";
import { loadView } from "../webview";
import { noteOnReading, verdictText } from "../wording";
import type { FromGlance, GlancePage } from "./messages";

/** The tab that shows the last draft to have been active, and follows it as it changes. */
export class GlancePanel {
  private draft?: { document: TextDocument; column?: ViewColumn };
  /** What the page on show was made from. */
  private shown?: { summary: Summary | undefined };
  private isDisposed = false;

  constructor(
    private readonly context: ClientContext,
    private readonly summaries: Summaries,
    private readonly panel: WebviewPanel,
  ) {
    loadView(panel, context.extension, "glance-view.js");
    const subscriptions = Disposable.from(
      window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      summaries.onDidChange(() => this.follow(window.activeTextEditor)),
      panel.webview.onDidReceiveMessage((message: FromGlance) => this.receive(message).catch(showFailure)),
    );
    panel.onDidDispose(() => {
      this.isDisposed = true;
      subscriptions.dispose();
    });
    this.follow(window.activeTextEditor ?? window.visibleTextEditors.find(({ document }) => isMarkable(document)));
  }

  private follow(editor: TextEditor | undefined): void {
    if (editor && isMarkable(editor.document)) this.draft = { document: editor.document, column: editor.viewColumn };
    void this.refresh();
  }

  private async refresh(): Promise<void> {
    const document = this.draft?.document;
    const summary = document && this.summaries.of(document);
    if (!this.panel.visible || (this.shown && this.shown.summary === summary)) return;
    const shown = (this.shown = { summary });
    const page = await this.pageOf(document, summary);
    if (this.shown === shown && !this.isDisposed) await this.panel.webview.postMessage(page);
  }

  private async pageOf(document: TextDocument | undefined, summary: Summary | undefined): Promise<GlancePage> {
    if (!document || !summary) return { name: "Draft at a Glance", note: "Open a draft to see its tone." };
    const name = posix.basename(document.uri.path);
    const { uri, tone, reading, rudeSentences } = summary;
    if (reading.stage === "off") return { name, note: noteOnReading(reading) };
    const glance = (await this.context.server.askQuietly("tonewalk/glance", { uri })) ?? undefined;
    const isCounted = reading.stage === "final" || rudeSentences > 0;
    return { name, tone: verdictText(tone), note: noteOnReading(reading), glance, ...(isCounted && { rudeSentences }) };
  }

  private async receive(message: FromGlance): Promise<void> {
    if (message.action === "ready") {
      this.shown = undefined;
      return this.refresh();
    }
    if (!this.draft) return;
    const { document, column } = this.draft;
    if (message.action === "excuse") {
      const excuse: Excuse = { uri: this.context.server.uriOf(document), sentence: message.sentence };
      await commands.executeCommand(EXCUSE_SENTENCE, excuse);
    } else {
      const options = { viewColumn: column, preserveFocus: !message.takeFocus };
      select(await window.showTextDocument(document, options), message.range);
    }
  }
}
