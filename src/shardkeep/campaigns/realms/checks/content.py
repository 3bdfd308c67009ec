"""Checks content: its ids exist, its tables agree, and its maps have their marks and space."""

from collections.abc import Iterator

from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.content.schema import Stage, Tables
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.engine.content.audit import Fault, Reference
from shardkeep.text import tr, tr_later

HERO_TOO_LARGE = tr_later("the hero is too large to stand on {mark}")


def references(content: Content) -> Iterator[Reference]:
    tables, hero = content.tables, content.tables.rules.hero
    unattended = [name for name, move in content.moves.items() if not move.needs_mob]
    gear = [*tables.armour, *tables.weapons]
    yield from (("rules", "hero.equipped", kind, gear) for kind in hero.equipped)
    yield from (("rules", "hero.carried", kind, content.items) for kind in hero.carried)
    yield "rules", "hero.pouch", hero.pouch, tables.potions
    yield "rules", "hero.level", str(hero.level), tables.levels
    for name, weapon in tables.weapons.items():
        yield "weapons", f"{name}.family", weapon.family, tables.families
    for name, family in tables.families.items():
        yield from (("families", f"{name}.chain", it, tables.attacks) for it in family.chain)
        yield "families", f"{name}.special", family.special, tables.attacks
    for name, tier in tables.tiers.items():
        yield "tiers", f"{name}.size", tier.size, tables.sizes
    for name, mob in tables.mobs.items():
        yield "mobs", f"{name}.tier", mob.tier, tables.tiers
        yield "mobs", f"{name}.move", mob.move, tables.moves
    for name, cast in tables.casts.items():
        yield "casts", name, name, tables.regions
        yield from (("casts", f"{name}.{mob}", mob, tables.mobs) for mob in cast)
    for name, elite in tables.elites.items():
        yield "elites", f"{name}.size", elite.size, tables.sizes
        yield "elites", f"{name}.move", elite.move, tables.moves
        yield "elites", f"{name}.last_move", elite.last_move, unattended
        if elite.summon:
            yield "elites", f"{name}.summon.size", elite.summon.size, tables.sizes
    for name, hazard in tables.hazards.items():
        yield "hazards", f"{name}.move", hazard.move, unattended
    for name, region in tables.regions.items():
        yield "regions", name, name, tables.hubs
        yield "regions", f"{name}.boss", region.boss, tables.mobs
        yield "regions", f"{name}.hub_requires", region.hub_requires, tables.stages
        for move in (move for phase in region.boss_phases for move in phase):
            yield "regions", f"{name}.boss_phases", move, tables.moves
    for name, spec in tables.maps.items():
        yield "maps", f"{name}.region", spec.region, tables.regions
    for name, stage in tables.stages.items():
        for place, mention, known in _in_stage(content, stage):
            yield "stages", f"{name}.{place}", mention, known


def _in_stage(content: Content, stage: Stage) -> Iterator[tuple[str, str | None, list[str]]]:
    tables = content.tables
    yield "map", stage.map, [*tables.maps]
    yield "difficulty", stage.difficulty, [*tables.difficulties]
    yield "requires", stage.requires, [*tables.stages]
    yield "prize", stage.prize, [*content.items]
    if stage.boss:
        yield "boss.prize", stage.boss.prize, [*content.items]
    tiers = [*tables.tiers]
    yield from ((f"mobs.{size}.tier", draw.tier, tiers) for size, draw in stage.mobs.items())
    yield from (("elites", elite, [*tables.elites]) for elite in stage.elites)
    yield from (("hazards", hazard, [*tables.hazards]) for hazard in stage.hazards)
    for phase in stage.boss_phases or ():
        yield from (("boss_phases", move, [*tables.moves]) for move in phase)


def table_faults(content: Content) -> Iterator[Fault]:
    tables, hero = content.tables, content.tables.rules.hero
    for table in Tables.__struct_fields__:
        if table != "rules" and "" in getattr(tables, table):
            yield table, '""', tr("an id cannot be empty")
    for table, others in (("weapons", tables.armour), ("potions", tables.armour | tables.weapons)):
        for kind in (kind for kind in getattr(tables, table) if kind in others):
            yield table, kind, tr("another table of items has this id")
    if not any(kind in tables.weapons for kind in hero.equipped):
        yield "rules", "hero.equipped", tr("the hero must hold a weapon")
    if not any(tables.rules.rewards.groups.values()):
        yield "rules", "rewards.groups", tr("some group must have a chance")
    for number, (name, level) in enumerate(tables.levels.items(), 1):
        last = content.levels[max(0, number - 2)]
        if name != str(number) or level.xp_total < last.xp_total:
            yield "levels", name, tr("levels count up from 1, and none needs less XP than the last")
        if level.max_health < last.max_health:
            yield "levels", f"{name}.max_health", tr("no level has less health than the last")
    for name, chest in tables.chests.items():
        if chest.gold_max < chest.gold_min:
            yield "chests", f"{name}.gold_max", tr("it is less than {field}", field="gold_min")


