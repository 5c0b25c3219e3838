import { setTimeout as pause } from "node:timers/promises";
import { uriOf } from "../protocol/support/client";
import { folderWith } from "../support/command";
import { printTable } from "../support/report";
import { KB, prose, scaled } from "./inputs";
import { type Row, shown } from "./measure";
import { memoryOf } from "./processes";
import { allRead, finalMarks, PAINTS, typist, withClient } from "./session";

const EDITS = scaled(10_000);
const FILES = scaled(200);
const FILE_BYTES = 5 * KB;
/** The model's process ends after five idle minutes. */
const IDLE_SECONDS = scaled(320);

/** Nothing here is timed, so it needs no quiet machine. */
export function run(): Promise<void> {
  return withClient(PAINTS, async (client) => {
    const rows: Row[] = [];
    const note = (when: string) => rows.push([when, shown(memoryOf(client.process.pid))]);
    const uri = client.open(`He is cantankerous.\n\n${prose(Math.max(10 * KB, scaled(100 * KB)))}`);
    await client.hover(uri, "cantankerous");
    await allRead(client, uri);
    note("A draft has been read, and a word explained");

    const type = typist(client, uri);
    for (let edits = 1; edits <= EDITS; edits++) {
      await finalMarks(client, uri, type((edits * 0.618) % 0.9).offset);
      if (edits % Math.ceil(EDITS / 4) === 0) note(`After ${shown(edits)} edits, each read by the model`);
    }

    const [texts, folder] = [prose(FILES * FILE_BYTES), folderWith()];
    for (let file = 0; file < FILES; file++) {
      const text = texts.slice(file * FILE_BYTES, (file + 1) * FILE_BYTES);
      const other = client.open(text, "markdown", uriOf(folder, `${file % 50}`, `${file}.md`));
      await allRead(client, other);
      client.close(other);
    }
    note(`After ${FILES} files opened and closed too`);
    await pause(1000 * IDLE_SECONDS);
    note(`After ${IDLE_SECONDS} idle seconds`);
    printTable("The memory of the server and the sentence model together", [["When", "MB"], ...rows]);
  });
}
