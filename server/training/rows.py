"""The training files, as labelled rows."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from .recipe import ACTS, DOCUMENTATION, OWN, RELABELLED, RUDE_KINDS, SOURCES, VERDICTS, Source
from .words import sentences_of

ROOT = Path(__file__).resolve().parents[2]

_SWEARING = re.compile(r"fuck|shit|crap|damn|bitch|\bass|dick|piss|bastard|wtf|suck|stupid|idiot|dumb|moron|\*\*", re.I)
#: The chance that a reader takes offence, for the labels that are no kind of rudeness.
_RUDENESS = {"civil": 0.0, "borderline": 0.3}
_OWN_TONES = {"-": "mixed", "?": None}
_BARE_NOTHING = re.compile(r"(?:no|none|nothing|nil|n/?a)\b\W*(?:\w+\W*){0,2}", re.I)


@dataclass(frozen=True)
class Row:
    """None stands for what the source does not say. Only our own rows have [[barbs]] and {{toneless words}}."""

    source: Source
    text: str
    is_held_out: bool
    tone: str | None = None
    rudeness: float | None = None
    #: The kinds that it may be.
    rude_kinds: tuple[str, ...] = ()
    acts: tuple[str, ...] | None = None
    question: str = ""

    @property
    def turns_on_question(self) -> bool:
        """A bare "Nothing" has no tone of its own to teach. The head learns it."""
        return self.question != "" and _BARE_NOTHING.fullmatch(self.text) is not None


def _cells_of(file: Path) -> list[list[str]]:
    return [line.split("\t") for line in file.read_text(encoding="utf-8").split("\n") if line]


def _public_rows(source: Source, data: Path) -> list[Row]:
    rows = []
    for index, (label, text, *rest) in enumerate(_cells_of(data / f"{source.name}.tsv")):
        is_held_out = index % 12 == 0
        if label in ("rude", "civil"):
            kinds = ("insult", "swearing") if label == "rude" and _SWEARING.search(text) else ()
            rows.append(Row(source, text, is_held_out, rudeness=float(label == "rude"), rude_kinds=kinds))
        # The shortest pros and cons are bare topics, such as "price", which only their heading makes polar.
        elif source.name != "tone/pros-cons" or len(text.split()) > 2:
            is_civil = (label != "negative" or source.complains_civilly) and not _SWEARING.search(text)
            acts = None if source.is_feedback else ()
            rows.append(Row(source, text, is_held_out, label, 0.0 if is_civil else None, (), acts, "".join(rest)))
    return rows


def _own_rows(file: Path) -> list[Row]:
    source = VERDICTS if file.stem == VERDICTS.name else OWN
    rows = []
    for index, (tone, tags, text) in enumerate(_cells_of(file)):
        kinds = tuple(tag for tag in tags.split() if tag in RUDE_KINDS)
        acts = tuple(tag for tag in tags.split() if tag in ACTS)
        # Held out in runs, since neighbouring rows are often near twins.
        is_held_out = source is OWN and index // 20 % 20 == 7
        rows.append(Row(source, text, is_held_out, _OWN_TONES.get(tone, tone), float(bool(kinds)), kinds, acts))
    return rows


def _relabelled_rows(public: list[Row]) -> list[Row]:
    labels = {key: label for key, label in _cells_of(ROOT / "resources/training/labels/rudeness.tsv")}
    rows = []
    for row in public:
        for start, end in sentences_of(row.text):
            text = row.text[start:end].strip()
            if label := labels.pop(hashlib.sha256(text.encode()).hexdigest()[:12], None):
                kinds = (label,) if label in RUDE_KINDS else ()
                rows.append(Row(RELABELLED, text, row.is_held_out, rudeness=_RUDENESS.get(label, 1), rude_kinds=kinds))
    return rows


def read_rows(data: Path, work: Path) -> list[Row]:
    """Every row of the public sets in `data`, of the documentation in `work`, and of our own."""
    public = [row for source in SOURCES for row in _public_rows(source, data)]
    public += _public_rows(DOCUMENTATION, work)
    own = [row for file in sorted(ROOT.glob("resources/training/*.tsv")) for row in _own_rows(file)]
    return public + _relabelled_rows(public) + own
