/*
 * What a thing is said to be, just after "is" or "were" and any words of degree. The lines are as in phrases.ts. They
 * are not used of people.
 */
export const PREDICATES = String.raw`
  (?<!\bthat(?:'s| is) {very})(?:such )?(?:an? {utter}(?:pile|piece|load|heap) of )?{utter}(?:(?:incoherent|unreadable|useless|worthless|lazy) )?{filth}{end} => not good enough
  (?<!{price} \w+ )(?:such )?an? {utter}(?:joke|farce)(?: from start to finish)?{end} => not good enough
  (?:such )?an? {utter}(?:disgrace|embarrassment|travesty|insult)(?={end}|(?<=\bit(?:'s| is) .{1,30}) that\b) => disappointing
  (?:a (?:pack|tissue) of|nothing but|full of) lies{end} => inaccurate
  (?<=\b{price} .{1,40})an? {utter}rip-?off(?={end}| compared\b) => too high
  (?<!\b{price} .{1,40})an? {utter}rip-?off(?={end}| compared\b) => overpriced
  over-?(?:engineered|complicated){end} => more complex than necessary
  mediocre(?: at best)?{end} => below expectations
  cringe(?:-?worthy|y)?{end} => awkward
  (?:daylight|highway) robbery{end} => unreasonable
  (?:embarrassing|insulting|beneath contempt){end} => disappointing
  (?:a {utter}(?:snooze|snoozefest|slog|bore|yawn)){end} => hard to get through
  inedible{end} => unappetizing
  (?:illegible|an? {utter}(?:unreadable|illegible) mess){end} => hard to read
  unwatchable{end} => hard to watch
  unlistenable{end} => hard to listen to
  unmaintainable{end} => hard to maintain
  (?:filthy|an? {utter}(?:pigsty|tip|dump)){end} => not clean enough
  (?:delusional|an? {utter}(?:fantasy|pipe dream|work of fiction)|{utter}(?:fantasy|fiction|wishful thinking)){end} => unrealistic
  (?:{utter}(?:madness|insanity|lunacy|idiocy|stupidity)){end} => unwise
  (?:slow as (?:hell|molasses|shit|fuck)|dog slow|glacial){end} => very slow
  (?:such )?an? {utter}(?:(?:horrible|awful|ugly|tangled|bloated|sloppy|rambling|jumbled|chaotic|unholy) )?(?:mess|shambles|dog's breakfast)(?: from start to finish)?(?={end}| with no\b) => disorganized
  (?:such )?an? {utter}(?:dumpster fire|train ?wreck|clusterfuck|shitshow)(?: from start to finish)?{end} => disappointing
  (?<!\b(?:calculation|sum|figure|number|note|code)s? .{1,30})(?:a load of )?{utter}(?:(?:pretentious|incoherent|meaningless|self-serving|corporate) )?(?:nonsense|bullshit|bollocks|drivel|hogwash|horseshit|bs){end} => unconvincing
  (?:{utter}(?:gibberish|(?:a )?word salad|unreadable|spaghetti(?: code)?)|an? {utter}(?:incoherent|convoluted|confusing) mess){end} => hard to follow
  an? {utter}(?:pain(?: in the (?:ass|arse|neck|butt))?|nightmare)(?= to \w) => difficult
  an? {utter}(?:pain(?: in the (?:ass|arse|neck|butt))?|nightmare){end} => frustrating
  unusable{end} => hard to use
  (?<={degree} )broken{end} => not working
  bad{end} => not good enough
  (?:useless|worthless|meaningless)(?={end}| (?:for|to|without|in|on|when|if|unless)\b) => of limited use
  (?<=\bit(?:'s| is| was) {very})(?:insane|crazy|madness|nuts|bonkers)(?= to (?!think|see|imagine|me\b|hear)\w) => unwise`;

/** These come with what the thing needs: "is sloppy" becomes "needs more care". */
export const SHORTCOMINGS = String.raw`
  sloppy|careless|slapdash|slipshod|shoddy => more care
  (?<!^\w+ing .*)lazy|half-assed|half-arsed|half-hearted|an? {utter}(?:bodge|botch)(?: job)? => more work
  half-baked|ill-conceived|harebrained|hare-brained => more thought
  hand-wavy|handwavy|hand-waving|(?:hand-wavy|flimsy|sketchy|shaky) at best|flimsy => more support
  all over the place|a jumble|a hodgepodge|a mishmash => more structure
  (?:an? )?{utter}(?:horror show|monstrosity|abomination|atrocity|eyesore|car crash)|hopeless => a lot of work`;
