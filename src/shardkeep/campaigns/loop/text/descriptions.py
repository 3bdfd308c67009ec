"""Puts Loop's numbers, items, goals, modes and results into words."""

from collections.abc import Iterator, Sequence
from functools import reduce

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.content.schema import Boss, ModeSpec
from shardkeep.campaigns.loop.rules.equipment import Loadout
from shardkeep.campaigns.loop.run import Run, world_bosses, world_options, world_rares
from shardkeep.campaigns.loop.state import Item
from shardkeep.campaigns.loop.text.refusals import any_item_of
from shardkeep.campaigns.loop.worlds.world import Goal, World
from shardkeep.engine.formats.save import Summary
from shardkeep.text import Plural, all_of, listed, number, one_of, tr, tr_count, tr_later

GOAL_ICONS = {"experience": "experience", "gold": "coin", "cycles": "cycle", "bosses": "skull"}
SLOT_NAMES = {
    "weapon": tr_later("Weapon"),
    "armour": tr_later("Armour"),
    "shield": tr_later("Shield"),
    "helmet": tr_later("Helmet"),
}
OPTION_PHRASES: dict[str, str | Plural] = {  # `count` is the option's value
    "cycle_limit": Plural("Deadline: {count} cycle", "Deadline: {count} cycles"),
    "enemy_growth": tr_later("Enemies gain {count}% strength a cycle"),
    "weapon_growth": tr_later("Newer weapons gain {count}% a cycle"),
    "shop_levels": tr_later("Shop weapons: +{count}% base damage"),
    "min_damage": tr_later("Every hit deals at least {count}"),
    "overflow_xp": tr_later("A full bag or hand pays {count} XP"),
    "overflow_gold": tr_later("A full bag or hand pays {count} gold"),
    "village_heal": tr_later("Villages heal {count}"),
    "trap_uses": Plural("Traps last {count} use", "Traps last {count} uses"),
    "max_soldiers": Plural("At most {count} soldier", "At most {count} soldiers"),
    "helmet_factor": tr_later("A Helmet makes your damage ×{count}"),
}
SWITCH_PHRASES = {  # when off, and when on
    "pickups": (tr_later("No pickups"), tr_later("Pickups on the road")),
    "ranged": (tr_later("No bows in the shop"), tr_later("Bows in the shop")),
}
SHORT_NUMBERS = {
    10**9: tr_later("{count}B"),
    10**6: tr_later("{count}M"),
    10**3: tr_later("{count}k"),
}


