import { looseExcept, words, type WrittenGrammar } from "../lists";

const DEGREE = words(`muito muita muitos muitas mto mt tão tanto tanta bastante realmente totalmente completamente
  absolutamente extremamente verdadeiramente altamente francamente especialmente muitíssimo`);

/** Common words that gain a tone in translation which they do not have. */
const PLAIN =
  words(`deus favor preciso precisa claro unido unidos unidas certo certa certos certas certamente energia presente
  presentes valor valores original originalmente simples santo santos ouro superior supremo natural naturais
  direita direto direta particular particularmente seguro realizado realizada realizados realizadas interesses
  nasceu vivo dentre feitos juro alerta determinado suporte resolução campeonato aumentar compartilhar popular
  populares grandes contrário divulgação dada infantil aviso muda levado entregar penal propaganda complexo fogo
  sangue anti grande consigo pronto pronta cuidado importante especial forte capaz graças livre verdadeiro
  quente prestes responsável segura lisa majestade perdão preparado salvo avançar exacto clara disposto fá-lo
  santa curioso nascer entregue disposição propriamente festival superiores originais através miss mano ires
  irás avisar solta sós pau afasta-te convencido batido dadas dares entregou escuro prender`);

export const GRAMMAR: WrittenGrammar = {
  fold: looseExcept("é má más dó"),
  functionWords: `${DEGREE}, ${words(`o a os as um uma uns umas ao aos de do da dos das dum duma em no na nos nas num numa
    por pelo pela pelos pelas para pra pro com contra desde durante entre até após sob sobre perante e ou que quem qual
    quais cujo cuja quanto quanta quantos como onde quando eu tu ele ela vós eles elas você vocês vc me te se lhe lhes mim
    ti si comigo connosco conosco meu minha meus minhas teu tua seu sua seus suas nosso nossa nossos nossas dele dela deles
    delas este esta isto estes estas esse essa isso esses essas aquele aquela aquilo aqueles neste nesta nesse nessa deste
    desta desse dessa disso disto todo toda todos todas tudo outro outra outros outras mesmo mesma cada algo alguém algum
    alguma alguns algumas vários várias qualquer ambos tal dois duas três quatro cinco primeiro primeira ser sou é somos
    são era eram fui foi fomos foram seja sejam sido sendo será fosse estar estou estamos estão estava estavam estive
    esteve estiveram estado tá tô haver há havia houve ter tenho tem temos tinha tinham tive teve tivemos tiveram tido
    tenha fazer faço faz fazem fez fiz fizeram feito ir vou vai vamos vão ia poder posso pode podem podemos pude deve devem
    dar dão deu deram dado dizer diz disse quero quer queremos querem queria queira querer quis parece pareceu ficar fica ficou fiquei ficamos achei acho sim
    já ainda também além só somente apenas quase sempre agora hoje ontem logo antes depois então assim aqui ali lá aí mais
    menos vez vezes talvez etc q pq tb`)}`,
  negators: `não, ñ, nunca, jamais, sem, nem, tampouco, nada, ninguém, nenhum, nenhuma, pouco, zero, longe de, não e
    nem um pouco, não acho/creio/penso/parece que, deixar/deixou/parou de`,
  contrasts: "mas, porém, contudo, todavia, no entanto, entretanto, só que, mesmo assim, ainda assim, pena que",
  concessions: "embora, apesar de/do/da/dos/das, ainda que, mesmo que, se bem que",
  intensifiers: `${DEGREE}, bem, super, mega, incrivelmente, terrivelmente`,
  diminishers: "um pouco, meio, um tanto, ligeiramente, relativamente, um bocado, um pouquinho",
  cues: {
    Subordinator: "porque, pois, já que, uma vez que, enquanto, quando, por isso, não só, não apenas",
    Conjunction: "e",
    Reverser: "falta de, faltam, faltou, faltava, falta, carece de, ausência de",
    Remedy: "resolver, solucionar, aliviar, consertar, evitar, curar",
    Excess: "demasiado, demasiada, excessivamente",
    Modal: "poderia, poderiam, podia, podiam, seria, seriam",
    Wish: "tomara, oxalá, deveria, deveriam, devia, deviam, gostaria, esperava, esperávamos, precisa/precisam melhorar",
    Condition: "caso",
    Sufficiency: "suficiente, suficientes, suficientemente",
  },
  traits: {
    Comparing: "mais",
    Comparative: "melhor, melhores, pior, piores",
    Courtesy: "obrigado, obrigada",
    Limit: "nunca, jamais, não poderia, não podia",
    Alternative: "ou",
    Transparent: "achar, crer, pensar, parecer, sentir, considerar",
    Expected: `conseguir, funcionar, servir, prestar, chegar, responder, voltar, carregar, ligar, abrir, atender, entender, receber
      cumprir, durar, comprar, entregar, explicar, dormir, avisar, resposta, retorno, explicação, informação`,
    Request: "mais, menos, por favor, melhorar, aumentar, reduzir, diminuir, baixar",
    Delay: "espera, fila, esperar",
    Lengthy: "longo, enorme, interminável",
    Identity: `gay, lésbica, homossexual, trans, deficiência, autista, cego, surdo, judeu, muçulmano, negro, imigrante, refugiado`,
    Topic: "câncer, cancro, doença, urgência, emergência, paciente, cirurgia",
    Abbreviation: "sr, sra, dr, dra, prof",
  },
  classes: {
    Determiner: "um, uma, uns, umas, do, da, dos, das, ao, meu, minha, seu, sua, nosso, nossa",
    Degree: "muito, tão, bastante, demasiado",
    Copula: "é, são, era, eram, estava, estavam, estão, estou, estamos, ficou, fiquei, parece",
  },
  sets: { such: "tão, tanto, tanta, tantos, tantas, tamanho, tamanha, assim" },
  idioms: {
    positive: `vale/valeu a pena, nota dez, de primeira, show de bola, muito/bem/super/é/foi/achei legal
      voltarei, voltaremos, no prazo, antes do prazo, à vontade, nada a reclamar, cinco estrelas, bom demais`,
    negative: `muito/bem/é cara
      deixa/deixou/deixam a desejar, deixa/deixou muito a desejar, perda de tempo/dinheiro, nunca mais, sem sabor/graça, não dura, que pena
      uma pena, uma droga, um lixo, dinheiro jogado fora, fora do prazo, nada de especial, caro demais, meia boca`,
    neutral: `${PLAIN}, bom dia, boa tarde/noite, sem dúvida, sem dúvidas, com certeza, de nada, graças a, nada mais, pouco a pouco
      há pouco, pelo menos, ao menos, ou seja, de verdade, na verdade, de acordo com, por favor, bem como, mais ou menos
      nem bom nem mau/ruim, ir/fui/foi/fomos embora`,
  },
  nonAnswers: `n/a, na, ns/nr, não sei, não se aplica, sem comentários, sem comentário, nenhum comentário, nada a declarar
    nada a acrescentar, nada a dizer, nada a comentar, não tenho comentários, sem opinião, não faço ideia`,
  nothing: `nada, nenhum, nenhuma, não, nada mais, nada em especial, nada em particular, por enquanto nada, em nada
    nada a melhorar, nada a apontar, absolutamente nada`,
  questions: {
    praise: `gostou, gosta, gostaste, o melhor, positivo, positivos, pontos fortes, vantagens, destacaria, valoriza
      fizemos bem, fazemos bem, correu bem, funcionou bem, favorito, elogios`,
    complaint: `melhorar, melhoraria, melhorado, melhoria, melhorias, fazer melhor, mudar, mudaria, não gostou, não gosta
      menos gostou, gostou menos, menos gosta, o pior, negativo, negativos, problema, problemas, reclamação, reclamações
      sugestões, falta, faltou, pontos fracos, desvantagens, correu mal`,
    open: "comentários ou sugestões, comentários e sugestões",
  },
};
