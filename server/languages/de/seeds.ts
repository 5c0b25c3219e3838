import type { SeedLists } from "../definition";

export const SEEDS: SeedLists = {
  strongPraise: `toll klasse spitze hervorragend ausgezeichnet großartig wunderbar wundervoll herrlich traumhaft
    grandios genial geil hammer fantastisch phantastisch begeistert empfehlenswert erstklassig tadellos
    einwandfrei sensationell lecker köstlich bravo hurra juhu yay glückwunsch gratulieren lieben freuen
    prima supi spitzenmäßig hinreißend entzückend`,
  praise: `gut besser gern gerne dank willkommen liebling geschenk sauber freundlich frisch praktisch pünktlich
    nützlich hilfreich bequem angenehm zufrieden klug talent kuss lachen fair positiv lieb nett süß
    schön hübsch cool top fein lustig witzig spannend gemütlich problemlos reibungslos unkompliziert
    zuverlässig kompetent hilfsbereit zuvorkommend aufmerksam preiswert günstig übersichtlich
    verständlich entspannt erholsam gelungen lohnenswert sehenswert lesenswert sympathisch herzlich
    knuddeln knuddel kuscheln bussi küsschen umarmung vorfreude freude spaß lächeln grinsen lach haha
    hahaha hihi hehe dankeschön danke merci gönnen loben lob empfehlen genießen gefallen mögen
    wohlfühlen erfolg fortschritt verbesserung gewinn aufschwung endlich niedlich goldig putzig stolz
    dankbar erfreulich vorbildlich`,
  blame: `schlecht problem fehler falsch langsam schwierig angst idiot trottel quatsch schande einsam lügner
    schmutzig stinken stress versagen albtraum erschöpft kopfschmerzen gewalt krieg verlust teuer
    überteuert lärm kompliziert umständlich verspätet verspätung unpünktlich unübersichtlich langweilig
    öde lahm mau mies doof blöd nerven nervig genervt ätzend ärgerlich ärgern enttäuschen mangelhaft
    mangel defekt kaputt panne störung ausfall absturz abstürzen stau streik chaos kritik kritisieren
    vorwurf vorwerfen protest streit pleite schaden schimmel muffig laut/a eng/a fad lauwarm zäh traurig
    schade leider seufz heul heulen weinen jammern meckern stressig müde krank schmerz weh aua autsch
    menno uff argh grr grrr bäh igitt pfui mist dumm peinlich unfähig inkompetent arrogant unhöflich
    unfreundlich überfordert überfüllt fehlen vermissen scheitern verletzt unfall warnen drohen
    verbieten abgelehnt langeweile gelangweilt unnötig überflüssig fragwürdig`,
  strongBlame: `scheiße scheiß scheisse kacke kack beschissen furchtbar schrecklich grauenhaft grausam katastrophal
    miserabel unterirdisch grottig ekelhaft eklig widerlich unverschämt frechheit zumutung abzocke
    betrug verarschen verarsche ankotzen kotzen kotz hassen unerträglich unzumutbar inakzeptabel
    unbrauchbar wtf depp vollidiot spast wichser dreck drecks bescheuert behämmert schwachsinn`,
};
