import { stemmer } from "@orama/stemmers/french";
import type { Morphology } from "../morphology";

const ELIDED = /^(?:[cdjlmnst]|\w*qu)'(.+)$/;
const WITH_PRONOUN = /^(.+?)(?:-t)?-(?:je|tu|ils?|elles?|on|nous|vous|moi|toi|les?|la|lui|leur|y|en)$/;

export const MORPHOLOGY: Morphology = {
  variants(spelling) {
    const [, word] = ELIDED.exec(spelling) ?? WITH_PRONOUN.exec(spelling) ?? [];
    return word ? [[word, 1]] : [];
  },
  endings: [
    ["na", "s x", "-"],
    ["na", "aux", "al ail"],
    ["a", "e es", "-"],
    ["n", "e es", "-", 0.03],
    ["na", "euse euses", "eux eur"],
    ["na", "rice rices", "eur"],
    ["a", "ve ves", "f"],
    ["a", "lle lles", "l"],
    ["a", "nne nnes", "n"],
    ["n", "nne nnes", "n", 0.03],
    ["a", "tte ttes", "t"],
    ["a", "sse sses", "s"],
    ["a", "ouse ouses", "oux"],
    ["a", "ment ement", "-", 0.1],
    ["a", "eusement", "eux", 0.3],
    ["a", "vement", "f", 0.3],
    ["a", "llement", "l", 0.3],
    ["a", "amment", "ant", 0.3],
    ["a", "emment", "ent", 0.3],
    ["v", "e es ons ez ent ais ait ions iez aient ai a èrent ée ées ant", "er", 0.6],
    ["v", "is it issons issez issent issais issait issaient isse isses issant irent i ie ies", "ir", 0.6],
    ["v", "s t - e es ons ez ent ais ait ions iez aient ant it u ue us ues", "re ir", 0.1],
    ["v", "ins int ignons ignez ignent ignait igne ignant", "indre", 0.6],
    ["v", "uis uit uisons uisez uisent uisait uise uite uits uites", "uire", 0.6],
    ["v", "çois çoit cevons cevez çoivent cevait çu çue çus çues", "cevoir", 0.6],
    ["v", "iens ient iennent ienne iendrai iendra iendrons iendrais iendrait", "enir", 0.6],
    ["v", "prenons prenez prennent prenait prenne pris prise prises", "prendre", 0.6],
    ["v", "met mets mis mise mises", "mettre", 0.6],
    ["v", "ais aît aissons aissez aissent aissait aisse u ue us ues", "aître", 0.6],
    ["v", "ert erte erts ertes", "rir", 0.6],
    ["v", "rai ras ra rons rez ront rais rait rions riez raient", "r re", 0.6],
  ],
  stemChanges: [
    [/ge$/, "g"],
    [/(?<=[aou])i$/, "y"],
    [/(?<=e)ll$/, "l"],
    [/(?<=e)tt$/, "t"],
  ],
  irregular: `beau: bel belle belles
    nouveau: nouvel nouvelle nouvelles
    vieux: vieil vieille vieilles
    fou: fol folle folles
    mou: molle molles
    doux: douce douces doucement
    faux: fausse fausses
    frais: fraîche fraîches
    franc: franche franches
    blanc: blanche blanches
    sec: sèche sèches
    long: longue longues
    favori: favorite favorites
    malin: maligne
    gentil: gentiment
    être: suis es est sommes êtes sont étais était étaient été sera serait soit
    avoir: ai as a avons avez ont avais avait avaient eu aura aurait ait
    aller: vais vas va vont ira irai irait aille
    faire: fais fait faisons faites font faisait fera ferai ferait fasse
    satisfaire: satisfais satisfont satisfaisait
    dire: dis dit disons dites disent disait
    pouvoir: peux peut pouv- peuvent pu pourra pourrait pourraient puisse
    vouloir: veux veut voul- veulent voudrais voudrait
    devoir: dois doit dev- doivent dû devrait devraient
    savoir: sais sait sav- su sache
    valoir: vaut valent valait valu vaudrait
    voir: vois voit voy- voient vu vue verra
    croire: crois croit croy- cru
    boire: bois boit buv- bu
    plaire: plais plaît plaisent plaisait plu
    déplaire: déplaît déplaisent déplaisait déplu
    vivre: vis vit vécu
    suivre: suit suivi
    mourir: meurs meurt meurent mort morte
    rire: ri
    sourire: souri
    sentir: sent
    mentir: mens ment
    dormir: dors dort
    servir: sers sert
    partir: pars part
    sortir: sors sort
    battre: bats bat
    fuir: fuy-
    résoudre: résout résolv- résolu
    haïr: hais hait
    accueillir: accueille accueillent
    écrire: écrit écriv-`,
  comparatives: "meilleur meilleure meilleurs meilleures mieux pire pires",
  stemmer,
  opposites: /^(?:in|im(?=[pbm])|ir(?=r)|non-|mal)(.{5,})$/,
  intensives: /^(?:super|hyper|ultra|archi)-?(.{4,})$/,
};
