import assert from "node:assert/strict";
import * as vscode from "vscode";
import {
  configure,
  drawnMarks,
  eventually,
  expectMarks,
  expectMessages,
  expectText,
  inCommitBox,
  openFile,
  page,
  PICKER,
  quickFix,
  run,
  selectionOf,
  STATUS_ITEM,
} from "./support/window";

const REVIEW = "Lovely tests. The loop is an awful idea.\n\n> It was horrible.\n\nThe log is not helpful.\n";

/** How many pixels of the overview ruler are orange. */
function rulerInk(): Promise<number> {
  return page.locator(".editor-instance canvas.decorationsOverviewRuler").evaluate((canvas: HTMLCanvasElement) => {
    const { data = [] } = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
    return [...data].filter((red, at) => at % 4 === 0 && red > data[at + 2] + 60).length;
  });
}

describe("softening a draft", () => {
  it("goes round the writer's own negative sentences, both ways", async () => {
    const editor = await openFile("review.md", REVIEW);
    const visited = [];
    for (const direction of ["next", "next", "next", "previous", "previous"]) {
      await run(`tonewalk.${direction}Negative`);
      visited.push(editor.document.getText(editor.selection));
    }
    const [loop, log] = ["The loop is an awful idea.", "The log is not helpful."];
    assert.deepEqual(visited, [loop, log, loop, log, loop]);
    await expectText(".statusbar", /Negative sentence 1 of 2/);
  });

  it("shows negative sentences in the overview ruler until they are gone", async () => {
    const editor = await openFile("review.md", "A table.\n\nIt is horrible.\n");
    await eventually(async () => assert.ok((await rulerInk()) > 0));
    await editor.edit((edit) => edit.replace(selectionOf(editor, "horrible"), "lovely"));
    await eventually(async () => assert.equal(await rulerInk(), 0));
  });

  it("shows negative marks only", async () => {
    await configure("tonewalk.show", "all");
    await openFile("review.md", REVIEW);
    await run("tonewalk.toggleNegativeOnly");
    await expectMarks("-awful", "-horrible", "-helpful");
  });

  it("puts in a milder word, with its article, as one step to undo", async () => {
    const editor = await openFile("review.md", REVIEW);
    await quickFix(editor, "awful", /Milder than "awful": "[^aeiou]/);
    await eventually(() => assert.match(editor.document.getText(), /The loop is a \w+ idea/));
    await run("undo");
    await eventually(() => assert.equal(editor.document.getText(), REVIEW));
  });

  it("obeys comments for a line, a block and a file", async () => {
    const lines = [
      "Awful. <!-- tonewalk-disable-line -->",
      "<!-- tonewalk-disable -->",
      "Horrible.",
      "<!-- tonewalk-enable -->",
    ];
    const editor = await openFile("review.md", [...lines, "Lovely.\n"].join("\n\n"));
    await expectMarks("+Lovely");
    await editor.edit((edit) => edit.insert(new vscode.Position(99, 0), "\n<!-- tonewalk-disable-file -->\n"));
    await expectMarks();
  });

  it("leaves a quotation out of the tone", async () => {
    await openFile("reply.md", "> Horrible, awful and dreadful.\n\nLovely.\n");
    await expectText(STATUS_ITEM, /Positive \+0\.\d\d · γ/);
  });
});

describe("Classify Selection", () => {
  it("explains each sentence of several selections in any kind of file, and copies them", async () => {
    const editor = await openFile("a.py", '# This is not helpful.\nx = "awful"\ny = "A lovely $(zap) day."\n');
    editor.selections = ["# This is not helpful.", "A lovely $(zap) day."].map((words) => selectionOf(editor, words));
    await run("tonewalk.classifySelection");
    await expectText(
      PICKER,
      /Selection: .*2 sentences[^]*Negative −0\.\d\d · − helpful \(negated by "not"\)[^]*\$\(zap\)/,
    );
    await page.locator(`${PICKER} .monaco-list-row`, { hasText: "Copy as text" }).click();
    await eventually(async () =>
      assert.match(
        await vscode.env.clipboard.readText(),
        /Line 1: This is not helpful\.\n {2}Negative[^]*Line 3: A lovely/,
      ),
    );
  });

  it("reads what is selected in the commit box, when that has the keyboard", async () => {
    const editor = await openFile("review.md", REVIEW);
    editor.selection = selectionOf(editor, "Lovely tests.");
    await inCommitBox("Add a table. It is horrible.", async () => {
      await page.keyboard.press("End");
      for (let count = "It is horrible.".length; count > 0; count--) await page.keyboard.press("Shift+ArrowLeft");
      await page.keyboard.press("F1");
      await page.keyboard.type("Tonewalk: Classify Selection");
      await expectText(PICKER, /Classify Selection/);
      await page.keyboard.press("Enter");
      await expectText(PICKER, /Selection: Negative.*1 sentence[^]*It is horrible/);
      await page.keyboard.press("Escape");
      await vscode.window.showTextDocument(editor.document);
      await run("tonewalk.classifySelection");
      await expectText(PICKER, /Selection: Positive[^]*Lovely tests/);
    });
  });

  it("says each time that it has failed", async () => {
    await openFile("vast.py", "a b\n".repeat(510_000));
    for (let time = 0; time < 2; time++) {
      await run("notifications.clearAll");
      await expectText(".notification-list-item-message:visible", /^$/);
      await run("tonewalk.classifySelection");
      await expectMessages(/over 2 million characters/);
    }
  });

  it("takes the whole document when nothing is selected, and goes to a sentence", async () => {
    const editor = await openFile("review.md", REVIEW);
    await run("tonewalk.classifySelection");
    await expectText(PICKER, /Document: Negative[^]*quoted, so left out/);
    await page.locator(`${PICKER} .monaco-list-row`, { hasText: "The log" }).click();
    await eventually(() => assert.equal(editor.document.getText(editor.selection), "The log is not helpful."));
  });
});

describe("the walkthrough", () => {
  it("opens the sample draft, marked, and its next button acts on that", async () => {
    // VS Code shows its own walkthrough until it has read those of extensions.
    await eventually(async () => {
      await run("workbench.action.openWalkthrough", "tonewalk.tonewalk#start");
      await page.getByText("Open Sample Draft").click({ timeout: 3000 });
    });
    await eventually(async () => assert.ok((await drawnMarks()).includes("+excellent")));
    await page.getByText("Find what may offend").click();
    await page.getByText("Go to Next Rude Sentence").first().click();
    await expectText(".statusbar", /Rude sentence 1 of/);
  });

  it("opens the sample survey's review", async () => {
    await run("tonewalk.openSampleSurvey");
    await page.locator("iframe.webview.ready:visible").waitFor();
    assert.ok(vscode.window.tabGroups.all.some(({ activeTab }) => activeTab?.input instanceof vscode.TabInputWebview));
  });
});
