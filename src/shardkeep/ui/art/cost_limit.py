"""Holds a mod's drawing to a limit of processor time, and remembers why one was refused."""

import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar

import pygame

from shardkeep.text import tr
from shardkeep.ui.decoding.decoder import Job, TooCostly, decoder
from shardkeep.ui.decoding.refusal import Refused, cause_of

# For all the passes of one drawing at one scale.
SECONDS, SECONDS_A_MEGAPIXEL = 1.5, 1.5
MOST_OVERRUNS = 3  # once so many drawings have run out of time or memory, no other is tried

Decode = Callable[[Job], bytes]
T = TypeVar("T")


@dataclass
class Totals:
    """What all of one game's mod drawings have cost, so that many cannot add up to a hang."""

    overruns: int = 0
    seconds: float = 0


class CostLimit:
    def __init__(self, totals: Totals) -> None:
        self.refusal: str | None = None
        self._totals = totals
        self._spent: dict[Hashable, float] = defaultdict(float)  # by scale
        self._passes: dict[int, float] = {}

    def spend(
        self,
        scale: Hashable,
        name: Hashable,
        size: tuple[int, int],
        draw: Callable[[Decode], T],
    ) -> T:
        """Make one pass, or raise `Refused` with the cause. `draw` is given the decoder.

        A pass that is repeated, for a picture that was dropped from a cache, counts once.
        """
        if self._totals.overruns >= MOST_OVERRUNS:
            self.refusal = self.refusal or tr(
                "{number} others took too much time or memory", number=MOST_OVERRUNS
            )
        if self.refusal:
            raise Refused(self.refusal)
        key, began, decoding = hash((scale, name, size)), time.thread_time(), 0.0
        self._spent[scale] -= self._passes.get(key, 0)
        left = SECONDS + SECONDS_A_MEGAPIXEL * size[0] * size[1] / 1e6 - self._spent[scale]

        def decode(job: Job) -> bytes:
            nonlocal decoding
            result, decoding = decoder("pictures").run(job, left)
            return result

        try:
            if left <= 0:
                raise TooCostly
            made = draw(decode)
        except (OSError, ValueError, pygame.error) as error:
            self.refusal = cause_of(error)
            self._totals.overruns += isinstance(error, TooCostly)
            raise Refused(self.refusal) from None
        self._passes[key] = seconds = decoding + time.thread_time() - began
        self._spent[scale] += seconds
        self._totals.seconds += seconds
        return made
