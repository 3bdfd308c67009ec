"""A fighter as the player last saw it, and what it is in the middle of doing."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from shardkeep.campaigns.keeper.state import HERO
from shardkeep.ui.art.rig import Held
from shardkeep.ui.art.sprites import Tint
from shardkeep.ui.keeper.scene.appearance import Missile
from shardkeep.ui.play.clips import attack_phase

DASH, LINGER, RETURN = 0.15, 0.08, 0.2  # seconds of an attacker's way there, stay and way back
RECOVERY = LINGER + RETURN
TRAIL_SECONDS = 0.6  # for which a health bar shows what it has just lost


class Style(NamedTuple):
    """How a fighter looks and attacks, where `appearance.toml` does not say."""

    size: int = 0
    wearing: tuple[str, ...] = ()
    holding: Held | None = None
    blows: tuple[str, ...] = ()  # the clips of its attacks, in turn
    missile: Missile | None = None
    is_grand: bool = False  # it has a boss's fall, though the fight does not wait for it
    pace: float = 1100  # units a second, at most


PLAIN = Style()


class Post(NamedTuple):
    """Where an ally of the hero's stands, apart from the line."""

    x: float
    feet: float
    size: int


class Move(NamedTuple):
    """An attack or a spell. Its moments are on the director's clock."""

    clip: str
    began: float
    lands: float
    crosses_to: int | None = None  # the fighter that it runs up to

    def phase(self, clock: float) -> float:
        return attack_phase(clock - self.lands, self.lands - self.began, RECOVERY)

    def crossed(self, clock: float) -> float:
        """The share of the way to its target: it gathers speed, and slows as it comes home."""
        since = clock - self.lands
        if since < 0:
            return max(0, 1 + since / DASH) ** 2
        return min(1, max(0, (RECOVERY - since) / RETURN)) ** 2


@dataclass
class Actor:
    id: int
    kind: str
    name: str
    health: int | None
    max_health: int | None
    is_boss: bool = False
    items: tuple[str, ...] = ()  # what the hero owns, or what an enemy is made of
    style: Style = PLAIN
    post: Post | None = None
    x: float | None = None  # None until the arena has given it a place
    size: int | None = None  # as last drawn
    walks_in: bool = False  # from beyond the edge of the field
    is_walking: bool = False
    has_acted: bool = False  # so its intent is spent
    stance: str | None = "idle"  # the clip that it repeats between others; None holds it still
    aura: str | None = None  # the colour of a glow behind it
    tint: Tint | None = None
    statuses: tuple[str, ...] = ()
    move: Move | None = None
    clip: str | None = None  # one that it plays once, since `clip_began`
    health_before: int = 0  # its latest wounds
    # Moments on the director's clock:
    clip_began: float = -math.inf
    hurt_at: float = -math.inf
    gone_at: float | None = None  # when it will have left the field

    @property
    def has_fallen(self) -> bool:
        return self.gone_at is not None

    @property
    def is_enemy(self) -> bool:
        return self.id != HERO and self.post is None

    def play(self, clip: str, clock: float) -> None:
        self.clip, self.clip_began = clip, clock

    def wound(self, health: int | None, clock: float, clip: str = "flinch") -> None:
        if clock - self.hurt_at > TRAIL_SECONDS:
            self.health_before = self.health or 0
        self.health, self.hurt_at = health, clock
        self.play(clip, clock)
