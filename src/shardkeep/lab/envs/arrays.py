"""Turns what a player sees into arrays of a fixed shape."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from struct import Struct
from typing import cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Array = NDArray[np.float32]
Observation = dict[str, Array]
Row = Sequence[float]

HIGHEST = float(np.finfo(np.float32).max)


def codes(kinds: Iterable[str]) -> dict[str | None, int]:
    """0 for none, then from 1 in the order of the content, which puts a mod's additions last."""
    return {kind: code for code, kind in enumerate([None, *kinds])}


def space_of(example: Mapping[str, Array], low: float) -> spaces.Space[Observation]:
    """The space of every observation that is shaped like this one."""
    boxes = {name: spaces.Box(low, HIGHEST, array.shape) for name, array in sorted(example.items())}
    return cast("spaces.Space[Observation]", spaces.Dict(dict(boxes)))


class Matrix:
    """Makes arrays of one shape. Rows that are missing are zeros, and any too many are left out."""

    def __init__(self, rows: int, columns: Sequence[str]) -> None:
        row = Struct(f"{len(columns)}f")
        self._rows, self._shape = rows, (rows, len(columns))
        self._pack, self._size = row.pack, rows * row.size
        self._blank = np.zeros(self._shape, np.float32)

    def of(self, rows: Sequence[Row]) -> Array:
        """Packing the numbers is several times as fast as handing them to numpy."""
        if not rows:
            return self._blank.copy()
        packed = bytearray().join(starmap(self._pack, rows[: self._rows]))
        return np.ndarray(self._shape, np.float32, packed.ljust(self._size, b"\0"))


class Vector:
    """Makes arrays of a single row."""

    def __init__(self, columns: Sequence[str]) -> None:
        self._length, self._pack = len(columns), Struct(f"{len(columns)}f").pack

    def of(self, row: Row) -> Array:
        return np.ndarray(self._length, np.float32, bytearray(self._pack(*row)))
