"""The training loop, which resumes from its last checkpoint."""

import random
import time
from pathlib import Path

import torch
from torch import Tensor

from .examples import Example, annotated, batches_of
from .loss import Batch, Loss
from .network import Network
from .recipe import HEAD_LEARNING_RATE, LEARNING_RATE, PHASES, WARM_UP_STEPS
from .rows import Row
from .vectors import Teacher, first_states, polish_vectors, vector_loss
from .words import Speller, sentences_of

_STEPS_A_CHECKPOINT = 100
#: The teacher costs a third of a step, so the vectors learn in only one step of this many.
_STEPS_A_LESSON = 3
_WORDS_A_LESSON = 24


class Trainer:
    def __init__(self, network: Network, teacher: Teacher, rows: list[Row], speller: Speller, checkpoint: Path) -> None:
        self.network, self.teacher, self.rows, self.speller = network, teacher, rows, speller
        self.checkpoint = checkpoint
        self.loss = Loss(rows)

    def train(self) -> None:
        saved = torch.load(self.checkpoint) if self.checkpoint.exists() else {"done": (0, 0)}
        first_phase, first_step = saved["done"]
        if "network" in saved:
            self.network.load_state_dict(saved["network"])
            self.loss.load_state_dict(saved["loss"])
        for phase in range(first_phase, len(PHASES)):
            batches = batches_of(self.rows, phase, self.speller)
            done = first_step if phase == first_phase else 0
            optimiser = self._optimiser()
            if done > 0:
                optimiser.load_state_dict(saved["optimiser"])
            self._run_phase(phase, batches, done, optimiser)
        self.network.eval()
        polish_vectors(self.network, self.teacher, self.speller, self._answers())

    def _optimiser(self) -> torch.optim.AdamW:
        network = self.network
        body, heads = (
            [weights for part in parts for weights in part.parameters()]
            for parts in (
                (network.embeddings, network.layers),
                (network.exits, network.vector_tokens, network.vector, self.loss),
            )
        )
        return torch.optim.AdamW([{"params": body}, {"params": heads}], fused=True)

    def _run_phase(self, phase: int, batches: list[list[Example]], done: int, optimiser: torch.optim.AdamW) -> None:
        self.network.train()
        first, last = PHASES[phase]
        losses = []
        for step in range(done, len(batches)):
            share = (first + (last - first) * step / len(batches)) * min(1, (step + 1) / WARM_UP_STEPS)
            for group, peak in zip(optimiser.param_groups, (LEARNING_RATE, HEAD_LEARNING_RATE), strict=True):
                group["lr"] = peak * share
            error = self._error(Batch(batches[step]), step)
            error.backward()
            torch.nn.utils.clip_grad_norm_(optimiser.param_groups[0]["params"], 1.0)
            optimiser.step()
            optimiser.zero_grad()
            losses.append(error.item())

            is_last = step + 1 == len(batches)
            if is_last or (step + 1) % _STEPS_A_CHECKPOINT == 0:
                self._save(optimiser, (phase + 1, 0) if is_last else (phase, step + 1))
                progress = f"phase {phase + 1}, step {step + 1} of {len(batches)}"
                print(f"{time.strftime('%X')} {progress}: loss {sum(losses) / len(losses):.3f}", flush=True)
                losses.clear()

    def _error(self, batch: Batch, step: int) -> Tensor:
        network, teacher = self.network, self.teacher
        if step % _STEPS_A_LESSON:
            return self.loss(network, batch, None)
        words = random.Random(step).sample(teacher.words, _WORDS_A_LESSON)
        of_words = vector_loss(network.vectors(*first_states(network, self.speller, words)), teacher.vectors(words))
        return of_words + self.loss(network, batch, teacher.vectors([sentence.text for sentence in batch.sentences]))

    def _save(self, optimiser: torch.optim.AdamW, done: tuple[int, int]) -> None:
        parts = {"network": self.network, "loss": self.loss, "optimiser": optimiser}
        unfinished = self.checkpoint.with_suffix(".new")
        torch.save({name: part.state_dict() for name, part in parts.items()} | {"done": done}, unfinished)
        unfinished.replace(self.checkpoint)

    def _answers(self) -> list[str]:
        """Vectors serve themes, so they are polished on the sentences that are most like a survey's."""
        rows = [row for row in self.rows if (row.source.is_own and not row.rudeness) or row.source.is_feedback]
        texts = [annotated(row, row.text).text for row in rows if row.source.name != "tone/pros-cons"]
        return [text[start:end] for text in texts for start, end in sentences_of(text)]
