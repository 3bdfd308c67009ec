"""What an attack leaves in the air and on the ground. Each trail covers the shape that was hit."""

import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

from pygame import Vector2

from shardkeep.campaigns.realms.space.shapes import Arc, Circle, Lane, Shape
from shardkeep.ui.art import chrome
from shardkeep.ui.art.palette import INK, WHITE
from shardkeep.ui.realms.scene import strokes
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.effects import Effects, Paint
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

HEIGHT = 14  # of a weapon above the ground
OVERHANG = 14  # of a drawing beyond its body; a blade stops this short, or it would seem to hit
SKY_HEIGHT = 420  # from which lightning falls


def cut(arc: Arc, colour: str, depth: float = 0.3, turn: int = 1, blades: int = 1) -> Paint:
    """A crescent on the arc's edge, whose tail catches up with it. `turn` is -1 for a backhand."""
    middle, spread = math.degrees(math.atan2(arc.dy, arc.dx)), arc.degrees * turn
    if arc.dx < 0:  # mirrored, as the figure is
        spread = -spread

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        first, last = middle + spread * (0.8 * age * age - 0.5), middle + spread / 2
        for blade in range(blades):
            radius = max(TILE * 0.9, arc.radius * TILE - OVERHANG) * (1 - 0.36 * blade)
            thick = min(radius * depth, 30) * (1 - age * age)
            for shade, share in ((colour, 1), (WHITE, 0.45)):
                corners = strokes.crescent(radius, thick * share, first, last)
                strokes.polygon(stamps.canvas, shade, (at[0], at[1] - HEIGHT), corners)

    return paint


def swipe(arc: Arc, colour: str) -> Paint:
    """A plainer `cut`, of which a crowd can afford many."""
    middle, radius = math.degrees(math.atan2(arc.dy, arc.dx)), arc.radius * TILE
    ends = middle - arc.degrees / 2, middle + arc.degrees / 2
    stages = [strokes.crescent(radius, min(radius * share, 24), *ends) for share in (0.2, 0.1)]

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        strokes.polygon(stamps.canvas, colour, (at[0], at[1] - HEIGHT), stages[int(age * 2)])

    return paint


def whirl(arc: Arc, colour: str) -> Paint:
    """Three blades that chase each other round."""

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        for blade in range(3):
            first, thick = blade * 120 + age * 420, 26 * (1 - age * age)
            for shade, share, depth in ((colour, 1, 1), (WHITE, 1, 0.4), (colour, 0.62, 0.4)):
                radius = (arc.radius * TILE - OVERHANG) * share
                corners = strokes.crescent(radius, thick * depth, first, first + 110)
                strokes.polygon(stamps.canvas, shade, (at[0], at[1] - HEIGHT), corners)

    return paint


def _extent(lane: Lane) -> tuple[Vector2, Vector2]:
    """From its start to its far end, and from its middle line to its side."""
    way = Vector2(lane.dx, lane.dy) * TILE
    return way * (lane.length + lane.radius - OVERHANG / TILE), way.rotate(90) * lane.radius


def thrust(lane: Lane, colour: str) -> Paint:
    """A spearhead of light that ends where the lane does."""
    tip, side = _extent(lane)
    hand = Vector2(lane.dx, lane.dy) * 46

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        canvas, left, at = stamps.canvas, 1 - age * age, (at[0], at[1] - HEIGHT)
        tail = hand.lerp(tip, age * 0.8)
        for shade, width in ((colour, 24), (WHITE, 10)):
            strokes.polygon(canvas, shade, at, strokes.sliver(tail, tip, width * left, 0.78))
        for edge in (side, -side):
            wind = strokes.sliver(tail.lerp(tip, 0.2) + edge, tail.lerp(tip, 0.7) + edge, 4 * left)
            strokes.polygon(canvas, WHITE, at, wind)

    return paint


def streak(lane: Lane, colour: str) -> Paint:
    """One long cut down the lane of a dash, between lines of wind."""
    tip, side = _extent(lane)

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        canvas, left, at = stamps.canvas, 1 - age * age, (at[0], at[1] - HEIGHT)
        for shade, width in ((colour, 18), (WHITE, 8)):
            corners = strokes.sliver(tip * age * age * 0.7, tip, width * left, 0.5)
            strokes.polygon(canvas, shade, at, corners)
        for across, start in ((-0.9, 0.1), (-0.5, 0), (0.5, 0.15), (0.9, 0.05)):
            tail = tip * (start + age * 0.45) + side * across
            strokes.polygon(canvas, colour, at, strokes.sliver(tail, tail + tip * 0.35, 5 * left))

    return paint


