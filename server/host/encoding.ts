// Bytes become text here, for every kind of file: by the Encoding Standard's decoder, in the encoding that the user
// names or else the one that chardet is sure of.
import { isAscii, isUtf8 } from "node:buffer";
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../common/input-error";
import { ChoiceNeeded } from "../formats/table/reading";

/* eslint-disable @typescript-eslint/no-require-imports -- Both are slow to load, and UTF-8 needs neither. */
const detector = () => (require("jschardet") as typeof import("jschardet")).chardet;
const allDecoders = () => require("@exodus/bytes/encoding.js") as typeof import("@exodus/bytes/encoding.js");
/* eslint-enable @typescript-eslint/no-require-imports */

/** The encodings that spreadsheets and editors save in: the detector's name for each, and its WHATWG label. */
const LABELS = new Map([
  ["utf-8", "utf-8"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 874].map((page) => [`cp${page}`, `windows-${page}`] as const),
  ["mac-roman", "macintosh"],
  ["cp932", "shift_jis"],
  ["cp949", "euc-kr"],
  ["gb18030", "gb18030"],
  ["big5hkscs", "big5"],
]);
const WESTERN = "windows-1252";
const EXAMINED_BYTES = 2 ** 16;
/** How much of the ASCII before a byte helps to tell what that byte is. */
const CONTEXT_BYTES = 80;
/** What Windows-1252 makes of UTF-8 and of its neighbours' letters. The detector overlooks a few among much English. */
const GARBLED = /[\x80-\x9fðþýšžŸƒˆ˜‡‰]|[ÂÃ][\xa0-\xbf]|â€|[a-z][À-ÖØ-ÞŠŒŽ]|\p{L}[£¥³¹¯¿•]\p{L}|£\p{Ll}{2}/gu;
/** Among the characters beyond ASCII, this many may be slips of the hand. */
const MOST_GARBLED = 0.02;

/** The labels to offer. Any other of the Encoding Standard's may be named too. */
export const ENCODINGS: readonly string[] = [...LABELS.values()];

export interface Decoding {
  /** A WHATWG label. A byte order mark has the last word, as the standard says. */
  readonly encoding?: string;
  /** Told when the encoding in force may be wrong: the detector chose it, or it was named for what looks like UTF-8. */
  readonly onDoubt?: (message: string, file: string) => void;
  /** No option names the encoding of such a file as a project's word list, so a refusal offers none. */
  readonly isOptionless?: boolean;
  /** Where the file would be refused, it is read as UTF-8 with U+FFFD for each bad byte. */
  readonly lossy?: boolean;
}

/** The standard's name for a label, if it has a decoder. */
export function encodingNamed(label: string): string | undefined {
  const name = normalizeEncoding(label) ?? LABELS.get(label.toLowerCase().replace(/^mac_?roman$/, "mac-roman")) ?? null;
  return name === null || name === "replacement" ? undefined : name;
}

/** The text of a whole file, without its byte order mark. `file` names it in an error. */
export function decodeText(bytes: Uint8Array, file = "input", decoding: Decoding = {}): string {
  return decoderFor(encodingOf(bytes, file, decoding), file, decoding)(bytes, false);
}

/** The same, a chunk at a time. ASCII is the same in all the candidates, so the choice waits for a byte that is not. */
export async function* decodeChunks(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  file: string,
  decoding: Decoding = {},
): AsyncIterable<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  let held: Uint8Array = new Uint8Array();
  let context = held;
  const decoderOf = (bytes: Uint8Array) =>
    decoderFor(encodingOf(Buffer.concat([context, bytes]), file, decoding), file, decoding);
  for await (const chunk of chunks) {
    if (decode) yield decode(chunk, true);
    else if (held.length === 0 && !decoding.encoding && isPlain(chunk)) {
      context = chunk.subarray(-CONTEXT_BYTES);
      yield new TextDecoder().decode(chunk);
    } else {
      held = Buffer.concat([held, chunk]);
      // A line that someone has typed is answered at once.
      if (held.at(-1) !== 0x0a && held.length < 16 * EXAMINED_BYTES) continue;
      decode = decoderOf(wholeCharacters(held));
      yield decode(held, true);
    }
  }
  yield decode ? decode(undefined, false) : decoderOf(held)(held, false);
}

/** The start of a longer file, less a last character that may be cut short. */
export function wholeCharacters(bytes: Uint8Array): Uint8Array {
  const end = bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  return bytes[end] < 0x80 ? bytes : bytes.subarray(0, end);
}

