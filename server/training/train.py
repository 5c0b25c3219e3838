"""The training loop, which resumes from its last checkpoint."""

import time
from pathlib import Path

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from .examples import batches_of
from .loss import Batch, Loss
from .network import Network
from .recipe import HEAD_LEARNING_RATE, LEARNING_RATE, PHASES, VECTOR_TEACHER, WARM_UP_STEPS, WINDOW
from .rows import Row
from .words import Speller

_STEPS_A_CHECKPOINT = 50


class Teacher:
    """Gives the vectors that the network learns to imitate."""

    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(VECTOR_TEACHER)
        self._model = AutoModel.from_pretrained(VECTOR_TEACHER).eval()
        self.size: int = self._model.config.hidden_size

    def vectors(self, texts: list[str]) -> Tensor:
        vectors = torch.zeros(len(texts), self.size)
        with torch.no_grad():
            for chunk in torch.tensor([len(text) for text in texts]).argsort().chunk(4):
                chosen = [texts[index] for index in chunk]
                inputs = self._tokenizer(chosen, padding=True, truncation=True, max_length=WINDOW, return_tensors="pt")
                vectors[chunk] = (self._model(**inputs).last_hidden_state * inputs.attention_mask[..., None]).sum(dim=1)
        return vectors


def train(network: Network, teacher: Teacher, rows: list[Row], speller: Speller, checkpoint: Path) -> None:
    loss = Loss(rows)
    body = [weights for part in (network.embeddings, network.layers) for weights in part.parameters()]
    heads = [
        weights
        for part in (network.exits, network.vector_tokens, network.vector, loss)
        for weights in part.parameters()
    ]
    optimiser = torch.optim.AdamW([{"params": body}, {"params": heads}], fused=True)
    parts = {"network": network, "loss": loss, "optimiser": optimiser}
    done = (0, 0)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["done"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    network.train()
    for phase in range(done[0], len(PHASES)):
        batches = batches_of(rows, phase, speller)
        first, last = PHASES[phase]
        losses = []
        for step in range(done[1] if phase == done[0] else 0, len(batches)):
            share = (first + (last - first) * step / len(batches)) * (
                min(1, (step + 1) / WARM_UP_STEPS) if phase == 0 else 1
            )
            for group, peak in zip(optimiser.param_groups, (LEARNING_RATE, HEAD_LEARNING_RATE), strict=True):
                group["lr"] = peak * share
            batch = Batch(batches[step])
            error = loss(network, batch, teacher.vectors([sentence.text for sentence in batch.sentences]))
            error.backward()
            torch.nn.utils.clip_grad_norm_(body, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            losses.append(error.item())

            is_last = step + 1 == len(batches)
            if is_last or (step + 1) % _STEPS_A_CHECKPOINT == 0:
                state = {name: part.state_dict() for name, part in parts.items()}
                torch.save(state | {"done": (phase + 1, 0) if is_last else (phase, step + 1)}, f"{checkpoint}.new")
                Path(f"{checkpoint}.new").replace(checkpoint)
                mean = sum(losses) / len(losses)
                print(
                    f"{time.strftime('%X')} phase {phase + 1}, step {step + 1} of {len(batches)}: loss {mean:.3f}",
                    flush=True,
                )
                losses.clear()
    network.eval()
