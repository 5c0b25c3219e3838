const FEWEST_BITS = 12;
const MOST_BITS = 18;

/** Two 32-bit hashes of some text, which stand in for comparing it. */
export interface Hashed {
  hash: number;
  check: number;
}

export function nextHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function nextCheck(check: number, code: number): number {
  return Math.imul(check + code, 0x2c9277b5);
}

/** Remembers values by the hashes that they carry. It grows with use up to a bound, and may forget any of them. */
export class HashCache<Value extends Hashed> {
  private bits = FEWEST_BITS;
  private values = new Array<Value | undefined>(1 << this.bits).fill(undefined);
  private added = 0;

  get(hash: number, check: number): Value | undefined {
    const slot = this.slotOf(hash);
    let value = this.values[slot];
    if (value === undefined || (value.hash === hash && value.check === check)) return value;
    value = this.values[slot ^ 1];
    return value?.hash === hash && value.check === check ? value : undefined;
  }

  add(hash: number, check: number, value: Value): Value {
    if (this.bits < MOST_BITS && 3 * ++this.added > this.values.length) this.grow();
    value.hash = hash;
    value.check = check;
    // What came first is likely to be commoner, so it keeps its slot, and a latecomer takes the one beside it.
    const slot = this.slotOf(hash);
    return (this.values[this.values[slot] === undefined ? slot : slot ^ 1] = value);
  }

  private slotOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> (32 - this.bits);
  }

  private grow(): void {
    const old = this.values;
    this.values = new Array<Value | undefined>(1 << ++this.bits).fill(undefined);
    this.added = 0;
    for (const value of old) if (value) this.add(value.hash, value.check, value);
  }
}
