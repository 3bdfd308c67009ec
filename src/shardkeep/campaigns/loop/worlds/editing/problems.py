"""Says what is wrong with a draft, on which cells, and what to do about it.

A file can only describe a single line of steps, so the road's shape is examined here. Whether the
result is a world is for the reader to say, and how it would play is for the rules.
"""

from collections.abc import Iterator
from typing import NamedTuple

from shardkeep.campaigns.loop.campaign import start_trial
from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.content.schema import EnemySpec
from shardkeep.campaigns.loop.rules import goals, spawning
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import CASTLE
from shardkeep.campaigns.loop.worlds.editing import roads
from shardkeep.campaigns.loop.worlds.editing.draft import UNNAMED, Draft
from shardkeep.campaigns.loop.worlds.editing.map_edits import misplacement
from shardkeep.campaigns.loop.worlds.editing.value_edits import outline
from shardkeep.campaigns.loop.worlds.reader import parse_world
from shardkeep.campaigns.loop.worlds.world import Cell, Goal, World, distance
from shardkeep.engine.errors import BadFile
from shardkeep.text import tr, tr_count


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
        yield Problem(
            tr("There is no road yet. Drag on the map to draw one that ends where it began.")
        )
    if forks := tuple(sorted(cell for cell, ways in exits.items() if len(ways) > 2)):
        text = tr_count(
            "The road forks in {count} place. Erase a branch, so that one way is left.",
            "The road forks in {count} places. Erase a branch, so that one way is left.",
            len(forks),
        )
        yield Problem(text, forks)
    if ends := tuple(sorted(cell for cell, ways in exits.items() if len(ways) < 2)):
        text = tr_count(
            "The road has {count} loose end. Draw on to close the loop, or erase the stub.",
            "The road has {count} loose ends. Draw on to close the loop, or erase the stub.",
            len(ends),
        )
        yield Problem(text, ends)
    pieces = roads.pieces(draft.road)
    loops = [piece for piece in pieces if all(len(exits[cell]) == 2 for cell in piece)]
    if len(loops) > 1:
        main = next((loop for loop in loops if draft.castle in loop), loops[0])
        extra = tuple(sorted(cell for loop in loops if loop is not main for cell in loop))
        text = tr(
            "There are {loops} loops, and a world has one. "
            "Erase the marked road, or open the loops and join them.",
            loops=len(loops),
        )
        yield Problem(text, extra)


def _building_faults(draft: Draft, content: Content) -> Iterator[Problem]:
    if draft.castle is None:
        if draft.road:
            yield Problem(tr("There is no Castle. Pick it below and put it on the road."))
    elif draft.castle not in roads.exits(draft.road):
        text = tr("The Castle must stand on the road. Move it, or draw the road through it.")
        yield Problem(text, (draft.castle,))
    misplaced: dict[str, list[Cell]] = {}
    for kind, cell in draft.buildings:
        if reason := misplacement(draft, kind, cell, content):
            misplaced.setdefault(reason, []).append(cell)
    for reason, cells in misplaced.items():
        yield Problem(tr("{reason} Erase it, or change the road.", reason=reason), tuple(cells))


def _blocked_spawners(run: Run) -> Iterator[Problem]:
    for kind, cell in run.world.buildings:
        spec = run.content.buildings[kind]
        if spec.spawns and not spawning.spawner_places(run, spec.spawns, cell):
            enemy = run.content.enemies[spec.spawns.enemy]
            text = tr(
                "This {building} breeds nothing: no {enemy} may stand near it.",
                building=spec.name,
                enemy=enemy.name,
            )
            if enemy.shuns:
                shunned = run.content.buildings[enemy.shuns].name
                text = tr("{problem} Move the {building}.", problem=text, building=shunned)
            yield Problem(text, (cell,))


def _goal_warnings(run: Run) -> Iterator[Problem]:
    goal, limit = run.world.goal, run.options.cycle_limit
    if goal is None:
        yield Problem(tr("There is no goal, so play is endless. Other games may need one."))
    elif any(part.is_group and not part.subgoals for _, part in outline(goal)):
        yield Problem(tr("A group in the goal is empty. Add a goal to it, or remove it."))
    elif goals.is_met(run, goal):
        yield Problem(tr("The goal is met before the first step. Ask for more."))
    elif limit is not None and not _is_met_at_best(run, goal, limit):
        yield Problem(
            tr_count(
                "The goal cannot be met in {count} cycle. Ask for less, or move the deadline.",
                "The goal cannot be met in {count} cycles. Ask for less, or move the deadline.",
                limit,
            )
        )


def _is_met_at_best(run: Run, goal: Goal, cycles: int) -> bool:
    """Whether a hero with endless gold and experience, who kills each boss, meets the goal."""
    if goal.is_group:
        parts = (_is_met_at_best(run, subgoal, cycles) for subgoal in goal.subgoals)
        return all(parts) if goal.goal == "AND" else any(parts)
    if goal.goal == "bosses":
        bosses = (run.content.enemies[kind] for kind in run.bosses)
        return all(_is_fought_in_time(run, boss, cycles) for boss in bosses)
    return goal.goal != "cycles" or goal.quantity <= cycles


def _is_fought_in_time(run: Run, enemy: EnemySpec, cycles: int) -> bool:
    """A boss that comes with the last cycle has one step to get within reach of the hero (L37)."""
    assert enemy.boss
    if (arrival := max(1, enemy.boss.cycles)) != cycles:
        return arrival < cycles
    reaches = [enemy.battle_radius, enemy.support_radius, run.rules.hero.battle_radius]
    reaches += [item.battle_radius or 0 for item in run.content.items.values()]
    road = run.board.road
    return distance(road[CASTLE], road[spawning.boss_place(run)]) <= max(reaches) + 1
