"""Holds two tracks, and cross-fades between them."""

from dataclasses import dataclass
from math import pi, sin

from pygame.mixer import Channel, Sound

from shardkeep.ui.sound.cues import Track
from shardkeep.ui.sound.recipes import mix
from shardkeep.ui.sound.samples import Pcm

MUSIC_SLOTS = 2  # each has the mixer channel of its own number
FOR_EVER = -1


@dataclass
class TrackSlot:
    """One looping track. The mixer's own fades cannot turn back half-way without a click."""

    channel: Channel
    track: Track | None = None
    sound: Sound | None = None
    level: float = 0  # from 0, stopped, to 1

    def fade(self, change: float, volume: float) -> None:
        if self.sound is None:
            return
        was_stopped = self.level == 0
        self.level = min(max(self.level + change, 0), 1)
        self.sound.set_volume(volume * sin(self.level * pi / 2))  # equal power across two slots
        if self.level == 0:
            self.channel.stop()
        elif was_stopped:
            self.channel.play(self.sound, loops=FOR_EVER)


class MusicPlayer:
    def __init__(self) -> None:
        self._slots = [TrackSlot(Channel(number)) for number in range(MUSIC_SLOTS)]
        self._chosen: TrackSlot | None = None

    @property
    def is_fading(self) -> bool:
        return any(slot.level != (1 if slot is self._chosen else 0) for slot in self._slots)

    @property
    def has_room(self) -> bool:
        return bool(self._spare_slots())

    def holds(self, track: Track) -> bool:
        return any(slot.track == track for slot in self._slots)

    def free_spare(self) -> None:
        """Drop a track that is not being heard, so that it is not held while the next is made."""
        for slot in self._spare_slots():
            slot.track = slot.sound = None

    def load(self, track: Track, pcm: Pcm) -> None:
        """Put a track on a silent slot, an empty one if possible. There must be room."""
        slot = min(self._spare_slots(), key=lambda slot: slot.track is not None)
        slot.track, slot.sound = track, Sound(buffer=pcm.data)

    def choose(self, track: Track | None) -> None:
        """Head for a track, or for silence. Until the track is loaded, the old one plays on."""
        if track is None:
            self._chosen = None
        else:
            self._chosen = next((slot for slot in self._slots if slot.track == track), self._chosen)

    def advance(self, seconds: float, volume: float) -> None:
        change = seconds / mix().cross_fade
        for slot in self._slots:
            slot.fade(change if slot is self._chosen else -change, volume)

    def _spare_slots(self) -> list[TrackSlot]:
        return [slot for slot in self._slots if slot.level == 0 and slot is not self._chosen]
