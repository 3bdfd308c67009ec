"""Draws mobs that stand close a little apart, as a drawing is wider than its body in the rules."""

import math
from operator import attrgetter

from pygame import FRect

from shardkeep.ui.realms.scene.actors import Actor
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Point

ROOM = 0.42  # the share of its size that a figure wants clear, each way from its feet
FURTHEST = 22  # units from its true place
HERO_SIZE = 70
LOOKS_EVERY, MOST_LOOKS = 8, 4  # ticks between one mob's looks round, and looks in a frame
EASING = 9  # how fast it moves aside


def spread(actors: list[Actor], hero: Point, tick: int, seconds: float) -> None:
    """Ease each one's `aside` towards where it has room. A boss stands his ground."""
    share = 1 - math.exp(-seconds * EASING)
    if due := [actor for actor in actors if actor.looks_at <= tick]:
        bodies = [(it.mob.x * TILE, it.mob.y * TILE, it.size) for it in actors if it.mob.health]
        bodies.append((hero[0] * TILE, hero[1] * TILE, HERO_SIZE))
        boxes = [FRect(x - size / 2, y - size / 2, size, size) for x, y, size in bodies]
        for actor in sorted(due, key=attrgetter("looks_at"))[:MOST_LOOKS]:
            actor.looks_at = tick + LOOKS_EVERY
            if actor.mob.health and not actor.stats.is_boss:
                own = (actor.mob.x * TILE, actor.mob.y * TILE, actor.size)
                near = boxes[bodies.index(own)].collidelistall(boxes)
                actor.wished_aside = _way_out(own, [bodies[index] for index in near])
    for actor in actors:
        (x, y), (wished_x, wished_y) = actor.aside, actor.wished_aside
        actor.aside = (x + (wished_x - x) * share, y + (wished_y - y) * share)


def _way_out(own: tuple[float, float, float], near: list[tuple[float, float, float]]) -> Point:
    """In tiles, and mostly sideways, since figures are tall. The smaller of two gives more way."""
    (x, y, size), across, down = own, 0.0, 0.0
    for other_x, other_y, other_size in near:
        dx, dy = x - other_x, y - other_y
        distance, both = math.hypot(dx, dy), size + other_size
        if 0 < distance < both * ROOM:
            push = (both * ROOM - distance) * other_size / both * 1.4 / distance
            across += (dx + math.copysign(dy, dx) * min(1, abs(dx) / 8) * 0.7) * push
            down += dy * 0.6 * push
    shrink = FURTHEST / max(FURTHEST, math.hypot(across, down)) / TILE
    return across * shrink, down * shrink
