import { checking } from "../../support/prose";

const raw = String.raw;

describe("prose in LaTeX", () => {
  const check = checking("latex");
  it("leaves out the preamble and comments", () =>
    check(
      "\\documentclass[bad]{article}\n\\usepackage{bad}\n\\newcommand{\\bad}[1]{a bad one}\n\\begin{document}\nGood % bad\nwork, 5\\%.\n\\end{document}",
      "Good work, 5 %.",
    ));
  it("has a passage for each heading, paragraph, item and cell", () =>
    check(
      "\\section[bad]{One}\\label{bad}\nTwo\n\n\\begin{itemize}\n\\item Three\n\\item Four\n\\end{itemize}\nnot & good",
      "One",
      "Two",
      "Three",
      "Four",
      "not",
      "good",
    ));
  it("reads through styles, and around citations and references", () =>
    check(
      raw`\citet{bad} is \emph{not} good~\cite[bad]{bad}, as Fig.~\ref{fig:bad} shows.`,
      "§ is not good , as Fig. § shows.",
    ));
  it("reads mathematics and code as things", () =>
    check(
      "If $\\text{bad}$ or \\verb|bad| then\n\\begin{align*}\nbad\n\nbad\n\\end{align*}\nholds \\[bad\\] \\texttt{bad}.",
      "If § or § then § holds § § .",
    ));
  it("lets a stray dollar or brace hide nothing", () => check("A $ b \\cite{c\n\nGood $x$", "A b c", "Good §"));
  it("reads footnotes, links, quotation marks and accents", () =>
    check("A ``na\\\"ive'' \\href{http://bad}{one}\\footnote{Good.}", 'A "naïve" one (Good.)'));
  it("reads a writer's own command where it holds words", () =>
    check(raw`\mine{bad}{a good one} of \key{bad}`, "a good one of §"));
  it("leaves out definitions, however they are spaced", () =>
    check("\\newcommand\\a[1]{a bad one}\n\\newenvironment{bad}\n  {a bad start}%\n  {a bad end}\nGood", "Good"));
  it("takes an argument after a space, but not the group after that", () =>
    check(raw`\includegraphics [width=1cm] {bad.png} \cite {bad} {\em good} \LaTeX {\bf too}`, "§ good § too"));
  it("leaves out code in each of its forms", () =>
    check(
      raw`A {\tt bad}, \lstinline[style=x]|bad|, \mintinline{c}{bad} \begin{pythoncode}bad\end{pythoncode}`,
      "A § , § , § §",
    ));
  it("leaves out settings and what is switched off", () =>
    check("\\input bad.tex \\vskip 2pt plus 1fil \\iffalse bad\n\nbad \\fi Good", "Good"));
  it("reads the words of a link or a wide cell", () =>
    check(raw`\hyperref[bad]{One} \multicolumn{2}{c}{two} \textcolor[rgb]{1,0,0}{three}`, "One two three"));
  it("knows a quotation", () => check("\\begin{quote}\nBad\n\nWorse\n\\end{quote}\nMine", "> Bad", "> Worse", "Mine"));
  it("obeys a directive", () => check("% tonewalk-disable-next-line\nBad\n\nGood", "Good"));
});

describe("prose in reStructuredText", () => {
  const check = checking("rst");
  it("has a passage for each title, paragraph, item and field", () =>
    check(
      "One\n===\n\nTwo\nlines\n\n- three\n  more\n- four\n\n:param bad: five",
      "One",
      "Two lines",
      "three more",
      "four",
      "five",
    ));
  it("leaves out code", () =>
    check("A::\n\n  bad\n\n  bad\n\n.. code-block:: c\n   :bad:\n\n   bad\n\n>>> bad\nbad\n\nB ``bad``", "A:", "B §"));
  it("leaves out comments, targets and images", () =>
    check(".. bad\n   bad\n\n.. _bad: http://bad\n.. image:: bad.png\n   :alt: bad\n\nGood", "Good"));
  it("reads an admonition, but not its name or options", () =>
    check(".. danger:: One\n   :class: bad\n\n   Two\n\n.. error::\n\n   Three", "One", "Two", "Three"));
  it("reads a link's words, and a role as a thing", () =>
    check("A *good* `one <http://bad>`_ of :func:`bad` and |bad| [#bad]_.", "A good one of § and § ."));
  it("reads what an option does, but not its name", () =>
    check("--bad  One\n-f FILE, --fail=FILE  Two\n\n--worse\n    Three", "One", "Two", "Three"));
  it("knows a directive inside an item", () => check("* .. code:: c\n\n     bad\n\n* Good", "Good"));
  it("keeps an escaped name whole", () => check(raw`A \*good\* on\_error`, "A *good * on_error"));
  it("reads a table by cell", () => check("+-----+------+\n| not | good |\n+-----+------+", "not", "good"));
  it("knows a quotation", () =>
    check("Mine\n\n   Bad\n\nMine\n\n.. epigraph::\n\n   Worse", "Mine", "> Bad", "Mine", "> Worse"));
  it("obeys a directive", () => check(".. tonewalk-disable-next-line\n\nBad\n\nGood", "Good"));
});

