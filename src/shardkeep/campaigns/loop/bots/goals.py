"""Reads a goal tree as three plain targets."""

from typing import NamedTuple

from shardkeep.campaigns.loop.bots.forecast import births_per_cycle
from shardkeep.campaigns.loop.rules.rewards import experience_for
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.worlds.world import Goal

UNREACHABLE = 10**9
GOLD_PER_KILL = 15  # coins, and loot that is sold or overflows


class Aim(NamedTuple):
    """What the hero still lacks."""

    experience: int = 0
    gold: int = 0
    cycles: int = 0


def current_aim(run: Run) -> Aim:
    """A world without a goal is played for experience."""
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
