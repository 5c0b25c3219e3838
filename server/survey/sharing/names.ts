import nlp from "compromise/two";
import { FIRST_NAMES } from "../../languages/en/people";
import { RECENT_WORDS } from "../../languages/en/recent-words";
import type { Lexicon } from "../../lexicon/lexicon";
import type { Secret } from "./identifiers";

const WORD = /(?<![\p{L}\p{M}\d]|\p{L}['’])[\p{L}\p{M}]+(?:['’](?!s\b)[\p{L}\p{M}]+)*/gu;
const SENTENCE_ENDED = /(?:^|[.!?…\n:•])[^\p{L}\d]*$/u;
const TITLES = "mr|mrs|ms|mx|dr|prof|herr|frau|sr|sra|mme|dhr|mevr";
const ROLES =
  "miss|sir|doctor|nurse|sister|professor|officer|manager|boss|supervisor|colleague|carer|driver|teacher|tutor|coach|receptionist|instructor|trainer|assistant|waiter|waitress|dentist|friend|neighbour|partner|wife|husband|son|daughter";
const TITLE_OR_ROLE = new RegExp(`^(?:${TITLES}|${ROLES})$`);
const AFTER_TITLE = new RegExp(String.raw`\b(?:${TITLES})\.? ?$`, "i");
const AFTER_ROLE = new RegExp(String.raw`\b(?:${ROLES}|called|named|thanks),? $`, "i");
const AFTER_NAMING = /\b(?:miss|called|named) $/i;
const AS_OBJECT = /\b(?:to|with|and|by|from|ask|asked|told|thank) $/i;
const HAS_OBJECT = /^ (?:the|a|an|my|your|his|her|our|their|this|that|it|you|them|they|we|i|me|us|for|to|be)\b/i;
const AS_SUBJECT = /^ (?:was|is|has|had|said|and|from|on|at|in|never|always|\w+ed)\b/i;
const WORDLIKE_NAMES = new Set([...FIRST_NAMES.split(/[,\s]+/), "will", "june", "august"]);
const RECENT = new Set(RECENT_WORDS.split(/[,\s]+/).flatMap((word) => [word, `${word}s`]));
const MODAL = /^(?:will|may)$/;
const MONTH = /^(?:april|may|june|august|summer)$/;
/** What no modal verb comes before. */
const AS_ONLY_SUBJECT = /^(?:['’]s\b| (?:never |always )?(?:was|is|has|had|does|did|said|from|\w+[^e]ed)\b)/i;
const AFTER_DETERMINER = /(?:\b(?:the|an?|my|your|his|its|our|their|no|any|some|every|more|much)(?: [\w-]+)?|\d) $/i;
const AFTER_VERB_OPENER =
  /\b(?:i|we|you|they|please|not|\w+n['’]t|can|could|should|would|will|(?:needs?|have|want|hope|like|going) to|be|so|very|too) $/i;
const AFTER_TIME_WORD = /\b(?:in|since|until|during|last|this|next|early|late|mid)[ -]$/i;
const CONTRACTION = /^(?:i|\w+'(?:m|d|ve|re|ll)|\w+n'?t|im|ive)$/;
const UNREMARKABLE = ["WeekDay", "Month", "Demonym", "Honorific"];
/** In lower case, a word this common is no name, whatever comes before it: "the doctor who rang". */
const COMMONEST = 200;
const GLANCE = 16;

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

/** All that bears on whether one word is a name. */
interface Suspect {
  readonly spelling: string;
  readonly before: string;
  readonly after: string;
  readonly language: string;
  readonly isCapital: boolean;
  /** Its capital is not there merely because the whole text, or the whole word, is in capitals. */
  readonly isMarked: boolean;
  readonly isOrdinary: boolean;
  readonly rank: number;
  readonly tags: readonly string[];
  readonly isAlsoName: boolean;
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
  return words.flatMap(({ 0: word, index: start }) => {
    const [end, spelling, isCapital] = [
      start + word.length,
      word.toLowerCase().replaceAll("’", "'"),
      /^\p{Lu}/u.test(word),
    ];
    const rank = lexicon.rankOf(spelling);
    if (
      TITLE_OR_ROLE.test(spelling) ||
      (language === "en" && CONTRACTION.test(spelling)) ||
      (!isCapital && rank < COMMONEST && !WORDLIKE_NAMES.has(spelling))
    )
      return [];
    const term = terms.find(({ offset }) => start >= offset.start && start < offset.start + offset.length);
    const suspect: Suspect = {
      ...{ spelling, language, isCapital, rank, tags: term?.tags ?? [] },
      before: text.slice(Math.max(0, start - GLANCE), start),
      after: text.slice(end, end + GLANCE),
      isMarked: isCapital && capitalsTell && (word.length === 1 || word !== word.toUpperCase()),
      isOrdinary:
        lexicon.readings(spelling, language).length > 0 ||
        (language === "en" && (Object.hasOwn(listed, spelling) || RECENT.has(spelling))),
      isAlsoName: term?.switch?.includes("Person") === true || spelling === "will",
    };
    const isPerson = namesPerson(suspect);
    if (!isPerson && (isPublic(spelling) || !(isDoubtful(suspect) || mayBeFirstName(suspect)))) return [];
    return { start, end, kind: isPerson || isCapital ? "name" : "…", isPerson };
  });
}

function namesPerson(suspect: Suspect): boolean {
  const { spelling, before, after, language, isCapital, isMarked, isOrdinary, isAlsoName, tags } = suspect;
  if (AFTER_TITLE.test(before)) return true;
  if (!isCapital && MODAL.test(spelling)) return false;
  const isTagged = tags.includes("Person") && !tags.includes("Honorific");
  if (language !== "en") return isTagged && isCapital;
  if (AFTER_ROLE.test(before) && (isMarked || !isOrdinary || isAlsoName || (isCapital && after === ""))) return true;
  if (AFTER_NAMING.test(before) && /^ (?:was|is|\w+ed)\b/.test(after)) return true;
  return isTagged || (isAlsoName && isCapital && AS_SUBJECT.test(after));
}

/** "Grace" or "ray" is taken for a name, in any case, unless its neighbours show that it is the ordinary word. */
function mayBeFirstName({ spelling, before, after, language, tags }: Suspect): boolean {
  if (language !== "en" || !WORDLIKE_NAMES.has(spelling)) return false;
  if (AFTER_DETERMINER.test(before)) return false;
  if (MONTH.test(spelling) && AFTER_TIME_WORD.test(before)) return false;
  if (MODAL.test(spelling) || tags.includes("Adjective")) return AS_ONLY_SUBJECT.test(after);
  const isOrder = (SENTENCE_ENDED.test(before) || before.endsWith(" and ")) && HAS_OBJECT.test(after);
  return AS_ONLY_SUBJECT.test(after) || !(isOrder || AFTER_VERB_OPENER.test(before));
}

function isDoubtful(suspect: Suspect): boolean {
  const { spelling, before, after, language, isCapital, isMarked, isOrdinary, isAlsoName, rank, tags } = suspect;
  if (UNREMARKABLE.some((tag) => tags.includes(tag)) || (!isCapital && MODAL.test(spelling))) return false;
  const isInitial = spelling.length === 1 && after.startsWith(".");
  // German gives every noun a capital.
  if (isMarked && (isInitial || !SENTENCE_ENDED.test(before)) && !(language === "de" && isOrdinary)) return true;
  if (language !== "en") return !isOrdinary && isCapital && rank < Infinity && spelling.length > 3;
  return (
    !isOrdinary ||
    tags.includes("City") ||
    (isAlsoName && AS_OBJECT.test(before) && !HAS_OBJECT.test(after)) ||
    // "Young is the worst."
    (isCapital && tags.includes("Adjective") && /^ (?:is|was|has)\b/.test(after))
  );
}
