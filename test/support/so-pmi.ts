/** The seed words of Turney and Littman 2003. */
const PARADIGMS = {
  positive: ["good", "nice", "excellent", "positive", "fortunate", "correct", "superior"],
  negative: ["bad", "nasty", "poor", "negative", "unfortunate", "wrong", "inferior"],
};

/**
 * The paper's equation 5, with a hit being a text that holds both the word and any of the seeds.
 * Above 0 is positive. A word that never meets a seed scores 0.
 */
export function soPmi(texts: Iterable<readonly string[]>, seeds = PARADIGMS): (word: string) => number {
  const sides = [seeds.positive, seeds.negative].map((words) => ({
    words: new Set(words),
    hits: 0,
    hitsWith: new Map<string, number>(),
  }));
  for (const text of texts) {
    for (const side of sides) {
      if (!text.some((word) => side.words.has(word))) continue;
      side.hits++;
      for (const word of new Set(text)) side.hitsWith.set(word, (side.hitsWith.get(word) ?? 0) + 1);
    }
  }
  return (word) => {
    if (sides.every(({ hitsWith }) => !hitsWith.has(word))) return 0;
    const [positive, negative] = sides.map(({ hits, hitsWith }) => ((hitsWith.get(word) ?? 0) + 0.01) / hits);
    return Math.log(positive / negative);
  };
}
