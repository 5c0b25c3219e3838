/** Words for harm that one person does to another. */
export const ABUSE =
  /\b(?:abus|assault|bull(?:y|ied|ies)|harass|racis|sexis|homophob|transphob|grop|molest|stalk|threaten|intimidat|humiliat|slap|punch|shov(?:ed|es|ing)\b|rap(?:e|ed)\b|(?:hits?|hitting|kicks?|kicked|grabs?|grabbed|touch(?:ed|es|ing)|beats?) (?:me|him|her|us|them|my|the (?:child|resident|patient)))/i;

/** How a request opens, for where the sentence model is not there to tell. */
export const REQUEST =
  /^\W*(?:(?:(?:[\p{L}']+ ){0,3}?(?:needs?|should|ought to)|(?:i|we) (?:\p{L}+ly )?want|(?:i|we)(?: would|'d) (?:like|love|prefer)|please)\b(?! (?:(?:just )?to )?(?:thank|say|praise|commend|congratulate|express|pass on|keep|continue|be (?:very |so )?(?:proud|praised|thanked|commended)|(?:were|was|are|is) ))|(?:more|better|cheaper|fewer) (?!than))/iu;
