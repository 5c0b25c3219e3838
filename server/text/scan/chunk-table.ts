/** Each slot holds the two hashes and the two numbers stored for them, of which the first is never 0. */
const SLOT = 4;

function homeOf(hash: number): number {
  return hash ^ (hash >>> 13);
}

/** A table from two 32-bit hashes of some text to two numbers. Sixty-four bits stand in for comparing the text. */
export class ChunkTable {
  slots = new Int32Array(SLOT << 12);
  size = 0;

  /** The slot that holds these hashes, or the free one that would. Its numbers are at `slot + 2` and `slot + 3`. */
  find(first: number, second: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT;
    let slot = homeOf(first) & mask;
    while (((slots[slot] ^ first) | (slots[slot + 1] ^ second)) !== 0 && slots[slot + 2] !== 0)
      slot = (slot + SLOT) & mask;
    return slot;
  }

  /** Reads the slot where `find` will start. Done for a line's chunks in a row, the waits for memory overlap. */
  fetch(first: number): number {
    return this.slots[homeOf(first) & (this.slots.length - SLOT)];
  }

  /** Returns the new entry's slot. Slots found earlier are no longer valid. */
  add(first: number, second: number, one: number, other: number): number {
    if (2 * SLOT * ++this.size > this.slots.length) this.grow();
    return this.put(first, second, one, other);
  }

  private put(first: number, second: number, one: number, other: number): number {
    const slot = this.find(first, second);
    this.slots[slot] = first;
    this.slots[slot + 1] = second;
    this.slots[slot + 2] = one;
    this.slots[slot + 3] = other;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2] !== 0) this.put(old[slot], old[slot + 1], old[slot + 2], old[slot + 3]);
    }
  }
}
