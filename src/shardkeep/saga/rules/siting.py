"""What follows from where a building stands, and what playing a card there would bring."""

from typing import NamedTuple

from shardkeep.campaigns.loop.commands import Build
from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.engine.core.messages import Event
from shardkeep.saga.fields.road import working_buildings
from shardkeep.saga.rules import building, forecast, night, raids
from shardkeep.saga.run import Run
from shardkeep.saga.state import Cell


class Plan(NamedTuple):
    """A card, played on a copy of the run."""

    run: Run
    building: Building  # that it made or raised
    happened: list[Event]


def plan(run: Run, command: Build) -> Plan:
    copy = forecast.luckless_copy(run)
    building.build(copy, command)
    return Plan(copy, copy.road.board.building_at[command.x, command.y], copy.events)


def is_lair(run: Run, kind: str) -> bool:
    return run.content.card_of(kind).lair is not None


def helpers_of(run: Run, cell: Cell) -> list[Building]:
    """The helpers that would take part in a fight round a cell."""
    return [it for it in working_buildings(run, cell) if not is_lair(run, it.kind)]


def fights_near(run: Run, cell: Cell) -> tuple[int, bool]:
    """How many raids a cell would be in, a shared one counting once, and whether in the Gate's."""
    reach = run.rules.day.reach
    near = (lair for lair in run.lairs() if distance(cell, (lair.x, lair.y)) <= reach)
    fights = {frozenset(it.id for it in raids.lairs_raided(run, lair)) for lair in near}
    twin = run.road.board.building_at.get(cell)
    return len(fights), night.has_room_at_gate(run, cell, run.tier(twin.id) + 1 if twin else 1)


def raids_to_come(run: Run) -> int:
    """The raids left before the next dawn. The Keeper's act has none."""
    return 0 if run.is_finale else run.state.raids_left


def raids_needed(run: Run) -> int:
    """How many raids it takes to bring down every standing lair, a shared one counting once."""
    return len({frozenset(it.id for it in raids.lairs_raided(run, lair)) for lair in run.lairs()})


def arenas_of(run: Run, helper: Building) -> list[Building]:
    """The lairs in whose raids it takes part."""
    return [lair for lair in run.lairs() if helper in helpers_of(run, (lair.x, lair.y))]
