import assert from "node:assert/strict";
import { checking, passages } from "../../support/prose";

describe("prose in Markdown", () => {
  const check = checking("markdown");
  it("takes <pre> in HTML to be code up to its closing tag", () =>
    check("<div>One<pre>\nbad\n\n*bad*\n\n- bad </pre> two\n\nThree", "One", "two", "Three"));
  it("has a passage for each heading, paragraph and item", () =>
    check("# One #\n\nTwo\nlines\n\n- three\n- [x] four\n\nFive\n====\n", "One", "Two lines", "three", "four", "Five"));
  it("leaves out code", () => check("A `bad` fix.\n\n```\nbad\n```\n\n    bad\n\n<pre>\nbad\n</pre>\n", "A § fix."));
  it("leaves out front matter", () => check("---\ntitle: bad\n\nmore: bad\n---\nGood\n", "Good"));
  it("does not take a rule for front matter", () => check("---\n\nGood\n\n---\n", "Good"));
  it("keeps a link's words but not its address", () =>
    check('A [good](http://a.b/bad_(x) "bad") [one][bad].\n\n[bad]: http://a.b/bad\n', "A good one ."));
  it("leaves out images and bare addresses", () =>
    check("[![bad](bad.svg)](bad) see https://a.b/bad, www.bad.com or bad@a.org.", "§ see § , § or § ."));
  it("keeps the words between HTML tags", () =>
    check('<p class="bad">Good <code>bad</code></p>\n\n<!-- bad\n\nbad -->\n\nGood\n', "Good §", "Good"));
  it("reads through emphasis and entities", () =>
    check("**Not _so_ good**: un*help*ful, isn&rsquo;t ~~it~~", "Not so good : unhelpful, isn’t it"));
  it("keeps emoticons, stars and identifiers", () =>
    check("I <3 it :* f**k a_b_c 2 * 3", "I <3 it :* f**k a_b_c 2 * 3"));
  it("reads a table by cell", () => check("| a | b |\n|---|---|\n| not | good |\n", "a", "b", "not", "good"));
  it("knows a quotation", () => check("> bad\n> > worse\n\n- > bad\n\nMine", "> bad", "> worse", "> bad", "Mine"));
  it("takes a GitHub note for the writer's own", () => check("> [!NOTE]\n> Good\n", "Good"));
  it("runs an unclosed fence to the end", () => check("Good\n\n```\nbad\n\nbad\n", "Good"));
  it("finds words under deep nesting", () => {
    for (const mark of ["> ", "- ", "[", "*a "])
      assert.match(passages(`${mark.repeat(20_000)}good`, "markdown").join(), /good$/);
  });
  it("reads on where front matter is never closed", () => check("---\ntitle: x\n\nBad\n", "title: x", "Bad"));
  it("leaves out mathematics, but not prices", () =>
    check(
      "So $\\text{bad}$ at $5, not $10.\n\n$$\n- bad\n\nbad\n$$\nGood \\(bad_1\\)",
      "So § at $5, not $10.",
      "Good §",
    ));
  it("leaves out a container's marks", () => check(":::danger\nGood\n:::\n\n!!! failure\n\nFine", "Good", "Fine"));
  it("leaves out the code and tags of site generators", () =>
    check(
      "{% highlight js %}\nbad\n\nbad\n{% endhighlight %}\nA {{ bad }} one {.danger}\n\n{{< highlight go >}}\nbad\n{{< /highlight >}}",
      "A § one",
    ));
  it("leaves out a definition over several lines, but reads a footnote", () =>
    check('[a]:\n  /bad\n  "bad"\n\nGood[^bad]\n\n[^bad]: Fine\n', "Good", "Fine"));
  it("leaves out the target of a link with brackets in its words", () => check("[a [b]](/bad)", "[a b"));
  it("reads an accent that is spelt as an entity", () => check("caf&eacute; &amp; tea", "café & tea"));
});

describe("prose in MDX", () => {
  const check = checking("mdx");
  it("leaves out imports and exports", () =>
    check('import Bad from "./bad"\nexport const bad = {\n\n  a: "bad"\n}\n\nGood', "Good"));
  it("reads indented words inside components", () =>
    check('<Tabs>\n  <Tab title="bad" on={() => bad()}>\n    This is good.\n  </Tab>\n</Tabs>\n', "This is good."));
  it("leaves out a tag with blank lines in it", () =>
    check("<Chart\n  a={{\n\n    bad: 1 }}\n/>\n\nGood", "§", "Good"));
  it("leaves out expressions and comments", () =>
    check("A {bad > 1} <b>good</b>\none.\n\n{/* bad */}\n", "A § good one."));
  it("obeys a directive", () => check("{/* tonewalk-disable-next-line */}\n\nBad\n\nGood", "Good"));
});

describe("a quotation written as HTML in Markdown", () => {
  const check = checking("markdown");
  it("is quoted within one block, as in a bot's release notes", () =>
    check("<details>Notes\n<blockquote><p>Bad</p></blockquote>\nMine</details>", "Notes", "> Bad", "Mine"));
  it("is quoted over several blocks, and when nested", () =>
    check(
      "<blockquote>\n<blockquote>\n\nBad\n\n</blockquote>\n\nWorse</blockquote>\n\nMine",
      "> Bad",
      "> Worse",
      "Mine",
    ));
  it("is not opened by a tag that is only named", () => check("Use `<blockquote>`.\n\nMine", "Use § .", "Mine"));
  it("gets quotation marks when inline", () => check("He said <q>bad</q>", 'He said " bad"'));
});
