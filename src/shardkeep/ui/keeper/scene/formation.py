"""Where each fighter stands, and how large a crowd lets it be."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.ui.keeper.hud.layout import TOP, Layout
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.appearance import appearance

FLOOR, PLATE = 96, 88  # from the feet to the bottom of the field, and of the name
HEADROOM = 78  # for a row of signs and the target's tag
HEIGHT = 0.9  # of a figure above its feet, as a share of its size
HERO_X, CROWDED_HERO_X, CROWD = 240, 140, 5
WIDEST_SLOT, NARROWEST_SLOT = 190, 90
GLIDE, STEP = 10, 12  # the share of its way that it covers a second, and a way too short to walk
BOSS_SHARE = 0.6  # the most that he takes of the spare room
SCALES = (1, 0.82, 0.67, 0.55, 0.45, 0.36)  # few, since each size of a figure is shaded anew


class Placement(NamedTuple):
    slot: FRect  # from its head to its name
    feet: float
    size: int


class Formation:
    def __init__(self, tables: Tables, layout: Layout, actors: Iterable[Actor]) -> None:
        self._tables, self._layout = tables, layout
        self._feet = layout.field.bottom - max(PLATE, FLOOR * layout.zoom)
        actors = list(actors)
        self._has_allies = any(actor.post and actor.health for actor in actors)
        # A boss keeps his place until his fall is over.
        standing = [
            it
            for it in actors
            if it.is_enemy and (it.is_boss or it.style.is_grand or not it.has_fallen)
        ]
        self._places = self._line_up(standing)

    def stand(self, actor: Actor, seconds: float | None) -> Placement:
        """Move an actor towards its place, and return where it is. The fallen stay put."""
        if post := actor.post:
            actor.x, slot = post.x, FRect(0, 0, post.size * 0.7, post.size * HEIGHT)
            return Placement(slot.move_to(midbottom=(post.x, post.feet)), post.feet, post.size)
        x, width = self._places.get(actor.id, (actor.x or 0, WIDEST_SLOT))
        if actor.x is None:
            actor.x = self._layout.field.right + width / 2 if actor.walks_in else x
        way = x - actor.x
        if seconds is not None:
            way = math.copysign(
                min(abs(way) * min(1, seconds * GLIDE), seconds * actor.style.pace), way
            )
        actor.x += way
        actor.is_walking = self.way_left(actor) > STEP
        size = actor.size if actor.has_fallen and actor.size else self.size(actor)
        actor.size = size
        slot = FRect(actor.x - width / 2, self._feet - size * HEIGHT, width, size * HEIGHT + PLATE)
        return Placement(slot, self._feet, size)

    def way_left(self, actor: Actor) -> float:
        """How far an actor still is from its place."""
        x = actor.x or 0
        return abs(self._places.get(actor.id, (x, 0))[0] - x)

    def size(self, actor: Actor) -> int:
        if actor.post:
            return actor.post.size
        full, (_, width) = self.full_size(actor), self._places.get(actor.id, (0, WIDEST_SLOT))
        room = min(width * 1.3, width + 36)
        return round(full * next((scale for scale in SCALES if full * scale <= room), SCALES[-1]))

    def full_size(self, actor: Actor) -> int:
        spec = self._tables.enemies.get(actor.kind)
        size = actor.style.size or appearance().size(actor.kind, spec.rank if spec else "")
        return round(min(size * self._layout.zoom, (self._feet - TOP - HEADROOM) / HEIGHT))

    def _line_up(self, party: list[Actor]) -> dict[int, tuple[float, float]]:
        """The middle and the width of each standing figure's slot."""
        page, zoom, is_crowded = self._layout.page, self._layout.zoom, len(party) > CROWD
        hero_x = page.left + (CROWDED_HERO_X if is_crowded else HERO_X) * zoom
        start, end = (
            hero_x + (120 if is_crowded and not self._has_allies else 190) * zoom,
            page.right - 14,
        )
        # Everyone gets room for a name. A boss is served next, and what is left is shared by size.
        widest = WIDEST_SLOT * max(1, zoom)
        extras = [max(widest, self.full_size(actor)) - NARROWEST_SLOT for actor in party]
        room, widths = (
            end - start - NARROWEST_SLOT * len(party),
            [NARROWEST_SLOT + 0.0] * len(party),
        )
        for is_boss, most in ((True, BOSS_SHARE), (False, 1)):
            served = [index for index, actor in enumerate(party) if actor.is_boss == is_boss]
            share = min(1, room * most / max(1, sum(extras[index] for index in served)))
            for index in served:
                widths[index] += extras[index] * share
                room -= extras[index] * share
        places, x = {HERO: (hero_x, 210 * zoom)}, (start + end - sum(widths)) / 2
        for actor, width in zip(party, widths, strict=True):
            places[actor.id], x = (x + width / 2, width), x + width
        return places
