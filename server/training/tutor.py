"""The large model, whose opinion of each sentence the small one learns to imitate."""

import json
import random
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from torch import nn
from transformers import AutoModel, AutoTokenizer

from .examples import Example, advised_rows, batched, examples_of
from .loss import Advice, Batch, Opinion
from .network import Network
from .precision import MATRIX_TYPE, quickly
from .recipe import TUTOR, TUTOR_ADAPTED, TUTOR_BASE
from .rows import Row
from .train import Trainer
from .words import Span

_ADAPTER_RANK = 16
_TOKENS_A_READING = 1500
_READINGS_A_CHECKPOINT = 100


@dataclass(frozen=True)
class _Speller:
    """Unlike the small model, the tutor sees capitals and spaces."""

    tokenizer: Any

    def tokens(self, text: str, span: Span, most: int) -> tuple[list[int], list[Span]]:
        found = self.tokenizer(text[slice(*span)].rstrip(), truncation=True, max_length=most)
        spans = [(span[0] + start, span[0] + end) for start, end in found.encodings[0].offsets[1:-1]]
        return found.input_ids, [(0, 0), *spans, (0, 0)]


def _trained_tutor(rows: list[Row], work: Path) -> tuple[Network, _Speller]:
    roberta = AutoModel.from_pretrained(TUTOR_BASE)
    del roberta.encoder.layer[max(TUTOR.exits) :]
    for part in roberta.modules():
        if isinstance(part, nn.Linear):
            part.to(MATRIX_TYPE)
    adapters = LoraConfig(
        r=_ADAPTER_RANK,
        lora_alpha=2 * _ADAPTER_RANK,
        target_modules=["query", "value", "output.dense"],
        layers_to_transform=list(TUTOR_ADAPTED),
    )
    adapted = get_peft_model(roberta, adapters)
    network, speller = Network(roberta, TUTOR), _Speller(AutoTokenizer.from_pretrained(TUTOR_BASE))
    Trainer(network, rows, speller, work / "tutor.pt").train()
    adapted.merge_and_unload()
    return network, speller


def _opinions_of(network: Network, examples: list[Example]) -> list[Opinion]:
    batch = Batch(examples)
    with torch.no_grad(), quickly():
        hidden = network.advance(network.embed(batch.ids, batch.packing), batch.packing, 0)
        logits = network.exits[0](hidden, batch.packing).logits
    return [part.tolist() for part in logits.split(batch.by_row.lengths.tolist())]


def advice_on(rows: list[Row], work: Path) -> Advice:
    """The opinions are kept, so that only new rows need reading."""
    network, speller = _trained_tutor(rows, work)
    file = work / "advice.json"
    advice: Advice = json.loads(file.read_text()) if file.exists() else {}
    examples = examples_of([row for row in advised_rows(rows) if row.text not in advice], speller, random.Random(0))
    batches = batched(examples, _TOKENS_A_READING, random.Random(0))
    for count, batch in enumerate(batches, 1):
        advice.update(zip((example.row.text for example in batch), _opinions_of(network, batch), strict=True))
        if count % _READINGS_A_CHECKPOINT == 0 or count == len(batches):
            file.write_text(json.dumps(advice))
            print(f"{time.strftime('%X')} advice, batch {count} of {len(batches)}", flush=True)
    return advice
