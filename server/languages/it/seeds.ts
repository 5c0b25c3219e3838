import type { SeedLists } from "../definition";

export const SEEDS: SeedLists = {
  strongPraise: `ottimo eccellente eccezionale fantastico meraviglioso splendido stupendo magnifico favoloso
    spettacolare straordinario perfetto impeccabile squisito delizioso adorare amare complimenti bravo
    consigliatissimo strepitoso top evviva`,
  praise: `facile incredibile benvenuto grandioso brillante talento sorriso amicizia vantaggio ideale regalo
    raccomandare fresco/a buono bello bene piacere/v gentile cordiale disponibile accogliente pulito
    comodo confortevole spazioso veloce rapido puntuale efficiente affidabile economico conveniente
    gustoso carino simpatico divertente piacevole soddisfatto contento felice grazie consigliare
    apprezzare professionale competente curato utile figo fico abbraccio bacio ahah ahahah`,
  blame: `problema difficile errore sbagliato impossibile idiota ridicolo complicato bugiardo falso incubo
    puzza scemo disagio stress caos confusione difficoltà disturbo rabbia ladro costoso rumore rumoroso
    lento ritardo mediocre scarso scadente sporco scomodo rotto guasto difetto difettoso noioso noia
    insipido deludere deluso deludente delusione peccato purtroppo scortese maleducato sgarbato
    antipatico incompetente sconsigliare fastidioso arrabbiato stanco stufo triste cattivo brutto male
    peggio peggiore inutile lamentare puzzare disorganizzato trascurato uffa`,
  strongBlame: `pessimo orribile orrendo terribile schifo schifoso disgustoso immangiabile vergogna vergognoso
    inaccettabile insopportabile indecente disastro disastroso truffa fregatura odiare merda cagata
    stronzo coglione cretino imbecille`,
};
