// Retakes the README's picture: npm test -- test/editor/support/readme-picture.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { configure, expectText, openFile, page, putCursorIn, ROOT, RUDE_ITEM, run, useTheme, webview } from "./window";

const SETTINGS = {
  "breadcrumbs.enabled": false,
  "editor.fontSize": 14,
  "editor.hover.above": false,
  "editor.lightbulb.enabled": "off",
  "editor.occurrencesHighlight": "off",
};

it("takes docs/images/draft.png", async () => {
  await run("workbench.action.closeSidebar");
  for (const [key, value] of Object.entries(SETTINGS)) await configure(key, value);
  await useTheme("dark");
  await page.setViewportSize({ width: 1280, height: 700 });
  const editor = await openFile("review.md", readFileSync(join(ROOT, "resources/samples/draft.md")));
  await expectText(RUDE_ITEM, /rude/);
  await run("tonewalk.showGlance");
  await webview().locator(".chart").waitFor();
  await run("workbench.action.focusFirstEditorGroup");
  for (let step = 0; step < 2; step++) await run("workbench.action.increaseViewWidth");
  putCursorIn(editor, "cantankerous");
  await run("editor.action.showHover");
  await expectText(".monaco-hover:visible", /Walk:/);
  await page.waitForTimeout(1500);
  await page.screenshot({ path: join(ROOT, "docs/images/draft.png"), clip: { x: 0, y: 35, width: 1280, height: 665 } });
});
