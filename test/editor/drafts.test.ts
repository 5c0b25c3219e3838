import assert from "node:assert/strict";
import * as vscode from "vscode";
import { standInDialogs } from "./support/dialogs";
import {
  configure,
  eventually,
  expectMarks,
  expectMessages,
  expectText,
  openFile,
  page,
  putCursorIn,
  quickFix,
  run,
  screenshot,
} from "./support/window";

const RUDE = "Your stupid patch breaks the build.";

function diagnosed(isWanted: (document: vscode.TextDocument) => boolean): string[] {
  return vscode.workspace.textDocuments.filter(isWanted).flatMap((document) =>
    vscode.languages
      .getDiagnostics(document.uri)
      .filter(({ source }) => source === "tonewalk")
      .map(({ code, range }) => `${String(code)} ${document.getText(range)}`),
  );
}

describe("where people write", () => {
  for (const [name, text] of Object.entries({
    "a.tex": "\\label{awful} A \\emph{lovely} proof of $\\text{bad}$. % horrible\n",
    "a.mdx": 'import Awful from "./bad"\n\n<Tab title="horrible">\n    A lovely day.\n</Tab>\n',
    "a.rst": ".. danger::\n\n   A lovely ``awful`` day.\n",
    "a.adoc": "[source,awful]\n----\nhorrible\n----\n\nA *lovely* day.\n",
    "a.html": '<p class="awful">A lovely <code>horrible</code> day.</p>\n',
    "a.md": "---\ntitle: x\n\nA lovely $\\text{bad}$ day.\n\n:::danger\n",
    "a.txt": "```\nawful\n\nhorrible\n```\nA lovely day.\n",
  })) {
    it(`marks the prose of ${name}, and none of its markup`, async () => {
      await openFile(name, text);
      await expectMarks("+lovely");
    });
  }

  it("marks comments in code while the setting is on", async () => {
    const editor = await openFile("a.py", 'awful = "horrible"  # A lovely name.\n');
    await configure("tonewalk.comments", true);
    await expectMarks("+lovely");
    await editor.edit((edit) => edit.insert(new vscode.Position(1, 0), "# It is terrible.\n"));
    await expectMarks("+lovely", "-terrible");
    await configure("tonewalk.comments", false);
    await expectMarks();
    await eventually(() =>
      assert.deepEqual(
        diagnosed(({ languageId }) => languageId === "python"),
        [],
      ),
    );
  });

  it("reads a commit's subject, and not Git's comments", async () => {
    await openFile("COMMIT_EDITMSG", "#12 Thanks for the lovely parser\n\n; It is horrible.\n;\n");
    await expectMarks("+lovely");
  });

  it("finds a rude sentence in the box for a review comment", async () => {
    const { document } = await openFile("reviewed.txt", "A line.\n");
    const reviews = vscode.comments.createCommentController("reviews", "Reviews");
    try {
      reviews.commentingRangeProvider = { provideCommentingRanges: () => [new vscode.Range(0, 0, 0, 0)] };
      const thread = reviews.createCommentThread(document.uri, new vscode.Range(0, 0, 0, 0), []);
      thread.collapsibleState = vscode.CommentThreadCollapsibleState.Expanded;
      await page.locator(".comment-form .monaco-editor").click();
      await page.keyboard.insertText(`${RUDE} `);
      await eventually(() => assert.ok(diagnosed(({ uri }) => uri.scheme === "comment").includes(`rude ${RUDE}`)));
      await page
        .locator('.comment-form [class*="squiggly-warning"], .comment-form [class*="squiggly-info"]')
        .first()
        .waitFor({ state: "attached" });
      await screenshot("review-comment");
    } finally {
      reviews.dispose();
    }
    await eventually(() => assert.equal(diagnosed(({ uri }) => uri.scheme === "comment").join(), ""));
  });
});

describe("a rude sentence", () => {
  it("loses its barb by a quick fix, and then its diagnostic", async () => {
    const editor = await openFile("barb.md", `${RUDE}\n`);
    await quickFix(editor, "build", /Remove "stupid"/);
    await eventually(() => assert.equal(editor.document.getText(), "Your patch breaks the build.\n"));
    await eventually(() =>
      assert.ok(
        !diagnosed((one) => one === editor.document)
          .join()
          .includes("rude"),
      ),
    );
  });
});

