"""Draws one fighter: its shadow, its pose, its plate, and the numbers that rise from it."""

import math

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text.narration import MASK
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look, Sprites, Tint
from shardkeep.ui.keeper.scene.actors import FALL, WIND_UP, WORDS, Actor
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.play.poses import HERO_GEAR, IMPACT, lunge, swing
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import bar, square

FLASH, SCAR, APPEAR, REACH = 0.1, 0.7, 0.3, 150


def draw_actor(
    canvas: Canvas,
    actor: Actor,
    foot: Point,
    sizes: tuple[float, float],
    clock: float,
    time: float,
    is_shielded: bool = False,
) -> None:
    """`sizes` are its full size and its size in this crowd. `time` is 0 under reduced motion."""
    (x, y), (full, size), is_hero = foot, sizes, actor.id == HERO
    look = Look(HERO_GEAR if is_hero else (), flipped=not is_hero)
    opacity = min(1, (clock - actor.appeared_at) / APPEAR)
    phase = (clock - actor.struck_at) / WIND_UP * IMPACT
    tint: Tint | None = "flash" if time and clock - actor.hurt_at < FLASH else None
    if actor.fell_at:
        fallen = min(1, (clock - actor.fell_at) / FALL)
        look = look._replace(squash=15 * int(fallen * 3), tint="dim" if is_hero else None)
        opacity = 1 if is_hero else 1 - fallen
    elif 0 <= phase < 1:
        x += (1 if is_hero else -1) * lunge(phase) * (REACH if time else REACH / 5)
        look = look._replace(pose=swing(phase) if is_hero else ())
    elif tint:
        x, look = x + (-8 if is_hero else 8), look._replace(tint=tint)
    elif time and (time * 0.5 + actor.id * 0.37) % 1 < 0.45:
        look = look._replace(squash=2)
    if opacity <= 0:
        return
    shadow = FRect(0, 0, size * 0.66, size * 0.15).move_to(center=(x, y - 2))
    canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.28, opacity=opacity)
    pixels = (canvas.pixels(full), canvas.pixels(size))
    picture = canvas.cache.get(_fitted, canvas.sprites, actor.kind, look, *pixels)
    centre = (x, y - size * FEET)
    canvas.put(picture, centre, opacity=opacity)
    if is_shielded:
        canvas.shape(chrome.ring, square(centre, size * 1.02), palette.VIOLET)
    if time and 0 <= clock - actor.hurt_at < 2 * FLASH:
        canvas.shape(chrome.glyph, square(centre, 84), chrome.SPARK, "#ffe28a", 0)
    elif not time and 0 <= clock - actor.hurt_at < SCAR:
        canvas.shape(chrome.glyph, square(centre, size * 0.5), chrome.SLASH, palette.RED, 6)


def _fitted(sprites: Sprites, kind: str, look: Look, full: int, size: int) -> pygame.Surface:
    """A party that grows is shrunk, which is far quicker than shading all of it again."""
    picture = sprites.get(kind, full, look)
    return picture if size == full else pygame.transform.smoothscale_by(picture, size / full)


def draw_plate(canvas: Canvas, actor: Actor, foot: Point, width: float, is_target: bool) -> FRect:
    """Its health and its name. Returns what they cover."""
    track = FRect(0, foot[1] + 14, min(width - 6, 176), 24).move_to(centerx=foot[0])
    if actor.health is None or actor.max_health is None:
        bar(canvas, track, 1, palette.EDGE, MASK)
    else:
        label = f"{actor.health:,} / {actor.max_health:,}".replace(" ", " " * (track.w > 130))
        label = label if len(label) * 8 < track.w else f"{actor.health:,}"
        colour = palette.LEAF if actor.id == HERO else palette.RED
        bar(canvas, track, actor.health / actor.max_health, colour, label)
    colour, size = palette.GOLD if is_target else palette.WHITE, 18 if width > 150 else 14
    lines = canvas.split(appearance().titled(actor.kind, actor.name), size, width - 12)[:3]
    for row, line in enumerate(lines):
        at = (foot[0], track.bottom + 11 + row * (size + 2))
        canvas.heading(line, at, size, colour, fit=width)
    return track.move_to(h=track.h + 1 + len(lines) * (size + 1))


def draw_words(canvas: Canvas, actor: Actor, chest: Point, clock: float, time: float) -> None:
    for lane, (when, text, colour) in enumerate(reversed(actor.words[-3:])):
        age = (clock - when) / WORDS
        y = chest[1] - lane * 34 - (34 * math.sqrt(age) if time else 0)
        size = 38 if len(text) < 7 else 24
        canvas.heading(text, (chest[0], y), size, colour, opacity=min(1, 4 * (1 - age)))
