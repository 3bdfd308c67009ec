"""Turns what a player sees into arrays of a fixed shape, which stay within their bounds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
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
    """A bound that new content seldom moves: `least`, or the power of ten that holds all needs."""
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


def packer(space: spaces.Box) -> Callable[..., bytes]:
    """Packs a row. `struct` is several times as fast as numpy at this, and fastest from floats."""
    return Struct(f"{space.shape[-1]}f").pack


class ArrayMaker:
    """Makes arrays for a box of one or two dimensions, clipped to its upper bounds."""

    def __init__(self, space: spaces.Box) -> None:
        self.pack = packer(space)
        self._high, self._size = space.high, space.high.nbytes
        self._memory = memoryview(bytearray(self._size))
        self._numbers = np.frombuffer(self._memory, np.float32).reshape(space.shape)
        self._blank = self._numbers.copy()

    def of_row(self, row: Row) -> Array:
        self._memory[:] = self.pack(*row)
        return np.minimum(self._numbers, self._high)

    def of(self, rows: Sequence[Row]) -> Array:
        """Rows that are missing are zeros."""
        if not rows:
            return self._blank.copy()
        self._memory[:] = b"".join(starmap(self.pack, rows)).ljust(self._size, b"\0")
        return np.minimum(self._numbers, self._high)

    def of_bounded(self, rows: bytes) -> Array:
        """A quicker `of`, for packed rows that are known to be within the box."""
        self._memory[:] = rows.ljust(self._size, b"\0")
        return self._numbers.copy()


class ArraySetMaker:
    """Makes arrays for several boxes at once, which is quicker than a `ArrayMaker` for each."""

    def __init__(self, boxes: Mapping[str, spaces.Box]) -> None:
        self._low = np.concatenate([it.low.ravel() for it in boxes.values()])
        self._high = np.concatenate([it.high.ravel() for it in boxes.values()])
        self._numbers = np.zeros_like(self._high)
        self._memory, self._zeros = self._numbers.data.cast("B"), self._numbers.tobytes()
        self._places: dict[str, tuple[int, int]] = {}  # the start and the size, in bytes
        self._arrays: Observation = {}
        start = 0
        for name, space in boxes.items():
            self._places[name] = start, space.high.nbytes
            self._arrays[name] = np.ndarray(space.shape, np.float32, self._numbers, start)
            start += space.high.nbytes

    def of(self, packed: Mapping[str, bytes]) -> Observation:
        """Rows that are missing are zeros, and any too many are left out."""
        memory, numbers = self._memory, self._numbers
        memory[:] = self._zeros
        for name, rows in packed.items():
            if rows:
                start, size = self._places[name]
                rows = rows[:size]
                memory[start : start + len(rows)] = rows
        np.minimum(numbers, self._high, out=numbers)
        np.maximum(numbers, self._low, out=numbers)
        return {name: array.copy() for name, array in self._arrays.items()}
