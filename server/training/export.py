"""Writes a model's folder, but for the head, which fit-head.ts adds."""

import hashlib
import json
from pathlib import Path
from typing import Any

import torch

from .graph import onnx_of
from .network import Network, Packing
from .recipe import WINDOW
from .words import Speller, spellings

#: Read by PyTorch for the record that the TypeScript side is tested against.
_PROBES = (
    "The ferry left on time and the crew were lovely.",
    "Caf\u00e9 closed AGAIN, and nobody\u2019s told us why \U0001f621",
    "Mr Okafor is Nigerian; his office is in room 12b.",
    "Only a complete clown would ship this.",
    "no comment",
)


def _write_json(file: Path, value: Any) -> None:
    file.write_text(json.dumps(value, ensure_ascii=False) + "\n", encoding="utf-8")


def _record_of(network: Network, speller: Speller, text: str) -> dict[str, Any]:
    ids, _ = speller.tokens(text, (0, len(text)), WINDOW)
    packing = Packing(torch.tensor([len(ids)]))
    embedded = hidden = network.embed(torch.tensor(ids), packing)
    record: dict[str, Any] = {"text": text, "ids": ids, "exits": []}
    for stage in range(len(network.exits)):
        hidden = network.advance(hidden, packing, stage)
        if stage == 0:
            vector = torch.nn.functional.normalize(network.vectors(embedded, hidden, packing))[0]
            record["vector"] = [round(value, 4) for value in vector.tolist()]
        said = network.exits[stage](hidden, packing).sentences
        record["exits"].append({"tone": said["tone"][0].tolist(), "rudeness": said["rudeness"].sigmoid().item()})
    return record


def export(network: Network, tokenizer: Any, about: dict[str, Any], folder: Path) -> None:
    """`about` has the base model's name and revision, and the languages read."""
    speller = Speller(tokenizer)
    with torch.no_grad():
        weights = onnx_of(network)
        records = [_record_of(network, speller, text) for text in _PROBES]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.onnx").write_bytes(weights)
    tokens = {"opening": speller.opening, "closing": speller.closing, "window": WINDOW, "spellings": spellings()}
    _write_json(folder / "tokenizer.json", tokens | {"tokenizer": json.loads(tokenizer.backend_tokenizer.to_str())})
    _write_json(folder / "model.json", {"format": 1, "sha256": hashlib.sha256(weights).hexdigest()} | about)
    _write_json(folder / "recorded.json", records)
