const DETERMINERS = `a, an, the, this, these, those, my, your, his, its, our, their, some, any, each, every, another, no
  whose, several, many, few, other`;
const SUBJECTS =
  "i, we, they, he, she, you, u, who, everyone, everybody, nobody, i'd, we'd, you'd, they'd, i've, we've";
const OBJECTS = "me, us, them, him, it, her, myself, ourselves, yourself, himself, herself, themselves, itself";
const PREPOSITIONS = `of, in, on, at, by, for, with, from, about, into, onto, over, under, through, between, among, during
  before, after, against, without, within, across, toward, towards, upon, via, per, than, as, around, near, behind`;
const AUXILIARIES = `do, does, did, will, would, can, could, shall, should, may, might, must, 'll, i'll, we'll, you'll
  they'll, he'll, she'll, it'll, don't, doesn't, didn't, won't, wouldn't, can't, cannot, couldn't, shouldn't, dont
  doesnt, didnt, wont, wouldnt, cant, couldnt, shouldnt, let's, please, gonna, wanna, gotta`;
const COPULAS = `be, am, is, are, was, were, been, being, i'm, im, we're, you're, they're, he's, she's, it's, that's, thats
  there's, what's, isn't, aren't, wasn't, weren't, isnt, arent, wasnt, werent, ain't`;

export const FUNCTION_WORDS = `${DETERMINERS}, ${SUBJECTS}, ${OBJECTS}, ${PREPOSITIONS}, ${AUXILIARIES}, ${COPULAS}
  to, that, and, or, but, nor, so, yet, if, then, else, there, here, where, when, why, how, what, which, whom, whoever
  whatever, all, both, either, neither, one, ones, someone, somebody, something, anyone, anybody, anything, everything
  mine, yours, hers, ours, theirs, have, has, had, having, doing, done, you've, they've, ive, he'd, she'd, who's, here's
  up, down, out, off, back, away, again, also, just, only, even, still, ever, already, very, much, more, most, such, own
  same, too, not, never, nothing, none, really, quite, now, always, often, sometimes, etc, oh, ah, um, uh, hi, hey, hello
  s, t, d, m, re, ve, ll, ur, r, n, ya, y'all, ca, wo, along, above, below, beyond, beside, besides, inside, outside`;

export const CLASSES = {
  Determiner: DETERMINERS,
  Subject: `${SUBJECTS}, people`,
  Object: OBJECTS,
  Preposition: PREPOSITIONS,
  Infinitive: "to",
  Auxiliary: `${AUXILIARIES}, can/could/ca not/n't`,
  Copula: `${COPULAS}, seem, seems, seemed, feel, feels, felt, looks, looked, sounds, became, could/would/should/might be`,
  Degree: "pretty, very, so, too, really, quite, extremely, rather, fairly, most, how, incredibly, totally, absolutely",
  Adverb: "also, just, still, always, never, even, often",
};

export const SETS = {
  object: "me, us, you, him, her, them, it, everyone, people, myself, yourself",
  owner: "my, our, your, his, her, their, its, the",
  determiner: "a, an, the, this, that, these, those, my, our, your, its, their, all, any, each, every",
  be: "be, am, is, are, was, were, been, being, i'm, im, we're, you're, they're, he's, she's, it's, that's",
  definite: "the, this, that, these, those, your, his, her, their, ur",
  pointing: "this, that, these, those, your, ur",
  addressee: "you, u, your, ur, you're, youre, yourself",
  person: "you, u, your, ya, y'all, him, her, he, she, them, they, everyone, everybody, all, you're",
  not: "not, don't, dont, doesn't, doesnt, didn't, didnt, won't, wont, wouldn't, never",
  cannot: "can't, cant, cannot, couldn't, couldnt",
  clause: "i, we, you, they, everything, everyone, all, it, very, as, the, thank you, thanks, keep, just",
  quantity: "much, many, little, few, often",
  whole: "all, everything, everyone, nothing",
  such: "so, such",
  cost: "price, prices, cost, costs, fee, fees, rate, rates, charge, charges",
  become: "get, become, improve",
  nothing: `nothing, none, anything, thing, nil, nowt, improvement, improve, change, suggestion, complaint, fault, comment
    better, more, problem, issue, concern`,
};
