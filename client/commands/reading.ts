import { Disposable } from "vscode";
import { proseEditor, type Server } from "../server";
import { registerCommand } from "./register";

export function registerReading(server: Server): Disposable {
  const set = async (isOn: boolean) => {
    const editor = await proseEditor();
    if (editor) await server.ask("tonewalk/setReading", { uri: server.uriOf(editor.document), isOn });
  };
  return Disposable.from(
    registerCommand("tonewalk.stopReading", () => set(false)),
    registerCommand("tonewalk.resumeReading", () => set(true)),
  );
}
