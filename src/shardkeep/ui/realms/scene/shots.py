"""Draws shots in flight."""

import math

import pygame
from pygame import Vector2

from shardkeep.campaigns.realms.content.schema import Debuff
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import HERO, Shot
from shardkeep.ui.art import palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.realms.scene import strokes
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.styles import style_of
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch, cropped

SIZE, HEIGHT = 42, 12  # of the hero's; an enemy's is drawn on its lane, at the size that it hits
TURN = 10  # degrees between one picture of a shot and the next
_PER_RADIAN = math.degrees(1) / TURN
THROWN, STREAK = 84, 70  # the size of a weapon in flight, and the longest streak behind a shot
STAFF_SHOTS = {"green_staff": "shot_green_staff", "red_staff": "shot_red_staff"}  # by type
CORES = {
    "bleeding": palette.PINK,
    "element": palette.VIOLET,
    "knockback": palette.GOLD,
    None: palette.FIRE,
}


class Shots:
    def __init__(self, stamps: SpriteBatch) -> None:
        self._stamps = stamps
        self._comets: dict[tuple[Debuff | None, float, int], BatchSprite] = {}

    def draw(self, camera: Camera, run: Run, lag: float) -> None:
        stamps, comets, blits = self._stamps, self._comets, []
        tile, (origin_x, origin_y) = TILE * stamps.canvas.scale, camera.origin
        for shot in run.scene.shots:
            dx, dy, back = shot.dx, shot.dy, shot.step * lag
            x, y = (shot.x - dx * back) * tile - origin_x, (shot.y - dy * back) * tile - origin_y
            turn = round(math.atan2(dy, dx) * _PER_RADIAN)
            if shot.blow.source == HERO:
                picture, left, top = self._draw_streak(camera, run, shot, turn * TURN, lag)
                stamps.canvas.surface.blit(picture, (x + left, y + top))
            else:
                key = (shot.blow.debuff, shot.radius, turn)
                picture, left, top = comets.get(key) or self._make_comet(*key)
                blits.append((picture, (x + left, y + top)))
        stamps.canvas.surface.fblits(blits, pygame.BLEND_PREMULTIPLIED)

    def _make_comet(self, debuff: Debuff | None, radius: float, turn: int) -> BatchSprite:
        """Its alpha is premultiplied, which draws in two thirds of the time."""
        side = radius * TILE * 5
        whole = self._stamps.canvas.picture(_comet, (side, side), CORES[debuff], turn * TURN)
        picture, left, top = cropped(whole)
        self._comets[debuff, radius, turn] = comet = picture.premul_alpha(), left, top
        return comet

    def _draw_streak(
        self, camera: Camera, run: Run, shot: Shot, degrees: int, lag: float
    ) -> BatchSprite:
        """Draw what trails behind a shot of the hero's, and return the shot's own picture."""
        stamps, sprite, size = self._stamps, "shot_arrow", SIZE
        if shot.attack:
            style, way = style_of(run, shot.attack), Vector2(shot.dx, shot.dy)
            x, y = Vector2(camera.place(shot.x, shot.y)) - way * shot.step * lag * TILE
            length = min(STREAK, (run.state.tick - shot.fired) * shot.step * TILE)
            tail = strokes.sliver(-way * length, Vector2(), 4 + shot.radius * 16)
            strokes.polygon(stamps.canvas, style.colour, (x, y - HEIGHT), tail)
            sprite = style.shot
        if sprite == "held":
            sprite, size, degrees = item_sprite(shot.blow.cause.kind), THROWN, degrees + 90
        picture = stamps.of_sprite(STAFF_SHOTS.get(shot.look, sprite), size, Look(tilt=-degrees))
        return stamps.lowered(picture, -HEIGHT)


def _comet(w: float, h: float, colour: str, turn: int) -> str:
    """A ball a fifth of the box in radius, with a tail."""
    return (
        f'<g transform="scale({w / 100} {h / 100}) rotate({turn} 50 50)">'
        f'<path d="M48 31 Q24 34 0 50 Q24 66 48 69 Z" fill="{palette.RED}" opacity=".7"/>'
        f'<circle cx="50" cy="50" r="19" fill="{colour}" stroke="{palette.INK}" stroke-width="5"/>'
        f'<circle cx="53" cy="50" r="9" fill="{palette.WHITE}"/></g>'
    )
