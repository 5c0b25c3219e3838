import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type * as vscode from "vscode";
import { eventually, folderWith, openPath, page, PICKER, run, webview } from "./window";

/** A survey in a project of its own. */
export function saved(content: string | Uint8Array, name = "survey.csv", others: Record<string, string> = {}): string {
  return join(folderWith({ [name]: content, ".tonewalk/words.tsv": "", ...others }), name);
}

export async function review(
  content: string | Uint8Array,
  others?: Record<string, string>,
): Promise<vscode.TextDocument> {
  const { document } = await openPath(saved(content, "survey.csv", others));
  await run("tonewalk.reviewSurvey");
  await settled();
  return document;
}

export function settled(timeout = 60_000): Promise<void> {
  return webview().locator('main[aria-busy="false"]').waitFor({ timeout });
}

export function expectShown(selector: string, expected: RegExp): Promise<void> {
  return eventually(async () => {
    const texts = await webview().locator(selector).allTextContents();
    assert.match(texts.join(" | ").replace(/\s+/g, " ").trim(), expected);
  });
}

export function click(name: string | RegExp, within = "body"): Promise<void> {
  return webview().locator(within).getByRole("button", { name, exact: true }).first().click();
}

export async function select(name: string, label: string): Promise<void> {
  await webview().getByLabel(name, { exact: true }).and(webview().locator("select")).selectOption({ label });
}

/** Presses keys wherever the focus is. */
export async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Answers the editor's file dialog with a file beside the survey, and waits until that exists. */
export async function answerDialog({ fileName }: vscode.TextDocument, name: string): Promise<string> {
  const path = join(dirname(fileName), name);
  const input = page.locator(`${PICKER} input[type=text]`);
  await eventually(async () => assert.ok((await input.inputValue()).startsWith(dirname(fileName))));
  await page.locator(`${PICKER} .monaco-list-row`).first().waitFor();
  await input.fill(path);
  await eventually(async () => {
    if (await input.isVisible()) await input.press("Enter");
    assert.ok(existsSync(path) && !(await input.isVisible()));
  });
  return path;
}
