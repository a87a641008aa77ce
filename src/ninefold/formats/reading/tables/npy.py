"""One array in NumPy's .npy format, read a block at a time."""

from __future__ import annotations

import io
import math
import sys
from collections.abc import Iterator
from itertools import chain
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from ninefold.errors import UnreadableInput
from ninefold.formats.columns import text_of
from ninefold.formats.reading.limits import LARGEST_DOCUMENT
from ninefold.formats.reading.sources.feed import Feed
from ninefold.grid import SIZE_OF_AREA
from ninefold.rules import CLASSIC, SIZES

_BLOCK = 1 << 22  # bytes


class Array:
    """An array as items: grids where its shape and its strings allow, or else single values.

    `shape` counts the items, and `width` the values in each.
    """

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self.whole_shape, self._by_columns, self._dtype = self._header()
        self.is_text = self._dtype.kind in "US"
        item = self._item_shape()
        self.shape = self.whole_shape[: len(self.whole_shape) - len(item)]
        self.width = math.prod(item)
        self._blocks = self._read()

    def peek(self, count: int) -> list[Any]:
        """The first items, as plain values, without using them up."""
        first = next(self._blocks, None)
        if first is None:
            return []
        self._blocks = chain([first], self._blocks)
        return self.values(first[:count])

    def blocks(self) -> Iterator[NDArray[Any]]:
        """The array in pieces, with a row for each item."""
        return self._blocks

    def items(self) -> Iterator[Any]:
        return chain.from_iterable(map(self.values, self._blocks))

    def values(self, block: NDArray[Any]) -> list[Any]:
        plain: list[Any] = (block if self.width > 1 else block[:, 0]).tolist()
        return plain

    def _item_shape(self) -> tuple[int, ...]:
        """Strings are told by their lengths: their type only says how long they could be."""
        spelled = [""]
        if self.is_text:
            start = self._feed.head[self._start :]
            strings = self._checked(start[: len(start) - len(start) % self._dtype.itemsize])
            spelled = sorted(map(text_of, strings[: CLASSIC.area].tolist()), key=len)
        length = len(spelled[len(spelled) // 2]) if spelled else CLASSIC.area
        if length < min(SIZES):
            shapes = [*((size, size) for size in SIZES), *((size * size,) for size in SIZES)]
            shapes += [(size, size, 1) for size in SIZES]  # with the channel that Keras wants
        else:  # rows, unless they are whole 4x4 puzzles
            small = length in SIZE_OF_AREA and not "".join(spelled).strip(".01234")
            shapes = [(length,)] if length in SIZES and not small else []
        return next((item for item in shapes if self.whole_shape[-len(item) :] == item), ())

    def _read(self) -> Iterator[NDArray[Any]]:
        left, size = math.prod(self.shape), self.width * self._dtype.itemsize
        step = left if self._by_columns else max(1, _BLOCK // size)
        if step * size > LARGEST_DOCUMENT:
            raise UnreadableInput(
                f"an array that must be read whole is over the limit of {LARGEST_DOCUMENT >> 20} "
                "MiB; save it in C order"
            )
        while left:
            count = min(step, left)
            data = self._feed.take_bytes(count * size)
            values = self._checked(data[: len(data) - len(data) % size])
            whole = len(data) == count * size
            if self._by_columns and whole:
                values = values.reshape(self.whole_shape, order="F")
            if whole or not self._by_columns:
                yield values.reshape(-1, self.width)
            if not whole:
                line = math.prod(self.shape) - left + len(data) // size + 1
                raise UnreadableInput("the array is cut short", line=line)
            left -= count

    def _checked(self, data: bytes) -> NDArray[Any]:
        if self._dtype.kind == "U":
            codes = np.frombuffer(data, self._dtype.str[0] + "u4")
            if codes.max(initial=0) > sys.maxunicode:
                raise UnreadableInput("the array's strings are damaged")
        return np.frombuffer(data, self._dtype)

    def _header(self) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
        head = io.BytesIO(self._feed.head)
        try:
            first_version = npy.read_magic(head) == (1, 0)
            read = npy.read_array_header_1_0 if first_version else npy.read_array_header_2_0
            shape, by_columns, dtype = read(head)
            if min(shape, default=0) < 0:
                raise ValueError(shape)
        except (ValueError, TypeError, SyntaxError, TokenError, RecursionError, MemoryError):
            raise UnreadableInput("not a .npy file, or its header is damaged") from None
        if dtype.kind not in "biufUS" or not dtype.itemsize:
            raise UnreadableInput(f"the array holds {dtype}; save numbers or strings instead")
        self._start = head.tell()
        self._feed.take_bytes(self._start)
        return shape, by_columns, dtype
