import { type Disposable, languages, type TextDocument, workspace } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { CODE_LANGUAGE_IDS, DOCUMENT_LANGUAGE_IDS } from "../server/protocol/editor";

/** What Rainbow CSV calls a table, which VS Code itself opens as plain text. */
const TABLE_LANGUAGE_IDS = ["csv", "tsv", "csv (semicolon)", "csv (pipe)", "csv (whitespace)", "dynamic csv"];

/** It names no scheme, so it takes in untitled files, notebook cells, and the boxes for commits and review comments. */
export const PROSE_SELECTOR = [...DOCUMENT_LANGUAGE_IDS, ...TABLE_LANGUAGE_IDS].map((language) => ({ language }));
const CODE_SELECTOR = CODE_LANGUAGE_IDS.map((language) => ({ language }));

const readsComments = () => workspace.getConfiguration("tonewalk").get("comments") === true;

export function isMarkable(document: TextDocument): boolean {
  return languages.match(readsComments() ? [...PROSE_SELECTOR, ...CODE_SELECTOR] : PROSE_SELECTOR, document) > 0;
}

/** Gives source code to the server only while `tonewalk.comments` is on. */
export function followCommentsSetting(client: LanguageClient): Disposable[] {
  const id = "comments";
  const registerOptions = { documentSelector: CODE_SELECTOR, syncKind: 2 as const };
  let isRegistered = false;
  function update(): void {
    if (client.state !== State.Running || readsComments() === isRegistered) return;
    isRegistered = !isRegistered;
    for (const feature of [
      client.getFeature("textDocument/didOpen"),
      client.getFeature("textDocument/didChange"),
      client.getFeature("textDocument/didClose"),
      client.getFeature("textDocument/hover"),
      client.getFeature("textDocument/codeAction"),
    ]) {
      if (isRegistered) feature.register({ id, registerOptions });
      else feature.unregister(id);
    }
  }
  return [
    workspace.onDidChangeConfiguration(update),
    client.onDidChangeState(({ newState }) => {
      isRegistered = false;
      // The client sets up its features just after it says that it is running.
      if (newState === State.Running) void client.start().then(update);
    }),
  ];
}
