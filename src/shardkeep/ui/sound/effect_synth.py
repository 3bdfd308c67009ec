"""Synthesises an effect from its recipe."""

import numpy as np

from shardkeep.ui.sound.note_synth import tone
from shardkeep.ui.sound.pitch import pitch
from shardkeep.ui.sound.recipes import Effect, instruments, mix
from shardkeep.ui.sound.reverb import reverberation
from shardkeep.ui.sound.samples import Pcm, Wave, Work, amplitude, frames, to_pcm


def render_effect(effect: Effect, detune: float = 0) -> Work[Pcm]:
    """One take of an effect, `detune` semitones from how it is written."""
    dry = yield from _layers(effect, detune)
    stereo = np.stack([dry, dry])
    if effect.reverb:
        stereo = reverberation(dry, mix().chamber) * effect.reverb
        stereo[:, : len(dry)] += dry
        yield
    return to_pcm(stereo * (amplitude(effect.loudness) / _loudest_moment(stereo)))


def _layers(effect: Effect, detune: float) -> Work[Wave]:
    placed: list[tuple[int, Wave]] = []
    for layer in effect.layers:
        instrument = instruments()[layer.instrument]
        for index, name in enumerate(layer.notes.split()):
            wave = tone(instrument, pitch(name) + detune, layer.hold, layer.glide)
            placed.append((frames(layer.at + index * layer.step), wave * amplitude(layer.gain)))
            yield
    dry = np.zeros(max(start + len(wave) for start, wave in placed), np.float32)
    for start, wave in placed:
        dry[start : start + len(wave)] += wave
    return dry


def _loudest_moment(stereo: Wave) -> float:
    """The highest RMS level over any one window."""
    window = frames(mix().loudness_window)
    energy = np.cumsum(np.pad(np.square(stereo).mean(axis=0), window), dtype=np.float64)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
