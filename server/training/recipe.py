"""What the models are trained on, and for how long.

A large tutor learns the labels first. The small model that ships then learns both them and the tutor's opinions.
"""

from dataclasses import dataclass

BASE = "intfloat/e5-small-v2"
TUTOR_BASE = "FacebookAI/roberta-large"
VECTOR_TEACHER = "sentence-transformers/all-MiniLM-L6-v2"

#: The most tokens in one pass. A longer sentence is read in pieces.
WINDOW = 96

# In the order of the model's outputs, as encoder.ts and rude-kinds.ts in server/sentence have them.
TONES = ("negative", "neutral", "positive")
RUDE_KINDS = ("insult", "contempt", "condescension", "sarcasm", "slight", "swearing")
ACTS = ("request", "nonanswer", "general", "danger", "contact")


@dataclass(frozen=True)
class Course:
    """How one of the two models is trained."""

    name: str
    #: The layers after which it may stop, and the weight of each in the loss. The vector comes from the first.
    exits: dict[int, float]
    #: For each of its phases, the learning rate at the start and end, as a share of its peak.
    phases: dict[int, tuple[float, float]]
    learning_rate: float
    head_learning_rate: float
    batch_tokens: int


TUTOR = Course("tutor", {20: 1.0}, {0: (1.0, 0.0)}, 6e-4, 3e-4, 700)
#: The tutor's weights stay as they are, and small adapters learn in these layers.
TUTOR_ADAPTED = range(6, 20)
PUPIL = Course(
    "model", {2: 0.5, 3: 0.35, 4: 0.3, 6: 0.3, 8: 0.25, 12: 0.7}, {1: (1.0, 0.6), 2: (0.6, 0.0)}, 1.8e-4, 1e-3, 1600
)

WARM_UP_STEPS = 60
VECTOR_EPOCHS = 6
VECTOR_LEARNING_RATE = 2e-3


@dataclass(frozen=True)
class Source:
    """A set of rows, and how many times each phase goes through it."""

    name: str
    passes: tuple[float, ...]
    #: The share of its rows on which the tutor gives its opinion.
    advised: float = 1.0
    has_neutral: bool = True
    #: How far its labels are trusted.
    weight: float = 1.0
    #: Its negative rows are complaints about things, so they show what is negative and civil.
    complains_civilly: bool = True
    #: Its rows are like survey answers, so they may be requests or non-answers without saying so.
    is_feedback: bool = False
    #: Its rows are ours, so they name every tag that applies and may have brackets.
    is_own: bool = False


SOURCES = (
    Source("tone/nhs-fft", (0.6, 2, 2), is_feedback=True),
    Source("tone/dynasent", (1, 2, 2)),
    Source("tone/editorials", (0.5, 2, 2)),
    Source("tone/senti4sd", (0.3, 1.5, 1.5), complains_civilly=False),
    Source("tone/goemotions", (0.1, 1.3, 1.3), weight=0.8, complains_civilly=False),
    Source("tone/vader-amazon", (0.25, 1.5, 1.5), weight=0.7, is_feedback=True),
    Source("tone/vader-tweets", (0.4, 1.5, 1.5), complains_civilly=False),
    Source("tone/uci-amazon", (0.5, 2, 2), has_neutral=False, is_feedback=True),
    Source("tone/uci-imdb", (0.5, 2, 2), has_neutral=False),
    Source("tone/uci-yelp", (0.5, 2, 2), has_neutral=False, is_feedback=True),
    Source("tone/film-snippets", (0.2, 1.5, 1.5), has_neutral=False),
    Source("tone/pros-cons", (0.02, 0.3, 0.2), advised=0.25, has_neutral=False, weight=0.7, is_feedback=True),
    Source("rudeness/paradetox", (0.02, 0.2, 0.2), advised=0.2),
    Source("rudeness/surge", (0.15, 1, 1)),
    Source("rudeness/github-threads", (0, 1.5, 1.5), weight=0.2),
    Source("rudeness/requests", (0, 0.5, 0.5), advised=0.5, weight=0.1),
)

#: The model-written sentences in resources/training.
OWN = Source("own", (0.65, 1.5, 2), advised=0, is_own=True)
#: One short file of them, read often: verdicts in fragments and technical words, which look like terse prose.
VERDICTS = Source("verdicts", (1, 2, 6), advised=0, is_own=True)
#: What documentation.ts takes from the READMEs and changelogs of npm packages, all taken to be civil.
DOCUMENTATION = Source("documentation", (0.01, 0.3, 0.5), advised=0.15)
#: Sentences of all those that are near the line of rudeness, with the labels in resources/training/labels.
RELABELLED = Source("relabelled", (1, 1, 1.5), advised=0)

EVERY_SOURCE = (*SOURCES, DOCUMENTATION, RELABELLED, OWN, VERDICTS)

#: An exit answers when its likeliest tone has this chance, and its logit for rudeness is below this.
#: The chances must not rise from one exit to the next.
SURE_OF_TONE = (0.8, 0.75, 0.7, 0.65, 0.6)
SURE_OF_CIVILITY = -2.0
