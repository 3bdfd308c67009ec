"""Draws shots in flight."""

import math

from shardkeep.campaigns.realms.content.schema import Debuff
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import HERO
from shardkeep.ui.art import palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch

SIZE, HEIGHT = 42, 12  # of the hero's; an enemy's is drawn on its lane, at the size that it hits
TURN = 10  # degrees between one picture of a shot and the next
_PER_RADIAN = math.degrees(1) / TURN
SPRITES = {"bow": "shot_arrow", "green_staff": "shot_green_staff", "red_staff": "shot_red_staff"}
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
        for sprite in SPRITES.values():
            stamps.of_sprite(sprite, SIZE)

    def draw(self, camera: Camera, run: Run, lag: float) -> None:
        stamps, comets, blits = self._stamps, self._comets, []
        tile, (origin_x, origin_y) = TILE * stamps.canvas.scale, camera.origin
        for shot in run.scene.shots:
            turn = round(math.atan2(shot.dy, shot.dx) * _PER_RADIAN)
            if shot.blow.source == HERO:
                sprite, look = SPRITES.get(shot.look, SPRITES["bow"]), Look(tilt=-turn * TURN)
                stamp = stamps.lowered(stamps.of_sprite(sprite, SIZE, look), -HEIGHT)
            elif (key := (shot.blow.debuff, shot.radius, turn)) in comets:
                stamp = comets[key]
            else:
                side, colour = shot.radius * TILE * 5, CORES[shot.blow.debuff]
                stamp = comets[key] = stamps.of_shape(_comet, (side, side), colour, turn * TURN)
            back = shot.step * lag
            x, y = (shot.x - shot.dx * back) * tile, (shot.y - shot.dy * back) * tile
            blits.append((stamp[0], (x - origin_x + stamp[1], y - origin_y + stamp[2])))
        stamps.canvas.surface.fblits(blits)


def _comet(w: float, h: float, colour: str, turn: int) -> str:
    """A ball a fifth of the box in radius, with a tail."""
    return (
        f'<g transform="scale({w / 100} {h / 100}) rotate({turn} 50 50)">'
        f'<path d="M48 31 Q24 34 0 50 Q24 66 48 69 Z" fill="{palette.RED}" opacity=".7"/>'
        f'<circle cx="50" cy="50" r="19" fill="{colour}" stroke="{palette.INK}" stroke-width="5"/>'
        f'<circle cx="53" cy="50" r="9" fill="{palette.WHITE}"/></g>'
    )
