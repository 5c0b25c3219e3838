import { stemmer } from "@orama/stemmers/italian";
import type { Morphology } from "../morphology";

const WITH_PRONOUNS = /^(.+?(?:[aei]r|ndo|[aei]te))(?:[mtscv]i|(?:[mtscv]e|glie)?(?:l[aeio]|ne)|gli)$/;

export const MORPHOLOGY: Morphology = {
  variants(spelling) {
    const [, verb] = WITH_PRONOUNS.exec(spelling) ?? [];
    return verb ? [[verb.replace(/r$/, "re"), 0.3, "v"]] : [];
  },
  endings: [
    ["na", "i", "o e io"],
    ["n", "e", "a"],
    ["n", "i", "a", 0.2],
    ["a", "a e", "o"],
    ["a", "e i", "a", 0.3],
    ["n", "a e", "o", 0.03],
    ["na", "chi che", "co ca"],
    ["na", "ghi ghe", "go ga"],
    ["na", "ce ge", "cia gia cio gio", 0.2],
    ["na", "trice trici", "tore"],
    ["a", "issimo issima issimi issime", "o e io"],
    ["a", "hissimo hissima hissimi hissime", "o"],
    ["na", "ino ina ini ine etto etta etti ette", "o a e", 0.02],
    ["a", "mente", "- e", 0.3],
    ["a", "amente", "o", 0.3],
    ["v", "o i a iamo ate ano ino ò ai arono ando ato ata ati", "are", 0.6],
    ["v", "i iamo ino erò erà", "iare", 0.3],
    ["v", "avo avi ava avamo avate avano assi asse assero", "are", 0.6],
    ["v", "erò erai erà eremo erete eranno erei eresti erebbe eremmo erebbero", "are ere", 0.6],
    ["v", "o i e iamo ete ono a ano endo uto uta uti ute iuto iuta iuti iute", "ere", 0.6],
    ["v", "evo evi eva evamo evate evano essi esse essero", "ere", 0.6],
    ["v", "o i e iamo ite ono a ano ì endo ito ita iti isco isci isce iscono isca", "ire", 0.6],
    ["v", "ivo ivi iva ivamo ivano isse irò irà iremo iranno irei irebbe", "ire", 0.6],
  ],
  stemChanges: [
    [/ch$/, "c"],
    [/gh$/, "g"],
    [/cci$/, "c"],
    [/ng$/, "n"],
    [/[iu](?=[eo]n$)/, ""],
  ],
  irregular: `buono: buon
    bello: bel bei begli
    grande: gran
    male: mal
    essere: sono sei è siamo siete ero era eravamo erano fu sia siano stato sarà sarebbe
    avere: ho hai ha abbiamo hanno abbia ebbe avrà avrei avrebbe
    andare: vado vai va vanno andrò andrà
    fare: faccio fai fa facciamo fanno fatto fatta fece faceva
    dire: dic- detto disse
    potere: posso puoi può possiamo possono potrei potrebbe
    volere: voglio vuoi vuole vogliamo vogliono vorrei
    sapere: so sai sa sappiamo sanno
    vedere: visto vista visti viste
    prendere: preso presa
    perdere: perso persa persi
    rompere: rotto rotta rotti rotte
    deludere: deluso delusa delusi deluse
    offendere: offeso offesa offesi
    risolvere: risolto risolta risolti
    rispondere: risposto
    accogliere: accolto accolta accolti
    vincere: vinto vinta
    morire: muore muoiono muoio morto morta morti
    soffrire: sofferto
    distruggere: distrutto distrutta distrutti
    uccidere: ucciso uccisa uccisi
    ridere: riso
    sorridere: sorriso
    riuscire: riesc-`,
  comparatives: "meglio migliore migliori peggio peggiore peggiori",
  stemmer,
  opposites: /^(?:dis|in|im(?=[pbm])|ir(?=r)|il(?=l)|mal)(.{5,})$/,
  intensives: /^(?:super|iper|mega|stra|ultra)-?(.{4,})$/,
};
