import fc from "fast-check";
import type { Format } from "../../server/formats/registry";

/** Scraps that open, close and continue each kind of block, so that random edits cross their edges. */
const SCRAPS = [
  ...["\n", "\n", "\n", "\n\n", "\n\n", "\r\n", "\r\n\r\n", "\r", " ", " ", "  ", "    ", "\t", "\uFEFF"],
  ...["<blockquote>\n", "</blockquote>", "From: Al\n", "Date: 2 March 2026 09:14\n"],
  ...["great", "awful", "not ", "Helpful. ", "but ", "The table", "é", "😀", "😡", "سيء", "don’t like"],
  ...[
    "```",
    "```\n",
    "~~~\n",
    "`",
    "> ",
    ">",
    "- ",
    "-",
    "1. ",
    "2) ",
    "# ",
    "#",
    "---",
    "---\n",
    "===",
    "+++\n",
    "a: b\n",
  ],
  ...[
    "|",
    "| a | b |\n",
    "|-|-|\n",
    "- | -",
    "<div>",
    "</div>",
    "<pre>",
    "</pre>",
    "<!--",
    "-->",
    "[",
    "](x)",
    "**",
    "_",
  ],
  ...["<!-- tonewalk-disable -->", "<!-- tonewalk-enable -->", "<!-- tonewalk-disable-line -->"],
  ...["<!-- tonewalk-disable-next-line -->", "# ---- >8 ----", "Signed-off-by: ", "> [!NOTE]", "https://a.b/", "&#39;"],
  "a line that is long enough to be taken for one that was wrapped by hand\n",
  `${"and on ".repeat(600)}\nOn`,
];

const SCRAPS_OF: Partial<Record<Format, string[]>> = {
  markdown: ["$$\n", ":::\n", "{% comment %}\n", "{% endcomment %}\n", "[a]: b\n", '"', "On 1/2/26 Al wrote:\n"],
  plain: ["On 1/2/26 Al wrote:\n", "-----Original Message-----\n"],
  mdx: ["import a\n", "<Tab ", "/>", "{", "}", "</Tab>\n"],
  latex: [
    "\\begin{quote}",
    "\\end{quote}",
    "\\begin{align}",
    "\\end{align}",
    "\\section{",
    "\\a{",
    "\\cite{",
    "}",
    "$",
    "%",
    "\\",
  ],
  rst: [".. note:: ", ".. code::\n", ".. epigraph::\n", ".. ", "::\n", "``", ">>> ", "\n   "],
  asciidoc: ["----\n", "____\n", "[source]\n", "[quote]\n", ".Title\n", "// ", "|===\n", "footnote:[", "]"],
  html: [
    "<p>",
    "\n<p>",
    "</p>",
    "<blockquote>",
    "</blockquote>",
    "<code>",
    "</code>",
    "<script>",
    "</script>",
    "<b>",
    "&eacute;",
  ],
  python: ['"""', '\n"""', "x = 1"],
};

export const scrapText = (maxLength: number, format: Format = "markdown") =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...SCRAPS), weight: 4 },
        fc.constantFrom("\n", ...(SCRAPS_OF[format] ?? [])),
      ),
      {
        maxLength,
        size: "max",
      },
    )
    .map((scraps) => scraps.join(""));

/** Each edit is placed by a fraction of the text's length, whatever that is by then. */
export const edits = (format: Format) =>
  fc.array(fc.record({ at: fc.nat(1000), deleted: fc.oneof(fc.nat(2), fc.nat(60)), inserted: scrapText(3, format) }), {
    minLength: 1,
    maxLength: 12,
  });

export function spanOf(edit: { at: number; deleted: number }, length: number): { start: number; end: number } {
  const start = Math.round((edit.at / 1000) * length);
  return { start, end: Math.min(length, start + edit.deleted) };
}
