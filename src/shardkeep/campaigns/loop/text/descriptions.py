"""Puts Loop's numbers, goals, modes and results into words."""

import re
from collections.abc import Sequence

from shardkeep.campaigns.loop.content.schema import Content, ModeSpec
from shardkeep.campaigns.loop.run import world_bosses, world_options, world_rares
from shardkeep.campaigns.loop.worlds.world import Goal, World
from shardkeep.engine.formats.save import Summary
from shardkeep.text import counted, number

GOAL_ICONS = {"experience": "experience", "gold": "coin", "cycles": "cycle", "bosses": "skull"}
OPTION_PHRASES = {
    "cycle_limit": "Deadline: {} cycles",
    "enemy_growth": "Enemies gain {}% strength a cycle",
    "weapon_growth": "Newer weapons gain {}% a cycle",
    "shop_levels": "Shop weapons: +{}% base damage",
    "min_damage": "Every hit deals at least {}",
    "overflow_xp": "A full bag or hand pays {} XP",
    "overflow_gold": "A full bag or hand pays {} gold",
    "village_heal": "Villages heal {}",
    "trap_uses": "Traps last {} uses",
    "max_soldiers": "At most {} soldiers",
    "helmet_factor": "A Helmet makes your damage ×{}",
}
SWITCH_PHRASES = {
    "pickups": ("No pickups", "Pickups on the road"),
    "ranged": ("No bows in the shop", "Bows in the shop"),
}


def short_number(value: int) -> str:
    """At most five characters."""
    for size, suffix in ((10**9, "B"), (10**6, "M"), (10**3, "k")):
        if value >= size * 10:
            return f"{value // size}{suffix}"
    return f"{value:,}"


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def goal_phrase(goal: Goal | None, is_nested: bool = False) -> str:
    if goal is None:
        return "No goal: score all the XP you can"
    if goal.is_group:
        parts = [goal_phrase(subgoal, len(goal.subgoals) > 1) for subgoal in goal.subgoals]
        phrase = f" {goal.goal.lower()} ".join(parts) or "nothing"
        if not is_nested and goal.goal == "AND":  # a last pair of choices needs no brackets
            phrase = re.sub(r"\(([^()]+ or [^()]+)\)$", r"either \1", phrase)
        return f"({phrase})" if is_nested and len(parts) > 1 else phrase
    return {
        "experience": f"{goal.quantity:,} XP",
        "gold": f"{goal.quantity:,} gold",
        "cycles": counted(goal.quantity, "cycle"),
        "bosses": "all bosses",
    }[goal.goal]


def goal_sentence(goal: Goal | None, longest: int = 120) -> str:
    phrase = goal_phrase(goal)
    phrase = phrase if len(phrase) <= longest else phrase[: longest - 1].rstrip() + "…"
    return phrase[0].upper() + phrase[1:]


def rule_changes(world: World, content: Content) -> list[str]:
    """L36: how a world departs from the default rules."""
    options, defaults = world_options(world, content), content.rules.options
    changed = {name for name in world.rules if getattr(options, name) != getattr(defaults, name)}
    values = {name: getattr(options, name) for name in OPTION_PHRASES}
    values["shop_levels"] *= options.weapon_growth  # as the damage that they come to
    if not values["shop_levels"]:
        changed.discard("shop_levels")
    changes = [
        phrase.format(number(values[name]))
        for name, phrase in OPTION_PHRASES.items()
        if name in changed
    ]
    changes = [change.replace("At most 0 soldiers", "No soldiers") for change in changes]
    changes += [
        phrases[getattr(options, name)]
        for name, phrases in SWITCH_PHRASES.items()
        if name in changed
    ]
    if bonuses := [
        f"{content.enemies[kind].name} +{xp:,}" for kind, xp in options.bonus_xp.items()
    ]:
        changes.append(f"Bonus XP: {', '.join(bonuses)}")
    if world_bosses(world, content):
        changes.append("Bosses appear")
    rares = (content.items[kind] for kind in world.rare_items)
    if names := [item.name for item in rares if item.rare and not item.rare.always]:
        changes.append(f"Rare finds: {', '.join(names)}")
    return changes


def mode_sentence(mode: ModeSpec, world: World, content: Content) -> str:
    if mode.ration:
        names = " or ".join(content.items[kind].name for kind in mode.ration.items)
        return f"Buy at most {mode.ration.per_visit} {names} per visit."
    if mode.secret_powers and len(world_rares(world, content)) < 2:
        return "No effect on this world: secret powers need two kinds of rare item."
    if mode.secret_powers:
        return "Each rare item secretly has the power of another as well."
    return "The rules as they are."


def score(result: Summary) -> tuple[bool, float]:
    """Sorts results from worst to best: any win by its speed, above the rest by experience."""
    is_won = result.outcome == "won"
    return is_won, -result.count("seconds") if is_won else result.count("experience")


def best_result(results: Sequence[Summary], has_goal: bool) -> str:
    if not results:
        return "Not finished yet"
    best = max(results, key=score)
    if best.outcome == "won":
        return f"Best: won in {clock(best.count('seconds'))}"
    return f"Best{': lost with' if has_goal else ' score:'} {best.count('experience'):,} XP"
