"""Draws shots in flight."""

import math

from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import HERO
from shardkeep.ui.art import palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.camera import TILE, Camera
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.stamps import Stamps

SIZE, HEIGHT = 42, 12  # of the hero's; an enemy's is drawn on its lane, at the size that it hits
TURNS = 36
SPRITES = {"bow": "shot_arrow", "green_staff": "shot_green_staff", "red_staff": "shot_red_staff"}
CORES = {
    "bleeding": palette.PINK,
    "element": palette.VIOLET,
    "knockback": palette.GOLD,
    None: palette.FIRE,
}


def rehearse(canvas: Canvas) -> None:
    for sprite in SPRITES.values():
        canvas.sprites.get(sprite, canvas.pixels(SIZE))


def draw_shots(stamps: Stamps, camera: Camera, run: Run, lag: float) -> None:
    for shot in run.scene.shots:
        back = shot.step * lag
        x, y = camera.place(shot.x - shot.dx * back, shot.y - shot.dy * back)
        turn = round(math.atan2(shot.dy, shot.dx) * TURNS / math.tau) * 360 // TURNS
        if shot.blow.source == HERO:
            sprite = SPRITES.get(shot.look, SPRITES["bow"])
            stamps.sprite(sprite, (x, y - HEIGHT), SIZE, Look(tilt=-turn))
        else:
            side = shot.radius * TILE * 5
            stamps.shape(_comet, (x, y), (side, side), CORES[shot.blow.debuff], turn)


def _comet(w: float, h: float, colour: str, turn: int) -> str:
    """A ball a fifth of the box in radius, with a tail."""
    return (
        f'<g transform="scale({w / 100} {h / 100}) rotate({turn} 50 50)">'
        f'<path d="M48 31 Q24 34 0 50 Q24 66 48 69 Z" fill="{palette.RED}" opacity=".7"/>'
        f'<circle cx="50" cy="50" r="19" fill="{colour}" stroke="{palette.INK}" stroke-width="5"/>'
        f'<circle cx="53" cy="50" r="9" fill="{palette.WHITE}"/></g>'
    )
