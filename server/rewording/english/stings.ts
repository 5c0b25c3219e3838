import type { RudeKind } from "../../sentence/rude-kinds";

/** How to mend each kind of rudeness that the sentence model tells apart. */
export const ADVICE: Readonly<Record<RudeKind, string>> = {
  insult: "Name the fault and what it causes, in place of the label.",
  contempt: "Say what you need and by when, and leave out what you think of them.",
  condescension: "Give the fact or the request as you would to an equal.",
  sarcasm: "Say plainly what went wrong, and what you would like done.",
  slight: "Leave out who they are, and speak only of the work or the requirement.",
  swearing: "Leave out the oath, and say what is wrong.",
};

/**
 * Ways of being rude, each with how to mend it. Each line is a pattern: see patterns.ts. They make no sentence rude,
 * since many are innocent elsewhere. They choose the advice for one that is, and hold back a rewording that keeps one.
 */
export const STINGS: readonly { readonly advice: string; readonly patterns: string }[] = [
  {
    advice: ADVICE.slight,
    patterns: String.raw`
      (?:at|for|of) (?:your|her|his|their) (?:age|background|generation)|(?:your|her|his|their) (?:kind|sort|generation|accent|hormones|people)(?! of)|people like (?:you|her|him|them)|you people
      (?:someone|somebody|anyone) (?:much |a bit )?(?:younger|older)|too (?:old|young|emotional) (?:to|for)|native (?:\w+ )?speaker|(?:maternity|paternity|sick) leave|pregnan\w+|diversity hire|boomer|time of the month
      (?:for|like|such|just|is|'s) an? (?:[\w,]+ ){0,2}(?:girl|woman|foreigner|immigrant)|(?:she|her)(?:'s|(?: \w+){1,5}) (?:emotional|hysterical|shrill|feisty)`,
  },
  {
    advice: "Say what falls short, without likening them to anyone.",
    patterns: String.raw`
      (?:any|every|even an?|even my|even the|like an?|by an?|than an?|than my|{start}an?|{start}my) (?:[\w-]+ )?{novice}|any (?:competent|decent|real|sane|serious|half-decent|self-respecting) \w+
      some of us|the rest of us|(?:everyone|everybody) else|the rest of the \w+ (?:managed|could|can)|unlike you|(?:anyone|anybody|someone) (?:with (?:half )?an? (?:brain|clue|pulse)|competent|who (?:actually )?knows what)`,
  },
  {
    advice: "Say what needs to change, and leave out what you think they know or can do.",
    patterns: String.raw`
      {who} {surely}(?:can't|cannot|couldn't|don't|do not|doesn't|does not|wouldn't) (?:even |seem to )?(?:understand|grasp|know|comprehend|read|count|spell|write|think|manage|handle|cope|solve|follow|be trusted|do (?:it|this|that|anything|your|basic|simple))
      {who}(?:'ve|'s| have| has)? {surely}(?:never (?:\w+ ){1,2}an?|(?:have|has) no (?:idea|clue|business))|(?:incapable|unaware|ignorant) of|never heard of|(?:adults|grown-?ups) are|beyond (?:you|him|her|them)|over your head|you (?:just|simply|clearly|obviously) (?:can't|cannot)|(?:got|get|did|done) (?:something|anything) right|it(?:'s not| is not| isn't) (?:that )?(?:difficult|hard|complicated|rocket science)(?! to)|out of (?:your|his|her|their) depth|let you (?:near|loose)
      (?:do|does|did|can|have) (?:you|he|she|they|anyone(?: here| there)?) (?:not |even |actually |really |ever )*(?:know (?:what an?|how to|how \w+ works?|anything|what you)|understand|heard of|read(?=\?)|count|spell|think(?=\?| before| at all))
      too (?:hard|difficult|complicated|complex|advanced|much) for (?:you|him|her|them)|(?:even|so that even) you|(?:your|his|her|their) (?:grasp|brain|intelligence|competence|level)|spell (?:it|this) out|simple (?:question|instruction|e-?mail|request|task)s?|use your head|using your head|(?:small|simple|short) words|learn (?:how )?to|(?:basic|elementary) (?:\w+ )?(?:skills|literacy|arithmetic|competence)`,
  },
  {
    advice: "Say what happened and what would prevent it, without the blame.",
    patterns: String.raw`
      (?:your|his|her|their) (?:own )?fault|(?:thanks to|because of) you|(?:should|ought to) (?:have )?known? better|(?:do|does|did|done|doing) (?:your|his|her|their) (?:\w+ )?jobs?|if (?:you|he|she|they)(?:'d| had)(?! (?:a|any|time|like)\b)|because {who} (?:can't|cannot|couldn't|won't)|I told you so|I pay your|expected (?:better|more) (?:from|of)|should never have been|why you thought|I shouldn't (?:have|need) to`,
  },
  {
    advice: "Say what is missing and when you need it, without guessing at their effort or motives.",
    patterns: String.raw`
      bother(?:s|ed|ing)? (?:to|with)|be bothered|(?:don't|doesn't|do not|does not|never) (?:even )?(?:care|try)|too busy \w+ing|(?:another|your|more|of|making) (?:\w+ )?excuses?|wast(?:e|ed|es|ing) (?:of )?(?:my|our|everyone's|any more|another)|liar|lying|lied|(?:don't|stop) pretend(?:ing)?|evasive|(?:your|\w+'s) lies|as you (?:\w+ )?ignored|(?:is|are|'re) (?:biased|corrupt|dishonest|a (?:fraud|hypocrite))
      (?:you|he|she)(?:'re|'s| are| is)? (?:always|never|constantly)|typical(?: of)? you|too much (?:trouble|effort|to ask)|(?:nobody|no one)(?: here)? (?:wants|likes|rates|respects|trusts|gives an?)|(?:nobody|no one) (?:asked|cares)|waste of (?:space|oxygen)|have (?:the )?time for (?:this|that|you|your)|(?:stop|quit) (?:complaining|whining|moaning)|before you (?:argue|accuse|complain|lecture)|(?:nobody|no one)(?: \w+){0,2} takes \w+ seriously|never [^.]*\bnever|thr[eo]wn? (?:\w+ )?together|(?:by|from) someone who|^please [^.]*(?:, now| already){end}|why any(?:one|body) would|(?:figure|work|sort) it out (?:for )?yoursel(?:f|ves)|(?:should|ought to|deserves? to) be (?:fired|sacked|shot|banned|struck off)`,
  },
  {
    advice: "State the problem, or ask for what you need, in place of a question that has no good answer.",
    patterns: String.raw`
      how (?:many (?:more )?times|hard|difficult|dare|(?:could|did) (?:you|anyone) (?:possibly|not|manage))|what (?:were you thinking|part of|is wrong with you|'s wrong with you|(?:makes|made) you think)|who (?:hired|let|taught|told) you|who do you think|who (?:in their right mind|does that)|why (?:do|did|should) (?:I|we) (?:even )?(?:bother|pay|have to)
      (?:are|were) you (?:serious|kidding|joking|telling me|blind|deaf|drunk|asleep|awake|high|mad|insane|crazy|trying to)|is this (?:a joke|some kind of|supposed to be|the best)|(?:what|why) (?:exactly )?(?:do|are|am) (?:we|I) pay(?:ing)?|you call (?:this|that)|do you (?:really |seriously |honestly )?expect`,
  },
  {
    advice: "Say what is wrong as it is, without the image or the exaggeration.",
    patterns: String.raw`
      (?:taste|smell|look|read|sound|feel|felt)(?:s|d|ed)? (?:like (?:an? |old |it was |something |\w+{end})|as (?:if|though))|\w+ as (?:sin|hell|mud|molasses|treacle|a (?:brick|rock|post|plank|chocolate))|(?:masquerad|pos)(?:ing|es) as|dressed up as|(?:little|nothing|no) more than(?! \d)|nothing but|glorified|stuffed with|riddled with|clich[eé]s?
      could(?:n't| not) (?:have )?(?:been? (?:more \w+|less \w+|\w+er\b)|cared? less|\w+ (?:\w+ )?if (?:you|he|she|they) tried)|the (?:nerve|cheek|gall|audacity) to|beggars belief|I(?:'ve| have) ever (?:seen|read|had|met)|(?:petrol|gasoline|fuel) on`,
  },
  {
    advice: ADVICE.sarcasm,
    patterns: String.raw`
      (?:great|nice|good|brilliant|fantastic|stellar) (?:job|work|going|one),? (?:on )?\w+ing|nice try|(?:just|exactly) what (?:\w+ ){1,3}need(?:ed|s)|only (?:took (?:you )?)?\w+ (?:\w+ late|(?:hour|day|week|month|year|attempt|reminder)s to)|^I (?:assume|suppose|take it|presume) (?:that )?(?:the (?:plan|idea)|you expect|it's my)|^(?:oh,? )?(?:way to go|(?:superb|brilliant|great|wonderful|lovely|perfect|excellent|fantastic|nice)(?: \w+)?)(?=[,:])|(?:congratulations|well done|thanks|thank you)(?: so much| a lot)? (?:on|for) (?:break|ruin|wast|ignor|los|forgett|delet|noth)ing|(?:nice|good|kind) of you to (?:\w+ )?(?:join|show|turn)`,
  },
  {
    advice: ADVICE.insult,
    patterns: String.raw`
      {fool}|{dim}|{filth}(?! (?:collect\w+|bins?|bags?|cans?|mail|folder))|lazy(?! (?:load|eval|init)\w*)|fuck\w*|bullshit|shitty|crappy|piss\w*|damn\w*|arse|ass|the hell|shut up
      arrogant|smug|pompous|pretentious|dismissive|condescending|ignorant|childish|petty|spineless|obnoxious|ridiculous|laughable|disgusting|disgraceful|embarrassing|insulting|shame on|an? (?:con|scam|sham)|screed|deign(?:s|ed)?|grac(?:e|ed|ing) (?:us|me)|take a hike|obscene|(?:second|third)-rate|enough (?:of (?:your|this)|with)|hackery|spaghetti|bodge|contraption|spammer|troll|creepy|boring|(?:trivial|silly) questions?|(?<=\band (?:\w+ ){1,2})knows? it|nonsense|drivel|an? (?:joke|disgrace|embarrassment|insult)|ashamed|so-called|excuse for an?|(?:screw|mess|cock)(?:s|ed)? up|sucks?|stinks?|incompetence|stupidity|laziness
      terrible|awful|horrible|dreadful|appalling|atrocious|abysmal|hideous|absurd|ludicrous|outrageous|insane|pointless|sloppy|mediocre|amateurish|ugly|tedious|irresponsible|fiasco|debacle|(?:is|are|was|were) (?:even )?worse{end}|(?:a|this|your) (?:\w+ )?(?:mess|shambles|nightmare|lie)|the worst (?!case)\w+|utterly|woefully|hopelessly|laughably|wtf|ffs`,
  },
];

