"""The values that one figure took."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from math import ceil, floor, fsum


class Distribution:
    """Exact, yet it grows only with the number of different values."""

    def __init__(self) -> None:
        self.times: Counter[float] = Counter()

    def add(self, value: float) -> None:
        self.times[value] += 1

    @property
    def count(self) -> int:
        return self.times.total()

    @property
    def mean(self) -> float:
        return fsum(value * times for value, times in self.times.items()) / self.count

    @property
    def variance(self) -> float:
        """Of a sample."""
        mean = self.mean
        squares = ((value - mean) * (value - mean) * times for value, times in self.times.items())
        return fsum(squares) / (self.count - 1)

    @property
    def median(self) -> float:
        middle = (self.count - 1) / 2
        return (self._ranked(floor(middle)) + self._ranked(ceil(middle))) / 2

    @property
    def middle_80(self) -> tuple[float, float]:
        """The range that is left without the lowest tenth and the highest."""
        tenth = self.count // 10
        return self._ranked(tenth), self._ranked(self.count - 1 - tenth)

    def _ranked(self, rank: int) -> float:
        values = sorted(self.times)
        return values[bisect_right(list(accumulate(self.times[v] for v in values)), rank)]
