"""Plays effects, without letting any of them repeat too fast or too exactly."""

from collections.abc import Sequence
from random import Random

from pygame.mixer import Sound

from shardkeep.ui.sound.cues import Recording
from shardkeep.ui.sound.recipes import effects
from shardkeep.ui.sound.recordings import EFFECT_BYTES, is_effect, render_recording
from shardkeep.ui.sound.samples import Work
from shardkeep.ui.sound.sound_cache import SoundCache

USUAL_GAP = 0.1  # seconds, for a mod's effect that replaces none


class EffectPlayer:
    def __init__(self) -> None:
        self._takes: dict[str, list[Sound]] = {}  # the one heard last is at the end
        self._recorded: dict[str, list[Sound]] = {}  # mods' effects, which come first
        self._quiet_until: dict[str, float] = {}
        self._chance = Random()

    def prepare(self, sounds: SoundCache) -> Work[None]:
        """Load or synthesise every effect. Each can be played as soon as it is done."""
        for name, effect in effects().items():
            takes = []
            for detune in effect.takes:
                pcm = yield from sounds.effect(effect, detune)
                takes.append(Sound(buffer=pcm.data))
            self._takes[name] = takes

    def prepare_recordings(self, recordings: Sequence[Recording]) -> Work[None]:
        """Decode mods' effects in place of the last. A refused one leaves the game's own."""
        self._recorded, room = {}, EFFECT_BYTES
        for recording in (it for it in recordings if is_effect(it.name)):
            pcm = yield from render_recording(recording, is_music=False)
            if pcm is not None:
                if (room := room - pcm.nbytes) < 0:
                    return
                self._recorded[recording.name] = [Sound(buffer=pcm.data)]

    def play(self, name: str, volume: float, now: float) -> None:
        if not is_effect(name):
            raise KeyError(name)
        takes = self._recorded.get(name) or self._takes.get(name)
        if not takes or now < self._quiet_until.get(name, now):
            return
        self._quiet_until[name] = now + (effects()[name].gap if name in effects() else USUAL_GAP)
        take = takes.pop(self._chance.randrange(max(len(takes) - 1, 1)))
        takes.append(take)
        take.set_volume(volume)
        take.play()
