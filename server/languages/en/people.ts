/** Words for who someone is. Rated lexicons give many of them a tone, which the walk would pass on. Slurs are not here. */
export const IDENTITIES = `disabled, disability, handicapped, deaf, deafness, deafblind, blind, blindness, mute, nonverbal
  non-verbal, autistic, autism, dyslexic, dyslexia, dyspraxic, adhd, neurodivergent, bipolar, schizophrenic, schizophrenia
  epileptic, epilepsy, diabetic, asthmatic, paraplegic, quadriplegic, paralysed, paralyzed, amputee, wheelchair, dwarfism
  ptsd, ocd, neurodiverse, anorexic, survivor, veteran, palsy, syndrome, hiv, hiv-positive, hiv positive, visually/hearing/sight/mobility impaired, visually-impaired
  hearing-impaired, hard of hearing, partially sighted, colorblind, color-blind, colour-blind, special needs, able-bodied
  non-disabled, mentally/chronically ill, mental/chronic illness, learning difficulty/disability, stutter, stammer
  gay, lesbian, queer, bisexual, homosexual, homosexuality, heterosexual, straight, asexual, pansexual, trans, transgender
  transsexual, nonbinary, non-binary, intersex, lgbt, lgbtq, cisgender, man, woman, male, female, boy, girl, lady, gentleman
  feminine, masculine, pregnant, mother, father, mom, mum, dad, parent, wife, husband, widow, widower, widowed, divorced
  married, unmarried, childless, orphan, orphaned, adopted, elderly, young, youth, teenager, child, baby, senior, retired
  black, white, brown, asian, african, arab, latino, latina, hispanic, indigenous, native, aboriginal, roma, gypsy, minority
  refugee, immigrant, migrant, asylum, foreign, foreigner, undocumented, stateless, homeless, unemployed, working-class
  muslim, islam, islamic, jew, jewish, judaism, christian, christianity, catholic, protestant, orthodox, evangelical, mormon
  quaker, hindu, sikh, buddhist, pagan, atheist, agnostic, religious, vegan, vegetarian, liberal, conservative, feminist`;

/** First names that are also words with a tone. */
export const FIRST_NAMES = `harry, rob, bob, bill, mark, sue, pat, jack, chuck, nick, josh, dick, willy, peter, john, frank
  earnest, ernest, rich, randy, rusty, dusty, sandy, sunny, lucky, merry, bonnie, bonny, grace, joy, hope, faith, charity
  patience, prudence, constance, felicity, verity, harmony, melody, destiny, honor, honour, mercy, bliss, angel, precious
  victor, hunter, chase, grant, guy, ward, wade, drew, miles, curt, art, gene, ray, rod, norm, cliff, clay, dean, earl
  duke, prince, king, don, con, mo, max, buck, bud, buddy, skip, chip, flip, colt, gore, lance, pierce, barb, dot
  rose, lily, daisy, ruby, pearl, amber, crystal, holly, ivy, dawn, summer, may, april, penny, sally, carol, fanny
  peg, candy, ginger, misty, stormy, blaze, ash, jade, sage, noble, sterling, loyal, justice, liberty, serenity, unity`;

/** Words that are said to wound, which no rule may turn into praise. */
export const INSULTS = `idiot, idiotic, idiocy, moron, moronic, imbecile, cretin, fool, dunce, dimwit, halfwit, nitwit, twit
  numpty, muppet, clown, loser, jerk, prick, ass, arse, asshole, arsehole, dumbass, jackass, bastard, bitch, twat, wanker
  douche, douchebag, dickhead, scum, scumbag, liar, coward, retard, retarded, stupid, stupidity, dumb, brainless, braindead
  clueless, incompetent, inept, ignorant, pathetic, useless, worthless, garbage, crap, crappy, shit, shitty, bullshit`;