def release(lane: Lane, colour: str) -> Paint:
    """The flash where a shot leaves the weapon."""
    way = Vector2(lane.dx, lane.dy)

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        for degrees in (-40, -18, 18, 40):
            ray = way.rotate(degrees)
            ends = way * 34 + ray * (4 + 26 * age), way * 34 + ray * (24 + 14 * age)
            corners = strokes.sliver(*ends, 6 * (1 - age))
            shade = colour if abs(degrees) > 20 else WHITE
            strokes.polygon(stamps.canvas, shade, (at[0], at[1] - HEIGHT), corners)

    return paint


def crater(circle: Circle, colour: str, cracks: int = 6) -> Paint:
    """Glowing cracks that run out to the circle's edge, and close again."""
    chance, radius = Random(circle.x), circle.radius * TILE
    ways = [
        Vector2(radius, 0).rotate((n + chance.random() * 0.6) * 360 / cracks) for n in range(cracks)
    ]
    paths = [strokes.zigzag(Vector2(), way * chance.uniform(0.7, 1), 7, chance) for way in ways]

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        canvas, left = stamps.canvas, min(1, 2 * (1 - age))
        for shade, width in ((INK, 11), (colour, 6 * (1 - age))):
            for path in paths:
                strokes.polygon(canvas, shade, at, strokes.tapered(path, width * left))
        if age < 0.45:
            strokes.ring(canvas, colour, at, radius, 11 * (1 - 2 * age))
            strokes.ring(canvas, WHITE, at, radius * (0.45 + 1.2 * age), 7 * (1 - 2 * age))

    return paint


def lightning(circle: Circle, colour: str) -> Paint:
    """A bolt from the sky, which forks along the ground to the circle's edge."""
    chance, radius = Random(circle.x), circle.radius * TILE
    trunk = strokes.zigzag(Vector2(), Vector2(30, -SKY_HEIGHT), 18, chance)
    ways = [Vector2(radius, 0).rotate(n * 60 + chance.uniform(0, 30)) for n in range(6)]
    forks = [strokes.zigzag(Vector2(), way, 10, chance) for way in ways]

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        canvas, left = stamps.canvas, 1 - age * age
        strokes.ring(canvas, colour, at, radius, 7 * left)
        for shade, width in ((colour, 1.0), (WHITE, 0.45)):
            strokes.polygon(canvas, shade, at, strokes.tapered(trunk, 24 * width * left))
            for fork in forks:
                strokes.polygon(canvas, shade, at, strokes.tapered(fork, 11 * width * left))

    return paint


def link(to: Point, colour: str, sway: float) -> Paint:
    """A jagged line from one fighter to another, who is `to` tiles away."""
    path = strokes.zigzag(Vector2(), Vector2(to) * TILE, sway, Random(to[0]))

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        for shade, width in ((colour, 8), (WHITE, 3)):
            strokes.line(stamps.canvas, shade, at, path, width * (1 - age * age))

    return paint


def stream(to: Point, colour: str) -> Paint:
    """Beads that flow in an arch from one fighter to another, who is `to` tiles away."""
    way, beads = Vector2(to) * TILE, 7

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        shares = [share for bead in range(beads) if (share := bead / beads + age) < 1]
        places = [
            (at[0] + way.x * it, at[1] + way.y * it - 30 * math.sin(it * math.pi)) for it in shares
        ]
        stamps.scatter(stamps.of_shape(chrome.disc, (11, 11), colour, 1, 2), places)

    return paint


class Trail(NamedTuple):
    shape: type[Shape]
    make: Callable[[Any, str], Paint]
    seconds: float
    on_ground: bool = False


TRAILS = {  # the first for each kind of shape stands in for one that does not fit it
    "cut": Trail(Arc, cut, 0.2),
    "back_cut": Trail(Arc, partial(cut, turn=-1), 0.2),
    "double_cut": Trail(Arc, partial(cut, blades=2), 0.28),
    "cleave": Trail(Arc, partial(cut, depth=0.42), 0.3),
    "whirl": Trail(Arc, whirl, 0.45),
    "release": Trail(Lane, release, 0.14),
    "thrust": Trail(Lane, thrust, 0.22),
    "streak": Trail(Lane, streak, 0.45),
    "crater": Trail(Circle, crater, 0.6, on_ground=True),
    "quake": Trail(Circle, partial(crater, cracks=11), 0.9, on_ground=True),
    "lightning": Trail(Circle, lightning, 0.4),
}


def leave(effects: Effects, name: str, shape: Shape, colour: str) -> None:
    trail = next(it for it in (TRAILS[name], *TRAILS.values()) if isinstance(shape, it.shape))
    paint, at = trail.make(shape, colour), (shape.x, shape.y)
    effects.add(paint, at, trail.seconds, on_ground=trail.on_ground)
