import { ChunkTable } from "./chunk-table";
import { grown } from "./grown";
import { handleOf } from "../terms/phrases";
import { CLAUSE_ENDS, EDGE, LINE_BREAK } from "./signs";
import { tokenise, type TokenSink } from "./tokenise";
import type { Vocabulary } from "../terms/vocabulary";

/** The most text that is scanned at once. */
export const WINDOW = 1 << 14;

/** The tokens of the window last scanned, by any scanner: each one's handle (see `handleOf`), roles and place. */
export const scanned = {
  count: 0,
  handles: new Int32Array(WINDOW + 2),
  roles: new Int32Array(WINDOW + 2),
  starts: new Int32Array(WINDOW + 2),
  ends: new Int32Array(WINDOW + 2),
};

const bytes = Buffer.alloc(2 * WINDOW + 2);
const codes = new Uint16Array(bytes.buffer, bytes.byteOffset, WINDOW + 1);
/** For each chunk, its two hashes and where it ends. */
const chunks = new Int32Array(3 * (WINDOW + 2));

/**
 * Cuts the first `length` codes at every space and control character, and hashes the chunks between. It has no
 * branch, since one mispredicted at the end of each word would double its time. Returns the chunks' end.
 */
function hashChunks(length: number): number {
  codes[length] = 0x20;
  let next = 0;
  let first = 0;
  let second = 0;
  for (let position = 0; position <= length; position++) {
    const code = codes[position];
    const isInside = (0x20 - code) >> 31;
    chunks[next] = first;
    chunks[next + 1] = second;
    chunks[next + 2] = position;
    next += 3 & ~isInside;
    first = Math.imul(first ^ code, 0x01000193) & isInside;
    second = Math.imul((second + code) | 0, 0x2c9277b5) & isInside;
  }
  return next;
}

/** Ends a window after a sentence if it can, else after a word, and never inside a surrogate pair. */
function endOfWindow(text: string, from: number): number {
  if (text.length - from <= WINDOW) return text.length;
  const window = text.slice(from, from + WINDOW);
  const cut = /^[^]{999,}[.!?]\s/.exec(window) ?? /^[^]{999,}\s/.exec(window);
  return from + (cut?.[0].length ?? WINDOW - Number(/[\ud800-\udbff]$/.test(window)));
}

/** Most chunks are one token, perhaps with one of these signs after it. Its number is then kept above the handle. */
const SIGN_HANDLES = Int32Array.from([EDGE, ...CLAUSE_ENDS], handleOf);
const SIGN_ROLES = Int32Array.from([EDGE, ...CLAUSE_ENDS], (sign) => sign.roles);
const SIGN_SHIFT = 28;
const HANDLE_MASK = (1 << SIGN_SHIFT) - 1;

/** Each part of a chunk is kept as its handle, its roles, and its start and end in the chunk. */
const PART = 4;

/**
 * Finds the tokens of a text. Only `tokenise` knows what a token is: this remembers its result for each chunk, so
 * that a chunk met before costs a hash and no string.
 */
export class Scanner {
  /** For a simple chunk, its handle and roles. For any other, where its parts start (inverted) and end. */
  private readonly table = new ChunkTable();
  private parts = new Int32Array(PART << 10);
  private partsEnd = 0;

  constructor(readonly vocabulary: Vocabulary) {}

  /** About how many things it remembers. */
  get size(): number {
    return this.table.size + this.partsEnd / (2 * PART);
  }

  /** Fills `scanned` with the window that starts at `from`, and returns where the next one starts. */
  scan(text: string, from: number): number {
    const to = endOfWindow(text, from);
    bytes.write(to - from === text.length ? text : text.slice(from, to), "utf16le");
    const chunksEnd = hashChunks(to - from);
    const { table } = this;
    const { handles, roles, starts, ends } = scanned;
    let count = 0;
    let fetched = 0;
    for (let chunk = 0; chunk < chunksEnd; chunk += 3) fetched |= table.fetch(chunks[chunk]);
    // Stored only so that the reads are not optimised away.
    roles[0] = fetched;

    for (let chunk = 0, start = from; chunk < chunksEnd; chunk += 3) {
      const end = from + chunks[chunk + 2];
      if (end > start) {
        let slot = table.find(chunks[chunk], chunks[chunk + 1]);
        if (table.slots[slot + 2] === 0) slot = this.learn(chunk, start - from, end - from);
        const handle = table.slots[slot + 2];
        if (handle > 0) {
          // The sign is always written, and counted only if there is one, since a branch here is hard to predict.
          const sign = handle >> SIGN_SHIFT;
          const signLength = (0 - sign) >>> 31;
          handles[count] = handle & HANDLE_MASK;
          roles[count] = table.slots[slot + 3];
          starts[count] = start;
          ends[count++] = end - signLength;
          handles[count] = SIGN_HANDLES[sign];
          roles[count] = SIGN_ROLES[sign];
          starts[count] = end - 1;
          ends[count] = end;
          count += signLength;
        } else {
          const { parts } = this;
          for (let part = ~handle, last = table.slots[slot + 3]; part < last; part += PART) {
            handles[count] = parts[part];
            roles[count] = parts[part + 1];
            starts[count] = start + parts[part + 2];
            ends[count++] = start + parts[part + 3];
          }
        }
      }
      start = end + 1;
      if (codes[end - from] === 0x0a) {
        handles[count] = handleOf(LINE_BREAK);
        roles[count] = LINE_BREAK.roles;
        starts[count] = end;
        ends[count++] = start;
      }
    }
    handles[count] = 0;
    scanned.count = count;
    return to;
  }

  private learn(chunk: number, start: number, end: number): number {
    const from = this.partsEnd;
    tokenise(stringOf(start, end), this.vocabulary, this.addPart);
    const { parts, table } = this;
    const count = (this.partsEnd - from) / PART;
    const wordEnd = end - start - (count - 1);
    const sign = count === 2 && parts[from + PART + 2] === wordEnd ? SIGN_HANDLES.indexOf(parts[from + PART]) : 0;
    const isSimple = (count === 1 || sign > 0) && parts[from + 2] === 0 && parts[from + 3] === wordEnd;
    if (!isSimple) return table.add(chunks[chunk], chunks[chunk + 1], ~from, this.partsEnd);
    this.partsEnd = from;
    return table.add(chunks[chunk], chunks[chunk + 1], parts[from] | (sign << SIGN_SHIFT), parts[from + 1]);
  }

  private readonly addPart: TokenSink = (term, roles, start, end) => {
    this.parts = grown(this.parts, this.partsEnd + PART);
    this.parts[this.partsEnd++] = handleOf(term);
    this.parts[this.partsEnd++] = roles;
    this.parts[this.partsEnd++] = start;
    this.parts[this.partsEnd++] = end;
  };
}

/** Made anew, since a slice would keep the whole text in memory for as long as a word of it is known. */
function stringOf(start: number, end: number): string {
  const length = end - start;
  if (length >= CODE_LISTS.length) return bytes.toString("utf16le", 2 * start, 2 * end);
  const list = CODE_LISTS[length];
  for (let i = 0; i < length; i++) list[i] = codes[start + i];
  return String.fromCharCode(...list);
}

/** A list of each short length. Going through one is quicker than a call into Node, and gives a compact string. */
const CODE_LISTS = Array.from({ length: 32 }, (_, length) => Array.from({ length }, () => 0));
