"""Loop's tooltips. Behaviours describe themselves, and every number comes from the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from shardkeep.campaigns.loop.behaviours.enemies import describe_hit
from shardkeep.campaigns.loop.rules import levels, rewards, shop
from shardkeep.campaigns.loop.rules.equipment import Loadout, known_loadout
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Building, Credit, Item
from shardkeep.campaigns.loop.text.descriptions import overflow_pay
from shardkeep.text import tr, tr_count, tr_later
from shardkeep.ui.art.palette import BAD, FAINT, GOOD
from shardkeep.ui.loop.hud.gear_comparison import Change, comparison, possible_enemies
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.toolkit.controls import Line, Tip

WHERE_TO_BUILD = {
    "road": tr_later("Build it on the road."),
    "roadside": tr_later("Build it right beside the road."),
    "ground": tr_later("Build it off the road."),
}
RARITIES = {
    "uncommon": tr_later("An uncommon card."),
    "rare": tr_later("A rare card."),
    "special": tr_later("A special card."),
}

RANK_TITLES = (
    tr_later("{name}, level {level}"),
    tr_later("Veteran {name}, level {level}"),
    tr_later("Champion {name}, level {level}"),
)


class Fact(NamedTuple):
    text: str
    is_stat_row: bool = False  # it only repeats a number that the Codex shows apart


def _tip(title: str, facts: Iterable[str], *more: Line) -> Tip:
    return Tip(title, [*map(Line, facts), *more])


def shows_level(run: Run, item: Item) -> bool:
    return bool(shop.shown_level(run, item))


def item_name(run: Run, item: Item) -> str:
    name = run.content.items[item.kind].name
    return (
        tr("{name}, level {level}", name=name, level=item.level) if shows_level(run, item) else name
    )


def item_tip(run: Run, item: Item, *advice: Line) -> Tip:
    spec = run.content.items[item.kind]
    is_on_offer = spec.slot and item not in run.hero.worn.values()
    changes = list(map(_change_line, comparison(run, item))) if is_on_offer else []
    if is_on_offer and not changes:
        changes = [Line(tr("The same numbers as what you wear."), FAINT)]
    elif changes:
        changes.insert(0, Line(tr("With your other gear, and no campfire:"), FAINT))
    return _tip(item_name(run, item), item_facts(run, item), *changes, *advice)


def _change_line(change: Change) -> Line:
    label, old, new, is_better = change
    if is_better:
        return Line(tr("{label}: {old} › {new}  (better)", label=label, old=old, new=new), GOOD)
    return Line(tr("{label}: {old} › {new}  (worse)", label=label, old=old, new=new), BAD)


def item_facts(run: Run, item: Item) -> Iterator[str]:
    spec = run.content.items[item.kind]
    if spec.slot == "weapon":
        alone = Loadout(run, {"weapon": item})
        yield tr("{damage} damage a round.", damage=alone.damage_dealt() / 100)
        for kind in possible_enemies(run):
            if (damage := alone.damage_dealt(kind)) != alone.damage_dealt():
                name = run.content.enemies[kind].name
                yield tr("{damage} against {enemy}.", damage=damage / 100, enemy=name)
    for behaviour in spec.behaviours:
        yield from behaviour.describe(run)


def card_tip(run: Run, kind: str, *advice: Line) -> Tip:
    spec = run.content.buildings[kind]
    where = Line(tr(WHERE_TO_BUILD[spec.stands_on]), FAINT)
    rarity = [Line(tr(RARITIES[spec.rarity]), FAINT)] if spec.rarity in RARITIES else []
    return _tip(spec.name, _building_facts(run, kind, None), where, *rarity, *advice)


def building_tip(run: Run, building: Building) -> Tip:
    name = run.content.buildings[building.kind].name
    credit = run.state.credits.get(building.id)
    so_far = [Line(tr("So far: {work}.", work=work_done(credit)), GOOD)] if credit else []
    return _tip(name, _building_facts(run, building.kind, building), *so_far)


def work_done(credit: Credit) -> str:
    """What a building is credited with (L42), in whole numbers."""
    if credit.healing and not credit.damage:
        return tr("{health} healed", health=round(credit.healing / 100))
    if credit.bred and not credit.damage:
        return tr_count("{count} enemy bred", "{count} enemies bred", credit.bred)
    return tr("{damage} damage", damage=round(credit.damage / 100))


def _building_facts(run: Run, kind: str, building: Building | None) -> Iterator[str]:
    for behaviour in run.content.buildings[kind].behaviours:
        yield from behaviour.describe(run, building)
    for name, enemy in run.content.enemies.items():
        if name in run.blockers[kind]:
            yield tr(
                "No {enemy} walks within {radius} cells of it.",
                enemy=enemy.name,
                radius=enemy.battle_radius,
            )


def actor_tip(run: Run, actor: Actor, company: Sequence[Actor] = ()) -> Tip:
    """`company` is all that stand in its place."""
    lines = [tr("Health {health} / {most}", health=actor.health, most=actor.full_health)]
    if spec := run.content.enemies.get(actor.kind):
        title = spec.name
        if run.options.enemy_growth:
            title = tr(RANK_TITLES[actor.rank], name=spec.name, level=actor.level)
        lines += [fact.text for fact in enemy_facts(run, actor.kind, actor.level)]
        if actor.is_entranced:
            lines.append(tr("Entranced: it fights for you, for now."))
    else:
        own = (run.numbers_of(each) for each in run.state.soldiers if each.id == actor.id)
        title, damage = tr("Soldier"), next(own, run.rules.soldier).damage
        if actor.id == HERO:
            title, damage = tr("You"), known_loadout(run).damage_dealt() / 100
        lines.append(tr("{damage} damage a round.", damage=damage))
    kinds = Counter(each.kind for each in company if each.is_enemy and len(company) > 1)
    here = [
        Line(tr("{enemy} ×{count} here.", enemy=run.content.enemies[kind].name, count=count), FAINT)
        for kind, count in kinds.items()
    ]
    return _tip(title, lines, *here)


def enemy_facts(run: Run, kind: str, level: int) -> Iterator[Fact]:
    spec = run.content.enemies[kind]
    damage, rounds = levels.enemy_points(run, spec.damage, level), spec.rounds_per_attack
    text = tr_count(
        "Damage {damage} every round.",
        "Damage {damage} every {count} rounds.",
        rounds,
        damage=describe_hit(run, kind, spec.damage, level),
    )
    yield Fact(text, rounds == 1 and known_loadout(run).damage_taken(damage, kind) == damage)
    for behaviour in spec.behaviours:
        yield from map(Fact, behaviour.describe_damage(run, kind, level))
    text = tr("Battle radius {radius}: it attacks you from that far.", radius=spec.battle_radius)
    yield Fact(text, is_stat_row=True)
    if (radius := spec.support_radius) > spec.battle_radius:
        yield Fact(tr("Support radius {radius}: it joins battles from that far.", radius=radius))
    for behaviour in spec.behaviours:
        yield from map(Fact, behaviour.describe(run, kind))
    if not spec.usual_drops:
        yield Fact(tr("It drops none of the usual potions and gear."))
    yield Fact(tr("Worth {xp} XP.", xp=rewards.experience_for(run, kind)), is_stat_row=True)


def overflow_warning(run: Run, item: Item | None = None) -> Line:
    """Warns that a full bag will give up this item, or with `None` the one pointed at."""
    pay = overflow_pay(run.options.overflow_xp, run.options.overflow_gold)
    if item is None and pay:
        text = tr("Your bag is full: this goes next, for {pay}.", pay=pay)
    elif item is None:
        text = tr("Your bag is full: this goes next.")
    elif pay:
        text = tr(
            "Your bag is full: your {item} goes, for {pay}.", item=item_name(run, item), pay=pay
        )
    else:
        text = tr("Your bag is full: your {item} goes.", item=item_name(run, item))
    return Line(text, BAD)
