"""Draws the mobs, living and dying."""

import math
from dataclasses import dataclass
from itertools import product

from shardkeep.campaigns.realms.breeds import Breed
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Mob
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.realms.camera import TILE
from shardkeep.ui.realms.icons import NUMERALS, status_sprite
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.stamps import Stamps

SIZES = {"small": 56, "medium": 80, "big": 124, "boss": 190}
ELITE_GROWTH = 1.2
FLASH_SECONDS, LUNGE_SECONDS, DYING_SECONDS = 0.11, 0.18, 0.2
GAUGE_STEPS = 16
SNORE = "M16 14 H84 V32 L46 68 H84 V86 H16 V68 L54 32 H16 Z"
OUT_OF_SIGHT = (-1000, -1000)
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


def rehearse(stamps: Stamps, figure: Figure) -> None:
    """Make every pose now, so that none is made in the middle of a fight."""
    for look in LOOKS.values():
        stamps.sprite(figure.breed.sprite, OUT_OF_SIGHT, figure.size, look)


def draw_shadow(stamps: Stamps, at: Point, radius: float, ring: str | None = None) -> None:
    feet, width = (at[0], at[1] + radius * TILE / 2), radius * TILE * 2.6
    stamps.shape(chrome.disc, feet, (width, width * 0.4), palette.SHADOW, 0.36)
    if ring:
        stamps.shape(chrome.ring, feet, (width + 14, width * 0.4 + 7), ring, 2.5, 0.12)


def draw_mob(stamps: Stamps, figure: Figure, at: Point, hero_x: float, now: float) -> None:
    mob, (x, y) = figure.mob, at
    if mob.mode == "chasing" and abs(hero_x - mob.x) > 0.2:
        figure.is_flipped = hero_x < mob.x
    elif mob.mode == "returning":
        figure.is_flipped = mob.vx < 0
    forward, beat = -1 if figure.is_flipped else 1, now * 7 + mob.id * 0.37
    if not mob.health:
        pose = "hit" if now - figure.died_at < FLASH_SECONDS else "flat"
    elif now - figure.hit_at < FLASH_SECONDS:
        pose = "hit"
    elif mob.mode == "winding":
        pose, x = "rear", x - 5 * forward
    elif mob.mode == "charging" or now - figure.struck_at < LUNGE_SECONDS:
        pose, x = "lunge", x + 9 * forward
    elif (mob.vx or mob.vy) and not mob.push:
        pose = "left_foot" if beat % 2 < 1 else "right_foot"
        y -= abs(math.sin(beat * math.pi)) * 4
    elif mob.mode == "asleep":
        pose = "slump" if beat % 14 < 7 else "breathe"
    else:
        pose = "breathe" if mob.mode == "recovering" or beat % 8 < 4 else "stand"
    look = LOOKS[pose, figure.is_flipped]
    stamps.sprite(figure.breed.sprite, (x, y - figure.chest), figure.size, look)
    if mob.mode == "asleep" and mob.health:
        _draw_snore(stamps, (x + figure.size * 0.3 * forward, y - figure.chest * 2.1), beat / 14)


def _draw_snore(stamps: Stamps, mouth: Point, breaths: float) -> None:
    for age in (breaths % 1, (breaths + 0.5) % 1):
        side = 10 + 3 * int(age * 3)
        at = (mouth[0] + 10 * age, mouth[1] - 26 * age)
        stamps.shape(chrome.glyph, at, (side, side), SNORE, palette.SKY, 22)


def draw_gauge(stamps: Stamps, figure: Figure, at: Point, is_named: bool) -> None:
    """Its health once it is hurt, its debuffs, and an elite's name."""
    mob, breed = figure.mob, figure.breed
    if breed.is_boss or not (is_named or mob.elite or mob.health < breed.max_health):
        return
    x, y, width = at[0], at[1] + breed.radius * TILE / 2 + 10, 20 + figure.size * 0.36
    share = math.ceil(GAUGE_STEPS * mob.health / breed.max_health) / GAUGE_STEPS
    stamps.shape(
        chrome.gauge, (x, y), (width, 9), share, palette.GOLD if mob.elite else palette.RED
    )
    for index, (debuff, affliction) in enumerate(mob.afflictions.items()):
        left = x + width / 2 + 11 + 32 * index
        stamps.sprite(status_sprite(debuff), (left, y), 20)
        numeral = NUMERALS[affliction.level]
        stamps.canvas.heading(numeral, (left + 7, y + 2), 14, palette.WHITE, "midleft")
    if is_named or mob.elite:
        colour = palette.GOLD if mob.elite else palette.WHITE
        stamps.canvas.heading(breed.name, (x, y + 15), 15, colour)
