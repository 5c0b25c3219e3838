import assert from "node:assert/strict";
import { TextDocument } from "vscode-languageserver-textdocument";
import { eventually } from "../support/eventually";
import { Client } from "./support/client";

describe("rewordings, as quick fixes", () => {
  let client: Client;
  before(async () => (client = await Client.start()));
  afterEach(() => client.configure({}));
  after(() => client.stop());

  /** Each title, with the text that its edit makes. */
  async function fixes(text: string, words: string, languageId?: string): Promise<Map<string, string>> {
    const uri = client.open(text, languageId);
    const edits = (await client.quickFixes(uri, words)).filter(({ edit }) => edit);
    return new Map(
      edits.map(({ title, edit }) => [
        title,
        TextDocument.applyEdits(client.document(uri), edit?.changes?.[uri] ?? []),
      ]),
    );
  }

  it("keep the case, the article and the markup", async () => {
    const offered = await fixes("It is an **AWFUL** idea.", "AWFUL");
    assert.equal(offered.get('Milder than "AWFUL": "POOR"'), "It is a **POOR** idea.");
  });

  it("remove a barb from anywhere in a rude sentence", async () => {
    const offered = await fixes("Hello.\r\n\r\nYou idiot,\r\nthe `key` is missing.", "missing");
    assert.equal(offered.get('Remove "You idiot"'), "Hello.\r\n\r\nThe `key` is missing.");
  });

  it("remove a sentence that is all barb, with its space", async () => {
    const offered = await fixes("It fails. You are a complete moron. See the log.", "moron");
    assert.deepEqual([...offered], [["Remove this sentence", "It fails. See the log."]]);
  });

  it("mend all that stings, from the cursor on one word", async () => {
    client.configure({ quick: true });
    const offered = await fixes("The so-called theory is nonsense.", "so-called");
    assert.deepEqual([...offered.values()], ["The theory is unconvincing."]);
  });

  it("soften the word at the cursor of a civil sentence, whatever else it holds", async () => {
    client.configure({ quick: true });
    const offered = await fixes("The light is awful, so everyone else has left.", "awful");
    assert.ok(offered.has('Milder than "awful": "poor"'));
  });

  it("leave the writer advice where there is no offer", async () => {
    const text = "Even a toddler could have built a better shelf, you pathetic little man.";
    assert.equal((await fixes(text, "toddler")).size, 0);
    const uri = client.open(text);
    await eventually(async () => {
      const rude = (await client.diagnostics(uri)).find(({ code }) => code === "rude");
      assert.match(String(rude?.message), /Say what falls short, without likening them to anyone\.$/);
    });
  });

  it("never cut into markup", async () => {
    assert.equal((await fixes("Obviously, we need a key.", "Obviously")).size, 1);
    assert.equal((await fixes("*Obviously*, we need a key.", "Obviously")).size, 0);
  });

  it("leave a quotation alone", async () => assert.equal((await fixes("> It is an awful idea.", "awful")).size, 0));

  it("soften a harsh word that falls short of gamma", async () => {
    client.configure({ gamma: 0.01, quick: true });
    assert.match([...(await fixes("The patch is clumsy.", "clumsy")).keys()][0], /^Milder than "clumsy"/);
  });

  it("offer a stronger word for the one at the cursor, and work with the walk alone", async () => {
    client.configure({ quick: true });
    assert.ok((await fixes("It is a good idea.", "good")).has('Stronger than "good": "excellent"'));
  });

  describe("by a language model", () => {
    const SENTENCE = "Your stupid patch breaks `parse` in 3 of the tests.";
    const check = (answer: string) => {
      const uri = client.open(`Hello. ${SENTENCE}`);
      return client.request("tonewalk/checkRephrasing", { uri, range: client.rangeOf(uri, SENTENCE), answer });
    };
    const find = (text: string, words: string) => {
      const uri = client.open(text);
      return client.request("tonewalk/findSentences", { uri, range: client.rangeOf(uri, words) });
    };

    it("take whole sentences", async () => {
      const range = { start: { line: 0, character: 7 }, end: { line: 0, character: 7 + SENTENCE.length } };
      assert.deepEqual(await find(`Hello. ${SENTENCE} Bye.`, "patch"), range);
    });

    it("accept a civil answer", async () =>
      assert.equal(await check("This patch breaks `parse` in 3 of the tests."), null));

    for (const [answer, fault] of [
      ["Your idiotic garbage patch breaks `parse` in 3 of the tests.", "still reads as rude"],
      ["This patch breaks the parser in 3 of the tests.", "loses some code, markup or an address"],
      ["This patch breaks `parse` in 4 of the tests.", "changes a figure"],
      ["This patch breaks `parse` in 3 tests: https://example.org/a", "adds an address"],
      ["We had `parse` with 3 lovely scones by the sea.", "does not seem to say the same thing"],
      ["Here you are:\n\nThis patch breaks `parse` in 3 of the tests.", "adds too much"],
      ["", "changes nothing"],
    ]) {
      it(`refuse one that ${fault}`, async () => assert.equal(await check(answer), fault));
    }

    it("are refused before any text is sent, where the answer could not be checked", async () => {
      await assert.rejects(find("> It is awful.", "awful"), /someone else's words/);
      await assert.rejects(find("Das ist wirklich eine schreckliche Idee.", "Idee"), /only English/);
      client.configure({ quick: true });
      await assert.rejects(find("It is awful.", "awful"), /needs the sentence model/);
    });
  });
});

describe("source code", () => {
  it("has marks in its comments alone, and only while the setting is on", async () => {
    const client = await Client.start({ initializationOptions: { settings: { quick: true } } });
    const uri = client.open('awful = "horrible"  # A lovely name.\n', "python");
    assert.deepEqual(await client.marks(uri), []);
    client.configure({ quick: true, comments: true });
    await eventually(async () => assert.deepEqual(await client.marks(uri), ["+lovely"]));
    client.configure({ quick: true });
    await eventually(async () => assert.deepEqual(await client.marks(uri), []));
    await client.stop();
  });
});
