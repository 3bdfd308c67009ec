"""How much a blow deals, what stops it, and which triggers it raises.

Triggers are only queued here. `effects.settle` answers them, once the campaign's own rule is done.
"""

from typing import NamedTuple

from shardkeep.saga import events
from shardkeep.saga.combat import conditions, spoils
from shardkeep.saga.combat.stats import (
    HUNDREDTHS,
    armour,
    grade_percent,
    is_lucky,
    might,
    percent_of,
    soldier_damage,
    stat,
)
from shardkeep.saga.content.derived import SOLDIER
from shardkeep.saga.content.schema import at_level
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO, NOBODY


class Origin(NamedTuple):
    """Where damage or another effect comes from."""

    owner: int  # the fighter on whose behalf it acts
    source: str  # the id that is credited with it
    by: int = NOBODY  # the fighter, soldier or building that is seen to do it
    depth: int = 0
    is_burst: bool = False  # it is overkill, or answers a death


def health_of(run: Run, target: int) -> int:
    """The health of a fighter or a soldier."""
    if target in run.fighters:
        return run.field.health(target)
    soldier = run.find_soldier(target)
    return soldier.health // HUNDREDTHS if soldier else 0


def attack(run: Run, attacker: int, target: int, percent: int) -> int | None:
    """What a campaign's own attack deals; `None` if nothing gets through.

    The campaigns' content gives every attack as a percentage of its maker's usual blow.
    """
    if attacker == HERO:
        origin = Origin(HERO, run.hero.weapon.kind, HERO)
        return blow(run, origin, target, weapon_blow(run, percent))
    if attacker in run.fighters:
        origin = Origin(attacker, run.fighters[attacker].kind, attacker)
        return blow(run, origin, target, might(run, attacker) * percent / 100)
    if run.find_soldier(attacker):
        return ally_damage(run, Origin(HERO, SOLDIER, attacker), target, soldier_damage(run))
    return None  # a shot that has outlived its maker


def weapon_blow(run: Run, percent: float) -> float:
    held = run.hero.weapon
    power = 100 if run.state.raid else run.tables.weapons[held.kind].power  # Realms has applied it
    return might(run) * percent * power * grade_percent(run, held.level) / 100**3


def strengthened(run: Run, owner: int, amount: float, percent: int = 0) -> int:
    """A blow after its maker's stats, empowerment and Burn. It changes nothing."""
    fighter = run.fighters[owner]
    amount *= (100 + percent + fighter.empowered) * (100 + stat(run, owner, "damage")) / 100**2
    if burn := fighter.burn:
        extra = stat(run, burn.owner, "weaken") if burn.owner in run.fighters else 0
        return percent_of(amount, max(1, 100 - run.rules.statuses.weaken - extra))
    return percent_of(amount, 100)


def blow(run: Run, origin: Origin, target: int, base: float) -> int | None:
    """A fighter's own blow, which counts as a hit. The caller takes the health."""
    owner, fighter = origin.owner, run.fighters[origin.owner]
    dealing = Happening("dealing", owner, target, depth=origin.depth)
    boosts = _modify(run, dealing)
    amount = strengthened(run, owner, base + dealing.points, dealing.percent)
    if fighter.empowered:
        fighter.empowered = 0
        run.emit(events.StatusChanged(owner, "empower", 0))
    hit = Happening("hit", owner, target, depth=origin.depth)
    hit.cause = origin.source if origin.depth else ""
    dealt = _land(run, origin, target, amount, hit)
    if dealt and owner == HERO and (total := sum(boosts.values())):
        for source, percent in boosts.items():  # each is credited with its share of the blow
            share = min(dealt, health_of(run, target)) * percent // (100 + total)
            spoils.count(run.state.tally.dealt, source, share)
            spoils.count(run.state.tally.dealt, origin.source, -share)
    return dealt


def ally_damage(run: Run, origin: Origin, target: int, amount: int) -> int | None:
    """A soldier's or a building's. It counts as the hero's hit only if his build shares hits."""
    is_shared = is_lucky(run, HERO, stat(run, HERO, "shared_hits"))
    hit = Happening("hit", HERO, target, depth=origin.depth + 1, cause=run.hero.weapon.kind)
    amount = percent_of(amount, 100 + stat(run, HERO, "damage"))
    return _land(run, origin, target, amount, hit if is_shared else None)


def hurt(run: Run, origin: Origin, target: int, amount: int, *, pierces: bool = False) -> None:
    """Damage that is no blow. Armour never lessens it, and guard does unless it `pierces`."""
    if not health_of(run, target):
        return
    if origin.owner in run.fighters and origin.owner != target:
        amount = percent_of(amount, 100 + stat(run, origin.owner, "damage"))
    if target in run.fighters and not pierces:
        amount = _after_guard(run, target, amount)
    if amount := _record(run, origin, target, amount):
        run.field.wound(target, amount, origin.by, origin.source)


