import {
  CodeAction,
  CodeActionKind,
  commands,
  type Disposable,
  languages,
  lm,
  Range,
  Uri,
  window,
  workspace,
} from "vscode";
import { focusedText } from "../commands/focus";
import { registerCommand } from "../commands/register";
import type { Server } from "../server";
import { Rephraser } from "./rephraser";

const COMMAND = "tonewalk.rephrase";

/** The command is offered only while some extension provides a language model. Asking which do sends no text. */
export function registerRephrase(server: Server): Disposable[] {
  const rephraser = new Rephraser(server);
  let hasModel = false;
  async function lookForModels(): Promise<void> {
    hasModel = (await lm.selectChatModels()).length > 0;
    await commands.executeCommand("setContext", "tonewalk.hasLanguageModel", hasModel);
  }
  void lookForModels();

  return [
    lm.onDidChangeChatModels(lookForModels),
    // Some versions of VS Code never fire that event, and a provider may start after us.
    window.onDidChangeActiveTextEditor(() => hasModel || lookForModels()),
    window.onDidChangeWindowState(() => hasModel || lookForModels()),
    registerCommand(COMMAND, async (uri, range) => {
      if (uri instanceof Uri && range instanceof Range)
        return rephraser.rephrase(await workspace.openTextDocument(uri), range);
      const focus = await focusedText();
      if (!focus) throw new Error("Put the cursor in a sentence first.");
      return rephraser.rephrase(focus.document, focus.selections[0]);
    }),
    languages.registerCodeActionsProvider(
      [{ language: "*" }, { language: "scminput" }],
      {
        provideCodeActions({ uri }, _, { diagnostics }) {
          const rude = diagnostics.find(({ source, code }) => source === "tonewalk" && code === "rude");
          if (rude && !hasModel) void lookForModels();
          if (!rude || !hasModel) return [];
          const action = new CodeAction("Rephrase with a language model…", CodeActionKind.QuickFix);
          action.command = { title: action.title, command: COMMAND, arguments: [uri, rude.range] };
          return [action];
        },
      },
      { providedCodeActionKinds: [CodeActionKind.QuickFix] },
    ),
  ];
}
