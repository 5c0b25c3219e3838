import { Disposable, window } from "vscode";
import type { ReadingState, SentenceKind } from "../../server/protocol/editor";
import { fromRange, select } from "../ranges";
import { proseEditor, type Server } from "../server";
import { noteOnReading } from "../wording";
import { registerCommand } from "./register";

const MESSAGE_MS = 4000;
const NAMES = { negative: "Negative", rude: "Rude" };

export function registerNavigation(server: Server): Disposable {
  let message: Disposable | undefined;
  const go = async (kind: SentenceKind, backward: boolean) => {
    const editor = await proseEditor();
    if (!editor) return;
    const { start, end } = fromRange(editor.selection);
    const uri = server.uriOf(editor.document);
    const result = await server.ask("tonewalk/findSentence", { uri, kind, from: backward ? start : end, backward });
    if (!result) return;
    const { found, reading } = result;
    if (kind === "rude" && reading.stage !== "final" && !("done" in reading))
      return void window.showInformationMessage(noteOnReading(reading) ?? "");
    message?.dispose();
    const text = found ? `${NAMES[kind]} sentence ${found.place} of ${found.count}` : `No ${kind} sentences found`;
    message = window.setStatusBarMessage(text + qualifierOf(reading), MESSAGE_MS);
    if (found) select(editor, found.range);
  };
  return Disposable.from(
    registerCommand("tonewalk.nextNegative", () => go("negative", false)),
    registerCommand("tonewalk.previousNegative", () => go("negative", true)),
    registerCommand("tonewalk.nextRude", () => go("rude", false)),
    registerCommand("tonewalk.previousRude", () => go("rude", true)),
  );
}

function qualifierOf(reading: ReadingState): string {
  return "done" in reading ? ` so far (${Math.floor(100 * reading.done)}% read)` : "";
}
