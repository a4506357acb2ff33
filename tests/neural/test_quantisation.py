import numpy as np

from textnext_desktop.neural.quantisation import INPUT_LEVELS, ROTATION, TILE, quantised


def test_no_two_neighbouring_products_overflow_16_bits():
    matrix = np.random.default_rng(1).normal(size=(4 * TILE, 3 * len(ROTATION))).astype(np.float32)
    # The rotation spreads this one value over a whole block.
    matrix[0, 0] = 1000
    codes = quantised(matrix)[0].astype(int)
    largest_input = 2 * INPUT_LEVELS + 1
    assert abs(codes).max() <= 127
    assert 30_000 < abs(codes[:, ::2] + codes[:, 1::2]).max() * largest_input < 2**15
