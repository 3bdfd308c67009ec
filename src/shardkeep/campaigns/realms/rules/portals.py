"""Entering and leaving stages, travel between hubs, and the hero's defeat (R23, R25, R28-R30)."""

from shardkeep.campaigns.realms import commands, events
from shardkeep.campaigns.realms.content.schema import rounded_down
from shardkeep.campaigns.realms.rules import gates, lost_and_found, pouch, spawning
from shardkeep.campaigns.realms.rules.stations import in_reach, stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import HERO, Cause, Scene, add_count
from shardkeep.engine.core.messages import Refusal, refuse

STEP_OUT_TILES = 1.5  # how far south of a portal the hero steps out
LEAVE_AWAY = refuse("leave_away")


def stage_needs(run: Run, stage: str) -> Refusal | None:
    """What keeps a stage's portal shut."""
    spec = run.tables.stages[stage]
    is_too_low = run.hero.level < spec.level_req
    if spec.requires and spec.requires not in run.state.tally.clears:
        if is_too_low:
            return refuse("needs_clear_and_level", stage=spec.requires, level=spec.level_req)
        return refuse("needs_clear", stage=spec.requires)
    return refuse("needs_level", level=spec.level_req) if is_too_low else None


def hub_needs(run: Run, region: str) -> Refusal | None:
    stage = run.tables.regions[region].hub_requires
    is_shut = stage and stage not in run.state.tally.clears
    return refuse("needs_clear", stage=stage) if is_shut else None


def is_playable(run: Run, stage: str) -> bool:
    """Whether a stage's portal and its region's hub are both open."""
    return not (stage_needs(run, stage) or hub_needs(run, run.content.region_of(stage)))


def entrances(run: Run, stage: str) -> list[int]:
    return [0, *run.state.portals.get(stage, ())]


def why_not_enter(run: Run, command: commands.Enter) -> Refusal | None:
    if command.stage not in run.tables.stages:
        return refuse("unknown_id", what="stage", given=command.stage, known=[*run.tables.stages])
    name, station = run.tables.stages[command.stage].map, in_reach(run)
    if not station or (station.kind, station.to) != ("map", name):
        return refuse("enter_away", map=name)
    if command.portal not in entrances(run, command.stage):
        return stage_needs(run, command.stage) or refuse("entrance_locked")
    return stage_needs(run, command.stage)


def enter(run: Run, command: commands.Enter) -> None:
    arrive(run, command.stage, command.portal)
    spawning.fill(run)
    if run.rules.mobs.has_gates:
        gates.shut_next(run, run.layout.room_after(command.portal))


def arrive(run: Run, stage: str, portal: int) -> None:
    """Put the hero by one of a stage's entrances. The stage is still empty."""
    _begin(run, Scene(run.content.region_of(stage), stage))
    _step_out(run, run.layout.portals[portal])


def why_not_leave(run: Run, command: commands.Leave) -> Refusal | None:
    if not run.stage:
        return refuse("in_hub")
    if run.state.encounter and not run.state.encounter.may_leave:
        return refuse("no_leaving")
    return None if in_reach(run) else LEAVE_AWAY


def leave(run: Run, command: commands.Leave | None = None) -> None:
    assert run.stage
    if encounter := run.state.encounter:
        encounter.health = run.hero.health
        encounter.ending = "withdrawal" if run.hero.health else "defeat"
    _come_to_hub(run, run.scene.region, run.stage.map)


def why_not_travel(run: Run, command: commands.Travel) -> Refusal | None:
    if command.region not in run.tables.regions:
        return refuse(
            "unknown_id", what="region", given=command.region, known=[*run.tables.regions]
        )
    station = in_reach(run)
    if not station or (station.kind, station.to) != ("hub", command.region):
        return refuse("travel_away", region=command.region)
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


def defeat_hero(run: Run) -> None:
    """The hero has no health left. He loses some gold, and returns to the hub (R30)."""
    scene, cause = run.scene, run.scene.last_wound or Cause("unknown", "")
    assert scene.stage
    lost = min(run.hero.gold, rounded_down(scene.gold * run.rules.hero.death_costs))
    run.hero.gold -= lost
    add_count(run.state.tally.defeats, cause, 1)
    run.emit(events.Died(HERO, "hero", None))
    run.emit(events.Defeated(scene.stage, cause, lost, scene.wounds))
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
    run.state.scene, scene.since = scene, run.state.tick
    run.load_scene()
    run.emit(events.Arrived(scene.region, scene.stage))


def _step_out(run: Run, portal: Point) -> None:
    hero, (x, y) = run.hero, portal
    hero.x, hero.y = x, y + run.floor.run_up(x, y, (0, 1), run.hero_radius, STEP_OUT_TILES)
    hero.push = hero.dodge = hero.charge = None
    run.scene.room = run.layout.room_at(hero.x, hero.y)
    run.scene.seen = [] if run.scene.room is None else [run.scene.room]
