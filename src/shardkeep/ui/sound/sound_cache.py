"""Keeps synthesised sounds between launches, as making them takes seconds of processor time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from shardkeep.storage.file_cache import FileCache
from shardkeep.ui.sound.recipes import Effect, Score, instruments, mix
from shardkeep.ui.sound.samples import RATE, Pcm, Work
from shardkeep.ui.sound.synth import render_effect, render_track

VERSION = 1  # raise it when the same recipe comes to be synthesised differently
MOST_BYTES = 200_000_000
FRAME_BYTES = 4


class SoundCache:
    """Synthesises sounds, and keeps them on disk if it has a folder."""

    def __init__(self, folder: Path | None) -> None:
        self._files = FileCache(folder and folder / "sounds", MOST_BYTES, (VERSION, RATE, mix()))

    def effect(self, effect: Effect, detune: float) -> Work[Pcm]:
        played = [instruments()[layer.instrument] for layer in effect.layers]
        return self._kept((effect, detune, played), partial(render_effect, effect, detune))

    def track(self, score: Score) -> Work[Pcm]:
        played = [instruments()[player.instrument] for player in score.players.values()]
        return self._kept((score, played), partial(render_track, score))

    def _kept(self, key: object, render: Callable[[], Work[Pcm]]) -> Work[Pcm]:
        if (stored := self._files.read(key)) and len(stored) % FRAME_BYTES == 0:
            yield
            return np.frombuffer(stored, np.int16).reshape(-1, 2)
        pcm = yield from render()
        self._files.write(key, pcm.data.cast("B"))
        return pcm
