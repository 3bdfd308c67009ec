"""The player's next objective, and where it is."""

from typing import NamedTuple

from shardkeep.campaigns.realms.rules import gates, loot, portals
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.campaigns.realms.rules.waking import UNAWARE
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import Cause


class Objective(NamedTuple):
    task: str  # `text/names.py` words each
    at: Point | None = None
    stage: str | None = None  # in a hub, the stage to play
    number: int = 0  # the level to reach, or the mobs that are left
    boss: Cause | None = None


def objective(run: Run) -> Objective:
    return _in_stage(run) if run.stage else _in_hub(run)


def _in_hub(run: Run) -> Objective:
    stages, clears, regions = run.tables.stages, run.state.tally.clears, list(run.tables.regions)
    by_level = sorted(stages, key=lambda name: stages[name].level_req)
    playable = [name for name in by_level if portals.is_playable(run, name)]
    waiting = [name for name in by_level if name not in clears]
    if not waiting or not playable:
        return Objective("roam")
    stage = next((name for name in playable if name not in clears), playable[-1])
    here, there = regions.index(run.scene.region), regions.index(run.content.region_of(stage))
    if here == there:
        task, to = "replay" if stage in clears else "enter", stages[stage].map
    else:
        task = "travel_to_replay" if stage in clears else "travel_to_enter"
        to = regions[here + 1 if there > here else here - 1]
    portal = next((s.x, s.y) for s in stations(run) if s.to == to)
    return Objective(task, portal, stage, stages[waiting[0]].level_req)


def _in_stage(run: Run) -> Objective:
    scene, hero, rooms = run.scene, run.hero, run.layout.rooms
    if here := [mob for mob in scene.mobs if mob.room == scene.room]:
        mob = min(here, key=lambda mob: length(mob.x - hero.x, mob.y - hero.y))
        if (stats := run.stats(mob)).is_boss:
            return Objective("defeat_boss", (mob.x, mob.y), boss=stats.cause)
        return Objective("clear_room", (mob.x, mob.y), number=len(here))
    if any(mob.mode not in UNAWARE and run.is_in_view(mob.x, mob.y) for mob in scene.mobs):
        return Objective("fight", (hero.x, hero.y))
    if chest := loot.chest_to_open(run):
        return Objective("open_chest", (chest.x, chest.y))
    if scene.is_cleared or not scene.mobs:
        portal = min(stations(run), key=lambda s: length(s.x - hero.x, s.y - hero.y))
        return Objective("return", (portal.x, portal.y))
    if strays := [mob for mob in gates.guards(run) if not rooms[mob.room].holds(mob.x, mob.y)]:
        return Objective("fight", (strays[0].x, strays[0].y))
    reached = _room_behind(run) if scene.room is None else scene.room
    ahead = [mob for mob in scene.mobs if mob.room > reached] or scene.mobs
    mob = min(ahead, key=lambda mob: mob.room)
    at = rooms[mob.room].centre if scene.room is None else run.layout.doorway(mob.room).centre
    if (stats := run.stats(mob)).is_boss:
        return Objective("face_boss", at, boss=stats.cause)
    return Objective("go_on", at)


def _room_behind(run: Run) -> int:
    """The room at the earlier end of the passage that the hero is in."""
    hero, doors = run.hero, range(1, len(run.layout.rooms))

    def detour(room: int) -> float:
        (ax, ay), (bx, by) = run.layout.rooms[room - 1].centre, run.layout.rooms[room].centre
        ways = length(ax - hero.x, ay - hero.y) + length(bx - hero.x, by - hero.y)
        return ways - length(ax - bx, ay - by)

    return min(doors, key=detour) - 1
