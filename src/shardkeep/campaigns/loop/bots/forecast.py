"""A player's rough arithmetic: what the goal still needs, and what a fight will cost.

Health and damage are in hundredths, as in the state.
"""

from collections.abc import Iterator
from typing import NamedTuple

from shardkeep.campaigns.loop.content.schema import Spawns
from shardkeep.campaigns.loop.rules.equipment import Loadout
from shardkeep.campaigns.loop.rules.levels import enemy_points
from shardkeep.campaigns.loop.rules.rewards import experience_for
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import hundredths
from shardkeep.campaigns.loop.worlds.world import Cell, Goal

UNREACHABLE = 10**9
GOLD_PER_KILL = 15  # coins, and loot that is sold or overflows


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


class Aim(NamedTuple):
    """What the hero still lacks."""

    experience: int = 0
    gold: int = 0
    cycles: int = 0


def current_aim(run: Run) -> Aim:
    """What the hero still lacks. A world without a goal is played for experience."""
    return _aim_for(run, run.world.goal) if run.world.goal else Aim(experience=UNREACHABLE)


def cycles_to_earn(run: Run, aim: Aim) -> float:
    """How long the experience and gold will take if nothing more is built."""
    kills = experience = 0.0
    for kind, births in births_per_cycle(run).items():
        kills += births
        experience += births * experience_for(run, kind)
    experience += kills * run.options.overflow_xp / 4  # about one kill in four overflows something
    return max(aim.experience / max(experience, 1), aim.gold / max(kills * GOLD_PER_KILL, 1))


def _aim_for(run: Run, goal: Goal) -> Aim:
    parts = [_aim_for(run, subgoal) for subgoal in goal.subgoals]
    match goal.goal:
        case "experience":
            return Aim(experience=max(0, goal.quantity - run.hero.experience))
        case "gold":
            return Aim(gold=max(0, goal.quantity - run.hero.gold))
        case "cycles":
            return Aim(cycles=max(0, goal.quantity - run.state.cycles))
        case "bosses":
            return _all_of([_aim_at_boss(run, kind) for kind in run.bosses])
        case "AND":
            return _all_of(parts)
        case "OR":
            return min(parts, key=lambda aim: _cycles_to_meet(run, aim), default=Aim(UNREACHABLE))


def _aim_at_boss(run: Run, kind: str) -> Aim:
    boss = run.content.enemies[kind].boss
    if boss is None or run.state.bosses.get(kind) == "dead":
        return Aim()
    experience = max(0, boss.experience - run.hero.experience)
    return Aim(experience, cycles=max(1, boss.cycles - run.state.cycles))


def _all_of(aims: list[Aim]) -> Aim:
    return Aim(*(max(amounts) for amounts in zip(*aims, strict=True)))


def _cycles_to_meet(run: Run, aim: Aim) -> float:
    return max(aim.cycles, cycles_to_earn(run, aim))
