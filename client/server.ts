import { isAbsolute } from "node:path";
import {
  CancellationError,
  type CancellationToken,
  type ConfigurationScope,
  type Disposable,
  type ExtensionContext,
  type TextDocument,
  type TextEditor,
  Uri,
  window,
  workspace,
} from "vscode";
import {
  ErrorAction,
  type ErrorHandler,
  LanguageClient,
  type Middleware,
  RevealOutputChannelOn,
  State,
  TransportKind,
} from "vscode-languageclient/node";
import type { StartOptions } from "../server/protocol/editor";
import type { Method, Notifications, ParamsOf, ResultOf } from "../server/protocol/requests";
import { isMarkable, PROSE_SELECTOR } from "./languages";

/** The editor that a command should act on. From the walkthrough, that is the one beside it. If none, the user is told. */
export async function proseEditor(): Promise<TextEditor | undefined> {
  const active = window.activeTextEditor;
  const editor = (active ? [active] : window.visibleTextEditors).find(({ document }) => isMarkable(document));
  if (editor) return active ?? window.showTextDocument(editor.document, editor.viewColumn);
  void window.showInformationMessage("Open a document, a CSV file or a commit message first.");
  return undefined;
}

/**
 * The manifest restricts the setting, but VS Code may let it through when it is written as `"tonewalk": { "model": … }`.
 * A relative path would lead into the workspace too.
 */
function usersOwnModel(): string {
  const folder = workspace.getConfiguration("tonewalk").inspect("model")?.globalValue;
  return typeof folder === "string" && (isAbsolute(folder) || /^~[\\/]/.test(folder)) ? folder : "";
}

/** It has its repository's settings, and those under "[git-commit]" unless there are some under "[scminput]". */
function scopeOfCommitBox(document: TextDocument): ConfigurationScope {
  const root = new URLSearchParams(document.uri.query).get("rootUri");
  const settings = workspace.getConfiguration();
  const hasOwn = Object.keys(settings.get<object>("[scminput]") ?? {}).some((key) => key.startsWith("tonewalk"));
  return { uri: root === null ? undefined : Uri.parse(root), languageId: hasOwn ? "scminput" : "git-commit" };
}

/** The language server, through the typed protocol. It is started again if it dies. */
export class Server {
  readonly client: LanguageClient;

  constructor(extension: ExtensionContext, handleDiagnostics: Middleware["handleDiagnostics"]) {
    const program = { module: extension.asAbsolutePath("dist/server.js"), transport: TransportKind.stdio };
    this.client = new LanguageClient("tonewalk", "Tonewalk", program, {
      documentSelector: PROSE_SELECTOR,
      initializationOptions: { paints: true } satisfies StartOptions,
      // A write to a server that has just died fails. The library would show the stack, and never start it again.
      errorHandler: { error: () => ({ action: ErrorAction.Continue, handled: true }), closed: () => restarts.closed() },
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        handleDiagnostics,
        // The library asks by URI alone, which would miss settings under "[markdown]".
        workspace: { configuration: ({ items }) => items.map((item) => this.settingsFor(item)) },
      },
    });
    const restarts: ErrorHandler = this.client.createDefaultErrorHandler();
  }

  uriOf(document: TextDocument): string {
    return this.client.code2ProtocolConverter.asUri(document.uri);
  }

  /**
   * Rejects with a `CancellationError`, or with an error whose message is for the user and whose `data` holds the
   * fields of what the server threw.
   */
  async ask<Name extends Method>(
    method: Name,
    params: ParamsOf<Name>,
    token?: CancellationToken,
  ): Promise<ResultOf<Name>> {
    try {
      // An undefined token would be sent as a second parameter.
      const sent = token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
      const result = (await sent) as ResultOf<Name>;
      // The answer may have been on its way when the user cancelled.
      if (token?.isCancellationRequested) throw new CancellationError();
      return result;
    } catch (error) {
      throw token?.isCancellationRequested ? new CancellationError() : error;
    }
  }

  /** For work that the user did not ask for: a failure is only logged, and gives null. */
  askQuietly<Name extends Method>(
    method: Name,
    params: ParamsOf<Name>,
    token?: CancellationToken,
  ): Promise<ResultOf<Name> | null> {
    return this.ask(method, params, token).catch((error: unknown) => {
      if (!(error instanceof CancellationError)) this.client.warn(`${method} failed`, error, false);
      return null;
    });
  }

  /** A method can have one listener. */
  on<Name extends keyof Notifications>(method: Name, listener: (news: Notifications[Name]) => void): Disposable {
    return this.client.onNotification(method, listener);
  }

  onStop(listener: () => void): Disposable {
    return this.client.onDidChangeState(({ oldState }) => oldState === State.Running && listener());
  }

  private settingsFor({ scopeUri, section }: { scopeUri?: string; section?: string }): unknown {
    const document = workspace.textDocuments.find((open) => this.uriOf(open) === scopeUri);
    const uri = scopeUri === undefined ? undefined : this.client.protocol2CodeConverter.asUri(scopeUri);
    const scope = document?.languageId === "scminput" ? scopeOfCommitBox(document) : (document ?? uri);
    const settings = workspace.getConfiguration(undefined, scope).get<object>(section ?? "tonewalk") ?? null;
    return workspace.isTrusted ? settings : { ...settings, model: usersOwnModel() };
  }
}
