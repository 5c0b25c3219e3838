import assert from "node:assert/strict";
import { meetsBarbs } from "../../../server/rewording/checks";
import { encoder } from "../../support/sentence-model";

describe("a change to a rude sentence", () => {
  it("must touch the words that make it rude", async () => {
    const sentence = "Of course the form is late, you brainless idiot.";
    const [encoding] = await encoder().encode([sentence]);
    const removing = (removed: string) => {
      const words = { start: sentence.indexOf(removed), end: sentence.indexOf(removed) + removed.length };
      return meetsBarbs({ kind: "barb", words, substitute: "", edits: [{ ...words, text: "" }] }, encoding);
    };
    assert.deepEqual([removing("Of course"), removing("you brainless idiot")], [false, true]);
  });
});
