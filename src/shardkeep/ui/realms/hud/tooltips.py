"""The tooltips of items, statuses and stats, and how other gear would change the stats."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import NamedTuple

from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, Debuff, Family
from shardkeep.campaigns.realms.rules import equipment, inventory
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.text import descriptions
from shardkeep.campaigns.realms.text.descriptions import NUMERALS, graded
from shardkeep.campaigns.realms.view import Status
from shardkeep.text import in_context, number, tr
from shardkeep.text.punctuation import COMMA, joined
from shardkeep.ui.art.palette import BAD, FAINT, GOOD
from shardkeep.ui.toolkit.controls import Line, Tip

SAMPLE_HIT = 20  # the damage by which armour is explained


class Change(NamedTuple):
    label: str
    old: str
    new: str
    difference: str  # signed
    colour: str
    is_grade: bool  # a level, I to III, or a name
    is_decisive: bool  # gear is judged by it


class _Figure(NamedTuple):
    label: str
    value: float
    show: Callable[[float], str] = number
    is_decisive: bool = False


def changes(run: Run, kind: str) -> list[Change]:
    now, then = (
        _figures(run, equipment.loadout(run)),
        _figures(run, equipment.loadout(run, trying=kind)),
    )
    figures = [_change(old, new) for old, new in zip(now, then, strict=True) if old != new]
    return [*_family_changes(run, kind), *figures]


def _family_changes(run: Run, kind: str) -> Iterator[Change]:
    """The changes of weapon family, which count as neither better nor worse."""
    old, new = (
        run.tables.families[equipment.loadout(run, trying=it).family] for it in (None, kind)
    )
    if old != new:
        yield Change(tr("Family"), old.name, new.name, "", FAINT, is_grade=True, is_decisive=False)
        before, after = (run.tables.attacks[family.special].name for family in (old, new))
        yield Change(tr("Special"), before, after, "", FAINT, is_grade=True, is_decisive=False)


def summary(run: Run, kind: str) -> str:
    """In one line, the changes that gear is judged by: armour or damage a second, and modifiers."""
    decisive = (it for it in changes(run, kind) if it.is_decisive)
    families = [it.new for it in _family_changes(run, kind)]
    return joined(COMMA, [*families, *(f"{it.label} {it.difference}" for it in decisive)])


def grade(level: float) -> str:
    return NUMERALS[int(level)] or tr(in_context("no resistance", "none"))


def _percent(value: float) -> str:
    return f"{number(value)}%"


def _figures(run: Run, worn: equipment.Loadout) -> Iterator[_Figure]:
    yield _Figure(tr("Total armour"), worn.armour, _percent, is_decisive=True)
    yield _Figure(tr("Damage"), worn.damage)
    yield _Figure(tr("Attacks / s"), round(worn.attacks_per_second, 2))
    yield _Figure(tr("Damage / s"), round(worn.damage_per_second, 1), is_decisive=True)
    yield _Figure(tr("Reach"), round(worn.weapon.reach_tiles, 2))
    for debuff, level in worn.resistances.items():
        name = run.tables.debuffs[debuff].name
        inflicted = worn.weapon.debuff_level if worn.weapon.debuff == debuff else 0
        yield _Figure(name, inflicted, grade, is_decisive=True)
        yield _Figure(tr("{debuff} resist", debuff=name), level, grade, is_decisive=True)


def _change(old: _Figure, new: _Figure) -> Change:
    size, is_grade = abs(new.value - old.value), new.show is grade
    sign, colour = ("+", GOOD) if new.value > old.value else ("−", BAD)
    difference = sign + (number(size) if is_grade else new.show(size))
    shown = old.show(old.value), new.show(new.value)
    return Change(new.label, *shown, difference, colour, is_grade, new.is_decisive)


def item_tip(run: Run, kind: str) -> Tip:
    lines, differences = item_lines(run, kind), changes(run, kind)
    if differences:
        lines.append(comparison_heading(run, kind))
    lines += [
        Line(f"{c.difference}  {c.label} ({c.old} › {c.new})".strip(), c.colour)
        for c in differences
    ]
    return Tip(run.content.items[kind].name, lines)


def item_lines(run: Run, kind: str) -> list[Line]:
    """What an item is and does, and whether the hero may use it."""
    spec = run.content.items[kind]
    lines = [Line(descriptions.category(spec), FAINT), *map(Line, descriptions.facts(run, spec))]
    if inventory.wearing_needs(run, kind):
        lines.append(Line(tr("You are only level {level}.", level=run.hero.level), BAD))
    return lines


def comparison_heading(run: Run, kind: str) -> Line:
    """A heading that names what a piece of gear would replace."""
    spec = run.tables.weapons.get(kind) or run.tables.armour[kind]
    worn = equipment.loadout(run).kinds.get(inventory.slot_of(spec))
    if worn:
        return Line(tr("Against your {item}:", item=run.content.items[worn].name), FAINT)
    return Line(tr("Against wearing nothing:"), FAINT)


def special_tip(run: Run, family: Family) -> Tip:
    wait = tr("It is ready again after {seconds} s.", seconds=family.special_cooldown_s)
    lines = [Line(descriptions.attack_effect(run, family.special)), Line(wait, FAINT)]
    return Tip(run.tables.attacks[family.special].name, lines)


def status_tip(run: Run, status: Status) -> Tip:
    left = Line(tr("{seconds} s left.", seconds=ceil(status.ticks_left / TICKS_PER_SECOND)), FAINT)
    if status.is_debuff:
        effect = descriptions.debuff_effect(run, status.kind, status.level)
        lines = [Line(effect, BAD), Line(tr("Armour does not lessen it.")), left]
        return Tip(graded(run, status.kind, status.level), lines)
    potions = run.tables.potions.values()
    potion = next(it for it in potions if (it.kind, it.level) == (status.kind, status.level))
    return Tip(potion.name, [*map(Line, descriptions.potion_effects(run, potion)), left])


def armour_tip(run: Run) -> Tip:
    armour = equipment.loadout(run).armour
    cost = equipment.after_armour(SAMPLE_HIT, armour)
    example = tr("A hit of {damage} costs you {health} health.", damage=SAMPLE_HIT, health=cost)
    cap = tr("The most is {cap}%. Debuffs pass through it.", cap=run.rules.combat.armour_cap)
    return Tip(tr("Armour {armour}%", armour=armour), [Line(example), Line(cap, FAINT)])


def resistance_tip(run: Run, debuff: Debuff) -> Tip:
    spec, level = run.tables.debuffs[debuff], equipment.loadout(run).resistances[debuff]
    grades = []
    for each in range(1, len(spec.levels) + 1):
        name, effect = graded(run, debuff, each), descriptions.debuff_effect(run, debuff, each)
        grades.append(Line(tr("{debuff}: {effect}", debuff=name, effect=effect), FAINT))
    if any(it.push_mult != 1 for it in spec.levels):
        grades.append(Line(tr("Resistance to spare shortens every push."), FAINT))
    resisted = Line(descriptions.resistance_effect(run, debuff, level))
    title = tr("{debuff} Resistance: {level}", debuff=spec.name, level=grade(level))
    return Tip(title, [resisted, *grades])
