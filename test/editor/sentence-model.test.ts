import assert from "node:assert/strict";
import { cpSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import {
  configure,
  drawnMarks,
  eventually,
  expectHover,
  expectMarks,
  expectMessages,
  expectText,
  folderWith,
  openFile,
  page,
  putCursorIn,
  ROOT,
  RUDE_ITEM,
  run,
  screenshot,
  STATUS_ITEM,
} from "./support/window";

const INSULT = "You are a stupid idiot.";

function copyOfModel(): string {
  const folder = folderWith({});
  cpSync(join(ROOT, "dist", "sentence-model"), folder, { recursive: true, dereference: true });
  return folder;
}

describe("the sentence model in the editor", () => {
  it("takes away a mark that has no tone, says so, and never lets it blink back under the keys", async () => {
    const model = copyOfModel();
    const head = join(model, "head.json");
    writeFileSync(head, JSON.stringify({ ...JSON.parse(readFileSync(head, "utf8")), leastToned: 2 }));
    const editor = await openFile("draft.md", "What a lovely day");
    await expectMarks("+lovely");
    await configure("tonewalk.model", model);
    await expectMarks();
    putCursorIn(editor, "lovely");
    await expectHover(/not marked: the sentence model/);
    await run("cursorEnd");
    const seen = new Set<string>();
    for (const key of " we had by the sea") {
      await page.keyboard.type(key);
      seen.add((await drawnMarks()).join());
    }
    assert.deepEqual([...seen], [""]);
  });

  it("is left out under tonewalk.quick, which the status bar shows", async () => {
    await openFile("draft.md", INSULT);
    await expectText(RUDE_ITEM, /1 rude/);
    await configure("tonewalk.quick", true);
    await expectText(STATUS_ITEM, /γ 0\.8 · quick/);
    await expectText(RUDE_ITEM, /^$/);
    await expectMarks("-stupid", "-idiot");
  });

  it("gives one message and a note in the status bar if it is cut off, and the walk goes on", async () => {
    const model = copyOfModel();
    truncateSync(join(model, "model.onnx"), 1_000_000);
    await configure("tonewalk.model", model);
    await openFile("draft.md", INSULT);
    await expectText(STATUS_ITEM, /Negative.* no sentence model/);
    await expectMarks("-stupid", "-idiot");
    await expectMessages(/^.*model\.onnx is damaged.*walk alone\.$/);
  });

  it("shows its progress through a long document, can be stopped, and then still reads what is in view", async () => {
    const lines = Array.from({ length: 30_000 }, (_, number) => `The train leaves from platform ${number}.\n\n`);
    await openFile("long.md", `${lines.join("")}Only a stupid idiot like you would miss this train.`);
    await expectText(STATUS_ITEM, /· reading/);
    await expectText(".statusbar", /Tonewalk is reading long\.md: \d+%/);
    await screenshot("reading");
    await run("tonewalk.stopReading");
    await expectText(STATUS_ITEM, /partly read/);
    await eventually(async () => assert.doesNotMatch(await page.locator(".statusbar").innerText(), /is reading/));
    await expectText(RUDE_ITEM, /^$/);
    await run("cursorBottom");
    await expectText(RUDE_ITEM, /1 rude/);
    await run("tonewalk.resumeReading");
    await expectText(STATUS_ITEM, /· reading/);
    await run("tonewalk.stopReading");
  });

  it("cannot be chosen by an untrusted workspace", () => {
    const { untrustedWorkspaces } = vscode.extensions.getExtension("tonewalk.tonewalk")?.packageJSON.capabilities ?? {};
    assert.equal(untrustedWorkspaces.supported, "limited");
    assert.ok(untrustedWorkspaces.restrictedConfigurations.includes("tonewalk.model"));
  });
});
