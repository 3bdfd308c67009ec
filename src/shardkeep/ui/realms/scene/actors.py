"""How a mob looks: its size, its poses and its shadow."""

import math
from dataclasses import dataclass

from shardkeep.campaigns.realms.content.mob_stats import MobStats
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Mob
from shardkeep.campaigns.realms.text.names import name_of
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET
from shardkeep.ui.play.poses import FLASH, Pose, Poses
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch

SIZES = {"small": 56, "medium": 80, "big": 124, "boss": 190}
ELITE_GROWTH = 1.2
FLASH_SECONDS, LUNGE_SECONDS, DYING_SECONDS = 0.11, 0.18, 0.2
FLAT = FLASH._replace(squash=45)
POSES = Poses(
    breath=4, strides=(5, -5), bob=4, back_step=5, reach=9, lean=13, collapse=(FLASH, FLAT, FLAT)
)


@dataclass(slots=True)
class Actor:
    """A mob, and what the screen remembers of it. Times are on the effects' clock."""

    mob: Mob
    stats: MobStats
    name: str
    size: float
    chest: float  # how far above its place on the ground its middle is drawn
    is_flipped: bool
    hit_at: float = -math.inf
    struck_at: float = -math.inf
    died_at: float = math.inf

    @classmethod
    def of(cls, run: Run, mob: Mob) -> "Actor":
        stats = run.stats(mob)
        size = SIZES.get(stats.size, stats.radius * 180) * (ELITE_GROWTH if mob.elite else 1)
        name, chest = name_of(run.content, stats.cause), size * FEET - stats.radius * TILE / 2
        return cls(mob, stats, name, size, chest, bool(mob.id % 2))

    def pose(self, hero_x: float, now: float) -> Pose:
        """Turn to face the right way. Returns the pose for what it is doing."""
        mob, mode = self.mob, self.mob.mode
        if mode == "chasing" and abs(hero_x - mob.x) > 0.2:
            self.is_flipped = hero_x < mob.x
        elif mode == "returning":
            self.is_flipped = mob.vx < 0
        if not mob.health:
            return POSES.at("dying", (now - self.died_at) / DYING_SECONDS, self.is_flipped)
        if now - self.hit_at < FLASH_SECONDS:
            return POSES.at("hit", 0, self.is_flipped)
        if mode == "winding":
            return POSES.at("winding_up", 0, self.is_flipped)
        if mode == "charging" or now - self.struck_at < LUNGE_SECONDS:
            return POSES.at("striking", 0, self.is_flipped)
        steps = now * 7 + mob.id * 0.37
        if (mob.vx or mob.vy) and not mob.push:
            return POSES.at("walking", steps / 2, self.is_flipped)
        if mode == "asleep":
            return POSES.at("sleeping", steps / 14, self.is_flipped)
        return POSES.at("standing", 0 if mode == "recovering" else steps / 8, self.is_flipped)


def shadow_of(stamps: SpriteBatch, radius: float, ring: str | None = None) -> list[BatchSprite]:
    width = radius * TILE * 2.6
    parts = [stamps.of_shape(chrome.disc, (width, width * 0.4), palette.SHADOW, 0.36)]
    if ring:
        parts.append(stamps.of_shape(chrome.ring, (width + 14, width * 0.4 + 7), ring, 2.5, 0.12))
    return [stamps.lowered(part, radius * TILE / 2) for part in parts]


def draw_shadow(stamps: SpriteBatch, at: Point, radius: float, ring: str | None = None) -> None:
    for part in shadow_of(stamps, radius, ring):
        stamps.put(part, at)
