/*
 * Words that add a sting and nothing else, so that a sentence stands without them. Each line is a pattern: see
 * patterns.ts.
 */

/** These are removed only where commas or the sentence's ends set them off. */
export const ASIDES = String.raw`
  (?:quite )?frankly(?: speaking)?|to be (?:perfectly |brutally |quite )?(?:frank|blunt)|with (?:all due|the greatest(?: of)?|all) respect
  ~honestly|seriously|literally|really|apparently|evidently|naturally|of course|again|once again|still|as always|as ever|as expected|finally
  ~look|listen(?: up)?|come on|hello|um+|uh+|wow|ugh|sigh|whatever|lol|lmao|duh|jeez|geez|god|jesus(?: christ)?|christ|good grief|oh my god|omg|well
  no offen[cs]e(?: intended| meant)?|not to be (?:rude|mean|harsh)|I hate to break it to you|newsflash|ffs|wtf|jfc|fuck|shit|crap|damn|bloody hell|(?:fuck|screw|sod) it|smh|(?:god ?)?damn ?it
  for (?:god|christ|heaven|goodness|pity|fuck|pete)'?s?'? sake|for crying out loud|for the love of (?:god|all that is holy)
  (?:surprise,? surprise|predictably|unsurprisingly|to no one's surprise|to nobody's surprise|shockingly|needless to say|true to form)
  in case (?:you (?:hadn't|haven't|didn't) (?:noticed?|heard|realised?|realized?)|you(?:'ve| have)? (?:somehow )?forgot(?:ten)?|(?:it|that) (?:wasn't|isn't) (?:already )?(?:obvious|clear)(?: enough)?)
  (?:as|like) (?:I|we)(?:'ve| have)? (?:already |clearly |just |now |previously |repeatedly )*(?:said|told you|stated|explained|mentioned|pointed out|keep (?:saying|telling you))(?: (?:to you|already|before|earlier|again|now|twice|repeatedly|(?:\w+ ){1,2}times))*
  as (?:previously|already|clearly) (?:stated|explained|mentioned|said|discussed)
  as (?:you (?:should|ought to|surely|must|well|would)(?: already| surely)? know(?: by now)?|(?:I'm sure )?you(?:'re| are) (?:no doubt|surely|well|doubtless) aware)
  as (?:any(?:one|body)|every(?:one|body)|(?:any|every|even a) [\w -]{3,40}?)(?: with [\w -]{3,30}?)? (?:knows|(?:can|could|would|should|will) (?:see|know|tell you))
  if (?:you (?:can|could) (?:be bothered|manage (?:it|that)|handle (?:it|that))|(?:that's|it's|that is|it is) not (?:too (?:much|hard|difficult)|beyond you)(?: to ask| trouble| effort)?(?: for you)?|you even care)
  (?:which|as) you(?:'d| would) (?:know|have (?:known|seen|noticed)) if you[^,.;!?]*|not that (?:you|anyone)(?:'d| would)? (?:cares?|notice|noticed|know|asked|listen)
  unlike (?:you|some people|some of us|yourself)|no thanks to you|thanks for nothing|like a normal (?:person|human being)|like an adult
  (?:you )?(?:\w+ ){0,2}{fool}(?<!\b(?:{be}|an?|{the}|\w+'(?:s|re)) (?:\w+ )?\w+)
  (?:last|the last) time I checked|for your information|(?:just )?so we're clear|like it or not|whether you like it or not|if you must know|not that it matters to you|god knows why|heaven help us|who would have (?:thought|guessed)|shocker|go figure|big surprise|what a surprise|no surprise there
  (?:like|as) (?:you were|you've been|you have been) (?:told|asked)(?: to)?(?: (?:already|twice|repeatedly|(?:\w+ ){1,2}times))*|not for the first time|against all (?:odds|expectations)|miraculously|by some miracle|wonder of wonders|at long last|better late than never
  if you (?:can|could) call (?:it|them|that) (?:that|one)|such as it is|to put it (?:mildly|kindly|politely|charitably)|and I use (?:the|that) (?:term|word) loosely|and that's (?:being|putting it) (?:generous|kind|mildly)|plain and simple|end of (?:story|discussion)
  (?<=, )(?:which is (?:\w+ly |just )?(?:inexcusable|typical|ridiculous|pathetic|absurd|insane|a joke)|I shouldn't (?:have|need) to (?:say|explain|tell you) (?:this|that))(?=[.!]*$)
  (?<=^(?:please )?(?:rewrite|redo|delete|remove|fix) [^,]*, )it(?:'s| is) {very}(?:awful|terrible|horrible|dreadful|{filth})(?=[.!]*$)
  I don't (?:care|give a \w+) (?:how|what|why|whose|who)[^,.;!?]*(?=, (?:just|I need|I want)\b)|(?<=, )I don't care how|don't be (?:so )?(?:ridiculous|absurd|silly|daft)
  (?:congratulations|well done|great job|nice work)(?=, you(?:'ve| have)? (?:just |managed to )?(?:broken?|break|lost|lose|deleted?|missed)\b)
  ~genius|einstein|sherlock|sweetie|sweetheart|honey|darling|(?:my )?(?:dear|love|friend)|kiddo|kid|buddy|pal|champ|sunshine|princess|mate|dude|bro|young (?:man|lady)`;

