/** Short respellings that no rule could tell from names and other words. */
const RESPELLINGS = new Map(
  `luv:love wuv:love lurve:love luvd:loved luvs:loves luvly:lovely gud:good noice:nice grt:great bestest:best
  sry:sorry soz:sorry purty:pretty purdy:pretty gawjus:gorgeous stoopid:stupid eejit:idiot ijit:idiot dum:dumb
  awsum:awesome fck:fuck fuk:fuck fcking:fucking fkn:fucking sht:shit shite:shit tuff:tough`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

const SOUND_ALIKES: readonly (readonly [RegExp, readonly string[]])[] = [
  [/(?<=^gr)8/, ["eat", "ate"]],
  [/(?<=^[a-z]{1,6})8(?=$|[ds]$|rs?$|ful|ly)/, ["ate"]],
  [/(?<=^[a-z]{1,6})8(?=e[drs]|ing$)/, ["at"]],
  [/(?<=^[a-z]+)00(?=[a-z]+$)/, ["oo"]],
  [/(?<=^[a-z]+)[*!](?=[a-z]+$)/, ["u", "i", "a"]],
  [/(?<=^[a-z]{3,})in'?$/, ["ing"]],
  [/(?<=^[a-z]{2,})(?<=[aeioun])x$/, ["cks", "ks"]],
  [/(?<=^[a-z]{3,})z$/, ["s", ""]],
];
const MAY_SOUND_ALIKE = /[08*!]|(?:in'?|[xz])$/;

export function knownRespelling(word: string): string | undefined {
  return RESPELLINGS.get(word);
}

/** What a word written by its sound may stand for: "gr8", "lovin", "sux", "sh*t". */
export function soundAlikes(word: string): string[] {
  if (!MAY_SOUND_ALIKE.test(word)) return [];
  return SOUND_ALIKES.flatMap(([pattern, sounds]) =>
    pattern.test(word) ? sounds.map((sound) => word.replace(pattern, sound)) : [],
  );
}

/** More runs than this are a name or noise, and would make too many spellings to try. */
const MOST_RUNS = 4;

/** What a stretched word may stand for, each run being one letter or two: "goooood", "ughh", "hahahaha". */
export function unstretched(word: string): string[] {
  if (!/(.)\1(?:\1|$)|(..)\2\2/.test(word)) return [];
  if (/^(..)\1\1+.?$/.test(word) && word[0] !== word[1]) return [word.slice(0, 4)];
  if (/^(.)\1*$/.test(word)) return [];
  const stems = [""];
  for (let start = 0, end = 1; start < word.length; start = end++) {
    while (word[end] === word[start]) end++;
    const count = stems.length;
    for (let i = 0; i < count; i++) {
      stems[i] += word[start];
      if (end - start > 1) stems.push(stems[i] + word[start]);
    }
    if (stems.length > 2 ** MOST_RUNS) return [];
  }
  return stems;
}
