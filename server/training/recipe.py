"""What the model is trained on, and for how long."""

from dataclasses import dataclass

BASE = "intfloat/e5-small-v2"
VECTOR_TEACHER = "sentence-transformers/all-MiniLM-L6-v2"

#: The layers after which the model may stop. The vector always comes from the first.
EXITS = (3, 4, 6, 8, 12)
#: The most tokens in one pass. A longer sentence is read in pieces.
WINDOW = 96

# In the order of the model's outputs, as encoder.ts and rude-kinds.ts in server/sentence have them.
TONES = ("negative", "neutral", "positive")
RUDE_KINDS = ("insult", "contempt", "condescension", "sarcasm", "slight", "swearing")
ACTS = ("request", "nonanswer", "general", "danger", "contact")

LEARNING_RATE = 1e-4
HEAD_LEARNING_RATE = 1e-3
WARM_UP_STEPS = 60
BATCH_TOKENS = 800
VECTOR_EPOCHS = 4
VECTOR_LEARNING_RATE = 2e-3


@dataclass(frozen=True)
class Source:
    """A public set, and how many times each phase goes through it."""

    name: str
    passes: tuple[float, ...]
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
    Source("tone/nhs-fft", (1, 1.5, 0.88, 0.26), is_feedback=True),
    Source("tone/dynasent", (1, 1.5, 1, 0.3)),
    Source("tone/editorials", (1, 1, 0.75, 0.22)),
    Source("tone/senti4sd", (0.7, 1, 0.44, 0.13), complains_civilly=False),
    Source("tone/goemotions", (0.33, 0.33, 0.21, 0.06), weight=0.8, complains_civilly=False),
    Source("tone/vader-amazon", (0.7, 0.4, 0.38, 0.11), weight=0.7, is_feedback=True),
    Source("tone/vader-tweets", (0.8, 0.6, 0.5, 0.15), complains_civilly=False),
    Source("tone/uci-amazon", (1, 1, 0.75, 0.22), has_neutral=False, is_feedback=True),
    Source("tone/uci-imdb", (1, 1, 0.75, 0.22), has_neutral=False),
    Source("tone/uci-yelp", (1, 1, 0.75, 0.22), has_neutral=False, is_feedback=True),
    Source("tone/film-snippets", (1, 0.6, 0.5, 0.15), has_neutral=False),
    Source("tone/pros-cons", (0.15, 0.08, 0.05, 0.01), has_neutral=False, weight=0.7, is_feedback=True),
    Source("rudeness/paradetox", (0.15, 0.12, 0.06, 0.02)),
    Source("rudeness/surge", (0.7, 0.7, 0.25, 0.07)),
    Source("rudeness/github-threads", (0.5, 0.7, 0.12, 0.04), weight=0.6),
    Source("rudeness/requests", (0.15, 0.15, 0, 0), weight=0.4),
)

#: The model-written sentences in resources/training. They come in as the learning rate falls.
OWN = Source("own", (0, 1.2, 1.3, 0.3), is_own=True)
#: One short file of them, read often: verdicts in fragments and technical words, which look like terse prose.
VERDICTS = Source("verdicts", (0, 0, 0, 4), is_own=True)
#: What documentation.ts takes from the READMEs and changelogs of npm packages, all taken to be civil.
DOCUMENTATION = Source("documentation", (0, 0.05, 0.12, 0.01))
#: Sentences of all those that are near the line of rudeness, with the labels in resources/training/labels.
RELABELLED = Source("relabelled", (0, 0, 1.3, 0.25))

#: The learning rate at the start and end of each phase, as a share of its peak.
PHASES = ((1.0, 0.8), (0.8, 0.0), (0.7, 0.0), (0.4, 0.0))

#: An exit answers when its likeliest tone has this chance, and its logit for rudeness is below this.
#: The chances must not rise from one exit to the next.
SURE_OF_TONE = (0.75, 0.7, 0.65, 0.6)
SURE_OF_CIVILITY = -2.0
