"""What the game has asked to hear: the only state that the sound thread shares with it."""

from collections import deque
from dataclasses import dataclass, field
from threading import Event

BACKLOG = 64  # effects; bounded, because without an audio device nothing takes them


@dataclass
class Cues:
    """The game writes these and sets `changed`. Each write is atomic, so neither side waits."""

    effects: deque[str] = field(default_factory=lambda: deque(maxlen=BACKLOG))
    track: str | None = None
    effects_volume: float = 1.0
    music_volume: float = 1.0
    closing: bool = False
    changed: Event = field(default_factory=Event)
