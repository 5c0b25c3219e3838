import { looseExcept, words, type WrittenGrammar } from "../lists";

const DEGREE = words(`muy tan tanto tanta mucho mucha muchos muchas muchísimo muchísima bastante realmente totalmente
  completamente absolutamente sumamente extremadamente verdaderamente altamente francamente especialmente re`);

/** Common words that gain a tone in translation which they do not have. */
const PLAIN =
  words(`dios favor derecho derechos unido unidos unidas respecto cierto cierta ciertos ciertas claro seguro seguros
  seguramente energía natural naturales oro don cielo simple particular particularmente original legal legales
  intereses valores santo santos dicha salvo visión saludo saludos crédito novela realizado resolución nació
  nacido leído activos superior supremo popular populares vivo grandes grande conseguido listo perdón contrario
  pasada dejado infantil aviso juro vayas penal sos fuego sangre anti importante importantes cuidado justo
  fuerte lista listos segura especial especiales libre querías verdadero apuesto caliente cielos majestad
  perdona preparado decidido responsable claramente dispuesto interés ciertamente firme importancia quieto
  curioso preocuparse pura sabia atreves convencido sensible festival activo franco vital adelantado lógico
  portátil simples superiores iré irá irás pesar animal roma suelta cristo detener metido avisar dada fiscalía
  fuegos times borrar oscuro`);

