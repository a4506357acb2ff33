"""A weight matrix in 8 bits, in a form that is multiplied where it lies in the mapped file.

A whole row has one scale, and so has a token's input, so a few large values would drown the rest.
Hence both are first mixed by a Hadamard rotation (QuaRot, Ashkboos et al. 2024), and before
that, they share out the differences in size between columns (SmoothQuant, Xiao et al. 2023).
"""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_LEVELS = 127
INPUT_LEVELS = 115
"""On either side of an input's zero, which is one more."""
# Without VNNI, an x86 processor adds two neighbouring products in 16 bits, which must not overflow.
_MOST_OF_PAIR = np.iinfo(np.int16).max // (2 * INPUT_LEVELS + 1) - 1
TILE = 32
"""So many rows are stored together. The runtime then reads the file in order, which is quicker."""
ROTATION = (reduce(np.kron, [np.array([[1, 1], [1, -1]])] * 6) / 8).astype(np.float32)
"""It is its own inverse."""


def balance(sizes: Floats) -> Floats:
    """What to divide inputs of these sizes by, and to multiply the matrix's columns by."""
    share: Floats = np.sqrt(abs(sizes).clip(1e-3))
    return share


def quantised(matrix: Floats) -> tuple[NDArray[np.int8], Floats]:
    """The rotated matrix's codes, by tile, column and row of the tile; and the rows' scales."""
    tiles = matrix.reshape(-1, TILE, matrix.shape[1])
    codes = np.empty((len(tiles), matrix.shape[1], TILE), np.int8)
    scales = np.empty((len(tiles), 1, TILE), np.float32)
    for index, tile in enumerate(tiles):
        rotated = (tile.reshape(-1, len(ROTATION)) @ ROTATION).reshape(tile.shape)
        largest = abs(rotated).max(axis=1).clip(1e-12)
        largest_pair = abs(rotated[:, ::2] + rotated[:, 1::2]).max(axis=1)
        scales[index] = np.maximum(largest / _LEVELS, largest_pair / _MOST_OF_PAIR)
        codes[index] = np.rint(rotated.T / scales[index])
    return codes, scales
