import type { Grammar } from "../grammar";
import { CLASSES, FUNCTION_WORDS, SETS } from "./function-words";
import { IDIOMS } from "./idioms";
import { NON_ANSWERS, NOTHING, QUESTIONS } from "./surveys";
import { TRAITS } from "./traits";

export const ENGLISH: Grammar = {
  functionWords: FUNCTION_WORDS,
  classes: CLASSES,
  sets: SETS,
  traits: TRAITS,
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
      minimise, minimize, dispel, soothe, combat, tackle, free of/from, get/got rid of, clean/tidy up, less, fewer, minimal, low, avoid, protect against/from`,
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
};
