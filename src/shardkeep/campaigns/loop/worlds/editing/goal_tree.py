"""Finds and changes the parts of a goal (L33)."""

from collections.abc import Iterator

from shardkeep.campaigns.loop.worlds.world import Goal, GoalKind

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
