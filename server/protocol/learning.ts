import type { Label } from "../walk/verdict";

export { MIN_PASSAGES } from "../corpus/settings";

export interface PreviewWord {
  readonly word: string;
  readonly label: Label;
  readonly ratio: number;
  readonly passages: number;
  readonly evidence: string;
  readonly examples: readonly string[];
  /** The links file has it already. */
  readonly isSaved: boolean;
}

/** What was learned. The server keeps its links until they are saved or something else is learned. */
export interface Preview {
  readonly id: number;
  /** The surest first. */
  readonly words: readonly PreviewWord[];
  readonly passages: number;
  /** How many unknown words had too little evidence. */
  readonly rareWords: number;
  readonly warnings: readonly string[];
  /** The path of the links file that saving would write. */
  readonly file: string;
}

/** `uri` is a file whose project the words are for. */
export interface LearningRequests {
  "tonewalk/learn": [{ uris: readonly string[]; uri?: string }, Preview];
  /** The server's address is no setting of the language server's, so that no project can supply one. */
  "tonewalk/lookUpWord": [{ uri?: string; word: string; server: string }, Preview];
  /** Saves these words, forgets the others of the preview, and gives the number saved. */
  "tonewalk/saveLinks": [{ id: number; words: readonly string[] }, number];
}

export interface LearningNotifications {
  /** `done` is from 0 to 1. */
  "tonewalk/learning": { message: string; done: number };
}
