import assert from "node:assert/strict";
import { columnPrior, documentPriors, StreamPrior } from "../../../server/text/language/priors";
import { analyse, analyser, check } from "../../support/marks";

/** Each line starts with its language's code. */
function checkLanguages(lines: string, isUnsupported = false): void {
  for (const line of lines.trim().split(/\n\s*/)) {
    const [, code, text] = /^([\w-]+) (.*)/.exec(line) ?? [];
    const { language, label } = analyse(text);
    assert.deepEqual([text, language, label === "unsupported"], [text, code, isUnsupported]);
  }
}

describe("the language of a passage", function () {
  this.timeout(20_000);

  it("is found in short answers", () =>
    checkLanguages(`es Muy buena atención
      es No me gustó nada la atención.
      es pesimo servicio
      pt Muito bom
      pt O hotel é bonito, mas o barulho era insuportável.
      fr Très bien
      fr C'est pas bon
      de Sehr gut
      de Die Installation verlief problemlos.
      it Il cibo era molto buono e il personale gentile.
      nl Dat is echt niet cool.
      ar ممتاز
      ar التطبيق على iPhone بطيء
      hi बढ़िया
      hi यह app बहुत अच्छा है`));

  it("is English where the strange words are names, slang, code or faces", () =>
    checkLanguages(`en Siobhan Nakamura, Xiadani Oyelaran, Bartosz Przybylski
      en Thanks José and François!
      en omg lol ikr smh tbh
      en sooooo gooood hahahaha
      en kubectl apply -f nginx.yaml && npx tsc --noEmit
      en getUserById(ctx, user_id) foo_bar
      en The café's crème brûlée was lovely.
      en ¯\\_(ツ)_/¯
      en α = β + γ
      en Die
      en Pain and no sale
      en TODO: fix the DNS TTL
      en It was a real tour de force.
      en asdfgh`));

  it("is reported where we lack it, and not taken for a neighbour", () =>
    checkLanguages(
      `sv Maten var god och personalen mycket trevlig.
      fi Ruoka oli erittäin hyvää ja henkilökunta ystävällistä.
      hi-Latn Bakwas movie
      hi-Latn mujhe ye phone pasand nahi aaya
      tr Yemekler çok güzeldi ama servis kötüydü.
      pl Jedzenie było bardzo dobre.
      hi-Latn Khana bahut accha tha
      hi-Latn Service bilkul bekar hai, delivery late thi
      ca El menjar era molt bo i el servei força amable.
      gl A comida estaba moi boa e o persoal tamén foi amable.
      ru Очень плохое обслуживание
      zh 服务很好
      ja とても良かったです
      fa غذا خیلی خوشمزه بود
      ur کھانا بہت اچھا تھا
      mr जेवण खूप छान होते
      ne खाना धेरै मिठो थियो`,
      true,
    ));

  it("is the one that is set, whatever it looks like", () => {
    assert.equal(analyse("Gift", { language: "de" }).label, "negative");
    assert.equal(analyse("Muy buena atención", { language: "en" }).language, "en");
  });
});

describe("the language of a sentence", function () {
  this.timeout(20_000);
  const languagesOf = (text: string) => analyse(text).sentences.map(({ language }) => language);

  it("is its own, in a paragraph of two", () => {
    check("The staff were [-rude] and the bed was [-awful]. La chambre était [+magnifique] et le pain était frais.");
    assert.deepEqual(languagesOf("La comida estaba muy fría. The staff were not friendly."), ["es", "en"]);
  });

  it("may change where it quotes", () =>
    check("Our guest wrote this about the stay: Das Bad war nicht [-gut], die Kinder waren fast [-krank]."));

  it("is that of its neighbours where it is too short to tell", () =>
    assert.deepEqual(languagesOf("Wir waren am Wochenende in diesem Hotel. Bad okay."), ["de", "de"]));

  it("is passed over and counted where we lack it", () => {
    const { label, words, unsupportedWords, sentences } = analyse(
      "Maten var mycket god. The room that they gave us was horrible.",
    );
    assert.deepEqual([label, words, unsupportedWords, sentences.length], ["negative", 8, 4, 1]);
    assert.equal(analyse("Maten var mycket god och personalen var trevlig. It is horrible.").label, "unsupported");
  });

  it("is found all through a passage that is too long to be held", () => {
    const languages = languagesOf(`${"The room was on the second floor. ".repeat(600)}Das Zimmer war nicht sauber.`);
    assert.deepEqual([languages.length, languages.at(0), languages.at(-1)], [601, "en", "de"]);
  });
});

describe("a short line", () => {
  it("is read in the language of its surroundings", () => {
    for (const text of ["Bad", "Die Band war hier"]) check(text, { prior: "de" });
    check("Pain et fruits", { prior: "fr" });
    check("niet [-perfect]", { prior: "nl" });
    check("[-Bad]");
  });

  it("is still English where its words leave no doubt", () =>
    assert.equal(analyse("The food was great", { prior: "es" }).language, "en"));

  it("takes the language of the nearest sure paragraph above it, or else below", () => {
    const paragraphs = ["Bad", "Wir haben das Hotel besucht.", "Top", "Nous avons passé la nuit ici.", "Pain"];
    const priors = documentPriors(paragraphs.map((text) => analyser().languageOf(text)));
    assert.deepEqual(priors, ["de", "de", "de", "fr", "fr"]);
    assert.deepEqual(documentPriors([undefined]), ["en"]);
  });

  it("is sure of English from a sentence, but not from a word that other languages have", () => {
    const texts = ["We were told that the room would be ready.", "Bad", "Das Zimmer war the best und sehr schön."];
    assert.deepEqual(
      texts.map((text) => analyser().languageOf(text)),
      ["en", undefined, "de"],
    );
  });

  it("is judged without a closer look only where it is plainly English, or its language is given", () => {
    const options = { gamma: 0.8 };
    for (const text of ["It is not good", "Gr8 mp3", ""])
      assert.deepEqual(analyser().judgeIfPlain(text, options), analyser().judge(text, options));
    assert.equal(analyser().judgeIfPlain("Sehr gut", options), undefined);
    assert.equal(analyser().judgeIfPlain("Bad", { ...options, prior: "de" }), undefined);
    assert.equal(analyser().judgeIfPlain("Sehr gut", { ...options, language: "de" })?.label, "positive");
  });

  it("takes the language of most of its column", () => {
    assert.equal(columnPrior(["en", undefined, "de", undefined, "de"]), "de");
    assert.equal(columnPrior(["fr", "de"]), "en");
  });

  it("takes the language of a stream once several lines agree, and not from one stray line", () => {
    const lastOf = (...lines: string[]) => {
      const stream = new StreamPrior();
      return lines.map((line) => stream.note(analyse(line, { prior: stream.prior })).language).at(-1);
    };
    const [german, english] = ["Wir haben das Hotel am Wochenende besucht.", "We stayed at the hotel for two nights."];
    assert.equal(lastOf(german, german, "Bad"), "de");
    assert.equal(lastOf(german, "Bad"), "en");
    assert.equal(lastOf(english, english, german, "Bad"), "en");
  });
});
