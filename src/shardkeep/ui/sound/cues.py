"""What the game has asked to hear: the only state that the sound thread shares with it."""

from collections import deque
from threading import Event

BACKLOG = 64  # effects; bounded, because without an audio device nothing takes them


class Cues:
    """The game writes these and sets `changed`. Each write is atomic, so neither side waits."""

    def __init__(self) -> None:
        self.effects: deque[str] = deque(maxlen=BACKLOG)
        self.track: str | None = None
        self.effects_volume = self.music_volume = 1.0
        self.closing = False
        self.changed = Event()
