import { isApostrophe, isHyphen, Kind, kindOf, KINDS } from "./characters";
import { Role, Trait, WordClass } from "./roles";
import { CODE, FULL_STOP, IGNORED, THING } from "./signs";
import { FIRST_SEED, mixFirst, mixSecond, SECOND_SEED, TermTable } from "./term-table";
import { MOST_TOKENS, type Tokens } from "./tokens";
import type { Vocabulary } from "./vocabulary";

/** Past this many spellings the table starts afresh, so that memory stays flat. */
const MOST_SPELLINGS = 200_000;
const LONGEST_WORD = 80;

// Every repetition is bounded, or cannot fail once begun, so that no text makes the scan quadratic.
const ADDRESS =
  /(?:[a-z]{2,9}:\/\/|www\.)\S*[^\s.,;:!?)"'’”]|[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]*\w|[\w.-]{1,63}\.(?:com|org|net|edu|gov|io|uk|ly)\b(?:\/\S*)?/iy;
const IDENTIFIER =
  /\w{1,64}(?:(?:_|::|->|\\)\w+)+|\w{1,64}(?:\.\w{1,64}){0,8}\((?!e?s\))[\w"',.]{0,40}\)|[\w/.-]{1,80}\.(?:[jt]sx?|py|java|rb|rs|cs|cpp|php|json|ya?ml|xml|html?|css|md|txt|csv|sh|exe|dll|log|png|jpe?g|pdf|docx?|xlsx?)\b/y;
const NUMERAL = /\d+(?:[.,:]\d+)+/y;
const SIGN =
  /[.!?]+|(?:[:;=][-'^]?(?:\)+|\(+|[\][/\\|*]|D+|[Pp])|<\/?3+|\^_*\^|-_+-)(?![\w/])|[@#][a-zA-Z]\w*|&(?:[a-z]{2,6}|#\d{2,5});|<\/?[a-z]{1,10} ?\/?>|`[^`\n]{1,80}`|--+/y;
const EMOJI = /\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f|\u200d\p{Extended_Pictographic}){0,12}|[^]/uy;

function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** Past the end of the text there is only space. */
function kindAt(text: string, index: number): Kind {
  return index < text.length ? kindOf(text.charCodeAt(index)) : Kind.Space;
}

function isGap(kind: Kind): boolean {
  return kind === Kind.Space || kind === Kind.LineBreak;
}

/** Cuts text into sentences of tokens. A word that it has met before costs one hash and no string. */
export class Scanner {
  private table = new TermTable();

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Fills `tokens` with the sentence that starts at `from`, and returns where the next one starts. */
  scan(text: string, from: number, tokens: Tokens): number {
    if (this.table.size > MOST_SPELLINGS) {
      this.table = new TermTable();
      this.vocabulary.forget();
    }
    const { table } = this;
    const { length } = text;
    let count = 0;
    let allRoles = 0;
    let position = from;
    /** Up to here, a hyphen divides words. */
    let splitUntil = 0;

    while (position < length && count < MOST_TOKENS) {
      let code = text.charCodeAt(position);
      if (code === 0x20) {
        position++;
        continue;
      }
      const start = position;
      const kind = kindOf(code);
      let first = FIRST_SEED;
      let second = SECOND_SEED;

      if (kind === Kind.Letter) {
        do {
          first = mixFirst(first, code);
          second = mixSecond(second, code);
          code = ++position < length ? text.charCodeAt(position) : 0x20;
        } while (
          KINDS[code] === (Kind.Letter as number) ||
          (code !== 0x20 && this.continuesWord(text, position, splitUntil))
        );

        if (code !== 0x20 && !isGap(kindAt(text, position + 1))) {
          const address = endOfMatch(ADDRESS, text, start) || endOfMatch(NUMERAL, text, start);
          const end = address || endOfMatch(IDENTIFIER, text, start);
          if (end > position) {
            const term = address ? THING : CODE;
            tokens.set(++count, term, term.roles, start, (position = end));
            allRoles |= term.roles;
            continue;
          }
        }
      } else if (isGap(kind)) {
        position++;
        if (kind === Kind.LineBreak && count > 0 && startsSentence(text, position, tokens, count)) break;
        continue;
      } else {
        if (start < splitUntil) {
          position++;
          continue;
        }
        if (isGap(kindAt(text, start + 1))) position++;
        else position = code < 0x80 ? endOfMatch(SIGN, text, start) || start + 1 : endOfMatch(EMOJI, text, start);
        for (let i = start; i < position; i++) {
          first = mixFirst(first, text.charCodeAt(i));
          second = mixSecond(second, text.charCodeAt(i));
        }
      }

      let slot = table.find(first, second);
      if (table.isFree(slot)) {
        // A plain slice would keep the whole text in memory for as long as the word is remembered.
        const written = ` ${text.slice(start, Math.min(position, start + LONGEST_WORD))}`.slice(1);
        const term = kind === Kind.Letter ? this.vocabulary.word(written) : this.vocabulary.sign(written);
        slot = table.add(first, second, term, term.roles | this.vocabulary.shapeOf(written, term));
      }
      const term = table.termAt(slot);
      const roles = table.rolesAt(slot);
      if (term === IGNORED) continue;
      if (roles & Role.Splits && start >= splitUntil) {
        splitUntil = position;
        position = start;
        continue;
      }
      if (term === FULL_STOP && tokens.terms[count].traits & Trait.Abbreviation && count > 0) continue;
      tokens.set(++count, term, roles, start, position);
      allRoles |= roles;
      if (roles & Role.Stop) {
        while (position < length && isCloser(text.charCodeAt(position)) && !isGap(kindAt(text, position - 1)))
          position++;
        tokens.ends[count] = position;
        break;
      }
    }
    tokens.allRoles = allRoles;
    tokens.close(count);
    return position;
  }

  /** Whether the character at `index`, which the table of letters does not hold, is part of the word before it. */
  private continuesWord(text: string, index: number, splitUntil: number): boolean {
    const code = text.charCodeAt(index);
    const kind = kindOf(code);
    if (kind !== Kind.Joiner) return kind === Kind.Letter;
    if (isHyphen(code) && index < splitUntil) return false;
    if (isApostrophe(code) && this.vocabulary.elides(text, index)) return false;
    let next = index + 1;
    while (next < index + 12 && text.charCodeAt(next) === 0x2060) next++;
    return kindAt(text, next) === Kind.Letter;
  }
}

function isCloser(code: number): boolean {
  return code === 0x22 || code === 0x27 || code === 0x29 || code === 0x201d || code === 0x2019;
}

const NEW_PARAGRAPH = /[ \t\r]*\n|[ \t]*[-*•] /y;
const CAPITAL = /[ \t]*[A-Z]/y;

/** A line break is a space, unless a blank line or a bullet follows, or a capital follows a finished thought. */
function startsSentence(text: string, position: number, tokens: Tokens, count: number): boolean {
  if (endOfMatch(NEW_PARAGRAPH, text, position)) return true;
  const { kind, wordClass } = tokens.terms[count];
  return kind !== "function" && wordClass !== WordClass.Degree && endOfMatch(CAPITAL, text, position) > 0;
}
