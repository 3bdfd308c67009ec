"""The hero's damage, armour and speed, from gear, potions and debuffs (R2, R5, R6, R10, R16)."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from shardkeep.campaigns.realms.content.schema import (
    TICKS_PER_SECOND,
    TOP_SPEED,
    Armour,
    Debuff,
    Potion,
    Slot,
    Weapon,
    rounded,
    ticks,
)
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Body


class Loadout(NamedTuple):
    kinds: dict[Slot, str]
    weapon: Weapon
    damage: int  # with Strength, before Element and armour
    family: str
    beat_s: float  # the unit of its attacks' charges and rests
    cooldown: int  # ticks from one attack to the next, on average, with the button held
    damage_mult: float  # of an attack of its chain, on average
    armour: int
    resistances: dict[Debuff, int]

    @property
    def attacks_per_second(self) -> float:
        return TICKS_PER_SECOND / self.cooldown

    @property
    def damage_per_second(self) -> float:
        return self.damage * self.damage_mult * TICKS_PER_SECOND / self.cooldown


def loadout(run: Run, trying: str | None = None, *, with_potions: bool = True) -> Loadout:
    """The hero's loadout, as it is or with the gear `trying` in its slot."""
    hero = run.hero
    potions = [buff.potion for buff in hero.buffs.values()] if with_potions and hero.buffs else ()
    key = (trying, *hero.worn.values(), *potions)
    if key not in run.loadouts:
        run.loadouts[key] = _loadout(run, trying, with_potions)
    held: Loadout = run.loadouts[key]
    return held


def _loadout(run: Run, trying: str | None, with_potions: bool) -> Loadout:
    tables, combat = run.tables, run.rules.combat
    worn = {item_id: slot for slot, item_id in run.hero.worn.items()}
    kinds = {worn[item.id]: item.kind for item in inventory.carried(run) if item.id in worn}
    if trying and not isinstance(spec := run.content.items[trying], Potion):
        kinds[inventory.slot_of(spec)] = trying
    weapon = tables.weapons[kinds["weapon"]]
    potions = list(active_potions(run)) if with_potions else []
    pieces = [tables.armour[kind] for slot, kind in kinds.items() if slot != "weapon"]
    resistances = {
        debuff: min(combat.resistance_cap, _resistance(debuff, pieces, potions))
        for debuff in get_args(Debuff)
    }
    family, beat_s = run.content.family_of(weapon), weapon.cooldown_s * combat.cooldown_mult
    chain = [tables.attacks[name] for name in tables.families[family].chain]
    beats = sum(attack.charge_beats + attack.rest_beats for attack in chain) / len(chain)
    return Loadout(
        kinds,
        weapon,
        weapon.damage + sum(potion.damage_bonus for potion in potions),
        family,
        beat_s,
        max(1, ticks(beat_s * beats)),
        sum(attack.damage_mult for attack in chain) / len(chain),
        min(combat.armour_cap, sum(piece.armour for piece in pieces)),
        resistances,
    )


def _resistance(debuff: Debuff, pieces: list[Armour], potions: list[Potion]) -> int:
    worn = sum(piece.resist_level for piece in pieces if piece.resist == debuff)
    return worn + sum(p.resist_levels for p in potions if p.kind == f"{debuff}_resistance")


def active_potions(run: Run) -> Iterator[Potion]:
    return (run.tables.potions[buff.potion] for buff in run.hero.buffs.values())


def speed_mult(run: Run, body: Body) -> float:
    mult = 1.0
    for name, affliction in body.afflictions.items():
        mult *= run.tables.debuffs[name].levels[affliction.level - 1].speed_mult
    return mult


def damage_mult(run: Run, body: Body) -> float:
    mult = 1.0
    for name, affliction in body.afflictions.items():
        mult *= run.tables.debuffs[name].levels[affliction.level - 1].damage_mult
    return mult


def hero_speed(run: Run) -> float:
    """In tiles a second."""
    speed = run.rules.hero.speed
    if run.hero.buffs:
        for potion in active_potions(run):
            speed *= potion.speed_mult
    if run.hero.afflictions:
        speed *= speed_mult(run, run.hero)
    if charge := run.hero.charge:
        speed *= run.tables.attacks[charge.attack].walk_mult
    return min(speed, TOP_SPEED)


def after_armour(damage: float, armour: float) -> int:
    """What is left of a hit after a percentage of armour: at least 1 (R6)."""
    return rounded(damage * (1 - armour / 100))
