"""The places in a scene where the hero can do something: portals and merchants."""

from functools import lru_cache
from typing import Literal, NamedTuple

from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.space.directions import length

StationKind = Literal["map", "hub", "home", "blacksmith", "potion_seller"]  # portals come first
MERCHANTS = ("blacksmith", "potion_seller")
KEPT_SCENES = 16


class Station(NamedTuple):
    kind: StationKind
    x: float
    y: float
    to: str = ""  # the map or the region


def stations(run: Run) -> tuple[Station, ...]:
    if run.stage:
        return _of_map(run.layout, run.scene.region, run.scene.is_cleared)
    return _of_hub(run.content, run.scene.region)


@lru_cache(KEPT_SCENES)
def _of_map(layout: marks.Layout, region: str, is_cleared: bool) -> tuple[Station, ...]:
    further = layout.spots(marks.PORTAL, len(layout.rooms) - 1)[:1] if is_cleared else []
    return tuple(Station("home", *point, region) for point in layout.portals + further)


@lru_cache(KEPT_SCENES)
def _of_hub(content: Content, region: str) -> tuple[Station, ...]:
    layout = content.hub(region)
    maps, regions = content.maps_of(region), list(content.tables.regions)
    index = regions.index(region)
    roads = [(marks.EARLIER_HUB, regions[:index][-1:]), (marks.LATER_HUB, regions[index + 1 :][:1])]
    return (
        *(
            Station("map", *layout.spots(m)[0], to)
            for m, to in zip(marks.MAP_PORTALS, maps, strict=False)
        ),
        *(Station("hub", *layout.spots(mark)[0], to[0]) for mark, to in roads if to),
        Station("blacksmith", *layout.spots(marks.BLACKSMITH)[0]),
        Station("potion_seller", *layout.spots(marks.POTION_SELLER)[0]),
    )


def in_reach(run: Run) -> Station | None:
    """The nearest, if it is near enough to use."""
    x, y, reach = run.hero.x, run.hero.y, run.rules.items.use_tiles
    near = None
    for station in stations(run):
        if abs(station.x - x) <= reach and (far := length(station.x - x, station.y - y)) <= reach:
            near, reach = station, far
    return near
