import type { Table } from "../../server/formats/table/table";

import { openTable } from "../../server/host/tables";
import { writeAtomically } from "../../server/host/write";
import { exportOf } from "../../server/survey/export";
import type { JudgedAnswer } from "../../server/survey/judged";

export async function cellsOf(table: Table): Promise<(readonly string[])[]> {
  const all = [];
  for await (const { rows } of table.responses()) all.push(...rows.map(({ cells }) => cells));
  return all;
}

/** Each free-text column as "name" or "name = question", then the number of responses. */
export async function describeTable(table: Table): Promise<string> {
  const headings = table.freeText.map((column) => table.header.headings[column]);
  const names = headings.map(({ name, question }) => (name === question || !question ? name : `${name} = ${question}`));
  return `${names.join(" | ")}: ${(await cellsOf(table)).length}`;
}

/** Exports a table as if every answer were a complaint about parking, and opens the export. */
export async function exported(table: Table, path: string): Promise<Table> {
  const rows = await cellsOf(table);
  const themes = [{ theme: "Parking", tone: "negative", typicality: 1, by: "walk", start: 0, end: 0 }] as const;
  const verdict = {
    label: "negative",
    score: -0.5,
    mixed: false,
    by: "walk",
    language: "en",
    themes,
    flags: [],
  } as const;
  const columns = table.freeText.map((column) => {
    const { question } = table.header.headings[column];
    const answers = rows.map((cells): JudgedAnswer => ({ ...verdict, text: cells[column] ?? "", question }));
    return { column, questions: [], answers };
  });
  const tables = [
    {
      name: "Themes",
      rows: [
        ["Theme", "Count"],
        ["Parking", rows.length],
      ],
    },
  ];
  const content = await exportOf(path, { table, responses: rows.length, columns }, tables, () => []);
  await writeAtomically(path, content);
  return openTable(path);
}
