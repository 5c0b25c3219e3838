import { looseExcept, words, type WrittenGrammar } from "../lists";

const DEGREE = words(`sehr so ganz wirklich echt total völlig absolut extrem äußerst besonders überaus ziemlich höchst
  viel ausgesprochen komplett durchaus`);

/** Common words that gain a tone in translation which they do not have. */
const PLAIN =
  words(`preis genau natürlich klar gott bestimmt bestimmte bestimmten fest rein rechts rechten links weise weisen
  nutzen entwickelt gold größe groß große großen großer großes größte größten größer größere größeren heißen
  energie gesucht gesetzt gebaut gelernt plus schicken geschickt jeweiligen sicherlich roman original tätig
  ergeben gelassen auflösung höheren oberen vergeben beschlossen erfolgen reichen sorgen sorgt allein alleine
  passiert gespielt gefahren kriegen not betroffen betroffenen versehen dicht feuer blut de anti einfach sicher
  sicheren bereit ruhig wichtig wichtige wichtigen wichtiger ehrlich himmel kümmern komisch heiß erledigen
  erledigt majestät echte echten einverstanden gelegenheit interesse unterhalten einigen erreicht erreichen
  vollkommen vorbereitet akzeptieren aufgeregt warm abgemacht angesehen deutlich eindeutig klären vermögen
  zurecht reine reinen ausgesucht dramatische gefasst gewünscht hell vereinigten festgenommen gefälligst gesorgt
  mars putzen sichern special zuständig aktiv exakt gewisser logisch annahme gelegen pommes speziell reinigen
  geschafft schaffen bewegt angetan mitgebracht mitgenommen irgendein trick verbracht verbrachte übergeben
  beigebracht betreten köpfe gepackt geteilt verlassen aufgelöst dunkel hunger for like no down frei freie
  freien`);

