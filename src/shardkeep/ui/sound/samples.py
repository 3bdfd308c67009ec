"""Audio buffers: their types, their sample rate, and conversions between them."""

from collections.abc import Generator
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

RATE = 32_000  # hertz; these timbres have nothing above 16 kHz, and a track is a quarter smaller
FULL_SCALE = 32_767

T = TypeVar("T")

Wave: TypeAlias = NDArray[np.floating[Any]]  # from -1 to 1; mono, or a row for each ear
Pcm: TypeAlias = NDArray[np.int16]  # a left and a right sample in each row
Work: TypeAlias = Generator[None, None, T]  # yields every few milliseconds, then returns its result


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def amplitude(decibels: float) -> float:
    return 10 ** (decibels / 20)


def add_looped(loop: Wave, wave: Wave, start: int) -> None:
    """Mix stereo `wave` into `loop`. What overhangs the end sounds at the start: no seam."""
    head, overhang = np.split(wave, [loop.shape[1] - start], axis=1)
    loop[:, start : start + head.shape[1]] += head
    loop[:, : overhang.shape[1]] += overhang


def to_pcm(stereo: Wave) -> Pcm:
    return np.ascontiguousarray(np.rint(stereo.T.clip(-1, 1) * FULL_SCALE), np.int16)