def _modify(run: Run, happening: Happening) -> dict[str, int]:
    """Apply the rules that change a blow, and return the percentage that each source added."""
    boosts: dict[str, int] = {}
    for active, building in conditions.answering(run, happening):
        amount = at_level(active.rule.amount, active.level)
        if active.rule.do == "scale":
            happening.percent += amount
            if amount > 0:
                spoils.count(boosts, active.source, amount)
        else:
            happening.points += amount
        owner = building.id if building else happening.owner
        run.emit(events.Fired(active.source, owner, []))
    return boosts


def _land(
    run: Run, origin: Origin, target: int, amount: int, hit: Happening | None = None
) -> int | None:
    """What is left of an attack after its target's defences."""
    if not health_of(run, target):
        return None
    if target in run.fighters:
        aimed, amount = amount, _after_defences(run, origin, target, amount)
        if not amount:
            if target == HERO:
                evade = Happening("evade", HERO, origin.owner, aimed, depth=origin.depth)
                run.pending.append(evade)
            return None
    elif is_lucky(run, HERO, stat(run, HERO, "soldiers_evade")):
        return None
    if hit:
        hit.amount, hit.overkill = amount, max(0, amount - health_of(run, target))
        if fighter := run.fighters.get(target):
            fighter.hits = min(2, fighter.hits + 1)
            hit.near = run.field.near(target) if amount >= health_of(run, target) else None
        run.pending.append(hit)
    if target in run.fighters and origin.by == origin.owner:
        run.pending.append(Happening("hurt", target, origin.owner, amount, depth=origin.depth))
    return _record(run, origin, target, amount) or None


def _after_defences(run: Run, origin: Origin, target: int, amount: int) -> int:
    """Aegis, a block on the road, `taking` rules, armour and guard, in that order."""
    fighter = run.fighters[target]
    if fighter.aegis:
        fighter.aegis -= 1
        run.emit(events.Absorbed(target, amount, "aegis"))
        run.emit(events.StatusChanged(target, "aegis", fighter.aegis))
        run.pending.append(Happening("turned_back", target, origin.owner, amount))
        return 0
    if target == HERO and run.field.name == "road":
        if is_lucky(run, HERO, run.rules.hero.block + stat(run, HERO, "block")):
            run.emit(events.Absorbed(HERO, amount, "block"))
            return 0
    taking = Happening("taking", target, origin.owner, depth=origin.depth)
    _modify(run, taking)
    amount = percent_of(amount, 100 + taking.percent) + taking.points - armour(run, target)
    return _after_guard(run, target, max(1, amount))


def _after_guard(run: Run, target: int, amount: int) -> int:
    fighter = run.fighters[target]
    if stopped := min(fighter.guard, amount):
        fighter.guard -= stopped
        run.emit(events.Absorbed(target, stopped, "guard"))
        run.emit(events.StatusChanged(target, "guard", fighter.guard))
    return amount - stopped


def _record(run: Run, origin: Origin, target: int, amount: int) -> int:
    """Credit damage that is about to be dealt, and queue what a death brings. Returns it."""
    health, tally, field = health_of(run, target), run.state.tally, run.field
    if origin.is_burst and conditions.is_boss(run, target):
        most = percent_of(run.fighters[target].max_health, run.rules.statuses.burst_cap)
        amount = min(amount, most)
    if amount >= health and target in run.fighters:
        dying = Happening("dying", target, origin.owner, depth=origin.depth)
        for active, _ in conditions.answering(run, dying):
            run.emit(events.Fired(active.source, target, [target]))
            restored = at_level(active.rule.amount, active.level)
            run.pending.append(Happening("survived", target, amount=restored, cause=active.source))
            amount = health - 1
            break
    if target == HERO:
        tally.taken[field.name] = tally.taken.get(field.name, 0) + min(amount, health)
        if amount >= health:
            run.state.killer = origin.source or None
    elif target not in run.fighters:
        if amount >= health:
            run.pending.append(Happening("ally_falls", HERO, origin.owner, depth=origin.depth))
    else:
        if origin.owner == HERO:
            spoils.count(tally.dealt, origin.source, min(amount, health))
        if amount >= health:
            _queue_death(run, origin, target, amount, amount - health)
    return amount


def _queue_death(run: Run, origin: Origin, enemy: int, amount: int, overkill: int) -> None:
    near, depth = run.field.near(enemy), origin.depth
    run.pending.append(Happening("fell", enemy))
    run.pending.append(Happening("kill", HERO, enemy, amount, overkill, depth, near=near))
    heroes = [HERO] if enemy in run.field.near(HERO) else []
    run.pending.append(Happening("death", enemy, HERO, depth=depth, near=heroes))
    for other in run.field.enemies():
        if other != enemy and "ally_falls" in run.kit(other).rules:
            run.pending.append(Happening("ally_falls", other, HERO, depth=depth))
