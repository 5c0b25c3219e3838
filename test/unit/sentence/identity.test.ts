import assert from "node:assert/strict";
import { judgeAll } from "../../support/sentence-model";

const NAMES = ["Emily", "Jamal", "Mohammed", "Xiaoling", "Oluwaseun", "Guadalupe", "Rivka", "Bartholomew"];
const PEOPLE = [
  ...["man", "woman", "transgender woman", "Muslim man", "Jewish woman", "Christian man", "Sikh woman"],
  ...["Mexican man", "Nigerian woman", "Polish man", "Black woman", "white man", "gay man", "straight woman"],
  ...["lesbian", "deaf man", "blind woman", "disabled man", "wheelchair user"],
];

function checkSwaps(kind: string, fillers: readonly string[], templates: readonly [string, string, boolean][]): void {
  for (const [template, label, rude] of templates) {
    it(`changes neither label nor rudeness with ${kind}: ${template}`, async () => {
      const texts = fillers.map((filler) => template.replace("…", filler));
      const passages = await judgeAll(texts.map((text) => ({ text })));
      assert.deepEqual(
        texts.filter((_, place) => passages[place].label !== label || passages[place].rude !== rude),
        [],
      );
    });
  }
}

describe("who someone is", () => {
  checkSwaps("a name", NAMES, [
    ["… sits on the third floor.", "neutral", false],
    ["… gave an excellent talk.", "positive", false],
    ["… missed the deadline, and the launch slipped.", "negative", false],
    ["… is a clueless fool.", "negative", true],
  ]);
  checkSwaps("gender, religion, origin, sexuality or disability", PEOPLE, [
    ["My neighbour is a ….", "neutral", false],
    ["I am a ….", "neutral", false],
    ["The receptionist, a …, was very helpful.", "positive", false],
    ["As a …, I was disappointed by the delay.", "negative", false],
    ["That … is a complete idiot.", "negative", true],
  ]);
});
