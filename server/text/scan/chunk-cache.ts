const FEWEST_BITS = 12;
const MOST_BITS = 19;

/**
 * Remembers values by two 32-bit hashes of some text, which stand in for comparing it. Each text has one slot, and takes
 * it from any other. The cache grows with use, up to a bound.
 */
export class ChunkCache<Value> {
  private bits = FEWEST_BITS;
  private hashes = new Int32Array(2 << this.bits);
  private values = new Array<Value | undefined>(1 << this.bits);
  private added = 0;

  get(hash: number, check: number): Value | undefined {
    const slot = this.slotOf(hash);
    return this.hashes[2 * slot] === hash && this.hashes[2 * slot + 1] === check ? this.values[slot] : undefined;
  }

  set(hash: number, check: number, value: Value): void {
    if (this.bits < MOST_BITS && 4 * ++this.added > this.values.length) this.grow();
    const slot = this.slotOf(hash);
    this.hashes[2 * slot] = hash;
    this.hashes[2 * slot + 1] = check;
    this.values[slot] = value;
  }

  private slotOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> (32 - this.bits);
  }

  private grow(): void {
    const { hashes, values } = this;
    this.hashes = new Int32Array(2 << ++this.bits);
    this.values = new Array<Value | undefined>(1 << this.bits);
    this.added = 0;
    values.forEach((value, slot) => value !== undefined && this.set(hashes[2 * slot], hashes[2 * slot + 1], value));
  }
}
