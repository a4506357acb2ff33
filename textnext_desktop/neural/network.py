"""Running the graph on one core."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from textnext_desktop.neural.layout import CONFIG, GRAPH, SLOTS, Shape
from textnext_desktop.neural.opinion import Odds

_ONLY_FATAL_ERRORS = 4


class Network:
    """Each token that it has read has a slot in its cache."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The other core is the window's.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False
        options.log_severity_level = _ONLY_FATAL_ERRORS
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, ["CPUExecutionProvider"]
        )
        shape = Shape.of(json.loads((folder / CONFIG).read_bytes()))
        size = (len(shape.cache_names), 1, shape.cached_heads, SLOTS, shape.head_size)
        self._cache = np.zeros(size, np.float32)
        self._binding = self._session.io_binding()
        for name, part in zip(shape.cache_names, self._cache, strict=True):
            place = ("cpu", 0, np.float32, part.shape, part.ctypes.data)
            self._binding.bind_input(name, *place)
            self._binding.bind_output(f"new_{name}", *place)
        self._vocabulary_size = self._session.get_outputs()[0].shape[-1]

    def read(self, tokens: Sequence[int], sees: NDArray[np.bool_], wanted: Sequence[int]) -> Odds:
        """The tokens take the last slots of `sees`, whose rows mark what each follows, and itself.

        Returns the odds of the next token after those at the wanted places.
        """
        if len(wanted) == 1:
            # One row alone takes another kernel, which rounds differently.
            return self.read(tokens, sees, [*wanted, *wanted])[:1]
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "positions": sees.sum(axis=1, dtype=np.int64)[None] - 1,
            "mask": np.where(sees, np.float32(0), np.float32(-1e9))[None, None],
            "wanted": np.array(wanted, np.int64),
            "last_slot": np.array([sees.shape[1] - 1], np.int32),
            "slots": np.array(sees.shape[1], np.int32),
        }
        for name, value in inputs.items():
            self._binding.bind_cpu_input(name, value)
        odds = np.empty((len(wanted), self._vocabulary_size), np.float32)
        self._binding.bind_output("odds", "cpu", 0, np.float32, (1, *odds.shape), odds.ctypes.data)
        self._session.run_with_iobinding(self._binding)
        return odds

    def move(self, slots: Sequence[int], first: int) -> None:
        self._cache[:, :, :, first : first + len(slots)] = self._cache[:, :, :, slots]
