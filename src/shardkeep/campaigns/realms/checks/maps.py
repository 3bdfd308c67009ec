"""Checks that hubs and maps bear the marks that the rules look for, and that bodies fit there."""

from collections.abc import Iterator

from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.engine.content.audit import Fault


def hub_faults(content: Content, region: str) -> Iterator[Fault]:
    regions = list(content.tables.regions)
    for name in content.maps_of(region)[len(marks.MAP_PORTALS) :]:
        yield "maps", f"{name}.region", f"a region has at most {len(marks.MAP_PORTALS)} maps"
    needed = marks.START + marks.BLACKSMITH + marks.POTION_SELLER
    needed += marks.MAP_PORTALS[: len(content.maps_of(region))]
    if region != regions[0]:
        needed += marks.EARLIER_HUB
    if region != regions[-1]:
        needed += marks.LATER_HUB
    try:
        hub = content.hub(region)
    except ValueError as error:
        yield "hubs", f"{region}.tiles", str(error)
    else:
        for mark in (mark for mark in needed if not hub.spots(mark)):
            yield "hubs", f"{region}.tiles", f"the hub needs a {mark!r}"


def map_faults(content: Content, name: str) -> Iterator[Fault]:
    try:
        layout, last = content.map(name), len(content.tables.maps[name].rooms) - 1
    except ValueError as error:
        yield "maps", f"{name}.rooms", str(error)
        return
    needed = [(marks.PORTAL, 0), (marks.PORTAL, last)]
    for stage in (content.tables.stages[stage] for stage in content.stages_of(name)):
        needed += [(marks.CHEST, room) for room in content.mob_rooms(stage)]
        if stage.boss:
            needed += [(marks.BOSS, last), (marks.GOLDEN_CHEST, last)]
    for mark, room in needed:
        if not layout.spots(mark, room):
            yield "maps", f"{name}.rooms", f"room {room + 1} needs a {mark!r}"


def hub_fit(content: Content, region: str) -> Iterator[Fault]:
    hub, hero = content.hub(region), content.tables.sizes["hero"].radius_tiles
    for mark in marks.START + marks.MAP_PORTALS + marks.EARLIER_HUB + marks.LATER_HUB:
        if not all(hub.floor.fits(*spot, hero) for spot in hub.spots(mark)):
            yield "hubs", f"{region}.tiles", f"the hero is too large to stand on {mark!r}"


def map_fit(content: Content, name: str) -> Iterator[Fault]:
    layout, hero = content.map(name), content.tables.sizes["hero"].radius_tiles
    if not all(layout.floor.fits(*portal, hero) for portal in layout.portals):
        yield "maps", f"{name}.rooms", f"the hero is too large to stand on {marks.PORTAL!r}"
    way_out = layout.spots(marks.PORTAL, len(layout.rooms) - 1)[0]
    if not layout.routes.waypoint(*layout.portals[0], hero, way_out):
        yield "maps", f"{name}.rooms", "the hero cannot walk from the first portal to the last"


def mob_fit(content: Content, name: str) -> Iterator[Fault]:
    tables, stage = content.tables, content.tables.stages[name]
    layout, rooms, place = content.map(stage.map), content.mob_rooms(stage), f"{stage.map}.rooms"
    widest = max((content.radius(d.tier) for d in stage.mobs.values() if d.count), default=0)
    for room in rooms:
        if not any(layout.free_spots(room, widest)):
            yield "maps", place, f"room {room + 1} has no space for the mobs of {name}"
    if stage.boss:
        boss = tables.mobs[tables.regions[content.region_of(name)].boss]
        spot = layout.spots(marks.BOSS, rooms.stop)[0]
        if not layout.floor.fits(*spot, content.radius(boss.tier)):
            yield "maps", place, f"the boss is too large to stand on {marks.BOSS!r}"
