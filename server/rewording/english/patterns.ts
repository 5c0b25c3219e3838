const DEGREE =
  "absolutely|utterly|completely|totally|entirely|truly|really|just|simply|plain|downright|frankly|honestly|incredibly|unbelievably|ridiculously|extremely|painfully|embarrassingly|laughably|hopelessly|wildly|horribly|terribly|badly|fucking|bloody|damn|dead|flat-out|beyond";
const UTTER =
  "absolute|utter|complete|total|pure|sheer|real|hot|bloody|fucking|damn|steaming|unmitigated|massive|giant";
const PERSON_NOUN =
  "people|person|man|men|woman|women|guy|kid|child|children|team|staff|authors?|intern|colleague|boss|student|client|candidate|employee|user|idiot|(?:manag|develop|engine|review|design|teach|writ|work|driv|wait|programm|lead|play|maintain|custom|list)e?(?:n?er)s?|(?:contract|direct|edit|doct|supervis|contribut)ors?";

/** What a name in braces stands for in a pattern. */
const NAMES: Readonly<Record<string, string>> = {
  /** Where a sentence or a clause starts, and where one ends. */
  start: String.raw`(?<=^[\s"“‘(]*|[,;:—–(]\s*|\s-\s+|\b(?:and|but|so)\s+)`,
  end: String.raw`(?=\s*(?:[,;:.!?…—–)]|\s-\s|$)|\s+(?:and|but|because|so)\s)`,
  /** Just after "it is", "the tests were" and the like, but not after "you are". */
  is: String.raw`(?<=(?<!\b(?:you|he|she|i|we|who))(?:\s(?:is|are|was|were)|['’]s)\s+)`,
  very: `(?:(?:${DEGREE}) )*`,
  degree: `(?:${DEGREE})`,
  utter: `(?:(?:${UTTER}),? (?:and )?)*`,
  person: `(?:${PERSON_NOUN})`,
  the: "(?:the|this|that|these|those|your|his|her|their|our|my)",
  be: "(?:is|are|was|were|am|be|been|being)",
  aux: "(?:is|are|was|were|am|do|does|did|have|has|had|can|could|will|would|should|shall|may|might|must)",
  filth: "(?:garbage|trash|rubbish|crap|shit|shite|junk|dogshit)",
};

/**
 * A regular expression from a line of a table. It matches whole words in any case, a space stands for any run of
 * spaces, an apostrophe for either kind, and a name in braces for its entry above.
 */
export function patternOf(source: string, flags = ""): RegExp {
  const expanded = source
    .replace(/\{([a-z]+)\}/g, (_, name: string) => NAMES[name])
    .replace(/ /g, String.raw`\s+`)
    .replace(/\[[^\]]*\]|'/g, (found) => (found === "'" ? "['’]" : found.replace("'", "'’")));
  return new RegExp(String.raw`(?!(?<=[\w'’-])\w)(?:${expanded})(?!(?<=\w)(?:[\w-]|['’]\w))`, `i${flags}`);
}

export function linesIn(table: string): string[] {
  return table.trim().split(/\s*\n\s*/);
}
