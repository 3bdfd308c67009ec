"""The places in a scene where the hero can do something: portals and merchants."""

from typing import Literal, NamedTuple

from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.space.directions import length

MERCHANTS = ("blacksmith", "potion_seller")


class Station(NamedTuple):
    kind: Literal[
        "map", "hub", "home", "blacksmith", "potion_seller"
    ]  # the first three are portals
    x: float
    y: float
    to: str = ""  # the map or the region


def stations(run: Run) -> list[Station]:
    layout, region = run.layout, run.scene.region
    if run.stage:
        further = layout.spots(marks.PORTAL, len(layout.rooms) - 1)[:1] * run.scene.is_cleared
        return [Station("home", *point, region) for point in layout.portals + further]
    maps, regions = run.content.maps_of(region), list(run.tables.regions)
    index = regions.index(region)
    roads = [(marks.EARLIER_HUB, regions[:index][-1:]), (marks.LATER_HUB, regions[index + 1 :][:1])]
    return [
        *(
            Station("map", *layout.spots(m)[0], to)
            for m, to in zip(marks.MAP_PORTALS, maps, strict=False)
        ),
        *(Station("hub", *layout.spots(mark)[0], to[0]) for mark, to in roads if to),
        Station("blacksmith", *layout.spots(marks.BLACKSMITH)[0]),
        Station("potion_seller", *layout.spots(marks.POTION_SELLER)[0]),
    ]


def in_reach(run: Run) -> Station | None:
    """The nearest, if it is near enough to use."""
    hero = run.hero
    distance, station = min((length(s.x - hero.x, s.y - hero.y), s) for s in stations(run))
    return station if distance <= run.rules.items.use_tiles else None
