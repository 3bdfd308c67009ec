"""Puts a sound in a room, by convolving it with a burst of dying noise."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from shardkeep.ui.sound.recipes import Room
from shardkeep.ui.sound.samples import RATE, Wave, amplitude, frames

DIED_AWAY = -60  # decibels; the usual definition of a reverberation time


def reverberation(mono: Wave, room: Room) -> Wave:
    """The room's stereo answer alone: about as loud as `mono`, and `room.seconds` longer."""
    length = len(mono) + frames(room.seconds)
    size = 1 << length.bit_length()  # powers of two transform fastest
    return np.fft.irfft(np.fft.rfft(mono, size) * _response(room, size))[:, :length]


@cache
def _response(room: Room, size: int) -> NDArray[np.complex64]:
    time = np.arange(frames(room.seconds)) / RATE
    burst = np.random.default_rng(0).standard_normal((2, len(time)))
    burst *= amplitude(DIED_AWAY) ** (time / room.seconds) * (time >= room.delay)
    burst /= np.sqrt(np.square(burst).sum(axis=1, keepdims=True))
    muffling = 1 / (1 + np.square(np.fft.rfftfreq(size, 1 / RATE) / room.brightness))
    return np.asarray(np.fft.rfft(burst, size) * muffling, np.complex64)
