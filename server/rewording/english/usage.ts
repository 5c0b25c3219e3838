import type { Span } from "../../text/passage";
import { linesIn, patternOf } from "./patterns";
import type { Bearer } from "./scales";

/** In these a word of judgement has another sense, or cannot be parted from its neighbours. */
const IDIOMS = String.raw`
  amateur (?:hour|dramatics|radio|league)|(?:awful|terrible|horrible|dreadful|lousy|ridiculous|insane|absurd|good|great|nice) (?:lot|amount|number|deal|many|while|shame|pity|news|luck|accident|loss|time|morning|evening|day|weekend)s?
  (?:go|goes|going|gone|went|get|gets|getting|got|do|does|doing|did|done|prove[sdn]?)(?: [\w']+){0,3} wrong
  (?:what|something|nothing|anything|everything|much)(?:'s| else| is| was)?(?: \w+)? wrong|wrong (?:again|with|way|side|end|foot|hands|person|people|place|time|thing)|(?:the|in the|right (?:and|or|from)|if I'm) wrong
  (?:feel|feels|felt|feeling|look|looked)(?: \w+)? (?:terrible|awful|horrible|dreadful|stupid|silly|foolish|dumb|useless|ridiculous|good|great)
  (?:as|for|no|any|make|makes|made|do|does|did) good|good (?:enough|old)|happy (?:birthday|new|holidays?|hour)|the good
  (?:this|that|these|those|your) (?:horrible|awful|terrible|dreadful|lousy)(?= \w)|{start}what an? (?:\w+ ){0,1}\w+(?= \w)|{the} \w+ thing|\w+ as an? (?:rock|post|brick|doornail|box|bag|plank|mule|stump)
  (?:{start}|that )\w+ing(?: \w+){1,8} (?:is|was) (?:\w+ )?wrong
  (?<=, )(?:silly|stupid)(?=\W*$)|(\w+),? \1|quick and \w+|(?:be|been) (?:ugly|nasty|messy)(?=\W*$)
  ugly (?:truth|head|duckling)|(?:turn|turns|turned|get|gets|got) (?:ugly|nasty|messy)|nasty (?:cut|fall|shock|bug|cold)|\w+ (?:habit|tendency|tangle|jumble|pile|heap|mix|mish-?mash|lack)|rude awakening|silly me|play(?:ing|ed)? dumb|dumb (?:luck|down)
  lazy (?:load\w*|eval\w*|init\w*|sunday|afternoon|iterator|import)s?|naive (?:bayes|approach|implementation|algorithm|datetime)|dull (?:ache|pain|blade|knife)
  disaster (?:recovery|relief|area|zone|waiting)|(?:natural|for|of|in) disaster|(?:white|a|to) lie to
  (?:you|he|she|they|{person})(?:'\w+)?(?: {be})? (?:such )?an? {utter}disaster
  (?:would|'d|hate|hates|hated) hate|hates? (?:it|to|that|speech|mail|crime|you|him|her|them|me)|hated to|(?:please|can|to|should|safely|just|will|we|I|I'll|and) (?:ignore|disregard)|{start}(?:ignore|disregard)
  {be} (?:\w+ly )?(?:annoyed|irritated|ignored)`;

/** The words that take each of these after them. A word can be changed there only for another in the same list. */
const COMPLEMENTS: Readonly<Record<string, string>> = {
  of: "silly foolish stupid dumb idiotic unwise careless rude impolite selfish inconsiderate cruel unkind harsh nice",
  to: `silly foolish stupid dumb idiotic unwise reckless irresponsible risky ridiculous absurd ludicrous unreasonable pointless unnecessary rude
    impolite cruel unkind harsh annoying irritating infuriating frustrating confusing unclear baffling incomprehensible clumsy clunky
    awkward useless unhelpful pleased happy delighted thrilled interesting fascinating disgusted appalled disappointed`,
  that: "outrageous ridiculous absurd ludicrous unreasonable annoying infuriating frustrating furious upset appalled disappointed weird bizarre strange odd",
  with: "furious livid upset disgusted disappointed pleased happy delighted thrilled careless sloppy hasty rude curt",
  about:
    "furious livid upset wrong mistaken whine whinge bitch complain ignorant uninformed pleased happy delighted thrilled",
  how: "weird bizarre strange odd",
  at: "good great excellent decent",
  by: "disgusted appalled disappointed outraged upset ignore overlook botch bungle mishandle",
};

const ACT =
  "idea|plan|decision|choice|move|approach|way|strategy|policy|thing to|it(?:'s| is| was| would be)(?: \\w+)+ (?:to|of)|^\\w+ing (?:{the}|an?|every|all)";
const CLAIM =
  "plot|ending|story|premise|twist|claim|theory|explanation|argument|defen[cs]e|conclusion|assumption|forecast|result|number|figure";
const SPEECH = "remark|comment|repl(?:y|ie)|e-?mail|message|tone|answer|response|words?|wording|letter|review|feedback";
const WRITING =
  "chapter|prose|writing|text|book|essay|article|paper|report|section|introduction|sermon|lecture|talk|presentation|slide|speech|course|lesson|training|copy|analysis|discussion|argument|plot|story";

