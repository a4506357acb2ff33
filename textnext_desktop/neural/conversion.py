"""A Llama model's published weights, turned into an 8-bit ONNX graph.

The graph takes new tokens that may form a tree, and the KV cache, which it extends in place. It
gives the probabilities of the next token after each token that `wanted` names. That output is
called "odds" in every installed model, so the name is part of their format.
"""

import json
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from textnext_desktop.neural.layout import CONFIG, GRAPH, PUBLISHED_WEIGHTS, SLOTS, WEIGHTS, Shape

_BLOCK = 64
_ALIGNMENT = 4096
_MICROSOFT = "com.microsoft"
_Floats = NDArray[np.float32]


def convert(source: Path, target: Path, on_progress: Callable[[float], None]) -> None:
    config = json.loads((source / CONFIG).read_bytes())
    with (source / PUBLISHED_WEIGHTS).open("rb") as weights, (target / WEIGHTS).open("wb") as out:
        graph = _Graph(_Weights(weights), out, config)
        model = graph.build(on_progress)
    (target / GRAPH).write_bytes(model.SerializeToString())


class _Weights:
    """safetensors' own reader cannot give bfloat16 to NumPy."""

    def __init__(self, file: BinaryIO) -> None:
        (length,) = struct.unpack("<Q", file.read(8))
        self._file, self._start, self._index = file, 8 + length, json.loads(file.read(length))

    def __call__(self, name: str) -> _Floats:
        entry = self._index[f"model.{name}.weight"]
        first, end = entry["data_offsets"]
        self._file.seek(self._start + first)
        wide = np.frombuffer(self._file.read(end - first), "<u2").astype(np.uint32)
        wide <<= 16
        return wide.view(np.float32).reshape(entry["shape"])


class _Graph:
    def __init__(self, weight: _Weights, out: BinaryIO, config: dict[str, Any]) -> None:
        self._weight, self._out, self._config = weight, out, config
        self._shape = Shape.of(config)
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def build(self, on_progress: Callable[[float], None]) -> ModelProto:
        shape, config = self._shape, self._config
        steps = np.arange(0, shape.head_size, 2) / shape.head_size
        angles = np.outer(np.arange(SLOTS), float(config["rope_theta"]) ** -steps)
        rotation = [self._constant(turn(angles).astype(np.float32)) for turn in (np.cos, np.sin)]
        # The first and last layers share their weights.
        embeddings = self._weight("embed_tokens")
        codes, scales = self._quantised(embeddings)
        picked = self._node("Cast", self._node("Gather", codes, "tokens"), to=TensorProto.FLOAT)
        centred = self._node("Sub", picked, self._constant(np.array(128, np.float32)))
        scale = self._node("Gather", scales, "tokens")
        scale = self._node("Unsqueeze", scale, self._constant(np.array([-1])))
        rows = self._constant(np.array([1, -1, config["hidden_size"]]))
        state = self._node("Reshape", self._node("Mul", centred, scale), rows)
        for layer in range(shape.layers):
            state = self._layer(state, layer, rotation)
            on_progress((layer + 1) / shape.layers)
        state = self._normed(self._node("Gather", state, "wanted", axis=1), "norm")
        scores = self._product(state, codes, scales, embeddings.shape)
        self._nodes.append(helper.make_node("Softmax", [scores], ["odds"]))
        graph = helper.make_graph(self._nodes, "rescorer", *self._ends(), self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_MICROSOFT, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)

    def _layer(self, state: str, layer: int, rotation: list[str]) -> str:
        name = f"layers.{layer}"
        normed = self._normed(state, f"{name}.input_layernorm")
        packed = self._projected(normed, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        cache = [f"keys{layer}", f"values{layer}"]
        attended = f"attended{layer}"
        self._nodes.append(
            helper.make_node(
                "GroupQueryAttention",
                [packed, "", "", *cache, "last_slot", "slots", *rotation, "positions", "mask"],
                [attended, *(f"new_{part}" for part in cache)],
                domain=_MICROSOFT,
                num_heads=self._config["num_attention_heads"],
                kv_num_heads=self._shape.cached_heads,
                do_rotary=1,
            )
        )
        state = self._node("Add", state, self._projected(attended, f"{name}.self_attn.o_proj"))
        normed = self._normed(state, f"{name}.post_attention_layernorm")
        gate = self._projected(normed, f"{name}.mlp.gate_proj")
        gate = self._node("Mul", gate, self._node("Sigmoid", gate))
        inner = self._node("Mul", gate, self._projected(normed, f"{name}.mlp.up_proj"))
        return self._node("Add", state, self._projected(inner, f"{name}.mlp.down_proj"))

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
            inputs.append(value(name, TensorProto.FLOAT, cached))
            outputs.append(value(f"new_{name}", TensorProto.FLOAT, cached))
        return inputs, outputs

    def _normed(self, state: str, name: str) -> str:
        gains, epsilon = self._constant(self._weight(name)), self._config["rms_norm_eps"]
        return self._node("SimplifiedLayerNormalization", state, gains, epsilon=epsilon)

    def _projected(self, state: str, *names: str) -> str:
        matrix = np.concatenate([self._weight(name) for name in names])
        return self._product(state, *self._quantised(matrix), matrix.shape)

    def _product(self, state: str, codes: str, scales: str, size: tuple[int, ...]) -> str:
        options = {"N": size[0], "K": size[1], "bits": 8, "block_size": _BLOCK}
        return self._node(
            "MatMulNBits", state, codes, scales, domain=_MICROSOFT, accuracy_level=4, **options
        )

    def _quantised(self, matrix: _Floats) -> tuple[str, str]:
        """Its 8-bit codes and their scales. It overwrites the matrix."""
        blocks = matrix.reshape(len(matrix), -1, _BLOCK)
        scales = np.maximum(blocks.max(axis=2), -blocks.min(axis=2)).clip(1e-12) / 127
        blocks /= scales[..., None]
        blocks += 128.5
        return self._constant(blocks.astype(np.uint8)), self._constant(scales)

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        if array.nbytes < _ALIGNMENT:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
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
