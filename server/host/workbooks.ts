import { finished } from "node:stream/promises";
import { fromBufferPromise } from "yauzl";
import { InputError } from "../common/input-error";
import type { TableChoices } from "../formats/table/reading";
import type { Table } from "../formats/table/table";
import { DAMAGED, tableOfWorkbook } from "../formats/table/workbook";

const MAX_BYTES = 50 * 2 ** 20;
/** Each part of a workbook becomes one string, and V8's strings end at 512 MB. */
const MAX_UNPACKED_BYTES = 500 * 2 ** 20;

export async function openWorkbook(file: string, bytes: Buffer, choices: TableChoices): Promise<Table> {
  if (bytes.length > MAX_BYTES) {
    throw new InputError(`is a workbook of over ${MAX_BYTES / 2 ** 20} MB; save it as CSV`, { file });
  }
  const isZip = bytes.toString("latin1", 0, 2) === "PK";
  const fits = !isZip || (await fitsUnpacked(bytes).catch(() => Promise.reject(new InputError(DAMAGED, { file }))));
  if (!fits) throw new InputError(`unpacks to over ${MAX_UNPACKED_BYTES / 2 ** 20} MB; save it as CSV`, { file });
  return tableOfWorkbook(file, bytes, choices);
}

/** The workbook's reader sets no limit. yauzl fails as soon as a part runs past the size that it declares. */
async function fitsUnpacked(bytes: Buffer): Promise<boolean> {
  const zip = await fromBufferPromise(bytes);
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if ((size += entry.uncompressedSize) > MAX_UNPACKED_BYTES) return false;
    await finished((await zip.openReadStreamPromise(entry)).resume());
  }
  return true;
}
