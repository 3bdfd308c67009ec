"""Says what is wrong with a draft, on which cells, and what to do about it.

A file can only describe a single line of steps, so the road's shape is examined here. Whether the
result is a world is for the reader to say, and how it would play is for the rules.
"""

from collections.abc import Iterator
from typing import NamedTuple

from shardkeep.campaigns.loop.campaign import start_trial
from shardkeep.campaigns.loop.content.schema import Content, EnemySpec
from shardkeep.campaigns.loop.rules import goals, spawning
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import CASTLE
from shardkeep.campaigns.loop.worlds.editing import roads
from shardkeep.campaigns.loop.worlds.editing.draft import UNNAMED, Draft
from shardkeep.campaigns.loop.worlds.editing.map_edits import misplacement
from shardkeep.campaigns.loop.worlds.editing.value_edits import outline
from shardkeep.campaigns.loop.worlds.reader import parse_world
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, Cell, Goal, World, distance
from shardkeep.engine.errors import BadFile
from shardkeep.text import counted


class Problem(NamedTuple):
    text: str
    cells: tuple[Cell, ...] = ()


class Diagnosis(NamedTuple):
    faults: list[Problem]  # with any of these, there is no world
    warnings: list[Problem]  # legal, but probably not meant
    world: World | None = None


def diagnose(draft: Draft, content: Content) -> Diagnosis:
    if faults := [*_road_faults(draft), *_building_faults(draft, content)]:
        return Diagnosis(faults, [])
    try:
        world = parse_world(draft.document(), UNNAMED, content).world
    except BadFile as fault:
        return Diagnosis([Problem(f"{fault.place}: {fault.cause}.")], [])
    run = start_trial(world, content).run
    return Diagnosis([], [*_blocked_spawners(run), *_goal_warnings(run)], world)


def goal_warnings(world: World, content: Content) -> list[str]:
    """What the editor would say of a finished world's goal, if it has one."""
    if world.goal is None:
        return []
    return [warning.text for warning in _goal_warnings(start_trial(world, content).run)]


def _road_faults(draft: Draft) -> Iterator[Problem]:
    exits = roads.exits(draft.road)
    if not exits:
        yield Problem("There is no road yet. Drag on the map to draw one that ends where it began.")
    if forks := tuple(sorted(cell for cell, ways in exits.items() if len(ways) > 2)):
        where = counted(len(forks), "place")
        yield Problem(f"The road forks in {where}. Erase a branch, so that one way is left.", forks)
    if ends := tuple(sorted(cell for cell, ways in exits.items() if len(ways) < 2)):
        count = counted(len(ends), "loose end")
        yield Problem(f"The road has {count}. Draw on to close the loop, or erase the stub.", ends)
    pieces = roads.pieces(draft.road)
    loops = [piece for piece in pieces if all(len(exits[cell]) == 2 for cell in piece)]
    if len(loops) > 1:
        main = next((loop for loop in loops if draft.castle in loop), loops[0])
        extra = tuple(sorted(cell for loop in loops if loop is not main for cell in loop))
        advice = "Erase the marked road, or open the loops and join them."
        yield Problem(f"There are {len(loops)} loops, and a world has one. {advice}", extra)


def _building_faults(draft: Draft, content: Content) -> Iterator[Problem]:
    if draft.castle is None:
        if draft.road:
            yield Problem("There is no Castle. Pick it below and put it on the road.")
    elif draft.castle not in roads.exits(draft.road):
        reason = misplacement(draft, CASTLE_KIND, draft.castle, content)
        yield Problem(f"{reason} Move it, or draw the road through it.", (draft.castle,))
    misplaced: dict[str, list[Cell]] = {}
    for kind, cell in draft.buildings:
        if reason := misplacement(draft, kind, cell, content):
            misplaced.setdefault(reason, []).append(cell)
    for reason, cells in misplaced.items():
        yield Problem(f"{reason} Erase it, or change the road.", tuple(cells))


def _blocked_spawners(run: Run) -> Iterator[Problem]:
    for kind, cell in run.world.buildings:
        spec = run.content.buildings[kind]
        if spec.spawns and not spawning.spawn_places(run, spec.spawns, cell):
            enemy = run.content.enemies[spec.spawns.enemy]
            cause = f"Move the {run.content.buildings[enemy.shuns].name}." if enemy.shuns else ""
            text = f"This {spec.name} breeds nothing: no {enemy.name} may stand near it. {cause}"
            yield Problem(text.strip(), (cell,))


def _goal_warnings(run: Run) -> Iterator[Problem]:
    goal, limit = run.world.goal, run.options.cycle_limit
    if goal is None:
        yield Problem("There is no goal, so play is endless. Other games may need one.")
    elif any(part.is_group and not part.subgoals for _, part in outline(goal)):
        yield Problem("A group in the goal is empty. Add a goal to it, or remove it.")
    elif goals.is_met(run, goal):
        yield Problem("The goal is met before the first step. Ask for more.")
    elif limit is not None and not _is_met_at_best(run, goal, limit):
        deadline = counted(limit, "cycle")
        yield Problem(f"The goal cannot be met in {deadline}. Ask for less, or move the deadline.")


def _is_met_at_best(run: Run, goal: Goal, cycles: int) -> bool:
    """Give a hero all he could want, kill each boss as it appears, and ask the rules."""
    run.state.cycles = cycles
    run.hero.gold = run.hero.experience = max(leaf.quantity for leaf in goal.leaves())
    for kind in run.bosses:
        if _is_fought_in_time(run, run.content.enemies[kind], cycles):
            run.state.bosses[kind] = "dead"
    return goals.is_met(run, goal)


def _is_fought_in_time(run: Run, enemy: EnemySpec, cycles: int) -> bool:
    """L37: one that comes with the last cycle has a single step to get within reach of the hero."""
    assert enemy.boss
    if (arrival := max(1, enemy.boss.cycles)) != cycles:
        return arrival < cycles
    reaches = [enemy.battle_radius, enemy.support_radius, run.rules.hero.battle_radius]
    reaches += [item.battle_radius or 0 for item in run.content.items.values()]
    road = run.board.road
    return distance(road[CASTLE], road[spawning.boss_place(run)]) <= max(reaches) + 1
