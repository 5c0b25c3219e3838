export const NON_ANSWERS = `n/a, na, n.a., not applicable, does not apply, no comment, no comments, no further comment
  no further comments, no other comments, no more comments, no answer, no response, no opinion, no idea, don't know
  dont know, do not know, i don't know, i dont know, i do not know, dunno, idk, dk, not sure, i'm not sure, unsure
  nothing to add, nothing else to add, nothing more to add, nothing further to add, nothing to say, nothing further
  prefer not to say, rather not say, can't say, cannot say, pass, skip, blank, null, x, xx, xxx, no thanks, no thank you
  see above, as above, same as above, see previous answer, ditto, as before, tbd, did not answer, didn't answer, not answered
  unanswered, declined, declined to answer, declined to comment, refused to answer, left blank, left empty, skipped
  question skipped, skipped question, respondent skipped this question, did not respond, did not comment, did not say
  no answer given, no comment given, no comment made, no comment provided, no response given, no response provided
  none given, none provided, not provided, not given, not stated, not specified, not asked, not recorded, no data, no text
  prefer not to answer, nan, empty response`;

export const NOTHING = `nothing, none, no, nope, nil, nowt, nada, zero, not really, not much, not a lot, not a thing
  nothing really, nothing much, nothing at all, nothing else, none at all, absolutely nothing, very little`;

export const FILLERS = `think, thing, mind, come, spring, particular, specific, moment, time, present, today, stage, point
  improve, improvement, better, change, add, need, require, necessary, suggest, suggestion, complain, complaint, fault
  comment, say, see, find, know, honestly, absolutely, personally, possibly, far, opinion, experience, case, occasion
  visit, note, report, major, problem, issue, concern, make, aware, differently, further, want, wish, ask, actually`;

export const QUESTIONS = {
  praise: `what was/is good, what's good, was good about, went/done/do/did/doing/does/work/works/worked/working well/best
    you/they/students/customers like/love, you most/really/particularly/especially like/love, like/love most/best/about
    liked, loved, enjoy, enjoyed, ^ like/likes/best/good $, the best $, was/is best
    best thing/things/part/parts/bit/bits/aspect/aspects/feature/features/moment/moments/point/points/experience/about
    favourite, favorite, strength, strengths, highlight, highlights, positive, positives, pros, satisfied
    most useful/helpful/valuable/enjoyable, value most, appreciate, appreciated, impressed, pleased, good things/points
    keep/continue doing, praise, compliments, advantages, happy with, find useful/helpful`,
  complaint: `improve, improved, improvement, improvements, improving, better, change, changed, changes, differently
    dislike, dislikes, disliked, like/liked/enjoy/enjoyed least/less, you like/liked/enjoy/enjoyed least/less, least
    you like/liked/enjoy/enjoyed the least, least useful/helpful/valuable/enjoyable/favourite/favorite/satisfied
    you least like/liked/enjoy/enjoyed, not/didn't/don't like/enjoy, didn't/don't you like/enjoy
    not/didn't/don't like/enjoy about, worst, wrong, bad, not good, not so good, weakness, weaknesses, negative
    negatives, cons, problem, problems, issues, complaint, complaints, concerns, frustrating, frustrates, frustrated
    frustration, frustrations, dissatisfied, disappointed, disappointing, missing, lacking, suggestions, suggestion
    not/didn't go/work well, didn't/not work, stop doing, more of, like/love to see, you like/love to see, challenges
    difficulties, barriers, cancel, cancelling, canceling, unhappy, not satisfied, disadvantages, fix, annoys, annoying`,
  open: `like to add/say/tell/share/comment, you like to add/say/tell/share/comment, was it like, how well, how did the
    how satisfied/happy/pleased/impressed, any other comments, comments or/and suggestions, how was, to what extent
    how did/do you like/enjoy, how much did/do you like/enjoy/love, ^ did/do you like/enjoy/love the/this/your/our/it
    ^ are/were you satisfied/happy/pleased, why or why not, how has/have`,
  idle: `would you like/love, if you like, at least, last but not least, climate change, tested/test positive/negative
    help/helps us improve, help/helps us to improve, order to improve, so we can improve, so that we can improve
    ^ to improve our, better understand/serve/know, understand/serve/know you/this/it better, we appreciate, we'd appreciate
    we would appreciate, is/be appreciated, greatly/much appreciated, right or wrong, if i'm/we're wrong, ^ please highlight
    you/has/have changed, did you change`,
};
