"""The round of a hub: dress, sell, buy, pack, and set out."""

from typing import NamedTuple

from shardkeep.campaigns.realms.bots import equipment, potions, shopping, walking
from shardkeep.campaigns.realms.commands import Enter, Travel
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.rules import portals
from shardkeep.campaigns.realms.rules.stations import MERCHANTS, Station, stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.engine.core.messages import Command


class Task(NamedTuple):
    command: Command
    station: Station | None = None  # where it must be given


def next_task(run: Run) -> Task | None:
    """`None` if a mod has left no stage open."""
    if order := equipment.change_gear(run) or potions.pack(run):
        return Task(order)
    merchants = {station.kind: station for station in stations(run) if station.kind in MERCHANTS}
    if sale := shopping.next_sale(run):
        return Task(sale, min(merchants.values(), key=lambda m: walking.distance_to(run, m.x, m.y)))
    if purchase := shopping.next_gear(run):
        return Task(purchase, merchants["blacksmith"])
    if upgrade := shopping.next_upgrade(run):
        return Task(upgrade)
    if purchase := shopping.next_potion(run):
        return Task(purchase, merchants["potion_seller"])
    stage = objective(run).stage or _least_played(run)
    return _set_out(run, stage) if stage else None


def _least_played(run: Run) -> str | None:
    """For when the objective has no more to ask: the hardest first."""
    stages = [stage for stage in reversed(run.tables.stages) if portals.is_playable(run, stage)]
    return min(stages, key=lambda stage: run.state.tally.clears.get(stage, 0), default=None)


def _set_out(run: Run, stage: str) -> Task | None:
    regions, places = list(run.tables.regions), {(s.kind, s.to): s for s in stations(run)}
    here, there = regions.index(run.scene.region), regions.index(run.content.region_of(stage))
    if here == there:
        return Task(
            Enter(stage, _entrance(run, stage)), places["map", run.tables.stages[stage].map]
        )
    region = regions[here + (1 if there > here else -1)]
    return None if portals.hub_needs(run, region) else Task(Travel(region), places["hub", region])


def _entrance(run: Run, stage: str) -> int:
    """The last one unlocked, unless it comes for XP, or for the gold to buy potions."""
    is_stocked = any(flask and flask.count for flask in run.hero.pouch[:1])
    is_retry = stage not in run.state.tally.clears
    return portals.entrances(run, stage)[-1] if is_retry and is_stocked else 0
