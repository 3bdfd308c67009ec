"""The course of the hero's attacks: the chain, the charge and the special (R5).

What differs from one attack to another is in `behaviours/weapons.py`.
"""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.commands import ATTACK, Tick
from shardkeep.campaigns.realms.content.schema import ticks
from shardkeep.campaigns.realms.rules import equipment
from shardkeep.campaigns.realms.rules.equipment import Loadout
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS
from shardkeep.campaigns.realms.space.shapes import Shape
from shardkeep.campaigns.realms.state import HERO, Blow, Cause, Charge


def act(run: Run, command: Tick) -> None:
    """A charge strikes when the button is let go, or by itself once it is full."""
    hero, now = run.hero, run.state.tick
    if hero.charge and hero.charge.weapon != hero.worn["weapon"]:
        hero.charge = None
    if command.special and now >= hero.special_ready:
        _special(run, equipment.loadout(run))
    elif charge := hero.charge:
        if now >= charge.full or not command.buttons & ATTACK:
            _strike(run, equipment.loadout(run), charge.attack, charge.share(now))
    elif command.buttons & ATTACK and now >= hero.attack_ready:
        _begin(run, equipment.loadout(run))


def place_in_chain(run: Run) -> int:
    """How many attacks of the chain have been made. A pause starts it again."""
    hero = run.hero
    return (
        hero.chain if run.state.tick <= hero.attack_ready + ticks(run.rules.combat.chain_s) else 0
    )


def next_attack(run: Run, held: Loadout) -> str:
    """What the attack button is charging, or would do."""
    hero, chain = run.hero, run.tables.families[held.family].chain
    if hero.charge:
        return hero.charge.attack
    return chain[place_in_chain(run) % len(chain)]


def shapes_of(run: Run, held: Loadout, attack: str, aim: int) -> list[Shape]:
    """What an attack would strike, from where the hero stands."""
    return run.content.attacks[attack].shapes(run, held.weapon, DIRECTIONS[aim])


def _begin(run: Run, held: Loadout) -> None:
    hero, now, name = run.hero, run.state.tick, next_attack(run, held)
    hero.chain = (place_in_chain(run) + 1) % len(run.tables.families[held.family].chain)
    if duration := ticks(held.beat_s * run.tables.attacks[name].charge_beats):
        hero.charge = Charge(name, hero.worn["weapon"], now, now + duration)
        run.emit(events.Charging(held.kinds["weapon"], name, duration))
    else:
        _strike(run, held, name)


def _special(run: Run, held: Loadout) -> None:
    """Make the special attack. It needs no charge, and ignores the last attack's rest."""
    hero, family = run.hero, run.tables.families[held.family]
    hero.special_ready, hero.chain = run.state.tick + ticks(family.special_cooldown_s), 0
    _strike(run, held, family.special, is_special=True)


def _strike(
    run: Run, held: Loadout, name: str, charge: float = 1.0, *, is_special: bool = False
) -> None:
    hero, now, spec, weapon = run.hero, run.state.tick, run.tables.attacks[name], held.weapon
    hero.charge, hero.attacked = None, now
    hero.attack_ready = max(hero.attack_ready, now + max(1, ticks(held.beat_s * spec.rest_beats)))
    kind, is_full = held.kinds["weapon"], charge >= 1
    power = 1 if is_full else spec.tap_mult + (1 - spec.tap_mult) * charge
    blow = Blow(
        HERO,
        Cause("weapons", kind),
        held.damage * spec.damage_mult * power * equipment.damage_mult(run, hero),
        weapon.push_force * spec.push_mult * power,
        weapon.debuff,
        weapon.debuff_level,
        ticks(spec.stagger_s) if is_full else 0,
    )
    shapes = shapes_of(run, held, name, hero.aim)
    run.emit(events.Attacked(kind, shapes[len(shapes) // 2], held.family, name, charge, is_special))
    for shape in shapes:
        run.content.attacks[name].strike(run, name, shape, blow, is_full)
