// For tests that run inside the editor. They act through the `vscode` API, and see the window through `page`.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chromium, type FrameLocator, type Page } from "playwright-core";
import * as vscode from "vscode";
import { eventually } from "../../support/eventually";

export { eventually };

/** The project's root. These tests are bundled, so `__dirname` does not lead to it. */
export const ROOT = process.env.TONEWALK_TEST_ROOT ?? "";

/** The editor's window, once the tests have begun. */
export let page: Page;
let cases = 0;

before(async () => {
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${process.env.TONEWALK_TEST_PORT}`);
  [page] = browser.contexts()[0].pages();
  page.setDefaultTimeout(30_000);
  await page.locator(".monaco-workbench").waitFor();
});

afterEach(async function () {
  if (this.currentTest?.isFailed()) await screenshot(`failed ${this.currentTest.title}`);
  for (const command of ["workbench.action.closeQuickOpen", "notifications.clearAll"]) await run(command);
  await closeEditors();
  for (const [key, target, scope] of changed.splice(0))
    await vscode.workspace
      .getConfiguration("", scope)
      .update(key, undefined, target, scope !== undefined && "languageId" in scope);
});

export async function closeEditors(): Promise<void> {
  await eventually(async () => {
    const open = () => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
    for (let left = open().length; left > 0; left--) await run("workbench.action.revertAndCloseActiveEditor");
    if (open().length > 0) throw new Error("An editor is still open.");
  });
}

export async function run<Result = unknown>(command: string, ...args: unknown[]): Promise<Result> {
  return vscode.commands.executeCommand<Result>(command, ...args);
}

export function workspaceFolder(index = 0): string {
  return vscode.workspace.workspaceFolders?.[index].uri.fsPath ?? "";
}

/** A new folder in the workspace, holding these files. Give it a `.tonewalk/` to keep its words to itself. */
export function folderWith(files: Record<string, string | Uint8Array>, root = workspaceFolder()): string {
  const folder = join(root, `case-${++cases}`);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function openPath(path: string): Promise<vscode.TextEditor> {
  return vscode.window.showTextDocument(vscode.Uri.file(path), { preview: false });
}

export function openFile(name: string, content: string | Uint8Array): Promise<vscode.TextEditor> {
  return openPath(join(folderWith({ [name]: content }), name));
}

const changed: [string, vscode.ConfigurationTarget, vscode.ConfigurationScope | undefined][] = [];

/** Sets a setting until the end of the test: for the user, or for a language, or for the folder of a URI. */
export async function configure(
  key: string,
  value: unknown,
  scope?: vscode.Uri | { languageId: string },
): Promise<void> {
  const target =
    scope instanceof vscode.Uri ? vscode.ConfigurationTarget.WorkspaceFolder : vscode.ConfigurationTarget.Global;
  changed.push([key, target, scope]);
  await vscode.workspace
    .getConfiguration("", scope)
    .update(key, value, target, scope !== undefined && "languageId" in scope);
}

/** The words that are drawn as marks on the screen, in order: "+great", "-awful". */
export function drawnMarks(): Promise<string[]> {
  return page.evaluate(() => {
    const box = (element: Element) => element.getBoundingClientRect();
    const marks = [...document.querySelectorAll('.view-overlays .cdr[class*="TextEditorDecorationType"]')]
      .map((mark) => ({ ...(box(mark).toJSON() as DOMRect), line: getComputedStyle(mark).borderBottomStyle }))
      .filter(({ line, width }) => width > 0 && (line === "solid" || line === "dashed"))
      .sort((a, b) => a.top - b.top || a.left - b.left);
    // A mark is drawn behind the text, so its word is the characters that lie over it.
    const characters: { text: string; x: number; y: number }[] = [];
    for (const line of document.querySelectorAll(".view-line")) {
      const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      while (nodes.nextNode()) {
        for (const { 0: text, index } of (nodes.currentNode.textContent ?? "").matchAll(/./gu)) {
          const range = new Range();
          range.setStart(nodes.currentNode, index);
          range.setEnd(nodes.currentNode, index + text.length);
          const { left, right, top, bottom } = range.getBoundingClientRect();
          characters.push({ text: text.replace(/\s/, " "), x: (left + right) / 2, y: (top + bottom) / 2 });
        }
      }
    }
    return marks.map(({ left, right, top, bottom, line }) => {
      const over = characters.filter(({ x, y }) => x > left && x < right && y > top && y < bottom);
      return (line === "solid" ? "+" : "-") + over.map(({ text }) => text).join("");
    });
  });
}

/** The content of the webview that is showing. */
export function webview(): FrameLocator {
  return page.frameLocator("iframe.webview.ready:visible").frameLocator("#active-frame");
}

/** Saves a picture of the window under .cache/screenshots. */
export async function screenshot(name: string): Promise<void> {
  await page.screenshot({ path: join(ROOT, ".cache", "screenshots", `${name.replace(/\W+/g, "-")}.png`) });
}

const THEMES = {
  light: ["Default Light Modern", "vs"],
  dark: ["Default Dark Modern", "vs-dark"],
  contrast: ["Default High Contrast", "hc-black"],
};

/** Until the end of the test. */
export async function useTheme(theme: keyof typeof THEMES): Promise<void> {
  const [name, className] = THEMES[theme];
  await configure("workbench.colorTheme", name);
  await page.locator(`.monaco-workbench.${className}`).waitFor();
}

export function expectMarks(...expected: string[]): Promise<void> {
  return eventually(async () => assert.deepEqual(await drawnMarks(), expected));
}

/** Waits until something on the screen has this text. */
export function expectText(selector: string, expected: RegExp): Promise<void> {
  return eventually(async () => assert.match((await page.locator(selector).allInnerTexts()).join("\n"), expected));
}

/** The editor drops a hover when the marks under it change, so it is asked for until it stays. */
export function expectHover(expected: RegExp): Promise<void> {
  return eventually(async () => {
    await run("editor.action.showHover");
    await page.locator(".monaco-hover:visible").waitFor({ timeout: 2000 });
    assert.match((await page.locator(".monaco-hover:visible").allInnerTexts()).join("\n"), expected);
  });
}

export const STATUS_ITEM = '[id="tonewalk.tonewalk.tonewalk.tone"]:visible';
export const RUDE_ITEM = '[id="tonewalk.tonewalk.tonewalk.rude"]:visible';
export const PICKER = ".quick-input-widget:visible";

/** Selects where `words` first stand. */
export function selectionOf({ document }: vscode.TextEditor, words: string): vscode.Selection {
  const start = document.getText().indexOf(words);
  assert.ok(start >= 0, `"${words}" is not in the document.`);
  return new vscode.Selection(document.positionAt(start), document.positionAt(start + words.length));
}

export function putCursorIn(editor: vscode.TextEditor, word: string): void {
  const inside = selectionOf(editor, word).start.translate(0, 1);
  editor.selection = new vscode.Selection(inside, inside);
}

/** Opens the Quick Fix menu on a word, and chooses the first entry that matches, by keyboard. */
export async function quickFix(editor: vscode.TextEditor, word: string, title: RegExp): Promise<void> {
  putCursorIn(editor, word);
  // VS Code drops the request if diagnostics arrive while it is out.
  await eventually(async () => {
    await run("editor.action.quickFix");
    await page.locator(".action-widget", { hasText: title }).waitFor({ timeout: 3000 });
  });
  await eventually(async () => {
    const focused = await page.locator(".action-widget .monaco-list-row.focused").innerText();
    if (!title.test(focused)) await page.keyboard.press("ArrowDown");
    assert.match(focused, title);
  });
  await page.keyboard.press("Enter");
}

/** Puts a message in a Source Control box, and gives that the keyboard. */
export async function inCommitBox(message: string, test: () => Promise<void>): Promise<void> {
  const control = vscode.scm.createSourceControl("test", "Test", vscode.Uri.file(workspaceFolder()));
  try {
    control.inputBox.value = message;
    await run("workbench.view.scm");
    await page.locator(".scm-editor .view-line").first().click();
    await test();
  } finally {
    control.dispose();
    await run("workbench.view.explorer");
  }
}

/**
 * Reads the list of notifications, since one that comes hard on others gets no toast. The list is opened only once it
 * has something: opened empty, it keeps the rows that come after, even when they are cleared.
 */
export async function expectMessages(expected: RegExp): Promise<void> {
  await page.locator('[id="status.notifications"] .codicon-bell-dot').waitFor();
  await run("notifications.showList");
  await expectText(".notifications-center .notification-list-item-message:visible", expected);
}
