"""What the game has asked to hear: the only state that the sound thread shares with it."""

from collections import deque
from threading import Event
from typing import NamedTuple

BACKLOG = 64  # effects; bounded, because without an audio device nothing takes them


class Recording(NamedTuple):
    """A mod's sound file."""

    name: str  # of the effect or the track whose place it takes
    data: bytes


Track = str | Recording


class Cues:
    """The game writes these and sets `changed`. Each write is atomic, so neither side waits."""

    def __init__(self) -> None:
        self.effects: deque[str] = deque(maxlen=BACKLOG)
        self.track: Track | None = None
        self.recorded_effects: tuple[Recording, ...] = ()
        self.effects_volume = self.music_volume = 1.0
        self.closing = False
        self.changed = Event()
        self.between_frames = Event()
        self.between_frames.set()