/** These need no comma. */
export const NEEDLESS = String.raw`
  (?<!^because |not |n't |so |too |less |more |most |very |as )(?:quite |pretty )?obviously
  {start}(?:quite )?(?:frankly|clearly(?= (?:you|nobody|no one|this|that|it|the|he|she|they|someone)\b))
  ~(?<=\b(?:you|he|she|they|it|this|that|{aux}|\w+'(?:re|ve|s)) )(?:clearly|evidently|apparently|plainly|literally|seriously|honestly|actually|somehow|conveniently)(?= (?!any|every)\w)
  ~(?<=\b(?:please|to|who|try|maybe|someone|anyone) )actually(?= \w)
  (?:just )?for once(?: in your (?:\w+ )?life)?(?! (?:the|a|an|it|we)\b)|for a change{end}|(?<!\b(?:business|same|just|continues?|open|runs?|works?|proceed) )as (?:per )?usual|yet again
  (?:and )?for the (?:last|third|fourth|fifth|tenth|hundredth|thousandth|millionth|umpteenth|nth) time(?=\s*[,:]| (?:please|stop|do|don't)\b)|for the (?:hundredth|thousandth|millionth|umpteenth|nth) time(?: (?:today|this \w+))?
  (?<=\b(?:what|why|who|how|where|when) )(?:the (?:hell|heck|fuck|actual fuck)|on earth|in the world|in god's name)(?= \w)
  (?<=\b{aux}(?:n't)? (?:you|anyone|anybody|he|she|they|this|it|that) )even(?= \w)
  ~(?<=(?:n't|\bnot|\bcannot|\bwithout|\bnever) )even(?= \w)
  (?<=\b(?:thanks|thank you) for )(?:finally|eventually)(?= \w)
  ~(?<=\b(?:you|you've|{aux}|to|he|she|they) )finally(?= \w)
  (?<!\b(?:you're|stop|keep|quit|are you|(?:give|gives|giving|gave|worth) a) |, )(?:fucking|fuckin|freaking|frigging|effing|goddamn(?:ed)?|damn(?:ed)?|bloody|sodding)(?= (?!(?:up|around|with|it|you|if|about|off|over|the|an?|this|that|them|him|her|me|us|hell)\b)\w)
  (?<=\b{the} )(?:so-called|precious|stupid|idiotic|moronic|dumb|crappy|shitty|wretched|pathetic|ridiculous|silly|asinine|braindead|godawful|lousy)(?: little)?(?= (?!(?:{merit}|(?:\w+ )?(?:size|amount|number|{price})|novel|and|or|of|one|thing|you|I|we|they|that|which|{aux})\b)\w)
  ~(?<=\b{the} )(?:little(?= (?:project|idea|plan|stunt|theory|experiment|speech|scheme|app|script|report|game|problem|presentation)s?\b)|useless|worthless|garbage|trash|lazy|incompetent|clueless|awful|terrible|horrible)(?= (?!(?:{merit}|and|or|of|one|thing|part|you|I|we|they|that|which|in|on|to|for|collect\w+|{aux})\b)\w)
  (?<=\w )(?:stupid|dumb|idiotic|moronic|silly|pathetic|lame|rookie|amateur)(?= (?:questions?|mistakes?|errors?|bugs?|typos?|excuses?)\b)(?<!\b(?:such|so|very|really|no|{be}|what|\w+'s) (?:an? )?\w+)
  (?<=\b(?:for|on|with|of|wrote|approved|merge|merging|review|reviewing|read|reading|fix|accept|sign|send|sent|sending|pushing|committing|delete|remove|approve|approving|me|us) (?:this|that) ){utter}(?:(?:pile|piece|load|heap) of )?(?:{filth}|nonsense|bullshit|drivel)(?={end}| (?:again|into|to|until|without|before)\b)
  {start}(?:I hate to break it to you|no offen[cs]e|not to be rude|correct me if I'm wrong|I don't mean to be rude|I don't know who taught you[^,]*),? but
  {start}(?:(?:any(?:one|body)|every(?:one|body)|(?:any|every|even an?) [\w-]+(?: [\w-]+)?)(?: with [\w -]{3,30}?)? (?:knows|can see|could see|could tell you|can tell)|it should be obvious|it goes without saying) that(?= \w+ \w)
  ~(?<=\b(?:you|he|she|her|his|your)\b.*\b{able} )for (?:a (?:woman|girl|man|foreigner)|(?:someone|somebody|a (?:man|woman|person)) (?:of |with )?(?:your|her|his|their) \w+|(?:your|her|his) age){end}
  ~(?<=\b(?:you|he|she)(?:'s|'re| {be}) )(?:surprisingly|unexpectedly)(?= {able}\b)
  (?<=\w )(?:like (?:an? (?:idiot|moron|amateur|fool|normal (?:person|human being)|grown-?up|adult)|(?<=\byou\b.*)everyone else(?: does| did| manages to)?)|as (?:hell|fuck|shit)|to save (?:your|his|her|their) li(?:fe|ves)){end}
  (?<=\b(?:get|stay|keep|back|slow|calm|shut|hurry|clean|tidy) )the (?:hell|fuck|heck)(?= (?:out|away|off|down|up)\b)
  (?<=\w )and you know it{end}
  (?<=, )(?:once )?again(?=[.!]*$)|(?<=\b(?:late|wrong|broken|missing|awful|terrible|dreadful|hideous|useless|sloppy|a mess), )as (?:always|ever)
  (?<=\b(?:this|that|these|those|your) )(?:horrible|awful|terrible|dreadful|ghastly|hideous)(?= (?!(?:{merit}|and|or|of|one|thing|part|day|night|news|accident|{aux})\b)\w)
  in (?:your|his|her|their|its) infinite wisdom
  ~^once again(?= (?:you|your|the|nobody)\b)
  ^(?:ffs|jfc|omg|ugh|lol|lmao|seriously|honestly)(?= (?:who|what|why|how|just|stop|can|did|this|that|the|your)\b)|(?<=\bplease )for the love of god|(?<=\bare you )(?:seriously|honestly)(?= (?:suggesting|proposing|asking|saying)\b)|so-called(?= ["“]\w)
  (?<=\w )is an? {utter}(?:\w+ )?(?:(?:piece|pile) of {filth}|mess|joke|disaster) that(?= (?:never|doesn't|does not|won't|crashes|keeps|breaks|fails|leaks)\b)
  (?<=\ban? )(?:nasty|terrible|awful|horrible|annoying|irritating|infuriating)(?= (?:habit of|tendency to)\b)
  (?<!(?:\bnot|n't|\bso|\bas)(?: \w+)? )(?:totally|utterly|completely|absolutely|wildly|woefully|hopelessly|grossly|laughably|ridiculously|embarrassingly|shockingly|hilariously|painfully)(?= (?:unhelpful|unprofessional|unrealistic|unconvincing|unprepared|unsuitable|unreasonable|unnecessary|incomplete|inaccurate|inadequate|inconsistent|insufficient|inappropriate|irrelevant|impractical|overstated|misleading|disorgani[sz]ed|out of date|underpowered)\b)
  {start}(?:in case you (?:hadn't|haven't|didn't) noticed?|I hate to state the obvious|at the risk of stating the obvious|forgive me for (?:asking|stating the obvious)|call me (?:crazy|old-fashioned)|I may be (?:stupid|missing something obvious)|I don't know how to (?:tell you this|make this any clearer)|I know (?:this|reading|it) is hard(?: for you)?|this may come as a (?:shock|surprise)(?: to you)?),? but`;
