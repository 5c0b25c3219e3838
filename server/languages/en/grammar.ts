import type { Grammar } from "../grammar";
import { CLASSES, FUNCTION_WORDS, SETS } from "./function-words";
import { IDIOMS } from "./idioms";
import { FILLERS, NON_ANSWERS, NOTHING, QUESTIONS } from "./surveys";
import { JARGON, MACHINE_TERMS, MACHINES, TECHNICAL_WORDS, TOPICS } from "./subjects";

export const ENGLISH: Grammar = {
  functionWords: FUNCTION_WORDS,
  classes: CLASSES,
  sets: SETS,
  idioms: IDIOMS,
  nonAnswers: NON_ANSWERS,
  nothing: NOTHING,
  questions: QUESTIONS,

  negators: `not, no, never, none, nobody, noone, no-one, no one, nothing, nowhere, neither, nor, without, w/o, n't, non
    don't, doesn't, didn't, isn't, aren't, wasn't, weren't, hasn't, haven't, hadn't, won't, wouldn't, shouldn't, ain't
    dont, doesnt, didnt, isnt, arent, wasnt, werent, hasnt, havent, hadnt, wont, wouldnt, shouldnt, aint, mustn't
    can't, cant, cannot, couldn't, couldnt, can/could/ca not/n't, hardly, barely, scarcely, rarely, seldom, zero
    no longer, far from, anything but, by no means, less than, nowhere near, not at all, instead of, rather than
    little to, few people, not sure this/that/it/it's/i/we, doubt this/that/it/it's`,
  contrasts: `but, however, nevertheless, nonetheless, that said, having said that, on the other hand, except that
    only to, and yet, even so`,
  concessions: "although, though, tho, despite, in spite of, even though/if, whilst, albeit, admittedly, granted that",
  intensifiers: `very, really, so, extremely, incredibly, absolutely, totally, completely, utterly, highly, truly, deeply
    most, such, super, especially, particularly, exceptionally, extraordinarily, remarkably, unbelievably, seriously
    terribly, awfully, horribly, dreadfully, perfectly, amazingly, insanely, ridiculously, hugely, thoroughly, entirely
    immensely, enormously, tremendously, genuinely, definitely, certainly, greatly, strongly, frightfully, downright
    pretty, quite, real, bloody, damn, damned, fucking, freaking, jolly, dead, mighty, wildly, profoundly, much, far
    can't/cant/cannot/couldn't/couldnt stop`,
  diminishers: `slightly, somewhat, fairly, rather, mildly, marginally, moderately, partly, relatively, reasonably, kinda
    sorta, kind/sort of, a bit/little/tad/touch, a little bit, almost, occasionally, minor, slight`,

  cues: {
    Subordinator: "because, cause, cos, since, when, whenever, until, till, while, which, who, where, whereas, so that",
    Conjunction: "and, plus, then, not only/just, as well as",
    Reverser: `fail to, lack of, lacks, lacked, lacking, lack, unable to, refuse to, devoid of, absence of, shortage of
      impossible to, hard/difficult to, struggle to, neglect to, cease to, short of/on, little to/or no`,
    Remedy: `relieve, ease, alleviate, reduce, prevent, solve, resolve, fix, cure, heal, eliminate, overcome, allay, lessen
      minimise, minimize, dispel, soothe, combat, tackle, free of/from, get/got rid of, less, fewer, minimal, low, avoid, protect against/from`,
    Excess: "too, overly, excessively",
    Modal: `could/would/should/might be, could/would/might have, could've, would've, it'd be, ought to, should, could
      hope, hopefully, hoping`,
    Wish: `wish, wished, if only, should have, should've, need to be, need more/better/some, could do with
      could use, would have liked/preferred/appreciated, would/i'd/we'd prefer, would/i'd/we'd like more, supposed to be
      would/i'd/we'd love more, would/i'd/we'd love/like to see, expect more/better, hope for, was/were hoping, had hoped, used to be, would be nice/good/great/helpful/useful/lovely
      would have been nice/good/great/helpful/useful/lovely`,
    Condition: "if, unless, whether, in case, suppose, assuming",
    Sufficiency: "enough",
  },

  traits: {
    Limit: "never, can't, cant, cannot, couldn't, couldnt, can/could/ca not/n't, nothing",
    Indefinite: "a, an",
    Presuming: "why",
    Comparing: "more",
    Past: "didn't, didnt, wasn't, wasnt, weren't, werent, couldn't, couldnt, wouldn't, wouldnt, never, nobody, no one",
    Unwanted: "issue, wait, waiting, queue, delay, fuss, hassle, concern, pressure, rush, side effect",
    Courtesy: "thank, thanks, grateful, happy, satisfied, pleased, fine, ok, okay",
    Lessening: "less, low, lower, little, limited, minimal, reduced, least",
    Comparative: "better, worse",
    Alternative: "or, nor",
    Expected: `work, arrive, function, load, open, start, fit, last, listen, respond, reply, answer, explain, return
      deliver, connect, charge, hold, turn up, show up, come back, go back, call back, get back, care, bother, attend
      receive, inform, tell, update, contact, hear, communication, information, explanation, response, apology, buy
      find, use, see, get through, read, understand, access, play, print, run, recognise, recognize, privacy, parking, sleep, available, finish, sense, stay, serve, refund, flavor, flavour, taste, plot, substance`,
    Transparent: `think, believe, feel, seem, find, say, get, have, make, give, look, sound, go, even, ever, really, quite
      exactly, always, particularly, necessarily, actually, consider, call, experience, see, ask, imagine, come, sure`,
    NeedsSubject: "like",
    Opener: "well, right, okay, ok, sure, yes, yeah, honestly, clearly, fine, frankly, naturally, surely, obviously",
    Abbreviation: "mr, mrs, ms, miss, dr, prof, st, sr, jr, vs, e, g, approx, gen, gov, sen, rep, capt, lt, sgt, rev",
    Request: `more, less, fewer, please, better, shorter, quicker, faster, cheaper, bigger, longer, clearer, improve
      provide, reduce, need, maybe, perhaps, stop, add, allow, increase`,
    Freeing: "free, relief, killer, killers, management, control, prevention",
    Delay: "wait, waiting, queue, delay",
    Lengthy: "long, lengthy, hour, weeks, months, ages, forever",
    Filler: FILLERS,
    Jargon: JARGON,
    Machine: MACHINES,
    MachineTerm: MACHINE_TERMS,
    Technical: TECHNICAL_WORDS,
    Topic: TOPICS,
    Foreign: `le, la, les, de, des, du, un, une, et, est, il, je, ne, pas, au, ce, el, los, las, es, en, y, se, mi, su, al
      lo, si, con, por, um, uma, os, em, da, das, dos, na, ao, foi, der, ist, ein, ich, zu, mit, di, che, het, een
      nada, mas, o, para, como, sin, que, bien, mal, todo, mais, sur, merci, tres, oui, die, den, dem, und, nicht, sehr, hat`,
  },
};