export const GRAMMAR: WrittenGrammar = {
  fold: looseExcept("schön würde würden hätte hätten wäre wären könnte könnten müsste müssten"),
  functionWords: `${DEGREE}, ${words(`der die das den dem des ein eine einen einem einer eines am im ans ins beim vom zum zur
    ab an auf aus außer bei bis durch für fuer gegen hinter in mit nach neben seit über ueber um unter von vor während
    wegen zwischen und oder als wie was wer wen wem wo wann warum welche welcher welches ich du er sie es wir ihr man mich
    dich sich uns euch mir dir ihm ihn ihnen mein meine meinen meinem meiner dein deine sein seine seinen seinem seiner
    ihre ihren ihrem ihrer unser unsere unseren unserem unserer euer dies diese dieser dieses diesen diesem jede jeder
    jedes jeden jedem alle alles allen allem aller andere anderen einige manche viele vielen beide jemand selbst zwei drei
    vier fünf erste ersten bin bist ist sind seid war waren gewesen sei haben habe hab hast hat habt hatte hatten gehabt
    werden werde wird wurde wurden worden geworden kann kannst können konnte konnten muss müssen musste mussten soll sollen
    will wollen wollt wollte wollten würde würden möchten möchtest denen deren dessen gäbe lag darf dürfen möchte machen macht gemacht gibt gab geben lassen lässt tun finde fand finden ja doch
    schon noch auch nur mal eben halt gerade gar überhaupt fast immer oft manchmal jetzt nun heute gestern dann danach also
    hier da dort dabei dafür damit dazu davon darauf daran darüber mehr wieder einmal erst eigentlich vielleicht
    wohl sogar sonst etwa hin her bitte recht zwar bzw usw`)}`,
  negators: `kein, keine, keinen, keinem, keiner, keines, keinerlei, ohne, weder, niemand, wenig, null, alles andere als
    nicht zu, nichts zu, leider kein/keine/keinen`,
  trailingNegators: "nicht, nie, niemals, nichts, nix, kaum, keineswegs, keinesfalls, leider nicht/nie/nichts/kaum",
  contrasts: "aber, jedoch, sondern, allerdings, trotzdem, dennoch, dagegen, hingegen",
  concessions: "obwohl, obgleich, trotz, auch wenn, wenngleich, zwar",
  intensifiers: `${DEGREE}, super, mega, voll, richtig, unglaublich, wahnsinnig, furchtbar, schrecklich, unheimlich, einfach`,
  diminishers: "etwas, ein bisschen, bisschen, ein wenig, eher, relativ, einigermaßen, teilweise, halbwegs",
  cues: {
    Subordinator: "weil, denn, dass, sodass, deshalb, daher, nachdem, bevor, nicht nur",
    Conjunction: "und, sowie",
    Reverser: "mangel an, mangelnde, mangelnder, mangelndes, fehlende, fehlender, fehlendes, zu wenig, zu wenige",
    Remedy: "lösen, beheben, lindern, beseitigen, vermeiden, heilen",
    Excess: "zu, allzu",
    Modal: "könnte, könnten, wäre, wären, hätte, hätten",
    Wish: "sollte, sollten, müsste, müssten, wünschte, wünsche mir, mir wünschen, hoffentlich",
    Condition: "wenn, falls, ob",
    Sufficiency: "genug, genügend",
  },
  traits: {
    Comparing: "mehr",
    Courtesy: "danke, dank",
    Limit: "könnte nicht, nie, niemals",
    Alternative: "oder, noch",
    Transparent: "glauben, denken, fühlen, scheinen",
    Expected: `funktionieren, klappen, passen, ankommen, antworten, reagieren, laden, starten, öffnen, verstehen, erhalten
      halten, kaufen, liefern, erreichen, erreichbar, erklären, schlafen, schmecken, lohnen, antwort, rückmeldung, information`,
    Request: "mehr, weniger, bitte, kürzere, längere, bessere, größere, günstigere, schnellere",
    Delay: "wartezeit, warten, schlange, lieferzeit, ladezeit, dauern, warteschleife",
    Lengthy: "lang, lange, ewig",
    Identity: `schwul, lesbisch, homosexuell, queer, trans, behindert, autistisch, blind, taub, gehörlos, jüdisch, muslimisch, schwarz, flüchtling`,
    Topic: "krebs, krankheit, notfall, notaufnahme, patient, operation",
    Abbreviation: "dr, prof, bzw, ca, nr, ggf, evtl, inkl",
  },
  sets: { such: "so, solch, solche, solchen, solcher, solches, derart, dermaßen" },
  idioms: {
    positive: `lohnt sich, sich gelohnt, gerne/gern/immer/jederzeit wieder, weiter so, in ordnung, der hammer
      daumen hoch, nichts auszusetzen, nichts zu meckern/bemängeln/beanstanden, fünf sterne, vom feinsten`,
    negative: `sehr/zu/extrem laut
      zu wünschen übrig, nie wieder, finger weg, geht gar nicht, das letzte, unter aller sau/kanone, für die katz
      auf die nerven, zum kotzen, schrott, außer betrieb, nichts besonderes, rausgeschmissenes geld, zu spät, naja`,
    neutral: `${PLAIN}, guten tag/morgen/abend, gute nacht, sehr geehrte/geehrter, mit freundlichen grüßen, liebe/viele/beste grüße
      ohne zweifel/frage, auf jeden fall, vor allem, so gut wie, nach wie vor, mehr oder weniger, weder gut noch schlecht`,
  },
  nonAnswers: `n/a, k.a., ka, keine angabe, keine angaben, keine ahnung, weiß nicht, ich weiß nicht, weiß ich nicht
    kein kommentar, keine anmerkungen, keine meinung, entfällt, nicht zutreffend, trifft nicht zu, siehe oben, s.o.
    nichts hinzuzufügen, kann ich nicht beurteilen`,
  nothing: `nichts, nix, keine, keins, keiner, nein, gar nichts, eigentlich nichts, nichts weiter, nicht viel
    im moment nichts, mir fällt nichts ein, überhaupt nichts`,
  questions: {
    praise: `gefallen, gefällt, gefiel, am besten, besonders gut, war gut, gut gelaufen, lief gut, positiv, stärken, vorteile
      schätzen, lob`,
    complaint: `verbessern, verbessert, verbesserung, verbesserungen, verbesserungsvorschläge, besser, ändern, nicht gefallen
      weniger gefallen, am wenigsten gefallen, gefällt ihnen nicht, gefällt dir nicht, nicht gut, weniger gut, gestört, stört
      negativ, schwächen, nachteile, problem, probleme, kritik, fehlt, gefehlt, vermisst, vorschläge`,
    open: "anmerkungen oder vorschläge, wie hat ihnen, wie gefällt",
  },
};
