import { statSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../../common/input-error";
import type { Table } from "../../formats/table/table";
import { openTable, tableOfDocument } from "../../host/tables";
import type { ServerContext } from "../context";
import type { ProseDocument } from "../documents/document";
import { pathOf } from "../workspace/places";
import { isTableDocument } from "./table-document";

export interface Source {
  readonly table: Table;
  /** The file's own encoding, where the editor has used another. */
  readonly encoding?: string;
}

/** The file that a review's URI names, if it is on this machine's disk. */
export function fileOf(uri: string): string | undefined {
  return uri.startsWith("file:") ? pathOf(uri) : undefined;
}

/** It changes whenever the file does. */
export function stampOf(path: string | undefined): string {
  try {
    const stats = path === undefined ? undefined : statSync(path);
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  } catch {
    return "";
  }
}

/** A survey as it now is: the open document, or else the file. */
export async function openSource(context: ServerContext, uri: string): Promise<Source> {
  const path = fileOf(uri);
  const document = context.document(uri);
  if (document) {
    const table = await tableOfDocument(path, path ?? nameOf(document), document.getText(), isTableDocument(document));
    return { table, encoding: table.isFromDisk ? table.encoding : undefined };
  }
  if (path === undefined) throw new InputError("This survey is no longer open. Open it, and run Review Survey again.");
  return { table: await openTable(path) };
}

function nameOf({ uri }: ProseDocument): string {
  return basename(decodeURIComponent(new URL(uri).pathname));
}
