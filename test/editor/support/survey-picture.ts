// Retakes the picture of a survey: npm test -- test/editor/support/survey-picture.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { review } from "./survey-view";
import { page, ROOT, run, useTheme, webview } from "./window";

it("takes docs/images/survey.png", async () => {
  await run("workbench.action.closeSidebar");
  await useTheme("dark");
  await page.setViewportSize({ width: 1360, height: 860 });
  await review(readFileSync(join(ROOT, "resources/samples/survey.csv")));
  await webview().locator("dd.complaints .link").first().click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  await page.screenshot({
    path: join(ROOT, "docs/images/survey.png"),
    clip: { x: 48, y: 35, width: 1312, height: 803 },
  });
});
