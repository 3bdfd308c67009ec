"""The only source of chance in the rules."""

import struct
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from random import Random
from typing import Self, TypeVar

from shardkeep.engine.errors import BadSetup, shown

T = TypeVar("T")

SEED_DIGITS = 600  # Python may refuse to write a longer number into a save
_WORDS = struct.Struct("<625I")  # the Mersenne Twister's 624 words and its position
_STATE_VERSION = 3


def checked_seed(seed: int) -> int:
    if not isinstance(seed, int) or isinstance(seed, bool) or seed < 0:
        raise BadSetup(f"a seed is a whole number, 0 or more, not {shown(seed)}")
    if seed >= 10**SEED_DIGITS:
        raise BadSetup(f"a seed has at most {SEED_DIGITS} digits")
    return int(seed)


class Dice:
    """Seeded dice built on `Random.random` alone, the one method stable across Python versions."""

    def __init__(self, seed: int) -> None:
        self._source = Random(seed)

    def chance(self, percent: float) -> bool:
        return self._source.random() * 100 < percent

    def percentile(self) -> float:
        return self._source.random() * 100

    def below(self, limit: int) -> int:
        return int(self._source.random() * limit)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def uniform(self, low: float, high: float) -> float:
        return low + self._source.random() * (high - low)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        roll = self.below(sum(weights.values()))
        for choice, weight in weights.items():
            if (roll := roll - weight) < 0:
                return choice
        raise ValueError("there is nothing to choose from")

    def copy(self) -> "Dice":
        """Dice that will roll what these will."""
        dice = Dice(0)
        dice._source.setstate(self._source.getstate())
        return dice

    def to_text(self) -> str:
        return b64encode(_WORDS.pack(*self._source.getstate()[1])).decode()

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Restore dice from `to_text`. Raises ValueError for anything else."""
        packed = b64decode(text, validate=True)
        if len(packed) != _WORDS.size:
            raise ValueError("the dice have the wrong length")
        dice, words = cls(0), _WORDS.unpack(packed)
        if words[-1] >= len(words):  # the position, which on Windows would overflow a C long
            raise ValueError("the dice are in an impossible state")
        dice._source.setstate((_STATE_VERSION, words, None))
        return dice


class LucklessDice(Dice):
    """For previews: every roll is the highest there is, so only what is certain happens."""

    def __init__(self) -> None:
        self._source = _HIGHEST


class _Highest(Random):
    def random(self) -> float:
        return 1 - 1e-12


_HIGHEST = _Highest()
