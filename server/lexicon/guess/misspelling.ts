import type { EnglishModel } from "../model/english";

/** Letters that writers take for one another count as one consonant. Vowels, and the letters that go silent, as none. */
const CONSONANTS = ["b", "ckqsxz", "d", "fp", "gj", "l", "m", "n", "r", "t", "v"];
const BITS = Uint16Array.from({ length: 128 }, (_, code) => {
  const place = CONSONANTS.findIndex((letters) => letters.includes(String.fromCharCode(code)));
  return place < 0 ? 0 : 1 << place;
});

/** What the usual slips leave as it was: the first letter, and which consonants the word has. */
export function soundKey(word: string): number {
  let consonants = 0;
  for (let i = 0; i < word.length; i++) consonants |= BITS[word.charCodeAt(i)];
  return (((word.charCodeAt(0) & 31) << CONSONANTS.length) | consonants) * 32 + Math.min(word.length, 29);
}

/** What each kind of slip costs. A word may have slips worth its length, less `SHORTEST`. */
const DOUBLING = 1;
const SWAP = 2;
const VOWEL = 3;
const CONSONANT = 4;
const SHORTEST = 3;
const MOST_COST = 5;

const isVowel = (code: number) =>
  code === 0x61 || code === 0x65 || code === 0x69 || code === 0x6f || code === 0x75 || code === 0x79;

export interface Correction {
  readonly spelling: string;
  /** It only doubles or swaps letters, so it is likelier than any other way to read the word. */
  readonly isSlight: boolean;
}

/** The common word that a rare spelling of plain letters is a slip for: "awsome", "dissapointed", "wierd". */
export function correctSpelling(model: EnglishModel, word: string): Correction | undefined {
  const keys = model.file.get("soundKeys");
  const spellings = model.file.get("soundSpellings");
  const ranks = model.file.get("ranks");
  const budget = Math.min(word.length - SHORTEST, MOST_COST);
  const key = soundKey(word);
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < key - 1) low = middle + 1;
    else high = middle;
  }
  let best = -1;
  let bestCost = budget;
  // The last bits of a key are the length, so these are the words from one letter shorter to two longer.
  for (let i = low; i < keys.length && keys[i] <= key + 2; i++) {
    const cost = slipCost(word, 1, model.spellings.bytesAt(spellings[i]), 1, bestCost);
    if (cost < bestCost || (cost === bestCost && (best < 0 || ranks[spellings[i]] < ranks[best]))) {
      [best, bestCost] = [spellings[i], cost];
    }
  }
  return best < 0 ? undefined : { spelling: model.spellings.at(best), isSlight: bestCost <= SWAP };
}

/** The cheapest slips that turn the rest of `right` into the rest of `typed`. More than `budget` if there are none. */
function slipCost(typed: string, t: number, right: Uint8Array, r: number, budget: number): number {
  if (budget < 0) return Infinity;
  while (t < typed.length && typed.charCodeAt(t) === right[r]) [t, r] = [t + 1, r + 1];
  if (t === typed.length && r === right.length) return 0;
  const got = t < typed.length ? typed.charCodeAt(t) : 0;
  const wanted = r < right.length ? right[r] : 0;
  let least = Infinity;
  const attempt = (cost: number, typedUsed: number, rightUsed: number) => {
    if (cost <= budget)
      least = Math.min(least, cost + slipCost(typed, t + typedUsed, right, r + rightUsed, budget - cost));
  };
  // Other endings make other words and other languages' words, so a vowel or consonant slips only inside a word.
  const inside = t < typed.length - 1 && r < right.length - 1;
  if (got === typed.charCodeAt(t - 1)) attempt(DOUBLING, 1, 0);
  else if (inside && isVowel(got)) attempt(VOWEL, 1, 0);
  if (wanted === right[r - 1]) attempt(DOUBLING, 0, 1);
  else if (got !== 0 && r < right.length - 1) attempt(isVowel(wanted) ? VOWEL : CONSONANT, 0, 1);
  if (inside && got === right[r + 1] && wanted === typed.charCodeAt(t + 1)) {
    attempt(isVowel(got) && isVowel(wanted) ? SWAP : VOWEL, 2, 2);
  }
  if (inside && isVowel(got) && isVowel(wanted)) attempt(VOWEL + (typed.length < 8 ? 1 : 0), 1, 1);
  else if (inside && BITS[got] !== 0 && BITS[got] === BITS[wanted]) attempt(CONSONANT, 1, 1);
  return least;
}
