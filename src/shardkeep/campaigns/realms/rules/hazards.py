"""Traps, which work while the hero's room has a mob left in it."""

from shardkeep.campaigns.realms.content.schema import Hazard, ticks
from shardkeep.campaigns.realms.rules import telegraphs
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import NOBODY, Blow

MARKS = {"vents": marks.VENT, "turrets": marks.TURRET}


def trigger(run: Run) -> None:
    stage, room, now = run.stage, run.scene.room, run.state.tick
    assert stage
    if room is None or room not in run.content.mob_rooms(stage):
        return
    for name in stage.hazards:
        hazard = run.tables.hazards[name]
        period, spots = max(1, ticks(hazard.period_s)), sources(run, hazard, room)
        moment, count = now % period, len(spots)
        for index, spot in enumerate(spots):  # they take turns, evenly through the period
            if moment == period * index // count and _is_armed(run, hazard, room, spot):
                level = run.tables.difficulties[stage.difficulty].level
                damage = hazard.damage * stage.damage_mult * level
                blow = Blow(NOBODY, hazard.name, damage, hazard.push_force, hazard.debuff, level)
                telegraphs.leave(run, hazard.move, blow, *spot)


def sources(run: Run, hazard: Hazard, room: int) -> list[Point]:
    if hazard.at == "hero":
        return [(run.hero.x, run.hero.y)]
    return run.layout.spots(MARKS[hazard.at], room)


def _is_armed(run: Run, hazard: Hazard, room: int, spot: Point) -> bool:
    hero, guards = run.hero, [mob for mob in run.scene.mobs if mob.room == room]
    if hazard.at == "hero":
        return any(mob.mode != "asleep" for mob in guards)
    if hazard.at == "turrets":
        reach = run.tables.moves[hazard.move].travel_tiles
        if length(hero.x - spot[0], hero.y - spot[1]) > reach:
            return False
        return bool(guards) and run.floor.sees(*spot, hero.x, hero.y)
    return bool(guards)
