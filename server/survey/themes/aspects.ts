import { ASPECTS } from "../../languages/en/aspects";
import { entriesOf } from "../../languages/lists";
import type { Theme } from "../judged";

/** A common subject of feedback. Its name is the first of the words that name it, and its description has examples. */
export interface Aspect extends Theme {
  readonly names: readonly string[];
  readonly titles: readonly string[];
}

export const ALL_ASPECTS: readonly Aspect[] = ASPECTS.trim()
  .split("\n\n")
  .map((entry) => {
    const [names, description, titles] = entry.split("\n");
    return { name: entriesOf(names)[0], description, names: entriesOf(names), titles: entriesOf(titles) };
  });

function aspectsIn(text: string): Aspect[] {
  const words = new Set(
    text
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.flatMap((word) => [word, word.replace(/e?s$/, ""), word.replace(/s$/, "")]),
  );
  return ALL_ASPECTS.filter(({ names }) => names.some((name) => words.has(name)));
}

/** The aspect whose examples a theme has, or else those that its name speaks of, or else those that its description does. */
export function aspectsOf({ name, description }: Theme): Aspect[] {
  const own = ALL_ASPECTS.filter((aspect) => description.startsWith(aspect.description));
  const titled = ALL_ASPECTS.filter(({ titles }) => titles.some((title) => title.toLowerCase() === name.toLowerCase()));
  return [own, aspectsIn(name), titled].find(({ length }) => length > 0) ?? aspectsIn(description);
}
