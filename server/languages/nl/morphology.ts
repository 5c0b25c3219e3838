import { stemmer } from "@orama/stemmers/dutch";
import type { Morphology, SpellingVariant } from "../morphology";

const PARTICLES = "aan|af|bij|door|in|mee|mis|na|om|op|over|samen|tegen|teleur|terug|toe|uit|vast|voor|weg";
/** The "ge" of a participle comes after any particle: "opgelost". */
const INFIXED = new RegExp(`^(${PARTICLES})?ge(?=.{4})`);
/** A syllable that an ending opens loses a vowel, and one that it leaves closed gains a consonant: "grote", "dikke". */
const BEFORE_ENDING = /^(.*?)(?:(?<![aeiou])([aeou])([^aeiou])|([^aeiou])\4|([vz]))(e|en|ere?)$/;
const UNVOICED: Readonly<Record<string, string>> = { v: "f", z: "s" };

export const MORPHOLOGY: Morphology = {
  variants(spelling) {
    const variants: SpellingVariant[] = [];
    const [, start, vowel = "", single, double, voiced, ending] = BEFORE_ENDING.exec(spelling) ?? [];
    const last = single ?? double ?? voiced;
    if (last) variants.push([start + vowel + vowel + (UNVOICED[last] ?? last) + ending, 0.8, "na"]);
    if (INFIXED.test(spelling)) variants.push([spelling.replace(INFIXED, "$1"), 0.5, "v"]);
    return variants;
  },
  endings: [
    ["a", "e s", "-"],
    ["a", "er ere der dere st ste", "-", 0.5],
    ["n", "en s 's n", "-", 0.5],
    ["n", "heden", "heid"],
    ["n", "je jes tje tjes pje etje etjes", "-", 0.1],
    ["v", "- t d te ten de den end ende", "en", 0.3],
  ],
  stemChanges: [
    [/([aeou])\1(?=[^aeiou]$)/, "$1"],
    [/(?<![aeiou])([aeiou])([^aeiou])$/, "$1$2$2"],
    [/(?:([aeou])\1)?f$/, "$1v"],
    [/(?:([aeou])\1)?s$/, "$1z"],
  ],
  irregular: `goed: beter betere beste best
    graag: liever liefst
    zijn: ben bent is was waren geweest
    hebben: heb hebt heeft had hadden gehad
    gaan: ga gaat ging gingen
    komen: kom komt kwam kwamen
    doen: doe doet deed gedaan
    zien: zie ziet zag zagen gezien
    helpen: hielp hielpen geholpen
    genieten: genoot genoten
    bevallen: beviel
    tegenvallen: tegenviel
    begrijpen: begreep begrepen
    krijgen: kreeg kregen gekregen
    kopen: kocht gekocht
    slapen: sliep sliepen
    breken: brak gebroken
    stelen: stal gestolen
    liegen: loog gelogen
    bedriegen: bedroog bedrogen
    verliezen: verloor verloren
    winnen: won wonnen gewonnen
    sterven: stierf gestorven
    stinken: stonk stonken
    lijden: leed
    vergeten: vergat`,
  comparatives: "beter betere slechter slechtere erger vriendelijker sneller makkelijker schoner mooier",
  stemmer,
  opposites: /^on(?!der|t)(.{4,})$|^(.{3,}?)(?:e|s|en)?(?:loos|loze|vrij|vrije)$/,
  intensives: /^(?:super|mega|kei|hyper|dood|aller|reuze|over|ijs|bloed)-?(.{3,})$/,
  joints: ["", "s", "en", "e"],
};
