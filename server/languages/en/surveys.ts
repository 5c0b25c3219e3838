export const NON_ANSWERS = `n/a, na, n.a., not applicable, does not apply, no comment, no comments, no further comment
  no further comments, no other comments, no more comments, no answer, no response, no opinion, no idea, don't know
  dont know, do not know, i don't know, i dont know, i do not know, dunno, idk, dk, not sure, i'm not sure, unsure
  nothing to add, nothing else to add, nothing more to add, nothing further to add, nothing to say, nothing further
  prefer not to say, rather not say, can't say, cannot say, pass, skip, blank, null, x, xx, xxx, no thanks, no thank you
  see above, as above, same as above, see previous answer, ditto, as before, tbd`;

export const NOTHING = `nothing, none, no, nope, nil, nowt, nada, zero, not really, not much, not a lot, not a thing
  nothing really, nothing much, nothing at all, nothing else, none at all, absolutely nothing, very little`;

export const FILLERS = `think, thing, mind, come, spring, particular, specific, moment, time, present, today, stage, point
  improve, improvement, better, change, add, need, require, necessary, suggest, suggestion, complain, complaint, fault
  comment, say, see, find, know, honestly, absolutely, personally, possibly, far, opinion, experience, case, occasion
  visit, note, report, major, problem, issue, concern, make, aware, differently, further, want, wish, ask, actually`;

export const QUESTIONS = {
  praise: `what was good, what is good, what's good, was good about, went well, done well, do well, did well, doing well
    does well, work well, works well, worked well, working well, like, liked, love, loved, enjoy, enjoyed, best, favourite
    favorite, strength, strengths, highlight, highlights, positive, positives, pros, most useful, most helpful, satisfied
    most valuable, value most, appreciate, appreciated, impressed, pleased, good things, keep doing, continue doing
    praise, compliments, good points, advantages, happy with, find useful, find helpful`,
  complaint: `improve, improved, improvement, improvements, improving, better, change, changed, changes, differently
    dislike, disliked, like least, liked least, like the least, enjoy least, least, not like, didn't like, don't like
    didn't you like, don't you like, not enjoy, worst, wrong, bad, not good, not so good, weakness, weaknesses, negative
    negatives, cons, problem, problems, issues, complaint, complaints, concerns, frustrating, frustrates, frustrated
    frustration, frustrations, dissatisfied, disappointed, disappointing, missing, lacking, suggestions, suggestion
    not go well, didn't go well, not work well, didn't work, not work, stop doing, more of, like to see, challenges
    difficulties, barriers, cancel, cancelling, canceling, unhappy, not satisfied, disadvantages, fix, annoys, annoying`,
  open: `like to add, like to say, like to tell, like to share, like to comment, like to make, was it like, best describes
    how satisfied, how well, any other comments, comments or suggestions, comments and suggestions, how did you like
    how do you like, how did the, how was`,
};
