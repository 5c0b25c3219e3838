import assert from "node:assert/strict";
import { adviceFor } from "../../../server/rewording/advice";

describe("advice on a rude sentence", () => {
  for (const [sentence, advice] of [
    ["At your age, you won't pick it up.", /who they are/],
    ["My cat could design a better form.", /without likening/],
    ["You wouldn't understand.", /what you think they know/],
    ["The flood was your fault.", /without the blame/],
    ["I see you couldn't be bothered.", /effort or motives/],
    ["You call that a weld?", /in place of a question/],
    ["Great job breaking the build.", /Say plainly what went wrong/],
    ["What pompous drivel.", /in place of the label/],
  ] as const) {
    it(`fits "${sentence}"`, () => assert.match(adviceFor(sentence, "contempt"), advice));
  }

  it("follows the model's kind where the wording is unlisted", () =>
    assert.match(adviceFor("Bless your heart.", "condescension"), /as you would to an equal/));
  it("passes over a quotation", () =>
    assert.match(adviceFor('You wrote "it was your fault", so run along.', "condescension"), /to an equal/));
});
