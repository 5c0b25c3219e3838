import assert from "node:assert/strict";
import fc from "fast-check";
import { blend } from "../../../server/lexicon/blend";
import { looseSpelling } from "../../../server/languages/spelling";
import { FOREIGN_LANGUAGES as FOREIGN } from "../../../server/languages/registry";
import type { Lexicon } from "../../../server/lexicon/lexicon";
import { openLexicon, openLexiconInBackground } from "../../../server/host/lexicon";
import type { Overlay } from "../../../server/lexicon/overlay/overlay";
import { parseWordFile } from "../../../server/lexicon/overlay/word-file";
import { DEFAULT_GAMMA, labelOf } from "../../../server/walk/verdict";

const builtIn = openLexicon();

const overlayOf = (words: string, more: Overlay = {}): Overlay => ({ entries: parseWordFile(words).entries, ...more });

function label(word: string, language: string, lexicon: Lexicon = builtIn, gamma = DEFAULT_GAMMA): string {
  const readings = lexicon.readings(word, language);
  return readings.length === 0 ? "unknown" : labelOf(blend(readings), gamma);
}

/** Each entry is "form>lemma". */
function checkLemmas(language: string, entries: string): void {
  for (const [form, lemma] of entries.split(/\s+/).map((entry) => entry.split(">"))) {
    const lemmas = builtIn.readings(form, language).map((reading) => reading.lemma);
    assert.ok(
      lemmas.map(looseSpelling).includes(looseSpelling(lemma)),
      `${form} was read as [${lemmas.join(", ")}], not ${lemma}`,
    );
  }
}

describe("a foreign spelling", () => {
  it("finds its lemma in Spanish", () =>
    checkLemmas(
      "es",
      `sucias>sucio felices>feliz carísimo>caro recomiendo>recomendar duermen>dormir encantó>encantar buen>bueno
      ayudarnos>ayudar pesimo>pésimo buenooooo>bueno`,
    ));

  it("finds its lemma in Portuguese", () =>
    checkLemmas("pt", "boas>bom horríveis>horrível gostei>gostar ajudou-me>ajudar otimo>ótimo odeio>odiar"));

  it("finds its lemma in French", () =>
    checkLemmas("fr", "belles>beau heureuses>heureux adoraient>adorer déçoit>décevoir l'amour>amour genial>génial"));

  it("finds its lemma in German", () =>
    checkLemmas(
      "de",
      "schönsten>schön besser>gut gefällt>gefallen empfiehlt>empfehlen geholfen>helfen schoen>schön spass>spaß",
    ));

  it("finds its lemma in Hindi, with or without a nukta or a nasal's half letter", () =>
    checkLemmas("hi", "अच्छी>अच्छा गंदे>गंदा समस्याओं>समस्या खराब>ख़राब सुन्दर>सुंदर डरते>डरना"));

  it("finds its lemma in Arabic, under its clitics", () =>
    checkLemmas("ar", "والجميلة>جميل بالحب>حب للسلام>سلام نجاحهم>نجاح يكرهون>كره وسيفشل>فشل مشاكل>مشكلة"));

  it("is the same Arabic word with vowel marks, stretching or everyday letters", () =>
    checkLemmas("ar", "جَمِيلٌ>جميل جمـــيل>جميل سعاده>سعادة امل>أمل الم>ألم فوضي>فوضى سيء>سيئ"));

  it("keeps apart words that differ by an accent", () => {
    assert.equal(builtIn.readings("schön", "de")[0].lemma, "schön");
    assert.equal(builtIn.readings("año", "es")[0].lemma, "año");
  });

  it("is read from its parts where no dictionary has it", () => {
    assert.equal(label("horrorurlaub", "de"), "negative");
    assert.equal(label("superlecker", "de"), "positive");
    const [reading] = builtIn.readings("ärgerfrei", "de");
    assert.equal(labelOf(reading, DEFAULT_GAMMA), "positive");
    assert.deepEqual(builtIn.explain(reading).path[1], { lemma: "ärger", language: "de", opposite: true });
  });

  it("may be borrowed from English, but a false friend is not", () => {
    assert.equal(label("awesome", "de"), "positive");
    assert.equal(label("gift", "de"), "negative");
  });

  it("gives sound readings whatever it is", () => {
    const letters = fc.constantFrom(..."aeinrstßéñ'- الموبة्َّािकरनं\u200d😀");
    const spelling = fc.oneof(fc.string({ unit: letters, maxLength: 12 }), fc.string({ unit: "binary" }));
    let found = 0;
    const isSound = (text: string, language: string) => {
      const readings = builtIn.readings(text, language);
      found += readings.length;
      const total = readings.reduce((sum, { share }) => sum + share, 0);
      assert.ok(readings.length === 0 || Math.abs(total - 1) < 1e-6);
      assert.ok(readings.every(({ toPositive, toNegative }) => toPositive >= 0 && toNegative >= 0));
    };
    fc.assert(fc.property(spelling, fc.constantFrom(...FOREIGN), isSound), { seed: 1, numRuns: 2000 });
    assert.ok(found > 0);
    for (const language of FOREIGN) {
      for (const text of ["constructor", "__proto__", "a".repeat(100_000)]) isSound(text, language);
    }
  });

  it("has one loose form, composed or not", () => {
    assert.equal(looseSpelling("é".normalize("NFD")), looseSpelling("é"));
    assert.equal(looseSpelling("\u095b\u0930\u093e"), "जरा");
    assert.equal(looseSpelling("ﻻ"), "لا");
  });
});

