import type { SeedLists } from "../definition";

export const SEEDS: SeedLists = {
  strongPraise: `superbe génial excellent magnifique formidable merveilleux fantastique extraordinaire exceptionnel
    sublime impeccable nickel délicieux succulent adorer kiffer ravi enchanté bravo félicitation
    féliciter youpi hourra épatant parfait top`,
  praise: `bon super gentil facile amusant bienvenue cadeau sourire amitié talent remarquable fierté câlin
    avantage chance idéal mieux meilleur chouette sympa sympathique agréable accueillant chaleureux
    aimable serviable attentionné souriant confortable spacieux pratique/a efficace rapide ponctuel
    fiable abordable copieux savoureux joli beau mignon drôle marrant cool content fier heureux merci
    remercier bisou recommander apprécier plaire régaler réjouir réussir réussite succès progrès
    progresser avancée améliorer amélioration innovant innovation prometteur encourageant encourager
    soutenir soutien favoriser favorable bénéfique atout solution sauver préserver protéger récompenser
    récompense saluer espoir victoire gagner essor exemplaire utile solidaire mdr ptdr haha vivement`,
  blame: `mauvais problème difficile erreur faute impossible malade idiot imbécile enfoiré salaud raté
    compliqué souci perte cauchemar inquiet menteur incapable puer stress chaos connerie guerre accident
    regretter cher/a bruit bruyant retard déconseiller bug buguer planter médiocre abîmé cassé panne
    lent fade tiède sale vétuste vieillot bof décevant décevoir déception dommage hélas malheureusement
    ennuyeux ennuyer chiant soûler saouler gonflant relou agacer agaçant énerver pénible fatigué marre
    galère galérer triste pleurer inquiétant inquiéter inquiétude alarmant menace menacer danger risque
    pollution polluer pollué polluant nuisible nocif toxique gaspillage gaspiller dégât dégrader
    dégradation détruire disparition échec échouer recul crise dénoncer accuser critiquer polémique
    scandale plainte grève bloquer impoli désagréable incompétent injuste mensonge mentir absurde
    ridicule inutile pire aggraver souffrir pff pfff mince zut`,
  strongBlame: `nul/a horrible affreux atroce lamentable déplorable exécrable infect immonde dégueulasse dégueu
    dégoûtant catastrophique catastrophe désastreux inadmissible inacceptable insupportable scandaleux
    honteux honte arnaque escroquerie détester haïr merde merdique connard connasse abruti crétin débile
    pourri minable`,
};
