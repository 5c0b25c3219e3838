import assert from "node:assert/strict";
import { join } from "node:path";
import { analyse } from "../../support/marks";
import { readRows } from "../../support/report";

describe("faults that users report of other tools", () => {
  for (const [kind, label, text] of readRows(join(__dirname, "../../fixtures/cases.tsv"))) {
    it(`${kind}: ${text}`, () => assert.equal(analyse(text).label, label));
  }
});
