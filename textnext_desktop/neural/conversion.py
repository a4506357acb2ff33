"""A Llama model's published weights, turned into an 8-bit ONNX graph.

The graph takes new tokens that may form a tree, and the KV cache, which it extends in place. It
gives the probabilities of the next token after each token that `wanted` names. That output is
called "odds" in every installed model, so the name is part of their format.

The runtime maps the weights' file, and every process shares it. That holds only for operators that
do not repack their weights: MatMulNBits always does, and the others do if these have two axes.
"""

import json
import struct
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.linalg import norm
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from textnext_desktop.neural.adapter import Adapter
from textnext_desktop.neural.layout import CONFIG, GRAPH, PUBLISHED_WEIGHTS, SLOTS, WEIGHTS, Shape
from textnext_desktop.neural.quantisation import (
    INPUT_LEVELS,
    ROTATION,
    TILE,
    Floats,
    balance,
    quantised,
)

_ALIGNMENT = 4096
_CACHED = TensorProto.FLOAT16
_MICROSOFT = "com.microsoft"


def convert(
    source: Path, adapter: Path | None, target: Path, on_progress: Callable[[float], None]
) -> None:
    config = json.loads((source / CONFIG).read_bytes())
    with (source / PUBLISHED_WEIGHTS).open("rb") as weights, (target / WEIGHTS).open("wb") as out:
        graph = _Graph(_Weights(weights, Adapter(adapter)), out, config)
        model = graph.build(on_progress)
    (target / GRAPH).write_bytes(model.SerializeToString())


class _Weights:
    """safetensors' own reader cannot give bfloat16 to NumPy."""

    def __init__(self, file: BinaryIO, adapter: Adapter) -> None:
        self._adapter = adapter
        (length,) = struct.unpack("<Q", file.read(8))
        self._file, self._start, self._index = file, 8 + length, json.loads(file.read(length))

    def __call__(self, name: str) -> Floats:
        entry = self._index[f"model.{name}.weight"]
        first, end = entry["data_offsets"]
        self._file.seek(self._start + first)
        wide = np.frombuffer(self._file.read(end - first), "<u2").astype(np.uint32)
        wide <<= 16
        return self._adapter.apply(name, wide.view(np.float32).reshape(entry["shape"]))


@dataclass(frozen=True)
class _Matrix:
    """The names of its constants, and its size."""

    codes: str
    scales: str
    rows: int
    columns: int


