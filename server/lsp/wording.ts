import type { Language } from "../lexicon/lexicon";
import type { Span } from "../text/passage";

/** A span of masked text as it reads, on one line. */
export function spokenText(text: string, { start, end }: Span): string {
  return text.slice(start, end).replaceAll("\u2060", "").replaceAll("\uFFFC", "…").replace(/\s+/g, " ").trim();
}

export function languageName(language: Language): string {
  if (language === "und") return "an unknown language";
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(language) ?? language;
  } catch {
    return language;
  }
}

const RIGHT_TO_LEFT = /[\u0590-\u08FF]/;

/** Keeps a right-to-left word from changing places with its neighbours, or turning the arrow between them. */
export function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Keeps text from being read as Markdown, HTML, an icon or an address. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&$@]|:(?=\/)|(?<=www)\./gi, "\\$&").replace(/\s+/g, " ");
}
