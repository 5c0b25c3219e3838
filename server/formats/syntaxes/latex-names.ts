const named = (names: string) => new RegExp(`^(?:${names.trim().replace(/\s+/g, "|")})$`);

/** Commands whose last argument is prose: a paragraph of its own, an aside, or part of the sentence around it. */
export const HEADING = named("part chapter (?:sub)*section (?:sub)?paragraph title caption frametitle opening closing");
export const ASIDE = named("footnote footnotetext thanks marginpar todo");
export const STYLE = named("emph text(?:bf|it|sl|sc|rm|sf|up|md|normal)? underline uline mbox hl alert");
/** So many arguments in braces that are not prose come before one that is. */
export const LABELS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    hyperref: 0,
    href: 1,
    textcolor: 1,
    colorbox: 1,
    foreignlanguage: 1,
    hyperlink: 1,
    hypertarget: 1,
    parbox: 1,
    multicolumn: 2,
    multirow: 2,
  }),
);
/** These are read as a thing, and those after them as nothing, whatever their arguments hold. */
export const NOUN = named(`texttt url path \\w*ref [cC]itet citeauthor [tT]extcite code SI si qty num ensuremath
  includegraphics gls\\w* ac[slfp]?`);
export const SILENT = named(`\\w*cite\\w* label index bibitem use\\w+ documentclass input include
  bibliography\\w* add\\w+ set\\w+ \\w+setup \\w+set define\\w+ [vh]space (?:row|cell|page)?color author date \\w*style lstinputlisting`);
/** Its arguments may stand on lines of their own. */
export const DEFINITION = named("(?:re)?new(?!page|line|block)\\w+ provide\\w+ (?:Declare|Define|New|Renew)\\w+");
/** The rest of its group is code. */
export const TYPEWRITER = named("tt ttfamily");
export const NOT_PROSE =
  named(`\\w*[vV]erbatim \\w*code S(?:in|out)put Code(?:In|Out)put Highlighting tikzcd \\w*eqnarray lstlisting minted alltt comment filecontents tikzpicture picture algorithmic
  thebibliography equation align\\w* flalign gather multline displaymath math array`);
export const QUOTATION = named("quote quotation displayquote verse");
