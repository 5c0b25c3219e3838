import { statSync } from "node:fs";
import { URI, Utils } from "vscode-uri";
import { InputError } from "../../common/input-error";
import type { TableChoices } from "../../formats/table/reading";
import type { Table } from "../../formats/table/table";
import { openTable, tableOfDocument } from "../../host/tables";
import type { ServerContext } from "../context";
import { pathOf } from "../workspace/places";
import { isTableDocument } from "./table-document";

/** The file that a review's URI names, if it is on this machine's disk. */
export function fileOf(uri: string): string | undefined {
  return uri.startsWith("file:") ? pathOf(uri) : undefined;
}

export function pathOnDisk(uri: string): string {
  const path = fileOf(uri);
  if (path === undefined) throw new InputError("Choose a folder on the disk that the survey's workspace is on.");
  return path;
}

/** A name that the table no longer has is as good as none given. */
export function columnCalled({ header }: Table, name: string | null | undefined): number | null | undefined {
  const column = header.headings.findIndex((heading) => heading.name === name);
  return name === null ? null : column < 0 ? undefined : column;
}

/** An export as it now is: the open document, or else the file. It is the same table until either changes. */
export class TableSource {
  private last?: { readonly stamp: string; readonly table: Table };

  /** The encoding that was chosen while the editor had the file wrong. */
  private misread?: string;

  constructor(private readonly context: ServerContext) {}

  async open(uri: string, choices: TableChoices = {}): Promise<Table> {
    const stamp = JSON.stringify([uri, this.context.document(uri)?.version, stampOf(fileOf(uri)), choices]);
    if (this.last?.stamp !== stamp) this.last = { stamp, table: await this.read(uri, choices) };
    return this.last.table;
  }

  private read(uri: string, choices: TableChoices): Promise<Table> {
    const [path, document] = [fileOf(uri), this.context.document(uri)];
    const name = path ?? Utils.basename(URI.parse(uri));
    if (document) {
      const text = document.getText();
      const isMisread = text.includes("\ufffd");
      if (isMisread) this.misread = choices.encoding;
      // Once the editor has reopened the file in that encoding, its text is the survey again, unsaved edits and all.
      const encoding = !isMisread && choices.encoding === this.misread ? undefined : choices.encoding;
      return tableOfDocument(path, name, text, isTableDocument(document), { ...choices, encoding });
    }
    if (path === undefined)
      throw new InputError("This survey is no longer open. Open it, and run Review Survey again.");
    return openTable(path, choices);
  }
}

function stampOf(path: string | undefined): string {
  try {
    const stats = path === undefined ? undefined : statSync(path);
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  } catch {
    return "";
  }
}
