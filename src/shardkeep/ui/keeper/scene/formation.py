"""Where each fighter stands, and how large it is there."""

from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.keeper.state import HERO
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import TOP, Layout
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.appearance import appearance

FLOOR, PLATE = 96, 88  # from the feet to the bottom of the field, and of the name
HEADROOM = 78  # for a row of signs and the target's tag
HEIGHT = 0.9  # of a figure above its feet, as a share of its size
HERO_X, CROWDED_HERO_X, CROWD = 240, 140, 5
WIDEST_SLOT, NARROWEST_SLOT = 190, 90


class Placement(NamedTuple):
    slot: FRect  # from its head to its name
    feet: float
    full_size: int
    size: float  # in this crowd


class Formation:
    def __init__(self, context: KeeperContext, layout: Layout) -> None:
        self._context, self._layout = context, layout
        self._feet = layout.field.bottom - max(PLATE, FLOOR * layout.zoom)
        self._places = self._line_up()

    def stand(self, actor: Actor, ease: float) -> Placement:
        """Moves it the share `ease` of the way to its place. The fallen stay where they fell."""
        x, width = self._places.get(actor.id, (actor.x or 0, WIDEST_SLOT))
        actor.x = x if actor.x is None else actor.x + (x - actor.x) * ease
        full = self._full_size(actor)
        size = min(full, round(min(width * 1.25, width + 28) / 8) * 8)
        slot = FRect(actor.x - width / 2, self._feet - size * HEIGHT, width, size * HEIGHT + PLATE)
        return Placement(slot, self._feet, full, size)

    def _full_size(self, actor: Actor) -> int:
        spec = self._context.tables.enemies.get(actor.kind)
        size = appearance().size(actor.kind, spec.rank if spec else "") * self._layout.zoom
        return round(min(size, (self._feet - TOP - HEADROOM) / HEIGHT))

    def _line_up(self) -> dict[int, tuple[float, float]]:
        """The middle and the width of each standing figure's slot."""
        page, zoom, actors = self._layout.page, self._layout.zoom, self._context.director.actors
        party = [actor for actor in actors.values() if actor.id != HERO and not actor.fell_at]
        is_crowded = len(party) > CROWD
        hero_x = page.left + (CROWDED_HERO_X if is_crowded else HERO_X) * zoom
        start, end = hero_x + (120 if is_crowded else 190) * zoom, page.right - 14
        # Everyone gets room for a name; what is left is shared by size.
        widest = WIDEST_SLOT * max(1, zoom)
        extras = [max(widest, self._full_size(actor)) - NARROWEST_SLOT for actor in party]
        spare = min(1, (end - start - NARROWEST_SLOT * len(party)) / max(1, sum(extras)))
        widths = [NARROWEST_SLOT + extra * spare for extra in extras]
        places, x = {HERO: (hero_x, 210 * zoom)}, (start + end - sum(widths)) / 2
        for actor, width in zip(party, widths, strict=True):
            places[actor.id], x = (x + width / 2, width), x + width
        return places
