"""How the hero's figures would change in other gear."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from shardkeep.campaigns.realms.rules import equipment
from shardkeep.campaigns.realms.run import Run
from shardkeep.text import number, tr
from shardkeep.ui.art.palette import BAD, GOOD
from shardkeep.ui.realms.hud.descriptions import NUMERALS


class Change(NamedTuple):
    label: str
    old: str
    new: str
    difference: str  # signed
    colour: str
    is_grade: bool  # a level, I to III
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
    return [_change(old, new) for old, new in zip(now, then, strict=True) if old != new]


def summary(run: Run, kind: str) -> str:
    """In one line, the changes that gear is judged by: armour or damage a second, and modifiers."""
    decisive = (it for it in changes(run, kind) if it.is_decisive)
    return ",  ".join(f"{it.label} {it.difference}" for it in decisive)


def grade(level: float) -> str:
    return NUMERALS[int(level)] or tr("none")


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
