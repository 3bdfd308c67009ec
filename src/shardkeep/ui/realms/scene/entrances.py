"""What happens round a boss as it enters. Its style names one of `ENTRANCES`."""

import math
from collections.abc import Callable

from pygame import Vector2

from shardkeep.campaigns.realms.space.shapes import Circle
from shardkeep.ui.art import palette
from shardkeep.ui.art.sprites import FEET
from shardkeep.ui.realms.scene import effects, strokes, trails
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.effects import Effects, Paint
from shardkeep.ui.realms.scene.styles import BossStyle, Entrance
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

BARS, BAR_SIZE, DROP = 7, 84, 420
THORNS = 12
BEAMS, SPLINTERS, FAR = 10, 14, 520


def _roar(scene: Effects, style: BossStyle, at: Point, facing: int) -> None:
    scene.decorate(effects.shockwave(4, style.colours[0]), at, 0.4, 0.8)


def _portcullis(scene: Effects, style: BossStyle, at: Point, facing: int) -> None:
    """The floor cracks where it lands, and a wall of bars slams down behind it, bar by bar."""
    cracks = trails.crater(Circle(*at, 3.5), style.colours[0], 9)
    scene.decorate(cracks, at, 0.9, 0.26, on_ground=True)
    for bar in range(BARS):
        foot, delay = (at[0] + (bar - BARS // 2) * 1.45, at[1] - 1.1), 0.45 + bar * 0.09
        scene.decorate(
            _falling(style.props[0], 1.9 - delay), foot, 1.9 - delay, delay, on_ground=True
        )
        scene.decorate(effects.puff(0.9, style.colours[-1]), foot, 0.3, delay + 0.14)


def _stampede(scene: Effects, style: BossStyle, at: Point, facing: int) -> None:
    """Two hedges spring up along the way that it gallops in, and it kicks up earth as it stops."""
    for step in range(THORNS):
        back, delay = 7.5 - step // 2 * 1.3, step // 2 * 0.1
        foot = (at[0] - facing * back, at[1] + (1.5 if step % 2 else -0.9))
        hedge = effects.eruption(style.props[step // 2 % len(style.props)], 64 + step // 2 % 2 * 20)
        scene.decorate(hedge, foot, 1.9 - delay, delay, on_ground=True)
        if step % 2:
            scene.decorate(effects.puff(1.1, palette.CREAM), (foot[0], at[1] + 0.4), 0.4, delay)
    scene.decorate(effects.debris(style.debris, 9, 2.4), (at[0] + facing * 1.4, at[1]), 0.6, 1.45)


def _gathering(scene: Effects, style: BossStyle, at: Point, facing: int) -> None:
    """Beams of each colour close in on it from afar, and splinters spiral in between them."""

    def beams(stamps: SpriteBatch, middle: Point, age: float) -> None:
        near, far = FAR * max(0, 1 - age * 3), FAR * min(1, 3 * (1 - age))
        for beam in range(BEAMS):
            way = Vector2(1, 0).rotate(beam * 360 / BEAMS + age * 40)
            for colour, width in (
                (style.colours[beam % len(style.colours)], 34),
                (palette.WHITE, 9),
            ):
                corners = strokes.sliver(way * near, way * far, width * min(1, 3 * (1 - age)), 0.85)
                strokes.polygon(stamps.canvas, colour, middle, corners)

    def splinters(stamps: SpriteBatch, middle: Point, age: float) -> None:
        for index in range(SPLINTERS):
            way = Vector2((4 + index % 3) * TILE * (1 - age**2), 0).rotate(index * 137 + age * 260)
            place, sprite = (middle[0] + way.x, middle[1] + way.y), index % len(style.props)
            opacity = min(1, 6 * age, 8 * (1 - age))
            stamps.canvas.sprite(style.props[sprite], place, 40, opacity=opacity)

    chest = (at[0], at[1] - 1.2)
    scene.decorate(beams, chest, 1.5, on_ground=True)
    scene.decorate(splinters, chest, 1.0)


def _falling(sprite: str, seconds: float) -> Paint:
    """A drawing that drops from above, bounces, and fades at the end of its `seconds`."""

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        fallen = age * seconds / 0.14
        height = (
            DROP * (1 - fallen**2) if fallen < 1 else 9 * math.sin(math.pi * min(1, fallen - 1))
        )
        middle = (at[0], at[1] - BAR_SIZE * FEET - height)
        stamps.canvas.sprite(sprite, middle, BAR_SIZE, opacity=5 * seconds * (1 - age))

    return paint


# Each is given the boss's place, and the way that it faces: 1 is to the right.
ENTRANCES: dict[Entrance, Callable[[Effects, BossStyle, Point, int], None]] = {
    "roar": _roar,
    "portcullis": _portcullis,
    "stampede": _stampede,
    "gathering": _gathering,
}
