import { isAdjective, isParticiple, leaningOf, readingAs, type GuessSource, surestOf, type ListedWords } from "./parts";

const NEGATORS = new Set(["not", "no", "never", "non", "dont", "cant", "isnt", "wont"]);

/** After a hyphen, these make a complaint of any word: "bug-ridden". */
const PLAGUES = new Set(["ridden", "riddled", "infested"]);
/** These pass on the tone of the word before them: "error-prone", "joy-filled". */
const CARRIERS = new Set(
  "prone filled laden packed inducing provoking inspiring worthy like looking sounding".split(" "),
);
/** Slang joins these to a noun or adjective, with no hyphen: "shitshow", "crapware", "cringeworthy". */
const JOINED_CARRIERS = /^([a-z]{4,})(?:fest|show|storm|ware|face|hole|bag|ass|worthy|tastic)s?$/;
const GRADED = /^(not|so|very|really)([a-z]{3,})$/;

/** The parts of a compound with no hyphen are at least this common and this long. */
const MAX_PART_RANK = 15_000;
const MIN_PART_LENGTH = 4;

/**
 * "Poorly-written", "not-so-great". A compound of nouns, such as "kill-switch" or "error-handler", names a thing and
 * has no tone as a whole.
 */
export function byHyphens(words: ListedWords, parts: readonly string[]): GuessSource | undefined {
  const last = parts[parts.length - 1];
  const modifiers = parts.slice(0, -1);
  if (PLAGUES.has(last) || CARRIERS.has(last)) {
    const carried = surestOf([readingAs(words, modifiers[modifiers.length - 1], () => true)]);
    const reading = carried ?? (PLAGUES.has(last) ? words.listed("plagued")[0] : undefined);
    return reading && { reading, relation: "same", pos: "a" };
  }
  const negated = modifiers.some((part) => NEGATORS.has(part));
  const head = parts.length === 2 || negated ? readingAs(words, last, isAdjective, isParticiple) : undefined;
  if (!head) return undefined;
  const isManner = !negated && /ly$|^(?:well|ill)$/.test(parts[0]);
  const candidates = [
    isAdjective(head) ? head : undefined,
    isManner ? readingAs(words, parts[0], isAdjective) : undefined,
  ];
  // Fault outweighs praise: "perfectly-awful" and "poorly-lit" are both complaints.
  const reading = surestOf(candidates.filter((one) => one && leaningOf(one) === "negative")) ?? surestOf(candidates);
  return reading && { reading, relation: negated ? "opposite" : "same", pos: "a" };
}

/** Two words run together: "shitshow", "verygood", or "userfriendly", which is listed with a hyphen. */
export function byJoining(words: ListedWords, word: string): GuessSource | undefined {
  const carried = JOINED_CARRIERS.exec(word);
  const first = carried && surestOf([readingAs(words, carried[1], ({ pos }) => pos !== "v")]);
  if (first) return { reading: first, relation: "same", pos: null };
  const graded = GRADED.exec(word);
  if (graded && words.rankOf(graded[2]) <= MAX_PART_RANK) return byHyphens(words, [graded[1], graded[2]]);
  for (let cut = MIN_PART_LENGTH; cut <= word.length - MIN_PART_LENGTH; cut++) {
    const left = word.slice(0, cut);
    if (words.rankOf(left) > MAX_PART_RANK) continue;
    const right = word.slice(cut);
    if (words.rankOf(right) > MAX_PART_RANK) continue;
    const phrase = words.listed(`${left}-${right}`)[0] ?? words.listed(`${left} ${right}`)[0];
    if (phrase) return { reading: phrase, relation: "same", pos: phrase.pos };
    if (left === "well" || left.endsWith("ly")) return byHyphens(words, [left, right]);
  }
  return undefined;
}

/** "#epicfail", "#notimpressed": the surest of the words that it runs together, reversed by a negator before it. */
export function byHashtag(words: ListedWords, tag: string): GuessSource | undefined {
  const parts = tag.includes("_") ? tag.split("_") : likeliestWords(words, tag.replace(/\d+$/, ""));
  const readings = parts.map((part) => (NEGATORS.has(part) || part.length < 3 ? undefined : words.listed(part)[0]));
  const reading = surestOf(readings);
  if (!reading) return undefined;
  const negated = parts.slice(0, readings.indexOf(reading)).some((part) => NEGATORS.has(part));
  return { reading, relation: negated ? "opposite" : "same", pos: null };
}

const LONGEST_PART = 15;

/** Cuts a string into common words, taking a word's chance to fall as its rank rises. Empty if it cannot be cut. */
function likeliestWords(words: ListedWords, text: string): string[] {
  const best = [{ cost: 0, parts: [] as string[] }];
  for (let end = 1; end <= text.length; end++) {
    best[end] = { cost: Infinity, parts: [] };
    for (let start = Math.max(0, end - LONGEST_PART); start < end; start++) {
      if (best[start].cost === Infinity) continue;
      const part = text.slice(start, end);
      const rank = NEGATORS.has(part) || /^(?:im|i|a)$/.test(part) ? 50 : words.rankOf(part);
      // Nearly every short string is some abbreviation, so only the commonest count.
      if (rank > (part.length === 1 ? 50 : part.length === 2 ? 500 : part.length === 3 ? 10_000 : Infinity)) continue;
      const cost = best[start].cost + Math.log(10 * rank);
      if (cost < best[end].cost) best[end] = { cost, parts: [...best[start].parts, part] };
    }
  }
  return best[text.length].parts;
}
