"""Draws mobs that stand close a little apart, as a drawing is wider than its body in the rules."""

import math
from operator import attrgetter

from pygame import FRect, Vector2

from shardkeep.ui.realms.scene.actors import Actor
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Point

ROOM = 0.48  # the share of its size that a figure wants clear, each way from its feet
# Units from its true place: little where the hero's blows must find it, and more further off.
NEAREST, FURTHEST, GROWTH = 26, 52, 0.3
HERO_SIZE = 70
LOOKS_EVERY, MOST_LOOKS = 5, 5  # ticks between one mob's looks round, and looks in a frame
EASING = 9  # how fast it moves aside
KEPT = 0.88  # the share of its way aside that it keeps at a look, so that it drifts back

Body = tuple[float, float, float]  # where it is drawn, and its size


def look_for_room(actors: list[Actor], hero: Point, tick: int) -> None:
    """Give those whose turn it is a `wished_aside`. A boss stands his ground."""
    due = [actor for actor in actors if actor.looks_at <= tick]
    if not due:
        return
    bodies = [_body(actor) for actor in actors if actor.mob.health]
    bodies.append((hero[0] * TILE, hero[1] * TILE, HERO_SIZE))
    boxes = [FRect(x - size / 2, y - size / 2, size, size) for x, y, size in bodies]
    for actor in sorted(due, key=attrgetter("looks_at"))[:MOST_LOOKS]:
        actor.looks_at = tick + LOOKS_EVERY
        if actor.mob.health and not actor.stats.is_boss:
            own = bodies.index(_body(actor))
            near = [bodies[index] for index in boxes[own].collidelistall(boxes) if index != own]
            way = _way_out(bodies[own], near) + Vector2(actor.wished_aside) * TILE * KEPT
            gap = math.dist((actor.mob.x, actor.mob.y), hero) * TILE
            most = min(FURTHEST, max(NEAREST, gap * GROWTH))
            way *= most / max(most, way.length()) / TILE
            actor.wished_aside = (way.x, way.y)


def ease(actors: list[Actor], seconds: float) -> None:
    """Move each one's `aside` towards its `wished_aside`."""
    share = 1 - math.exp(-seconds * EASING)
    for actor in actors:
        (x, y), (wished_x, wished_y) = actor.aside, actor.wished_aside
        actor.aside = (x + (wished_x - x) * share, y + (wished_y - y) * share)


def _body(actor: Actor) -> Body:
    across, down = actor.wished_aside
    return (actor.mob.x + across) * TILE, (actor.mob.y + down) * TILE, actor.size


def _way_out(own: Body, near: list[Body]) -> Vector2:
    """The offset that parts a body from its neighbours: mostly sideways, more if smaller."""
    (x, y, size), across, down = own, 0.0, 0.0
    for other_x, other_y, other_size in near:
        dx, dy = x - other_x or 1, y - other_y
        distance, both = math.hypot(dx, dy), size + other_size
        if distance < both * ROOM:
            push = (both * ROOM - distance) * other_size / both * 0.7 / distance
            across += (dx + math.copysign(dy, dx) * 0.5) * push
            down += dy * 0.7 * push
    return Vector2(across, down)