class _Graph:
    def __init__(self, weight: _Weights, out: BinaryIO, config: dict[str, Any]) -> None:
        self._weight, self._out, self._config = weight, out, config
        self._shape = Shape.of(config)
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._small_constants: dict[tuple[object, ...], str] = {}
        self._rotation = self._constant(ROTATION[None])

    def build(self, on_progress: Callable[[float], None]) -> ModelProto:
        shape = self._shape
        angles = np.outer(np.arange(SLOTS), shape.frequencies)
        turns = [self._constant(turn(angles).astype(np.float16)) for turn in (np.cos, np.sin)]
        shared = [*turns, "positions", self._node("Cast", "mask", to=_CACHED)]
        # The first and last layers share their weights. What all rows share changes no softmax.
        table = self._weight("embed_tokens")
        mean = table.mean(axis=0, dtype=np.float64).astype(np.float32)
        table -= mean
        embeddings = self._stored(table)
        del table
        state = self._node("Add", self._rows_of(embeddings, "tokens"), self._constant(mean))
        for layer in range(shape.layers):
            state = self._node("Add", state, self._attention(state, layer, shared))
            state = self._node("Add", state, self._feed_forward(state, layer))
            on_progress((layer + 1) / shape.layers)
        state = self._normed(self._node("Gather", state, "wanted", axis=1), self._weight("norm"))
        scores = self._product(state, embeddings)
        self._nodes.append(helper.make_node("Softmax", [scores], ["odds"]))
        graph = helper.make_graph(self._nodes, "rescorer", *self._ends(), self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_MICROSOFT, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)

    def _attention(self, state: str, layer: int, shared: list[str]) -> str:
        name = f"layers.{layer}"
        matrix = np.concatenate([self._weight(f"{name}.self_attn.{part}_proj") for part in "qkv"])
        packed = self._normed_product(state, self._weight(f"{name}.input_layernorm"), matrix)
        halved = self._node("Cast", packed, to=_CACHED)
        cache = [f"keys{layer}", f"values{layer}"]
        attended = f"attended{layer}"
        self._nodes.append(
            helper.make_node(
                "GroupQueryAttention",
                [halved, "", "", *cache, "last_slot", "slots", *shared],
                [attended, *(f"new_{part}" for part in cache)],
                domain=_MICROSOFT,
                num_heads=self._config["num_attention_heads"],
                kv_num_heads=self._shape.cached_heads,
                do_rotary=1,
            )
        )
        output = self._stored(self._weight(f"{name}.self_attn.o_proj"))
        return self._product(self._node("Cast", attended, to=TensorProto.FLOAT), output)

    def _feed_forward(self, state: str, layer: int) -> str:
        gains = self._weight(f"layers.{layer}.post_attention_layernorm")
        gate, up, down = (
            self._weight(f"layers.{layer}.mlp.{part}_proj") for part in ("gate", "up", "down")
        )
        share = balance(norm(gate * gains, axis=1) * norm(up * gains, axis=1) / norm(down, axis=0))
        both = self._normed_product(state, gains, np.concatenate([gate, up / share[:, None]]))
        halves = [f"gate{layer}", f"up{layer}"]
        self._nodes.append(helper.make_node("Split", [both], halves, axis=2))
        opened = self._node("QuickGelu", halves[0], domain=_MICROSOFT, alpha=1.0)
        return self._product(self._node("Mul", opened, halves[1]), self._stored(down * share))

    def _ends(self) -> tuple[list[ValueInfoProto], list[ValueInfoProto]]:
        value, shape = helper.make_tensor_value_info, self._shape
        cached = (1, shape.cached_heads, SLOTS, shape.head_size)
        inputs = [
            value("tokens", TensorProto.INT64, ["new"]),
            value("positions", TensorProto.INT64, [1, "new"]),
            value("mask", TensorProto.FLOAT, [1, 1, "new", "all"]),
            value("wanted", TensorProto.INT64, ["scored"]),
            value("last_slot", TensorProto.INT32, [1]),
            value("slots", TensorProto.INT32, []),
        ]
        outputs = [value("odds", TensorProto.FLOAT, [1, "scored", self._config["vocab_size"]])]
        for name in shape.cache_names:
            inputs.append(value(name, _CACHED, cached))
            outputs.append(value(f"new_{name}", _CACHED, cached))
        return inputs, outputs

    def _normed(self, state: str, gains: Floats) -> str:
        name, epsilon = self._constant(gains), self._config["rms_norm_eps"]
        return self._node("SimplifiedLayerNormalization", state, name, epsilon=epsilon)

    def _normed_product(self, state: str, gains: Floats, matrix: Floats) -> str:
        share = balance(gains)
        return self._product(self._normed(state, gains / share), self._stored(matrix * share))

    def _stored(self, matrix: Floats) -> _Matrix:
        codes, scales = quantised(matrix)
        return _Matrix(self._constant(codes), self._constant(scales), len(matrix), matrix.shape[1])

    def _product(self, state: str, matrix: _Matrix) -> str:
        """Each token is rounded by a scale of its own, so those beside it do not change it."""
        state = self._rotated(state, matrix.columns)
        largest = self._node("ReduceMax", self._node("Abs", state), axes=[2])
        step = self._constant(np.array(1 / INPUT_LEVELS, np.float32))
        zero = self._constant(np.array(INPUT_LEVELS + 1, np.uint8))
        codes = self._node("QuantizeLinear", self._node("Div", state, largest), step, zero)
        tiles = self._node(
            "MatMulIntegerToFloat",
            codes,
            matrix.codes,
            step,
            matrix.scales,
            zero,
            domain=_MICROSOFT,
        )
        rows = self._reshaped(self._node("Transpose", tiles, perm=[1, 0, 2]), 1, -1, matrix.rows)
        return self._node("Mul", rows, largest)

    def _rows_of(self, matrix: _Matrix, rows: str) -> str:
        size = self._constant(np.array(TILE, np.int64))
        tiles = self._node("Div", rows, size)
        places = self._reshaped(self._node("Mod", rows, size), -1, 1, 1)

        def picked(tiled: str, columns: int) -> str:
            spread = self._node("Expand", places, self._constant(np.array([columns, 1], np.int64)))
            return self._node("GatherElements", self._node("Gather", tiled, tiles), spread, axis=2)

        codes = self._node("Cast", picked(matrix.codes, matrix.columns), to=TensorProto.FLOAT)
        values = self._node("Mul", codes, picked(matrix.scales, 1))
        return self._rotated(values, matrix.columns)

    def _rotated(self, state: str, width: int) -> str:
        blocks = self._reshaped(state, -1, len(ROTATION))
        return self._reshaped(self._node("MatMul", blocks, self._rotation), 1, -1, width)

    def _reshaped(self, value: str, *shape: int) -> str:
        return self._node("Reshape", value, self._constant(np.array(shape, np.int64)))

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        if array.nbytes < _ALIGNMENT:
            content = (array.dtype, array.shape, array.tobytes())
            if self._small_constants.setdefault(content, name) == name:
                self._constants.append(numpy_helper.from_array(array, name))
            return self._small_constants[content]
        self._out.write(bytes(-self._out.tell() % _ALIGNMENT))
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind)
        tensor.data_location = TensorProto.EXTERNAL
        place = {"location": WEIGHTS, "offset": self._out.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._out.write(array.data)
        self._constants.append(tensor)
        return name

    def _node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output