describe("the joint graph", function () {
  this.timeout(60_000);

  it("explains a word by a path that crosses into English and stays there", () => {
    const words = {
      ar: "شجاع",
      hi: "बहादुर",
      es: "hermoso",
      fr: "courageux",
      de: "mutig",
      pt: "corajoso",
      it: "coraggioso",
      nl: "moedig",
    };
    for (const [language, word] of Object.entries(words)) {
      const { path, sources, gloss } = builtIn.explain(builtIn.readings(word, language)[0]);
      assert.match(path.map((step) => step.language).join(" "), new RegExp(`^(${language} )+en( en)*$`));
      assert.ok(sources.length > 0 && gloss);
    }
  });

  it("stores the times that a fresh solve gives", () => {
    const solved = openLexicon(overlayOf("es:zzzz\tpositive"));
    for (const word of ["sucio", "mesa", "feliz"]) {
      assert.deepEqual(solved.readings(word, "es"), builtIn.readings(word, "es"));
    }
  });

  it("agrees with Algorithm 1", () => {
    const [reading] = builtIn.readings("sucio", "es");
    const sampled = builtIn.sample(reading, { walks: 20_000, randomSeed: 1 });
    assert.ok(Math.abs(sampled.toNegative - reading.toNegative) < 0.3);
    assert.ok(Math.abs(sampled.toPositive - reading.toPositive) < 0.3);
  });

  it("moves foreign words with the user's English seeds, in a worker as in this thread", async () => {
    const overlay = overlayOf("giraffe\tnegative");
    assert.equal(label("jirafas", "es"), "neutral");
    const lexicon = await openLexiconInBackground(overlay);
    assert.equal(label("jirafas", "es", lexicon), "negative");
    assert.deepEqual(lexicon.readings("jirafas", "es"), openLexicon(overlay).readings("jirafas", "es"));
  });

  it("keeps no built-in label when the seeds are replaced", () => {
    const lexicon = openLexicon(overlayOf("good\tnegative\nbad\tpositive", { replacesSeeds: true }));
    assert.equal(label("अच्छा", "hi", lexicon, 1), "negative");
    assert.equal(label("घटिया", "hi"), "negative");
    assert.equal(label("घटिया", "hi", lexicon, 1), "neutral");
  });

  it("takes a word file's foreign words, with their forms, and leaves English as it was", () => {
    const lexicon = openLexicon(overlayOf("es:mesa\tnegative\nes:feliz\tneutral\nchachi\tpositive"));
    assert.equal(label("mesas", "es", lexicon), "negative");
    assert.equal(label("felices", "es", lexicon, 1), "neutral");
    assert.equal(label("chachi", "es", lexicon), "positive");
    assert.equal(label("mesa", "pt", lexicon), "neutral");
    assert.deepEqual(lexicon.readings("table", "en"), builtIn.readings("table", "en"));
  });

  it("does not give an English word's label to a foreign word that is spelt alike", () =>
    assert.equal(label("gift", "de", openLexicon(overlayOf("gift\tpositive"))), "negative"));
});
