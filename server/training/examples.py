"""Rows as the tokens and targets of one phase, in batches."""

import json
import random
import re
import subprocess
from dataclasses import dataclass

from .people import swap_people
from .recipe import EVERY_SOURCE, WINDOW, Source
from .rows import ROOT, Row
from .words import Span, Spelling, sentences_of

#: A token's target where nothing is known of it.
UNKNOWN = -1.0
#: Rows past this many tokens cost more than they teach.
_LONGEST_ROW = 110
_BRACKETS = re.compile(r"\[\[(.*?)\]\]|\{\{(.*?)\}\}")


@dataclass(frozen=True)
class Sentence:
    text: str
    ids: list[int]
    toned: list[float]
    barb: list[float]


@dataclass(frozen=True)
class Example:
    row: Row
    sentences: list[Sentence]

    @property
    def size(self) -> int:
        return sum(len(sentence.ids) for sentence in self.sentences)


@dataclass(frozen=True)
class Annotated:
    text: str
    barbs: list[Span]
    toneless: list[Span]


def annotated(row: Row, text: str) -> Annotated:
    """The text without its brackets, and where they were."""
    if not row.source.is_own:
        return Annotated(text, [], [])
    barbs: list[Span] = []
    toneless: list[Span] = []
    while match := _BRACKETS.search(text):
        inner = match[1] or match[2] or ""
        (barbs if match[1] else toneless).append((match.start(), match.start() + len(inner)))
        text = text[: match.start()] + inner + text[match.end() :]
    return Annotated(text, barbs, toneless)


def _marks_of(texts: list[str]) -> list[list[tuple[Span, str]]]:
    """The walk's marks and their effects, at a generous gamma."""
    command = [
        "node",
        str(ROOT / "dist/cli.js"),
        "text",
        "--lines",
        "--json",
        "--quick",
        "--language=en",
        "--gamma=0.88",
    ]
    output = subprocess.run(command, input="\n".join(texts) + "\n", capture_output=True, check=True, encoding="utf-8")
    marks = []
    for text, line in zip(texts, output.stdout.split("\n"), strict=False):
        units = text.encode("utf-16-le")
        found = []
        for mark in json.loads(line)["marks"]:
            start, end = (len(units[: 2 * mark[key]].decode("utf-16-le")) for key in ("start", "end"))
            found.append(((start, end), mark["effect"]))
        marks.append(found)
    return marks


def _within(word: Span, spans: list[Span]) -> bool:
    return any(start < word[1] and word[0] < end for start, end in spans)


def _example(row: Row, text: Annotated, marks: list[tuple[Span, str]], speller: Spelling) -> Example:
    """A mark carries tone where its row has that tone, and none where the row is neutral or says so."""
    toned = [span for span, effect in marks if row.tone in (effect, "mixed")]
    toneless = text.toneless + [span for span, _ in marks if row.tone == "neutral"]
    knows_barbs = row.rudeness == 0 or bool(text.barbs)
    sentences = []
    for start, end in sentences_of(text.text):
        ids, words = speller.tokens(text.text, (start, end), WINDOW)
        tones = [0.0 if _within(word, toneless) else 1.0 if _within(word, toned) else UNKNOWN for word in words]
        barbs = [float(_within(word, text.barbs)) if knows_barbs else UNKNOWN for word in words]
        sentences.append(Sentence(text.text[start:end], ids, tones, barbs))
    return Example(row, sentences)


def _pool(rows: list[Row], source: Source) -> list[Row]:
    pool = [row for row in rows if row.source is source and not row.is_held_out and not row.turns_on_question]
    random.Random(source.name).shuffle(pool)
    return pool


def advised_rows(rows: list[Row]) -> list[Row]:
    pools = {source: _pool(rows, source) for source in EVERY_SOURCE}
    return [row for source, pool in pools.items() for row in pool[: round(len(pool) * source.advised)]]


def _drawn(rows: list[Row], phase: int) -> list[Row]:
    """Each phase takes up a source where the last one left it."""
    drawn = []
    for source in EVERY_SOURCE:
        pool = _pool(rows, source)
        start, end = (round(len(pool) * sum(source.passes[:until])) for until in (phase, phase + 1))
        drawn += [pool[index % len(pool)] for index in range(start, end)]
    return drawn


def examples_of(rows: list[Row], speller: Spelling, chance: random.Random) -> list[Example]:
    texts = [annotated(row, swap_people(row.text, chance)) for row in rows]
    marks = _marks_of([text.text for text in texts])
    examples = (_example(*parts, speller) for parts in zip(rows, texts, marks, strict=True))
    return [example for example in examples if example.size <= _LONGEST_ROW]


def batched(examples: list[Example], tokens: int, chance: random.Random) -> list[list[Example]]:
    # Roughly like lengths spare padding, and the noise keeps the sources mixed.
    examples.sort(key=lambda example: max(len(one.ids) for one in example.sentences) * chance.uniform(0.6, 1.4))
    batches: list[list[Example]] = []
    size = tokens
    for example in examples:
        if size >= tokens:
            batches.append([])
            size = 0
        batches[-1].append(example)
        size += example.size
    chance.shuffle(batches)
    return batches


def batches_of(rows: list[Row], phase: int, speller: Spelling, tokens: int) -> list[list[Example]]:
    """The same for the same rows and phase, so that training can resume."""
    chance = random.Random(phase)
    return batched(examples_of(_drawn(rows, phase), speller, chance), tokens, chance)
