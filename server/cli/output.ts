import { once } from "node:events";
import { styleText } from "node:util";

/** Blue and orange-yellow, as in the editor, so that the two are told apart without red and green. */
const COLOURS = { positive: "cyan", negative: "yellow" } as const;

function hasColours(): boolean {
  return process.stdout.isTTY ? process.stdout.hasColors() : Number(process.env.FORCE_COLOR) > 0;
}

/** Colours text by its label, on a terminal. Any other label is dimmed. */
export function paint(text: string, label: string): string {
  if (!hasColours()) return text;
  return styleText(label === "positive" || label === "negative" ? COLOURS[label] : "dim", text, {
    validateStream: false,
  });
}

/** Users' text on one line, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex
  return text.replace(/\s\s+|[^\S ]/g, " ").replace(/[\0-\x1f\x7f-\x9f]/g, "\ufffd");
}

/** Writes to standard output, and waits if the reader is slower than we are. */
export async function write(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Rows as lines with their columns aligned. `style` may colour a cell once it is padded. */
export function aligned(
  rows: readonly (readonly string[])[],
  style: (cell: string, row: number, column: number) => string = (cell) => cell,
): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const lineOf = (row: readonly string[], index: number) =>
    row.map((cell, column) => style(column < row.length - 1 ? cell.padEnd(widths[column]) : cell, index, column));
  return rows.map((row, index) => `${lineOf(row, index).join("  ").trimEnd()}\n`).join("");
}

/** Tells of long work on standard error: in place on a terminal, and elsewhere as a line every few seconds. */
export class Progress {
  private due = Date.now() + (process.stderr.isTTY ? 500 : 3000);
  private isShown = false;

  /** `message` is called only when it is time to show one, so this may be called often. */
  update(message: () => string): void {
    if (Date.now() < this.due) return;
    this.isShown = process.stderr.isTTY;
    this.due = Date.now() + (this.isShown ? 200 : 3000);
    process.stderr.write(this.isShown ? `\r\x1b[K${message()}` : `${message()}\n`);
  }

  end(): void {
    if (this.isShown) process.stderr.write("\r\x1b[K");
    this.isShown = false;
  }
}
