"""What the screen remembers of each mob, and which clip shows what it is doing."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, get_args

from pygame import FRect

from shardkeep.campaigns.realms.content.mob_stats import MobStats
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, Debuff
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.shapes import Arc, Shape
from shardkeep.campaigns.realms.state import Mob
from shardkeep.campaigns.realms.text.names import name_of
from shardkeep.ui.art.sprites import FEET
from shardkeep.ui.play.animator import Figure
from shardkeep.ui.play.clips import IMPACT, attack_phase
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.roles import Role, role_of
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import BatchSprite

SIZES = {"small": 54, "medium": 75, "big": 116, "boss": 190}
ELITE_GROWTH = 1.2
FLASH_SECONDS, FLINCH_SECONDS, FOLLOW_THROUGH = 0.09, 0.26, 0.35
DYING_SECONDS, DOWNFALL_SECONDS, CALLING_SECONDS = 0.45, 2.0, 0.6
LUNGE_SECONDS, LONGEST_LUNGE = 0.1, 44  # before a swing lands, and in units
STRIDE_SECONDS, BREATH_SECONDS = 0.5, 1.6

Marks = Mapping[str, str]  # the status that each debuff shows as, on the body
DEBUFF_MARKS: Marks = {debuff: debuff for debuff in get_args(Debuff)}
HEADROOM = 4  # units between a body and its numbers


def drawn_size(size: str, radius: float, is_great: bool) -> float:
    """An elite, or a boss of an ordinary size, is drawn larger than others of that size."""
    return SIZES.get(size, radius * 180) * (ELITE_GROWTH if is_great and size != "boss" else 1)


class Gesture(NamedTuple):
    """A clip that an event has started. It plays from the phase `first` to its end."""

    clip: str
    since: float
    seconds: float
    first: float = 0

    def phase(self, time: float) -> float:
        return self.first + (1 - self.first) * (time - self.since) / self.seconds


NO_GESTURE = Gesture("idle", -math.inf, 1)


@dataclass(slots=True)
class Actor:
    """Times are the game clock's `time`, which stands still in the freeze of a hit."""

    mob: Mob
    stats: MobStats
    name: str
    size: float
    chest: float  # how far above its place on the ground its middle is drawn
    drop: float  # and how far below it its feet are
    body: FRect  # what most of its drawing lies in, measured from that place
    role: Role | None
    is_flipped: bool
    figure: Figure | None = None
    frame: BatchSprite | None = None  # as last drawn
    is_lit: bool = False  # by a flash, in that frame
    gesture: Gesture = NO_GESTURE
    hit_at: float = -math.inf
    flash_ends: float = -math.inf  # on the effects' clock
    stagger_ends: float = -math.inf
    wound_at: float = -math.inf
    wound_until: int = -1  # the tick at which that wind-up ends
    swung_at: float = -math.inf
    aside: Point = (0, 0)  # tiles by which it is drawn off its place, to stand clear of others
    wished_aside: Point = (0, 0)
    looks_at: int = 0  # the tick at which it next looks for room
    lunge: Point = (0, 0)  # how far it leaps as its swing lands

    @classmethod
    def of(cls, run: Run, mob: Mob, drawn_as: str | None = None) -> "Actor":
        """`drawn_as` names a size for its drawing, if not its body's."""
        stats = run.stats(mob)
        size = drawn_size(drawn_as or stats.size, stats.radius, bool(mob.elite) or stats.is_boss)
        name, drop = name_of(run.content, stats.cause), stats.radius * TILE / 2
        role = role_of(run, mob)
        width = size * (0.74 if stats.is_boss or role else 0.62)
        height = size * (1 if role and role.hat else 0.86)
        body = FRect(-width / 2, drop - height, width, height)
        return cls(mob, stats, name, size, size * FEET - drop, drop, body, role, bool(mob.id % 2))

    def above(self, chests: float) -> Point:
        """A point so many times as high as its middle, in tiles."""
        return self.mob.x + self.aside[0], self.mob.y + self.aside[1] - chests * self.chest / TILE

    def overhead(self) -> Point:
        """The point, in tiles, on which a number stands just clear of its body."""
        return self.above((HEADROOM - self.body.top) / self.chest)

    def clip_for(self, run: Run, move: str) -> str:
        return self.figure.pick(move, run.tables.moves[move].strike) if self.figure else "strike"

    def aim_swing(self, run: Run, shape: Shape, lands_at: float) -> None:
        """Set how far the mob leaps, so that its weapon reaches the hero if it can."""
        if isinstance(shape, Arc):
            gap = min(shape.radius, math.dist((shape.x, shape.y), (run.hero.x, run.hero.y)))
            far = max(0, min(LONGEST_LUNGE, gap * TILE - self.size * 0.55))
            self.swung_at, self.lunge = lands_at, (shape.dx * far, shape.dy * far)

    def lunged(self, time: float) -> float:
        """How much of its leap it has made."""
        since = time - self.swung_at
        return max(0, 1 + since / LUNGE_SECONDS if since < 0 else 1 - since / FOLLOW_THROUGH)

    def pose(self, run: Run, tick: float, time: float) -> tuple[str, float]:
        """Turn to face the right way. Returns the clip for what it is doing, and its phase."""
        mob, mode, gesture = self.mob, self.mob.mode, self.gesture
        if not mob.health:
            return gesture.clip, min(1, gesture.phase(time))
        if threat := mob.threat:
            clip = self.clip_for(run, threat.move)
            if mode == "charging":
                return clip, IMPACT
            if run.tables.moves[threat.move].strike == "rain":  # one pose calls down every burst
                return clip, IMPACT * min(1, (time - self.wound_at) / CALLING_SECONDS)
            since, windup = (
                (tick - threat.strikes) / TICKS_PER_SECOND,
                threat.strikes - threat.since,
            )
            if since > -LUNGE_SECONDS:
                self.aim_swing(run, threat.shapes[0], time - since)
            return clip, attack_phase(since, windup / TICKS_PER_SECOND, FOLLOW_THROUGH)
        if time - gesture.since < gesture.seconds:
            return gesture.clip, gesture.phase(time)
        if time - self.hit_at < FLINCH_SECONDS and not self.stats.is_boss:
            return "flinch", 0.2 + 0.8 * (time - self.hit_at) / FLINCH_SECONDS
        if time < self.stagger_ends:
            return "stagger", time
        time += mob.id * 0.37  # so that no two move in step
        if mode == "chasing" and abs(run.hero.x - mob.x) > 0.2:
            self.is_flipped = run.hero.x < mob.x
        elif mode == "returning":
            self.is_flipped = mob.vx < 0
        if (mob.vx or mob.vy) and not mob.push:
            return "walk", time / STRIDE_SECONDS
        if mode == "asleep":
            return "sleep", time / BREATH_SECONDS / 2
        return self.role.stance if self.role else "idle", time / BREATH_SECONDS
