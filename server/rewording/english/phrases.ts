/*
 * Stock phrases, each with what can stand in its place: `pattern => one | another`. See patterns.ts, and barbs.ts for `~`.
 * `$1` is what the first brackets matched. A last `?` or `.` becomes the end of the sentence.
 */
export const PHRASES = String.raw`
  {is}{very}(?:such )?(?:an? {utter}(?:pile|piece|load|heap) of )?{utter}{filth}{end} => not good enough yet
  {is}{very}(?:such )?an? {utter}(?:joke|disgrace|embarrassment|abomination|travesty|farce|insult){end} => not good enough
  {is}{very}(?:such )?an? {utter}(?:(?:unreadable|horrible|awful|ugly|tangled|incoherent) )?(?:mess|shambles|dumpster fire|train ?wreck|dog's breakfast|clusterfuck|shitshow){end} => disorganized
  {is}{very}(?:a load of )?{utter}(?:nonsense|bullshit|bollocks|drivel|hogwash|horseshit|bs){end} => unconvincing
  {is}{very}{utter}(?:gibberish|word salad|unreadable|spaghetti){end} => hard to follow
  {is}{very}(?:a {utter})(?:pain(?: in the (?:ass|arse|neck|butt))?|nightmare)(?= to \w) => difficult
  {is}{very}a {utter}pain(?: in the (?:ass|arse|neck|butt))?{end} => inconvenient
  {is}{very}unusable{end} => hard to use
  {is}(?:{degree} )+broken{end} => not working
  {is}{very}bad{end} => not good enough
  (?<=\ban? ){utter}waste of(?= (?:\w+'s |{the} )?(?:time|money|effort|space|resources)\b) => poor use of
  (?<=\b(?:this|that|it|code|design|\w+(?<!\byou|\bhe|\bshe)) ){very}(?:sucks|stinks){end} => needs work
  (?<=\w\w[^s]s ){very}(?:suck|stink){end} => need work
  {very}makes {very}(?:no|zero) (?:\w+ing |damn )?sense(?: at all| whatsoever)?(?={end}| to me\b) => is unclear
  {very}made {very}(?:no|zero) sense(?: at all| whatsoever)?(?={end}| to me\b) => was unclear
  (?<=\w\w[^s]s )make {very}(?:no|zero) sense(?: at all| whatsoever)?(?={end}| to me\b) => are unclear
  (?:horribly|terribly|painfully|ridiculously|absurdly|insanely|embarrassingly|laughably|stupidly|hopelessly|pathetically|disgustingly|obscenely|appallingly|woefully|criminally)(?= (?:slow|long|late|short|small|large|big|high|low|thin|vague|complex|complicated|expensive|inefficient|outdated|verbose|weak|confusing|unclear|naive|fragile)\b)(?<!\b(?:an|not|so) \w+) => very
  (?<=\b(?:you|he|she|they|authors|team) ){very}(?:failed|neglected|(?:didn't|did not) (?:even )?bother|(?:couldn't|could not) (?:even )?be bothered) to(?= \w) => did not
  (?<=\b(?:you|they|authors) ){very}(?:fail|(?:don't|do not|never) (?:even )?bother|(?:can't|cannot) (?:even )?be bothered) to(?= \w) => do not
  (?<=\b(?:paper|report|he|she|it|manuscript|study|proposal|essay) )(?:{degree} )+fails to(?= \w) => does not
  (?<=\b(?:did|do) (?:you|anyone|anybody) )(?:even )?bother to (\w+) => $1
  (?<=\bhave you )(?:even )?bothered to(?= \w) => had a chance to
  (?<=\b(?:you|he|she|they|you've|have|has) ){very}(?:screwed|fucked|messed|cocked|ballsed) up(?= {the}\b) => made a mistake with
  (?<=\b(?:you|he|she|they|you've|have|has|someone) ){very}(?:screwed|fucked|cocked|ballsed) up{end} => made a mistake
  {start}(?:as )?per my (?:last|previous|earlier) (?:e-?mail|message|note|comment)(?=,) => to recap
  {start}(?:I'm )?not sure (?:if|whether) you (?:saw|read|got|bothered to read)(?= (?:my|the)\b[^,]*$) => I'm following up on
  {start}(?:(?:this is )?just )?(?:a|another) (?:friendly|gentle|polite) reminder(?= (?:that|to)\b) => a reminder
  {start}why (?:the \w+ |on earth )?would (?:you|anyone|anybody)(?: ever| even)?(?= (?!not\b|think\b|want\b)\w) => what led you to
  {start}what (?:the \w+ |on earth )?possessed you to => what led you to
  {start}why (?:the \w+ |on earth )?(?:can't|won't|don't) you(?: people)?(?: just| ever| simply)+(?= \w) => could you please
  {start}(?:is it (?:really )?(?:so|that|too) (?:hard|difficult|much to ask)(?: for you)?|how (?:hard|difficult) (?:is it|can it be)(?: for you)?|would it kill you) to(?: just)?(?= \w) => could you please ?
  {start}how many (?:more )?times (?:do|must) (?:I|we)(?: have to| need to)? (?:tell|ask|remind) you not to => please don't .
  {start}how many (?:more )?times (?:do|must) (?:I|we)(?: have to| need to)? (?:tell|ask|remind) you to => please remember to .
  {start}I shouldn't (?:have|need) to (?:tell|remind|ask) you to => please remember to
  {start}(?:do I (?:really )?(?:have|need) to|must I) (?:remind|tell) you to => please remember to .
  {start}(?:what|which) part of (.{3,60}) (?:do you not|don't you|did you not|didn't you) (?:understand|get) => is anything about $1 unclear
  {start}what (?:the \w+ |on earth )?were you thinking{end} => what was your reasoning
  {start}what (?:the \w+ |on earth )?(?:is|'s) wrong with you{end} => what happened
  {start}who (?:the \w+ |on earth )?(?:thought|decided) (?:that )?it (?:was|would be) (?:a (?:good|great|smart) idea|ok|okay|acceptable) to => what was the reason to
  ^(?:just|simply)(?= (?:use|read|do|fix|run|look|follow|check|send|add|write|put|make|ask|answer|delete|call|tell)\b) => please
  {start}are you (?:really |just )?too (?:lazy|stupid|dumb|busy|important) to(?= \w) => could you please
  (?<=\b(?:is|was) ){very}the (?:worst|dumbest|stupidest) (?!thing)([\w-]+) I(?:'ve| have)? ever (?:seen|read|heard|reviewed|used|had)(?: in my life)?{end} => a disappointing $1
  {start}you (?:really )?(?:had|'d) better(?= (?!not\b|be\b|hope\b)\w) => please
  ~{start}(?:maybe |perhaps )?(?:try|consider) (?:actually )?reading(?= {the}\b) => please see
  {start}(?:go (?:and )?read|rtfm and read)(?= {the}\b) => please see
  rtfm|read the (?:fucking|damn|bloody) manual => please see the manual
  ~{start}learn (?:how )?to (?=use|write|format)(\w+) => please $1
  {start}(?:stop|quit) (?:wasting (?:my|our|everyone's) time with|bothering (?:me|us) with|spamming (?:me|us) with) => please don't send
  {start}(?:stop|quit) (?:whining|moaning|bitching|crying|making excuses) and => please
  {start}(?:shut up|get off your (?:\w+ )?(?:ass|arse|backside)|get your act together|pull your finger out|grow up|use your (?:brain|head)|do your (?:\w+ )?job|wake up|do us all a favou?r) and(?= \w) => please
  {start}you (?:clearly |obviously |evidently |apparently |just |simply |really )*(?:don't|do not) (?:even )?(?:understand|get|grasp|know)(?= (?:how|what|why|the)\b(?! you)) => it may help to review
  {start}you (?:clearly |obviously |evidently )*have no (?:\w+ing )?(?:idea|clue)(?= (?:how|what|why)\b(?! you)) => it may help to review
  (?<=\b(?:you|authors|they|he|she|author) )(?:clearly|obviously|evidently|apparently) (?:haven't|have not|hasn't|has not|never)(?= (?:read|seen|heard|tested|tried|checked|looked|used|considered)\b) => may not have
  (?<=\b(?:you|authors|they|he|she|author) )(?:clearly|obviously|evidently|apparently) (?:didn't|did not) (?:even )?read => may have missed
  (?:are|is) (?:clearly |obviously |apparently |blissfully |completely |totally )+(?:unaware|ignorant) of => may not be aware of
  I have (?:absolutely )?no (?:\w+ing )?(?:idea|clue)(?= (?:what|why|how)\b) => I'm not sure
  {start}you(?:'re| are) {very}wrong(?={end}| about\b) => I think you're mistaken
  {start}you(?:'re| are) lying(?={end}| about\b) => I think you're mistaken
  {start}(?:that's|that is|this is) (?:just )?a (?:\w+ )?lie{end} => I don't think that's accurate
  (?:that's |that is |it's |this is )?not my (?:problem|job){end} => that's outside my area
  {start}(?:nobody|no one) (?:cares|gives a \w+) about => I'd rather not focus on
  {start}I (?:don't give a \w+|couldn't care less|could not care less) about => I'm less concerned about
  I(?:'m| am) {very}(?:sick(?: and tired)?|sick to death) of => I'm frustrated with
  (?<=\b(?:you|he|she|they) )(?:always|constantly)(?= (?:interrupts?|forgets?|miss(?:es)?|ignores?|breaks?|complains?|leaves?|skips?|argues?)\b) => often
  (?<=\b(?:you|he|she|they|and) )never(?= (?:listens?|reads?|tests?|checks?|replies|reply|responds?|finish(?:es)?|answers?|helps?)\b) => rarely
  (?<=\b(?:is|be|her|him|are|too|so) )bossy => assertive
  (?:an? )(?:bad|terrible|awful|lousy|rotten) attitude => a negative attitude`;
