import { FIRST_NAMES, IDENTITIES, INSULTS } from "./people";
import { JARGON, MACHINE_TERMS, MACHINES, TECHNICAL_WORDS, TOPICS } from "./subjects";
import { FILLERS } from "./surveys";

/** The tables of the rules of context. Their names are the traits that any language may list words under. */
export const TRAITS = {
  // Ends of sentences
  /** It comes before a name, and a full stop after it ends no sentence. */
  Abbreviation:
    "mr, mrs, ms, mx, dr, drs, prof, st, mt, sr, jr, vs, v, gen, gov, sen, rep, capt, col, lt, sgt, rev, hon",
  /** A full stop after it ends a sentence only before a capital. */
  Shortening: `etc, approx, appt, appts, dept, inc, ltd, co, corp, est, min, mins, max, hr, hrs, yr, yrs, al, cf, eg, ie, esp
    incl, ave, rd, misc, pls, oz, lb, lbs, ft, jan, feb, apr, jun, jul, aug, sep, sept, oct, nov, dec, mon, tue, tues, thu, thurs, fri`,
  /** Before a full stop and a number, it names that number: "no. 4". */
  Numbering: "no, nos, nr, fig, figs, eq, vol, ch, sec, art, para, p, pp, ref, ext, tel, ver, mar",

  // Negation
  /** A negator that makes a superlative of a comparative: "could not be better", "never felt better". */
  Limit: "never, can't, cant, cannot, couldn't, couldnt, can/could/ca not/n't, nothing",
  /** A negator of past events. People report what did not happen when they had hoped that it would. */
  Past: "didn't, didnt, wasn't, wasnt, weren't, werent, couldn't, couldnt, wouldn't, wouldnt, never, nobody, no one",
  /** It carries a negation on to another word. */
  Alternative: "or, nor",
  /** A negation passes through it: "don't think it is good". */
  Transparent: `think, believe, feel, seem, find, say, get, have, make, give, look, sound, go, even, ever, really, quite
    exactly, always, particularly, necessarily, actually, consider, call, experience, see, ask, imagine, come, sure`,
  /** Neutral in itself, but a fault when negated. */
  Expected: `work, arrive, function, load, open, start, fit, last, listen, respond, reply, answer, explain, return
    deliver, connect, charge, hold, turn up, show up, come back, go back, call back, get back, care, bother, attend
    receive, inform, tell, update, contact, hear, communication, information, explanation, response, apology, buy
    find, use, see, get through, read, understand, access, play, print, run, recognise, recognize, privacy, parking
    sleep, available, finish, sense, stay, serve, refund, flavor, flavour, taste, plot, substance`,
  /** Neutral in itself, but good news when negated: "no issues". */
  Unwanted: "issue, wait, waiting, queue, delay, fuss, hassle, concern, pressure, rush, side effect",
  /** A negator that gives an order where it has no subject. */
  Forbidding: "don't, dont, never",
  /** With a negator, it tells someone not to do a thing: "try not to", "no need to". */
  Urging: "try, need, need to be, please, reason, excuse, let's, shouldn't, shouldnt, mustn't",
  /** To forbid it is to reassure: "don't worry". */
  Distress: `worry, worried, afraid, scared, shy, sad, sorry, hesitate, panic, fear, miss, forget, nervous, alarmed, fret
    discouraged, embarrassed, ashamed, upset, anxious, despair, cry, stress, give up, concerned, frightened, hard, harsh
    put off, fooled, apologise, apologize, bad, down, intimidated, stranger`,

  // Comparing, wishing and asking
  Comparative: "better, worse",
  /** It makes the next word a comparative. */
  Comparing: "more",
  /** It turns the praise right after it into a complaint: "less helpful", "low quality". */
  Lessening: "less, low, lower, little, limited, minimal, reduced, least",
  /** To hope that someone does this is no good wish. */
  Improving: "do, improve, fix, change, learn, try, make, add, consider, reconsider, stop",
  /** At the start of a clause, it asks for a change: "More parking". */
  Request: `more, less, fewer, please, better, shorter, quicker, faster, cheaper, bigger, longer, clearer, improve
    provide, reduce, need, maybe, perhaps, stop, add, allow, increase`,
  /** It is never a request. */
  Courtesy: "thank, thanks, thank you, grateful, happy, satisfied, pleased, fine, ok, okay",
  /** A question that opens with it takes its opinion for granted: "Why is it so slow?" */
  Presuming: "why",
  /** It adds nothing to an answer of "nothing": "nothing comes to mind". */
  Filler: FILLERS,

  // Remedies, delays and insults
  /** It undoes the bad thing before it: "pain free". */
  Freeing: "free, relief, killer, killers, management, control, prevention",
  /** A stretch of time or a queue, which is a complaint when called long. */
  Delay: "wait, waiting, queue, delay",
  Lengthy: "long, lengthy, hour, weeks, months, ages, forever",
  Insult: INSULTS,

  // Words without tone
  Identity: IDENTITIES,
  FirstName: FIRST_NAMES,
  /** With a capital, it comes before a name. */
  Title: "miss, sir, lord, lady, nurse, doctor, sister, saint",
  Greeting: "dear, dearest, greetings",
  /** Alone on its line with a comma, it ends a letter. */
  SignOff: `best, regards, cheers, sincerely, faithfully, truly, warmly, kindly, respectfully, cordially, gratefully, love
    wishes, best wishes, all the best, take care, thanks, thank you`,
  /** It ends a letter even without the comma. */
  Valediction: "best, cheers, regards, sincerely, faithfully, warmly, respectfully, cordially",
  /** Polar only as a verb with a subject. */
  NeedsSubject: "like",
  /** Empty at the start of a sentence, before a comma or a subject: "Well, ...". */
  Opener: "well, right, okay, ok, sure, yes, yeah, honestly, clearly, fine, frankly, naturally, surely, obviously",
  Indefinite: "a, an",
  Topic: TOPICS,
  Technical: TECHNICAL_WORDS,
  Jargon: JARGON,
  Machine: MACHINES,
  MachineTerm: MACHINE_TERMS,
};
