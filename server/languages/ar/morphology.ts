import { stemmer } from "@orama/stemmers/arabic";
import type { Morphology, SpellingVariant } from "../morphology";

/** What may be written onto the front of a word, with the parts of speech that can follow and its chance. */
const PROCLITICS: readonly (readonly [clitics: string, partsOfSpeech: string, chance: number])[] = [
  ["ال", "na", 0.5],
  ["وال بال لل فال كال وبال ولل فبال فلل", "na", 0.3],
  ["و", "nvar", 0.05],
  ["ب ل", "na", 0.02],
  ["ف", "nvar", 0.005],
  ["ك وب ول فب فل", "na", 0.005],
];

/** The person of a verb in the present, after any "and", "will" or "so that". */
const PRESENT = /^[وف]?[سل]?[يتنا](?=..)/;
const PRONOUNS = "ه ها هم هما هن ك كم كما كن نا ني ي".split(" ");

/** Broken plurals, comparatives and participles, each with the shapes of the words that they come from. */
const PATTERNS: readonly (readonly [RegExp, shapes: string, partsOfSpeech: string])[] = [
  [/^ا(..)ا(.)$/, "$1$2", "n"],
  [/^(..)و(.)$/, "$1$2", "n"],
  [/^(..)ا(.)$/, "$1ي$2", "a"],
  [/^(..)(.)اء$/, "$1ي$2", "na"],
  [/^ا(..)ياء$/, "$1ي", "na"],
  [/^(..)اي(.)$/, "$1ي$2ه", "n"],
  [/^(.)وا(..)$/, "$1ا$2 $1ا$2ه", "n"],
  [/^(..)ا(..)$/, "$1$2 $1$2ه", "n"],
  [/^(..)ا(.)ي(.)$/, "$1$2ا$3 $1$2و$3 $1$2ي$3", "n"],
  [/^ا(..)(.)$/, "$1ي$2", "a"],
  [/^(.)ا(..)ه?$/, "$1$2", "v"],
  [/^م(..)و(.)ه?$/, "$1$2", "v"],
  [/^م(.{3,5}?)ه?$/, "$1 ا$1", "v"],
  [/^ت(..)ي(.)$/, "$1$2", "v"],
  [/^(ا.{2,4})ا(.)$/, "$1$2", "v"],
];
const PATTERN_CHANCE = 0.008;

function withoutPronoun(word: string): string[] {
  return PRONOUNS.flatMap((pronoun) => {
    const rest = word.slice(0, -pronoun.length);
    if (!word.endsWith(pronoun) || rest.length < 2) return [];
    // Before a pronoun, ة is written ت, a final hamza gains a seat, and وا loses its alif.
    return [rest, rest.replace(/ت$/, "ه"), rest.replace(/ا[يو]$/, "اء"), rest.replace(/و$/, "وا")];
  });
}

function variants(spelling: string): SpellingVariant[] {
  const stems: SpellingVariant[] = [[spelling, 1, "nvar"]];
  for (const [clitics, partsOfSpeech, chance] of PROCLITICS) {
    for (const clitic of clitics.split(" ")) {
      const rest = spelling.slice(clitic.length);
      if (spelling.startsWith(clitic) && rest.length >= 2) stems.push([rest, chance, partsOfSpeech]);
    }
  }
  if (PRESENT.test(spelling)) {
    const rest = spelling.replace(PRESENT, "");
    const chance = spelling.length - rest.length === 1 ? 0.1 : 0.01;
    // The present drops a first alif or waw: "استمتع", "يستمتع".
    stems.push([rest, chance, "v"], [`ا${rest}`, chance / 2, "v"], [`و${rest}`, chance / 20, "v"]);
  }
  const bare = stems.flatMap(([stem, chance, partsOfSpeech]): SpellingVariant[] => {
    const isDefinite = /[ال]ل$/.test(spelling.slice(0, -stem.length));
    return isDefinite ? [] : withoutPronoun(stem).map((rest) => [rest, chance / 20, partsOfSpeech]);
  });
  const all = [...stems, ...bare];
  const reshaped = all.flatMap(([stem, chance, partsOfSpeech]) =>
    PATTERNS.filter(([pattern]) => partsOfSpeech !== "v" && pattern.test(stem)).flatMap(([pattern, shapes, pos]) =>
      shapes.split(" ").map((shape): SpellingVariant => [stem.replace(pattern, shape), chance * PATTERN_CHANCE, pos]),
    ),
  );
  return [...all, ...reshaped];
}

export const MORPHOLOGY: Morphology = {
  variants,
  endings: [
    ["a", "ة ات ون ين ان تان تين ا", "-", 0.5],
    ["n", "ات تان تين", "ة", 0.5],
    ["n", "ات ون ين ان ا", "-", 0.2],
    ["n", "ة ي ية يا يون يين يات", "-", 0.02],
    ["n", "ي ية يا", "ة", 0.02],
    // A last hamza is spelt in several ways: بطيء, بطيئ, بطئ.
    ["na", "يئ يئة يئا ئ ئة", "يء", 0.2],
    ["v", "ت تم تما نا وا ا تا ن ون ين ان ي", "-", 0.1],
    ["v", "يت ينا وت ونا وا ون و ت", "ى ا", 0.02],
    ["v", "-", "-", 0.2],
  ],
  stemChanges: [
    [/[وي](?=.$)/, "ا"],
    [/(?<=^.)(?=.$)/, "ا"],
    [/(.)\1$/, "$1"],
  ],
  irregular: `جيد: أجود
    سيئ: سيء سيءة سئ سئة أسوأ أسوء
    حسن: أحسن
    رائع: أروع
    كبير: أكبر كبرى
    قوي: أقوى
    غالي: أغلى غال
    حلو: أحلى
    لذيذ: ألذ
    صعب: أصعب
    سهل: أسهل
    بشع: أبشع
    ميت: موتى أموات
    مريض: مرضى
    قتيل: قتلى
    جريح: جرحى
    ضحية: ضحايا
    هدية: هدايا
    صديق: أصدقاء
    عدو: أعداء
    حبيب: أحباء أحباب
    ألم: آلام
    أمل: آمال
    عزيز: أعزاء أعز
    امرأة: نساء
    ماء: مياه
    مكان: أماكن
    أب: أبو آباء
    أخ: إخوة إخوان
    رأى: يرى ترى نرى أرى رأيت`,
  comparatives: "أفضل أحسن أسوأ أجمل أسرع أسهل أنظف",
  stemmer,
  opposites: /^(?:ال)?لا(.{4,})$/,
};
