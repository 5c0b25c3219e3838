"""The training loop, which resumes from its last checkpoint."""

import random
import time
from pathlib import Path

import torch

from .examples import annotated, batches_of
from .loss import Batch, Loss
from .network import Network
from .recipe import HEAD_LEARNING_RATE, LEARNING_RATE, OWN, PHASES, WARM_UP_STEPS
from .rows import Row
from .vectors import Teacher, first_states, polish_vectors, vector_loss
from .words import Speller, sentences_of

_STEPS_A_CHECKPOINT = 50
_WORDS_A_STEP = 12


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
            words = random.Random(step).sample(teacher.words, _WORDS_A_STEP)
            error = error + vector_loss(network.vectors(*first_states(network, speller, words)), teacher.vectors(words))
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
    # Vectors serve themes, so they are polished on what is most like a survey answer.
    answers = [row for row in rows if (row.source is OWN and not row.is_rude) or row.source.is_feedback]
    texts = [annotated(row, row.text).text for row in answers if row.source.name != "tone/pros-cons"]
    polish_vectors(network, teacher, speller, [text[start:end] for text in texts for start, end in sentences_of(text)])
