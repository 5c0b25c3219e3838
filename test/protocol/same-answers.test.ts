import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Summary } from "../../server/protocol/editor";
import { folderWith, jsonLines, tonewalk } from "../support/command";
import { eventually } from "../support/eventually";
import { Client, uriOf } from "./support/client";

const FINNISH = "Tämä on erittäin huono kirja, enkä halua enää koskaan lukea sitä, koska se oli niin tylsä ja pitkä.";
const DOCUMENTS = {
  "sample.md": readFileSync("resources/samples/draft.md", "utf8"),
  "windows.txt": "I had a lovely stay.\r\n\r\nYou are a stupid idiot. The blorpy room was not clean.\r\n",
  "quoting.md": "> Horrible, awful, dreadful. You are a stupid idiot.\n\nThank you for telling us.\n",
  "mostly-unsupported.md": `${FINNISH}\n\nIt is horrible.\n`,
  "partly-unsupported.md": `${FINNISH}\n\n${"It is a horrible book, and I did not like any part of it. ".repeat(3)}\n`,
  "short-lines.md": "# Bad\n\nDas Zimmer war sehr sauber und das Frühstück hat uns gut geschmeckt.\n\nWar super.\n",
  COMMIT_EDITMSG: "Kill the horrible orphans\n\nThe old loop was awful.\n# lovely\n",
  "empty.md": "",
};

interface Printed {
  label: string;
  score: number;
  mixed: boolean;
  rude?: boolean;
  marks: { start: number; end: number; effect: string }[];
}

for (const quick of [false, true]) {
  describe(`the command line and the server${quick ? ", with the walk alone," : ""}`, () => {
    const summaries = new Map<string, Summary>();
    let client: Client;
    let folder: string;
    let printed: Printed[];
    before(async () => {
      folder = folderWith({ ...DOCUMENTS, ".tonewalk/words.tsv": "blorpy\tnegative\n" });
      const args = ["text", "--json", ...(quick ? ["--quick"] : []), ...Object.keys(DOCUMENTS)];
      printed = jsonLines<Printed>(tonewalk(args, { cwd: folder }).stdout);
      client = await Client.start({ quick, initializationOptions: { paints: true } });
      client.connection.onNotification("tonewalk/summary", (news: Summary) => void summaries.set(news.uri, news));
    });
    after(() => client.stop());

    Object.entries(DOCUMENTS).forEach(([name, text], place) => {
      it(`agree on ${name}`, async () => {
        const { label, score, mixed, rude = false, marks } = printed[place];
        const uri = client.open(text, "", uriOf(join(folder, name)));
        const document = client.document(uri);
        const marked = (await client.finalDiagnostics(uri)).filter(({ code }) => code !== "rude");
        assert.deepEqual(
          marked.map(({ range, code }) => [document.offsetAt(range.start), document.offsetAt(range.end), code]),
          marks.map(({ start, end, effect }) => [start, end, effect]),
        );
        const { tone, rudeSentences } = await eventually(() => {
          const summary = summaries.get(uri);
          return summary && summary.reading.stage !== "reading" ? summary : assert.fail("No final summary yet.");
        });
        assert.deepEqual([tone, rudeSentences > 0], [{ label, score, mixed }, rude]);
      });
    });
  });
}
