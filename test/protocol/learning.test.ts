import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CancellationTokenSource } from "vscode-languageserver";
import type { Preview } from "../../server/protocol/learning";
import { folderWith } from "../support/command";
import { pagesOf, sentencesAbout, startSearchServer, TEXTS } from "../support/learning";
import { Client, uriOf } from "./support/client";

describe("learning words, over the protocol", () => {
  let folder: string;
  let client: Client;
  const linksFile = () => join(folder, ".tonewalk", "links.tsv");
  const labelled = ({ words }: Preview) => words.map(({ word, label }) => `${word} ${label}`).sort();
  async function start(files: Record<string, string>): Promise<void> {
    folder = folderWith(files);
    client = await Client.start({ folders: [folder], initializationOptions: { settings: { quick: true } } });
  }
  afterEach(() => client.stop());

  it("saves nothing until asked, and then only the words chosen", async () => {
    await start({ "posts.txt": TEXTS.join("\n") });
    const preview = await client.request<Preview>("tonewalk/learn", { uris: [uriOf(folder)] });
    assert.deepEqual(labelled(preview), ["glarpy negative", "kubeflux neutral", "zorby positive"]);
    assert.deepEqual([preview.file, existsSync(preview.file), preview.rareWords], [linksFile(), false, 1]);
    assert.deepEqual(
      preview.words.map(({ word, examples, evidence }) => examples[0].includes(word) && evidence.startsWith("near")),
      [true, true, true],
    );

    assert.equal(await client.request("tonewalk/saveLinks", { id: preview.id, words: ["zorby"] }), 1);
    assert.doesNotMatch(readFileSync(linksFile(), "utf8"), /glarpy/);
    const uri = client.open("It was zorby. It was glarpy.", "markdown", uriOf(folder, "draft.md"));
    assert.deepEqual(await client.marks(uri), ["+zorby"]);
    assert.match((await client.hover(uri, "zorby")) ?? "", /zorby → \w+/);

    await assert.rejects(
      client.request("tonewalk/saveLinks", { id: preview.id, words: ["glarpy"] }),
      /Learn them again/,
    );
  });

  it("forgets a saved word that is unticked, and no word that was not shown", async () => {
    await start({ "posts.txt": TEXTS.join("\n"), ".tonewalk/links.tsv": "zorby\tgood\t1\nzib\tbad\t1\n" });
    const { id, words } = await client.request<Preview>("tonewalk/learn", { uris: [uriOf(folder)] });
    assert.deepEqual(
      words.flatMap(({ word, isSaved }) => (isSaved ? word : [])),
      ["zorby"],
    );
    await client.request("tonewalk/saveLinks", { id, words: [] });
    assert.equal(readFileSync(linksFile(), "utf8"), "zib\tbad\t1\n");
  });

  it("saves to the project what it learns from a folder outside it", async () => {
    await start({});
    const outside = folderWith({ "posts.txt": TEXTS.join("\n") });
    const { id } = await client.request<Preview>("tonewalk/learn", { uris: [uriOf(outside)] });
    await client.request("tonewalk/saveLinks", { id, words: ["zorby"] });
    assert.deepEqual([existsSync(linksFile()), existsSync(join(outside, ".tonewalk"))], [true, false]);
    assert.deepEqual(await client.marks(client.open("It was zorby.", "markdown", uriOf(folder, "a.md"))), ["+zorby"]);
  });

  it("reports progress, answers meanwhile, and can be cancelled", async () => {
    await start({ "posts.txt": `${TEXTS.join("\n")}\n`.repeat(20_000) });
    const cancel = new CancellationTokenSource();
    const begun = new Promise((resolve) => client.connection.onNotification("tonewalk/learning", resolve));
    const answer = client.connection.sendRequest(
      "tonewalk/learn",
      { uris: [uriOf(folder, "posts.txt")] },
      cancel.token,
    );
    assert.equal(((await begun) as { message: string }).message, "Reading");
    assert.deepEqual(await client.marks(client.open("A lovely day.")), ["+lovely"]);
    cancel.cancel();
    await assert.rejects(answer, /Cancelled/);
    assert.deepEqual([client.messages, existsSync(linksFile())], [[], false]);
  });

  it("says why it cannot read a file", async () => {
    await start({});
    await assert.rejects(
      client.request("tonewalk/learn", { uris: [uriOf(folder, "none.txt")] }),
      /none\.txt: cannot be read/,
    );
    await assert.rejects(client.request("tonewalk/learn", { uris: ["untitled:Untitled-1"] }), /only from saved files/);
  });

  describe("from the web", () => {
    let search: Awaited<ReturnType<typeof startSearchServer>>;
    const lookUp = (word: string) => client.request<Preview>("tonewalk/lookUpWord", { word, server: search.address });
    beforeEach(async () => {
      search = await startSearchServer(
        pagesOf([...sentencesAbout("Banjaxed", "negative"), ...sentencesAbout("other", "neutral")]),
      );
      await start({});
    });
    afterEach(() => search.stop());

    it("mines the snippets for the one word", async () => {
      const preview = await lookUp(" Banjaxed ");
      assert.deepEqual(labelled(preview), ["banjaxed negative"]);
      await client.request("tonewalk/saveLinks", { id: preview.id, words: ["banjaxed"] });
      assert.deepEqual(await client.marks(client.open("The printer is banjaxed.")), ["-banjaxed"]);
    });

    it("leaves a word unknown where the snippets do not use it", async () =>
      assert.deepEqual((await lookUp("frell")).words, []));

    it("sends neither a sentence nor a word that it knows", async () => {
      for (const text of ["my private note", "!g zorby"]) await assert.rejects(lookUp(text), /Only one word/);
      await assert.rejects(lookUp("lovely"), /"lovely" is already known/);
      assert.deepEqual(search.requests, []);
    });
  });
});
