import assert from "node:assert/strict";
import { checking, passages } from "../../support/prose";

describe("prose in plain text", () => {
  const check = checking("plain");
  it("joins the lines of a wrapped paragraph", () =>
    check("It was not\ngood at all.\n\nNext", "It was not good at all.", "Next"));
  it("keeps answers on their own lines apart", () =>
    check("No\nGood staff\n- not\n- bad", "No", "Good staff", "- not", "- bad"));
  it("knows a quoted reply, but not an angry face", () => check("> bad\nMine\n\n>:( no", "> bad", "Mine", ">:( no"));
  it("skips binary data, but not text that is padded with nulls", () => check("Good\0\0\n\n\x01\0 bad", "Good\0\0"));
  it("cuts a very long line after a sentence", () => {
    const pieces = passages("This is not good. ".repeat(2000), "plain");
    assert.ok(pieces.length > 1 && pieces.every((piece) => piece.startsWith("This") && piece.endsWith("good.")));
  });
  it("leaves out a fenced block with a blank line in it", () => check("A\n```js\nbad\n\nbad\n```\nB", "A", "B"));
  it("hides nothing below a fence that is never closed, or an underline", () =>
    check("Title\n~~~~~\n\nA\n~~~~~\n\n```\nBad", "Title ~~~~~", "A ~~~~~", "Bad"));
});

for (const format of ["plain", "markdown"] as const) {
  describe(`an email, as ${format}`, () => {
    const check = checking(format);
    const wrote = "On Tue, 3 Mar 2026 at 10:02, Al wrote:";
    it("has the writer's replies between quoted lines", () =>
      check(`Hi.\n\n${wrote}\n> Bad\n\nMine`, "Hi.", `> ${wrote}`, "> Bad", "Mine"));
    it("quotes all below an attribution that no '>' follows", () =>
      check(`Hi.\n\n${wrote}\n\nBad\n\nWorse`, "Hi.", `> ${wrote}`, "> Bad", "> Worse"));
    it("knows an attribution that is wrapped", () =>
      check(
        "On 3 March 2026 Al <al@a.org>\nwrote:\n\nBad",
        `> On 3 March 2026 Al ${format === "plain" ? "<§ >" : "§"} wrote:`,
        "> Bad",
      ));
    it("quotes an original message", () =>
      check("Hi.\n\n-----Original Message-----\n\nBad", "Hi.", "> -----Original Message-----", "> Bad"));
    it("quotes what Outlook puts below a reply", () =>
      check(
        "Hi.\n\nSent: Monday, March 2, 2026 9:14 AM\n\nBad",
        "Hi.",
        "> Sent: Monday, March 2, 2026 9:14 AM",
        "> Bad",
      ));
    it("quotes a message under a sender and a date, or under Outlook's header in another language", () => {
      const date = "Date: Monday, 2 March 2026 at 09:14";
      for (const header of [`From: Al\n${date}`, "Gesendet: Montag, 2. März 2026 09:14"])
        assert.equal(passages(`Hi.\n\n${header}\nTo: Jo\n\nBad`, format).at(-1), "> Bad", header);
      for (const header of [`From: Al\n${date}`, `Minutes\n\n${date}`])
        assert.equal(passages(`${header}\nTo: Jo\n\nMine`, format).at(-1), "Mine", header);
    });
    it("is not an essay", () => check("On liberty, Mill wrote:\n\nMine", "On liberty, Mill wrote:", "Mine"));
  });
}

describe("prose in a commit message", () => {
  const check = checking("commit");
  it("leaves out the type, comments, trailers and the diff", () =>
    check("fix(ui): Mend it\n\nGood\n\nSigned-off-by: Joy Love\n# bad\n# ---- >8 ----\n+bad\n", "Mend it", "Good"));
  it("obeys a directive in a comment", () => check("# tonewalk-disable-next-line\nBad\nGood\n", "Good"));
  it("reads a subject that looks like a trailer or a comment", () => {
    for (const subject of ["Bug: stupid parser", "Clean-up: mess", "#123 stupid parser", "Reviewed-by: nobody"]) {
      check(`${subject}\n`, subject);
      check(`${subject}\n\n# Please enter the message.\n#\n`, subject);
    }
  });
  it("reads a line of the body that only looks like a trailer", () =>
    check("A\n\nFollow-up: bad idea\nFixes: #12\nChange-Id: Ibad\nCc: Joy Love", "A", "Follow-up: bad idea"));
  it("reads a sentence after a trailer's name", () => {
    for (const line of ["Note: 3 fools read this", "To: whoever wrote this, learn to read", "diff --git is bad"])
      check(`A\n\n${line}\n`, "A", line);
    check("A\n\nTo: Joy Love, Rob Best\nCc: the bad list <bad@a.org>\nBug: 12, 13\n", "A");
  });
  it("leaves out a diff that has no scissors above it", () => check("A\ndiff --git a/b b/b\nindex 1..2\n+bad\n", "A"));
  it("leaves out what Git repeats from other commits, but not what the writer adds", () => {
    for (const repeated of [
      'Revert "Revert "Drop the "stupid" hack""',
      'Reapply "Stupid hack" (#12)',
      "fixup! Stupid hack",
      "squash! Stupid hack",
      "fixup! A\n\nThis reverts commit 1a2b3c4 (Stupid hack, 2026-03-02).",
      "Merge pull request #12 from al/stupid-hack",
      "Merge branch 'stupid-hack'\n\n* stupid-hack: (2 commits)\n  Stupid hack\n  Worse hack",
    ])
      check(`${repeated}\n\nMine\n`, "Mine");
    check("Revert the stupid hack\n", "Revert the stupid hack");
  });
  it("finds which sign starts Git's comments", () => {
    check("# One\n\n; Please enter the message.\n;\n;\tmodified: bad.c\n", "# One");
    check("One\n// bad\n// ------------------------ >8 ------------------------\n// Do not\n+bad\n", "One");
  });
  it("leaves out a fenced block", () => check("A\n\n```\nbad\n\nbad\n```\n\nB", "A", "B"));
});
