"""Turns what a player sees into arrays of a fixed shape, which stay within their bounds."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from math import ceil, log10
from struct import Struct
from typing import cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Array = NDArray[np.float32]
Observation = dict[str, Array]
Row = Sequence[float]
Bound = float | tuple[float, float]  # the highest, if the lowest is 0; or else both
Columns = Mapping[str, Bound]

FLAG = 1
SIGNED = (-1, 1)


def codes(kinds: Iterable[str]) -> dict[str | None, float]:
    """0 for none, then from 1 in the order of the content, which puts a mod's additions last."""
    return {kind: float(code) for code, kind in enumerate([None, *kinds])}


def ceiling(least: float, *needs: float) -> float:
    """`least`, or else the power of ten that holds every need. So new content seldom moves it."""
    most = max(needs, default=0)
    return least if most <= least else 10.0 ** ceil(log10(most))


def limits(columns: Columns, rows: int | None = None) -> Array:
    """Two arrays in one: the lowest and the highest values of a row, or of that many rows."""
    pairs = [it if isinstance(it, tuple) else (0, it) for it in columns.values()]
    one_row = np.array(pairs, np.float32).T
    return one_row if rows is None else one_row[:, None].repeat(rows, axis=1)


def box(columns: Columns, rows: int | None = None) -> spaces.Box:
    low, high = limits(columns, rows)
    return spaces.Box(low, high)


def dict_space(boxes: Mapping[str, spaces.Box]) -> spaces.Space[Observation]:
    return cast("spaces.Space[Observation]", spaces.Dict(dict(sorted(boxes.items()))))


class Table:
    """Makes arrays for a box of one or two dimensions, with any number above it cut to its top.

    The numbers are packed with `struct`, which is several times as fast as handing them to numpy,
    and fastest from floats.
    """

    def __init__(self, space: spaces.Box) -> None:
        row = Struct(f"{space.shape[-1]}f")
        self.pack, self._pack_into = row.pack, row.pack_into
        self._high, self._size = space.high, space.high.nbytes
        self._memory = memoryview(bytearray(self._size))
        self._numbers = np.frombuffer(self._memory, np.float32).reshape(space.shape)
        self.blank = self._numbers.copy().copy  # makes an array of zeros

    def of_row(self, row: Row) -> Array:
        self._pack_into(self._memory, 0, *row)
        return np.minimum(self._numbers, self._high)

    def of(self, rows: Sequence[Row]) -> Array:
        return self.of_packed(b"".join(starmap(self.pack, rows))) if rows else self.blank()

    def of_packed(self, rows: bytes) -> Array:
        """Rows that are missing are zeros, and any too many are left out."""
        self._memory[:] = rows[: self._size].ljust(self._size, b"\0")
        return np.minimum(self._numbers, self._high)

    def of_bounded(self, rows: bytes) -> Array:
        """As `of_packed` but quicker, for rows that are known to fit the box."""
        self._memory[:] = rows.ljust(self._size, b"\0")
        return self._numbers.copy()
