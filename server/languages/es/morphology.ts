import { stemmer } from "@orama/stemmers/spanish";
import type { Morphology } from "../morphology";

const WITH_PRONOUNS = /^(.+?(?:[aei]r|ndo|[ae]))(?:(?:me|te|se|nos|os)(?:l[aeo]s?)?|l[aeo]s?)$/;

export const MORPHOLOGY: Morphology = {
  variants(spelling) {
    const [, verb] = WITH_PRONOUNS.exec(spelling) ?? [];
    return verb ? [[verb, /[ae]$/.test(verb) ? 0.05 : 0.5, "v"]] : [];
  },
  endings: [
    ["na", "s es", "-"],
    ["na", "ces", "z"],
    ["a", "a as", "o"],
    ["n", "a as", "o", 0.03],
    ["na", "ora oras", "or"],
    ["a", "ona onas", "ón"],
    ["a", "ísimo ísima ísimos ísimas", "o e -"],
    ["a", "quísimo quísima quísimos quísimas", "co"],
    ["a", "guísimo guísima", "go"],
    ["a", "císimo císima", "z"],
    ["a", "bilísimo bilísima", "ble"],
    ["na", "ito ita itos itas cito cita", "o a e -", 0.02],
    ["a", "mente", "-", 0.3],
    ["a", "amente", "o", 0.3],
    ["v", "o as a amos áis an é aste ó asteis aron es emos éis en ad ando", "ar", 0.6],
    ["v", "aba abas ábamos abais aban ara aras áramos aran ase ases asen ado ada ados adas", "ar", 0.6],
    ["v", "o es e emos imos éis ís en í iste ió isteis ieron a as amos áis an ed id iendo yendo", "er ir", 0.6],
    ["v", "ía ías íamos íais ían iera ieras iéramos ieran iese iesen ido ida idos idas yó yeron", "er ir", 0.6],
    ["v", "ré rás rá remos réis rán ría rías ríamos ríais rían", "r", 0.6],
  ],
  stemChanges: [
    [/ie(?=[^aeiou]+$)/, "e"],
    [/ue(?=[^aeiou]+$)/, "o"],
    [/i(?=[^aeiou]+u?$)/, "e"],
    [/u(?=rm?$)/, "o"],
    [/zc$/, "c"],
    [/qu$/, "c"],
    [/gu$/, "g"],
    [/c$/, "z"],
    [/j$/, "g"],
    [/uy$/, "u"],
    [/ng$/, "n"],
    [/uv$/, "en"],
  ],
  irregular: `bueno: buen
    malo: mal
    grande: gran
    ser: soy eres es somos sois son era eras éramos eran fui fue fuimos fueron sea sean sido siendo
    ir: voy vas va vamos van iba iban vaya vayan ido yendo
    estar: estoy estuv-
    haber: he has ha hemos han hay haya hayan hubo habr-
    tener: tendr- tendré tendrá tendría tendrían
    hacer: hag- hic- hizo hecho hecha haré hará haría harían
    decir: dig- dij- dijo dijeron dicho diré dirá diría
    poder: pud- pudo podré podrá podrán podría podrían podríamos
    querer: quis- quiso querré querría
    saber: sé sep- sup- supo sabría
    poner: pus- puso puesto pondrá pondría
    venir: vin- vendrá vendría
    dar: doy di dio dieron dé
    ver: veo vea vean vi vio visto veía
    salir: salg- saldrá saldría
    valer: valg- valdrá valdría
    caer: caig-
    traer: traig- traj- trajo trajeron
    oír: oig- oye oyen
    oler: huel-
    jugar: jueg- juegu-
    reír: ríe ríen rió riendo rieron
    sonreír: sonrío sonríe sonríen sonrió sonriendo
    morir: muerto muerta muertos muertas
    romper: roto rota rotos rotas
    resolver: resuelto resuelta
    volver: vuelto
    abrir: abierto
    escribir: escrito
    satisfacer: satisfag- satisfizo
    empezar: empiec-
    agradecer: agradezc-`,
  comparatives: "mejor mejores peor peores",
  stemmer,
  opposites: /^(?:des|in|im(?=[pb])|ir(?=r))(.{5,})$/,
  intensives: /^(?:super|hiper|mega|requete)-?(.{4,})$/,
};
