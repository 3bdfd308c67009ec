"""Sounds one note on one instrument."""

import numpy as np

from shardkeep.ui.sound.pitch import OCTAVE, hertz
from shardkeep.ui.sound.recipes import Instrument
from shardkeep.ui.sound.samples import RATE, Wave, frames


def tone(instrument: Instrument, pitch: float, hold: float, glide: float = 0) -> Wave:
    """A mono note, held for `hold` seconds and then released, that slides by `glide` semitones."""
    time = np.arange(frames(hold + instrument.release)) / RATE
    frequency = hertz(pitch) * np.exp2(_bend(instrument, time, glide) / OCTAVE)
    phase = np.cumsum(frequency) * (2 * np.pi / RATE)
    highest_ratio = RATE / 2 / frequency.max()  # anything higher would alias
    chance = np.random.default_rng(round(hertz(pitch)))

    wave = np.zeros_like(time)
    for ratio, level in instrument.partials:
        if ratio < highest_ratio:
            wave += level * np.sin(ratio * phase) * np.exp(-instrument.damping * (ratio - 1) * time)
    for ratio, width, level in instrument.noise:
        if ratio < highest_ratio:
            # A sine whose strength wanders at random is a band of noise that follows the pitch.
            knots = np.arange(0, time[-1], 1 / (width * ratio * hertz(pitch)))
            wander = np.interp(time, knots, chance.uniform(-1, 1, len(knots)))
            wave += level * wander * np.sin(ratio * phase)
    return (wave * _envelope(instrument, time)).astype(np.float32)


def _bend(instrument: Instrument, time: Wave, glide: float) -> Wave:
    """The semitones by which each moment is off the written pitch."""
    speed, depth = instrument.vibrato
    height, settling = instrument.drop
    bend: Wave = glide * time / time[-1]
    if depth:
        bend += depth * np.sin(2 * np.pi * speed * time)
    if height:
        bend += height * np.exp(-settling * time)
    return bend


def _envelope(instrument: Instrument, time: Wave) -> Wave:
    rise = _ease(time / instrument.attack)
    fall = _ease((time[-1] - time) / instrument.release)
    envelope: Wave = rise * fall * np.exp(-instrument.fade * time)
    return envelope


def _ease(progress: Wave) -> Wave:
    """From 0 to 1 with no corner at either end, since a corner is heard as a click."""
    progress = np.minimum(progress, 1)
    return progress * progress * (3 - 2 * progress)
