"""Trains the encoder, and writes it with the rows that were held out for the head."""

import argparse
import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from transformers import AutoModel, AutoTokenizer

from .examples import annotated
from .export import export
from .network import Network
from .recipe import BASE, PUPIL
from .rows import read_rows
from .train import Trainer
from .tutor import advice_on
from .vectors import Teacher, polish_vectors
from .words import Speller


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run train --", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public sets, with tone/ and rudeness/")
    parser.add_argument("--out", type=Path, required=True, help="the model's folder")
    parser.add_argument("--work", type=Path, required=True, help="the folder of the checkpoints and documentation.tsv")
    parser.add_argument("--base", default=BASE, help="a BERT of 12 layers on Hugging Face")
    parser.add_argument("--languages", default="en", help="the languages that the model is to read, parted by commas")
    options = parser.parse_args()

    torch.manual_seed(0)
    rows = read_rows(options.data, options.work)
    advice = advice_on(rows, options.work)
    tokenizer = AutoTokenizer.from_pretrained(options.base)
    speller = Speller(tokenizer)
    teacher = Teacher()
    network = Network(AutoModel.from_pretrained(options.base), PUPIL, teacher.size)
    checkpoint = options.work / f"{options.base.replace('/', '--')}.pt"
    Trainer(network, rows, speller, checkpoint, advice, teacher).train()
    polish_vectors(network, teacher, speller, rows)

    # The hub's cache names a file's folder after its revision.
    revision = Path(hf_hub_download(options.base, "config.json")).parent.name
    about = {"base": options.base, "revision": revision, "languages": options.languages.split(",")}
    export(network, tokenizer, about, options.out)
    held_out = [
        {
            "source": row.source.name,
            "hasNeutral": row.source.has_neutral,
            "label": row.tone,
            "text": annotated(row, row.text).text,
            "question": row.question,
        }
        for row in rows
        if row.is_held_out and row.tone not in (None, "mixed")
    ]
    (options.work / "held-out.json").write_text(json.dumps(held_out), encoding="utf-8")


main()
