// Bytes become text here, for every kind of file, by the Encoding Standard's decoder. No encoding is guessed: among much
// English, no detector tells Windows-1252 from Mac Roman or Windows-1250, and a wrong guess garbles names unseen.
import { isAscii, isUtf8 } from "node:buffer";
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../common/input-error";
import { ChoiceNeeded } from "../formats/table/reading";

/* eslint-disable @typescript-eslint/no-require-imports -- Both are slow to load, and UTF-8 needs neither. */
const detector = () => (require("jschardet") as typeof import("jschardet")).chardet;
const allDecoders = () => require("@exodus/bytes/encoding.js") as typeof import("@exodus/bytes/encoding.js");
/* eslint-enable @typescript-eslint/no-require-imports */

/** The older encodings that spreadsheets and editors save in: the detector's name for each, and its WHATWG label. */
const LABELS = new Map([
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 874].map((page) => [`cp${page}`, `windows-${page}`] as const),
  ["mac-roman", "macintosh"],
  ["cp932", "shift_jis"],
  ["cp949", "euc-kr"],
  ["gb18030", "gb18030"],
  ["big5hkscs", "big5"],
]);

/** The labels to offer. Any other of the Encoding Standard's may be named too. */
export const ENCODINGS: readonly string[] = ["utf-8", "utf-16le", "utf-16be", ...LABELS.values()];

export interface Decoding {
  /** A WHATWG label; UTF-8 by default. A byte order mark has the last word, as the standard says. */
  readonly encoding?: string;
  /** Told when another encoding is named for what looks like UTF-8, which its decoder would not notice. */
  readonly onDoubt?: (message: string, file: string) => void;
  /** No option names the encoding of such a file as a project's word list, so a refusal offers none. */
  readonly isOptionless?: boolean;
  /** A bad byte becomes U+FFFD, where it would be an error. */
  readonly lossy?: boolean;
}

/** The standard's name for a label, if it has a decoder. */
export function encodingNamed(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name === null || name === "replacement" ? undefined : name;
}

/** The encoding in force for a file that starts with these bytes. */
export function encodingOf(start: Uint8Array, file: string, { encoding = "utf-8", onDoubt }: Decoding): string {
  const name = getBOMEncoding(start) ?? encodingNamed(encoding) ?? encoding;
  if (!name.startsWith("utf") && !isAscii(start) && isUtf8(start))
    onDoubt?.(`It was read as ${name}, as you asked, but it looks like UTF-8.`, file);
  return name;
}

/** The text of a whole file, without its byte order mark. `file` names it in an error. */
export function decodeText(bytes: Uint8Array, file = "input", decoding: Decoding = {}): string {
  return decoderFor(bytes, file, decoding)(bytes, false);
}

/** The same, a chunk at a time. */
export async function* decodeChunks(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  file: string,
  decoding: Decoding = {},
): AsyncIterable<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) yield (decode ??= decoderFor(chunk, file, decoding))(chunk, true);
  if (decode) yield decode(new Uint8Array(), false);
}

function decoderFor(start: Uint8Array, file: string, decoding: Decoding) {
  const encoding = encodingOf(start, file, decoding);
  const Decoder = encoding.startsWith("utf") ? TextDecoder : allDecoders().TextDecoder;
  const decoder = new Decoder(encoding, { fatal: !decoding.lossy });
  const refusal = (reason: string, candidates: readonly string[], spellings?: Record<string, string>) =>
    decoding.isOptionless
      ? new InputError(reason, { file })
      : new ChoiceNeeded(
          `${reason}, or name its encoding with --encoding`,
          { file },
          "encoding",
          [...new Set([...candidates, ...ENCODINGS])],
          spellings,
        );

  // Null bytes are valid UTF-8, so the decoder would let them through.
  if (!encoding.startsWith("utf-16") && start.subarray(0, 4).includes(0))
    throw refusal("is not text, or is UTF-16 without a byte order mark; save it as UTF-8", ["utf-16le", "utf-16be"]);
  return (bytes: Uint8Array, stream: boolean): string => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      if (bytes.includes(0) && encoding === "utf-8") throw new InputError("is not a text file", { file });
      const word = firstBadWord(new Decoder(encoding).decode(bytes));
      const candidates = likelyEncodingsOf(bytes);
      const hint = candidates.length > 0 ? `, and may be ${candidates.join(" or ")}` : "";
      throw refusal(
        `is not ${encoding.replace("utf", "UTF")} text${word ? ` (at "${word}")` : ""}${hint}; save it as UTF-8`,
        candidates,
        spellingsOf(bytes, candidates),
      );
    }
  };
}

/** All that needs mending, where one byte has strayed. */
function firstBadWord(text: string): string | undefined {
  const at = text.indexOf("\ufffd");
  return /[\p{L}\p{M}]*\ufffd[\p{L}\p{M}\ufffd]*/u.exec(text.slice(Math.max(0, at - 15), at + 15))?.[0];
}

/** The first word beyond ASCII, as each encoding reads it. No byte below "0" is part of a longer character. */
function spellingsOf(bytes: Uint8Array, encodings: readonly string[]): Record<string, string> | undefined {
  const firstHigh = bytes.findIndex((byte) => byte > 0x7f);
  // In UTF-8 with one stray byte, every other encoding would garble that word.
  const startsAsUtf8 = !new TextDecoder().decode(bytes.subarray(firstHigh, firstHigh + 4)).startsWith("\ufffd");
  if (encodings.length === 0 || startsAsUtf8) return undefined;
  const near = Buffer.from(bytes.subarray(Math.max(0, firstHigh - 15), firstHigh + 20)).toString("latin1");
  const word = Buffer.from(/[A-Za-z]*[\x80-\xff][0-9@-\xff]*/.exec(near)?.[0] ?? "", "latin1");
  // As a stream, so that a character that has been cut short is left out.
  const read = (encoding: string) => new (allDecoders().TextDecoder)(encoding).decode(word, { stream: true });
  return Object.fromEntries(encodings.map((encoding) => [encoding, read(encoding)]));
}

/** For the user to choose from. The detector reads only 200,000 bytes, so it starts at the first line that is not ASCII. */
function likelyEncodingsOf(bytes: Uint8Array): string[] {
  const firstHigh = bytes.findIndex((byte) => byte > 0x7f);
  const evidence = bytes.subarray(bytes.lastIndexOf(0x0a, Math.max(0, firstHigh)) + 1);
  return detector()
    .detectAll(evidence, { includeEncodings: LABELS.keys(), compatNames: false, ignoreThreshold: true })
    .flatMap(({ encoding }) => LABELS.get(encoding ?? "") ?? [])
    .slice(0, 3);
}
