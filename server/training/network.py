"""A BERT encoder with early exits. graph.py writes the same computation in ONNX."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from .recipe import ACTS, EXITS, RUDE_KINDS, TONES

#: The parts of an exit's `sentence` output, in order.
SENTENCE_OUTPUTS = {"tone": len(TONES), "weight": 1, "rudeness": 1, "kinds": len(RUDE_KINDS), "acts": len(ACTS)}
_DROPOUT = 0.1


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
        sums = tokens.new_zeros(len(self.lengths), tokens.shape[1]).index_add_(0, self.sentence, tokens)
        return sums / self.lengths[:, None]


@dataclass(frozen=True)
class Answer:
    """What one exit says: logits for each sentence, and for each token whether it is toned and whether a barb."""

    sentences: dict[str, Tensor]
    tokens: Tensor


class Exit(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.sentence = nn.Linear(width, sum(SENTENCE_OUTPUTS.values()))
        self.token = nn.Linear(width, 2)

    def forward(self, hidden: Tensor, packing: Packing) -> Answer:
        parts = self.sentence(packing.mean(hidden)).split(list(SENTENCE_OUTPUTS.values()), dim=1)
        return Answer(dict(zip(SENTENCE_OUTPUTS, parts, strict=True)), self.token(hidden))


class Network(nn.Module):
    def __init__(self, bert: Any, vector_size: int) -> None:
        super().__init__()
        width = bert.config.hidden_size
        self.heads = bert.config.num_attention_heads
        self.embeddings = bert.embeddings
        self.embeddings.word_embeddings.requires_grad_(False)
        self.layers = bert.encoder.layer
        self.exits = nn.ModuleList(Exit(width) for _ in EXITS)
        self.vector_tokens = nn.Linear(2 * width, 2 * width)
        self.vector = nn.Linear(2 * width, vector_size)

    def embed(self, ids: Tensor, packing: Packing) -> Tensor:
        table = self.embeddings
        places = table.position_embeddings(packing.position) + table.token_type_embeddings.weight[0]
        return table.LayerNorm(table.word_embeddings(ids) + places)

    def advance(self, hidden: Tensor, packing: Packing, stage: int) -> Tensor:
        """Runs the layers that lead to exit number `stage`."""
        for layer in self.layers[(0, *EXITS)[stage] : EXITS[stage]]:
            attended = layer.attention.output.dense(self._attend(layer.attention.self, hidden, packing))
            hidden = layer.attention.output.LayerNorm(hidden + functional.dropout(attended, _DROPOUT, self.training))
            fed = layer.output.dense(functional.gelu(layer.intermediate.dense(hidden)))
            hidden = layer.output.LayerNorm(hidden + functional.dropout(fed, _DROPOUT, self.training))
        return hidden

    def vectors(self, embedded: Tensor, hidden: Tensor, packing: Packing) -> Tensor:
        """It sees the bare words too, since tuning for tone wears their subjects out of `hidden`."""
        return self.vector(packing.mean(functional.gelu(self.vector_tokens(torch.cat([embedded, hidden], dim=1)))))

    def _attend(self, attention: Any, hidden: Tensor, packing: Packing) -> Tensor:
        query, key, value = (
            packing.padded(part(hidden)).unflatten(2, (self.heads, -1)).transpose(1, 2)
            for part in (attention.query, attention.key, attention.value)
        )
        mixed = functional.scaled_dot_product_attention(query, key, value, packing.present[:, None, None, :])
        return mixed.transpose(1, 2).reshape(-1, hidden.shape[1]).index_select(0, packing.slots)
