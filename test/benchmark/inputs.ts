import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

let cached: string[] | undefined;

/** The lines of TONEWALK_BENCH_TEXT or else of the unlabelled corpus, to which no weight or rule was fitted. */
function source(): string[] {
  const corpus = join(process.env.TONEWALK_DATA ?? "../shared/data", "corpus");
  const texts = () =>
    process.env.TONEWALK_BENCH_TEXT
      ? [readFileSync(process.env.TONEWALK_BENCH_TEXT, "utf8")]
      : ["goemotions", "sentiment140"].map((name) =>
          gunzipSync(readFileSync(join(corpus, `${name}.txt.gz`))).toString(),
        );
  return (cached ??= texts().flatMap((text) => text.split("\n").filter((line) => line.trim() !== "")));
}

/** Short passages. They start again from the first when the source runs out. */
export function lines(count: number): string[] {
  const all = source();
  return Array.from({ length: count }, (_, index) => all[index % all.length]);
}

function fill(bytes: number, after: (index: number) => string): string {
  const all = source();
  const parts: string[] = [];
  for (let index = 0, size = 0; size < bytes; index++) {
    parts.push(all[index % all.length] + after(index));
    size += Buffer.byteLength(parts[index]);
  }
  return parts.join("");
}

/** About this many bytes, with a passage on each line. */
export function passages(bytes: number): string {
  return fill(bytes, () => "\n");
}

/** About this many bytes, in paragraphs of five passages. */
export function prose(bytes: number): string {
  return fill(bytes, (index) => (index % 5 === 4 ? "\n\n" : " "));
}
