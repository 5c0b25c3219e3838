import { firstWhere } from "../../common/first-where";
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
/** In a shorter word, another vowel too often makes another word. */
const LONG_WORD = 8;

const isVowel = (code: number) =>
  code === 0x61 || code === 0x65 || code === 0x69 || code === 0x6f || code === 0x75 || code === 0x79;

export interface SpellingCorrection {
  readonly spelling: string;
  /** It only doubles or swaps letters, so it is likelier than any other way to read the word. */
  readonly isSlight: boolean;
}

/** One bit for each letter of the alphabet that a word has. */
export function letterBits(word: string): number {
  let letters = 0;
  for (let i = 0; i < word.length; i++) letters |= 1 << (word.charCodeAt(i) & 31);
  return letters;
}

/** The common word that a rare spelling of plain letters is a slip for: "awsome", "dissapointed", "wierd". */
export function correctSpelling({ file, spellings }: EnglishModel, word: string): SpellingCorrection | undefined {
  let budget = Math.min(word.length - SHORTEST, MOST_COST);
  if (budget < DOUBLING) return undefined;
  const keys = file.get("soundKeys");
  const key = soundKey(word);
  const low = firstWhere(keys.length, (index) => keys[index] >= key - 1);
  const candidateLetters = file.get("soundLetters");
  const letters = letterBits(word);
  let best: string | undefined;
  let bestRank = Infinity;
  // The last bits of a key are the length, so these are the words from one letter shorter to two longer.
  for (let i = low; i < keys.length && keys[i] <= key + 2; i++) {
    // The budget allows one letter gained and one lost at most, which rules out most words unread.
    const gained = letters & ~candidateLetters[i];
    const lost = candidateLetters[i] & ~letters;
    if ((gained & (gained - 1)) | (lost & (lost - 1)) || (budget < VOWEL && gained | lost)) continue;
    const index = file.get("soundSpellings")[i];
    const candidate = spellings.at(index);
    const cost = slipCost(word, 1, candidate, 1, budget);
    const rank = file.get("ranks")[index] || Number.MAX_VALUE;
    if (cost > budget || (cost === budget && rank >= bestRank)) continue;
    [best, budget, bestRank] = [candidate, cost, rank];
  }
  return best === undefined ? undefined : { spelling: best, isSlight: budget <= SWAP };
}

const TOO_COSTLY = 99;

/** The cheapest slips that turn the rest of `right` into the rest of `typed`. More than `budget` if there are none. */
function slipCost(typed: string, t: number, right: string, r: number, budget: number): number {
  if (budget < 0) return TOO_COSTLY;
  for (; t < typed.length && r < right.length && typed.charCodeAt(t) === right.charCodeAt(r); t++) r++;
  if (t === typed.length && r === right.length) return 0;
  const got = t < typed.length ? typed.charCodeAt(t) : 0;
  const wanted = r < right.length ? right.charCodeAt(r) : 0;
  // Other endings make other words and other languages' words, so a vowel or consonant slips only inside a word.
  const inside = t < typed.length - 1 && r < right.length - 1;
  const vowels = isVowel(got) && isVowel(wanted);

  let added = inside && isVowel(got) ? VOWEL : TOO_COSTLY;
  if (got === typed.charCodeAt(t - 1)) added = DOUBLING;
  let dropped = got === 0 || r >= right.length - 1 ? TOO_COSTLY : isVowel(wanted) ? VOWEL : CONSONANT;
  if (wanted === right.charCodeAt(r - 1)) dropped = DOUBLING;
  const isSwap = inside && got === right.charCodeAt(r + 1) && wanted === typed.charCodeAt(t + 1);
  const swapped = !isSwap ? TOO_COSTLY : vowels ? SWAP : VOWEL;
  let changed = inside && (vowels || (BITS[got] !== 0 && BITS[got] === BITS[wanted])) ? CONSONANT : TOO_COSTLY;
  if (inside && vowels && typed.length >= LONG_WORD) changed = VOWEL;
  return Math.min(
    added + slipCost(typed, t + 1, right, r, budget - added),
    dropped + slipCost(typed, t, right, r + 1, budget - dropped),
    swapped + slipCost(typed, t + 2, right, r + 2, budget - swapped),
    changed + slipCost(typed, t + 1, right, r + 1, budget - changed),
  );
}
