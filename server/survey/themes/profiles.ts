import { GENERALITIES } from "../../languages/en/aspects";
import type { AnswerReader } from "../answers/reader";
import { blend, without } from "../answers/vectors";
import type { Wording } from "../answers/wording";
import type { Theme } from "../judged";
import { type Aspect, aspectsOf } from "./aspects";

/** Each beside 1 for the name. */
const EXAMPLES_WEIGHT = 1.5;
const EXAMPLE_WORD_WEIGHT = 0.8;
const VAGUE_NOUN_WEIGHT = 0.4;
/** A longer description adds nothing that these parts of it have not said. */
const MOST_PARTS = 12;

/** What a clause on a theme looks like. It is made from the theme's own line, and owes nothing to any survey. */
export interface ThemeProfile {
  /** Of unit length. */
  readonly direction?: Float32Array;
  readonly terms: ReadonlyMap<number, number>;
}

export interface Profiles {
  readonly profiles: readonly ThemeProfile[];
  /** The middle of all feedback. */
  readonly background?: Float32Array;
}

function partsOf(description: string): string[] {
  const parts = description.split(/[;|\n]|(?<=[.!?]) /).map((part) => part.trim());
  return parts.filter((part) => /\p{L}/u.test(part)).slice(0, MOST_PARTS);
}

/** A word counts less the commoner it is, and the more words share the line with it. */
function termsOf(
  { name, description }: Theme,
  aspects: readonly Aspect[],
  wordings: readonly Wording[],
): Map<number, number> {
  const terms = new Map<number, number>();
  for (const wording of wordings) {
    const add = (text: string, weight: number, power: number) => {
      for (const { term, rarity = 1, isVague } of wording.wordsIn(text).map(({ word }) => word)) {
        const share = isVague && aspects.length > 0 ? VAGUE_NOUN_WEIGHT : 1;
        if (term !== undefined) terms.set(term, Math.max(terms.get(term) ?? 0, weight * share * rarity ** power));
      }
    };
    add(name, Math.max(1, wording.termsIn(name).length) ** -0.25, 1);
    add(description, EXAMPLE_WORD_WEIGHT, 2);
    for (const aspect of aspects)
      add([aspect.description, ...aspect.names].join(" "), EXAMPLE_WORD_WEIGHT * aspects.length ** -0.25, 2);
  }
  return terms;
}

/** `languages` are those of the answers, whose words a theme's line may be in. */
export async function profilesOf(
  themes: readonly Theme[],
  reader: AnswerReader,
  languages: readonly string[],
  signal?: AbortSignal,
): Promise<Profiles> {
  const { encodings } = reader;
  const lines = themes.map((theme) => ({ theme, aspects: aspectsOf(theme) }));
  const descriptions = [
    GENERALITIES,
    ...lines.flatMap(({ theme, aspects }) => [theme, ...aspects].map(({ description }) => description)),
  ];
  if (themes.length > 0)
    await encodings?.fetch([...themes.map(({ name }) => name), ...descriptions.flatMap(partsOf)], { signal });
  const vectorOf = (texts: readonly string[]) => blend(texts.map((text) => encodings?.get(text)?.vector));
  const background = vectorOf(partsOf(GENERALITIES));

  const profiles = lines.map(({ theme: { name, description }, aspects }) => {
    const examples = blend(aspects.map((aspect) => vectorOf(partsOf(aspect.description))));
    const whole = blend(
      [vectorOf([name]), vectorOf(partsOf(description)), examples],
      [1, EXAMPLES_WEIGHT, EXAMPLES_WEIGHT],
    );
    const terms = termsOf(
      { name, description },
      aspects,
      languages.map((language) => reader.wordingOf(language)),
    );
    const direction = whole && without(whole, background);
    return { direction, terms };
  });
  return { profiles, background };
}
