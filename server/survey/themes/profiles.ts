import { GENERALITIES, PEOPLE } from "../../languages/en/aspects";
import type { AnswerReader } from "../answers/reader";
import { blend, without } from "../answers/vectors";
import type { Theme } from "../judged";
import { aspectsOf } from "./aspects";
import { K } from "./knobs";

/** A longer description adds nothing that these parts of it have not said. */
const MOST_PARTS = 12;

/** What a clause on a theme looks like. It is made from the theme's own line, and owes nothing to any survey. */
export interface Profile {
  /** Of unit length. */
  readonly direction?: Float32Array;
  readonly terms: ReadonlyMap<number, number>;
}

export interface Profiles {
  readonly profiles: readonly Profile[];
  /** The middle of all feedback. */
  readonly background?: Float32Array;
}

function partsOf(description: string): string[] {
  const parts = description.split(/[;|\n]|(?<=[.!?]) /).map((part) => part.trim());
  return parts.filter((part) => /\p{L}/u.test(part)).slice(0, MOST_PARTS);
}

/** `languages` are those of the answers, whose words a theme's line may be in. */
export async function profilesOf(themes: readonly Theme[], reader: AnswerReader, languages: readonly string[], signal?: AbortSignal): Promise<Profiles> {
  const { encodings } = reader;
  const lines = themes.map((theme) => ({ theme, aspects: aspectsOf(theme) }));
  const descriptions = [GENERALITIES, PEOPLE, ...lines.flatMap(({ theme, aspects }) => [theme, ...aspects].map(({ description }) => description))];
  if (themes.length > 0) await encodings?.fetch([...themes.map(({ name }) => name), ...descriptions.flatMap(partsOf)], signal);
  const vectorOf = (texts: readonly string[]) => blend(texts.map((text) => encodings?.get(text)?.vector));
  const background = vectorOf(partsOf(GENERALITIES));
  const people = vectorOf(partsOf(PEOPLE));

  const profiles = lines.map(({ theme: { name, description }, aspects }) => {
    const examples = blend(aspects.map((aspect) => vectorOf(partsOf(aspect.description))));
    const whole = blend([vectorOf([name]), vectorOf(partsOf(description)), examples], [1, K.desc, K.asp]);
    const terms = new Map<number, number>();
    for (const language of languages) {
      const wording = reader.wordingOf(language);
      const add = (text: string, weight: number, power: number) => {
        for (const { word } of wording.wordsIn(text)) {
          if (word.term !== undefined) terms.set(word.term, Math.max(terms.get(word.term) ?? 0, weight * (word.rarity ?? 1) ** power * (word.role === "noun" && aspects.length > 0 ? K.vr : 1)));
        }
      };
      add(name, K.nameW / Math.max(1, wording.termsIn(name).length) ** K.pow, K.npow);
      add(description, aspects.length > 0 ? K.exW : K.descW, K.rar);
      if (language === "en") for (const aspect of aspects) add(`${aspect.description} ${aspect.names.join(" ")}`, K.exW / aspects.length ** K.few, K.rar);
    }
    const direction = whole && without(without(whole, background), aspects.length > 0 ? people && without(people, background) : undefined, K.sub);
    return { direction, terms };
  });
  return { profiles, background };
}
