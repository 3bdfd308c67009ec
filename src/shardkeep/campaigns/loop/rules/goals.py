"""Winning and losing (L33, L34)."""

from statistics import fmean

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Withdraw
from shardkeep.campaigns.loop.rules.settling import settle_buildings, settle_sales
from shardkeep.campaigns.loop.run import Bounds, Run
from shardkeep.campaigns.loop.state import Ending
from shardkeep.campaigns.loop.worlds.world import Goal
from shardkeep.engine.core.messages import Refusal, refuse
from shardkeep.engine.formats.save import Outcome

OUTCOMES: dict[Ending | None, Outcome] = {"goal": "won", "death": "lost", "deadline": "lost"}


def progress(run: Run, goal: Goal) -> tuple[int, int]:
    """What the hero has, and what the goal needs. A group counts its subgoals."""
    match goal.goal:
        case "experience":
            return run.hero.experience, goal.quantity
        case "gold":
            return run.hero.gold, goal.quantity
        case "cycles":
            return run.state.cycles, goal.quantity
        case "bosses":
            return list(run.state.bosses.values()).count("dead"), len(run.bosses)
        case "AND" | "OR":
            met = sum(is_met(run, subgoal) for subgoal in goal.subgoals)
            return met, len(goal.subgoals) if goal.goal == "AND" else 1


def is_met(run: Run, goal: Goal) -> bool:
    have, need = progress(run, goal)
    return have >= need


def share_met(run: Run, goal: Goal) -> float:
    """From 0 to 1: the mean of an AND's subgoals, and the best of an OR's."""
    if goal.subgoals:
        shares = [share_met(run, subgoal) for subgoal in goal.subgoals]
        return fmean(shares) if goal.goal == "AND" else max(shares)
    have, need = progress(run, goal)
    return have / need if have < need else 1.0


def check_victory(run: Run) -> None:
    if run.world.goal and is_met(run, run.world.goal):
        end(run, "goal")


def check_deadline(run: Run) -> None:
    limit = run.options.cycle_limit
    if not run.state.ending and limit is not None and run.state.cycles >= limit:
        end(run, "deadline")


def check_bounds(run: Run, bounds: Bounds, *, was_fighting: bool) -> None:
    """End an encounter whose battle is won, whose enemies are all dead, or whose time is up."""
    state = run.state
    if bounds.is_one_battle and not state.battle and (was_fighting or not state.enemies):
        end(run, "goal")
    elif bounds.seconds is not None and run.seconds >= bounds.seconds:
        end(run, "time")


def why_not_withdraw(run: Run, command: Withdraw) -> Refusal | None:
    if not (run.bounds and run.bounds.can_withdraw):
        return refuse("cannot_withdraw")
    return refuse("in_battle") if run.state.battle else None


def withdraw(run: Run, command: Withdraw) -> None:
    end(run, "withdrawal")


def end(run: Run, ending: Ending) -> None:
    settle_buildings(run)
    settle_sales(run)
    run.state.ending = ending
    run.emit(events.Ended(OUTCOMES.get(ending), ending))
