/*
 * Stock phrases, each with what can stand in its place: `pattern => one | another`. See patterns.ts.
 * `$1` is what the first brackets matched, and `$do`, `$ed`, `$en` and `$ing` are forms of that verb.
 * A last `?` or `.` becomes the end of the sentence.
 */
export const PHRASES = String.raw`
  (?<=\b(?:{doer}|have|has|\w+'ve) )made (?:such )?an? {utter}(?:hash|mess|pig's ear|dog's breakfast) of(?= {the} (?!(?:\w+ )?{place}\b)\w) => mishandled
  (?<=\b(?:contribution|novelty|advance|improvement)s? (?:is|are|seems?) ){very}(?:trivial|negligible|non-?existent){end} => limited
  an? (?:(?:lazy|ugly|dirty|nasty|horrible|awful|cheap|gross|disgusting|filthy|stupid),? )+(?:hack|kludge|bodge) => a workaround
  (?<=\b{the} )(?:terrible|awful|horrible|dreadful|lousy|pathetic|crappy|shitty|godawful|useless|sloppy)(?= {merit}\b) => poor
  {start}(?:this|it)(?:'s| is) (?:\w+ly |by far )?the (?:worst|dumbest|stupidest) (?!thing|piece|excuse)([\w-]+(?: [\w-]+)?) I(?:'ve| have)?(?: ever)? (?:seen|read|heard|reviewed|used|had|received|experienced|come across)(?: (?:in (?:my \w+|\w+ years|years)|(?:all|this) \w+))?{end} => this $1 is disappointing
  {start}that(?:'s| is) {very}{utter}(?:{filth}|nonsense|bullshit|bollocks){end} => I don't think that's right
  (?<=\b(?:this|that|your|the) )(?:(?:pathetic|sorry|poor|sad|miserable) )?excuse for an? (\w+) => $1
  (?<=\b(?:this|that|your) )(?:joke|mess|disaster|train ?wreck|abomination|monstrosity|farce) of an? (\w+) => $1
  (?<=\b(?:your|his|her|their) )(?:little |latest )?(?:rant|tirade|diatribe|screed) => message
  (?<=\b(?:your|his|her|their) )(?:constant |endless )?(?:whining|whinging|moaning|bitching|nitpicking|ramblings?){end} => comments
  is {very}(?:riddled|littered|infested|crawling) with(?= (?:\w+ )?(?:errors|typos|bugs|mistakes)\b) => has many
  are {very}(?:riddled|littered|infested|crawling) with(?= (?:\w+ )?(?:errors|typos|bugs|mistakes)\b) => have many
  (?<=\ban? ){utter}waste of(?= (?:\w+'s |{the} )?(?:time|money|effort|resources)\b) => poor use of
  (?<=\b(?:this|that|it|code|design|\w+(?<!\byou|\bhe|\bshe)) ){very}(?:sucks|stinks){end} => needs work
  (?<=\w\w[^s]s ){very}(?:suck|stink){end} => need work
  {very}makes {very}(?:no|zero) (?:\w+ing |damn )?sense(?: at all| whatsoever)?(?={end}| to me\b) => is unclear
  {very}made {very}(?:no|zero) sense(?: at all| whatsoever)?(?={end}| to me\b) => was unclear
  (?<=\w\w[^s]s )make {very}(?:no|zero) sense(?: at all| whatsoever)?(?={end}| to me\b) => are unclear
  (?:horribly|terribly|painfully|ridiculously|absurdly|insanely|embarrassingly|laughably|stupidly|hopelessly|pathetically|disgustingly|obscenely|appallingly|woefully|criminally)(?= (?:slow|long|late|short|small|large|big|high|low|thin|vague|complex|complicated|expensive|inefficient|outdated|verbose|weak|confusing|unclear|fragile)\b)(?<!\b(?:an|not|so) \w+) => very
  (?<=\b(?:{doer}|and|then) ){very}(?:failed(?: miserably| completely)?|neglected) to(?= \w) => did not
  (?<=\w )(?<!\b(?:I|we) ){surely}(?:(?:didn't|did not) (?:even )?bother|(?:couldn't|could not) (?:even )?be bothered) to(?= \w) => did not
  (?<=\b(?:you|they|authors) ){very}(?:fail|(?:don't|do not|never) (?:even )?bother) to(?= \w) => do not
  (?<=\b(?:you|they|authors) ){very}(?:can't|cannot) (?:even )?be bothered to(?= \w) => did not
  (?<=\b(?:paper|report|he|she|manuscript|study|proposal|essay) ){very}fails to(?= \w) => does not
  (?<=\b(?:did|do) (?:you|anyone|anybody) )(?:even )?bother to (\w+) => $1
  (?<=\bhave you )(?:even )?bothered to(?= \w) => had a chance to
  (?<=\b(?:{doer}|one|only) )(?:finally |eventually |even )?(?:bothered|deigned|saw fit|condescended) to (\w+)(?<!\b(?:have|has|had|'ve)\b.{1,40}) => $ed
  (?<=\b{doer} )(?:somehow|once again|actually|finally) managed to (\w+) => $ed
  without (?:even )?bothering to (\w+) => without $ing
  (?<=\b(?:{doer}|have|has|\w+'ve) ){very}(?:screwed|fucked|messed|cocked|ballsed) up(?= {the}\b) => made a mistake with
  (?<=\b(?:you|he|she|they|you've|have|has|someone) ){very}(?:screwed|fucked|cocked|ballsed) up{end} => made a mistake
  {start}(?:as )?per my (?:last|previous|earlier) (?:e-?mail|message|note|comment)(?=,(?! (?:and|or|which|where|in which)\b)) => to recap
  {start}(?:I'm )?not sure (?:if|whether) you (?:saw|read|got|bothered to read)(?= (?:my|the)\b(?!.*(?:,|\b(?:or|but)\b))) => I'm following up on
  {start}(?:(?:this is )?just )?(?:a|another) (?:friendly|gentle|polite) reminder(?= (?:that|to)\b) => a reminder
  (?<=\b(?:let me know|tell me|say|shout) )if (?:any of )?(?:this|that|it)(?:'s| is) (?:too (?:hard|difficult|complicated|complex|advanced|technical|much)(?: for you)?(?: to \w+)?|beyond you|over your head){end} => if you have any questions
  {start}(?:let me (?:spell (?:it|this) out|dumb (?:it|this) down|put (?:it|this) in (?:simple|small) words|make (?:it|this) (?:really |very )?simple)(?: for you)?|in words you(?:'ll| can| might) understand|for those (?:at|in) the back|read my lips)(?=[:,]) => to be clear
  {start}(?:I(?:'d| would) (?:really )?(?:appreciate it|be grateful)|it would be (?:nice|great|helpful)) if you (?:could|would) (?:actually|for once|at least|bother to|finally)(?= \w) => please
  {start}(?:the least you (?:could|can) do is|you (?:could|might) at least|(?:maybe|perhaps) you (?:could|should) (?:actually|try to)|you (?:might|may) want to actually|have the (?:decency|courtesy) to|do (?:me|us|us all|everyone|yourself) a favou?r and|it wouldn't (?:kill|hurt) you to)(?= (?!have\b)\w) => please
  {start}(?:is there (?:a|any) (?:\w+ )?reason (?:why )?you can't|(?:can|could) you (?:at least|for once|possibly manage to|manage to)|(?:do you think you could|could you) (?:possibly )?(?:manage|be bothered) to|when are you (?:finally |ever )going to)(?= \w) => could you please
  {start}(?:has it (?:ever |even )?occurred to you|did it (?:ever|not|never) (?:occur to you|cross your mind)) that => please bear in mind that .
  {start}what makes you think(?= (?!you\b|I\b)\w) => why do you think
  {start}(?:it(?:'s| is) (?:hard|difficult) to believe|I (?:find it hard to|refuse to|can't|cannot) believe) (?:that )?(?:you|anyone|the authors?) (?:even |actually |ever )?(?:proofread|read|checked) (?:your|their) own(?= \w+\W*$) => please proofread the
  {start}(?:which|what) (?:kind of )?(?:{fool}|genius)(?= (?:\w+ed|{did})\b) => who
  {start}some (?:{fool}|genius)(?= (?:\w+ed|{did})\b) => someone
  {start}(?:whichever|whatever) (?:{fool}|genius)(?= \w) => whoever
  {start}(?:don't you dare|don't even think about trying to)(?= \w) => please don't
  {start}(?:don't|do not) (?:bother|pester|bug|nag|ping) (me|us)(?= (?:until|unless|with|about|again)\b) => please don't contact $1
  {start}I(?:'m not| am not| won't be) (?:going to waste|wasting)(?= (?:any more|more|another|my)\b[^,]* on\b)(?! my) => I can't spend
  {start}(?:you(?:'re| are) (?:delusional|dreaming|kidding yourself|out of your mind|crazy|insane) if you think|only an? (?:idiot|fool|moron) would (?:think|believe))(?: that)?{clause} => I doubt that
  {start}only an? (?:idiot|fool|moron|amateur) would(?= (?!think|believe|not)\w) => it is unwise to
  {start}why (?:the \w+ |on earth )?would you(?: ever| even)?(?= (?!not\b|think\b|want\b)\w) => what led you to
  {start}why (?:the \w+ |on earth )?would (?:anyone|anybody)(?: ever| even)?(?= (?!not\b|think\b|want\b|care\b|buy\b|pay\b)\w) => why was it decided to
  {start}what (?:the \w+ |on earth )?possessed you to => what led you to
  {start}why (?:the \w+ |on earth )?(?:can't|won't|don't) you(?: people)?(?: just| ever| simply)+(?= \w) => could you please
  {start}(?:is it (?:really )?(?:so|that|too) (?:hard|difficult|much to ask)(?: for you)?|how (?:hard|difficult) (?:is it|can it (?:possibly )?be|would it be)(?: for you)?|why is it so (?:hard|difficult) for you(?: people|r \w+)?|would it (?:really )?(?:kill|hurt) you) to(?: just)?(?= (?!(?:understand|grasp|see|believe|find|get|learn|become|have|expect|not)\b)\w) => could you please ?
  {start}is it (?:really )?too much to (?:ask|expect) (?:that you|(?:for )?you to)(?= (?!are\b|have\b|don't|not\b)\w) => could you please ?
  {start}is it (?:really )?too much to (?:ask|expect)(?= that (?!you\b)(?!.*\b(?:be|should|would)\b)) => could you please make sure ?
  {start}do you (?:ever|never)(?: even| actually)?(?= (?:check|test|read|proofread|run|look at) .* before\b) => could you please
  {start}why do you insist on(?= (?!being\b)\w+ing\b) => could you please avoid
  {start}did it (?:not|never|ever|not even) (?:occur to you|cross your mind) to => did you have a chance to
  {start}are you (?:seriously|honestly|really|actually) telling me(?: that)?(?= (?!to\b|not\b|how|what|this\W*$)\S+ \S+ \w) => is it right that
  {start}how could you (?:possibly )?forget to => it looks like you forgot to .
  {start}how many (?:more )?times (?:do|must) (?:I|we)(?: have to| need to)? (?:say|explain|repeat|tell you|remind you)(?= that \w+ \w) => please remember .
  {start}wtf(?= (?:is|are|was|were|does|did|happened)\b) => what
  {start}I (?:just |honestly |really )?(?:can't|cannot) believe(?: that)?(?= (?:you|he|she|they|nobody|no one|someone)(?:'\w+| (?!when|if|any|on\b|about)\w+)(?:'t)? \w) => I'm surprised that
  {start}it (?:boggles (?:the|my) mind|(?:beggars|defies) belief|is {very}(?:mind-boggling|unbelievable|beyond belief|staggering))(?= that\b) => I'm surprised
  {start}(?:I (?:\w+ly )?fail to (?:see|understand)|it(?:'s| is) {very}beyond me|I (?:can't|cannot) (?:fathom|for the life of me (?:see|understand)))(?= (?:how|why|what)\b) => I'm not sure
  (?<=\bwhy you )thought it (?:was|would be) (?:a (?:good|great|smart) idea|ok|okay|fine|acceptable) to => chose to
  {start}(?:what (?:the \w+ |on earth )?made you think|why (?:the \w+ |on earth )?did you think) it (?:was|would be) (?:a (?:good|great|smart) idea|ok|okay|fine|acceptable) to => what led you to
  {start}(?:(?:maybe|perhaps) |(?<=next time,? ))try(?: actually)?(?= (?:reading|proofreading|testing|checking|running|asking|looking)\b) => I'd suggest
  {start}sort (?:this mess out|out this mess) => please sort this out
  {start}(?:it's |that's )?fine, I'll (?:just )?do it myself(?: then)? => I'll take care of it
  (?<=\b(?:your|this|his|her|their|so-called) )["“]((?:quick )?fix|solution|analysis|experts?|expertise|improvements?|optimi[sz]ations?|refactor|plan|strategy|research|evidence|proof|theory|explanation|apology|help|advice|feedback|service|support|repair|upgrade|work|report|design|engineers?|contribution|method)["”](?=\W*$|,| (?:{aux}|{did}|\w+ed|\w+n't|and|you|that|of|just|only)\b) => $1
  (?<=\bthe ){fool}(?<!s)(?= who\b) => person
  (?<=\bthanks? (?:you )?for )(?:finally )?(?:bothering|deigning) to (\w+) => $ing
  (?<=(?:\bhave|\bhas|'ve) )(?:somehow |once again )?managed to (break|lose|miss|forget|delete|\w+(?= the wrong\b)) => $en
  is {very}(?:hopeless|terrible|useless|awful|dreadful|rubbish) at(?= \w+ing\b) => struggles with
  (?<=\b(?:you|they) )are {very}(?:hopeless|terrible|useless|awful|dreadful|rubbish) at(?= \w+ing\b) => struggle with
  (?:is|are) an? {utter}nightmare(?= to (?:work with|manage|deal with)\b) => can be difficult
  half-(?:assed|arsed)(?= (?:job|attempt|fix)\b) => rushed
  {start}you(?:'ve| have)? (?:{degree} )+missed(?= the point of\b) => you may have missed
  (?<=\b(?:they|authors?|you|should) )(?:find|get|consult|ask|hire) a native (?:English )?speaker(?=[.!]*$) => have the English proofread
  {start}how many (?:more )?times (?:do|must|have) (?:I|we)(?: have to| need to)? (?:tell|told|ask|asked|remind) you not to => please don't .
  {start}how many (?:more )?times (?:do|must|have) (?:I|we)(?: have to| need to)? (?:tell|told|ask|asked|remind) you to => please remember to .
  {start}I shouldn't (?:have|need) to (?:tell|remind|ask) you to => please remember to
  {start}(?:do I (?:really )?(?:have|need) to|must I) (?:remind|tell) you to => please remember to .
  {start}(?:what|which) part of (?!\W*no\W)({the} .{3,60}|\W.{3,60}) (?:do you not|don't you|did you not|didn't you) (?:understand|get) => is anything about $1 unclear
  {start}what (?:the \w+ |on earth )?were you thinking(?={end}| when\b) => what was your reasoning
  {start}what (?:the \w+ |on earth )?(?:is|'s) wrong with you{end} => what happened
  {start}who (?:the \w+ |on earth )?(?:thought|decided) (?:that )?it (?:was|would be) (?:a (?:good|great|smart) idea|ok|okay|acceptable) to => why was it decided to
  (?<=^|^[\w' ]{3,50}, |^(?:omg|ffs) )(?<!\b(?:I|we|they|you) \w+, )(?:just|simply)(?= (?:use|read|do|fix|run|look|follow|check|send|add|write|put|make|ask|answer|delete|call|tell|pick|restore|give|get)\b) => please
  ~(?<=^|(?:sake|seriously|loud|ffs),? )(stop(?= \w+ing)|get(?= rid)|(?:send|fix|read|remove|delete|rewrite|redo|check|update|answer|label|clean|move|use|add|put|finish|call|explain|revert|run|refund|cancel|return)(?= (?:{the}|me|us|it|them|an?)\b))(?!.*\b(?:please|don't|or)\b) => please $do
  ^(send|fix|remove|delete|rewrite|redo|answer|call|revert|refund|cancel)(?= (?:{the}|me|us|it|them)\b(?!.*\bplease\b).* (?:now|immediately|at once|asap)\W*$) => please $do
  {start}are you (?:really |just )?too (?:lazy|stupid|dumb|busy|important) to(?= \w) => could you please
  {start}you(?: had|'d) (?:really )?better(?= (?!not\b|be\b|hope\b)\w) => please
  ~^try (?:actually )?reading(?= {the}\b) => please read
  ^(?:don't|do not) ever(?= \w) => please don't
  an? (?:ridiculous|insane|absurd|obscene|stupid|ludicrous) amount of => a lot of
  reads like an? (?:[\w-]+ )?(?:{novice}|school|student)(?:'s)? (?:\w+ )?(?:project|essay|report|homework|paper)(?=[.!]*$) => reads like an early draft
  {start}I (?:can't|cannot) believe (?:that )?you (?:didn't|did not) (?:even )?(check|ask|tell|test|mention|read|call|warn|consult|include|invite)(?!.* (?:or|and|any\w*)\b) => I wish you had $en
  {start}(?:go (?:and )?read|rtfm and read)(?= {the}\b) => please see
  rtfm|read the (?:fucking|damn|bloody) manual => please see the manual
  (?:reads|looks|sounds) (?:like|as if|as though) (?:(?<!reads like )an? (?:[\w-]+ )?{novice}(?:'s)? (?:\w+ )?(?:project|essay|report|homework|drawing|work|effort)|it was \w+ by (?:an?|my) (?:[\w-]+ )?{novice}|(?:an?|my) (?:[\w-]+ )?{novice} (?:wrote|made|drew|built|did) it)(?=[.!]*$) => needs more polish
  {start}(?:just )?shut (?:up|it|your (?:mouth|face|trap))(?=\s*(?:[,;:.!]|$)) => please be quiet
  ~{start}learn (?:how )?to (?=use|write|format)(\w+) => please $1
  {start}(?:stop|quit) (?:spamming|bombarding) (?:me|us) with => please stop sending
  {start}(?:stop|quit) (?:whining|moaning|bitching|crying|making (?:\w+ )?excuses|stalling|complaining|dithering|wasting (?:\S+ )?time|\w+ing (?:around|about)) and => please
  {start}(?:oh,? |please )?(?:shut up|spare me the \w+|stop being (?:so |such an? )?\w+|get off your (?:\w+ )?(?:ass|arse|backside)|get your act together|pull your finger out|grow up|use your (?:brain|head)|do your (?:\w+ )?job|wake up) and(?= \w) => please
  {start}you (?:clearly |obviously |evidently |apparently |just |simply |really )*(?:don't|do not) (?:even )?(?:understand|get|grasp|know)(?= (?:how|what|why|the)\b(?! you)) => it may help to review
  {start}you (?:clearly |obviously |evidently )*have no (?:\w+ing )?(?:idea|clue)(?= (?:how|what|why)\b(?! you)) => it may help to review
  (?<=\b{doer} )(?:clearly|obviously|evidently|apparently) (?:haven't|have not|hasn't|has not|never)(?= (?:read|seen|heard|tested|tried|checked|looked|used|considered|thought)\b) => may not have
  (?<=\b{doer} )(?:clearly|obviously|evidently|apparently) (?:didn't|did not) (?:even )?(?:bother to )?(\w+) => may not have $en
  {start}(?:clearly|obviously|evidently),? you (?:didn't|did not) (?:even )?(?:bother to )?(\w+) => you may not have $en
  {start}(?:clearly|obviously|evidently),? you (?:haven't|have not)(?: even)?(?= \w) => you may not have
  {start}(?:clearly|obviously|evidently),? (nobody|no one|someone) => it seems that $1
  (?:are|is) (?:clearly |obviously |apparently |blissfully |completely |totally )+(?:unaware|ignorant) of => may not be aware of
  I have (?:absolutely )?no (?:\w+ing )?(?:idea|clue)(?= (?:what|why|how)\b) => I'm not sure
  {start}you(?:'re| are) {very}wrong(?={end}| about\b) => I think you're mistaken
  {start}you(?:'re| are) lying(?={end}| about\b) => I think you're mistaken
  (?<=(?:'re|'s| are| is) )(?:always|constantly|forever)(?= {very}(?:late|wrong|broken|down|behind|absent|missing|interrupting|forgetting|complaining)\b) => often
  {start}you(?:'ve| have)? {very}missed the (?:whole |entire )?point(?=[.!]*$) => I meant something different
  {start}if you(?:'d| had| could be) (?:actually |even |only )?(?:bothered to )?(?:read|checked|looked at|opened|check|look at|open) ({the} [\w -]{2,30}), you(?:'d| would) (?:know|have (?:known|seen|noticed)|see)(?: that)?(?= (?!how|what|why|better|this\W|that\W)\w+ (?:.* )?(?:{be}|has|have|had|can|cannot|will|must|should|do|does|\w+(?:s|ed) \w+)\b) => according to $1,
  {start}do you (?:even )?have any (?:\w+ )?(?:idea|clue)(?= how (?:much|long|many)\b) => are you aware
  {start}I can't believe I (?:have|need) to (?:tell|remind|ask) you to => please remember to
  {start}(?:that's|that is|this is) (?:just )?a (?:\w+ )?lie{end} => I don't think that's accurate
  {start}(?:that's |that is |it's |this is )?not my (?:problem|job){end} => that's outside my area
  {start}(?:need|must|do I (?:really )?(?:have|need) to)(?: I)? remind you that => please note that .
  {start}it(?:'s| is) {very}obvious(?: that)?(?= (?:you|nobody|no one)\b) => it seems that
  (?<=\b(?:haven't|hasn't|have not|has not) )(?:even )?bothered to (\w+) => $en
  I(?:'m| am) {very}(?:(?:sick(?: and tired)?|sick to death) of|tired of(?= \w+ing)|fed up (?:with|of)) => I'm frustrated with
  (?<=\b(?:you|he|she|they|and) )(?:always|constantly)(?= (?:blames?|interrupts?|forgets?|miss(?:es)?|ignores?|breaks?|complains?|leaves?|skips?|argues?)\b) => often
  (?<=\b(?:he|she|and) )never(?= (?:listens|reads|tests|checks|replies|responds|finishes|answers|helps)\b(?!.*\bany)) => rarely
  (?<=\b(?:you|they) )never(?= (?:listen|test|check|reply|respond|finish|answer|help)\b(?!.*\bany)) => don't always
  (?<=\b(?:is|be|her|him|are|too|so) )(?:bossy|pushy) => forceful
  (?:an? )(?:terrible|awful|lousy|rotten|crappy|shitty|bad) attitude => a negative attitude`;
