"""How a mob looks: its size, its poses and its shadow."""

import math
from dataclasses import dataclass
from itertools import product

from shardkeep.campaigns.realms.content.mob_stats import Breed
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Mob
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import Stamp, Stamps

SIZES = {"small": 56, "medium": 80, "big": 124, "boss": 190}
ELITE_GROWTH = 1.2
FLASH_SECONDS, LUNGE_SECONDS, DYING_SECONDS = 0.11, 0.18, 0.2
# Each is a tilt for a figure that faces right, a squash and a tint.
POSES = {
    "stand": Look(),
    "breathe": Look(squash=4),
    "slump": Look(squash=9),
    "left_foot": Look(tilt=5),
    "right_foot": Look(tilt=-5),
    "rear": Look(tilt=13),
    "lunge": Look(tilt=-13),
    "hit": Look(tint="flash"),
    "flat": Look(squash=45, tint="flash"),
}
LOOKS = {
    (pose, is_flipped): look._replace(
        flipped=is_flipped, tilt=-look.tilt if is_flipped else look.tilt
    )
    for (pose, look), is_flipped in product(POSES.items(), (False, True))
}


@dataclass(slots=True)
class Figure:
    """A mob, and what the screen remembers of it. Times are on the effects' clock."""

    mob: Mob
    breed: Breed
    size: float
    chest: float  # how far above its place on the ground its middle is drawn
    is_flipped: bool
    hit_at: float = -math.inf
    struck_at: float = -math.inf
    died_at: float = math.inf

    @classmethod
    def of(cls, run: Run, mob: Mob) -> "Figure":
        breed = run.breed(mob)
        size = SIZES.get(breed.size, breed.radius * 180) * (ELITE_GROWTH if mob.elite else 1)
        return cls(mob, breed, size, size * FEET - breed.radius * TILE / 2, bool(mob.id % 2))

    def pose(self, hero_x: float, now: float) -> tuple[str, float, float]:
        """Turn to face the right way. Returns a pose, and how far right and up it is drawn."""
        mob, mode = self.mob, self.mob.mode
        if mode == "chasing" and abs(hero_x - mob.x) > 0.2:
            self.is_flipped = hero_x < mob.x
        elif mode == "returning":
            self.is_flipped = mob.vx < 0
        if not mob.health:
            return "hit" if now - self.died_at < FLASH_SECONDS else "flat", 0, 0
        if now - self.hit_at < FLASH_SECONDS:
            return "hit", 0, 0
        if mode == "winding":
            return "rear", 5 if self.is_flipped else -5, 0
        if mode == "charging" or now - self.struck_at < LUNGE_SECONDS:
            return "lunge", -9 if self.is_flipped else 9, 0
        beat = now * 7 + mob.id * 0.37
        if (mob.vx or mob.vy) and not mob.push:
            return (
                "left_foot" if beat % 2 < 1 else "right_foot",
                0,
                4 * math.sin(beat % 1 * math.pi),
            )
        if mode == "asleep":
            return "slump" if beat % 14 < 7 else "breathe", 0, 0
        return "breathe" if mode == "recovering" or beat % 8 < 4 else "stand", 0, 0


def shadow_of(stamps: Stamps, radius: float, ring: str | None = None) -> list[Stamp]:
    width = radius * TILE * 2.6
    parts = [stamps.of_shape(chrome.disc, (width, width * 0.4), palette.SHADOW, 0.36)]
    if ring:
        parts.append(stamps.of_shape(chrome.ring, (width + 14, width * 0.4 + 7), ring, 2.5, 0.12))
    return [stamps.lowered(part, radius * TILE / 2) for part in parts]


def draw_shadow(stamps: Stamps, at: Point, radius: float, ring: str | None = None) -> None:
    for part in shadow_of(stamps, radius, ring):
        stamps.put(part, at)
