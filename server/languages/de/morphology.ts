import { stemmer } from "@orama/stemmers/german";
import type { Morphology, SpellingVariant } from "../morphology";

const PARTICLES =
  "ab|an|auf|aus|bei|dar|durch|ein|fest|her|hin|los|mit|nach|teil|um|vor|weg|weiter|wohl|zu|zuruck|zusammen";
/** The "ge" of a participle and the "zu" of an infinitive come after any particle: "aufgeregt", "aufzuregen". */
const INFIXED = new RegExp(`^(?:ge|(${PARTICLES})(?:ge|zu))(?=.{4})`);
const DECLINED = "e em en er es";

export const MORPHOLOGY: Morphology = {
  variants(spelling) {
    const variants: SpellingVariant[] = [];
    const withoutE = spelling.replace(/(?<![aeq])([aou])e/g, "$1");
    if (withoutE !== spelling) variants.push([withoutE, 0.1]);
    if (INFIXED.test(spelling)) variants.push([spelling.replace(INFIXED, "$1"), 0.3, "v"]);
    return variants;
  },
  endings: [
    ["a", DECLINED, "- e"],
    ["a", "ere erem eren erer eres ste stem sten ster stes este estem esten ester estes", "- e", 0.5],
    ["a", "le lem len ler les", "el"],
    ["a", "re rem ren rer res", "er"],
    ["n", "e en n er ern s es se sen nen", "-", 0.3],
    ["n", "in innen", "- e", 0.1],
    ["n", "en", "um a us", 0.1],
    ["v", "e en st est t et te test ten tet ete eten", "en n", 0.3],
    ["v", "tem ter tes etem eter etes ene enem enen ener enes end ende endem enden ender endes", "en n", 0.1],
    ["v", "le", "eln", 0.3],
    ["v", "-", "en", 0.02],
  ],
  stemChanges: [
    [/ie?(?=[^aeiou]+$)/, "e"],
    [/ie(?=[^aeiou]+$)/, "ei"],
    [/o(?=[^aeiou]+$)/, "e"],
    [/o(?=[^aeiou]+$)/, "ie"],
    [/[au](?=n[dgk]$)/, "i"],
  ],
  irregular: `gut: besser bessere besserem besseren besserer besseres beste bestem besten bester bestes
    hoch: hohe hohem hohen hoher hohes höher höhere höchste höchsten
    groß: größte größten größter größtes
    gern: lieber liebsten
    sein: bin bist ist sind seid war waren gewesen sei wäre
    haben: hast hat hatte hatten hätte
    mögen: mag magst mocht- mochte mochten gemocht
    gefallen: gefällt gefiel gefielen
    missfallen: missfiel
    empfehlen: empfahl
    helfen: half halfen
    gehen: ging gingen gegangen
    kommen: kam kamen
    geben: gab gaben
    nehmen: nimmt nahm nahmen genommen
    stehen: stand standen gestanden
    verstehen: verstand verstanden
    tun: tut tat getan
    wissen: weiß wusste gewusst
    denken: dachte gedacht
    bringen: brachte gebracht
    halten: hielt hielten
    laufen: lief liefen
    fallen: fiel fielen
    schlafen: schlief
    sehen: sah sahen
    essen: isst aß gegessen
    leiden: litt litten gelitten
    streiten: stritt gestritten
    reißen: riss gerissen
    genießen: genoss genossen
    gewinnen: gewann gewannen gewonnen
    sterben: starb starben
    brechen: brach brachen
    stehlen: stahl
    lügen: log gelogen
    betrügen: betrog betrogen
    vergessen: vergaß
    tragen: trug trugen
    liegen: lag lagen
    schlagen: schlug schlugen
    bekommen: bekam bekamen`,
  comparatives: `besser bessere besserem besseren besserer besseres schlechter schlechtere schlimmer freundlicher
    schneller einfacher sauberer schöner`,
  stemmer,
  opposites: /^un(?!ter)(.{4,})$|^(.{4,}?)(?:e?s|e?n)?(?:los|frei)(?:e[mnrs]?)?$/,
  intensives: /^(?:super|mega|ultra|extra|sau|stink|tod|top|hoch|über|aller|riesen)-?(.{3,})$/,
  joints: ["", "s", "es", "n", "en", "e", "er"],
};
