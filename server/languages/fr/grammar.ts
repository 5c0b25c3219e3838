import { looseExcept, words, type WrittenGrammar } from "../lists";

const DEGREE =
  words(`très si tellement vraiment beaucoup totalement complètement absolument extrêmement particulièrement
  franchement profondément hautement hyper ultra vachement tout toute`);

/** Common words that gain a tone in translation which they do not have. */
const PLAIN =
  words(`france chine robert denis prix dieu saint sainte or donné grâce unis uni sauf particulier particuliers présent
  présents ben énergie responsable responsables situé choisi supérieur supérieure vision roman biens justement
  sûrement fortement précisément considéré fit portable fixe naturel naturelle championnat salut certain
  certaine arrivé arrivée grands grandes gros grosse grosses seule seules envie feu sang exploitation hasard
  acheté enlever revanche ha anti ok grand plaît pardon important importante importants promis prête chaud don
  doucement intérêt préfère assurer importance justice spécial frais amené faveur majesté surpris arrivés
  clairement engagé puissant véritable curieux nommé populaire sensible autorisé loué original pur engagement
  festival ordonné prime renversé sortant suprême active demandée ferais vit pourrai pourras prévenir prévenu
  vendu enlève malin inconnu pressé discuté déplacé quelconque accroché achetée emporté défendu feux chère
  sauvage oublié`);

