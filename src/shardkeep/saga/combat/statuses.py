"""Bleed, Burn, stagger, trance and guard: how each is laid on, and what a beat does to it."""

from shardkeep.saga import events
from shardkeep.saga.combat import damage
from shardkeep.saga.combat.conditions import is_lesser
from shardkeep.saga.combat.damage import Origin
from shardkeep.saga.combat.stats import percent_of, stat
from shardkeep.saga.content.derived import TRANCE
from shardkeep.saga.content.schema import Trigger
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO, NOBODY, Affliction


def bleed(run: Run, origin: Origin, target: int, amount: int) -> None:
    """Bleed stacks up to a limit, and each addition renews it."""
    fighter, rules = run.fighters[target], run.rules.statuses
    most = rules.bleed_cap + stat(run, origin.owner, "bleed_cap")
    total = min(most, amount + (fighter.bleed.amount if fighter.bleed else 0))
    fighter.bleed = Affliction(total, rules.bleed_beats, origin.source, origin.owner)
    run.emit(events.StatusChanged(target, "bleed", total))
    run.field.update_statuses(target)


def rupture(run: Run, origin: Origin, target: int, percent: int) -> None:
    """Deal at once all that its Bleed still would, and end it."""
    fighter = run.fighters[target]
    if running := fighter.bleed:
        fighter.bleed = None
        run.emit(events.StatusChanged(target, "bleed", 0))
        run.field.update_statuses(target)
        amount = percent_of(running.amount * running.beats, percent)
        damage.hurt(run, origin, target, amount, pierces=True)


def burn(run: Run, origin: Origin, target: int, amount: int) -> None:
    """Lay on Burn. The greater of two Burns gains a share of the lesser, up to a limit."""
    fighter, rules = run.fighters[target], run.rules.statuses
    running = fighter.burn.amount if fighter.burn else 0
    fed = max(running, amount) + percent_of(min(running, amount), rules.burn_feeds)
    total = max(running, min(fed, percent_of(amount, rules.burn_cap)))
    if fighter.burn and total == running:
        fighter.burn.beats = rules.burn_beats
    else:
        fighter.burn = Affliction(total, rules.burn_beats, origin.source, origin.owner)
    run.emit(events.StatusChanged(target, "burn", fighter.burn.amount))
    run.field.update_statuses(target)
    _raise(run, "kindle", origin, target)


def stagger(run: Run, origin: Origin, target: int, amount: int) -> None:
    """Add strain, which staggers an enemy on reaching its poise, unless it still is staggered."""
    fighter, rules = run.fighters[target], run.rules.statuses
    if target == HERO or fighter.staggered:
        return
    fighter.strain += amount
    if fighter.strain < rules.poise[run.creature(target).rank]:
        run.emit(events.StatusChanged(target, "strain", fighter.strain))
        return
    fighter.strain, fighter.staggered = 0, rules.stagger_beats
    run.emit(events.StatusChanged(target, "stagger", fighter.staggered))
    run.field.interrupt(target, 0)
    _raise(run, "stagger", origin, target)


def trance(run: Run, origin: Origin, target: int, beats: int) -> None:
    """A lesser enemy turns on its neighbour. To a greater one it is a stagger."""
    if not is_lesser(run, target):
        stagger(run, origin, target, 1)
        return
    fighter = run.fighters[target]
    fighter.trance = max(fighter.trance, beats)
    run.emit(events.StatusChanged(target, "trance", fighter.trance))
    run.field.interrupt(target, fighter.trance)


def guard(run: Run, origin: Origin, target: int, amount: int) -> None:
    fighter = run.fighters[target]
    fighter.guard = min(fighter.max_health, fighter.guard + amount)
    run.emit(events.StatusChanged(target, "guard", fighter.guard))


def _raise(run: Run, trigger: Trigger, origin: Origin, target: int) -> None:
    depth, cause = origin.depth, origin.source
    run.pending.append(Happening(trigger, origin.owner, target, depth=depth, cause=cause))


def pass_beat(run: Run, target: int) -> None:
    """Bleed and Burn deal their damage, the entranced strike, and all of them wear off a little."""
    fighter = run.fighters[target]
    if running := fighter.bleed:
        _suffer(run, target, running, running.amount)
    if running := fighter.burn:
        extra = stat(run, running.owner, "burn") if running.owner in run.fighters else 0
        _suffer(run, target, running, percent_of(running.amount, 100 + extra))
    if not run.field.health(target):
        return  # the dead keep their statuses, for the rules that ask how they died
    if fighter.bleed and not fighter.bleed.beats:
        fighter.bleed = None
        run.emit(events.StatusChanged(target, "bleed", 0))
    if fighter.burn and not fighter.burn.beats:
        fighter.burn = None
        run.emit(events.StatusChanged(target, "burn", 0))
    run.field.update_statuses(target)
    if fighter.staggered:
        fighter.staggered -= 1
        run.emit(events.StatusChanged(target, "stagger", fighter.staggered))
    if fighter.trance:
        victim = next(iter(run.field.near(target)), target)
        damage.hurt(run, Origin(HERO, TRANCE, target), victim, 2 * fighter.damage)
        fighter.trance -= 1
        run.emit(events.StatusChanged(target, "trance", fighter.trance))


def _suffer(run: Run, target: int, affliction: Affliction, amount: int) -> None:
    affliction.beats -= 1
    origin = Origin(affliction.owner, affliction.source, NOBODY)
    damage.hurt(run, origin, target, amount, pierces=True)


def recover(run: Run, target: int) -> None:
    """Halve a fighter's guard and shorten its cooldowns, as each beat of a fight does."""
    fighter = run.fighters[target]
    if fighter.guard > (kept := stat(run, target, "keeps_guard")):
        fighter.guard = max(kept, fighter.guard // 2)
        run.emit(events.StatusChanged(target, "guard", fighter.guard))
    hasten(run, Origin(target, ""), target, 1)


def hasten(run: Run, origin: Origin, target: int, beats: int) -> None:
    fighter = run.fighters[target]
    if fighter.cooldowns:
        left = fighter.cooldowns.items()
        fighter.cooldowns = {key: wait - beats for key, wait in left if wait > beats}