def empty_tiers(tables: Tables) -> Iterator[Fault]:
    in_use = [mob.tier for mob in tables.mobs.values()]
    for name, stage in tables.stages.items():
        for size, draw in stage.mobs.items():
            if draw.tier not in in_use:
                cause = tr("no mob has the tier {tier}", tier=repr(draw.tier))
                yield "stages", f"{name}.mobs.{size}.tier", cause


def stage_faults(content: Content, name: str) -> Iterator[Fault]:
    tables, stage = content.tables, content.tables.stages[name]
    tiers = [draw.tier for draw in stage.mobs.values() if draw.count]
    if not stage.boss and not tiers:
        yield "stages", f"{name}.mobs", tr("a stage needs a mob or a boss, or it cannot be cleared")
    boss_tier = tables.mobs[tables.regions[content.region_of(name)].boss].tier
    if stage.boss and boss_tier in tiers:
        cause = tr("the tier {tier} is its boss's alone", tier=repr(boss_tier))
        yield "stages", f"{name}.mobs", cause
    chain = [name]
    while (earlier := tables.stages[chain[-1]].requires) and earlier not in chain:
        chain.append(earlier)
    if earlier == name == min(chain):  # a circle of stages is one fault
        circle = " > ".join([*chain, name])
        cause = tr("the stage waits for itself, so it never opens ({stages})", stages=circle)
        yield "stages", f"{name}.requires", cause


def hub_faults(content: Content, region: str) -> Iterator[Fault]:
    regions = list(content.tables.regions)
    for name in content.maps_of(region)[len(marks.MAP_PORTALS) :]:
        cause = tr("a region has at most {limit} maps", limit=len(marks.MAP_PORTALS))
        yield "maps", f"{name}.region", cause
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
            cause = tr_later("the hub needs a {mark}")
            if mark in marks.MAP_PORTALS:
                cause = tr_later("the hub needs a {mark}, and has no open ground left for one")
            yield "hubs", f"{region}.tiles", tr(cause, mark=repr(mark))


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
            cause = tr("room {room} needs a {mark}", room=room + 1, mark=repr(mark))
            yield "maps", f"{name}.rooms", cause


def hub_fit(content: Content, region: str) -> Iterator[Fault]:
    hub, hero = content.hub(region), content.tables.sizes["hero"].radius_tiles
    for mark in marks.START + marks.MAP_PORTALS + marks.EARLIER_HUB + marks.LATER_HUB:
        if not all(hub.floor.fits(*spot, hero) for spot in hub.spots(mark)):
            yield "hubs", f"{region}.tiles", tr(HERO_TOO_LARGE, mark=repr(mark))


def map_fit(content: Content, name: str) -> Iterator[Fault]:
    layout, hero = content.map(name), content.tables.sizes["hero"].radius_tiles
    if not all(layout.floor.fits(*portal, hero) for portal in layout.portals):
        yield "maps", f"{name}.rooms", tr(HERO_TOO_LARGE, mark=repr(marks.PORTAL))
    way_out = layout.spots(marks.PORTAL, len(layout.rooms) - 1)[0]
    if not layout.routes.waypoint(*layout.portals[0], hero, way_out):
        yield "maps", f"{name}.rooms", tr("the hero cannot walk from the first portal to the last")


def mob_fit(content: Content, name: str) -> Iterator[Fault]:
    tables, stage = content.tables, content.tables.stages[name]
    layout, rooms, place = content.map(stage.map), content.mob_rooms(stage), f"{stage.map}.rooms"
    widest = max((content.radius(d.tier) for d in stage.mobs.values() if d.count), default=0)
    for room in rooms:
        if not any(layout.free_spots(room, widest)):
            cause = tr(
                "room {room} has no space for the mobs of {stage}", room=room + 1, stage=name
            )
            yield "maps", place, cause
    if stage.boss:
        boss = tables.mobs[tables.regions[content.region_of(name)].boss]
        spot = layout.spots(marks.BOSS, rooms.stop)[0]
        if not layout.floor.fits(*spot, content.radius(boss.tier)):
            cause = tr("the boss is too large to stand on {mark}", mark=repr(marks.BOSS))
            yield "maps", place, cause
