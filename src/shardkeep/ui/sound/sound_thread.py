"""The sound thread. It alone touches the mixer, and answers cues between steps of synthesis."""

import logging
from pathlib import Path
from time import monotonic, sleep

import pygame

from shardkeep.ui.sound.cues import Cues, Recording, Track
from shardkeep.ui.sound.effect_player import EffectPlayer
from shardkeep.ui.sound.music_player import MUSIC_SLOTS, MusicPlayer
from shardkeep.ui.sound.recipes import mix, scores
from shardkeep.ui.sound.recordings import render_recording
from shardkeep.ui.sound.samples import RATE, Pcm, Work
from shardkeep.ui.sound.sound_cache import SoundCache

BUFFER = 512  # frames: 16 ms
FADE_STEP = BUFFER / RATE  # seconds; the mixer reads a volume once for each buffer
REST_SECONDS = 0.0002  # seconds between steps of synthesis, in which the game can take the GIL
LONGEST_WAIT = 0.02  # seconds, for a frame to end; a scene that is opening is not waited for

log = logging.getLogger(__name__)


def run_sound(cues: Cues, cache_folder: Path | None) -> None:
    """Follow the cues until they say to close. A failing audio device just ends the sound."""
    try:
        _open_mixer()
        SoundThread(cues, SoundCache(cache_folder)).run()
    except pygame.error as error:
        log.info("Going on without sound: %s", error)
    finally:
        pygame.mixer.quit()


def _open_mixer() -> None:
    pygame.mixer.quit()  # pygame.init may have opened it in another format
    pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    pygame.mixer.set_num_channels(MUSIC_SLOTS + mix().effect_channels)
    pygame.mixer.set_reserved(MUSIC_SLOTS)


def _render(track: Track, sounds: SoundCache) -> Work[Pcm]:
    """Render a track. In place of a recording that is refused, the game's own track plays."""
    if isinstance(track, Recording):
        if (pcm := (yield from render_recording(track, is_music=True))) is not None:
            return pcm
        track = track.name
    return (yield from sounds.track(scores()[track]))


class SoundThread:
    def __init__(self, cues: Cues, sounds: SoundCache) -> None:
        self._cues, self._sounds = cues, sounds
        self._effects = EffectPlayer()
        self._music = MusicPlayer()
        self._recorded: tuple[Recording, ...] | None = ()  # None while only some are loaded
        self._last_answer = monotonic()

    def run(self) -> None:
        self._carry_out(self._effects.prepare(self._sounds))
        self._answer_cues()
        while not self._cues.closing:
            track = self._cues.track
            if self._recorded != self._cues.recorded_effects:
                self._carry_out(self._prepare_recordings())
            elif track is not None and not self._music.holds(track):
                self._carry_out(self._prepare_track(track))
            else:
                self._cues.changed.wait(FADE_STEP if self._music.is_fading else None)
            self._answer_cues()

    def _carry_out(self, work: Work[None]) -> None:
        for _ in work:
            if self._cues.closing:
                return
            self._answer_cues()
            sleep(REST_SECONDS)

    def _prepare_recordings(self) -> Work[None]:
        """Decode mods' effects, giving up if the mods change."""
        self._recorded = self._cues.recorded_effects
        for _ in self._effects.prepare_recordings(self._recorded):
            if self._recorded != self._cues.recorded_effects:
                self._recorded = None
                return
            yield

    def _prepare_track(self, track: Track) -> Work[None]:
        """Synthesise and load a track, giving up if the game changes its mind."""
        self._music.free_spare()
        rendering = _render(track, self._sounds)
        while self._cues.track == track:
            try:
                next(rendering)
            except StopIteration as finished:
                while not self._music.has_room:
                    yield
                self._music.load(track, finished.value)
                return
            yield

    def _answer_cues(self) -> None:
        self._cues.between_frames.wait(LONGEST_WAIT)
        cues, now = self._cues, monotonic()
        cues.changed.clear()  # before reading, so that a cue given meanwhile is not slept through
        while cues.effects:
            self._effects.play(cues.effects.popleft(), cues.effects_volume, now)
        # Advance first, or the time spent idle would count towards a fade that begins only now.
        self._music.advance(now - self._last_answer, cues.music_volume)
        self._music.choose(cues.track)
        self._last_answer = now
