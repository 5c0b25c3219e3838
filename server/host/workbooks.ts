import { text } from "node:stream/consumers";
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
  if (bytes.toString("latin1", 0, 2) !== "PK") return tableOfWorkbook(file, bytes, choices);
  const { names, content } = await unpack(file, bytes).catch((error: unknown) => {
    throw error instanceof InputError ? error : new InputError(DAMAGED, { file });
  });
  // An .ods file need have no styles, but SheetJS then reads it only in its flat form.
  const flat = content && !names.has("styles.xml") && content.replace(/(<\/?office:document)-content/g, "$1");
  return tableOfWorkbook(file, flat ? Buffer.from(flat) : bytes, choices, content);
}

/**
 * Goes through every part, and keeps only the `content` of an .ods file. SheetJS sets no limit of its own, whereas yauzl
 * fails as soon as a part runs past the size that it declares.
 */
async function unpack(file: string, bytes: Buffer): Promise<{ names: Set<string>; content?: string }> {
  const zip = await fromBufferPromise(bytes);
  const names = new Set<string>();
  let content: string | undefined;
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if ((size += entry.uncompressedSize) > MAX_UNPACKED_BYTES) {
      throw new InputError(`unpacks to over ${MAX_UNPACKED_BYTES / 2 ** 20} MB; save it as CSV`, { file });
    }
    names.add(entry.fileName);
    const part = await zip.openReadStreamPromise(entry);
    if (entry.fileName === "content.xml") content = await text(part);
    else await finished(part.resume());
  }
  return { names, content };
}
