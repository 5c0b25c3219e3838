/** Words for harm that one person does to another. */
export const ABUSE =
  /\b(?:abus|assault|bull(?:y|ied|ies)|harass|racis|sexis|homophob|transphob|grop|molest|stalk|threaten|intimidat|humiliat|slap|punch|shov(?:ed|es|ing)\b|rap(?:e|ed)\b|(?:hits?|hitting|kicks?|kicked|grabs?|grabbed|touch(?:ed|es|ing)|beats?) (?:me|him|her|us|them|my|the (?:child|resident|patient)))/i;
