import type { Polarity } from "../../walk/verdict";
import { quoted, typicalExcerpts } from "../findings/excerpts";
import type { JudgedAnswer } from "../judged";
import type { Redactor } from "./redactor";

const MOST_CANDIDATES = 12;
/** Without capitals, a name that is also a word cannot be told from that word. */
const CASELESS = /\p{Lo}/u;
/** What people tell of their own health or circumstances can identify them with no name in it. */
const DISCLOSURE =
  /\b(?:diagnos(?:ed with|is of)|(?:my|his|her|our) (?:\w+ ){0,2}(?:diagnosis|cancer|chemo\w*|depression|anxiety|adhd|autism|dyslexia|ptsd|hiv|ms|diabetes|epilepsy|dementia|disability|disorder|miscarriage|pregnancy|ivf|divorce|transition|addiction|grievance)|(?:i|he|she)(?:['’]m|['’]ve| am| is| was| have| has| had| suffers? from| lives? with)(?: \w+){0,2} (?:diagnosed|cancer|depression|bipolar|adhd|autis\w+|dyslexi\w+|ptsd|hiv|diabet\w+|epilep\w+|dementia|schizophreni\w+|pregnant|miscarriage|signed off|gay|trans)|(?:am|['’]m|as) the only)\b/i;

/** The quotes that a report gives for one theme or, with none, for one label. */
export interface QuoteSet {
  /** The name of the column. */
  readonly question: string;
  readonly theme?: string;
  readonly tone: Polarity;
  readonly quotes: readonly string[];
  /** The next most typical, for the analyst to swap in. */
  readonly spares: readonly string[];
}

/** Typical excerpts that are safe to show. Those that needed nothing taken out come first. */
export function safeQuotes(
  answers: readonly JudgedAnswer[],
  tone: Polarity,
  theme: string | undefined,
  redactor: Redactor,
): string[] {
  const quotes: { text: string; isWhole: boolean }[] = [];
  for (const excerpt of typicalExcerpts(answers, tone, theme)) {
    const { answer, start, end } = excerpt;
    if (answer.flags.length > 0 || CASELESS.test(answer.text.slice(start, end)) || DISCLOSURE.test(answer.text))
      continue;
    const { text, secrets } = redactor.redact(answer, excerpt);
    if (quotes.push({ text: quoted(excerpt, text), isWhole: secrets === 0 }) === MOST_CANDIDATES) break;
  }
  return quotes.sort((a, b) => Number(b.isWhole) - Number(a.isWhole)).map(({ text }) => text);
}
