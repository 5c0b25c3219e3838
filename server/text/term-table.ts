import type { Term } from "./term";

export const FIRST_SEED = 0x811c9dc5 | 0;
export const SECOND_SEED = 0x2545f491;

export function mixFirst(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function mixSecond(hash: number, code: number): number {
  return (Math.imul(hash, 0x2c9277b5) + code) | 0;
}

/** Each slot holds the two hashes, the term's number (0 where the slot is free) and the roles. */
const SLOT = 4;

/**
 * Finds a term by two 32-bit hashes of the way it is written, so that a word met before costs no string.
 * Sixty-four bits stand in for comparing the letters.
 */
export class TermTable {
  private slots = new Int32Array(SLOT << 12);
  private readonly terms: Term[] = [];

  get size(): number {
    return this.terms.length;
  }

  /** The slot that holds these hashes, or the free one that would. */
  find(first: number, second: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT;
    let slot = (first ^ (first >>> 15)) & mask;
    while ((slots[slot] !== first || slots[slot + 1] !== second) && slots[slot + 2] !== 0) slot = (slot + SLOT) & mask;
    return slot;
  }

  isFree(slot: number): boolean {
    return this.slots[slot + 2] === 0;
  }

  termAt(slot: number): Term {
    return this.terms[this.slots[slot + 2] - 1];
  }

  rolesAt(slot: number): number {
    return this.slots[slot + 3];
  }

  /** Returns the new entry's slot. Slots found earlier are no longer valid. */
  add(first: number, second: number, term: Term, roles: number): number {
    if (2 * SLOT * this.terms.length > this.slots.length) this.grow();
    return this.put(first, second, this.terms.push(term), roles);
  }

  private put(first: number, second: number, termNumber: number, roles: number): number {
    const slot = this.find(first, second);
    this.slots[slot] = first;
    this.slots[slot + 1] = second;
    this.slots[slot + 2] = termNumber;
    this.slots[slot + 3] = roles;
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
