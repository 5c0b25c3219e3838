import type { Connection } from "vscode-languageserver";
import type { Splitter } from "../formats/block";
import type { Lexicon } from "../lexicon/lexicon";
import type { Method, Notifications, ParamsOf, ResultOf } from "../protocol/requests";
import type { Analyser } from "../text/analyser";
import type { ProseDocument } from "./documents/document";
import type { Handler } from "./requests";
import type { EncoderState } from "./workspace/encoders";
import type { Settings } from "./workspace/settings";

/** All that decides how the text at one URI is read. It is the same object until any of that changes. */
export interface Judges extends EncoderState {
  readonly lexicon: Lexicon;
  readonly analyser: Analyser;
  readonly settings: Settings;
  /** The user has said that this sentence is fine. */
  readonly isExcused: (sentence: string) => boolean;
  /** For the analyser's calls. */
  readonly options: Pick<Settings, "gamma" | "language">;
}

export type Change =
  | { readonly kind: "opened" | "edited" | "reformatted" | "saved" | "closed"; readonly uri: string }
  /** Settings, words or the sentence model have changed, so `judgesFor` may give others, for any URI. */
  | { readonly kind: "judges" };

/** Claims a document, by returning the way to read it. */
export type FormatHook = (document: { uri: string; languageId: string; text: string }) => Splitter | undefined;

/** What each feature of the server is given. */
export interface ServerContext {
  readonly connection: Connection;
  /** What the handler throws reaches the user. */
  onRequest<Name extends Method>(method: Name, handle: Handler<ParamsOf<Name>, ResultOf<Name>>): void;
  notify<Name extends keyof Notifications>(method: Name, news: Notifications[Name]): void;
  document(uri: string): ProseDocument | undefined;
  /** For any URI, open or not. */
  judgesFor(uri: string): Promise<Judges>;
  onChange(listener: (change: Change) => void): void;
  addFormat(hook: FormatHook): void;
  /** Asks the hooks again about an open document, and marks it afresh. */
  reformat(uri: string): void;
  /** The `.tonewalk/` that serves a URI or, if there is none yet, where one belongs. */
  projectFolderFor(uri: string): string | undefined;
  isInWorkspace(uri: string): boolean;
  /** Applies a file of words, links or excuses that was just written, sooner than it would be noticed. */
  reloadWords(): Promise<void>;
  /** Shows the user a fault in background work, unless it was just shown. */
  report(error: unknown): void;
}
