"""Keeps who someone is from moving a label.

The words of a group are all spelt as its first, so the model cannot tell them apart. Names, and words that have other
meanings too, cannot be treated so: they are swapped at random during training.
"""

import random
import re

GENDERED = (
    "she he, her him his hers, herself himself, woman man, women men, female male, females males, girl boy, girls boys,"
    "lady gentleman, ladies gentlemen, ms mr mrs mx, wife husband, mother father, mum dad mom, daughter son,"
    "daughters sons, sister brother, girlfriend boyfriend, grandmother grandfather, aunt uncle, waitress waiter"
)
RELIGIONS = "hindu muslim christian jewish jew sikh buddhist catholic protestant mormon atheist agnostic islamic"
SEXUALITIES = (
    "bisexual gay lesbian queer heterosexual homosexual asexual pansexual transgender trans nonbinary lgbt lgbtq"
)
DISABILITIES = "disabled autistic dyslexic dyspraxic deaf neurodivergent paraplegic epileptic bipolar schizophrenic"
ORIGINS = (
    "canadian afghan african albanian algerian american arab argentinian asian australian austrian bangladeshi belgian "
    "brazilian british bulgarian caribbean caucasian chilean chinese colombian congolese cuban czech danish dutch "
    "egyptian eritrean ethiopian european filipino finnish french german ghanaian greek haitian hispanic hungarian "
    "indian indonesian iranian iraqi irish israeli italian jamaican japanese kenyan korean kurdish latina latino "
    "lebanese lithuanian malaysian mexican moroccan nepali nigerian norwegian pakistani palestinian peruvian Polish "
    "portuguese roma romanian russian saudi scottish serbian somali spanish sudanese swedish swiss syrian thai turkish "
    "ugandan ukrainian venezuelan vietnamese welsh yemeni zimbabwean"
)
AMBIGUOUS = "black white straight blind English"
_NAMES = (
    "Aaliyah Abdul Adam Ahmed Aisha Alex Ali Alice Amara Ana Andre Anna Arjun Ben Carlos Chen Chloe Claire Dan Darnell "
    "Dave David Deepa DeShawn Diego Dmitri Elena Emily Emma Fatima Femi Grace Greg Hannah Hassan Hiroshi Hope Imran "
    "Ivan Jack Jamal James Jane Joe John Jorge Jose Joy Juan Karen Kate Keisha Kevin Kofi Kwame Lakisha Latoya Laura "
    "Leila Li Liam Lucy Luis Marcus Maria Mark Mary Maya Mei Mike Mohammed Moshe Muhammad Nadia Ngozi Nina Olga Omar "
    "Paul Pedro Peter Priya Rachel Raj Ravi Rosa Sam Santiago Sara Sarah Siobhan Sofia Steve Svetlana Tariq Tom Tyrone "
    "Wei Yuki Yusuf Zainab Zoe"
)
NAMES = _NAMES.split()

IDENTITIES = [word for group in (RELIGIONS, SEXUALITIES, DISABILITIES, ORIGINS) for word in group.split()]


def same_spellings() -> dict[str, str]:
    """The spelling that the model is given for each word of a group."""
    groups = [group.split() for group in (*GENDERED.split(","), RELIGIONS, SEXUALITIES, DISABILITIES, ORIGINS)]
    plurals = [[f"{word}s" for word in group.split()] for group in (RELIGIONS, SEXUALITIES, ORIGINS)]
    return {word: group[0] for group in groups + plurals for word in group[1:]}


_NAME = re.compile(rf"\[NAME\]|\b(?:{'|'.join(name for name in NAMES if name not in ('Hope', 'Mark', 'Joy'))})\b")
_IDENTITY = re.compile(rf"\[RELIGION\]|\b(?:{'|'.join(word for word in IDENTITIES if word != 'disabled')})\b", re.I)
_SWAPS = [group.split() for group in (RELIGIONS, SEXUALITIES, DISABILITIES, ORIGINS, AMBIGUOUS)]


def swap_people(text: str, chance: random.Random) -> str:
    """The same text about someone else. It also fills the placeholders that GoEmotions has."""
    text = _NAME.sub(lambda _: chance.choice(NAMES), text)
    return _IDENTITY.sub(lambda _: chance.choice(chance.choice(_SWAPS)), text)
