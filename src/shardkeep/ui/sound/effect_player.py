"""Plays effects, without letting any of them repeat too fast or too exactly."""

from random import Random

from pygame.mixer import Sound

from shardkeep.ui.sound.recipes import effects
from shardkeep.ui.sound.samples import Work
from shardkeep.ui.sound.synth import render_effect


class EffectPlayer:
    def __init__(self) -> None:
        self._takes: dict[str, list[Sound]] = {}  # the one heard last is at the end
        self._quiet_until: dict[str, float] = {}
        self._chance = Random()

    def prepare(self) -> Work[None]:
        """Synthesise every effect. Each can be played as soon as it is done."""
        for name, effect in effects().items():
            takes = []
            for detune in effect.takes:
                pcm = yield from render_effect(effect, detune)
                takes.append(Sound(buffer=pcm.data))
            self._takes[name] = takes
            self._quiet_until[name] = float("-inf")

    def play(self, name: str, volume: float, now: float) -> None:
        gap = effects()[name].gap
        if name not in self._takes or now < self._quiet_until[name]:
            return
        self._quiet_until[name] = now + gap
        takes = self._takes[name]
        take = takes.pop(self._chance.randrange(max(len(takes) - 1, 1)))
        takes.append(take)
        take.set_volume(volume)
        take.play()
