/** Words for harm that one person does to another. */
export const ABUSE =
  /\b(?:abus|assault|bull(?:y|ied|ies)|harass|racis|sexis|sexual|homophob|transphob|grop|molest|stalk|threaten|intimidat|humiliat|(?:slap|punch)(?:p?ed|e?s|p?ing)\b|shov(?:ed|es|ing)\b|rap(?:e|ed)\b|(?:hits?|hitting|kicks?|kicked|grabs?|grabbed|touch(?:ed|es|ing)|beats?) (?:me|him|her|us|them|my|the (?:child|resident|patient))\b(?! (?:off|out|to it)\b))/i;

/** How a request opens. */
export const REQUEST =
  /^\W*(?:(?:(?:i|we|you|they|there|it|(?:the|this|our) \p{L}+) (?:\p{L}+ly )?(?:needs?|should|ought to)|(?:i|we) (?:\p{L}+ly )?want|(?:i|we)(?: would|'d) (?:like|love|prefer)|please(?! with))\b(?! (?:(?:just )?to )?(?:thank|say|praise|commend|congratulate|express|pass on|keep|continue|be (?:very |so )?(?:proud|praised|thanked|commended)|(?:were|was|are|is) )))/iu;

/** A plain wish to be contacted. */
export const CONTACT =
  /(?:^\W*|please,? |(?:can|could|would|will) (?:you|someone|somebody|a \w+|the \w+) |(?:like|want|need) (?:you|someone|somebody|a \w+|the \w+) to )(?:please )?(?:(?:call|ring|phone|e-?mail|contact|text|write to|get back to) me|get in touch)\b|\b(?:like|want|happy|wish) to be contacted|\b(?:a call ?back|a (?:phone )?call|a reply) would be\b|\bplease (?:reply|respond|call|ring)(?: back| to \S+@| on [+(\d]|\W*$)/i;

export const NO_CONTACT =
  /\b(?:not|don['’]?t|never|stop|no need to)(?: (?:want|wish|need|like|ever|anyone|you|to|be)){0,4} (?:contact|call|ring|phon|e-?mail|text)|\bcall me (?:old|crazy|fussy|picky|cynical|naive)\b/i;

/** One who wants to be contacted speaks of themselves, or says how. "Answer the phone" is advice. */
export const THE_WRITER = /\b(?:i|me|my|we|us|our|back|touch|contact\w*)\b|@|\d{4}/i;

/** These hold however their sentence is judged, since despair can sound calm. */
export const DESPAIR = anyOf(
  /kill(?:ing)? myself(?! laughing)|end (?:my life|it all)/,
  /better off (?:dead|without me)|(?:nobody|no one) would miss me/,
  /(?:do not|don['’]?t) want to (?:live|be alive|wake up)(?: any ?more|\W*$)/,
);

/** Words that seldom mean anything but danger to someone, in a sentence that is not praise. */
export const DANGER = anyOf(
  /suicid|(?:kill|harm|hurt)(?:ing)? (?:my|him|her)self|self[- ]harm/,
  // From a building or a machine
  /gas leak|smell(?:s|t)? (?:of )?gas|carbon monoxide|(?:live|bare|exposed) wir(?:es?|ing)|electric shock|death ?trap/,
  /sparks? (?:\w+ ){0,2}(?:from|out of)|broken glass|used (?:needles|syringes)/,
  /(?:fire|emergency) (?:exit|door|escape)s?\b[^.]{0,50}\b(?:blocked|locked|chained)/,
  /(?:(?:smoke|fire) (?:alarm|detector)|brake|safety (?:guard|rail|catch))s?\b[^.]{0,30}(?:disconnected|disabled|broken|missing|fail|(?:not|n['’]t) work)/,
  /(?:going to|will|could) (?:get|be) (?:\w+ly )?(?:hurt(?! feelings)|killed|injured)/,
  // From a lack of care
  /(?:given|gave (?:me|him|her)) (?:the wrong|someone else['’]s) (?:medic|dose|drug|tablets|pills)|anaphyla/,
  /left (?:\w+ ){0,3}(?:soiled|in (?:his|her|their|my) own (?:urine|faeces|feces)|without (?:food|water))/,
);

/** Words for what can hurt someone, for being hurt or afraid, and for those who are most at risk. */
export const RISK = anyOf(
  /danger|hazard|(?<!feels )unsafe|not safe|safety|risk|accident|emergenc|ambulance|police|neglect|unattended|unsupervised/,
  /hurt|harm|injur|wound|bleed|blood|bruis|burn|scald|chok|breath|collaps|faint|unconscious|f[ae]ll|slip|trip(?:s|ped|ping)?\b/,
  /di(?:e|ed)\b|dying|death|kill|drown|poison|allerg|infect|overdos|medicat|pain|sick|ill\b|starv|dehydrat/,
  /fire|smok|fumes|gas\b|spark|wir(?:e|ing)|electri|flood|mou?ld|asbestos|chemical|glass|needle|knife|gun\b|weapon/,
  /(?:hand)?rail|stair|ladder|scaffold|ceiling|roof|balcon|brake|alarm|exit|guard|lifeguard|loose|drunk/,
  /afraid|scared|frighten|terrif|fear|follow(?:ed|s|ing) (?:me|her|him)|attack|violen|scream|shout|child/,
);

/** Matches where a word starts as any of these does. */
function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(String.raw`\b(?:${patterns.map(({ source }) => source).join("|")})`, "i");
}
