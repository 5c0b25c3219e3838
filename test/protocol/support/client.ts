import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { ReadingState, StartOptions } from "../../../server/protocol/editor";
import type { Method, ParamsOf, ResultOf } from "../../../server/protocol/requests";
import { cleanEnvironment, CLI } from "../../support/command";
import { eventually } from "../../support/eventually";

export interface ClientOptions {
  /** The workspace's folders. */
  readonly folders?: readonly string[];
  readonly capabilities?: lsp.ClientCapabilities;
  readonly initializationOptions?: StartOptions;
  /** Sets `tonewalk.quick`, for a test of the walk alone. */
  readonly quick?: boolean;
  readonly env?: Record<string, string>;
  /** Node's arguments. By default, `tonewalk lsp --stdio`. */
  readonly program?: readonly string[];
}

const TAKES_ACTIONS: lsp.ClientCapabilities = {
  textDocument: { codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } } },
};

export const SERVER = join(CLI, "../server.js");

export function uriOf(...path: string[]): string {
  return pathToFileURL(join(...path)).href;
}

/** A bare LSP client of the built server, over standard input and output. */
export class Client {
  readonly process;
  readonly connection;
  /** What the server has shown the user. */
  readonly messages: string[] = [];
  /** The latest diagnostics pushed for each URI. */
  readonly published = new Map<string, lsp.PublishDiagnosticsParams>();
  /** All that have been pushed, in order. */
  readonly history: lsp.PublishDiagnosticsParams[] = [];
  readonly initialized: Promise<lsp.InitializeResult>;
  private readonly documents = new Map<string, TextDocument>();
  private readonly waiting = new Set<() => void>();
  private readonly quick: boolean | undefined;
  private untitled = 0;

