function mixed(text: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x85ebca6b) >>> 0;
}

/** A quick 53-bit number for a text. Sorting by it shuffles texts in a way that owes nothing to their order. */
export function hashOf(text: string): number {
  return (mixed(text, 0x2545f491) >>> 11) * 2 ** 32 + mixed(text, 0x6c078965);
}

/** The same in 30 bits, which the engine stores without boxing. */
export function shortHashOf(text: string): number {
  return mixed(text, 0x6c078965) >>> 2;
}

/** At most `count` items, in order of their hashes. One more or fewer to choose from changes at most one of them. */
export function sampleOf<Item>(items: readonly Item[], count: number, hash: (item: Item) => number): Item[] {
  const hashes = Float64Array.from(items, hash);
  const highest = hashes.toSorted().at(count - 1) ?? Infinity;
  const places = [...items.keys()].filter((place) => hashes[place] <= highest);
  return places.sort((a, b) => hashes[a] - hashes[b]).map((place) => items[place]);
}