/** Sentences and clauses that tell the reader nothing, so that they can go whole. */
export const EMPTY = String.raw`
  (?:you(?: people| lot| guys| all)?(?:'re| (?:really |must )?{be})|are you|what|don't be|stop being|how) {very}(?:so |such |that |being )?(?:an? )?(?:(?:bunch|pack) of )?{utter}(?:(?:\w+,? )?{fool}|{dim}(?: and {dim})?)(?: (?:you are|are you|can you be|or (?:what|something|just \w+)))?
  (?:you )?{utter}(?:{dim} )?{fool}|are you (?:really |actually )?(?:blind|deaf|drunk|high|insane|mad|crazy|out of your mind|for real)(?: or (?:what|something|just \w+))?
  ~are you (?:serious|kidding(?: me)?|joking)|is this (?:a|some kind of) joke|you (?:must be|have got to be|'ve got to be) (?:joking|kidding(?: me)?)|unbelievable|typical|whatever|seriously|what a (?:joke|surprise|shock)|wow|good luck with that
  (?:fuck|piss|sod|bugger) off|(?:fuck|screw) you|go to hell|get (?:lost|a life|a grip|a clue|over it|over yourself|real|your act together)|grow up|deal with it|cry me a river|give me a break|(?:please |do )?try to keep up|spare me(?: the \w+)?|save your breath|go (?:and )?bother someone else|mind your own business
  (?:(?:this|next) time,? |please |try to |maybe )?(?:use|try using) your (?:brain|head|eyes)(?: (?:this|next) time| for once)?|(?:just )?do your (?:\w+ )?job(?: for once)?|(?:stop|quit) (?:whining|moaning|wasting (?:my|our|everyone's) time|embarrassing yourself)
  (?:nobody|no one) (?:asked(?: you| for your (?:opinion|input|advice))?|cares(?: what you think)?)|who (?:asked|hired) you|who do you think you are|I told you so|thanks for nothing|shame on you|{who} (?:really )?(?:should|ought to) (?:be ashamed(?: of \w+)?|(?:have )?known? better(?: by now)?|know (?:this|that) by now)
  (?:it|this|that)(?:'s not| is not| isn't) (?:exactly )?(?:rocket science|brain surgery|that (?:hard|difficult|complicated))|how hard (?:can|could) (?:it|that) (?:possibly )?be|is (?:that|it|this) (?:really )?(?:so|too) (?:hard|difficult|much to ask)(?: for you)?|do I (?:have|need) to (?:spell it out(?: for you)?|draw you a \w+|do everything(?: myself)?(?: around here)?)
  (?:is|was) (?:\w+ing|that|this|it)(?: also| really)? (?:too (?:hard|difficult|complicated|much) for|beyond) you|are you too \w+ (?:for that|to do (?:that|it))|(?:can't you|can you (?:not|even)) (?:read|count|spell|do anything right)|I (?:doubt|don't think) (?:that )?{who} (?:do|does|did|can|know) either
  (?:any|every|even an?|even my) (?:[\w-]+ )?(?:{novice}|{fool})(?: \w+)? (?:knows?|would know|could (?:see|tell you)) (?:that|this|better|not to(?: do (?:that|this))?)|(?:an?|my|even an?|even my) (?:[\w-]+ )?{novice} (?:could|would) (?:do|have done) (?:better|a better job)|some of us (?:actually )?(?:have (?:\w+ )?(?:work|jobs|lives|deadlines|standards)(?: to do)?|work for a living)
  (?:maybe |perhaps )?(?:{who} (?:should|may wish to|might want to|may want to) )?(?:consider|find|try|look for) (?:another|a different|a new) (?:line of work|career|profession)|don't (?:quit|give up) (?:your|the) day job|go back to (?:school|kindergarten)|how (?:did|do) you (?:even )?(?:get|still have) (?:this|a|your) (?:job|degree|licen[cs]e)|what (?:exactly )?(?:do we|are we) pay(?:ing)? you for|why do I (?:even )?bother|I (?:don't know|wonder) why I (?:even )?bother`;
