"""A BERT encoder with early exits. graph.py writes the same computation in ONNX."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from .recipe import ACTS, RUDE_KINDS, TONES, Course

#: The parts of an exit's `sentence` output, in order.
SENTENCE_OUTPUTS = {"tone": len(TONES), "weight": 1, "rudeness": 1, "kinds": len(RUDE_KINDS), "acts": len(ACTS)}
_DROPOUT = 0.1
#: Random numbers cost a quarter of a step, so each mask is a stretch of this one.
_KEPT = functional.dropout(torch.ones(2**23), _DROPOUT)


class Packing:
    """Where each sentence lies among tokens that are laid end to end, with no padding."""

    def __init__(self, lengths: Tensor) -> None:
        self.lengths = lengths
        self.present = torch.arange(int(lengths.max())) < lengths[:, None]
        self.sentence, self.position = self.present.nonzero(as_tuple=True)
        self.slots = self.sentence * self.present.shape[1] + self.position

    def padded(self, tokens: Tensor) -> Tensor:
        flat = tokens.new_zeros(self.present.numel(), tokens.shape[1]).index_copy_(0, self.slots, tokens)
        return flat.view(*self.present.shape, -1)

    def mean(self, tokens: Tensor) -> Tensor:
        sums = torch.zeros(len(self.lengths), tokens.shape[1]).index_add_(0, self.sentence, tokens.float())
        return sums / self.lengths[:, None]


@dataclass(frozen=True)
class Answer:
    """What one exit says: logits for each sentence, and for each token whether it is toned and whether a barb."""

    logits: Tensor
    tokens: Tensor

    @property
    def sentences(self) -> dict[str, Tensor]:
        return parts_of(self.logits)


def parts_of(logits: Tensor) -> dict[str, Tensor]:
    return dict(zip(SENTENCE_OUTPUTS, logits.split(list(SENTENCE_OUTPUTS.values()), dim=1), strict=True))


class Exit(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.sentence = nn.Linear(width, sum(SENTENCE_OUTPUTS.values()))
        self.token = nn.Linear(width, 2)

    def forward(self, hidden: Tensor, packing: Packing) -> Answer:
        return Answer(self.sentence(packing.mean(hidden)).float(), self.token(hidden).float())


class Network(nn.Module):
    def __init__(self, bert: Any, course: Course, vector_size: int = 1) -> None:
        super().__init__()
        self.course = course
        width = bert.config.hidden_size
        self.heads = bert.config.num_attention_heads
        self.embeddings = bert.embeddings
        self.embeddings.word_embeddings.requires_grad_(False)
        self.layers = bert.encoder.layer
        self.exits = nn.ModuleList(Exit(width) for _ in course.exits)
        self.vector_tokens = nn.Linear(2 * width, 2 * width)
        self.vector = nn.Linear(2 * width, vector_size)

    def embed(self, ids: Tensor, packing: Packing) -> Tensor:
        table = self.embeddings
        # RoBERTa counts places from just after its padding token.
        first = getattr(table, "padding_idx", -1) + 1
        places = table.position_embeddings(first + packing.position) + table.token_type_embeddings.weight[0]
        return table.LayerNorm(table.word_embeddings(ids) + places)

    def layers_before(self, stage: int) -> list[Any]:
        """The layers that lead to exit number `stage` from the one before it."""
        depths = (0, *self.course.exits)
        return list(self.layers)[depths[stage] : depths[stage + 1]]

    def advance(self, hidden: Tensor, packing: Packing, stage: int) -> Tensor:
        for layer in self.layers_before(stage):
            attended = layer.attention.output.dense(self._attend(layer.attention.self, hidden, packing))
            hidden = layer.attention.output.LayerNorm(hidden + self._dropped(attended))
            fed = layer.output.dense(functional.gelu(layer.intermediate.dense(hidden)))
            hidden = layer.output.LayerNorm(hidden + self._dropped(fed))
        return hidden

    def vectors(self, embedded: Tensor, hidden: Tensor, packing: Packing) -> Tensor:
        """It sees the bare words too, since tuning for tone wears their subjects out of `hidden`."""
        return self.vector(packing.mean(functional.gelu(self.vector_tokens(torch.cat([embedded, hidden], dim=1)))))

    def _dropped(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        start = int(torch.randint(len(_KEPT) - values.numel(), ()))
        return values * _KEPT[start : start + values.numel()].view_as(values)

    def _attend(self, attention: Any, hidden: Tensor, packing: Packing) -> Tensor:
        query, key, value = (
            packing.padded(part(hidden).float()).unflatten(2, (self.heads, -1)).transpose(1, 2)
            for part in (attention.query, attention.key, attention.value)
        )
        # PyTorch's attention is several times slower in 16 bits.
        with torch.autocast("cpu", enabled=False):
            mixed = functional.scaled_dot_product_attention(query, key, value, packing.present[:, None, None, :])
        return mixed.transpose(1, 2).reshape(-1, hidden.shape[1]).index_select(0, packing.slots)