/** A word that suits only some subjects is offered only where the sentence names one. */
const SUBJECTS: Readonly<Record<string, string>> = {
  unwise: ACT,
  hasty: `${ACT}|${SPEECH}|edit|change|merge|reading|conclusion|assumption`,
  unreasonable:
    "{price}|(?:it|this|that)(?: is|'s| was)|rule|policy|policie|pricing|deadline|schedule|timetable|timeline|demand|request|wait|queue|delay|term|estimate|expectation|suggestion|proposal|workload|limit|requirement|target|decision|idea|plan|hour|restriction|condition|clause|position|amount",
  questionable: `${ACT}|${CLAIM}|(?:it|this|that)(?: is|'s| was)|name|rule|design|default|method|logic|advice|suggestion|proposal|requirement|feature|layout`,
  implausible: String.raw`^(?!\w+ing\b|.*\bto \w+ [^,]* (?:is|was)\b|.*\b(?:expenses?|insurance|refund) claim).*\b(?:${CLAIM})`,
  disappointing: `{merit}|${WRITING}|${SPEECH}|{place}|food|meal|photo|translation|turnout|sale|score|progress|(?:it|this|that)(?: is|'s| was)(?! an?\\b)`,
  untidy: "{place}|handwriting|wiring|cabling|code|formatting|layout",
  unpolished: `${WRITING}|draft|design|video|website|logo|layout|translation|manuscript|work`,
  unappealing:
    "design|layout|logo|colou?r|font|figure|chart|slide|cover|page|site|website|interface|UI|model|building|photo|mockup|poster|icon",
  misstatement: `${SPEECH}|${CLAIM}|statement|sentence`,
  high: "{price}",
  expensive: String.raw`^(?!.*\b{price}\b)`,
  overlook: `${SPEECH}|note|advice|warning|suggestion|request|instruction|page|alert|alarm|rule|guideline|requirement|evidence|fact|deadline|brief|spec|issue|problem|question`,
  dry: WRITING,
  thin: WRITING,
  bland: "food|meal|dish|soup|sauce|curry|coffee|stew|chicken|fish|rice|pasta|menu|cooking",
  unhelpful: `${SPEECH}|advice|manual|guide|doc|documentation|instruction|error|log|dashboard|chart|diagram|map|sign|support|summary|note|report|result|search|suggestion|meeting|figure|table|name|label|tooltip|this is|that is|it is`,
  ineffective:
    "test|check|filter|fix|patch|lock|cache|control|process|policy|treatment|campaign|training|method|measure|alarm|alert|validation",
  disappointment: "(?:is|was|been)(?: \\w+){2,4}(?=\\W*$|,| and)",
};

const subjects = new Map(Object.entries(SUBJECTS).map(([word, nouns]) => [word, patternOf(`(?:${nouns})s?`)]));
const idioms = linesIn(IDIOMS).map((line) => patternOf(line, "g"));
const PERSON_BEFORE = patternOf(
  String.raw`(?:(?:you|he|she|i|we|who|{person})(?:'re|'s|'m|(?: \w+)? (?:{be}|seems?|sounds?|looks?))|(?:be|being|are you|is he|is she|find (?:you|him|her)))(?: (?!an?\b)[\w,]+){0,3} $`,
);
const NAME_BEFORE = /(?:\S\s+\p{Lu}\p{Ll}+|\b[Tt]hey)(?:['’]re|\s+(?:is|was|are|were))\s+(?:\w+\s+)?$/u;
const PERSON_AFTER = patternOf(
  String.raw`^(?:,? (?:and )?(?!(?:{the}|and|for|to|with|of|as|by)\b)[\w-]+)?? {person}(?!')`,
);
const DEGREE_BEFORE = patternOf("(?:(?:{degree} )+|{utter})$");
/** After "so" or "how", and before "enough", a word is measured, and a milder one says something else. */
const MEASURED = {
  before: patternOf("(?:how|too|as|this|that|less|more|most|dangerously|deliberately|needlessly|such(?: an?)?) $"),
  after: patternOf("^ (?:enough|as (?!an?\\b))"),
};
const RESULT = { before: patternOf("so $"), after: /^\s+(?:\w+\s+)?(?:that|it|I|you|even)\b/ };

/** How a word stands in its sentence, as far as that limits what may take its place. */
export interface Usage {
  /** The word with those of degree before it, which would clash with a milder one: "utterly unclear". */
  readonly withDegree: Span;
  readonly bearer: Bearer;
  fits(lemma: string): boolean;
}

/** Undefined where no other word can take its place. */
export function usageOf(sentence: string, word: Span, lemma: string, isAdjective: boolean): Usage | undefined {
  const isInIdiom = idioms.some((idiom) =>
    [...sentence.matchAll(idiom)].some(
      ({ 0: found, index }) => index <= word.start && word.end <= index + found.length,
    ),
  );
  const [before, after] = [sentence.slice(0, word.start), sentence.slice(word.end)];
  if (isInIdiom || before.endsWith("-") || after.startsWith("-")) return undefined;
  const isDeterminer = /\b(?:this|that)\s+$/i.test(before) && /^\s+\w/.test(after);
  if (isAdjective && ((MEASURED.before.test(before) && !isDeterminer) || MEASURED.after.test(after))) return undefined;
  if (RESULT.before.test(before) && RESULT.after.test(after)) return undefined;

  const next = /^\s+(\w+)/.exec(after)?.[1].toLowerCase() ?? "";
  const takers = Object.hasOwn(COMPLEMENTS, next) ? COMPLEMENTS[next].split(/\s+/) : undefined;
  const isPerson = isAdjective && (PERSON_BEFORE.test(before) || NAME_BEFORE.test(before) || PERSON_AFTER.test(after));
  return {
    withDegree: { start: before.search(DEGREE_BEFORE) < 0 ? word.start : before.search(DEGREE_BEFORE), end: word.end },
    bearer: isPerson ? "person" : "thing",
    fits: (other) =>
      (subjects.get(other)?.test(sentence) ?? true) && (!takers || (takers.includes(lemma) && takers.includes(other))),
  };
}
