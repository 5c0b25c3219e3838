import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { pagesOf, sentencesAbout, startSearchServer, TEXTS } from "../support/learning";
import {
  configure,
  eventually,
  expectMarks,
  expectText,
  folderWith,
  openPath,
  page,
  PICKER,
  putCursorIn,
  run,
  screenshot,
  workspaceFolder,
} from "./support/window";

const TOASTS = ".notifications-toasts";

async function openDraft(files: Record<string, string> = {}) {
  const draft = "The lunch was zorby and the talk was glarpy, on a lovely day.\n";
  const folder = folderWith({ ".tonewalk/words.tsv": "", "draft.md": draft, ...files });
  const editor = await openPath(join(folder, "draft.md"));
  await expectMarks("+lovely");
  return { folder, editor, links: join(folder, ".tonewalk/links.tsv") };
}

describe("Learn Words from Files", () => {
  afterEach(() => run("notifications.clearAll"));

  it("shows the evidence, saves what is ticked, and marks it", async () => {
    const { folder, links } = await openDraft({ "posts.txt": TEXTS.join("\n") });
    const done = run("tonewalk.learnWords", vscode.Uri.file(folder));
    await expectText(PICKER, /3 new words[^]*zorby\s*positive, ratio 0\.\d\d, 9 passages[^]*near \w+/);
    await screenshot("learned-words");
    assert.ok(!existsSync(links));
    await page.locator(`${PICKER} .monaco-list-row`, { hasText: /^\s*glarpy/ }).click();
    await page.locator(PICKER).getByRole("button", { name: "OK" }).click();
    await done;
    await expectMarks("+zorby", "+lovely");
    assert.doesNotMatch(readFileSync(links, "utf8"), /glarpy|kubeflux/);
  });

  it("asks for the texts, and saves nothing on Escape", async () => {
    const { folder, links } = await openDraft({ "posts.txt": TEXTS.join("\n") });
    await openPath(join(folder, "posts.txt"));
    const done = run("tonewalk.learnWords");
    await expectText(PICKER, /posts\.txt\s*this file/);
    await screenshot("learn-sources");
    await page.locator(`${PICKER} .monaco-list-row`, { hasText: "posts.txt" }).click();
    await expectText(PICKER, /3 new words/);
    await page.keyboard.press("Escape");
    await done;
    assert.ok(!existsSync(links));
  });

  it("shows progress, and can be cancelled", async () => {
    // Repeated lines are read only once, which would end the job before the click.
    const posts = Array.from({ length: 1_000_000 }, (_, place) => `${TEXTS[place % TEXTS.length]} ${place}`);
    const { folder, links } = await openDraft({ "posts.txt": posts.join("\n") });
    const done = run("tonewalk.learnWords", vscode.Uri.file(folder));
    await expectText(TOASTS, /Learning words: Reading/);
    await screenshot("learn-progress");
    // The last test's progress may still be fading.
    await page.locator(".notification-toast", { hasText: "Reading" }).getByRole("button", { name: "Cancel" }).click();
    await done;
    assert.deepEqual([await page.locator(PICKER).count(), existsSync(links)], [0, false]);
  });

  it("says so when there is too little to learn from", async () => {
    await run("tonewalk.learnWords", vscode.Uri.file((await openDraft()).folder));
    await expectText(TOASTS, /Nothing was learned\. Too little is said of the 2 unknown words/);
  });
});

describe("Look Up Word on the Web", () => {
  let search: Awaited<ReturnType<typeof startSearchServer>>;
  beforeEach(async () => void (search = await startSearchServer(pagesOf(sentencesAbout("glarpy", "negative")))));
  afterEach(async () => {
    search.stop();
    await run("notifications.clearAll");
  });

  it("stays off where only the project names a server", async () => {
    const settings = join(workspaceFolder(), ".vscode", "settings.json");
    const before = existsSync(settings) ? readFileSync(settings) : undefined;
    mkdirSync(join(settings, ".."), { recursive: true });
    const gamma = () => vscode.workspace.getConfiguration("tonewalk", vscode.Uri.file(settings)).get("gamma");
    try {
      writeFileSync(settings, JSON.stringify({ "tonewalk.searchServer": search.address, "tonewalk.gamma": 0.79 }));
      await eventually(() => assert.equal(gamma(), 0.79));
      await openDraft();
      void run("tonewalk.lookUpWord");
      await expectText(TOASTS, /Web look-up is off/);
      assert.deepEqual(search.requests, []);
    } finally {
      if (before) writeFileSync(settings, before);
      else rmSync(settings);
      await eventually(() => assert.notEqual(gamma(), 0.79));
    }
  });

  it("sends the word under the cursor once it is confirmed, and learns it", async () => {
    await configure("tonewalk.searchServer", search.address);
    putCursorIn((await openDraft()).editor, "glarpy");
    const done = run("tonewalk.lookUpWord");
    await expectText(PICKER, /This word, and nothing else, is sent to 127\.0\.0\.1/);
    await screenshot("look-up-word");
    assert.equal(search.requests.length, 0);
    await page.keyboard.press("Enter");
    await expectText(PICKER, /1 new word in 8 search results[^]*glarpy\s*negative/);
    await page.locator(PICKER).getByRole("button", { name: "OK" }).click();
    await done;
    await expectMarks("-glarpy", "+lovely");
    assert.equal(search.requests[0].url, "/search?q=glarpy&format=json&pageno=1");
  });
});
