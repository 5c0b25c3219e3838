import type { PartOfSpeech } from "../lexicon/forms";

/*
 * Everyday words of judgement, in scales from mild to strong. The graph cannot supply these: a ratio says how sure a
 * word's polarity is, not how strong, and WordNet puts first senses that no reviewer means ("garbage" as food waste).
 *
 * The words of one scale fit the same places in a sentence: its nouns are all counted or all not, and its verbs all
 * take an object or all do not. `<` parts the rungs. A word with `!` is never offered, and one with `?` is only offered
 * here, since it usually means something else or has a scale of its own.
 */
const SCALES: Record<PartOfSpeech, string> = {
  a: `
    weak? disappointing mediocre unimpressive subpar! < poor? bad lousy! shoddy crummy! < terrible awful dreadful horrible horrid! rotten! godawful! crappy! sucky! < atrocious appalling abysmal horrendous deplorable! shitty!
    unwise misguided questionable? ill-advised < silly foolish daft! < stupid dumb brainless! mindless! < idiotic moronic! asinine! braindead! retarded!
    odd? surprising? < unreasonable unrealistic illogical irrational < ridiculous absurd laughable < preposterous ludicrous farcical!
    unusual? surprising? < odd strange peculiar < weird < bizarre freakish!
    unreasonable? unusual? extreme? < crazy nuts! bonkers! < insane deranged! lunatic!
    unattractive inelegant unappealing < ugly unsightly < hideous grotesque
    unhelpful ineffective < useless < worthless
    unnecessary unneeded < needless unproductive < pointless < futile senseless
    disappointing? unconvincing weak? < feeble lame! flimsy < pathetic pitiful woeful
    hasty rushed? imprecise < careless sloppy slapdash! < negligent reckless
    casual? perfunctory half-hearted < lazy
    untidy cluttered disorganized disorganised! < messy < chaotic shambolic!
    inaccurate? mistaken incorrect < wrong erroneous
    inaccurate misleading < untrue false < bogus
    inexperienced unprepared < unskilled amateurish < incompetent inept clueless!
    uninformed unaware? misinformed < ignorant
    unpleasant distasteful < nasty gross! foul? < disgusting revolting repulsive sickening vile
    inconvenient tiresome bothersome < annoying irritating frustrating < infuriating maddening obnoxious!
    unclear ambiguous vague puzzling < confusing obscure? muddled < baffling incomprehensible unintelligible incoherent
    unclear? dense? < unreadable illegible!
    unsatisfactory unsuitable inappropriate < unacceptable < intolerable outrageous inexcusable
    impolite abrupt? curt blunt? < rude disrespectful discourteous < insulting offensive? abusive?
    unfriendly unkind < harsh mean! spiteful < cruel vicious brutal
    awkward inelegant? < clumsy clunky cumbersome unwieldy
    makeshift improvised inelegant? < hacky! kludgy! janky!
    large? oversized heavy? < bloated
    intricate? complex? complicated < convoluted overcomplicated! tangled
    imperfect? faulty flawed < broken defective buggy! < unusable
    inefficient suboptimal < wasteful
    wordy lengthy? < verbose long-winded
    unfounded unsupported? unproven < baseless groundless
    insensitive tactless < hurtful demeaning
    unusual? questionable < dubious suspicious dodgy! sketchy!
    disrespectful? cheeky < insolent impudent
    gloomy dreary < depressing bleak dismal
    inconsistent unpredictable < unreliable erratic flaky! unstable
    delicate? < fragile brittle
    annoyed displeased irritated < angry mad! < furious livid outraged enraged irate
    disappointed dissatisfied < unhappy sad upset < miserable heartbroken devastated
    uneasy concerned < worried anxious nervous < afraid? scared frightened < terrified petrified
    unsettling worrying < alarming frightening scary < terrifying horrifying
    unexciting uninteresting < boring dull tedious monotonous
    slow < sluggish
    uncomfortable < painful < agonizing excruciating unbearable
    unclean? < dirty grubby < filthy squalid
    risky < unsafe dangerous hazardous < perilous
    unfortunate regrettable < damaging harmful < disastrous catastrophic
    regrettable? embarrassing < shameful disgraceful < scandalous despicable
    overconfident proud? < arrogant smug conceited condescending pompous
    inconsiderate thoughtless < selfish
    misleading? evasive < dishonest deceptive deceitful < fraudulent
    persistent? inflexible < stubborn obstinate pigheaded!
    immature < childish juvenile! infantile
    optimistic? simplistic < naive
    pricey costly < expensive overpriced < exorbitant extortionate
    dated old-fashioned < outdated < obsolete antiquated
    uneven? < unfair < unjust
    tired < exhausted
    decent fine? okay! acceptable adequate < good < great excellent terrific < outstanding superb fantastic wonderful amazing awesome! brilliant fabulous! magnificent
    pleasant nice < lovely delightful < wonderful?
    attractive pretty? < beautiful < gorgeous stunning
    content? satisfied < pleased glad? happy < delighted thrilled < ecstatic overjoyed
    useful helpful < valuable < invaluable indispensable
    sensible < smart clever < ingenious brilliant?
    interesting < fascinating captivating
    amusing < funny < hilarious
    tasty < delicious
    polite courteous < friendly kind considerate
    tidy neat < clean < spotless immaculate
    capable competent < skilled skillful < masterful`,
  n: `
    clutter filler? < junk < garbage trash rubbish < crap! shit!
    confusion? speculation? < nonsense gibberish drivel < bullshit!
    muddle tangle? jumble < mess < shambles
    setback problem? disappointment? < failure? < disaster fiasco debacle < catastrophe
    challenge? hassle nuisance headache? < ordeal < nightmare
    oversight slip? < mistake error < blunder
    weakness? shortcoming < flaw defect
    issue? concern? < problem < crisis
    novice? beginner? < amateur! fool! < idiot! moron! imbecile!
    misstatement inaccuracy < falsehood lie
    carelessness inattention < negligence laziness! < recklessness
    inexperience < incompetence ineptitude
    carelessness? thoughtlessness < foolishness folly < stupidity idiocy
    dislike distaste < hatred loathing
    annoyance irritation < anger < fury rage outrage
    discomfort < pain < agony
    success < triumph`,
  v: `
    dislike < hate < detest loathe despise abhor!
    harm hurt? weaken undermine < damage spoil < ruin wreck < destroy
    disappoint? < suck! stink!
    mishandle < botch bungle butcher!
    bother < annoy irritate < infuriate enrage
    puzzle < confuse < baffle bewilder
    overlook < ignore disregard neglect
    question? < criticize criticise! < condemn denounce slam! lambaste!
    tease < mock ridicule
    upset < offend < insult
    worry? unsettle < frighten scare < terrify
    decline? < reject
    object? < complain grumble < whine moan?
    misuse < waste < squander
    mislead < deceive
    like < love < adore
    please? < delight < thrill`,
  r: `
    unwisely < foolishly < stupidly
    hastily < carelessly sloppily < recklessly
    bluntly < rudely
    poorly < atrociously abysmally
    unnecessarily < needlessly pointlessly
    unreasonably surprisingly? < ridiculously absurdly insanely!
    mistakenly incorrectly < wrongly
    nicely < beautifully wonderfully superbly`,
};

