import { looseExcept, words, type WrittenGrammar } from "../lists";

const DEGREE =
  words(`molto molta molti molte moltissimo tanto tanta tanti tante tantissimo così davvero veramente proprio
  assolutamente estremamente completamente totalmente decisamente particolarmente talmente parecchio assai`);

/** Common words that gain a tone in translation which they do not have. */
const PLAIN =
  words(`dio favore certo certa certi certe chiaro vero vera diritto diritti destra oro santo santa san salve grande
  grandi grosso grossa naturale naturalmente sicuramente semplicemente presente presenti energia particolare
  superiore originale popolare legale valore valori romanzo fuoco sangue anti prezzo prezzi qualità successo
  sentito sicuro pronto forte importante cura cielo gran libero riguardo speciale attento tenere caldo scelto
  uniti responsabile capace chiaramente importanza ordinato preparato attaccato disposto superiori umore accetto
  chiara curioso richiesto salutare saluto dichiarato informato sensibile assistere autorizzato avvertito sola
  andate vinto alcuna venduto superato inventato it sin buio colpito`);

export const GRAMMAR: WrittenGrammar = {
  fold: looseExcept("è né sì dà però"),
  elides: true,
  functionWords: `${DEGREE}, ${words(`il lo la l' i gli le un uno una un' di d' a ad da in con su per tra fra del dello della
    dell' dei degli delle al allo alla all' ai agli alle dal dallo dalla dall' dai dagli dalle nel nello nella nell' nei
    negli nelle sul sullo sulla sull' sui sugli sulle col dopo prima verso contro durante presso sopra sotto fino e ed o
    od oppure che chi cui quale quali quanto quanta quanti come dove cosa io tu lui lei noi voi loro me te mi ti si ci vi
    ne c' m' t' s' li ce mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre vostro vostra
    questo questa questi queste quest' quello quella quelli quelle quel quei quell' ciò tutto tutta tutti tutte altro
    altra altri altre stesso stessa ogni qualche qualcosa qualcuno alcuni alcune due tre quattro cinque primo essere sono
    sei è e' siamo siete ero era eravamo erano fu sia siano stato stata stati state sarà fosse avere ho hai ha abbiamo
    avete hanno avevo aveva avevamo avevano avuto abbia stare sto sta stiamo stanno stava fare faccio fa fanno fatto
    andare vado va vanno andato andata potere posso può possiamo possono potuto devo deve devono dovuto dare dà dato dire
    dice detto voglio vuole vogliono volevo sembra sembrano viene vengono trovato sì già ancora anche pure solo soltanto
    quasi sempre spesso ora adesso oggi ieri domani poi allora qui qua lì là più meno volta volte forse ecco ecc`)}`,
  negators: `non, nn, no, mai, senza, né, neanche, nemmeno, neppure, niente, nulla, nessun, nessuno, nessuna, nessun', poco, zero
    mica, per niente/nulla, affatto, tutt' altro che, non credo/penso/sembra che, smesso di`,
  contrasts: "ma, però, tuttavia, eppure, bensì, invece, peccato che, solo che",
  concessions: "anche se, sebbene, benché, nonostante, malgrado, seppur, pur",
  intensifiers: `${DEGREE}, super, ben, incredibilmente, terribilmente, tremendamente`,
  diminishers: "un po', un po, un pò, abbastanza, piuttosto, leggermente, relativamente, un pochino, un tantino",
  cues: {
    Subordinator: "perché, poiché, siccome, dato che, visto che, mentre, quando, quindi, perciò, non solo",
    Conjunction: "e, ed",
    Reverser: "mancanza di, manca, mancano, mancava, assenza di, carenza di, privo/priva/privi/prive di",
    Remedy: "risolvere, alleviare, riparare, evitare, curare",
    Excess: "troppo, troppa, troppi, troppe, eccessivamente",
    Modal: "potrebbe, potrebbero, poteva, sarebbe, sarebbero, avrebbe",
    Wish: "dovrebbe, dovrebbero, dovreste, vorrei, servirebbe, bisognerebbe, mi aspettavo, avrei voluto/preferito",
    Condition: "se",
    Sufficiency: "sufficiente, sufficienti",
  },
  traits: {
    Comparing: "più",
    Comparative: "meglio, migliore, migliori, peggio, peggiore, peggiori",
    Courtesy: "grazie",
    Limit: "mai, non potrebbe/poteva/potevo/potrei",
    Alternative: "o",
    Transparent: "credere, pensare, sembrare, sentire, trovare",
    Expected: `funzionare, servire, arrivare, rispondere, tornare, caricare, accendere, aprire, capire, ricevere, durare
      comprare, consegnare, ascoltare, spiegare, dormire, riuscire, risposta, spiegazione, informazione`,
    Request: "più, meno, per favore, migliorare, aggiungere, aumentare, ridurre, abbassare",
    Delay: "attesa, coda, fila, aspettare, attendere",
    Lengthy: "lungo, infinito, interminabile",
    Identity: `gay, lesbica, omosessuale, trans, disabile, disabilità, autistico, cieco, sordo, ebreo, musulmano, nero, immigrato, rifugiato`,
    Topic: "cancro, tumore, malattia, urgenza, emergenza, paziente, chirurgia",
    Abbreviation: "sig, dott, prof, ing, avv",
  },
  classes: {
    Determiner: "il, un, uno, una, del, della, dei, delle, al, alla, nel, nella, mio, mia, suo, sua, nostro, nostra",
    Degree: "molto, così, troppo, abbastanza",
    Copula: "è, sono, era, erano, siamo, stato, stata, sembra",
  },
  sets: { such: "così, tanto, talmente, simile, genere" },
  idioms: {
    positive: `vale/valeva la pena, al top, alla grande, in orario, a mio/nostro agio, a buon mercato, cinque stelle, tornerò
      torneremo, ci tornerei, niente/nulla da ridire, ti voglio bene, troppo bello/bella/buono/buona/forte, in gamba`,
    negative: `lascia/lasciano/lasciava a desiderare, lascia molto a desiderare, perdita di tempo, soldi buttati, mai più
      da evitare, in ritardo, fuori servizio, presa in giro, niente di che/speciale, fa/fanno pena, state alla larga
      molto/troppo/po caro/cara/cari/care, è caro`,
    neutral: `${PLAIN}, buon giorno, buongiorno, buonasera, buona sera/notte/giornata, senza dubbio, di niente, grazie a/al/alla/ai
      poco fa, tra poco, per favore/piacere, più o meno, cordiali/distinti saluti, gentile cliente/signora/signore, meno male
      né bene né male, così così`,
  },
  nonAnswers: `n/a, na, non so, non lo so, non saprei, nessun commento, nessuna opinione, non applicabile, non risponde
    niente da aggiungere, nulla da aggiungere, niente da dire, nulla da dire, boh`,
  nothing: `niente, nulla, nessuno, nessuna, no, niente in particolare, nulla in particolare, per ora niente
    niente da migliorare, nulla da segnalare, assolutamente nulla`,
  questions: {
    praise: `piaciuto, piaciuta, piace, apprezzato, apprezza, preferito, positivo, positivi, punti di forza, vantaggi
      funzionato bene, fatto bene`,
    complaint: `migliorare, migliorato, migliorerebbe, miglioreresti, miglioramento, miglioramenti, fare meglio, cambiare
      cambierebbe, cambieresti, non ti/le/vi è piaciuto, piaciuto meno, piaciuto di meno, negativo, negativi, problema
      problemi, suggerimenti, manca, mancato, punti deboli, svantaggi`,
    open: "commenti o suggerimenti, commenti e suggerimenti",
  },
};
