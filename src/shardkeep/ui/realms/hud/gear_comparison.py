"""How the hero's figures would change in other gear."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from shardkeep.campaigns.realms.rules import equipment
from shardkeep.campaigns.realms.run import Run
from shardkeep.text import number
from shardkeep.ui.art.palette import BAD, GOOD
from shardkeep.ui.realms.hud.icons import NUMERALS

ARMOUR, DAMAGE_RATE = "Total armour", "Damage / s"


class Change(NamedTuple):
    label: str
    old: str
    new: str
    difference: str  # signed
    colour: str
    is_grade: bool  # a level, I to III


class _Figure(NamedTuple):
    label: str
    value: float
    show: Callable[[float], str] = number


def changes(run: Run, kind: str) -> list[Change]:
    now, then = (
        _figures(run, equipment.loadout(run)),
        _figures(run, equipment.loadout(run, trying=kind)),
    )
    return [_change(old, new) for old, new in zip(now, then, strict=True) if old != new]


def summary(run: Run, kind: str) -> str:
    """In one line, the changes that gear is judged by: armour or damage a second, and modifiers."""
    decisive = (it for it in changes(run, kind) if it.is_grade or it.label in (ARMOUR, DAMAGE_RATE))
    return ",  ".join(f"{it.label} {it.difference}" for it in decisive)


def grade(level: float) -> str:
    return NUMERALS[int(level)] or "none"


def _percent(value: float) -> str:
    return f"{number(value)}%"


def _figures(run: Run, worn: equipment.Loadout) -> Iterator[_Figure]:
    yield _Figure(ARMOUR, worn.armour, _percent)
    yield _Figure("Damage", worn.damage)
    yield _Figure("Attacks / s", round(worn.attacks_per_second, 2))
    yield _Figure(DAMAGE_RATE, round(worn.damage_per_second, 1))
    yield _Figure("Reach", round(worn.weapon.reach_tiles, 2))
    for debuff, level in worn.resistances.items():
        name = run.tables.debuffs[debuff].name
        yield _Figure(name, worn.weapon.debuff_level * (worn.weapon.debuff == debuff), grade)
        yield _Figure(f"{name} resist", level, grade)


def _change(old: _Figure, new: _Figure) -> Change:
    size, is_grade = abs(new.value - old.value), new.show is grade
    sign, colour = ("+", GOOD) if new.value > old.value else ("−", BAD)
    difference = sign + (number(size) if is_grade else new.show(size))
    return Change(new.label, old.show(old.value), new.show(new.value), difference, colour, is_grade)
