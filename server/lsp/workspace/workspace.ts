import type { Connection, TextDocumentItem } from "vscode-languageserver";
import { noProse, type Splitter } from "../../formats/block";
import { splitterOf } from "../../formats/prose";
import { formatOfDocument } from "../../formats/registry";
import { traitsOf } from "../capabilities";
import type { Change, FormatHook, Judges, ServerContext } from "../context";
import { ProseDocument } from "../documents/document";
import type { Method, Notifications, ParamsOf, ResultOf } from "../../protocol/requests";
import { answering, type Handler } from "../requests";
import { Encoders } from "./encoders";
import { Messenger } from "./messenger";
import { Lexicons } from "./lexicons";
import { OpenDocuments } from "./open-documents";
import { isWordFile, pathOf, Places } from "./places";
import { JudgesByUri } from "./judges";
import { WordFileProblems } from "../learning/word-problems";

/** In characters. VS Code hands no larger file to an extension. */
const LARGEST_DOCUMENT = 50 * 1024 * 1024;
/** The model would take many minutes over more, so in VS Code it reads only what is in view until it is told to go on. */
const LARGEST_READ_UNASKED = 5_000_000;

/** The open documents and all that they are read with. */
export class Workspace implements ServerContext {
  client = traitsOf({}, {});
  readonly places = new Places();
  readonly judges: JudgesByUri;
  readonly messenger: Messenger;
  readonly encoders: Encoders;
  readonly wordProblems: WordFileProblems;
  readonly documents = new OpenDocuments(
    (uri) => this.judgesFor(uri),
    (error) => this.report(error),
  );
  private readonly lexicons: Lexicons;
  private readonly listeners: ((change: Change) => void)[] = [];
  private readonly hooks: FormatHook[] = [];

  constructor(readonly connection: Connection) {
    this.wordProblems = new WordFileProblems(connection);
    this.lexicons = new Lexicons({
      changed: () => this.emit({ kind: "judges" }),
      problems: (problems) => this.wordProblems.publish(problems),
      failed: (error) => this.report(error),
    });
    const messenger = (this.messenger = new Messenger(connection));
    this.encoders = new Encoders((fault) => {
      messenger.warn(`Tonewalk: ${fault} Going on with the walk alone.`);
      this.emit({ kind: "judges" });
    });
    const { lexicons, encoders, places } = this;
    this.judges = new JudgesByUri({ connection, lexicons, encoders, places, messenger });
    connection.onDidOpenTextDocument(({ textDocument }) => this.open(textDocument));
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      this.documents.edit(uri, contentChanges, version);
      this.emit({ kind: "edited", uri });
    });
    connection.onDidSaveTextDocument(({ textDocument: { uri } }) => this.emit({ kind: "saved", uri }));
    connection.onDidCloseTextDocument(({ textDocument }) => this.close(textDocument.uri));
  }

  onRequest<Name extends Method>(method: Name, handle: Handler<ParamsOf<Name>, ResultOf<Name>>): void {
    this.connection.onRequest(method, answering(handle, this.messenger));
  }

  notify<Name extends keyof Notifications>(method: Name, news: Notifications[Name]): void {
    void this.connection.sendNotification(method, news);
  }

  document(uri: string): ProseDocument | undefined {
    return this.documents.get(uri);
  }

  judgesFor(uri: string): Promise<Judges> {
    return this.judges.for(uri);
  }

  onChange(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  emit(change: Change): void {
    for (const listener of this.listeners) listener(change);
    if (change.kind !== "saved") this.documents.wake(change.kind === "judges" ? undefined : change.uri);
  }

  addFormat(hook: FormatHook): void {
    this.hooks.push(hook);
  }

  reformat(uri: string): void {
    const document = this.documents.get(uri);
    if (!document) return;
    const text = document.getText();
    document.reset(text, this.splitterFor({ uri, languageId: document.languageId, text }));
    this.emit({ kind: "reformatted", uri });
  }

  isInWorkspace(uri: string): boolean {
    return this.places.isInWorkspace(uri);
  }

  projectFolderFor(uri: string): string | undefined {
    return this.places.projectFolderFor(uri);
  }

  reloadWords(): Promise<void> {
    return this.lexicons.reload();
  }

  report(error: unknown): void {
    this.messenger.report(error);
  }

  private open(item: TextDocumentItem): void {
    const { uri, languageId, version, text } = item;
    this.documents.open(new ProseDocument(uri, languageId, version, text, this.splitterFor(item)));
    if (this.client.paints && text.length > LARGEST_READ_UNASKED) this.documents.setReading(uri, false);
    this.emit({ kind: "opened", uri });
  }

  private close(uri: string): void {
    this.documents.close(uri);
    this.judges.forget(uri);
    this.emit({ kind: "closed", uri });
  }

  private splitterFor(item: Parameters<FormatHook>[0]): Splitter {
    const path = pathOf(item.uri);
    if (item.text.length > LARGEST_DOCUMENT) {
      const reason = "is over 50 MB, so it is not marked. Use the tonewalk command on it, or Review Survey";
      this.messenger.warn(`Tonewalk: ${path ?? item.uri} ${reason}.`);
      return noProse;
    }
    if (path !== undefined && isWordFile(path)) return noProse;
    for (const hook of this.hooks) {
      const splitter = hook(item);
      if (splitter) return splitter;
    }
    return splitterOf(formatOfDocument(item.languageId, path));
  }
}
