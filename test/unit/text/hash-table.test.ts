import assert from "node:assert/strict";
import { HashTable } from "../../../server/text/terms/hash-table";

describe("a hash table", () => {
  it("forgets nothing as it grows, and tells apart texts that share one of their hashes", () => {
    const table = new HashTable<number>();
    const numbers = Array.from({ length: 5000 }, (_, number) => number);
    const hashesOf = (number: number) => [Math.floor(number / 4) - 100, number % 4] as const;
    for (const number of numbers) table.add(...hashesOf(number), number);
    assert.deepEqual(
      numbers.map((number) => table.get(...hashesOf(number))),
      numbers,
    );
    assert.equal(table.get(0, 4), undefined);
    assert.equal(table.size, numbers.length);
  });
});
