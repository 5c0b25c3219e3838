const DEGREE =
  "absolutely|remarkably|exceptionally|utterly|completely|totally|entirely|truly|really|just|simply|plain|downright|frankly|honestly|incredibly|unbelievably|ridiculously|extremely|painfully|embarrassingly|laughably|hopelessly|wildly|horribly|terribly|badly|fucking|bloody|damn|dead|flat-out|beyond|shockingly|woefully|hideously|insultingly|breathtakingly|spectacularly|mind-numbingly|pathetically|grossly|blatantly|basically|astonishingly|staggeringly|stunningly|superbly|amazingly|profoundly|monumentally|infuriatingly|comically|hilariously|absurdly|insanely|appallingly";
const UTTER =
  "absolute|utter|complete|total|pure|sheer|real|hot|bloody|fucking|damn|steaming|unmitigated|massive|giant";
const PERSON_NOUN =
  "people|person|man|men|woman|women|guy|girl|kid|child|children|team|staff|crew|authors?|intern|hire|colleague|boss|student|client|candidate|employee|user|idiot|nurse|chef|landlord|tenant|agent|architect|analyst|son|daughter|coach|referee|surgeon|secretary|mechanic|(?:reception|dent|pharmac|therap|styl|typ)ists?|(?:assist|consult|account|attend|applic)ants?|(?:electr|techn|mus)icians?|(?:manag|develop|engine|review|design|teach|writ|work|driv|wait|programm|lead|play|maintain|custom|list|plumb|build|train|speak|lawy|lectur|clean|cashi|offic|suppli|photograph)e?(?:n?er)s?|(?:contract|direct|edit|doct|supervis|contribut|act|tut|profess|instruct|translat|vend|solicit)ors?";

/** What a name in braces stands for in a pattern. */
const NAMES: Readonly<Record<string, string>> = {
  /** Where a sentence or a clause starts, and where one ends. */
  start: String.raw`(?<=^[\s"“‘(]*|[,;:—–(]\s*|\s-\s+|\b(?:and|but|so)\s+)`,
  end: String.raw`(?=\s*(?:[,;:.!?…—–)]|\s-\s|$)|\s+(?:and|but|because|so)\s)`,
  very: `(?:(?:${DEGREE}) )*`,
  degree: `(?:${DEGREE})`,
  utter: `(?:(?:${UTTER}),? (?:and )?)*`,
  /** Words that present a guess about someone as a fact. */
  surely: "(?:(?:clearly|obviously|evidently|apparently|plainly|just|simply|really|still) )*",
  person: `(?:${PERSON_NOUN})`,
  who: `(?:you(?: people| lot| guys| all)?|he|she|they|(?:the|these|this|your|our) (?:${PERSON_NOUN}))`,
  /** Anyone who may do something, in a rule that does no harm where it is a printer or a sensor. */
  doer: String.raw`(?:you|he|she|they|someone|nobody|committee|council|management|company|${PERSON_NOUN}|\w+(?:er|or|ist|ian)s?)`,
  /** A clause follows, and not only a noun. */
  clause: String.raw`(?= (?:I|you|we|he|she|they|there|(?:\S+ ){1,6}(?:is|are|was|were|has|have|can|could|will|would|should))\b)`,
  the: "(?:the|this|that|these|those|your|his|her|their|our|my)",
  be: "(?:is|are|was|were|am|be|been|being)",
  aux: "(?:is|are|was|were|am|do|does|did|have|has|had|can|could|will|would|should|shall|may|might|must)",
  /** Common past tenses that do not end in "ed". */
  did: "(?:has|had|did|left|put|wrote|made|took|set|let|broke|sent|built|gave|told|chose|drew|cut|shut|threw|forgot|lost)",
  price: "(?:price|fee|bill|rent|charge|cost|rate|fare|quote|pound|dollar|euro|quid)s?",
  place: "(?:room|kitchen|desk|office|site|garden|house|flat|floor|yard|workshop|warehouse|van|bench|lawn|carpet)s?",
  /** What is done well or badly. An adjective before one of these is the point, and cannot simply go. */
  merit:
    "(?:(?:customer|time|project) )?(?:service|quality|planning|communication|performance|management|workmanship|handling|writing|grammar|spelling|English|documentation|support|attendance|judge?ment|organi[sz]ation|packaging|experience|work|job|effort|attempt|results?|skills|coverage|follow-up)",
  able: "(?:good|well|articulate|capable|competent|sharp|smart|quick|strong|impressive|professional|technical|knowledgeable|eloquent|confident|organi[sz]ed)",
  filth: "(?:garbage|trash|rubbish|crap|shit|shite|junk|dogshit)",
  fool: "(?:idiot|moron|imbecile|cretin|clown|muppet|dimwit|halfwit|nitwit|numpty|dumbass|jackass|asshole|arsehole|loser|noob|dummy|fool|twit|jerk|prick|buffoon|bastard|dolt|slob|pillock|plonker|bonehead|ignoramus|know-it-all)s?",
  dim: "(?:stupid|dumb|dense|thick|idiotic|moronic|brainless|braindead|clueless|incompetent|inept|illiterate|delusional|pathetic|worthless|useless|hopeless|insufferable)",
  /** Those to whom someone is likened, to belittle them. */
  novice:
    "(?:child|kid|toddler|baby|monkey|chimp|dog|cat|goldfish|grandmother|grandma|nan|intern|beginner|novice|amateur|trainee|apprentice|undergrad(?:uate)?|freshman|schoolchild|teenager|(?:high.)?school(?:er|boy|girl)|first-year|\\w+-year-old)s?",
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

/** A line that starts with `~` is often innocent, so it counts only in a sentence that the model finds rude, or nearly. */
export function entriesIn(table: string): { text: string; needsRudeness: boolean }[] {
  return linesIn(table).map((line) => ({ text: line.replace(/^~/, ""), needsRudeness: line.startsWith("~") }));
}
