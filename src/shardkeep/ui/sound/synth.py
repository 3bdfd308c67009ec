"""The synthesiser: single notes, reverb, sound effects and seamless loops of music."""

from collections import defaultdict
from functools import cache
from math import cos, pi, sin, sqrt
from random import Random

import numpy as np
from numpy.typing import NDArray

from shardkeep.ui.sound.notation import OCTAVE, duration, hertz, notes, pitch
from shardkeep.ui.sound.recipes import Effect, Instrument, Room, Score, instruments, mix
from shardkeep.ui.sound.samples import RATE, Pcm, Wave, Work, add_looped, amplitude, frames, to_pcm

DIED_AWAY = -60  # decibels; the usual definition of a reverberation time
INAUDIBLE, FADE_SECONDS = -66, 0.01  # decibels, and the fade that follows an effect's last sound
BLOCK, NOTES_AT_A_STEP = 1 << 16, 50  # frames and notes handled between two yields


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
    """Ease from 0 to 1 with no corner at either end, since a corner is heard as a click."""
    progress = np.minimum(progress, 1)
    return progress * progress * (3 - 2 * progress)


def render_effect(effect: Effect, detune: float = 0) -> Work[Pcm]:
    """One take of an effect, `detune` semitones from how it is written."""
    dry = yield from _layers(effect, detune)
    stereo = np.stack([dry, dry])
    if effect.reverb:
        stereo = reverberation(dry, mix().chamber) * effect.reverb
        stereo[:, : len(dry)] += dry
        yield
    return to_pcm(_trimmed(stereo * (amplitude(effect.loudness) / _loudest_moment(stereo))))


def _trimmed(stereo: Wave) -> Wave:
    """Cut off the inaudible tail, which would be a third of all the effects' memory."""
    end = np.flatnonzero(np.abs(stereo).max(axis=0) > amplitude(INAUDIBLE))[-1] + 1
    tail = stereo[:, end : end + frames(FADE_SECONDS)]
    return np.hstack([stereo[:, :end], tail * np.linspace(1, 0, tail.shape[1], dtype=np.float32)])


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


def render_track(score: Score) -> Work[Pcm]:
    loop = np.zeros((2, frames(duration(score))), np.float32)
    yield from _play(score, loop)
    yield from _reverberate(loop, score.reverb)
    return (yield from _master(loop, score.loudness))


def _play(score: Score, loop: Wave) -> Work[None]:
    """Mix notes in. All the uses of one go in together, so only one is ever held."""
    chance = Random(0)
    uses: defaultdict[tuple[str, float, float], list[tuple[Wave, int]]] = defaultdict(list)
    for count, note in enumerate(notes(score)):
        level = amplitude(note.gain + mix().touch.unevenness * chance.uniform(-1, 1))
        angle = (note.player.pan + 1) * pi / 4
        ears = np.array([[level * cos(angle)], [level * sin(angle)]], np.float32)
        uses[note.player.instrument, note.pitch, note.hold].append((ears, frames(note.start)))
        if count % NOTES_AT_A_STEP == 0:
            yield
    for (instrument, height, hold), places in uses.items():
        wave = tone(instruments()[instrument], height, hold)
        for ears, start in places:
            add_looped(loop, ears * wave, start)
            yield


def _reverberate(loop: Wave, level: float) -> Work[None]:
    dry = loop.mean(axis=0)
    for start in range(0, len(dry), BLOCK):
        yield
        add_looped(loop, reverberation(dry[start : start + BLOCK] * level, mix().hall), start)


def _master(loop: Wave, loudness: float) -> Work[Pcm]:
    blocks = [slice(start, start + BLOCK) for start in range(0, loop.shape[1], BLOCK)]
    energy = 0.0
    for block in blocks:
        energy += float(np.square(loop[:, block]).sum())
        yield
    gain = amplitude(loudness) / sqrt(energy / loop.size)
    pcm = np.empty(loop.T.shape, np.int16)
    for block in blocks:
        pcm[block] = to_pcm(loop[:, block] * gain)
        yield
    return pcm
