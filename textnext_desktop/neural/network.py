"""Running the graph."""

import copy
import json
import math
import mmap
import os
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from textnext_desktop.model.tables import Probabilities
from textnext_desktop.neural.errors import OutdatedError
from textnext_desktop.neural.layout import CONFIG, GRAPH, SLOTS, Shape

Mask = NDArray[np.bool_]
STEP_COST = 6
"""A step takes as long as this many tokens more, since it must read all the weights."""
_MOST_THREADS = 4
_ONLY_FATAL_ERRORS = 4
_CACHE_TYPES = {"tensor(float)": np.float32, "tensor(float16)": np.float16}
# It fits in 16 bits.
_UNSEEN = -6e4


class Network:
    """Each token that it has read has a slot in its KV cache."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The other cores are the window's. Threads that spin while waiting would drain a battery.
        options.intra_op_num_threads = min(max((os.cpu_count() or 1) // 2, 1), _MOST_THREADS)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # The graph is written as it should run, and optimising it would copy weights.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = options.enable_cpu_mem_arena = False
        options.log_severity_level = _ONLY_FATAL_ERRORS
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, ["CPUExecutionProvider"]
        )
        self._shape = Shape.of(json.loads((folder / CONFIG).read_bytes()))
        self._bind_new_cache()
        self._frequencies = np.array(self._shape.frequencies)
        self._running = onnxruntime.RunOptions()
        self._running.log_severity_level = _ONLY_FATAL_ERRORS
        self._vocabulary_size = self._session.get_outputs()[0].shape[-1]
        self.token_seconds = 0.002

    def with_own_cache(self) -> "Network":
        """It shares the weights, and is interrupted with this one."""
        other = copy.copy(self)
        other._bind_new_cache()
        return other

    def _bind_new_cache(self) -> None:
        shape = self._shape
        size = (len(shape.cache_names), 1, shape.cached_heads, SLOTS, shape.head_size)
        kind = np.dtype(_CACHE_TYPES[self._session.get_inputs()[-1].type])
        # Slots that were never used take no memory. With NumPy's huge pages, they would.
        self._cache = np.ndarray(size, kind, mmap.mmap(-1, math.prod(size) * kind.itemsize))
        self._binding = self._session.io_binding()
        for name, part in zip(shape.cache_names, self._cache, strict=True):
            place = ("cpu", 0, kind.type, part.shape, part.ctypes.data)
            self._binding.bind_input(name, *place)
            self._binding.bind_output(f"new_{name}", *place)

    def read(self, tokens: Sequence[int], mask: Mask, wanted: Sequence[int]) -> Probabilities:
        """The tokens take the last slots of `mask`, whose rows mark what each follows, and itself.

        Returns the probabilities of the next token after those at the wanted places.
        """
        # One row alone takes other kernels. They round differently, and 8 bits magnify that.
        if len(tokens) == 1:
            with_spare = np.pad(mask, ((0, 1), (0, 1)), constant_values=True)
            with_spare[0, -1] = False
            return self._run([*tokens, *tokens], with_spare, [0, 0])[:1]
        return self._run(tokens, mask, [*wanted, *wanted[: len(wanted) == 1]])[: len(wanted)]

    def _run(self, tokens: Sequence[int], mask: Mask, wanted: Sequence[int]) -> Probabilities:
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "positions": mask.sum(axis=1, dtype=np.int64)[None] - 1,
            "mask": np.where(mask, np.float32(0), np.float32(_UNSEEN))[None, None],
            "wanted": np.array(wanted, np.int64),
            "last_slot": np.array([mask.shape[1] - 1], np.int32),
            "slots": np.array(mask.shape[1], np.int32),
        }
        for name, value in inputs.items():
            self._binding.bind_cpu_input(name, value)
        rows = np.empty((len(wanted), self._vocabulary_size), np.float32)
        self._binding.bind_output("odds", "cpu", 0, np.float32, (1, *rows.shape), rows.ctypes.data)
        started = time.monotonic()
        try:
            self._session.run_with_iobinding(self._binding, self._running)
        except Exception:
            if self._running.terminate:
                raise OutdatedError from None
            raise
        taken = (time.monotonic() - started) / (len(tokens) + STEP_COST)
        # One stall must not make every later step seem too slow to try.
        self.token_seconds += (min(taken, 2 * self.token_seconds) - self.token_seconds) / 4
        return rows

    def set_interrupted(self, is_interrupted: bool) -> None:
        """From any thread. While it is, reading raises OutdatedError, even in mid-step."""
        self._running.terminate = is_interrupted

    def move(self, slots: Sequence[int], first: int) -> None:
        self._cache[:, :, :, first : first + len(slots)] = self._cache[:, :, :, slots]

    def slide(self, first: int, end: int, distance: int) -> None:
        """Moves these slots back, and turns their keys to the positions that they then have."""
        angles = -distance * self._frequencies
        cos = np.tile(np.cos(angles), 2).astype(np.float32)
        sin = np.concatenate([-np.sin(angles), np.sin(angles)]).astype(np.float32)
        target = slice(first - distance, end - distance)
        for keys, values in zip(self._cache[::2], self._cache[1::2], strict=True):
            old = keys[:, :, first:end].astype(np.float32)
            keys[:, :, target] = old * cos + np.roll(old, len(angles), axis=-1) * sin
            values[:, :, target] = values[:, :, first:end]
