"""Coming and going: hubs, stages, and being carried home (R23, R25, R28-R30)."""

from shardkeep.campaigns.realms import commands, events
from shardkeep.campaigns.realms.content.schema import rounded_down
from shardkeep.campaigns.realms.rules import lost_and_found, pouch, spawning
from shardkeep.campaigns.realms.rules.stations import in_reach, stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import HERO, Scene
from shardkeep.engine.errors import unknown

DOORSTEP = 1.5  # how far south of a portal the hero steps out


def stage_needs(run: Run, stage: str) -> str | None:
    """What keeps a stage's portal shut."""
    spec, needs = run.tables.stages[stage], []
    if spec.requires and spec.requires not in run.state.tally.clears:
        needs.append(f"clear {run.content.title(spec.requires)}")
    if run.hero.level < spec.level_req:
        needs.append(f"reach level {spec.level_req}")
    return f"First {' and '.join(needs)}." if needs else None


def hub_needs(run: Run, region: str) -> str | None:
    stage = run.tables.regions[region].hub_requires
    is_shut = stage and stage not in run.state.tally.clears
    return f"First clear {run.content.title(stage)}." if stage and is_shut else None


def is_playable(run: Run, stage: str) -> bool:
    """Whether a stage's portal and its region's hub are both open."""
    return not (stage_needs(run, stage) or hub_needs(run, run.content.region_of(stage)))


def entrances(run: Run, stage: str) -> list[int]:
    return [0, *run.state.portals.get(stage, ())]


def why_not_enter(run: Run, command: commands.Enter) -> str | None:
    if command.stage not in run.tables.stages:
        return unknown("stage", command.stage, run.tables.stages)
    name, station = run.tables.stages[command.stage].map, in_reach(run)
    if not station or (station.kind, station.to) != ("map", name):
        return f"Stand by the hub's portal to {run.tables.maps[name].name}."
    if command.portal not in entrances(run, command.stage):
        return stage_needs(run, command.stage) or "Touch that portal inside the stage to unlock it."
    return stage_needs(run, command.stage)


def enter(run: Run, command: commands.Enter) -> None:
    _begin(run, Scene(run.scene.region, command.stage))
    _step_out(run, run.layout.portals[command.portal])
    spawning.fill(run)


def why_not_leave(run: Run, command: commands.Leave) -> str | None:
    if not run.stage:
        return "You are in a hub already."
    return None if in_reach(run) else "Stand by a portal to return to the hub."


def leave(run: Run, command: commands.Leave | None = None) -> None:
    assert run.stage
    _come_to_hub(run, run.scene.region, run.stage.map)


def why_not_travel(run: Run, command: commands.Travel) -> str | None:
    if command.region not in run.tables.regions:
        return unknown("region", command.region, run.tables.regions)
    station = in_reach(run)
    if not station or (station.kind, station.to) != ("hub", command.region):
        return f"Stand by a hub's portal to the {run.tables.regions[command.region].name} hub."
    return hub_needs(run, command.region)


def travel(run: Run, command: commands.Travel) -> None:
    _come_to_hub(run, command.region, run.scene.region)


def unlock_touched(run: Run) -> None:
    """The first portal is always open, and the others stand between rooms."""
    hero, stage = run.hero, run.scene.stage
    assert stage
    for index, (x, y) in enumerate(run.layout.portals):
        is_touched = length(x - hero.x, y - hero.y) <= run.rules.items.use_tiles
        if is_touched and index not in entrances(run, stage):
            run.state.portals[stage] = sorted([*run.state.portals.get(stage, ()), index])
            run.emit(events.Unlocked(stage, index))


def fall(run: Run) -> None:
    scene, defeats = run.scene, run.state.tally.defeats
    assert scene.stage
    lost = min(run.hero.gold, rounded_down(scene.gold * run.rules.hero.death_costs))
    run.hero.gold -= lost
    defeats[scene.last_wound] = defeats.get(scene.last_wound, 0) + 1
    run.emit(events.Died(HERO, "hero", "You"))
    run.emit(events.Defeated(scene.stage, scene.last_wound, lost, scene.wounds))
    leave(run)


def _come_to_hub(run: Run, region: str, origin: str) -> None:
    hero = run.hero
    _begin(run, Scene(region))
    _step_out(run, next((s.x, s.y) for s in stations(run) if s.to == origin))
    hero.health, hero.afflictions, hero.buffs, hero.locks = run.max_health, {}, {}, {}
    pouch.refill(run)


def _begin(run: Run, scene: Scene) -> None:
    for loot in run.scene.loot[:]:
        lost_and_found.hand_in(run, loot)
    run.state.scene = scene
    run.survey()
    run.emit(events.Arrived(scene.region, scene.stage))


def _step_out(run: Run, portal: Point) -> None:
    hero, (x, y) = run.hero, portal
    hero.x, hero.y = x, y + run.floor.run_up(x, y, (0, 1), run.hero_radius, DOORSTEP)
    hero.push = hero.dodge = None
    run.scene.room = run.layout.room_at(hero.x, hero.y)
    run.scene.seen = [] if run.scene.room is None else [run.scene.room]
