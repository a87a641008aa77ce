"""The canonical form by trying every layout, sharing nothing with the package."""

from itertools import permutations, product

import numpy as np

_THREE = list(permutations(range(3)))
LINE_ORDERS = np.array(
    [
        [3 * band + line for band, lines in zip(bands, inner, strict=True) for line in lines]
        for bands in _THREE
        for inner in product(_THREE, repeat=3)
    ],
    dtype=np.uint8,
)


def least_form(puzzle):
    """Spell all 3,359,232 layouts cell by cell, dropping those that fall behind."""
    grid = np.array([int(cell) for cell in str(puzzle).replace(".", "0")], np.uint8).reshape(9, 9)
    row_layouts = np.concatenate([grid[LINE_ORDERS], grid.T[LINE_ORDERS]])
    rows, columns = np.indices((len(row_layouts), len(LINE_ORDERS)), np.int16).reshape(2, -1)
    met = np.zeros((len(rows), 0), np.uint8)  # each layout's digits, in the order first met
    form = ""
    for row, column in product(range(9), repeat=2):
        digits = row_layouts[:, row][rows, LINE_ORDERS[:, column][columns]]
        labels = np.where(digits == 0, np.uint8(0), np.uint8(met.shape[1] + 1))
        for index in range(met.shape[1]):
            labels[digits == met[:, index]] = index + 1
        least = labels.min()
        if least > met.shape[1]:
            met = np.column_stack([met, digits])
        best = np.flatnonzero(labels == least)
        rows, columns, met = rows[best], columns[best], met[best]
        form += ".123456789"[least]
    return form
