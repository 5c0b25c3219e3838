"""How wrong the network is on a batch."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .examples import UNKNOWN, Example
from .network import Answer, Network, Packing, parts_of
from .recipe import ACTS, RUDE_KINDS, SOURCES, TONES
from .rows import Row
from .vectors import vector_loss

#: The tutor's logits for each sentence of a row, and those of many rows by their text.
Opinion = list[list[float]]
Advice = dict[str, Opinion]

_TONE_TARGETS = {tone: [float(tone == other) for other in TONES] for tone in TONES} | {"mixed": [0.35, 0.3, 0.35]}
_VECTOR_WEIGHT = 6.0
#: How far a row is trusted to be civil, or to be no request and the like, when its source does not say.
_PRESUMED = 0.2
#: Rows that an exit is this sure of go deeper only now and then, as they would not in use.
_SURE = 0.8
_DEEPER_ANYWAY = 0.7
#: Few rows are requests, non-answers and the like, so each counts for more.
_RARE_ACT_WEIGHT = 4.0
#: How far a row's own labels count where the tutor has an opinion of it.
_BESIDE_ADVICE = 0.4
#: Logits of rudeness beyond this are all as sure as each other.
_CERTAIN = 7.0
_IMPOSSIBLE = -30.0


def _group_of(row: Row) -> str:
    return f"{row.source.name} {row.question}"


def _binary(logits: Tensor, targets: Tensor) -> Tensor:
    """The loss of each logit, and 0 where its target is unknown."""
    losses = functional.binary_cross_entropy_with_logits(logits, targets.clamp(min=0), reduction="none")
    return losses * (targets != UNKNOWN)


class Batch:
    def __init__(self, examples: list[Example]) -> None:
        self.examples = examples
        self.rows = [example.row for example in examples]
        self.sentences = [sentence for example in examples for sentence in example.sentences]
        self.ids = torch.tensor([token for sentence in self.sentences for token in sentence.ids])
        self.packing = Packing(torch.tensor([len(sentence.ids) for sentence in self.sentences]))
        self.by_row = Packing(torch.tensor([len(example.sentences) for example in examples]))
        self.row_of_token = self.by_row.sentence[self.packing.sentence]

    def weighed(self, answer: Answer, part: str) -> Tensor:
        """A passage's logits are its sentences', weighed as server/sentence/opinion.ts weighs them."""
        weights = answer.sentences["weight"].exp()
        return self.by_row.mean(weights * answer.sentences[part]) / self.by_row.mean(weights)

    def highest(self, logits: Tensor) -> Tensor:
        return self.by_row.padded(logits).masked_fill(~self.by_row.present[..., None], _IMPOSSIBLE).amax(dim=1)


class Loss(nn.Module):
    """The public sets disagree on what is neutral and what is rude, so each set and question has its own bias."""

    def __init__(self, rows: list[Row], advice: Advice) -> None:
        super().__init__()
        self.advice = advice
        self.groups = sorted({_group_of(row) for row in rows if row.source in SOURCES})
        self.biases = nn.Parameter(torch.zeros(len(self.groups), len(TONES) + 1))

    def forward(self, network: Network, batch: Batch, vectors: Tensor | None) -> Tensor:
        """`vectors` are the teacher's, one for each sentence, in the steps that have them."""
        size = len(batch.rows)
        embedded = hidden = network.embed(batch.ids, batch.packing)
        total = torch.zeros(())
        for stage, weight in enumerate(network.course.exits.values()):
            hidden = network.advance(hidden, batch.packing, stage)
            if stage == 0 and vectors is not None:
                total = total + _VECTOR_WEIGHT * vector_loss(network.vectors(embedded, hidden, batch.packing), vectors)
            answer = network.exits[stage](hidden, batch.packing)
            tone, rudeness = self.logits(batch, answer)
            losses = _tone_loss(batch, tone) + _rudeness_loss(batch, rudeness, answer) + _acts_loss(batch, answer)
            opinions = [self.advice.get(row.text) if row.source.advised else None for row in batch.rows]
            trust = torch.tensor([1 if opinion is None else _BESIDE_ADVICE for opinion in opinions])
            others = _token_loss(batch, answer) + _advice_loss(batch, answer, opinions)
            total = total + weight * ((trust * losses).sum() + others) / size

            is_unsure = (tone.softmax(dim=1).amax(dim=1) < _SURE) | (rudeness.abs() < 3)
            goes_on = is_unsure | (torch.rand(len(is_unsure)) < _DEEPER_ANYWAY)
            if not goes_on.any():
                break
            hidden = hidden[goes_on[batch.row_of_token]]
            batch = Batch([example for example, kept in zip(batch.examples, goes_on.tolist(), strict=True) if kept])
        return total

    def logits(self, batch: Batch, answer: Answer) -> tuple[Tensor, Tensor]:
        """Each row's tone and rudeness, as its own source would label it."""
        membership = torch.tensor([[float(_group_of(row) == group) for group in self.groups] for row in batch.rows])
        biases = 3 * membership @ self.biases
        barred = torch.tensor([[0, 0 if row.source.has_neutral else _IMPOSSIBLE, 0] for row in batch.rows])
        tone = batch.weighed(answer, "tone") + biases[:, :-1] + barred
        return tone, batch.highest(answer.sentences["rudeness"])[:, 0] + biases[:, -1]


