"""The training loop, which resumes from its last checkpoint."""

import random
import time
from pathlib import Path

import torch
from torch import Tensor

from .examples import Example, batches_of
from .loss import Advice, Batch, Loss
from .network import Network
from .precision import quickly
from .recipe import WARM_UP_STEPS
from .rows import Row
from .vectors import Teacher, first_states, vector_loss
from .words import Spelling

_STEPS_A_CHECKPOINT = 100
#: The teacher costs a third of a step, so the vectors learn in only one step of this many.
_STEPS_A_LESSON = 3
_WORDS_A_LESSON = 48


class Trainer:
    def __init__(
        self,
        network: Network,
        rows: list[Row],
        speller: Spelling,
        checkpoint: Path,
        advice: Advice | None = None,
        teacher: Teacher | None = None,
    ) -> None:
        self.network, self.rows, self.speller, self.checkpoint = network, rows, speller, checkpoint
        self.teacher = teacher
        self.course = network.course
        self.loss = Loss(rows, advice or {})

    def train(self) -> None:
        saved = torch.load(self.checkpoint) if self.checkpoint.exists() else {"done": (0, 0)}
        first_phase, first_step = saved["done"]
        if "network" in saved:
            self.network.load_state_dict(saved["network"], strict=False)
            self.loss.load_state_dict(saved["loss"])
        for phase in (phase for phase in self.course.phases if phase >= first_phase):
            batches = batches_of(self.rows, phase, self.speller, self.course.batch_tokens)
            done = first_step if phase == first_phase else 0
            optimiser = self._optimiser()
            if done > 0:
                optimiser.load_state_dict(saved["optimiser"])
            self._run_phase(phase, batches, done, optimiser)
        self.network.eval()

    def _optimiser(self) -> torch.optim.AdamW:
        network = self.network
        body, heads = (
            [weights for part in parts for weights in part.parameters() if weights.requires_grad]
            for parts in (
                (network.embeddings, network.layers),
                (network.exits, network.vector_tokens, network.vector, self.loss),
            )
        )
        return torch.optim.AdamW([{"params": body}, {"params": heads}], fused=True)

    def _run_phase(self, phase: int, batches: list[list[Example]], done: int, optimiser: torch.optim.AdamW) -> None:
        self.network.train()
        first, last = self.course.phases[phase]
        peaks = (self.course.learning_rate, self.course.head_learning_rate)
        losses = []
        for step in range(done, len(batches)):
            share = (first + (last - first) * step / len(batches)) * min(1, (step + 1) / WARM_UP_STEPS)
            for group, peak in zip(optimiser.param_groups, peaks, strict=True):
                group["lr"] = peak * share
            with quickly():
                error = self._error(Batch(batches[step]), step)
            error.backward()
            torch.nn.utils.clip_grad_norm_(optimiser.param_groups[0]["params"], 1.0)
            optimiser.step()
            optimiser.zero_grad()
            losses.append(error.item())

            is_last = step + 1 == len(batches)
            if is_last or (step + 1) % _STEPS_A_CHECKPOINT == 0:
                self._save(optimiser, (phase + 1, 0) if is_last else (phase, step + 1))
                progress = f"{self.course.name}, phase {phase}, step {step + 1} of {len(batches)}"
                print(f"{time.strftime('%X')} {progress}: loss {sum(losses) / len(losses):.3f}", flush=True)
                losses.clear()

    def _error(self, batch: Batch, step: int) -> Tensor:
        network, teacher = self.network, self.teacher
        if not teacher or step % _STEPS_A_LESSON:
            return self.loss(network, batch, None)
        words = random.Random(step).sample(teacher.words, _WORDS_A_LESSON)
        of_words = vector_loss(network.vectors(*first_states(network, self.speller, words)), teacher.vectors(words))
        return of_words + self.loss(network, batch, teacher.vectors([sentence.text for sentence in batch.sentences]))

    def _save(self, optimiser: torch.optim.AdamW, done: tuple[int, int]) -> None:
        learned = {name: weights for name, weights in self.network.named_parameters() if weights.requires_grad}
        state = {"network": learned, "loss": self.loss.state_dict(), "optimiser": optimiser.state_dict(), "done": done}
        unfinished = self.checkpoint.with_suffix(".new")
        torch.save(state, unfinished)
        unfinished.replace(self.checkpoint)
