import type { ExtensionContext } from "vscode";
import type { Server } from "./server";

/** What each feature of the extension is given. */
export interface ClientContext {
  readonly extension: ExtensionContext;
  /** Its requests wait for the server to start, and its handlers outlive a restart. */
  readonly server: Server;
}
