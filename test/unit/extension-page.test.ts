import assert from "node:assert/strict";
import { extensionPage, withoutLocalLinks } from "../../server/compile/vsix/page";

describe("the extension's page", () => {
  const check = (markdown: string, expected = markdown) => assert.equal(withoutLocalLinks(markdown), expected);

  it("keeps the words of a link into the package", () =>
    check("See [the `word` page](docs/a.md#b).", "See the `word` page."));
  it("does so in a table", () => check("| A |\n| - |\n| [b](c.md) |", "| A |\n| - |\n| b |"));
  it("leaves out a picture that it cannot show", () => check("A\n\n[![a draft](a.png)](a.png)\n\nB", "A\n\n\n\nB"));
  it("keeps web addresses and code", () => check("[A](https://example.org), `[b](c.md)` and [d](#e)."));

  it("names the walkthrough and the manual before its first section", () => {
    assert.match(
      extensionPage("# A\n\nB.\n\n## C\n\n## D\n"),
      /^# A\n\nB\.\n\n.*Walkthrough.*Open Manual.*\n\n## C\n\n## D\n$/,
    );
  });
});
