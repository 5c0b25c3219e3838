/** The apostrophe of "don't" opens no string. */
const STRING = /"{3}|'{3}|"(?:[^"\\]|\\.)*"|(?<![\p{L}\p{N}]{2}|\bI)'(?:[^'\\]|\\.)*'(?!\p{L})/gu;
const COMMENT_OPENING = /(?<=^|\s)(?:\/\/+!?|\/\*+|#+(?!\w)|--(?= ))|^\s*(?:\*+\/?|;+|%+)(?= |$)/;
const SIGNS_OF_CODE = [
  /[={}]|\w\(|\w\[|\)\s*[:;]\s*$|^\s*[\])]/,
  /^\s*(?:(?:return|raise|throw|yield|import|from|use|package)\b(?:\s+\S+){0,3}|pass|break|continue)[\s;]*$/,
  /^\s*(?:if|elif|else|for|while|try|except|finally|class|with|case)\b.*:\s*$/,
];

const blank = (text: string) => " ".repeat(text.length);

/**
 * Blanks all of a selection that is code, in whatever language, and keeps comments, strings of several words and lines
 * of prose. A selection may start or end anywhere, so no parser could be given it.
 */
export function maskCode(text: string): string {
  return text.replace(/[^\r\n]+/g, (line) => {
    const opening = COMMENT_OPENING.exec(line.replace(STRING, (string) => "_".repeat(string.length)));
    if (!opening) return maskStatement(line);
    const [start, end] = [opening.index, opening.index + opening[0].length];
    return maskStatement(line.slice(0, start)) + blank(opening[0]) + line.slice(end).replace(/\*+\/\s*$/, blank);
  });
}

function maskStatement(line: string): string {
  const bare = line.replace(STRING, blank);
  if (!SIGNS_OF_CODE.some((sign) => sign.test(bare))) return line;
  let masked = "";
  for (const { 0: string, index } of line.matchAll(STRING))
    if (/\S\s+\S/.test(string)) masked = masked.padEnd(index + 1) + string.slice(1, -1);
  return masked.padEnd(line.length);
}