  constructor({
    folders,
    capabilities = TAKES_ACTIONS,
    initializationOptions: options,
    quick,
    env,
    program,
  }: ClientOptions = {}) {
    this.quick = quick;
    const initializationOptions = quick
      ? { ...options, settings: { quick, ...(options?.settings as object) } }
      : options;
    this.process = spawn(process.execPath, program ?? [CLI, "lsp", "--stdio"], {
      env: { ...cleanEnvironment(), ...env },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.connection = lsp.createMessageConnection(this.process.stdout, this.process.stdin);
    this.connection.onNotification(
      lsp.ShowMessageNotification.method,
      ({ message }) => void this.messages.push(message),
    );
    this.connection.onNotification(lsp.PublishDiagnosticsNotification.method, (news: lsp.PublishDiagnosticsParams) => {
      this.published.set(news.uri, news);
      this.history.push(news);
      this.waiting.forEach((check) => check());
    });
    this.connection.listen();
    const workspaceFolders = folders?.map((folder) => ({ uri: uriOf(folder), name: folder }));
    const parameters = { processId: process.pid, rootUri: null, capabilities, workspaceFolders, initializationOptions };
    this.initialized = this.request("initialize", parameters);
  }

  static async start(options?: ClientOptions): Promise<Client> {
    const client = new Client(options);
    await client.initialized;
    client.notify("initialized", {});
    return client;
  }

  request<Result>(method: string, parameters: unknown): Promise<Result> {
    return this.connection.sendRequest<Result>(method, parameters);
  }

  ask<Name extends Method>(method: Name, parameters: ParamsOf<Name>): Promise<ResultOf<Name>> {
    return this.request(method, parameters);
  }

  notify(method: string, parameters: unknown): void {
    void this.connection.sendNotification(method, parameters);
  }

  configure(settings: object): void {
    this.notify("workspace/didChangeConfiguration", { settings: { tonewalk: { quick: this.quick, ...settings } } });
  }

  /** Returns the document's URI. */
  open(text: string, languageId = "markdown", uri = `untitled:Untitled-${++this.untitled}`): string {
    this.documents.set(uri, TextDocument.create(uri, languageId, 1, text));
    this.published.delete(uri);
    this.notify("textDocument/didOpen", { textDocument: { uri, languageId, version: 1, text } });
    return uri;
  }

  close(uri: string): void {
    this.documents.delete(uri);
    this.notify("textDocument/didClose", { textDocument: { uri } });
  }

  /** The client's own copy. */
  document(uri: string): TextDocument {
    const document = this.documents.get(uri);
    if (!document) throw new Error(`${uri} is not open.`);
    return document;
  }

  /** Where `words` first stand in a document. */
  rangeOf(uri: string, words: string): lsp.Range {
    const document = this.document(uri);
    const start = document.getText().indexOf(words);
    if (start < 0) throw new Error(`"${words}" is not in ${uri}.`);
    return { start: document.positionAt(start), end: document.positionAt(start + words.length) };
  }

  edit(uri: string, range: lsp.Range, text: string): void {
    const document = this.document(uri);
    const contentChanges = [{ range, text }];
    TextDocument.update(document, contentChanges, document.version + 1);
    this.notify("textDocument/didChange", { textDocument: { uri, version: document.version }, contentChanges });
  }

  /** Waits for the diagnostics of a version: by default, the document's latest. */
  diagnostics(uri: string, version = this.document(uri).version): Promise<lsp.Diagnostic[]> {
    return new Promise((resolve) => {
      const check = () => {
        const news = this.published.get(uri);
        if (news?.version !== version) return;
        this.waiting.delete(check);
        resolve(news.diagnostics);
      };
      this.waiting.add(check);
      check();
    });
  }

  /** How far the sentence model is through a document. For a short one, this waits for the end. */
  async reading(uri: string): Promise<ReadingState> {
    const from = { line: 0, character: 0 };
    const result = await this.ask("tonewalk/findSentence", { uri, kind: "rude", from, backward: false });
    return result?.reading ?? assert.fail(`${uri} is not open.`);
  }

  /** Waits until the sentence model has read all of a document, and what that changed has been pushed. */
  finalDiagnostics(uri: string): Promise<lsp.Diagnostic[]> {
    return eventually(async () => {
      assert.notEqual((await this.reading(uri)).stage, "reading");
      const pulled = await this.pull(uri);
      assert.deepEqual(await this.diagnostics(uri), pulled);
      return pulled;
    });
  }

  async pull(uri: string): Promise<lsp.Diagnostic[]> {
    const parameters = { textDocument: { uri } };
    return (await this.request<lsp.FullDocumentDiagnosticReport>("textDocument/diagnostic", parameters)).items;
  }

  /** The sentences that are rude in the end. */
  async rudeSentences(uri: string): Promise<string[]> {
    const rude = (await this.finalDiagnostics(uri)).filter(({ code }) => code === "rude");
    return rude.map(({ range }) => this.document(uri).getText(range));
  }

  /** The words that have diagnostics: "+great", "-awful". */
  async marks(uri: string): Promise<string[]> {
    const diagnostics = (await this.diagnostics(uri)).filter(({ code }) => code !== "rude");
    return diagnostics.map(({ code, range }) => (code === "positive" ? "+" : "-") + this.document(uri).getText(range));
  }

  /** The Markdown of the hover at the start of `words`. */
  async hover(uri: string, words: string): Promise<string | undefined> {
    const parameters = { textDocument: { uri }, position: this.rangeOf(uri, words).start };
    const hover = await this.request<lsp.Hover | null>("textDocument/hover", parameters);
    return (hover?.contents as lsp.MarkupContent | undefined)?.value;
  }

  quickFixes(uri: string, words: string, context: Partial<lsp.CodeActionContext> = {}): Promise<lsp.CodeAction[]> {
    const parameters = {
      textDocument: { uri },
      range: this.rangeOf(uri, words),
      context: { diagnostics: [], ...context },
    };
    return this.request("textDocument/codeAction", parameters);
  }

  /** Returns the exit code. */
  async stop(): Promise<number> {
    await this.connection.sendRequest("shutdown");
    const exited = once(this.process, "exit");
    await this.connection.sendNotification("exit");
    const [code] = (await exited) as [number];
    this.connection.dispose();
    return code;
  }
}
