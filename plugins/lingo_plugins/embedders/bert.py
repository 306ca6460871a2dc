"""A BERT encoder's weights as an 8-bit ONNX graph, since many models publish none."""

from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

Array = NDArray[Any]
Feed = Callable[[Array], dict[str, Array]]
"""From the tokens of texts, a row for each, to the inputs of a graph."""

ATTENTION = "query", "key", "value"
STEPS = 63
"""Weights get seven bits, since x86 processors without VNNI overflow on full 8-bit products."""


def convert(file: Path, config: Mapping[str, Any]) -> tuple[bytes, Feed]:
    """A graph that gives a vector for each token. No text affects those of another."""
    tensors: Any = safe_open(file, "numpy")

    def weights(name: str) -> Array:
        return np.asarray(tensors.get_tensor(name), np.float32)

    graph = _Graph(weights, config["layer_norm_eps"])
    state = graph.norm("embeddings", "input")
    for number in range(config["num_hidden_layers"]):
        layer, heads = f"encoder.layer.{number}", config["num_attention_heads"]
        parts = graph.dense(state, *(f"{layer}.attention.self.{p}" for p in ATTENTION))
        attended = graph.fused("MultiHeadAttention", *parts, num_heads=heads)
        state = graph.residual(f"{layer}.attention.output", attended, state)
        wide = graph.fused("Gelu", *graph.dense(state, f"{layer}.intermediate.dense"))
        state = graph.residual(f"{layer}.output", wide, state)

    # The table of words is most of a multilingual model, so it stays on the disk.
    words = tensors.get_slice("embeddings.word_embeddings.weight")
    places = weights("embeddings.position_embeddings.weight")
    places = places + weights("embeddings.token_type_embeddings.weight")[0]

    def feed(tokens: Array) -> dict[str, Array]:
        used, again = np.unique(tokens.ravel(), return_inverse=True)
        rows = np.concatenate([words[t : t + 1] for t in used.tolist()], dtype=np.float32)
        return {"input": rows[again.reshape(tokens.shape)] + places[: tokens.shape[1]]}

    return graph.serialized("input", state), feed


class _Graph:
    """Each method adds nodes, and returns the name of their output."""

    def __init__(self, weights: Callable[[str], Array], epsilon: float) -> None:
        self._weights, self._epsilon = weights, epsilon
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._names = map(str, count())

    def fused(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        return self._node(operator, *inputs, domain="com.microsoft", **attributes)

    def dense(self, state: str, *names: str) -> list[str]:
        """Each token is rounded to bytes on a scale of its own, which a batch would share."""
        peaks = self._node("ReduceMax", self._node("Abs", state), axes=[-1])
        peaks = self._node("Max", peaks, np.array(1e-12, np.float32))
        step, zero = np.array(1 / 127, np.float32), np.array(128, np.uint8)
        rounded = self._node("QuantizeLinear", self._node("Div", state, peaks), step, zero)
        outputs = []
        for name in names:
            matrix, bias = self._weights(f"{name}.weight").T, self._weights(f"{name}.bias")
            scales = np.abs(matrix).max(axis=0) / STEPS + 1e-12
            steps = np.round(matrix / scales).astype(np.int8)
            products = self.fused("MatMulIntegerToFloat", rounded, steps, step, scales, zero)
            outputs.append(self._node("Add", self._node("Mul", products, peaks), bias))
        return outputs

    def norm(self, name: str, state: str) -> str:
        parts = (self._weights(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self._node("LayerNormalization", state, *parts, epsilon=self._epsilon)

    def residual(self, name: str, new: str, old: str) -> str:
        return self.norm(name, self._node("Add", *self.dense(new, f"{name}.dense"), old))

    def serialized(self, first: str, last: str) -> bytes:
        ends = [helper.make_tensor_value_info(n, TensorProto.FLOAT, None) for n in (first, last)]
        graph = helper.make_graph(self._nodes, "bert", ends[:1], ends[1:], self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        return bytes(model.SerializeToString())

    def _node(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [i if isinstance(i, str) else self._constant(i) for i in inputs]
        output = next(self._names)
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, values: Array) -> str:
        self._constants.append(numpy_helper.from_array(values, name := next(self._names)))
        return name
