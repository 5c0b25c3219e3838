import assert from "node:assert/strict";
import { analyse } from "../../support/marks";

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
      en asdfgh`));

  it("is reported where we lack it, and not taken for a neighbour", () =>
    checkLanguages(
      `sv Maten var god och personalen mycket trevlig.
      fi Ruoka oli erittäin hyvää ja henkilökunta ystävällistä.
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
