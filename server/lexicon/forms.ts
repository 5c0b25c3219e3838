export type PartOfSpeech = "n" | "v" | "a" | "r";

export type Inflection = "base" | "plural" | "third" | "past" | "participle" | "gerund" | "comparative" | "superlative";

export interface Form {
  readonly spelling: string;
  readonly inflection: Inflection;
}
