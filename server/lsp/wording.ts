import type { Language } from "../lexicon/lexicon";
import type { Span } from "../text/passage";

/** A span of masked text as it reads, on one line. */
export function spokenText(text: string, { start, end }: Span): string {
  return text.slice(start, end).replaceAll("\u2060", "").replaceAll("\uFFFC", "…").replace(/\s+/g, " ").trim();
}

export function languageName(language: Language): string {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(language) ?? language;
  } catch {
    return language;
  }
}

/** Keeps text from being read as Markdown, HTML, an icon or an address. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&$@]|:(?=\/)|(?<=www)\./gi, "\\$&").replace(/\s+/g, " ");
}
