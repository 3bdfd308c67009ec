"""Draws the hero, with the weapon that he holds."""

import math
from dataclasses import replace
from itertools import product

from pygame import Vector2

from shardkeep.campaigns.realms.content.schema import Weapon, ticks
from shardkeep.campaigns.realms.rules import equipment
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import AIMS
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.realms.scene.actors import FLASH_SECONDS, POSES, draw_shadow
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

SIZE, CHEST = 84, 24  # his middle is drawn this far above his place on the ground
HAND, WAIST = Vector2(22, 13), Vector2(0, 10)  # from his middle, facing right
GRIP = 0.27  # how far below the middle of its drawing a weapon is held, as a share of its size
SWING_SECONDS, FOLLOW_THROUGH = 0.1, 0.2
TURN = 15  # degrees; a weapon is turned in steps of this, so that its pictures can be kept
HERO_POSES = replace(POSES, reach=6, lean=5)
POINTER = "M22 8 L92 50 L22 92 L42 50 Z"


class HeldWeapon:
    """The weapon in the hero's hand, which is asked for every frame and seldom changes."""

    def __init__(self, run: Run) -> None:
        self._run, self._item, self._loadout = run, run.hero.worn["weapon"], equipment.loadout(run)

    def now(self) -> equipment.Loadout:
        """Only what concerns the weapon itself is up to date."""
        if (item := self._run.hero.worn["weapon"]) != self._item:
            self._item, self._loadout = item, equipment.loadout(self._run)
        return self._loadout


def outfit(run: Run) -> tuple[str, ...]:
    """The groups of the hero's drawing that his armour shows."""
    shown = {"head": "helmet", "chest": "armour"}
    return tuple(group for slot, group in shown.items() if slot in run.hero.worn)


class HeroActor:
    def __init__(self, run: Run) -> None:
        self._run, self.held = run, HeldWeapon(run)
        self.hit_at = self.attacked_at = -math.inf
        self.is_walking = False
        self.may_blink = True
        self._swings = 0
        self._swung_at = 0.0  # degrees

    def swing(self, now: float) -> None:
        self.attacked_at, self._swings = now, self._swings + 1
        self._swung_at = self._run.hero.aim * 360 / AIMS

    @property
    def is_backhand(self) -> bool:
        return bool(self._swings % 2)

    def preload(self, stamps: SpriteBatch) -> None:
        canvas, held = stamps.canvas, self.held.now()
        for degrees in range(0, 361, 10):
            stamps.of_shape(pointer, (22, 22), degrees, palette.CREAM)
        weapon, size = item_sprite(held.kinds["weapon"]), canvas.pixels(_size_of(held.weapon))
        for tilt, is_flipped in product(range(0, 360, TURN), (False, True)):
            canvas.sprites.get(weapon, size, Look(flipped=is_flipped, tilt=tilt))
        for look in HERO_POSES.looks():
            canvas.sprites.get(
                "hero", canvas.pixels(SIZE), look._replace(wearing=outfit(self._run))
            )

    def draw_ground_marks(self, stamps: SpriteBatch, at: Point) -> None:
        """A ring that picks him out, and a pointer for his aim."""
        draw_shadow(stamps, at, self._run.hero_radius, palette.CREAM)
        degrees = round(self._run.hero.aim * 360 / AIMS / 10) * 10
        x, y = Vector2(at) + Vector2(TILE * 0.95, 0).rotate(degrees)
        stamps.shape(pointer, (x, y), (22, 22), degrees, palette.CREAM)

    def draw(self, canvas: Canvas, at: Point, now: float) -> None:
        run, hero = self._run, self._run.hero
        aim, middle = hero.aim * 360 / AIMS, Vector2(at[0], at[1] - CHEST)
        is_flipped, wearing = 90 < aim < 270, outfit(run)
        if dodge := hero.dodge:
            turns = 1 - dodge.ticks / max(1, ticks(run.rules.hero.dodge_s))
            tilt = round(turns * 8) % 8 * (45 if dodge.dx < 0 else -45)
            look = Look(wearing, flipped=dodge.dx < 0, tilt=tilt)
            canvas.sprite("hero", (middle.x, middle.y + 8), SIZE, look, 0.8)
            return
        if is_hit := now - self.hit_at < FLASH_SECONDS:
            pose = HERO_POSES.at("hit", 0, is_flipped)
        elif now - self.attacked_at < SWING_SECONDS:
            pose = HERO_POSES.at("striking", 0, is_flipped)
        elif self.is_walking:
            pose = HERO_POSES.at("walking", now * 4, is_flipped)
        else:
            pose = HERO_POSES.at("standing", now / 1.2, is_flipped)
        middle += Vector2(pose.forward, 0).rotate(aim) - (0, pose.lift)
        is_faint = run.state.tick < hero.grace_ends and not is_hit
        is_faint &= now * 12 % 2 < 1 or not self.may_blink
        look = Look(wearing, *pose.look[1:])
        canvas.sprite("hero", (middle.x, middle.y), SIZE, look, 0.6 if is_faint else 1)
        self._draw_weapon(canvas, middle, aim, now - self.attacked_at)

    def _draw_weapon(self, canvas: Canvas, middle: Vector2, aim: float, age: float) -> None:
        held, side = self.held.now(), -1 if 90 < aim < 270 else 1
        weapon, hand = held.weapon, middle + Vector2(HAND.x * side, HAND.y)
        size = _size_of(weapon)
        if weapon.type == "bow":
            centre = middle + WAIST + Vector2(20 if age < SWING_SECONDS else 27, 0).rotate(aim)
            look = Look(tilt=_stepped(-aim))
        else:
            pointing = -90.0 + 28 * side
            if age < FOLLOW_THROUGH:
                sweep = min(1, 0.35 + age / SWING_SECONDS) - 0.5
                sweep *= self._run.rules.combat.arc_deg if weapon.kind == "melee" else 0
                pointing = self._swung_at + (-sweep if self.is_backhand else sweep)
                hand = middle + WAIST + Vector2(22, 0).rotate(pointing)
            centre = hand + Vector2(size * GRIP, 0).rotate(pointing)
            look = Look(flipped=side < 0, tilt=_stepped(-90 - pointing))
        canvas.sprite(item_sprite(held.kinds["weapon"]), (centre.x, centre.y), size, look)


def _size_of(weapon: Weapon) -> float:
    return 58 if weapon.kind == "ranged" else min(84, 26 + 24 * weapon.reach_tiles)


def _stepped(degrees: float) -> int:
    return round(degrees / TURN) * TURN % 360


def pointer(w: float, h: float, degrees: int, colour: str) -> str:
    place = f"rotate({degrees} {w / 2} {h / 2}) translate({w * 0.15} {h * 0.15})"
    return f'<g transform="{place}">{chrome.glyph(w * 0.7, h * 0.7, POINTER, colour)}</g>'
