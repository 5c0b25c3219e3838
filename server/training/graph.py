"""The network as an ONNX graph for one sentence, with 8-bit weights and a branch at each early exit."""

from collections.abc import Callable
from itertools import count
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

from .network import SENTENCE_OUTPUTS, Network
from .recipe import SURE_OF_CIVILITY, SURE_OF_TONE, TONES

_RUNTIME = "com.microsoft"
#: Weights use 7 of their 8 bits. With all 8, sums overflow on processors without VNNI, and results differ by machine.
_LARGEST_WEIGHT = 63
_names = (f"v{number}" for number in count())


def _quantised(rows: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(dim=1).clamp(min=1e-8) / largest
    return (rows / scales[:, None]).round().to(torch.int8), scales


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def apply(self, operator: str, *inputs: Any, outputs: int = 1, **attributes: Any) -> list[str]:
        """An input is the name of a value, or else a constant."""
        names = [next(_names) for _ in range(outputs)]
        self.nodes.append(helper.make_node(operator, [self._name_of(one) for one in inputs], names, **attributes))
        return names

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        return self.apply(operator, *inputs, **attributes)[0]

    def _name_of(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        name = next(_names)
        array = value.detach().numpy() if isinstance(value, Tensor) else np.asarray(value)
        self.constants.append(numpy_helper.from_array(array, name))
        return name

    def linear(self, value: str, layer: Any) -> str:
        weights, scales = _quantised(layer.weight, _LARGEST_WEIGHT)
        return self("DynamicQuantizeMatMul", value, weights.T, scales, "", layer.bias, domain=_RUNTIME)

    def exact_linear(self, value: str, layer: Any) -> str:
        return self("Add", self("MatMul", value, layer.weight.T), layer.bias)

    def add_and_normalise(self, value: str, residual: str, norm: Any) -> str:
        return self(
            "SkipLayerNormalization", value, residual, norm.weight, norm.bias, epsilon=norm.eps, domain=_RUNTIME
        )

    def mean(self, tokens: str) -> str:
        return self("ReduceMean", tokens, axes=[1], keepdims=0)

    def finished(self, inputs: list[Any], outputs: dict[str, str]) -> Any:
        for name, value in outputs.items():
            self.nodes.append(helper.make_node("Identity", [value], [name]))
        declared = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        return helper.make_graph(self.nodes, next(_names), inputs, declared, self.constants)


_Branch = Callable[[_Graph], list[str]]


def _embed(graph: _Graph, table: Any) -> str:
    weights, scales = _quantised(table.word_embeddings.weight, 127)
    unscaled = graph("Cast", graph("Gather", weights, "ids"), to=TensorProto.FLOAT)
    words = graph("Mul", unscaled, graph("Gather", scales[:, None], "ids"))
    places = (table.position_embeddings.weight + table.token_type_embeddings.weight[0])[None]
    return graph.add_and_normalise(
        words, graph("Slice", places, [0], graph("Shape", "ids", start=1), [1]), table.LayerNorm
    )


def _advance(graph: _Graph, network: Network, hidden: str, stage: int) -> str:
    for layer in network.layers_before(stage):
        parts = [layer.attention.self.query, layer.attention.self.key, layer.attention.self.value]
        weights, scales = _quantised(torch.cat([part.weight for part in parts]), _LARGEST_WEIGHT)
        biases = torch.cat([part.bias for part in parts])
        values, scale, zero = graph.apply("DynamicQuantizeLinear", hidden, outputs=3)
        inputs = (values, weights.T, biases, scale, scales, "", zero)
        attended = graph.linear(
            graph("QAttention", *inputs, num_heads=network.heads, domain=_RUNTIME), layer.attention.output.dense
        )
        hidden = graph.add_and_normalise(attended, hidden, layer.attention.output.LayerNorm)
        widened = graph("Gelu", graph.linear(hidden, layer.intermediate.dense), domain=_RUNTIME)
        hidden = graph.add_and_normalise(graph.linear(widened, layer.output.dense), hidden, layer.output.LayerNorm)
    return hidden


def _is_sure(graph: _Graph, sentence: str, stage: int) -> str:
    chances = graph("Softmax", graph("Slice", sentence, [0], [len(TONES)], [1]))
    sure_of_tone = graph("Greater", graph("ReduceMax", chances, keepdims=0), np.float32(SURE_OF_TONE[stage]))
    rudeness = graph("Gather", sentence, len(TONES) + SENTENCE_OUTPUTS["weight"], axis=1)
    return graph("And", sure_of_tone, graph("Less", rudeness, np.float32(SURE_OF_CIVILITY)))


def _either(graph: _Graph, condition: str, then: _Branch, otherwise: _Branch) -> list[str]:
    """Only the branch that is taken is run."""
    branches = {}
    for name, build in (("then_branch", then), ("else_branch", otherwise)):
        inner = _Graph()
        values = build(inner)
        # ONNX Runtime keeps a second copy of the weights that lie inside a branch.
        graph.constants += inner.constants
        inner.constants = []
        branches[name] = inner.finished([], {next(_names): value for value in values})
    return graph.apply("If", condition, outputs=len(values), **branches)


def _exit(graph: _Graph, network: Network, hidden: str, stage: int) -> list[str]:
    """The hidden state, and the logits of the sentence and of its tokens."""
    here = network.exits[stage]
    return [hidden, graph.exact_linear(graph.mean(hidden), here.sentence), graph.exact_linear(hidden, here.token)]


def _unless_sure(graph: _Graph, network: Network, answer: list[str], stage: int) -> list[str]:
    """The next exit's answer, if this one is not sure. Each exit asks less than the last, so a sure answer stays.

    The branches follow one another: ONNX Runtime does not pack the weights that nested ones use, and is then slower.
    """
    hidden, sentence, _ = answer
    return _either(
        graph,
        _is_sure(graph, sentence, stage),
        lambda _: answer,
        lambda inner: _exit(inner, network, _advance(inner, network, hidden, stage + 1), stage + 1),
    )


def _vector(graph: _Graph, network: Network, embedded: str, hidden: str) -> str:
    subjects = graph.linear(graph("Concat", embedded, hidden, axis=2), network.vector_tokens)
    return graph.linear(graph.mean(graph("Gelu", subjects, domain=_RUNTIME)), network.vector)


def onnx_of(network: Network) -> bytes:
    graph = _Graph()
    embedded = _embed(graph, network.embeddings)
    hidden = _advance(graph, network, embedded, 0)
    [vector] = _either(
        graph,
        "withVector",
        lambda inner: [_vector(inner, network, embedded, hidden)],
        lambda inner: [inner("Identity", np.zeros((1, 0), np.float32))],
    )
    answer = _exit(graph, network, hidden, 0)
    for stage in range(len(network.exits) - 1):
        answer = _unless_sure(graph, network, answer, stage)
    _, sentence, tokens = answer
    inputs = [
        helper.make_tensor_value_info("ids", TensorProto.INT32, [1, "tokens"]),
        helper.make_tensor_value_info("withVector", TensorProto.BOOL, []),
    ]
    whole = graph.finished(inputs, {"sentence": sentence, "tokens": tokens, "vector": vector})
    operators = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
    model: onnx.ModelProto = helper.make_model(whole, opset_imports=operators, ir_version=8)
    return bytes(model.SerializeToString())