export const GRAMMAR: WrittenGrammar = {
  fold: looseExcept("sûr né maïs"),
  elides: true,
  functionWords: `${DEGREE}, ${words(`le la les l' un une des du de d' au aux à après avant avec chez contre dans depuis dès
    en entre envers jusque jusqu' par parmi pendant pour selon sous sur vers et ou que qu' qui quoi dont quel quelle quels
    quelles lequel laquelle comme comment quand pourquoi combien je j' tu il elle on nous vous ils elles me m' te t' se s'
    moi toi soi lui eux leur leurs y mon ma mes ton ta tes son sa ses notre nos votre vos ce c' cet cette ces ceci cela ça
    celui celle ceux celles tous toutes autre autres même mêmes chaque chacun quelque quelques quelqu' plusieurs certains
    certaines tel telle deux trois quatre cinq premier première être suis es est sommes êtes sont étais était étions
    étaient été sera seront soit soient étant fut avoir ai as a avons avez ont avais avait avions avaient eu aura ait ayant
    faire fais fait faites font faisait aller vais va allons allez vont allé pouvoir peux peut pouvons pouvez peuvent pu
    dois doit doivent dû faut dire dit veux veut voulez voulais voulait voulu sois semble reste trouve trouvé mettre mis prendre pris oui déjà encore aussi
    seulement juste presque toujours souvent parfois maintenant aujourd'hui hier puis ensuite alors ainsi donc ici là plus
    moins fois peut-être voilà est-ce personne etc`)}`,
  negators: `ne, n', sans, ni, non, aucun, aucune, peu, zéro, loin de/d', nullement, rien de/d', pas du tout
    ne pense/crois/trouve pas que/qu', arrêté/cessé de`,
  trailingNegators: "pas, jamais, guère, rien",
  contrasts: "mais, cependant, pourtant, toutefois, néanmoins, par contre, en revanche, sauf que/qu', dommage que/qu'",
  concessions: "bien que/qu', quoique, quoiqu', malgré, même si/s', en dépit de/du/des",
  intensifiers: `${DEGREE}, super, bien, fort, terriblement, incroyablement, tout à fait`,
  diminishers: "un peu, un petit peu, plutôt, légèrement, relativement, moyennement, quelque peu, un brin",
  cues: {
    Subordinator:
      "parce que/qu', car, puisque, puisqu', lorsque, lorsqu', quand, donc, que, qu', non seulement, pas seulement",
    Conjunction: "et",
    Reverser: "manque de/d', manquent de/d', manquait de/d', absence de/d', dépourvu de/d'",
    Remedy: "résoudre, régler, soulager, réparer, éviter, guérir",
    Excess: "trop, excessivement",
    Modal: "pourrait, pourraient, pourriez, serait, seraient, aurait, auraient",
    Wish: "devrait, devraient, devriez, faudrait, aimerais, souhaiterais, aurais aimé/préféré/voulu, m' attendais à",
    Sufficiency: "assez, suffisamment",
  },
  traits: {
    Comparing: "plus",
    Comparative: "mieux, meilleur, meilleure, meilleurs, meilleures, pire",
    Courtesy: "merci",
    Limit: "jamais, ne pourrais, ne pouvait",
    Alternative: "ou",
    Transparent: "croire, penser, trouver, sembler, sentir",
    Expected: `fonctionner, marcher, servir, arriver, répondre, revenir, retourner, charger, allumer, ouvrir, comprendre
      recevoir, tenir, durer, acheter, livrer, écouter, expliquer, dormir, correspondre, réponse, explication, information`,
    Request: "plus, moins, davantage, améliorer, ajouter, réduire, baisser, merci de/d'",
    Delay: "attente, queue, délai, attendre, file",
    Lengthy: "long, longtemps, interminable",
    Identity: `gay, lesbienne, homosexuel, trans, handicapé, handicap, autiste, aveugle, sourd, juif, musulman, noir, immigré, réfugié`,
    Topic: "cancer, maladie, urgence, patient, chirurgie",
    Abbreviation: "mme, mlle, dr, pr",
  },
  classes: {
    Determiner: "un, une, des, du, au, aux, mon, ma, mes, son, sa, ses, notre, votre, cet, cette, ces",
    Subject: "je, j', tu, il, on, ils",
    Degree: "très, si, trop, tellement, assez",
    Copula: "est, sont, était, étaient, suis, sommes, semble",
  },
  sets: { such: "aussi, si, tel, telle, tant, autant, pareil, pareille" },
  idioms: {
    positive: `vaut/valait le coup/détour, vaut/valait la peine, au top, coup de cœur, aux petits soins, à l' écoute
      à l' heure, à l' aise, rien à redire, reviendrai, reviendrons, bon marché, à la hauteur, cinq étoiles
      trop bien/bon/bonne/beau/belle/cool`,
    negative: `très/trop/peu/assez chère/chères
      laisse/laissent/laissait à désirer, perte de temps, perte d' argent, plus jamais, à fuir, à éviter, fuyez
      pas terrible, n' est/était pas terrible, n' importe quoi, en panne, en retard, hors de prix, ras le bol, sans plus
      passez votre chemin`,
    neutral: `${PLAIN}, cher/chers monsieur/client/clients/collègue/collègues/ami/amis, bien sûr, bien entendu, bon de livraison/commande, bon d' achat, bien immobilier, bonne nuit, bien au contraire, sans doute, sans aucun doute, de rien, grâce à/au/aux, peu à peu, à peu près, au moins
      s' il vous/te plaît, en effet, en fait, n' importe, n' hésitez pas, ou bien, eh bien, bonne journée/soirée, bonjour
      quand même, non plus, plus ou moins, ni bon ni mauvais`,
  },
  nonAnswers: `n/a, na, nsp, je ne sais pas, je sais pas, ne sais pas, sans objet, non applicable, sans commentaire
    pas de commentaire, pas de commentaires, aucun commentaire, rien à ajouter, rien à dire, sans avis, pas d'avis
    aucune idée, non concerné`,
  nothing: `rien, aucun, aucune, non, néant, ras, r.a.s., rien à signaler, rien du tout, rien de particulier, rien de spécial
    rien pour le moment, pas grand-chose, absolument rien`,
  questions: {
    praise: `aimé, aimez, apprécié, appréciez, plu, plaît, préféré, préférez, points forts, points positifs, positif, avantages
      atouts, bien fonctionné, bien passé`,
    complaint: `améliorer, amélioré, améliorés, amélioration, améliorations, faire mieux, faire de mieux, changer, changeriez
      pas aimé, moins aimé, moins apprécié, moins plu, déplu, points faibles, points négatifs, négatif, problème, problèmes
      difficultés, suggestions, manque, manqué, inconvénients`,
    open: "commentaires ou suggestions, remarques ou suggestions, commentaires et suggestions",
  },
};
