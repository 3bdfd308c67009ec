"""A player's rough arithmetic: how hard the hero's side hits, and what a fight will cost.

Health and damage are in hundredths, as in the state.
"""

from collections.abc import Iterator

from shardkeep.campaigns.loop.behaviours.buildings import Spawns
from shardkeep.campaigns.loop.rules.equipment import Loadout
from shardkeep.campaigns.loop.rules.levels import enemy_points
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import hundredths
from shardkeep.campaigns.loop.worlds.world import Cell


def spawners(run: Run) -> Iterator[tuple[Cell, Spawns]]:
    for cell, building in run.board.building_at.items():
        if spawns := run.content.buildings[building.kind].spawns:
            yield cell, spawns


def births_per_cycle(run: Run) -> dict[str, float]:
    """How many of each enemy a cycle brings, from buildings and from the wild."""
    births = {kind: roamers_per_cycle(run, kind) for kind in run.content.enemies}
    for _, spawns in spawners(run):
        births[spawns.enemy] += spawns.count / spawns.every_cycles
    return births


def roamers_per_cycle(run: Run, kind: str) -> float:
    roams = run.content.enemies[kind].roams
    seconds = len(run.board.road) * run.rules.time.tick_seconds
    return seconds / roams.every_seconds * roams.chance / 100 if roams else 0.0


def meeting_place(run: Run, kind: str, place: int) -> int:
    """Where the hero will be standing when an enemy at `place` stops him."""
    return (place - run.content.enemies[kind].battle_radius) % len(run.board.road)


def firepower(run: Run, blow: int, kind: str, place: int) -> float:
    """Damage per round to an enemy at a place, from the towers and a hero who deals `blow`."""
    return blow * run.board.damage_multiplier(meeting_place(run, kind, place)) + tower_fire(
        run, place
    )


def tower_fire(run: Run, place: int) -> int:
    """Damage per second that the towers can deal to an enemy at a place."""
    towers = (run.content.buildings[tower.kind] for tower in run.board.towers_covering(place))
    return sum(hundredths(tower.shoots.damage) for tower in towers if tower.shoots)


def seconds_to_reach(run: Run, place: int) -> float:
    """How long an enemy bred at the cycle's end stands at a place before the hero walks up."""
    return place * run.rules.time.tick_seconds


def harm_per_round(run: Run, loadout: Loadout, kind: str, level: int) -> float:
    spec = run.content.enemies[kind]
    blow = loadout.damage_taken(enemy_points(run, spec.damage, level), kind)
    return blow * (100 - loadout.block_chance) / 100 / spec.rounds_per_attack


def crowding(run: Run, spawns: Spawns) -> float:
    """How many of a brood strike in a round: those that give support come all at once."""
    spec = run.content.enemies[spawns.enemy]
    return spawns.count if spec.support_radius > spec.battle_radius else 1.0