def short_number(value: int) -> str:
    """A number in at most five characters."""
    for size, short in SHORT_NUMBERS.items():
        if value >= size * 10:
            return tr(short, count=str(value // size))
    return number(value)


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def goal_phrase(goal: Goal | None, is_nested: bool = False, *, starts_line: bool = False) -> str:
    if goal is None:
        return tr("No goal: score all the XP you can")
    match goal.goal:
        case "experience":
            return tr("{xp} XP", xp=goal.quantity)
        case "gold":
            return tr("{gold} gold", gold=goal.quantity)
        case "cycles":
            return tr_count("{count} cycle", "{count} cycles", goal.quantity)
        case "bosses":
            return tr("All bosses") if starts_line else tr("all bosses")
    return _group_phrase(goal, is_nested, starts_line)


def _group_phrase(group: Goal, is_nested: bool, starts_line: bool) -> str:
    if not group.subgoals:
        return tr("Nothing") if starts_line else tr("nothing")
    first, *rest = group.subgoals
    if not rest:
        return goal_phrase(first, starts_line=starts_line)
    parts = [goal_phrase(first, is_nested=True, starts_line=starts_line and not is_nested)]
    parts += [goal_phrase(each, is_nested=True) for each in rest]
    last = rest[-1]
    is_plain_choice = last.goal == "OR" and 1 < len(last.subgoals) == len(last.leaves())
    if group.goal == "AND" and is_plain_choice and not is_nested:  # it needs no brackets
        parts[-1] = tr("either {choices}", choices=goal_phrase(last))
    join = all_of if group.goal == "AND" else one_of
    phrase = reduce(lambda others, part: join([others, part]), parts)
    return f"({phrase})" if is_nested else phrase


def goal_sentence(goal: Goal | None, longest: int = 120) -> str:
    phrase = goal_phrase(goal, starts_line=True)
    return phrase if len(phrase) <= longest else phrase[: longest - 1].rstrip() + "…"


def labelled_goal(goal: Goal | None, longest: int = 120) -> str:
    sentence = goal_sentence(goal, longest)
    return tr("Goal: {goal}", goal=sentence) if goal else sentence


def boss_arrival(name: str, boss: Boss) -> str:
    if boss.experience:
        return tr_count(
            "{boss} comes after {count} cycle and {xp} XP.",
            "{boss} comes after {count} cycles and {xp} XP.",
            boss.cycles,
            boss=name,
            xp=boss.experience,
        )
    return tr_count(
        "{boss} comes after {count} cycle.",
        "{boss} comes after {count} cycles.",
        boss.cycles,
        boss=name,
    )


def rule_changes(world: World, content: Content) -> list[str]:
    """How a world departs from the default rules, a phrase for each way (L36)."""
    options, defaults = world_options(world, content), content.rules.options
    changed = {name for name in world.rules if getattr(options, name) != getattr(defaults, name)}
    values = {name: getattr(options, name) for name in OPTION_PHRASES}
    values["shop_levels"] *= options.weapon_growth  # as the damage that they come to
    if not values["shop_levels"]:
        changed.discard("shop_levels")
    phrases = OPTION_PHRASES
    if options.max_soldiers == 0:
        phrases = phrases | {"max_soldiers": tr_later("No soldiers")}
    changes = [tr(phrases[name], count=values[name]) for name in phrases if name in changed]
    changes += [
        tr(on if getattr(options, name) else off)
        for name, (off, on) in SWITCH_PHRASES.items()
        if name in changed
    ]
    if bonuses := [
        f"{content.enemies[kind].name} +{number(xp)}" for kind, xp in options.bonus_xp.items()
    ]:
        changes.append(tr("Bonus XP: {bonuses}", bonuses=listed(bonuses)))
    if world_bosses(world, content):
        changes.append(tr("Bosses appear"))
    rares = (content.items[kind] for kind in world.rare_items)
    if names := [item.name for item in rares if item.rare and not item.rare.always]:
        changes.append(tr("Rare finds: {items}", items=listed(names)))
    return changes


def mode_sentence(mode: ModeSpec, world: World, content: Content) -> str:
    if mode.ration:
        items = any_item_of(mode.ration.items, content)
        return tr("Buy at most {most} {items} per visit.", most=mode.ration.per_visit, items=items)
    if mode.secret_powers and len(world_rares(world, content)) < 2:
        return tr("No effect on this world: secret powers need two kinds of rare item.")
    if mode.secret_powers:
        return tr("Each rare item secretly has the power of another as well.")
    return tr("The rules as they are.")


def score(result: Summary) -> tuple[bool, float]:
    """Sorts results from worst to best: any win by its speed, above the rest by experience."""
    is_won = result.outcome == "won"
    return is_won, -result.count("seconds") if is_won else result.count("experience")


def best_result(results: Sequence[Summary], has_goal: bool) -> str:
    if not results:
        return tr("Not finished yet")
    best = max(results, key=score)
    if best.outcome == "won":
        return tr("Best: won in {time}", time=clock(best.count("seconds")))
    if has_goal:
        return tr("Best: lost with {xp} XP", xp=best.count("experience"))
    return tr("Best score: {xp} XP", xp=best.count("experience"))


def overflow_pay(experience: int, gold: int) -> str:
    """What a full bag or hand pays. Empty if it pays nothing."""
    amounts = [tr("{xp} XP", xp=experience)] if experience else []
    if gold:
        amounts.append(tr("{gold} gold", gold=gold))
    return all_of(amounts)


def item_summary(run: Run, item: Item) -> str:
    """An item's two chief effects. The tooltip has them all."""
    return listed([*_effects(run, item)][:2])


def _effects(run: Run, item: Item) -> Iterator[str]:
    spec = run.content.items[item.kind]
    if spec.slot == "weapon":
        alone = Loadout(run, {"weapon": item})
        yield tr("{damage} damage", damage=alone.damage_dealt() / 100)
        for kind in spec.bonus_against:
            damage, name = alone.damage_dealt(kind) / 100, run.content.enemies[kind].name
            yield tr("{damage} to a {enemy}", damage=damage, enemy=name)
        if spec.boss_multiplier != 1:
            yield tr("×{factor} to a boss", factor=spec.boss_multiplier)
        if spec.battle_radius:
            yield tr("range {radius}", radius=spec.battle_radius)
        if spec.entrances:
            yield tr("{chance}% trance", chance=spec.entrances.chance)
    if spec.block_chance:
        yield tr("Blocks {chance}% of attacks", chance=spec.block_chance)
    if spec.absorbs:
        yield tr("Take {amount} less", amount=spec.absorbs)
    if spec.damage_taken < 100:
        yield tr("Take {percent}% less damage", percent=100 - spec.damage_taken)
    if spec.hampers:
        yield tr("deal {percent}% less", percent=100 - run.options.helmet_factor * 100)
    if spec.is_potion:
        yield tr("Restores all health")
    if spec.saves_life:
        yield tr("Saves your life once")
    if spec.market:
        yield tr("Its price swings wildly")
