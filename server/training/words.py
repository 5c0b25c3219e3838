"""Text to sentences and tokens. server/sentence/pieces.ts cuts words the same way, and a test holds it to that."""

import re
import unicodedata
from functools import cache
from typing import Any, Protocol

from .people import same_spellings

Span = tuple[int, int]

_WORD = re.compile(r"[^\W_]+|\S")
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)(?<!\.[a-z])[.!?]+[\"')]*\s+(?=[\w\"'(@#])"
)
_PUNCTUATION = {"\u2018": "'", "\u2019": "'", "\u00b4": "'", "\u201c": '"', "\u201d": '"', "\u2026": "..."}
_EMOJI = (*range(0x2600, 0x27C0), 0x2B50, *range(0x1F300, 0x1F650), *range(0x1F680, 0x1F700), *range(0x1F900, 0x1FB00))


def spellings() -> dict[str, str]:
    """What the tokenizer is given in place of a word. It has no emoji, so each is spelt out by its Unicode name."""
    names = {chr(code): unicodedata.name(chr(code), "").lower() for code in _EMOJI}
    emoji = {sign: "" if "modifier" in name else name for sign, name in names.items() if name}
    return _PUNCTUATION | emoji | same_spellings()


def sentences_of(text: str) -> list[Span]:
    """Close enough to the product's sentences to teach the model how those of a passage add up."""
    starts = [0, *(match.end() for match in _SENTENCE_END.finditer(text))]
    return list(zip(starts, [*starts[1:], len(text)], strict=True))


class Spelling(Protocol):
    def tokens(self, text: str, span: Span, most: int) -> tuple[list[int], list[Span]]:
        """The ids of a stretch of text between the opening and closing tokens, and the span of each."""


class Speller:
    """Cuts text into tokens a word at a time, so that each token has the offsets of its word."""

    def __init__(self, tokenizer: Any) -> None:
        table = spellings()

        @cache
        def ids_of(word: str) -> list[int]:
            return list(tokenizer.encode(table.get(word, table.get(word.lower(), word)), add_special_tokens=False))

        self._ids_of = ids_of
        self.opening: int = tokenizer.cls_token_id
        self.closing: int = tokenizer.sep_token_id

    def tokens(self, text: str, span: Span, most: int) -> tuple[list[int], list[Span]]:
        words = _WORD.finditer(text, *span)
        found = [(token, word.span()) for word in words for token in self._ids_of(word[0])][: most - 2]
        return [self.opening, *(token for token, _ in found), self.closing], [(0, 0), *(at for _, at in found), (0, 0)]
