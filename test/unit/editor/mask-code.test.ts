import assert from "node:assert/strict";
import { maskCode } from "../../../server/lsp/features/mask-code";

function check(code: string, prose: string): void {
  const masked = maskCode(code);
  assert.equal(masked.length, code.length);
  assert.equal(masked.replace(/\s+/g, " ").trim(), prose);
}

describe("a selection in code", () => {
  it("loses its statements", () => check("if best:\n  fit(x, best=True)\n  raise Fatal\n}\n", ""));
  it("keeps its comments", () =>
    check("x = 1 # Don't care.\n/* It's bad. */\n * Or not.\n-- Good.", "Don't care. It's bad. Or not. Good."));
  it("keeps strings that are sentences", () =>
    check(`log("A bad day # 2", 'best', f'It is good')`, "A bad day # 2 It is good"));
  it("keeps prose as it is", () =>
    check("It's the dogs' best toy (by far); we agree.", "It's the dogs' best toy (by far); we agree."));
});
