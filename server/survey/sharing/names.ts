import nlp from "compromise/two";
import type { Lexicon } from "../../lexicon/lexicon";
import type { Secret } from "./identifiers";

const WORD = /[\p{L}\p{M}]+(?:['’](?!s\b)[\p{L}\p{M}]+)*/gu;
const OPENS_A_SENTENCE = /(?:^|[.!?…\n:•])[^\p{L}\d]*$/u;
const TITLE = /^(?:mr|mrs|ms|mx|dr|prof|herr|frau|sr|sra|mme|dhr|mevr)$/i;
/** What comes straight before a name, when it comes before a word that is not an ordinary one. */
const ROLE =
  /^(?:miss|sir|doctor|nurse|sister|professor|officer|manager|boss|supervisor|colleague|carer|driver|teacher|tutor|coach|receptionist|called|named|thanks|wife|husband|son|daughter)$/i;
const BEFORE_A_VERB = /^ (?:was|is|has|had|said|and|from|on|at|in|never|always|\w+ed)\b/i;
const CONTRACTION = /^(?:i|(?:i|you|we|they|he|she|it|who|there|that)'(?:m|d|ve|re|ll)|\w+n'?t|im|ive)$/;
const UNREMARKABLE = ["WeekDay", "Month", "Holiday", "Demonym", "Honorific"];

/** A word that may be a name. Of some it is clear that they are a person's. */
export interface NameFound extends Secret {
  readonly isPerson: boolean;
}

interface TaggedTerm {
  readonly tags: readonly string[];
  /** Set where the word is a name and an ordinary word too, such as "Person|Verb". */
  readonly switch?: string;
  readonly offset: { readonly start: number; readonly length: number };
}

/**
 * No list has every name, so the burden is the other way about: a word stays only if it is an ordinary word, written
 * as one. `isPublic` knows the words that the report shows anyway, such as the names of its groups.
 */
export function namesIn(
  text: string,
  language: string,
  lexicon: Lexicon,
  isPublic: (word: string) => boolean,
): NameFound[] {
  const terms = (nlp(text).json({ offset: true }) as { terms: TaggedTerm[] }[]).flatMap((one) => one.terms);
  const listed = (nlp.model() as { one: { lexicon: Record<string, unknown> } }).one.lexicon;
  const words = [...text.matchAll(WORD)];
  const capitalsTell = words.length < 4 || words.some(([word]) => /^\p{Ll}/u.test(word));
  const isEnglish = language === "en";

  const found: NameFound[] = [];
  words.forEach(({ 0: word, index: start }, place) => {
    const [end, spelling] = [start + word.length, word.toLowerCase().replaceAll("’", "'")];
    const term = terms.find(({ offset }) => start >= offset.start && start < offset.start + offset.length);
    const has = (tag: string) => term?.tags.includes(tag) ?? false;
    if (TITLE.test(word) || (word === "s" && /['’]/.test(text[start - 1])) || /\d/.test(text[start - 1] ?? "")) return;
    if (isEnglish && CONTRACTION.test(spelling)) return;

    const previous = words[place - 1];
    const before =
      previous && /^[.,]? ?$/.test(text.slice(previous.index + previous[0].length, start)) ? previous[0] : "";
    const followsRole = ROLE.test(before) && text[start - 2] !== ".";
    const isCapital = /^\p{Lu}/u.test(word);
    const isMarked = isCapital && capitalsTell && (word.length === 1 || word !== word.toUpperCase());
    const isOpening = OPENS_A_SENTENCE.test(text.slice(Math.max(0, start - 12), start));
    const isOrdinary =
      lexicon.readings(spelling, language).length > 0 || (isEnglish && Object.hasOwn(listed, spelling));
    const mayBeName = term?.switch?.includes("Person") === true || spelling === "will";
    const isUsedAsName = followsRole || (isCapital && BEFORE_A_VERB.test(text.slice(end)));

    const isPerson =
      TITLE.test(before) ||
      (has("Person") && !has("Honorific") && !ROLE.test(word) && (isEnglish || isCapital)) ||
      (isEnglish && mayBeName && isUsedAsName && (isCapital || spelling !== "will")) ||
      (followsRole && (isMarked || (isEnglish && !isOrdinary)));
    if (isPerson) return void found.push({ start, end, kind: "name", isPerson });
    if (isPublic(spelling) || UNREMARKABLE.some(has) || ROLE.test(word)) return;
    // German gives every noun a capital.
    const standsOut = isMarked && !isOpening && !(language === "de" && isOrdinary);
    const isStrange =
      !isOrdinary && (isEnglish || (isCapital && lexicon.rankOf(spelling) < Infinity && word.length > 3));
    if (standsOut || isStrange || (isEnglish && has("City")))
      found.push({ start, end, kind: isCapital ? "name" : "…", isPerson });
  });
  return found;
}
