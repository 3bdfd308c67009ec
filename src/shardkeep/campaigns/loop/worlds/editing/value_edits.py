"""Edits to a draft's words, numbers and goal (L33, L36).

Each value goes through the world reader, inside the smallest possible world, so the editor accepts
exactly what a file may hold.
"""

import math
from collections.abc import Iterator
from typing import Any

from msgspec.inspect import DictType, FloatType, IntType, Type, UnionType, type_info
from msgspec.structs import fields

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.content.schema import Options
from shardkeep.campaigns.loop.worlds.editing.draft import UNNAMED, Draft, Refused
from shardkeep.campaigns.loop.worlds.reader import DEEPEST_GOAL, parse_world
from shardkeep.campaigns.loop.worlds.world import Goal, GoalKind, World, standard_path
from shardkeep.engine.errors import BadFile
from shardkeep.text import decimal_mark, tr

SMALLEST_WORLD = {"path": standard_path(((0, 0), (1, 0), (1, 1), (0, 1)))}
OPTION_TYPES = {field.name: field.type for field in fields(Options)}
Branch = tuple[int, ...]  # the subgoal taken at each level, from the root
NEW_LEAVES = (Goal("cycles", 10), Goal("experience", 2000), Goal("gold", 500), Goal("bosses"))


def outline(goal: Goal, branch: Branch = ()) -> Iterator[tuple[Branch, Goal]]:
    """Every part, each group before its members."""
    yield branch, goal
    for index, subgoal in enumerate(goal.subgoals):
        yield from outline(subgoal, (*branch, index))


def replaced(root: Goal | None, branch: Branch, new: Goal | None) -> Goal | None:
    """`None` removes the part."""
    if not (root and branch):
        return new
    index, members = branch[0], root.subgoals
    member = replaced(members[index], branch[1:], new)
    kept = (member,) if member else ()
    return Goal(root.goal, subgoals=(*members[:index], *kept, *members[index + 1 :]))


def with_leaf(goal: Goal | None) -> Goal:
    """Add a kind of goal that is not there yet. A lone goal becomes a group."""
    if goal is None:
        return NEW_LEAVES[0]
    group = _as_group(goal)
    kinds = [member.goal for member in group.subgoals]
    leaf = next((leaf for leaf in NEW_LEAVES if leaf.goal not in kinds), NEW_LEAVES[0])
    return Goal(group.goal, subgoals=(*group.subgoals, leaf))


def with_group(goal: Goal) -> Goal:
    """Add a group of the other sort, since one of the same sort would change nothing."""
    group = _as_group(goal)
    inner = Goal(_other_sort(group), subgoals=NEW_LEAVES[1:3])
    return Goal(group.goal, subgoals=(*group.subgoals, inner))


def next_kind(goal: Goal) -> Goal:
    """AND and OR swap. A leaf takes the next kind, and keeps a quantity that was typed in."""
    if goal.is_group:
        return Goal(_other_sort(goal), subgoals=goal.subgoals)
    index = [leaf.goal for leaf in NEW_LEAVES].index(goal.goal)
    following = NEW_LEAVES[(index + 1) % len(NEW_LEAVES)]
    is_typed = goal != NEW_LEAVES[index] and following.quantity
    return Goal(following.goal, goal.quantity) if is_typed else following


def _as_group(goal: Goal) -> Goal:
    return goal if goal.is_group else Goal("AND", subgoals=(goal,))


def _other_sort(group: Goal) -> GoalKind:
    return "OR" if group.goal == "AND" else "AND"


def smallest_world(content: Content, **keys: Any) -> World:
    """The smallest world that has these keys in its file."""
    return parse_world(SMALLEST_WORLD | keys, UNNAMED, content).world


def _with_point(text: str) -> str:
    """A typed number as a world's file has it. The player's language may write a decimal comma."""
    return text.replace(decimal_mark(), ".")


def _refusal(text: str, kind: Type) -> Refused:
    """Why the reader would not take this text for a number, or for one in a table, of this kind."""
    if isinstance(kind, UnionType):
        kind = kind.types[0]
    elif isinstance(kind, DictType):
        kind = kind.value_type
    try:
        value = float(_with_point(text))
    except ValueError:
        value = math.nan
    found = f"{text!r:.40}"
    if math.isnan(value) or not isinstance(kind, IntType | FloatType):
        return Refused(tr("Expected a number, found {text}.", text=found))
    if isinstance(kind, IntType):
        if math.isfinite(value) and not value.is_integer():
            return Refused(tr("Expected a whole number, not a fraction."))
        if kind.ge is not None and value < kind.ge:
            return Refused(tr("Expected a whole number of at least {least}.", least=kind.ge))
        if kind.le is not None:
            return Refused(tr("Expected a whole number of at most {most}.", most=kind.le))
    elif kind.ge is not None and value < kind.ge:
        return Refused(tr("Expected a number of at least {least}.", least=kind.ge))
    elif kind.le is not None:
        return Refused(tr("Expected a number of at most {most}.", most=kind.le))
    return Refused(tr("{text} is too large.", text=found))


def with_text(draft: Draft, key: str, text: str, content: Content) -> Draft:
    return draft.but(**{key: getattr(smallest_world(content, **{key: text}), key)})


def with_option(draft: Draft, option: str, value: object, content: Content) -> Draft:
    """Set one of the world's options. Empty text restores the default, which is not stored."""
    meant = (_with_point(value) or None) if isinstance(value, str) else value
    return _with_rule(draft, option, meant, str(value), content)


def _with_rule(draft: Draft, option: str, value: object, typed: str, content: Content) -> Draft:
    try:
        rules = smallest_world(content, rules=draft.rules | {option: value}).rules
    except BadFile:
        raise _refusal(typed, type_info(OPTION_TYPES[option])) from None
    if rules.get(option) == getattr(content.rules.options, option):
        rules.pop(option, None)
    return draft.but(rules=rules)


def with_bonus(draft: Draft, enemy: str, text: str, content: Content) -> Draft:
    bonuses = draft.rules.get("bonus_xp", {}) | {enemy: _with_point(text)}
    if not text.strip("0"):
        del bonuses[enemy]
    return _with_rule(draft, "bonus_xp", bonuses, text, content)


def with_rare_toggled(draft: Draft, kind: str) -> Draft:
    others = tuple(item for item in draft.rare_items if item != kind)
    return draft.but(rare_items=others if kind in draft.rare_items else (*others, kind))


def with_goal(draft: Draft, goal: Goal | None, content: Content) -> Draft:
    try:
        return draft.but(goal=goal and smallest_world(content, goal=goal.standard_form()).goal)
    except BadFile:  # its quantities have been through `with_quantity`, so only its depth is left
        raise Refused(tr("Goals nest at most {depth} deep.", depth=DEEPEST_GOAL)) from None


def with_quantity(leaf: Goal, text: str, content: Content) -> Goal | None:
    quantity = _with_point(text) or 0
    try:
        return smallest_world(content, goal={"goal": leaf.goal, "quantity": quantity}).goal
    except BadFile:
        raise _refusal(text, IntType(ge=0)) from None
