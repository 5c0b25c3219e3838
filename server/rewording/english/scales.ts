import type { PartOfSpeech } from "../../lexicon/forms";

/*
 * Everyday words of judgement, in scales from mild to strong. The graph brings a word to its scale, but cannot order
 * one: a ratio says how sure a word's polarity is, not how strong.
 *
 * The words of one scale fit the same places in a sentence: its nouns are all counted or all not, and its verbs all
 * take an object or all do not. `<` parts the rungs. A word with `!` is never offered, and one with `?` is only offered
 * here, since it usually means something else. A scale is for things; with `@` it is for people, and with `@@` for both.
 */
const SCALES: Record<PartOfSpeech, string> = {
  a: `
    poor? disappointing? < lousy! shoddy! crummy! < terrible awful dreadful horrible! horrid! godawful! crappy! < atrocious appalling abysmal horrendous! deplorable! shitty!
    unconvincing? < feeble! lame! specious!
    disappointing? < pathetic! pitiful! woeful! dismal!
    unwise? questionable? < silly foolish daft! < stupid! dumb! brainless! mindless! < idiotic! moronic! asinine! braindead! boneheaded!
    unreasonable? implausible? < ridiculous absurd laughable! < preposterous ludicrous farcical! outrageous! insane! bonkers! deranged!
    unusual? < odd? strange < weird < bizarre
    unappealing? < ugly < hideous grotesque! ghastly!
    overdone? < gaudy! garish! tacky!
    unoriginal? < derivative! hackneyed! trite! banal! clichéd!
    thin? < shallow! superficial! vacuous! vapid!
    bland? < tasteless! flavourless! flavorless! insipid!
    unhelpful ineffective? < useless < worthless
    unnecessary < pointless < futile senseless!
    unpolished? < sloppy slapdash! slipshod!
    hasty? < careless thoughtless!
    risky? < reckless
    rushed? < half-assed! half-arsed!
    untidy disorganized? < messy < chaotic shambolic!
    incorrect < wrong < bogus!
    @ mistaken < wrong
    unpolished? < amateurish! amateur!
    uninformed? < ignorant! clueless!
    unpleasant < nasty < disgusting revolting repulsive sickening vile!
    frustrating? < annoying irritating < infuriating maddening
    unclear < confusing muddled < baffling incomprehensible unintelligible incoherent nonsensical
    unsatisfactory? < unacceptable < intolerable inexcusable
    @@ impolite < rude < obnoxious!
    @@ blunt? < abrasive! tactless!
    @@ unkind < spiteful
    @@ harsh? < cruel vicious
    awkward < clumsy clunky < unwieldy
    makeshift? < hacky! kludgy! janky!
    oversized? < bloated
    complicated < convoluted
    inefficient < wasteful
    wordy < long-winded rambling!
    unfounded unsupported? < baseless groundless
    questionable < dubious dodgy! sketchy! shady!
    unreliable < flaky!
    @@ upset? < furious livid outraged enraged irate
    @@ disappointed < disgusted appalled
    dry? < boring dull
    unfortunate? < disastrous catastrophic
    regrettable? < shameful disgraceful scandalous
    @@ inconsiderate < selfish
    misleading < dishonest deceptive deceitful
    @@ inflexible < stubborn obstinate pigheaded!
    simplistic? < naive
    expensive? high? < overpriced < exorbitant extortionate
    dated < outdated < antiquated
    decent < good < great excellent < outstanding superb fantastic wonderful amazing awesome! brilliant fabulous!
    pleasant nice < lovely delightful
    attractive < beautiful < gorgeous stunning
    @ pleased happy < delighted thrilled < ecstatic overjoyed
    useful helpful < valuable < invaluable
    interesting < fascinating captivating
    amusing < funny < hilarious
    tasty < delicious`,
  n: `
    disappointment? < disaster! fiasco debacle < catastrophe trainwreck!
    mistake error? < blunder screwup! screw-up! cock-up!
    misstatement? < falsehood lie!
    workaround? < kludge!`,
  v: `
    dislike < hate < detest loathe despise abhor!
    mishandle < botch bungle butcher!
    frustrate? < annoy irritate < infuriate enrage
    overlook? < ignore! disregard!
    complain < whine! whinge! bitch!`,
  r: `
    unwisely < foolishly < stupidly! idiotically!
    hastily? < carelessly sloppily < recklessly
    poorly < atrociously abysmally
    unnecessarily < pointlessly`,
};

export interface ScalePlace {
  /** For each rung from the mildest, the words that may be offered. */
  readonly scale: readonly (readonly string[])[];
  readonly rung: number;
}

/** What a word is said of. */
export type Bearer = "thing" | "person";

const BEARERS: Record<string, readonly Bearer[]> = { "": ["thing"], "@": ["person"], "@@": ["thing", "person"] };
const mildest = new Set<string>();
const places = new Map<string, ScalePlace>();
for (const [pos, text] of Object.entries(SCALES)) {
  for (const [, sign, line] of text.matchAll(/^ +(@*) ?(.+)/gm)) {
    const rungs = line.split("<").map((rung) => rung.trim().split(" "));
    const scale = rungs.map((words) =>
      words.filter((word) => !word.endsWith("!")).map((word) => word.replace("?", "")),
    );
    for (const word of scale[0]) mildest.add(`${word}/${pos}`);
    rungs.forEach((words, rung) => {
      for (const word of words.filter((one) => !one.endsWith("?")))
        for (const bearer of BEARERS[sign]) places.set(`${word.replace("!", "")}/${pos}/${bearer}`, { scale, rung });
    });
  }
}

/** It is written as the mild end of a scale, so the graph may not place it higher. */
export function isMildest(lemma: string, pos: PartOfSpeech): boolean {
  return mildest.has(`${lemma}/${pos}`);
}

export function placeOnScale(lemma: string, pos: PartOfSpeech, bearer: Bearer): ScalePlace | undefined {
  return places.get(`${lemma}/${pos}/${bearer}`);
}