describe("prose in AsciiDoc", () => {
  const check = checking("asciidoc");
  it("has a passage for each title, paragraph and item", () =>
    check(
      "= One\n:bad: bad\n\nTwo\nlines\n\n.Three\n* four\n* five\n\nWARNING: Six",
      "One",
      "Two lines",
      "Three",
      "four",
      "five",
      "Six",
    ));
  it("leaves out code, comments and macros", () =>
    check(
      "[source,bad]\n----\nbad\n\nbad\n----\n\n bad\n\n[source]\nbad\n\n// bad\n////\nbad\n////\nimage::bad.png[bad]\nA `bad` +bad+ one",
      "A § § one",
    ));
  it("reads a link's words", () =>
    check(
      "A *good* https://bad[one] and <<bad,two>>, <<bad>> {bad} image:bad.png[bad].",
      "A good one and two , § § § .",
    ));
  it("tells a title's underline from the start of code", () =>
    check("Title\n-----\nGood\n\nLike this:\n----\nbad\n----\nEnd", "Title", "Good", "Like this:", "End"));
  it("leaves out index terms, entities and the styles of cells", () =>
    check("((One)) (((bad))) &amp; two\n\n|===\n|three 2+|four a|five\n|===", "One & two", "three", "four", "five"));
  it("reads the older quotation marks", () => check("A ``good'' `bad` one", 'A "good" § one'));
  it("reads inside an example, and a table by cell", () =>
    check("[WARNING]\n====\nOne\n====\n\n|===\n|not |good\n|===", "One", "not", "good"));
  it("knows a quotation", () =>
    check(
      "[quote,Al]\n____\nBad\n\nWorse\n____\nMine\n\n[quote]\nBad\n\nMine",
      "> Bad",
      "> Worse",
      "Mine",
      "> Bad",
      "Mine",
    ));
  it("obeys a directive", () => check("// tonewalk-disable-next-line\nBad\n\nGood", "Good"));
});

describe("prose in HTML", () => {
  const check = checking("html");
  it("has a passage for each block, and reads through inline tags", () =>
    check(
      '<!DOCTYPE html><h1 class="bad">One</h1>\n<p title="a > bad">Not <a href="bad">so</a>\n\ngood<li>Two<td>Three',
      "One",
      "Not so good",
      "Two",
      "Three",
    ));
  it("leaves out code, scripts, styles and comments", () =>
    check(
      "<style>.bad{}</style><script>a<b; bad</script><pre><code>bad</code>\nbad</pre><p>A <code>bad</code> <!-- bad --><svg/>one",
      "A § one",
    ));
  it("reads entities", () => check("<p>isn&rsquo;t&nbsp;na&iuml;ve &lt;3</p>", "isn’t naïve < 3"));
  it("knows a quotation", () =>
    check("<blockquote>\n<p>Bad</p>\n</blockquote>\n<p>A <q>b c</q></p>", "> Bad", 'A " b c"'));
  it("obeys a directive", () => check("<!-- tonewalk-disable-next-line -->\n<p>Bad</p>\n<p>Good</p>", "Good"));
});

describe("prose in source code", () => {
  it("is its comments, and not what looks like one in a string or a pattern", () =>
    checking("typescript")(
      '// Not\n// good.\nconst bad = "// bad" + /[/*]bad/ + `\n// bad`; /* Two */\n',
      "Not good.",
      "Two",
    ));
  it("leaves out tags, code and words for tools", () =>
    checking("javascript")(
      "/**\n * One {@link bad}.\n * @param {Bad} bad Two\n */\n\n// eslint-disable bad\n// bad(worse);\n// TODO(bad): Three",
      "One § .",
      "Two",
      "Three",
    ));
  it("takes in Python's docstrings, but not its other strings", () =>
    checking("python")(
      'def bad(best=True):\n    """One.\n\n    Two.\n    """\n    x = """bad"""  # Three\n',
      "One.",
      "Two.",
      "Three",
    ));
  it("obeys a directive", () => checking("go")("// tonewalk-disable-next-line\n// Bad\n\n// Good\n", "Good"));
});
