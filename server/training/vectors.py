"""The vectors that the network learns to imitate, and a last polish of the layers that give its own."""

import random
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from .examples import annotated
from .network import Network, Packing
from .precision import quickly
from .recipe import VECTOR_EPOCHS, VECTOR_LEARNING_RATE, VECTOR_TEACHER, WINDOW
from .rows import Row
from .words import Spelling, sentences_of

_TEXTS_A_BATCH = 128


class Teacher:
    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(VECTOR_TEACHER)
        self._model = AutoModel.from_pretrained(VECTOR_TEACHER).eval()
        self._known: dict[str, Tensor] = {}
        self.size: int = self._model.config.hidden_size
        #: Its whole words. A theme's name is often one, and no sentence teaches that.
        self.words = sorted(
            word for word in self._tokenizer.vocab if word.isascii() and word.isalpha() and len(word) > 2
        )

    def vectors(self, texts: list[str]) -> Tensor:
        new = sorted({text for text in texts if text not in self._known}, key=len)
        size = max(8, len(new) // 4)
        with torch.no_grad(), quickly():
            for chunk in (new[start : start + size] for start in range(0, len(new), size)):
                inputs = self._tokenizer(chunk, padding=True, truncation=True, max_length=WINDOW, return_tensors="pt")
                sums = (self._model(**inputs).last_hidden_state * inputs.attention_mask[..., None]).sum(dim=1)
                self._known.update(zip(chunk, sums, strict=True))
        return torch.stack([self._known[text] for text in texts])


def first_states(network: Network, speller: Spelling, texts: list[str]) -> tuple[Tensor, Tensor, Packing]:
    """What `Network.vectors` takes."""
    ids = [speller.tokens(text, (0, len(text)), WINDOW)[0] for text in texts]
    packing = Packing(torch.tensor([len(one) for one in ids]))
    embedded = network.embed(torch.tensor([token for one in ids for token in one]), packing)
    return embedded, network.advance(embedded, packing, 0), packing


def vector_loss(vectors: Tensor, targets: Tensor) -> Tensor:
    return (1 - functional.cosine_similarity(vectors, targets)).mean()


def _answers(rows: list[Row]) -> list[str]:
    """Vectors serve themes, so they are polished on the sentences that are most like a survey's."""
    rows = [row for row in rows if (row.source.is_own and not row.rudeness) or row.source.is_feedback]
    texts = [annotated(row, row.text).text for row in rows if row.source.name != "tone/pros-cons"]
    return [text[start:end] for text in texts for start, end in sentences_of(text)]


def polish_vectors(network: Network, teacher: Teacher, speller: Spelling, rows: list[Row]) -> None:
    """The layers below are fixed by now, so their states are worked out once, and an epoch costs little."""
    chance = random.Random(0)
    texts = sorted({*_answers(rows), *teacher.words})
    texts.sort(key=lambda text: len(text) * chance.uniform(0.7, 1.3))
    batches: list[Any] = []
    with torch.no_grad(), quickly():
        for chosen in (texts[start : start + _TEXTS_A_BATCH] for start in range(0, len(texts), _TEXTS_A_BATCH)):
            batches.append((first_states(network, speller, chosen), teacher.vectors(chosen)))

    optimiser = torch.optim.AdamW([*network.vector_tokens.parameters(), *network.vector.parameters()], fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, VECTOR_LEARNING_RATE, VECTOR_EPOCHS * len(batches), pct_start=0.05
    )
    for epoch in range(VECTOR_EPOCHS):
        chance.shuffle(batches)
        total = 0.0
        for states, targets in batches:
            with quickly():
                error = vector_loss(network.vectors(*states), targets)
            error.backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            total += error.item()
        print(f"vectors, epoch {epoch + 1} of {VECTOR_EPOCHS}: cosine {1 - total / len(batches):.3f}", flush=True)
