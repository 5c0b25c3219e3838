import { type Connection, MessageType } from "vscode-languageserver/node";
import { InputError } from "../../common/input-error";

/** A fault in background work is not shown again within this time. */
const REPEAT_MS = 60_000;

/** Tells the user of faults that no reply to a request can carry. */
export class Messenger {
  private readonly warnings = new Set<string>();
  private lastReport = { message: "", time: 0 };

  constructor(private readonly connection: Connection) {}

  /** For something that the user has just asked for. */
  fail(error: unknown): void {
    this.log(error);
    this.show(MessageType.Error, messageOf(error));
  }

  /** For background work, which may fail again at every key. */
  report(error: unknown): void {
    const message = messageOf(error);
    if (message === this.lastReport.message && Date.now() < this.lastReport.time + REPEAT_MS) return;
    this.lastReport = { message, time: Date.now() };
    this.fail(error);
  }

  warn(message: string): void {
    this.show(MessageType.Warning, message);
  }

  warnOnce(message: string): void {
    if (!this.warnings.has(message)) this.warn(message);
    this.warnings.add(message);
  }

  /** Only our own faults have a stack worth keeping. */
  log(error: unknown): void {
    if (error instanceof Error && !(error instanceof InputError)) this.connection.console.error(String(error.stack));
  }

  /** A notification, since a bare client may never answer the request that `showErrorMessage` sends. */
  private show(type: MessageType, message: string): void {
    void this.connection.sendNotification("window/showMessage", { type, message });
  }
}

function messageOf(error: unknown): string {
  return `Tonewalk: ${error instanceof Error ? error.message : String(error)}`;
}
