/** Expressions whose tone is not the sum of their words'. A word stands for its inflections too. */
export const IDIOMS = {
  positive: `above and beyond, over and above, go the extra mile, go out of @owner way, bend over backwards, hard work
    work hard, work so/very/really hard, hard working, blow @object away, blown away, blow @owner mind, mind blowing
    top pick, top notch, top marks, top class, first class/rate, world class, second to none, five star, 5 star/stars
    full marks, spot on, thumbs up, hats off, well done, keep it up, keep doing what, carry on as/doing, stay the same, keep up the good/great work, way to go, job well done
    a cut above, head and shoulders above, out of this world, over the moon, on cloud nine, to die for, piece of cake
    a breeze, a blast, a godsend, a lifesaver, life saver, a steal, a must, a must have/see/read/try, must see/have/read/try, a keeper, a treat
    worth every penny, worth it, worth a look/try/visit/watch, value for money, bang for the/your buck, money well spent
    work like a charm/dream, like clockwork, do/does/did/done the trick/job, hit the spot/mark, fit the bill, nail it
    make @owner day, save the/my day/life, take @owner breath away, breath of fresh air, knock @owner socks off
    at ease, peace of mind, in good/safe hands, look after, looked after, take care of, taken care of, put @object first
    take the time, took the time, on time, in no time, on the ball, down to earth, user friendly, easy to use/follow
    kind of you/him/her/them, thank you, look forward to, @cannot wait, can/could not wait, @cannot get enough
    @cannot go wrong, @cannot put it down, @cannot beat, @cannot ask for more, could not ask for more, can not ask for more
    @cannot/not have asked for more, could not have asked for more, @cannot do enough, could not do enough
    nothing is/was too much, nothing is/was too much trouble, nothing too much trouble, not half bad, none the worse
    will be back, will/would/i'll/we'll come/go back, will/would/i'll/we'll definitely be/come/go back, come again
    exceed @owner expectations, exceed expectations, live up to, up to scratch/par/standard, stand out, pay off
    fall in love, in love with, a big/huge fan, a fan of, grow on @object, crack @object up, laugh out loud, cheer up
    kick ass, the bomb, rock solid, state of the art, cutting edge, tour de force, on point, good luck, best of luck
    get well, all the best, best wishes, good to go, looks good to me, make sense, a credit to, heart of gold, sort @object out
    clear @object up, come in handy, high quality/standard, high hopes, too good/cute/funny/kind, hard/difficult to beat/fault, low/lower/reasonable/fair @cost, long battery/life, last long/forever, first choice, idiot proof, a plus, will/would buy/use/visit again, win win
    do/does/did what it says/should, do/does/did exactly what, exactly/just what i/we want/need, exactly as described
    work as expected/advertised/described/intended, in a heartbeat, learn a lot, learn so much, my cup of tea, to my taste
    edge of my/your seat, move @object to tears, @cannot put @determiner book down, melt in your/my/the mouth
    keep @object informed/updated, kept informed/updated, feel listened to, take time to, answer all my/our/of questions
    seen quickly/promptly/immediately, seen straight away, quick/fast/speedy service/delivery/response/shipping/reply
    no time at all, sign me up, count me in, can't/cant wait, so worth, good value, on the money, right on, you rock
    could have been worse, i've/have seen/had worse, have a ball, time of my/our life/lives, make @object laugh/smile
    make @object feel at home, feel at home, pleasantly surprised, hold up well, still going strong, a step up
    ahead of @owner time, in a league of, like new, sell like hot cakes, get my/our vote, take a bow, my/our go to`,
  negative: `let @object down, let down, rip off, rip-off, rip @object off, waste of time/money/space, a joke, a mess
    fall apart/short/flat, break down, go wrong, go downhill, mess up, screw up, screw @object over, fed up, sick of
    tired of, sick and tired, put @object off, put off, turn @object off, piss @object off, piss off, get on @owner nerves
    drive @object crazy/mad/nuts/insane, give up, walk out, throw up, freak out, stress out, wear out, worn out, burn out
    leave a lot to be desired, leave much/something to be desired, a lot to be desired, room for improvement
    need improvement/improving/work/attention/updating/fixing, below par/average/standard, sub par, second/third rate
    one star, 1 star, zero stars, thumbs down, nothing special, nothing to write home about, hit and/or miss, so so
    stay away, steer clear, keep away, think twice, save your money, money back, want a refund, never again
    do/does/did not bother, don't/dont/didn't/didnt/doesn't/doesnt bother, don't/dont waste, do not waste, cost an arm and a leg, over priced
    a pain, pain in the neck/ass/arse/butt, a drag, a bore, a letdown, a shame, too bad,
    too late, way off, out of order/date/touch/line/stock/control, all over the place, over the top, last straw
    like dirt/crap/shit/garbage/rubbish/cattle, like a number/child/idiot/criminal, talk down to, look down on
    fob @object off, fobbed off, brush @object off, brushed off, hang up on, cut @object off, cut off, cut corners
    keep @object waiting, kept/left waiting, still waiting, take forever/ages, take so/very long, take a long time, long line/lines, have/has/had issues, have/has/had an issue, in the dark, on hold, the runaround
    from pillar to post, drop the ball, miss the point/mark, stop working, quit working, give @object a headache
    @cannot stand/bear, can/could not stand/bear, @cannot care less, could care less, could not care less, no use/good
    no way, no point, no clue, what the hell/fuck/heck, shut up, go to hell, fuck off/you, screw you, get lost, grow up
    give me a break, for god's/goodness/fuck's sake, enough is enough, had enough, thanks for nothing, yeah right
    low quality/standard/budget, poor quality, run of the mill, by the numbers, old hat, watered down, dumbed down
    half baked/hearted/assed, a far cry, bad taste, red tape, red flag, at a loss, beyond me, to no avail, in vain
    make no sense, no thanks to, good riddance, high/higher/steep @cost, short battery/life, give out, zero/no star/stars, short staffed, under staffed, run down
    break @owner heart, make fun of, take advantage of, get away with, lose @owner mind/temper, too good to be true
    won't/wont be back/returning/coming/going/using/buying, will not be back/returning/coming/going/using/buying
    not for me, not what i/we expect/want/order, not as described/advertised, send it/them back, take it back
    have/has/had to return/wait/chase/complain/replace/repeat, want my/our money, arrive/run/start/come/turn late
    @be late, @be very/so/always late, hours/minutes/days/weeks late, feel rushed, @be rushed, left on my/his/her own
    left alone, keep freezing/dropping/cutting/disconnecting/breaking, freeze up, break after/within/easily
    meh, yikes, garbage, cost a fortune/bomb, i've/have had/seen better, so done, put @object to sleep, fall asleep, go nowhere, drag on
    like cardboard/rubber/plastic, like watching paint dry, at all costs, you get what you pay for, how hard can/is it
    no idea why/how, not happy, not again, here we go again, what a surprise, the last time i/we, down the drain
    by the wayside, a step back/backwards/down, out of pocket, pass the buck, turn a blind eye, fall on deaf ears
    go round/around in circles, jump through hoops, pull teeth, add insult to injury, a slap in the face, bad news
    @cannot/@not get/do anything right, can/could not get/do anything right, good for nothing, piece of junk/garbage/crap
    @not waste my/our/any/another, @not the sharpest/brightest, get a life/clue/grip, out of your depth/mind
    lose interest/patience/faith, make @object sick/cringe/wait, rub @object the wrong way, not a clue, on @owner last legs`,
  neutral: `as well, may/might as well, well known, oh well, well over/under/before/after, pretty much, pretty sure, of course
    no doubt, without a/any doubt, without doubt/question/fail, no wonder, no matter, not to mention, last but not least
    whether or not, or not, if not, why not, nothing but, nothing short of, no less/more/fewer than, @cannot help but
    would/i'd/we'd/you'd like, if you like, feel/look/sound/seem like, feel free, kind/best/warm regards, yours sincerely, sincerely yours
    good morning/afternoon/evening/night, good bye, a good/great deal, a great/good many, a good few, for good, at best
    at worst, at least, blood pressure/test/tests/sample, bus stop, had better, you'd better, better off dead, best practice, to be fair/honest/clear/sure, make sure
    fair enough, sure enough, oddly/funnily/strangely enough, right now/away/here/there/after/before/next, on the right
    right hand/side, all right, in order, in fact, in case of, in charge, in effect, by accident, of interest, in respect of
    with respect to, in favour/favor of, thanks to, care home/plan/unit/team/worker, health care, intensive care
    primary/social/day/child/urgent/palliative care, customer/technical/tech support, help desk, hot dog/water/drink/chocolate
    cold water/drink, hard drive/disk/copy, dead end/line, black friday, ill be, i'm/im afraid, i am afraid, no one else
    @not know, no idea, not sure, @not mind, never mind, @not think so, not yet, not necessarily, @cannot believe
    @cannot/not remember/recall, excuse me, bear in mind, bear with, fine print/art/arts/tuning/line, a kind, mean time
    i/you mean, interest rate, pain killer/relief, side effect, last but one, miss out on nothing, thank god/goodness`,
};
