import assert from "node:assert/strict";
import fc from "fast-check";
import { entriesOf } from "../../../server/languages/lists";
import { FOREIGN_LANGUAGES, grammarOf } from "../../../server/languages/registry";
import { analyse, check } from "../../support/marks";

/** One sentence a line, with its marks written in. The language is found, not given. */
function checkAll(lines: string): void {
  for (const line of lines.trim().split(/\n\s*/)) check(line);
}

function checkLabels(label: string, lines: string, question?: string): void {
  for (const text of lines.trim().split(/\n\s*/)) {
    assert.deepEqual([text, analyse(text, { question }).label], [text, label]);
  }
}

describe("text in other languages", function () {
  this.timeout(20_000);

  it("is marked in Spanish", () =>
    checkAll(`El personal fue muy [+amable] y la comida estaba [+deliciosa].
      La habitación no estaba [-limpia] y el servicio fue [-lentísimo].
      No tuve ningún [+problema] con la entrega.
      En el baño había [-mal] olor.
      No creo que sea una [-buena] idea.
      La aplicacion no [-funciona] desde la ultima actualizacion.`));

  it("is marked in Portuguese", () =>
    checkAll(`O atendimento foi [+ótimo] e a comida estava [+deliciosa].
      O quarto não estava [-limpo] e os funcionários foram [-grosseiros].
      Não [-gostei] do produto.
      nao e [-bom]`));

  it("is marked in French, with either apostrophe", () =>
    checkAll(`J'ai [+adoré] la formation, je [+recommande].
      Je n’[-aime] pas du tout cette version.
      Je n'ai eu aucun [+problème] avec la livraison.
      Personnel peu [-aimable] et chambre [-sale].
      L'application ne [-fonctionne] plus.
      C'est pas [-bon]`));

  it("is marked in German, where the negator may come last", () =>
    checkAll(`Das Zimmer war nicht [-sauber] und die Bedienung [-unfreundlich].
      Das Design [-gefällt] mir nicht.
      Die App [-funktioniert] leider nicht.
      Die Mitarbeiter waren weder [-freundlich] noch [-hilfsbereit].
      Ein [-Horrorurlaub] mit [-dreckigen] Zimmern.`));

  it("is marked in Italian", () =>
    checkAll(`Il personale è stato [+gentilissimo] e la colazione era [+ottima].
      La camera non era [-pulita] e il servizio era [-lento].
      Non mi è [-piaciuto] per niente.
      L'applicazione non [-funziona] più.
      Siamo rimasti molto [-delusi].
      Non ho avuto nessun [+problema] con la consegna.`));

  it("is marked in Dutch, where the negator may come last", () =>
    checkAll(`Het eten was [+heerlijk] en de bediening erg [+vriendelijk].
      De kamer was niet [-schoon] en het personeel was [-onvriendelijk].
      De app [-werkt] niet.
      Wij hebben een [-dure] kamer met [-vieze] lakens gekregen.
      Ik heb geen [+problemen] gehad met de levering.`));

  it("takes 'never seen one so bad' for a complaint, and 'never so good' for praise", () => {
    checkLabels(
      "negative",
      `Nunca he visto un servicio tan malo.
      Jamás había comido tan mal.
      Je n'ai jamais vu un service aussi mauvais.
      Nunca vi um atendimento tão ruim.
      So einen schlechten Service habe ich noch nie erlebt.
      Ich habe noch nie so schlecht gegessen.
      Non ho mai visto un servizio così scadente.
      Ik heb nog nooit zo'n slechte service gehad.
      لم أر خدمة بهذا السوء من قبل
      لم أر في حياتي خدمة سيئة مثل هذه
      لم أر أسوأ من هذه الخدمة
      मैंने इतनी खराब सेवा कभी नहीं देखी।
      मैंने कभी इतनी खराब सेवा नहीं देखी।
      इससे बुरी सेवा मैंने कभी नहीं देखी।
      Nunca he visto un servicio peor.
      Je n'ai jamais vu pire.`,
    );
    checkLabels(
      "positive",
      `Nunca he probado una paella tan buena.
      Je n'ai jamais vu un hôtel aussi beau.
      Nunca vi um lugar tão bonito.
      Ich habe noch nie so gut gegessen.
      Non ho mai mangiato così bene.
      لم أر مكانا بهذا الجمال
      मैंने इतना अच्छा खाना कभी नहीं खाया।
      Nunca he tenido un problema.`,
    );
  });

  it("gives no tone to who someone is, or to an English first name", () =>
    checkAll(`Mi hermano es autista y su amigo es ciego.
      Meine Schwester ist behindert.
      Ich habe Harry das Formular geschickt.`));

  it("is marked in Arabic, each range covering its clitics and vowel marks", () =>
    checkAll(`الغرفة لم تكن [-نظيفة] والطعام [-سيء].
      مكان [+جميل] [+ونظيف]
      الغرفة صغيرة وليست [-مريحة]
      لم أواجه أي [+مشكلة] في التوصيل.
      \u200f[+رَائِعٌ]\u200f!
      خدمه [-سيئه] جدا
      الأكل مش [-حلو]`));

  it("is marked in Hindi, where the negator follows", () =>
    checkAll(`कमरा [-साफ़] नहीं था और सेवा बहुत [-खराब] थी।
      मुझे कोई [+समस्या] नहीं हुई।
      मुझे यह फोन [-पसंद] नहीं आया।
      यह फ़िल्म बहुत [+अच्छी] है।`));

  it("follows what comes after 'but'", () =>
    checkLabels(
      "negative",
      `El hotel es bonito, pero el ruido era insoportable.
      O hotel é bonito, mas o barulho era insuportável.
      L'hôtel est joli, mais le bruit était insupportable.
      Das Hotel ist schön, aber der Lärm war unerträglich.
      الفندق جميل ولكن الغرفة قذرة.
      होटल सुंदर है लेकिन खाना बेकार था।`,
    ));

  it("hears a complaint in 'too' and 'could be better'", () =>
    checkLabels("negative", "Podría ser mejor.\nÇa pourrait être mieux.\nDie Wartezeit war viel zu lang."));

  it("has no marks where it is plain", () =>
    checkAll(`Buenos días, la reunión es el martes en la segunda planta.
      Enviei o formulário por e-mail na segunda.
      Bien sûr, j'ai envoyé le formulaire lundi dernier.
      Ich habe das Formular am Montag per Post geschickt.
      يسكن أحمد في القاهرة منذ مارس.
      बैठक मंगलवार को दूसरी मंज़िल पर होगी।`));

  it("reads 'nothing' by the question", () => {
    const answers = [
      ["¿Qué podemos mejorar?", "Nada en especial"],
      ["O que podemos melhorar?", "Nada a melhorar"],
      ["Que pourrions-nous améliorer ?", "Rien du tout"],
      ["Was können wir verbessern?", "Gar nichts"],
      ["ما الذي يمكن تحسينه؟", "لا شيء"],
      ["हम क्या सुधार कर सकते हैं?", "कुछ नहीं"],
    ];
    for (const [question, answer] of answers) checkLabels("positive", answer, question);
    checkLabels("negative", "Gar nichts", "Was hat Ihnen besonders gut gefallen?");
  });

  it("knows a non-answer", () => {
    for (const text of ["Sin comentarios", "Não sei", "Je ne sais pas", "Keine Angabe", "لا تعليق", "पता नहीं"]) {
      assert.ok(analyse(text).nonAnswer, text);
    }
  });

  it("has a mark cover exactly its word, whatever stands around it", () => {
    const around = fc.string({
      unit: fc.constantFrom(..."😀\u200f\u202b\u2067«»(،।", " 12 ", " قلم ", " कलम "),
      maxLength: 6,
    });
    const word = fc.constantFrom(["ar", "وَالْجَمِيلَةُ"], ["hi", "ख़ूबसूरत"], ["fr", "de\u0301licieux"], ["de", "SCHÖN"]);
    const isCovered = (before: string, [language, written]: readonly string[], after: string) => {
      const { marks } = analyse(`${before} ${written} ${after}`, { language });
      return marks.some(({ start, end }) => start === before.length + 1 && end === start + written.length);
    };
    fc.assert(fc.property(around, word, around, isCovered), { seed: 1, numRuns: 500 });
  });

  it("has grammars that give no expression two tones", () => {
    for (const language of FOREIGN_LANGUAGES) {
      const lists = Object.values(grammarOf(language).idioms ?? {}).map((list) => [...new Set(entriesOf(list))]);
      assert.deepEqual(
        lists.flat().filter((entry, index, all) => all.indexOf(entry) !== index),
        [],
      );
    }
  });
});
