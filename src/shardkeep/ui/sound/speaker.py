"""The game's one handle on sound. Calls only leave a cue, so none can delay or break a frame."""

import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from shardkeep.engine.content.media import MUSIC, SOUNDS
from shardkeep.engine.content.mods import Mod
from shardkeep.ui.sound.cues import Cues, Recording

SWITCH_SECONDS = 0.01  # longer than a frame, so that other threads run between frames, not in them


class Speaker:
    def __init__(self) -> None:
        self._cues = Cues()
        self._mod_music: dict[str, bytes] = {}
        self._thread = Thread(target=self._perform, name="sound", daemon=True)
        self._cache_folder: Path | None = None

    def start(self, cache_folder: Path | None = None) -> None:
        """Open the mixer and synthesise in the background. Call it once, after the first frame."""
        sys.setswitchinterval(SWITCH_SECONDS)
        self._cache_folder = cache_folder
        self._thread.start()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Pause the sound thread for a frame, or it would take the GIL at each picture read."""
        self._cues.between_frames.clear()
        try:
            yield
        finally:
            self._cues.between_frames.set()

    def play(self, effect: str) -> None:
        """Sound an effect, unless it is not ready yet or has only just been heard."""
        self._cues.effects.append(effect)
        if not self._cues.changed.is_set():
            self._cues.changed.set()

    def use_mods(self, mods: Sequence[Mod]) -> None:
        self._mod_music = _files_in(MUSIC, mods)
        self._cues.recorded_effects = tuple(map(Recording._make, _files_in(SOUNDS, mods).items()))
        self._cues.changed.set()

    @property
    def mod_effects(self) -> Collection[str]:
        return [recording.name for recording in self._cues.recorded_effects]

    def play_music(self, track: str | None, *places: str) -> None:
        """Cross-fade to a looping track as soon as it is ready, or fade to silence for None.

        A mod's music comes first, if it is named after one of the places or after the track.
        """
        found = (
            self._mod_music[name] for name in (*places, track or "") if name in self._mod_music
        )
        data = next(found, None)
        wanted = Recording(track, data) if track and data else track
        if wanted != self._cues.track:  # screens call this in every frame
            self._cues.track = wanted
            self._cues.changed.set()

    def set_volumes(self, effects: float, music: float) -> None:
        """Set the volumes, each from 0 to 1."""
        self._cues.effects_volume = effects
        self._cues.music_volume = music
        self._cues.changed.set()

    def close(self) -> None:
        """Stop the thread, which closes the mixer. Call it before `pygame.quit`."""
        self._cues.closing = True
        self._cues.changed.set()
        if self._thread.is_alive():
            self._thread.join()

    def _perform(self) -> None:
        # Imported here so that numpy loads on the sound thread, after the first frame.
        from shardkeep.ui.sound.sound_thread import run_sound

        run_sound(self._cues, self._cache_folder)


def _files_in(folder: str, mods: Sequence[Mod]) -> dict[str, bytes]:
    """The mods' sound files in a folder, by name. A later mod's wins."""
    files = (item for mod in mods for item in mod.media.items() if item[0].startswith(f"{folder}/"))
    return {path.removeprefix(f"{folder}/").rpartition(".")[0]: data for path, data in files}