describe("Rephrase", () => {
  const CIVIL = "This patch breaks the build.";
  /** The API for providers is newer than the oldest editor that we support. */
  const { registerLanguageModelChatProvider: register } = vscode.lm as unknown as {
    registerLanguageModelChatProvider?: (vendor: string, provider: object) => vscode.Disposable;
  };
  const { LanguageModelTextPart } = vscode as unknown as { LanguageModelTextPart: new (text: string) => object };
  let sent: string[] = [];
  let answers: string[] = [];
  let provider: vscode.Disposable | undefined;
  let done: Promise<unknown>;
  const dialogs = standInDialogs();
  after(() => provider?.dispose());

  async function begin(...replies: string[]): Promise<vscode.TextEditor> {
    [sent, answers] = [[], replies];
    const editor = await openFile("rephrase.md", `A secret. ${RUDE}\n`);
    putCursorIn(editor, "patch");
    done = run("tonewalk.rephrase");
    await dialogs.expect(/Send this text to Stand-in[^]*Your stupid patch/);
    return editor;
  }

  async function isInPalette(): Promise<boolean> {
    await run("workbench.action.quickOpen", ">Tonewalk: Re");
    await expectText(".quick-input-list", /Review Survey/);
    const listed = await page.locator(".quick-input-list").innerText();
    await run("workbench.action.closeQuickOpen");
    return listed.includes("Language Model");
  }

  it("is offered only once there is a language model", async function () {
    if (!register) this.skip();
    await openFile("rephrase.md", `${RUDE}\n`);
    assert.equal(await isInPalette(), false);
    const changed = new vscode.EventEmitter<void>();
    const model = {
      id: "one",
      name: "Stand-in",
      family: "test",
      version: "1",
      maxInputTokens: 999,
      maxOutputTokens: 999,
      capabilities: {},
    };
    provider = register("stand-in", {
      onDidChangeLanguageModelChatInformation: changed.event,
      provideLanguageModelChatInformation: () => [model],
      provideTokenCount: () => Promise.resolve(1),
      provideLanguageModelChatResponse(
        _: unknown,
        messages: { content: { value: string }[] }[],
        __: unknown,
        progress: vscode.Progress<object>,
      ) {
        sent.push(messages.flatMap(({ content }) => content.map(({ value }) => value)).join("\n"));
        const answer = answers.shift();
        if (answer === undefined) return Promise.reject(new Error("The quota is used up."));
        progress.report(new LanguageModelTextPart(answer));
        return Promise.resolve();
      },
    });
    changed.fire();
    await openFile("next.md", "A table.\n");
    await eventually(async () => assert.ok(await isInPalette()));
  });

  describe("with a stand-in model", () => {
    before(function () {
      if (!provider) this.skip();
    });

    it("sends nothing without consent", async () => {
      await begin(CIVIL);
      dialogs.press();
      await done;
      assert.deepEqual(sent, []);
    });

    it("sends the sentence alone, and changes it only after a preview", async () => {
      const { document } = await begin(CIVIL);
      dialogs.press("Send");
      await dialogs.expect(/Your stupid patch[^]*This patch breaks the build/);
      assert.ok(sent.length === 1 && sent[0].includes(RUDE) && !sent[0].includes("secret"));
      assert.ok(document.getText().includes(RUDE));
      dialogs.press("Replace");
      await eventually(() => assert.equal(document.getText(), `A secret. ${CIVIL}\n`));
    });

    it("shows no answer that is still rude", async () => {
      const { document } = await begin("Your idiotic patch breaks the build.", "Your moronic patch breaks the build.");
      dialogs.press("Send");
      await done;
      await expectMessages(/still reads as rude/);
      assert.ok(sent.length === 2 && document.getText().includes(RUDE));
    });

    it("says why the model failed", async () => {
      await begin();
      dialogs.press("Send");
      await done;
      await expectMessages(/quota is used up/);
    });

    it("is a quick fix on a rude sentence", async () => {
      await quickFix(await openFile("rephrase.md", `${RUDE}\n`), "patch", /Rephrase with a language model/);
      await dialogs.expect(/Send this text/);
      dialogs.press();
    });
  });
});
