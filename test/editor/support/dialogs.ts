import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as vscode from "vscode";
import { eventually } from "./window";

type Show = (message: string, ...rest: unknown[]) => Thenable<unknown>;

const METHODS = ["showInformationMessage", "showWarningMessage"] as const;

/** VS Code refuses to show a modal dialog in a test run, so this takes Tonewalk's for the enclosing `describe`. */
export function standInDialogs() {
  let open: { text: string; buttons: unknown[]; answer: (button?: string) => void } | undefined;
  let restore: () => void;

  before(() => {
    // Each extension has its own copy of the API, which is chosen by the path that asks for it.
    const folder = vscode.extensions.getExtension("tonewalk.tonewalk")?.extensionPath ?? "";
    const api = createRequire(join(folder, "package.json"))("vscode") as { window: Record<string, Show> };
    const real = Object.fromEntries(METHODS.map((method) => [method, api.window[method]]));
    restore = () => Object.assign(api.window, real);
    for (const method of METHODS) {
      api.window[method] = (message, ...rest) => {
        const [options, ...buttons] = rest as [vscode.MessageOptions?, ...unknown[]];
        if (!options?.modal) return real[method](message, ...rest);
        return new Promise((answer) => (open = { text: `${message}\n${options.detail}`, buttons, answer }));
      };
    }
  });
  after(() => restore());

  return {
    expect: (expected: RegExp) => eventually(() => assert.match(open?.text ?? "", expected)),
    /** With no button, it cancels. */
    press(button?: string): void {
      assert.ok(open && (button === undefined || open.buttons.includes(button)));
      open.answer(button);
      open = undefined;
    },
  };
}