export const GRAMMAR: WrittenGrammar = {
  fold: looseExcept("sí"),
  functionWords: `${DEGREE}, ${words(`el la los las lo un una unos unas al del a ante bajo con contra de desde durante en
    entre hacia hasta mediante para por según sobre tras y e o u que qué quien quienes cual cuales cuyo cuya cuanto cuanta
    cuantos cuantas como donde cuando yo tú ella ello nosotros nosotras vosotros ellos ellas usted ustedes vos me te se nos
    os le les mi mis ti tu tus su sus conmigo contigo nuestro nuestra nuestros nuestras vuestro vuestra mío mía suyo suya
    este esta esto estos estas ese esa eso esos esas aquel aquella aquello aquellos todo toda todos todas otro otra otros
    otras mismo misma mismos mismas cada algo alguien algún alguno alguna algunos algunas varios varias cualquier ambos
    demás tal tales uno dos tres cuatro cinco primer primero primera ser soy eres es somos son era eras éramos eran fui fue
    fuimos fueron sea sean sido siendo será serán fuera fuese estar estoy estás estamos están estaba estaban estábamos
    estuve estuvo estuvimos estuvieron estado esté estén haber he has ha hemos han hay había habían hubo haya habrá tener
    tengo tienes tiene tenemos tienen tenía tenían tuve tuvo tuvimos tuvieron tenido tenga hacer hago hace hacen hizo hice
    hicieron hecho ir voy va vamos van iba poder puedo puede pueden podemos pude pudo podía pueda debe deben debo dar da
    dan dio dieron dado decir dice dijo dijeron quiero quieres quiere queremos quieren quería quiera quieras quieran querer quiso quisiera parece parecen pareció resulta resultó quedé quedó
    quedamos sí ya aún todavía también además solo solamente casi siempre ahora hoy ayer luego antes después entonces así
    aquí allí allá ahí acá más menos vez veces quizá quizás pues etc q xq pq`)}`,
  negators: `no, nunca, jamás, sin, ni, tampoco, nada, nadie, ningún, ninguno, ninguna, poco, apenas, cero, para nada
    en absoluto, nada de, lejos de, no creo/pienso/parece/diría que, no es que, dejar/dejó/dejaron de`,
  contrasts: "pero, sino, sin embargo, no obstante, aun así, en cambio, eso sí, lástima que",
  concessions: "aunque, a pesar de, a pesar del, pese a, pese al, si bien",
  intensifiers: `${DEGREE}, súper, mega, increíblemente, terriblemente, tremendamente, gran, de lo más`,
  diminishers: "un poco, algo, un tanto, ligeramente, medio, relativamente, más bien, un pelín, un poquito",
  cues: {
    Subordinator: "porque, ya que, puesto que, así que, mientras, cuando, por lo que, por eso, no solo, no solamente",
    Conjunction: "y, e",
    Reverser: "falta de, faltan, faltó, faltaba, falta, carece de, carecen de, ausencia de, escasez de",
    Remedy: "resolver, solucionar, aliviar, arreglar, evitar, curar",
    Excess: "demasiado, demasiada, demasiados, demasiadas, excesivamente",
    Modal: "podría, podrían, sería, serían, estaría, habría",
    Wish: "ojalá, debería, deberían, gustaría, esperaba, esperábamos, tendría/tendrían que, hace falta",
    Condition: "si",
    Sufficiency: "suficiente, suficientes, suficientemente",
  },
  traits: {
    Comparing: "más",
    Comparative: "mejor, mejores, peor, peores",
    Courtesy: "gracias",
    Limit: "nunca, jamás, no podría, no puedo estar, no pudo",
    Alternative: "o, u",
    Transparent: "creer, pensar, parecer, sentir, considerar, encontrar",
    Expected: `funcionar, servir, llegar, responder, contestar, volver, repetir, cargar, encender, abrir, atender, entender
      recibir, cumplir, durar, comprar, escuchar, explicar, dormir, avisar, respuesta, explicación, información`,
    Request: "más, menos, por favor, mejorar, añadir, ampliar, reducir, bajar",
    Delay: "espera, cola, esperar, fila",
    Lengthy: "largo, eterno, interminable",
    Identity: `gay, lesbiana, homosexual, trans, discapacitado, discapacidad, autista, ciego, sordo, judío, musulmán, negro, inmigrante, refugiado`,
    Topic: "cáncer, enfermedad, urgencia, emergencia, paciente, cirugía",
    Abbreviation: "sr, sra, srta, dr, dra, ud, uds",
  },
  classes: {
    Determiner: "el, un, una, unos, unas, del, al, mi, mis, tu, su, sus, nuestro, nuestra",
    Degree: "muy, tan, bastante, demasiado",
    Copula: "es, son, era, eran, estaba, estaban, están, estoy, estamos, estuvo, parece",
  },
  sets: { such: "tan, tanto, tanta, tantos, tantas, semejante, así" },
  idioms: {
    positive: `te quiero, muy/súper rápido/rápida/rápidos, muy claro/clara, vale/valió/merece/mereció la pena, de maravilla, de lujo, de diez, de primera
      volveré, volveremos, repetiré, repetiremos, a tiempo, a gusto, buen precio, ninguna queja, sin quejas, cinco estrellas`,
    negative: `muy/demasiado/es/bastante cara, se cuelga, echo/echa/echar/echaré de menos
      deja/dejó/dejan mucho/bastante que desear, dejar que desear, pérdida de tiempo/dinero, tomadura de pelo
      nunca más, no dura, poco claro/clara, ni de broma, de pena, qué pena, una pena, un rollo, no vuelvo, nada del otro mundo, con retraso`,
    neutral: `${PLAIN}, buenos días, buen día, buenos aires, mejor dicho, buenas tardes/noches, sin duda, sin lugar a dudas, por supuesto, de nada, gracias a
      nada más, poco a poco, hace poco, por lo menos, al menos, a lo mejor, o sea, de verdad, la verdad, por cierto
      de acuerdo con, por favor, tal vez, ni bien ni mal, ni bueno ni malo, más o menos`,
  },
  nonAnswers: `n/a, na, ns/nc, no sé, no lo sé, no aplica, no procede, sin comentarios, sin comentario, ningún comentario
    nada que añadir, nada que agregar, nada que decir, nada que comentar, no tengo comentarios, no sabe, no contesta
    sin opinión, ni idea`,
  nothing: `nada, ninguno, ninguna, no, nada más, nada en especial, nada en particular, de momento nada, por ahora nada
    en nada, nada que mejorar, absolutamente nada`,
  questions: {
    praise: `gustó, gusta, gustado, gustaron, lo mejor, disfrutó, disfrutaste, positivo, positivos, puntos fuertes, fortalezas
      ventajas, destacaría, destacarías, valora, valoras, hicimos bien, hacemos bien, funcionó bien, favorito`,
    complaint: `mejorar, mejoraría, mejorarías, mejora, mejoras, hacer mejor, cambiar, cambiaría, cambiarías, no le gustó
      no te gustó, no le gusta, no te gusta, menos le gustó, menos te gustó, gustó menos, menos te ha gustado
      menos le ha gustado, lo peor, negativo, negativos, problema, problemas, queja, quejas, sugerencias, falta, faltó
      puntos débiles, desventajas`,
    open: "comentarios o sugerencias, comentarios y sugerencias, gustaría añadir, gustaría agregar",
  },
};
