import {
  type CancellationToken,
  type Disposable,
  type ExtensionContext,
  languages,
  type TextDocument,
  type TextEditor,
  window,
  workspace,
} from "vscode";
import { LanguageClient, type Middleware, State, TransportKind } from "vscode-languageclient/node";
import type { Notifications, Requests, StartOptions } from "../server/protocol/editor";

/** The last six are what Rainbow CSV calls a table, which VS Code itself opens as plain text. */
const LANGUAGES = [
  ...["markdown", "plaintext", "git-commit", "scminput"],
  ...["csv", "tsv", "csv (semicolon)", "csv (pipe)", "csv (whitespace)", "dynamic csv"],
];
const SELECTOR = LANGUAGES.map((language) => ({ language }));

export function isMarkable(document: TextDocument): boolean {
  return languages.match(SELECTOR, document) > 0;
}

/** The editor that a command should act on. From the walkthrough, that is the one beside it. If none, the user is told. */
export async function proseEditor(): Promise<TextEditor | undefined> {
  const active = window.activeTextEditor;
  const editor = (active ? [active] : window.visibleTextEditors).find(({ document }) => isMarkable(document));
  if (editor) return active ?? window.showTextDocument(editor.document, editor.viewColumn);
  void window.showInformationMessage("Open a Markdown, plain text or CSV file, or a commit message, first.");
  return undefined;
}

/** The language server, through the typed protocol. It is started again if it dies. */
export class Server {
  readonly client: LanguageClient;

  constructor(extension: ExtensionContext, handleDiagnostics: Middleware["handleDiagnostics"]) {
    const program = { module: extension.asAbsolutePath("dist/server.js"), transport: TransportKind.stdio };
    this.client = new LanguageClient("tonewalk", "Tonewalk", program, {
      documentSelector: SELECTOR,
      initializationOptions: { paints: true } satisfies StartOptions,
      middleware: {
        handleDiagnostics,
        // The library asks by URI alone, which would miss settings under "[markdown]".
        workspace: { configuration: ({ items }) => items.map((item) => this.settingsFor(item)) },
      },
    });
  }

  uriOf(document: TextDocument): string {
    return this.client.code2ProtocolConverter.asUri(document.uri);
  }

  /** Null, too, when the request is cancelled or the server is down, which the library tells the user. */
  async ask<Method extends keyof Requests>(
    method: Method,
    parameters: Requests[Method][0],
    token?: CancellationToken,
  ): Promise<Requests[Method][1] | null> {
    try {
      // An undefined token would be sent as a second parameter.
      return await (token
        ? this.client.sendRequest(method, parameters, token)
        : this.client.sendRequest(method, parameters));
    } catch (error) {
      this.client.debug(`${method} failed`, error, false);
      return null;
    }
  }

  on<Method extends keyof Notifications>(method: Method, listener: (news: Notifications[Method]) => void): Disposable {
    return this.client.onNotification(method, listener);
  }

  onStop(listener: () => void): Disposable {
    return this.client.onDidChangeState(({ oldState }) => oldState === State.Running && listener());
  }

  private settingsFor({ scopeUri, section }: { scopeUri?: string; section?: string }): unknown {
    const document = workspace.textDocuments.find((open) => this.uriOf(open) === scopeUri);
    const scope = document ?? (scopeUri === undefined ? undefined : this.client.protocol2CodeConverter.asUri(scopeUri));
    return workspace.getConfiguration(undefined, scope).get(section ?? "tonewalk") ?? null;
  }
}
