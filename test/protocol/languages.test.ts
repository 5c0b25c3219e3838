import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Classification } from "../../server/protocol/editor";
import { folderWith } from "../support/command";
import { eventually } from "../support/eventually";
import { Client, uriOf } from "./support/client";

describe("other languages through the protocol", () => {
  let client: Client;
  let folder: string;
  beforeEach(async () => {
    folder = folderWith({ ".tonewalk/words.tsv": "" });
    client = await Client.start({ folders: [folder] });
  });
  afterEach(() => client.stop());

  const open = (text: string) => client.open(text, "markdown", uriOf(folder, "notes.md"));
  const expectMarks = (uri: string, expected: string[]) =>
    eventually(async () => assert.deepEqual(await client.marks(uri), expected));

  it("reads each paragraph in its own language", async () => {
    const paragraphs = [
      "It was lovely.",
      "Das Gift ist **gefährlich**.",
      "😀 الغرفة لم تكن نَظِيفَةً، والطعام لذيذ.",
      "कमरे गंदे थे।",
      "L’hôtel n’est pas agréable.",
    ];
    const marks = await client.marks(open(paragraphs.join("\n\n")));
    const expected = ["+lovely", "-Gift", "-gefährlich", "+😀", "-نَظِيفَةً", "+لذيذ", "-गंदे", "-agréable"];
    assert.deepEqual(marks, expected);
  });

  it("gives a hover the lemma, its meaning and the crossing into English", async () => {
    const uri = open("الفندق قديم والغرف ليست جذابة\n\nसिपाही बहादुर था।");
    assert.match(
      (await client.hover(uri, "جذابة")) ?? "",
      /جذاب.*Arabic adjective[^]*attractive[^]*ليست[^]*→ .*English/,
    );
    assert.match((await client.hover(uri, "बहादुर")) ?? "", /Hindi adjective[^]*→ .*English/);
  });

  it("classifies a selection, with Arabic and Hindi stops ending sentences", async () => {
    for (const text of ["هل الغرفة جميلة؟ الطعام سيئ.", "होटल सुंदर है। खाना बेकार था।"]) {
      const uri = client.open(text);
      const selections = [{ text, range: client.rangeOf(uri, text) }];
      const { sentences } = await client.request<Classification>("tonewalk/classify", { uri, selections });
      assert.deepEqual([sentences.length, sentences[1].label], [2, "negative"]);
    }
  });

  it("labels a foreign word for its own language, by a quick fix", async () => {
    const uri = open("Las mesas están en la cocina.\n\nAs mesas estão na cozinha.");
    const fixes = await client.quickFixes(uri, "mesas", { triggerKind: 1 });
    const fix = fixes.find(({ title }) => /as negative in this project/.test(title));
    await client.request("workspace/executeCommand", fix?.command);
    await expectMarks(uri, ["-mesas"]);
    assert.match(readFileSync(join(folder, ".tonewalk/words.tsv"), "utf8"), /^es:mesa\tnegative$/m);
  });

  it("takes up a word list as soon as it is saved, and again when it changes", async () => {
    const uri = open("Maten var usel och rummet var smutsigt.");
    await expectMarks(uri, []);
    const list = join(folder, ".tonewalk/languages/sv.tsv");
    mkdirSync(join(list, ".."));
    writeFileSync(list, "usel\tawful\n");
    await expectMarks(uri, ["-usel"]);
    writeFileSync(list, "usel\tawful\nsmutsigt\tfilthy\n");
    await expectMarks(uri, ["-usel", "-smutsigt"]);
  });
});
