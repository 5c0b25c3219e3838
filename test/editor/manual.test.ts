import assert from "node:assert/strict";
import * as vscode from "vscode";
import { eventually, expectText, run, screenshot, STATUS_ITEM, webview } from "./support/window";

describe("the manual", () => {
  it("is on the extension's page with nothing dead in it, and the way to the rest", async () => {
    await run("extension.open", "tonewalk.tonewalk");
    await webview().getByText("Get Started with Tonewalk").first().waitFor();
    await screenshot("extension page");
    assert.equal(await webview().locator("img, a:not([href])").count(), 0);
  });

  it("opens with its pictures, leads to its other pages, and puts nothing in Problems", async () => {
    await run("tonewalk.openManual");
    const picture = webview().locator("img").first();
    await eventually(async () => assert.ok(await picture.evaluate((image: HTMLImageElement) => image.naturalWidth)));
    await screenshot("manual");
    await webview().locator('a[href$="docs/development.md"]').first().click();
    await webview().getByRole("heading", { name: "Development" }).waitFor();
    const flagged = vscode.languages
      .getDiagnostics()
      .filter(([{ path }, list]) => /\/(?:MANUAL|development)\.md$/.test(path) && list.length > 0);
    assert.deepEqual(flagged, []);
  });

  it("stays open while its reader opens the sample draft", async () => {
    await run("tonewalk.openManual");
    await webview().getByRole("heading", { name: "Privacy" }).waitFor();
    await run("tonewalk.openSampleDraft");
    await expectText(STATUS_ITEM, /γ/);
    await webview().getByRole("heading", { name: "Privacy" }).waitFor();
  });
});
