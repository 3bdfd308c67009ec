"""Items, debuffs and resistances in plain words. Every number comes from content."""

from collections.abc import Iterator

from shardkeep.campaigns.realms.content.schema import Armour, ItemSpec, Potion, Weapon
from shardkeep.campaigns.realms.run import Run
from shardkeep.text import number, percent, tr, tr_count, tr_later
from shardkeep.text.punctuation import paragraph

NUMERALS = ("", "I", "II", "III")
RESISTANCE = "_resistance"  # ends the kind of a potion that resists a debuff
CATEGORIES = {
    "melee": tr_later("Melee weapon, level {level}"),
    "ranged": tr_later("Ranged weapon, level {level}"),
    "head": tr_later("Head armour, level {level}"),
    "chest": tr_later("Chest armour, level {level}"),
    "boots": tr_later("Boots, level {level}"),
}
SORTS = {  # of item, as a shop's shelves and the hero's slots are labelled
    "melee": tr_later("Melee"),
    "ranged": tr_later("Ranged"),
    "weapon": tr_later("Weapon"),
    "head": tr_later("Head"),
    "chest": tr_later("Chest"),
    "boots": tr_later("Boots"),
    "potions": tr_later("Potions"),
}


def sort_of(spec: ItemSpec) -> str:
    if isinstance(spec, Potion):
        return "potions"
    return spec.slot if isinstance(spec, Armour) else spec.kind


def category(spec: ItemSpec) -> str:
    if isinstance(spec, Potion):
        return tr("Potion")
    return tr(CATEGORIES[sort_of(spec)], level=spec.level_req)


def headline(spec: ItemSpec) -> str:
    """An item's chief figure."""
    if isinstance(spec, Weapon):
        return tr("{damage} damage", damage=spec.damage)
    if isinstance(spec, Armour):
        return tr("{armour}% armour", armour=spec.armour)
    if spec.heal:
        return tr("Heals {health}", health=spec.heal)
    seconds = spec.duration_s
    if spec.damage_bonus:
        return tr("+{damage} damage, {seconds} s", damage=spec.damage_bonus, seconds=seconds)
    if spec.resist_levels:
        return tr("+{levels} resist, {seconds} s", levels=spec.resist_levels, seconds=seconds)
    return tr("+{share} speed, {seconds} s", share=_change(spec.speed_mult), seconds=seconds)


def graded(run: Run, debuff: str, level: int) -> str:
    """A debuff's name with its level, as in "Bleeding II"."""
    return tr("{debuff} {level}", debuff=run.tables.debuffs[debuff].name, level=NUMERALS[level])


def debuff_effect(run: Run, debuff: str, level: int) -> str:
    """Sentences on what it does to its victim."""
    spec, effects = run.tables.debuffs[debuff].levels[level - 1], []
    health, seconds = spec.tick_damage, spec.tick_interval_s
    if health and seconds == 1:
        effects.append(tr("Drains {health} health a second.", health=health))
    elif health:
        effects.append(
            tr("Drains {health} health every {seconds} s.", health=health, seconds=seconds)
        )
    if spec.speed_mult != 1:
        effects.append(tr("Slows by {share}.", share=_change(spec.speed_mult)))
    if spec.damage_mult != 1:
        effects.append(tr("Weakens hits by {share}.", share=_change(spec.damage_mult)))
    if spec.push_mult != 1:
        effects.append(tr("Pushes {share} further.", share=_change(spec.push_mult)))
    if not effects:
        effects.append(tr("Does nothing."))
    if spec.duration_s:
        effects.append(tr("Lasts {seconds} s.", seconds=spec.duration_s))
    return paragraph(effects)


def infliction(run: Run, debuff: str, level: int) -> str:
    name, effect = graded(run, debuff, level), debuff_effect(run, debuff, level)
    return tr("Inflicts {debuff}: {effect}", debuff=name, effect=effect)


def resistance_effect(run: Run, debuff: str, level: int) -> str:
    """Every debuff has three levels."""
    sentences = (
        tr_later("{debuff} takes its full effect on you."),
        tr_later("Stops {debuff} I. {debuff} II counts as I, and III counts as II."),
        tr_later("Stops {debuff} I and II. {debuff} III counts as I."),
        tr_later("Stops {debuff} of every level."),
    )
    return tr(sentences[level], debuff=run.tables.debuffs[debuff].name)


def potion_effects(run: Run, potion: Potion) -> Iterator[str]:
    if potion.heal:
        yield tr("Restores {health} health at once.", health=potion.heal)
    if potion.damage_bonus:
        yield tr("Adds {damage} damage to every hit.", damage=potion.damage_bonus)
    if potion.speed_mult != 1:
        yield tr("You walk {share} faster.", share=_change(potion.speed_mult))
    if potion.resist_levels:
        yield resistance_effect(run, potion.kind.removesuffix(RESISTANCE), potion.resist_levels)
        yield tr("Adds to the resistance of what you wear.")


def attack_effect(run: Run, name: str) -> str:
    """Sentences on what one of the hero's attacks does."""
    spec, effects = run.tables.attacks[name], [run.content.attacks[name].describe()]
    if spec.charge_beats:
        effects.append(tr("Hold for full power."))
    if spec.stagger_s:
        effects.append(tr("Staggers."))
    return paragraph(effects)


def moveset(run: Run, weapon: Weapon) -> Iterator[str]:
    """A line on how its family attacks, and one on its special."""
    family = run.tables.families[run.content.family_of(weapon)]
    effect = attack_effect(run, family.chain[0])
    if len(family.chain) > 1:
        effect = tr("Strikes in a chain of {hits} hits.", hits=len(family.chain))
    yield tr("{family}: {effect}", family=family.name, effect=effect)
    yield tr(
        "{special}, every {seconds} s: {effect}",
        special=run.tables.attacks[family.special].name,
        seconds=family.special_cooldown_s,
        effect=attack_effect(run, family.special),
    )


def facts(run: Run, spec: ItemSpec) -> Iterator[str]:
    if isinstance(spec, Weapon):
        yield tr_count(
            "{damage} damage, reaching {count} tile.",
            "{damage} damage, reaching {count} tiles.",
            round(spec.reach_tiles, 2),
            damage=spec.damage,
        )
        yield from moveset(run, spec)
        if spec.debuff and spec.debuff_level:
            yield infliction(run, spec.debuff, spec.debuff_level)
    elif isinstance(spec, Armour):
        yield tr("Takes {armour}% off every hit.", armour=spec.armour)
        if spec.resist:
            yield resistance_effect(run, spec.resist, spec.resist_level)
    else:
        yield from potion_effects(run, spec)
        lasts, wait = spec.duration_s, spec.cooldown_s
        if lasts:
            yield tr(
                "Lasts {lasts} s. The next is ready {wait} s after that.", lasts=lasts, wait=wait
            )
        else:
            yield tr("The next is ready {wait} s later.", wait=wait)
        yield tr("A slot of the pouch holds {count}.", count=spec.pouch_max)


def gold(amount: int) -> str:
    return number(amount) if amount else tr("Free")


def _change(mult: float) -> str:
    return percent(abs(mult - 1))
