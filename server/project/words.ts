import { updateFile } from "../host/write";
import type { Language } from "../lexicon/lexicon";
import { withWordLabel } from "../lexicon/overlay/word-file";
import type { Label } from "../walk/verdict";

export async function setWordLabel(file: string, word: string, label: Label, language: Language = "en"): Promise<void> {
  await updateFile(file, (text) => withWordLabel(text, language === "en" ? word : `${language}:${word}`, label));
}
