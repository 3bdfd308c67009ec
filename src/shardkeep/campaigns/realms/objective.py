"""What to do next, and which way it lies."""

from typing import NamedTuple

from shardkeep.campaigns.realms.rules import loot, portals
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.campaigns.realms.rules.waking import UNAWARE
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length


class Objective(NamedTuple):
    text: str
    at: Point | None = None
    stage: str | None = None  # in a hub, the stage to play


def objective(run: Run) -> Objective:
    return _in_stage(run) if run.stage else _in_hub(run)


def _in_hub(run: Run) -> Objective:
    stages, clears, regions = run.tables.stages, run.state.tally.clears, list(run.tables.regions)
    by_level = sorted(stages, key=lambda name: stages[name].level_req)
    playable = [name for name in by_level if portals.is_playable(run, name)]
    waiting = [name for name in by_level if name not in clears]
    if not waiting or not playable:
        return Objective("Every realm is free. Roam as you like.")
    stage = next((name for name in playable if name not in clears), playable[-1])
    title, region = run.content.title(stage), run.content.region_of(stage)
    text = f"Enter {title}"
    if stage in clears:
        text = f"Reach level {stages[waiting[0]].level_req}: replay {title}"
    to, onward = stages[stage].map, regions.index(region) - regions.index(run.scene.region)
    if onward:
        to = regions[regions.index(run.scene.region) + (1 if onward > 0 else -1)]
        text = f"{text}, from the {run.tables.regions[region].name} hub"
    return Objective(text, next((s.x, s.y) for s in stations(run) if s.to == to), stage)


def _in_stage(run: Run) -> Objective:
    scene, hero, rooms = run.scene, run.hero, run.layout.rooms
    if here := [mob for mob in scene.mobs if mob.room == scene.room]:
        mob = min(here, key=lambda mob: length(mob.x - hero.x, mob.y - hero.y))
        breed = run.breed(mob)
        text = f"Defeat {breed.name}" if breed.is_boss else f"Clear the room: {len(here)} left"
        return Objective(text, (mob.x, mob.y))
    if any(mob.mode not in UNAWARE and run.is_in_view(mob.x, mob.y) for mob in scene.mobs):
        return Objective("Fight them off", (hero.x, hero.y))
    if chest := loot.chest_to_open(run):
        return Objective("Open the chest", (chest.x, chest.y))
    if scene.is_cleared:
        portal = min(stations(run), key=lambda s: length(s.x - hero.x, s.y - hero.y))
        return Objective("Return to the hub", (portal.x, portal.y))
    reached = _room_behind(run) if scene.room is None else scene.room
    ahead = [mob for mob in scene.mobs if mob.room > reached] or scene.mobs
    mob = min(ahead, key=lambda mob: mob.room)
    text = f"Face {run.breed(mob).name}" if run.breed(mob).is_boss else "Go on to the next room"
    door = run.layout.doorway(mob.room).centre
    return Objective(text, rooms[mob.room].centre if scene.room is None else door)


def _room_behind(run: Run) -> int:
    """From a passage: the room at its earlier end."""
    hero, doors = run.hero, range(1, len(run.layout.rooms))

    def detour(room: int) -> float:
        (ax, ay), (bx, by) = run.layout.rooms[room - 1].centre, run.layout.rooms[room].centre
        ways = length(ax - hero.x, ay - hero.y) + length(bx - hero.x, by - hero.y)
        return ways - length(ax - bx, ay - by)

    return min(doors, key=detour) - 1
