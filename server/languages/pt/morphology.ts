import { stemmer } from "@orama/stemmers/portuguese";
import type { Morphology } from "../morphology";

const WITH_PRONOUN = /^(.+?)-(?:me|te|se|nos|vos|lhes?|[ln]?[oa]s?)$/;

export const MORPHOLOGY: Morphology = {
  variants(spelling) {
    const [, verb] = WITH_PRONOUN.exec(spelling) ?? [];
    // "Recomendá-lo" has lost the "r" of "recomendar".
    return verb ? [[/-l[oa]s?$/.test(spelling) ? `${verb}r` : verb, 1, "v"]] : [];
  },
  endings: [
    ["na", "s es", "-"],
    ["na", "ões ães", "ão"],
    ["na", "ns", "m"],
    ["na", "is", "l il"],
    ["a", "eis", "il"],
    ["a", "a as", "o"],
    ["n", "a as", "o", 0.03],
    ["na", "ora oras", "or"],
    ["a", "íssimo íssima íssimos íssimas", "o e -"],
    ["a", "quíssimo quíssima", "co"],
    ["a", "bilíssimo bilíssima", "vel"],
    ["na", "inho inha inhos inhas zinho zinha", "o a e -", 0.02],
    ["a", "mente", "-", 0.3],
    ["a", "amente", "o", 0.3],
    ["v", "o as a amos ais am ei aste ou aram e es emos em ando ado ada ados adas", "ar", 0.6],
    ["v", "ava avas ávamos avam asse asses ássemos assem armos arem", "ar", 0.6],
    ["v", "o es e emos imos em i este iste eu iu eram iram a as amos am endo indo ido ida idos idas", "er ir", 0.6],
    ["v", "ia ias íamos iam esse essem isse issem ermos irmos erem irem", "er ir", 0.6],
    ["v", "rei rás rá remos rão ria rias ríamos riam", "r", 0.6],
  ],
  stemChanges: [
    [/i(?=[^aeiou]+$)/, "e"],
    [/u(?=[^aeiou]+$)/, "o"],
    [/o(?=[^aeiou]+$)/, "u"],
    [/ei$/, "e"],
    [/ei$/, "i"],
    [/qu$/, "c"],
    [/gu$/, "g"],
    [/j$/, "g"],
  ],
  irregular: `bom: boa boas
    mau: má más
    ótimo: óptimo óptima óptimos óptimas
    ser: sou és é somos são era eram fui foi fomos foram seja sejam fosse sido
    ir: irá irão vou vais vai vamos vão ia iam vá
    estar: estou estão estiv- esteve estej-
    ter: tenh- tem têm tinh- tiv- teve
    haver: há houve haja
    fazer: faz faç- fiz fiz- fez feito feita fará faria
    dizer: diz dig- diss- dito dirá diria
    poder: poss- pud-
    querer: quer quis quis- queir-
    saber: sei soub- saib-
    pôr: ponh- põe põem pus pôs posto
    vir: venh- vem vêm vim veio vieram
    ver: vej- vê veem vi viu viram visto
    dar: dou dá dão dei deu deram dê
    trazer: traz trag- troux-
    perder: perc-
    pedir: peç-
    ouvir: ouç-
    valer: valh-
    sair: sai saem
    cair: cai caem
    rir: ri riu
    sorrir: sorrio sorri
    doer: dói
    destruir: destrói destroem
    conseguir: consig-
    satisfazer: satisfaz satisfez
    morrer: morto morta mortos mortas`,
  comparatives: "melhor melhores pior piores",
  stemmer,
  opposites: /^(?:des|in|im(?=[pb])|ir(?=r)|mal-)(.{5,})$/,
  intensives: /^(?:super|hiper|mega)-?(.{4,})$/,
};
