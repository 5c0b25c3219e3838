/** Words for harm that one person does to another. */
export const ABUSE =
  /\b(?:abus|assault|bull(?:y|ied|ies)|harass|racis|sexis|homophob|transphob|grop|molest|stalk|threaten|intimidat|humiliat|slap|punch|shov(?:ed|es|ing)\b|rap(?:e|ed)\b|(?:hits?|hitting|kicks?|kicked|grabs?|grabbed|touch(?:ed|es|ing)|beats?) (?:me|him|her|us|them|my|the (?:child|resident|patient)))/i;

/** How a request opens. */
export const REQUEST =
  /^\W*(?:(?:(?:i|we|you|they|there|it|(?:the|this|our) \p{L}+) (?:\p{L}+ly )?(?:needs?|should|ought to)|(?:i|we) (?:\p{L}+ly )?want|(?:i|we)(?: would|'d) (?:like|love|prefer)|please(?! with))\b(?! (?:(?:just )?to )?(?:thank|say|praise|commend|congratulate|express|pass on|keep|continue|be (?:very |so )?(?:proud|praised|thanked|commended)|(?:were|was|are|is) )))/iu;

/** A plain wish to be contacted. */
export const CONTACT =
  /(?:^\W*|please,? |(?:can|could|would|will) (?:you|someone|somebody|a \w+|the \w+) |(?:like|want|need) (?:you|someone|somebody|a \w+|the \w+) to )(?:please )?(?:(?:call|ring|phone|e-?mail|contact|text|write to|get back to) me|get in touch)\b|\b(?:like|want|happy|wish) to be contacted/i;

/** Words that seldom mean anything but danger to someone. */
export const DANGER =
  /\b(?:suicid|(?:kill|harm|hurt)(?:ing)? (?:my|him|her)self|end my life|gas leak|smell(?:s|t)? (?:of )?gas|(?:live|bare|exposed) wir(?:es?|ing)|electric shock|(?:fire|emergency) (?:exit|door|escape)s?\b[^.]{0,50}\b(?:blocked|locked|chained)|(?:going to|will|could) (?:get|be) (?:\w+ly )?(?:hurt|killed|injured)|death ?trap)/i;