def _tone_loss(batch: Batch, logits: Tensor) -> Tensor:
    targets = torch.tensor([_TONE_TARGETS[row.tone] if row.tone else [0.0] * len(TONES) for row in batch.rows])
    weights = torch.tensor([row.source.weight for row in batch.rows])
    return weights * functional.cross_entropy(logits, targets, reduction="none")


def _rudeness_loss(batch: Batch, logits: Tensor, answer: Answer) -> Tensor:
    targets = torch.tensor([UNKNOWN if row.rudeness is None else float(row.rudeness) for row in batch.rows])
    weights = torch.tensor(
        [1.3 if row.source.is_own else _PRESUMED if row.tone else row.source.weight for row in batch.rows]
    )
    allowed = torch.tensor(
        [[kind in row.rude_kinds or not row.rude_kinds for kind in RUDE_KINDS] for row in batch.rows]
    )
    kinds = batch.highest(answer.sentences["kinds"]).log_softmax(dim=1).masked_fill(~allowed, _IMPOSSIBLE)
    return weights * _binary(logits, targets) - 0.4 * kinds.logsumexp(dim=1)


def _acts_loss(batch: Batch, answer: Answer) -> Tensor:
    targets = torch.tensor(
        [[UNKNOWN if row.acts is None else float(act in row.acts) for act in ACTS] for row in batch.rows]
    )
    weights = torch.tensor([0.7 if row.source.is_own else _PRESUMED / 2 for row in batch.rows])
    losses = _binary(batch.highest(answer.sentences["acts"]), targets) * torch.where(targets == 1, _RARE_ACT_WEIGHT, 1)
    return weights * losses.sum(dim=1)


def _advice_loss(batch: Batch, answer: Answer, opinions: list[Opinion | None]) -> Tensor:
    """Few sentences are rude, so the logit is matched too: it tells the nearly rude from the plainly civil."""
    given = [logits for opinion in opinions for logits in opinion or ()]
    if not given:
        return torch.zeros(())
    is_advised = torch.tensor([opinion is not None for opinion in opinions])[batch.by_row.sentence]
    ours, theirs = parts_of(answer.logits[is_advised]), parts_of(torch.tensor(given))
    tone, kinds = (
        functional.cross_entropy(ours[part], theirs[part].softmax(dim=1), reduction="none")
        for part in ("tone", "kinds")
    )
    rudeness, acts = (_binary(ours[part], theirs[part].sigmoid()).sum(dim=1) for part in ("rudeness", "acts"))
    gap = functional.huber_loss(ours["rudeness"], theirs["rudeness"].clamp(-_CERTAIN, _CERTAIN), reduction="none")
    of_kinds = 0.4 * theirs["rudeness"][:, 0].sigmoid() * kinds
    return (0.8 * tone + rudeness + 0.08 * gap[:, 0] + of_kinds + 0.4 * acts).sum()


def _token_loss(batch: Batch, answer: Answer) -> Tensor:
    toned = torch.tensor([target for sentence in batch.sentences for target in sentence.toned])
    barbs = torch.tensor([target for sentence in batch.sentences for target in sentence.barb])
    is_own = torch.tensor([row.source.is_own for row in batch.rows])[batch.row_of_token]
    toned_loss = _binary(answer.tokens[:, 0], toned) * torch.where(is_own & (toned == 0), 0.5, 0.2)
    barb_loss = _binary(answer.tokens[:, 1], barbs) * torch.where(is_own, 0.1, 0.01)
    return toned_loss.sum() + barb_loss.sum()
