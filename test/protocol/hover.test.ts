import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Hover, MarkupContent } from "vscode-languageserver";
import { folderWith } from "../support/command";
import { Client, uriOf } from "./support/client";

describe("a hover", () => {
  let client: Client;
  before(async () => (client = await Client.start({ quick: true })));
  after(() => client.stop());
  const hover = async (text: string, word: string) => (await client.hover(client.open(text), word)) ?? "";

  it("gives the label, part of speech, gloss, path, hitting times and ratio", async () => {
    const [heading, gloss, why, walk] = (await hover("He is cantankerous.", "cantankerous")).split("\n\n");
    assert.equal(heading, "**cantankerous** · adjective · negative");
    assert.match(gloss, /^\*\w.*\*$/);
    assert.match(why, /^\*\*Why:\*\* cantankerous → .*listed in \w/);
    assert.match(walk, /[\d.]+ steps to a positive seed, [\d.]+ to a negative: ratio 0\.\d+ ≤ γ 0\.8$/);
  });

  it("names the lexicons that list a seed", async () =>
    assert.match(await hover("Horrible.", "Horrible"), /Why:\*\* listed in .*VADER/));
  it("covers a neutral word", async () =>
    assert.match(await hover("Two tables.", "tables"), /^\*\*table\*\* · noun · neutral[^]* > γ 0\.8/));
  it("says what context did", async () =>
    assert.match(
      await hover("It is not helpful.", "helpful"),
      /· positive[^]*Here:\*\* counts as \*\*negative\*\*; negated by "not"/,
    ));
  it("gives a ratio for a word or an expression that Tonewalk lists", async () => {
    assert.match(await hover("This is garbage.", "garbage"), /ratio 0\.\d+ ≤ γ/);
    assert.match(await hover("It is a waste of time.", "waste"), /ratio 0\.\d+ ≤ γ/);
  });

  it("gives the word's own label where a rule sets it aside, and says why it does not count", async () =>
    assert.match(
      await hover("If the worker hangs, kill the process.", "kill"),
      /^\*\*kill\*\* · verb · negative[^]*Here:\*\* does not count; [^]*Why:\*\* listed in[^]* ≤ γ/,
    ));

  it("never contradicts its own ratio, and always names the seed", async () => {
    const text = readFileSync("resources/samples/draft.md", "utf8");
    const uri = client.open(text);
    let hovers = 0;
    for (const { index } of text.matchAll(/\p{L}+/gu)) {
      const position = client.document(uri).positionAt(index);
      const found = await client.request<Hover | null>("textDocument/hover", { textDocument: { uri }, position });
      const value = (found?.contents as MarkupContent | undefined)?.value;
      if (!value) continue;
      hovers++;
      assert.match(value, /^.* · neutral\n[^]* > γ|^.* · (?:positive|negative)\n[^]* ≤ γ/);
      assert.doesNotMatch(value, /Nearest seed:\*\* listed/);
    }
    assert.ok(hovers > 40);
  });

  it("says that a quotation is not the writer's", async () =>
    assert.match(await hover("> Horrible.", "Horrible"), /quoted/));

  it("is absent from code and from an unknown word", async () => {
    assert.equal(await hover("A `horrible` one.", "horrible"), "");
    assert.equal(await hover("It is a xqzzv one.", "xqzzv"), "");
  });

  it("shows a foreign word's crossing into English", async () => {
    const text = await hover("La comida de este restaurante es muy nauseabunda y el servicio es lento.", "nauseabunda");
    assert.match(text, /· Spanish adjective · negative[^]*→ [^→]*English\)/);
  });

  it("reports a paragraph in a language that we lack, which gets no marks", async () => {
    const uri = client.open("Αυτό είναι ένα πολύ κακό βιβλίο και δεν θέλω να το διαβάσω ξανά, ήταν bad.\n\nLovely.");
    assert.match((await client.hover(uri, "κακό")) ?? "", /seems to be in Greek.*not scored/);
    assert.deepEqual(await client.marks(uri), ["+Lovely"]);
  });

  it("is plain text for a client that takes no Markdown", async () => {
    const plain = await Client.start({ capabilities: { textDocument: { hover: { contentFormat: ["plaintext"] } } } });
    assert.match((await plain.hover(plain.open("Horrible."), "Horrible")) ?? "", /^horrible · adjective[^*]*$/);
    await plain.stop();
  });

  it("keeps the user's text from becoming markup", async () => {
    const folder = folderWith({ "![a](b)/.tonewalk/words.tsv": "blorp\tnegative\n" });
    const uri = client.open("It is blorp.", "markdown", uriOf(folder, "![a](b)", "a.md"));
    const text = (await client.hover(uri, "blorp")) ?? "";
    assert.match(text, /words\.tsv/);
    assert.doesNotMatch(text, /!\[/);
  });
});
