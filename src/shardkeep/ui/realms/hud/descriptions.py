"""Items, debuffs and resistances in plain words. Every number comes from content."""

from collections.abc import Iterator

from shardkeep.campaigns.realms.content.schema import Armour, ItemSpec, Potion, Weapon
from shardkeep.campaigns.realms.run import Run
from shardkeep.text import counted, number
from shardkeep.ui.realms.hud.icons import NUMERALS

RESISTANCE = "_resistance"  # ends the kind of a potion that resists a debuff


def category(spec: ItemSpec) -> str:
    if isinstance(spec, Potion):
        return "Potion"
    what = f"{spec.kind} weapon" if isinstance(spec, Weapon) else f"{spec.slot} armour"
    what = "boots" if what == "boots armour" else what
    return f"{what.capitalize()}, level {spec.level_req}"


def headline(spec: ItemSpec) -> str:
    """An item's chief figure."""
    if isinstance(spec, Weapon):
        return f"{spec.damage} damage"
    if isinstance(spec, Armour):
        return f"{spec.armour}% armour"
    if spec.heal:
        return f"Heals {spec.heal}"
    if spec.damage_bonus:
        gain = f"+{spec.damage_bonus} damage"
    elif spec.resist_levels:
        gain = f"+{spec.resist_levels} resist"
    else:
        gain = f"+{_by(spec.speed_mult)} speed"
    return f"{gain}, {spec.duration_s:g} s"


def graded(run: Run, debuff: str, level: int) -> str:
    return f"{run.tables.debuffs[debuff].name} {NUMERALS[level]}"


def debuff_effect(run: Run, debuff: str, level: int) -> str:
    """What it does to its victim, as the end of a sentence that begins with its name."""
    spec, effects = run.tables.debuffs[debuff].levels[level - 1], []
    if spec.tick_damage:
        often = "a second" if spec.tick_interval_s == 1 else f"every {spec.tick_interval_s:g} s"
        effects.append(f"drains {spec.tick_damage} health {often}")
    if spec.speed_mult != 1:
        effects.append(f"slows by {_by(spec.speed_mult)}")
    if spec.damage_mult != 1:
        effects.append(f"weakens hits by {_by(spec.damage_mult)}")
    if spec.push_mult != 1:
        effects.append(f"pushes {_by(spec.push_mult)} further")
    lasting = f", for {number(spec.duration_s)} s" if spec.duration_s else ""
    return f"{' and '.join(effects) or 'does nothing'}{lasting}"


def resistance_effect(run: Run, debuff: str, level: int) -> str:
    name, highest = run.tables.debuffs[debuff].name, len(run.tables.debuffs[debuff].levels)
    if not level:
        return f"{name} takes its full effect on you."
    if level >= highest:
        return f"Stops {name} of every level."
    stopped = " and ".join(NUMERALS[1 : level + 1])
    rest = (
        f"{NUMERALS[it]} counts as {NUMERALS[it - level]}" for it in range(level + 1, highest + 1)
    )
    return f"Stops {name} {stopped}. {name} {', and '.join(rest)}."


def potion_effects(run: Run, potion: Potion) -> Iterator[str]:
    if potion.heal:
        yield f"Restores {potion.heal} health at once."
    if potion.damage_bonus:
        yield f"Adds {potion.damage_bonus} damage to every hit."
    if potion.speed_mult != 1:
        yield f"You walk {_by(potion.speed_mult)} faster."
    if potion.resist_levels:
        yield resistance_effect(run, potion.kind.removesuffix(RESISTANCE), potion.resist_levels)
        yield "Adds to the resistance of what you wear."


def facts(run: Run, spec: ItemSpec) -> Iterator[str]:
    if isinstance(spec, Weapon):
        yield f"{spec.damage} damage, reaching {counted(round(spec.reach_tiles, 2), 'tile')}."
        if spec.debuff and spec.debuff_level:
            effect = debuff_effect(run, spec.debuff, spec.debuff_level)
            yield f"Inflicts {graded(run, spec.debuff, spec.debuff_level)}, which {effect}."
    elif isinstance(spec, Armour):
        yield f"Takes {spec.armour}% off every hit."
        if spec.resist:
            yield resistance_effect(run, spec.resist, spec.resist_level)
    else:
        yield from potion_effects(run, spec)
        wait = number(spec.cooldown_s)
        if spec.duration_s:
            yield f"Lasts {number(spec.duration_s)} s. The next is ready {wait} s after that."
        else:
            yield f"The next is ready {wait} s later."
        yield f"A slot of the pouch holds {spec.pouch_max}."


def gold(amount: int) -> str:
    return f"{amount:,}" if amount else "Free"


def _by(mult: float) -> str:
    return f"{abs(mult - 1):.0%}"
