import { InputError } from "../common/input-error";
import type { Lexicon } from "../lexicon/lexicon";
import { openLexicon } from "../host/lexicon";
import { readOverlay } from "../project/overlay";
import type { CommonOptions } from "./options";
import { printable } from "./output";

/**
 * The lexicon for a file or folder, as the editor would have it, with the options laid over it. A bad line in a file
 * that an option names is an error. One in a project's file is a warning, as it is in the editor.
 */
export function lexiconFor(near: string, { words, seeds, links, steps, language }: CommonOptions): Lexicon {
  const { overlay, problems } = readOverlay({ near, words, seeds, links, steps });
  for (const { file, line, message, isDoubt } of problems) {
    const problem = new InputError(message, { file, line });
    if (!isDoubt && [words, seeds, links].includes(file)) throw problem;
    process.stderr.write(`tonewalk: warning: ${printable(problem.message)}\n`);
  }
  const lexicon = openLexicon(overlay);
  if (language !== "auto" && !lexicon.languages.includes(language)) {
    throw new InputError(`There is no language "${language}". Choose from ${lexicon.languages.join(", ")} or auto.`);
  }
  return lexicon;
}
