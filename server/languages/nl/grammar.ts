import { looseExcept, words, type WrittenGrammar } from "../lists";

const DEGREE = words(`heel hele erg zeer zo echt ontzettend enorm helemaal totaal absoluut uiterst bijzonder behoorlijk
  hartstikke extreem volledig compleet veel`);

/** Common words that gain a tone in translation which they do not have. */
const PLAIN =
  words(`god natuurlijk zeker precies klaar recht rechts juist waar groot grote groter grootste prijs prijzen goud
  energie bepaald bepaalde vast gewoon alleen vrij licht vuur bloed anti roman kwaliteit bad weer alsjeblieft
  alstublieft luister kinderen echte pardon jawel deal red raak warm bereid levend speciaal verantwoordelijk
  ware zorgt vrije belang gaven grotere ha heus majesteit gereed groeten voorbereid gelegenheid gevoelig gewild
  justitie verenigde zekere actief natuurlijke bovenste krijgen krijg krijgt kreeg kregen gekregen zat wilden
  zwarte betrokken bezorgd der gespeeld gewend leden besteld steekt star donker sorry`);

export const GRAMMAR: WrittenGrammar = {
  fold: looseExcept("één"),
  functionWords: `${DEGREE}, ${words(`de het een 't 'n aan achter bij binnen boven buiten door in met na naar naast om onder op
    over per rond sinds tegen tijdens tot tussen uit van vanaf via voor of dan wat wie welk welke hoe waarom wanneer ik jij
    je u hij zij ze wij we jullie men mij me jou hem haar ons hen hun zich mijn m'n jouw uw zijn z'n onze deze die dit dat
    elk elke ieder iedere iedereen al alle alles allemaal ander andere sommige enkele iemand zelf één twee drie vier vijf
    eerste ben bent is was waren geweest hebben heb hebt heeft had hadden gehad worden word wordt werd werden geworden
    kan kun kunt kunnen kon konden moet moeten moest zal zult zullen wil wilt willen wilde mag mogen mocht gaan ga gaat
    ging komen komt kwam doen doe doet deed gedaan maken maakt gemaakt laten laat staat zit ligt lag lijkt vind vindt vinden
    vond vonden zegt zei ja toch wel nog ook even eens bijna altijd vaak soms nu nou vandaag gisteren morgen toen dus hier
    daar er erbij ervan hierbij daarom meer minder keer eigenlijk misschien zelfs anders mee toe af graag enz`)}`,
  negators: "geen, zonder, noch, niemand, weinig, nul, allesbehalve, verre van, niet te, niets te, niks te",
  trailingNegators: "niet, nooit, niets, niks, nauwelijks, amper, nergens",
  contrasts: "maar, echter, daarentegen, desondanks, alleen jammer dat",
  concessions: "hoewel, alhoewel, ondanks, ook al, weliswaar",
  intensifiers: `${DEGREE}, super, mega, ongelooflijk, ongelofelijk, vreselijk, verschrikkelijk, onwijs`,
  diminishers: "een beetje, beetje, iets, ietwat, nogal, enigszins, tamelijk, redelijk, best wel",
  cues: {
    Subordinator: "omdat, want, doordat, zodat, terwijl, nadat, voordat, waardoor, niet alleen",
    Conjunction: "en",
    Reverser: "gebrek aan, tekort aan, te weinig",
    Remedy: "oplossen, verhelpen, verlichten, vermijden, genezen",
    Excess: "veel/iets/wat/beetje/is/was/zijn/waren te",
    Modal: "zou, zouden, kan/kon/mag veel/wel/nog/wat",
    Wish: "zou/zouden moeten, had gehoopt/verwacht, hopelijk, liever",
    Condition: "als, indien, tenzij",
    Sufficiency: "genoeg, voldoende",
  },
  traits: {
    Comparing: "meer",
    Courtesy: "bedankt, dank, dankjewel",
    Limit: "nooit, kon/kan niet",
    Alternative: "of, noch",
    Lessening: "minder",
    Transparent: "geloven, denken, voelen, lijken",
    Expected: `werken, lukken, passen, aankomen, antwoorden, reageren, laden, starten, openen, begrijpen, ontvangen, kopen
      leveren, bereiken, bereikbaar, luisteren, uitleggen, slapen, kloppen, antwoord, reactie, uitleg, informatie`,
    Request: "meer, minder, graag, kortere, langere, betere, grotere, goedkopere, snellere",
    Delay: "wachttijd, wachten, rij, wachtrij, levertijd, duren",
    Lengthy: "lang, eindeloos",
    Identity: `homo, gay, lesbisch, homoseksueel, trans, gehandicapt, autistisch, blind, doof, joods, moslim, zwart, vluchteling`,
    Topic: "kanker, ziekte, spoed, patiënt, operatie",
    Abbreviation: "dhr, mevr, dr, prof, bijv, ca, nr, incl",
  },
  sets: { such: "zo, zo'n, zulk, zulke" },
  idioms: {
    positive: `de moeite waard, op tijd, in orde, ga zo door, voor herhaling vatbaar, niets/niks op aan te merken, vijf sterren
      raad/raden het/dit aan, hou/houd/houdt van, op mijn gemak, viel/valt mee, te gek, dik in orde`,
    negative: `te wensen over, nooit meer, zonde van, weggegooid geld, viel/valt tegen, viel/valt erg/wat/zwaar tegen, te laat
      buiten gebruik, niets/niks bijzonders, raad/raden het/dit af, niet best, kan/kon/mag beter, slaat nergens op
      te duur/klein/groot/lang/warm/koud/druk/hard/kort/hoog/laag`,
    neutral: `${PLAIN}, goedemorgen, goedemiddag, goedenavond, met vriendelijke groet/groeten, zonder twijfel, geen dank
      beste collega/collega's/allemaal/heer/mevrouw/klant/mensen, in ieder/elk geval, zo goed als, min of meer, graag gedaan`,
  },
  nonAnswers: `n/a, nvt, n.v.t., niet van toepassing, geen idee, weet niet, weet ik niet, ik weet het niet, geen mening
    geen commentaar, geen opmerkingen, zie boven, niets toe te voegen`,
  nothing: "niets, niks, geen, nee, helemaal niets, eigenlijk niets, verder niets, niet veel, op dit moment niets",
  questions: {
    praise: `beviel, bevallen, bevalt, vond u/je goed, ging goed, ging er goed, het beste, het leukst, positief, sterke punten
      voordelen, waardeert, complimenten`,
    complaint: `verbeteren, verbeterd, verbetering, verbeterpunten, beter, veranderen, anders, niet goed, minder goed, negatief
      zwakke punten, nadelen, probleem, problemen, klacht, klachten, mist, miste, gemist, suggesties`,
    open: "opmerkingen of suggesties, opmerkingen en suggesties",
  },
};