/** The encoding in force. Throws `ChoiceNeeded` where none is named and the detector is not sure. */
export function encodingOf(bytes: Uint8Array, file: string, decoding: Decoding = {}): string {
  const { encoding, onDoubt, lossy } = decoding;
  const named = getBOMEncoding(bytes) ?? (encoding && (encodingNamed(encoding) ?? encoding));
  if (named && !named.startsWith("utf") && !isAscii(bytes) && isUtf8(bytes)) {
    onDoubt?.(`It was read as ${named}, as you asked, but it looks like UTF-8.`, file);
  }
  if (named) return named;
  if (isUtf8(bytes) && !mayBeUtf16(bytes)) return "utf-8";
  const { candidates, isSure } = detect(bytes);
  const [likeliest] = candidates;
  if (isSure && !likeliest.startsWith("utf")) {
    onDoubt?.(`It is not UTF-8, and was read as ${likeliest}.`, file);
  }
  if (isSure) return likeliest;
  if (lossy) return "utf-8";
  if (bytes.includes(0)) throw new ChoiceNeeded("is not a text file", { file }, "encoding");
  throw refusal(bytes, "utf-8", file, decoding, candidates);
}

function isPlain(bytes: Uint8Array): boolean {
  return isAscii(bytes) && !mayBeUtf16(bytes);
}

function mayBeUtf16(bytes: Uint8Array): boolean {
  return bytes.subarray(0, 64).filter((byte) => byte === 0).length > Math.min(8, bytes.length / 4);
}

function detect(bytes: Uint8Array): { candidates: string[]; isSure: boolean } {
  const { detectAll, MINIMUM_THRESHOLD } = detector();
  const evidence = mayBeUtf16(bytes) ? bytes.subarray(0, EXAMINED_BYTES) : linesBeyondAscii(bytes);
  const options = { includeEncodings: LABELS.keys(), compatNames: false, ignoreThreshold: true };
  const ranked = detectAll(evidence, options).flatMap(({ encoding, confidence }) => {
    const label = LABELS.get(encoding ?? "");
    return label && label !== "utf-8" ? { label, confidence, text: textIn(label, evidence) } : [];
  });
  const [best] = ranked;
  if (!best) return { candidates: [], isSure: false };
  if (best.text === textIn(WESTERN, evidence) && !isGarbled(best.text)) return { candidates: [WESTERN], isSure: true };
  const isClear = ranked.every(({ text, confidence }) => text === best.text || 2 * confidence < best.confidence);
  const isSure = isClear && best.label !== WESTERN && best.confidence > MINIMUM_THRESHOLD;
  return { candidates: ranked.slice(0, 3).map(({ label }) => label), isSure };
}

function isGarbled(text: string): boolean {
  return (text.match(GARBLED)?.length ?? 0) > MOST_GARBLED * text.replace(/\p{ASCII}/gu, "").length;
}

/** The detector weighs only the start of what it is shown, and takes a first line such as "BMI" for a bitmap. */
function linesBeyondAscii(bytes: Uint8Array): Uint8Array {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
  let lines = "\n";
  for (const { 0: rest, index } of text.matchAll(/[\x80-\xff][^\r\n]{0,2000}/g)) {
    const [before] = /[^\r\n\x80-\xff]*$/.exec(text.slice(Math.max(0, index - CONTEXT_BYTES), index)) ?? [""];
    if ((lines += `${before}${rest}\n`).length > EXAMINED_BYTES) break;
  }
  return Buffer.from(lines, "latin1");
}

function textIn(encoding: string, bytes: Uint8Array): string {
  return new (allDecoders().TextDecoder)(encoding).decode(bytes);
}

function decoderFor(encoding: string, file: string, decoding: Decoding) {
  const Decoder = encoding.startsWith("utf") ? TextDecoder : allDecoders().TextDecoder;
  const decoder = new Decoder(encoding, { fatal: !decoding.lossy });
  return (bytes: Uint8Array | undefined, stream: boolean): string => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw refusal(bytes ?? new Uint8Array(), encoding, file, decoding, []);
    }
  };
}

/** It quotes the first word that cannot be read, which is all that needs mending where one byte has strayed. */
function refusal(
  bytes: Uint8Array,
  encoding: string,
  file: string,
  { isOptionless }: Decoding,
  candidates: readonly string[],
): InputError {
  const text = textIn(encoding, bytes);
  const at = text.indexOf("\ufffd");
  const word = /[\p{L}\p{M}]*\ufffd[\p{L}\p{M}\ufffd]*/u.exec(text.slice(Math.max(0, at - 15), at + 15))?.[0];
  const isMostlyRead = encoding === "utf-8" && /[\xa0-\xff\u2010-\u2026\u{1f300}-\u{1faff}]/u.test(text);
  const guess = isMostlyRead
    ? ", though some of it is; mend that"
    : `${candidates.length > 0 ? `, and may be ${candidates.join(" or ")}` : ""}; save it as UTF-8`;
  const reason = `is not ${encoding.replace("utf", "UTF")} text${word ? ` (at "${word}")` : ""}${guess}${isOptionless ? "" : ", or name its encoding with --encoding"}`;
  return isOptionless ? new InputError(reason, { file }) : new ChoiceNeeded(reason, { file }, "encoding", candidates);
}
