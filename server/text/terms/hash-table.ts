const FEWEST_BITS = 10;
/** It differs from run to run, so that no text can be made to crowd one stretch of slots. */
const SPREAD = (Math.random() * 2 ** 32) | 1;

export function nextHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function nextCheck(check: number, code: number): number {
  return Math.imul(check + code, 0x2c9277b5);
}

/** A map from short texts, in which two 32-bit hashes stand in for each text. So a look-up needs no string. */
export class HashTable<Value> {
  private bits = FEWEST_BITS;
  /** Open addressing: an entry's number plus one, or 0 where the slot is free. At most half are taken. */
  private slots = new Int32Array(1 << this.bits);
  /** The entries are in the order in which they came, so the commonest lie together. Each has a hash and a check. */
  private keys = new Int32Array(1 << this.bits);
  private readonly values: Value[] = [];

  get size(): number {
    return this.values.length;
  }

  get(hash: number, check: number): Value | undefined {
    const entry = this.slots[this.slotOf(hash, check)] - 1;
    return entry < 0 ? undefined : this.values[entry];
  }

  /** For a text that it lacks. */
  add(hash: number, check: number, value: Value): Value {
    if (2 * this.size === this.keys.length) this.grow();
    this.keys[2 * this.size] = hash;
    this.keys[2 * this.size + 1] = check;
    this.slots[this.slotOf(hash, check)] = this.values.push(value);
    return value;
  }

  /** The slot that has these hashes, or else the free one where they belong. */
  private slotOf(hash: number, check: number): number {
    const { slots, keys } = this;
    for (let slot = Math.imul(hash, SPREAD) >>> (32 - this.bits); ; slot = (slot + 1) & (slots.length - 1)) {
      const entry = slots[slot] - 1;
      if (entry < 0 || (keys[2 * entry] === hash && keys[2 * entry + 1] === check)) return slot;
    }
  }

  private grow(): void {
    const { keys } = this;
    this.slots = new Int32Array(1 << ++this.bits);
    this.keys = new Int32Array(1 << this.bits);
    this.keys.set(keys);
    for (let entry = 0; entry < this.size; entry++)
      this.slots[this.slotOf(keys[2 * entry], keys[2 * entry + 1])] = entry + 1;
  }
}
