"""Synthesises a score as a seamless loop."""

from functools import cache
from math import cos, pi, sin, sqrt
from random import Random

import numpy as np

from shardkeep.ui.sound.notation import duration, notes
from shardkeep.ui.sound.note_synth import tone
from shardkeep.ui.sound.recipes import Score, instruments, mix
from shardkeep.ui.sound.reverb import reverberation
from shardkeep.ui.sound.samples import Pcm, Wave, Work, add_looped, amplitude, frames, to_pcm

BLOCK = 1 << 16  # frames handled between two yields


def render_track(score: Score) -> Work[Pcm]:
    loop = np.zeros((2, frames(duration(score))), np.float32)
    yield from _play(score, loop)
    yield from _reverberate(loop, score.reverb)
    return (yield from _master(loop, score.loudness))


def _play(score: Score, loop: Wave) -> Work[None]:
    known_tone = cache(tone)  # most notes recur; the cache goes when this track is done
    chance = Random(0)
    for note in notes(score):
        wave = known_tone(instruments()[note.player.instrument], note.pitch, note.hold)
        level = amplitude(note.gain + mix().touch.unevenness * chance.uniform(-1, 1))
        angle = (note.player.pan + 1) * pi / 4
        ears = np.array([[level * cos(angle)], [level * sin(angle)]], np.float32)
        add_looped(loop, ears * wave, frames(note.start))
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
