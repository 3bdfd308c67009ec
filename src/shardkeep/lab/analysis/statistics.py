"""Distributions of figures, and 95% confidence intervals."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from math import ceil, floor, fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)  # from 1 degree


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
        """The sample variance."""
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


class Interval(NamedTuple):
    estimate: float
    low: float
    high: float

    @property
    def holds_zero(self) -> bool:
        return self.low <= 0 <= self.high


def wilson(wins: int, runs: int) -> Interval:
    centre = (wins + Z * Z / 2) / (runs + Z * Z)
    margin = Z * sqrt(wins * (runs - wins) / runs + Z * Z / 4) / (runs + Z * Z)
    low, high = centre - margin if wins else 0.0, centre + margin if wins < runs else 1.0
    return Interval(wins / runs, low, high)


def paired_rates(gained: int, lost: int, pairs: int) -> Interval:
    """Bonett and Price's adjusted Wald interval, which keeps a width when no pair differs."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    centre = up - down
    margin = Z * sqrt((up + down - centre * centre) / (pairs + 2))
    return Interval((gained - lost) / pairs, max(-1.0, centre - margin), min(1.0, centre + margin))


def paired_means(differences: Distribution) -> Interval | None:
    """Student's interval. One pair says nothing about noise, so it has none."""
    if (pairs := differences.count) < 2:
        return None
    mean, margin = differences.mean, _student(pairs - 1) * sqrt(differences.variance / pairs)
    return Interval(mean, mean - margin, mean + margin)


def _student(degrees: int) -> float:
    """Beyond the table, two terms of the series in 1 / degrees are right to 0.2%."""
    if degrees <= len(STUDENT):
        return STUDENT[degrees - 1]
    return Z + 2.3723 / degrees + 2.8225 / (degrees * degrees)
