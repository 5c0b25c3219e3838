import { Disposable, window } from "vscode";
import { fromRange, select } from "../ranges";
import { proseEditor, type Server } from "../server";
import { registerCommand } from "./register";

const MESSAGE_MS = 4000;

export function registerNavigation(server: Server): Disposable {
  let message: Disposable | undefined;
  const go = async (backward: boolean) => {
    const editor = await proseEditor();
    if (!editor) return;
    const { start, end } = fromRange(editor.selection);
    const uri = server.uriOf(editor.document);
    const found = await server.ask("tonewalk/findNegative", { uri, from: backward ? start : end, backward });
    message?.dispose();
    const text = found ? `Negative sentence ${found.place} of ${found.count}` : "No negative sentences";
    message = window.setStatusBarMessage(text, MESSAGE_MS);
    if (!found) return;
    select(editor, found.range);
  };
  return Disposable.from(
    registerCommand("tonewalk.nextNegative", () => go(false)),
    registerCommand("tonewalk.previousNegative", () => go(true)),
  );
}
