/** Numbered strings with a hash index, as arrays that a model file can hold. */
export interface StringArrays {
  /** The strings in UTF-8, end to end. */
  readonly text: Uint8Array;
  /** String `i` is the bytes from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: Uint32Array;
  /**
   * Open addressing: a string's number plus one, or 0 where the slot is free. The length is a power of two. The bits
   * above the number are those of the string's hash, so that a search seldom reads a string that it does not want.
   */
  readonly slots: Uint32Array;
}

const MAX_LOAD = 0.7;

/** FNV-1a over UTF-16 units. */
function hashOf(string: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < string.length; i++) hash = Math.imul(hash ^ string.charCodeAt(i), 0x01000193);
  return hash ^ (hash >>> 15);
}

export function packTexts(strings: readonly string[]): Omit<StringArrays, "slots"> {
  const starts = new Uint32Array(strings.length + 1);
  strings.forEach((string, i) => (starts[i + 1] = starts[i] + Buffer.byteLength(string)));
  return { text: Buffer.from(strings.join("")), starts };
}

/** The strings must be distinct. They keep their order. */
export function packStrings(strings: readonly string[]): StringArrays {
  const slots = new Uint32Array(2 ** Math.ceil(Math.log2((strings.length + 1) / MAX_LOAD)));
  const mask = slots.length - 1;
  strings.forEach((string, i) => {
    const hash = hashOf(string);
    let slot = hash & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = (hash & ~mask) | (i + 1);
  });
  return { ...packTexts(strings), slots };
}

export function stringArraysOf(file: {
  get<Name extends keyof StringArrays>(name: Name): StringArrays[Name];
}): StringArrays {
  return { text: file.get("text"), starts: file.get("starts"), slots: file.get("slots") };
}

export class StringTable {
  readonly size: number;
  private readonly text: Buffer;
  private readonly starts: Uint32Array;
  private readonly slots: Uint32Array;
  /** The last look-up, since several things are asked of one word in a row. */
  private lastString = "";
  private lastIndex: number;

  constructor({ text, starts, slots }: StringArrays) {
    this.text = Buffer.from(text.buffer, text.byteOffset, text.byteLength);
    this.starts = starts;
    this.slots = slots;
    this.size = starts.length - 1;
    this.lastIndex = this.search(this.lastString);
  }

  at(index: number): string {
    if (index === this.lastIndex) return this.lastString;
    return this.text.toString("utf8", this.starts[index], this.starts[index + 1]);
  }

  /** The string's number, or -1. */
  indexOf(string: string): number {
    if (string !== this.lastString) {
      this.lastIndex = this.search(string);
      this.lastString = string;
    }
    return this.lastIndex;
  }

  private search(string: string): number {
    const { slots } = this;
    const mask = slots.length - 1;
    const hash = hashOf(string);
    for (let slot = hash & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const index = (slots[slot] & mask) - 1;
      if (((slots[slot] ^ hash) & ~mask) === 0 && this.holds(index, string)) return index;
    }
    return -1;
  }

  /** Compares ASCII in place, which spares making a string for nearly every English word. */
  private holds(index: number, string: string): boolean {
    const start = this.starts[index];
    const bytes = this.starts[index + 1] - start;
    if (bytes < string.length) return false;
    for (let i = 0; i < string.length; i++) {
      const unit = string.charCodeAt(i);
      if (unit >= 0x80) return this.at(index) === string;
      if (unit !== this.text[start + i]) return false;
    }
    return bytes === string.length;
  }
}
