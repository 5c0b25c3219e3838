import type { SeedLists } from "../definition";

export const SEEDS: SeedLists = {
  strongPraise: `genial excelente estupendo maravilloso fantástico espectacular increíble inmejorable buenísimo
    fenomenal precioso encantar encantador delicioso riquísimo exquisito impecable recomendable
    enhorabuena felicidades felicitar crack guay chévere bacán padrísimo chido chulo olé bravo amar
    adorar feliz fabuloso sublime temazo partidazo`,
  praise: `bueno fácil limpio regalo honor esperanza amistad talento orgullo risa diversión agradable agradar
    sonreír sano enamorado alivio ventaja barato amable atento majo simpático acogedor cómodo rápido/a
    puntual eficaz eficiente lindo guapo bonito bello tierno molar gustar disfrutar divertir alegrar
    alegría ilusión ilusionar emocionado contento orgulloso agradecer agradecido gracias abrazo beso
    besito besote abrazote ánimo ganas suerte éxito lograr logro mejorar mejora recomendar admirar
    apoyar querido cariño jaja jajaja jajajaja jeje jejeje jiji bienvenido tranquilo sabroso útil
    bendición celebrar sonrisa favorito mejor bien/r`,
  blame: `problema difícil error culpa imposible peligro robar robo tontería débil cobarde falso mentiroso
    pesadilla apestar absurdo caos egoísta molestia perdido guerra caro ruido ruidoso retraso demora
    demorar tardar mediocre lento flojo soso cutre pesado aburrido aburrir cansado cansar agotado harto
    agobio agobiar estrés estresado triste llorar doler dolor enfermo resfriado gripe pena lástima
    extrañar fallar fallo avería averiado estropear roto sucio incómodo borde/a antipático grosero
    maleducado molestar fastidiar enfadar enojar cabrear cabreo rabia bronca decepción decepcionar
    decepcionante frustrar frustrante queja quejar preocupar miedo feo pereza insomnio perder
    desgraciadamente lamentable ridículo injusto corrupto corrupción mentira mentir uf uff buf bah pucha
    chale peor mal malo lío bajón deprimir depre envidia sufrir criticar denunciar`,
  strongBlame: `pésimo horrible horroroso fatal espantoso asco asqueroso odiar insoportable inaceptable vergüenza
    vergonzoso desastre desastroso estafa timo mierda porquería basura gilipollas imbécil idiota pendejo
    boludo pelotudo cabrón joder jodido ptm csm hdp sinvergüenza nefasto malísimo penoso indignante`,
};
