export const RUDE_KINDS = ["insult", "contempt", "condescension", "sarcasm", "slight", "swearing"] as const;
export type RudeKind = (typeof RUDE_KINDS)[number];

/** One line on each kind, for people. */
export const RUDE_KIND_NOTES: Readonly<Record<RudeKind, string>> = {
  insult: "An insult: it abuses a person or their work.",
  contempt: "Contempt: it sounds dismissive or hostile, however polite the words.",
  condescension: "Condescension: it talks down to the reader.",
  sarcasm: "Sarcasm: it mocks the reader with praise or thanks.",
  slight: "A slight: it demeans someone for who they are.",
  swearing: "Swearing: many readers will take offence.",
};