/** Idioms have no reading to put on a scale. Each is spelt as it is marked, and its milder forms fit where it stood. */
const MILDER_IDIOMS = new Map([
  ["a mess", ["a muddle", "a tangle"]],
  ["a joke", ["a disappointment"]],
  ["a pain", ["an inconvenience", "a hassle"]],
  ["makes no sense", ["is unclear", "is hard to follow"]],
  ["made no sense", ["seemed unclear"]],
  ["waste of time", ["poor use of time"]],
  ["waste of money", ["poor use of money"]],
  ["waste of space", ["poor use of space"]],
  ["half baked", ["unfinished"]],
  ["half-baked", ["unfinished"]],
]);

export function milderIdioms(spelling: string): readonly string[] {
  return MILDER_IDIOMS.get(spelling) ?? [];
}

export interface Place {
  /** For each rung from the mildest, the words that may be offered. */
  readonly scale: readonly (readonly string[])[];
  readonly rung: number;
}

let places: Map<string, Place> | undefined;

export function placeOnScale(lemma: string, pos: PartOfSpeech): Place | undefined {
  return (places ??= readScales()).get(`${lemma}/${pos}`);
}

function readScales(): Map<string, Place> {
  const found = new Map<string, Place>();
  for (const [pos, text] of Object.entries(SCALES)) {
    for (const line of text.trim().split("\n")) {
      const rungs = line.split("<").map((rung) => rung.trim().split(" "));
      const scale = rungs.map((words) =>
        words.filter((word) => !word.endsWith("!")).map((word) => word.replace("?", "")),
      );
      rungs.forEach((words, rung) => {
        for (const word of words)
          if (!word.endsWith("?")) found.set(`${word.replace("!", "")}/${pos}`, { scale, rung });
      });
    }
  }
  return found;
}
