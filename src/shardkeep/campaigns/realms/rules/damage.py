"""What a hit does: damage, then a debuff, then a push (R6-R14)."""

from typing import NamedTuple

from msgspec.structs import replace

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.content.schema import Debuff, ticks
from shardkeep.campaigns.realms.rules import deaths, equipment, waking
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point
from shardkeep.campaigns.realms.state import Affliction, Blow, Body, Cause, Mob, Slide, add_count

FLINCHES = "small"  # the size of mob whose wind-up a hit cancels


class Cover(NamedTuple):
    damage_mult: float
    source: int


def cover_of(run: Run, mob: Mob) -> Cover | None:
    """The best of the shields that cover a mob."""
    covers = [
        Cover(mult, bearer.id)
        for bearer in run.scene.mobs
        if bearer.elite
        for trait in run.stats(bearer).traits
        if (mult := trait.cover(run, bearer, mob)) < 1
    ]
    return min(covers, default=None)


def dealt_by(run: Run, attacker: Body, blow: Blow) -> Blow:
    """The blow, weakened by its attacker's debuffs."""
    return replace(blow, damage=blow.damage * equipment.damage_mult(run, attacker))


def hit_hero(run: Run, blow: Blow, away: Point) -> bool:
    """Returns whether it landed."""
    hero, now = run.hero, run.state.tick
    if hero.dodge or now < hero.grace_ends or not hero.health:
        return False
    worn = equipment.loadout(run)
    hero.grace_ends = now + ticks(run.rules.combat.grace_s)
    if not _take_blow(run, hero, blow, equipment.after_armour(blow.damage, worn.armour)):
        return True
    _afflict(run, hero, blow, worn.resistances)
    _push(run, hero, blow, away, worn.resistances, run.rules.hero.recovery)
    return True


def hit_mob(run: Run, mob: Mob, blow: Blow, away: Point) -> None:
    if not mob.health:  # it fell with its summoner, to this same attack
        return
    stats = run.stats(mob)
    waking.raise_alarm(run, mob)
    amount = blow.damage
    if cover := cover_of(run, mob):
        amount *= cover.damage_mult
        run.emit(events.Shielded(mob.id, cover.source))
    if (
        not _take_blow(run, mob, blow, equipment.after_armour(amount, stats.armour))
        or not mob.health
    ):
        return
    _afflict(run, mob, blow, stats.resistances)
    if blow.stagger and not stats.is_boss:
        stagger(run, mob, blow.stagger)
    elif mob.mode == "winding" and stats.size == FLINCHES:
        mob.mode, mob.threat = "chasing", None
        run.emit(events.Interrupted(mob.id))
    if mob.mode not in ("winding", "charging"):
        _push(run, mob, blow, away, stats.resistances, stats.spec.recovery)


def _take_blow(run: Run, body: Body, blow: Blow, amount: int) -> bool:
    """Returns whether any of it got through."""
    if (adjusted := run.adjust_damage(blow.source, body.id, amount)) is not None:
        wound(run, body, blow.source, adjusted, blow.cause)
    return adjusted is not None


def stagger(run: Run, mob: Mob, duration: int) -> None:
    """The mob drops its attack, and stands."""
    if mob.threat:
        run.emit(events.Interrupted(mob.id))
    resting_until = mob.until if mob.mode == "recovering" else 0
    mob.mode, mob.threat, mob.vx, mob.vy = "recovering", None, 0.0, 0.0
    mob.until = max(resting_until, run.state.tick + duration)
    run.emit(events.Staggered(mob.id, duration))


def tick_debuffs(run: Run, body: Body) -> None:
    """Deal the damage of each debuff that is due, and end those that have run out (R13)."""
    now = run.state.tick
    for debuff, affliction in body.afflictions.copy().items():
        if now >= affliction.next_tick and body.health:
            level = run.tables.debuffs[debuff].levels[affliction.level - 1]
            affliction.next_tick += ticks(level.tick_interval_s)
            wound(run, body, affliction.source, level.tick_damage, Cause("debuffs", debuff), debuff)
        if now >= affliction.ends:
            del body.afflictions[debuff]


def continue_push(run: Run, body: Body, radius: float) -> None:
    """Go on with a push, which ends at the first obstacle."""
    push = body.push
    assert push
    gone = run.floor.run_up(body.x, body.y, (push.dx, push.dy), radius, push.step)
    body.x, body.y = body.x + push.dx * gone, body.y + push.dy * gone
    push.ticks -= 1
    if not push.ticks or gone < push.step:
        body.push = None


def wound(
    run: Run, body: Body, source: int, amount: int, cause: Cause, debuff: Debuff | None = None
) -> None:
    lost = min(amount, body.health)
    body.health -= lost
    run.emit(events.Damaged(body.id, source, amount, body.health, cause, debuff))
    if not isinstance(body, Mob):
        add_count(run.scene.wounds, cause, lost)
        run.scene.last_wound = cause
    elif body.health:
        for trait in run.stats(body).traits:
            trait.on_wounded(run, body)
    else:
        deaths.die(run, body)


def _afflict(run: Run, body: Body, blow: Blow, resistances: dict[Debuff, int]) -> None:
    """Apply the blow's debuff, less resistance, unless a stronger one is running (R11, R12)."""
    if not (blow.debuff and blow.level):
        return
    level, now = blow.level - resistances.get(blow.debuff, 0), run.state.tick
    running = body.afflictions.get(blow.debuff)
    if level <= 0:
        run.emit(events.Resisted(body.id, blow.debuff))
    elif running is None or level >= running.level:
        spec = run.tables.debuffs[blow.debuff].levels[level - 1]
        if spec.duration_s:
            next_tick = running.next_tick if running else now + ticks(spec.tick_interval_s)
            ends = now + ticks(spec.duration_s)
            body.afflictions[blow.debuff] = Affliction(level, ends, next_tick, blow.source)
        run.emit(events.Afflicted(body.id, blow.debuff, level))


def _push(
    run: Run, body: Body, blow: Blow, away: Point, resistances: dict[Debuff, int], recovery: float
) -> None:
    """Knockback lengthens a push, and resistance to spare shortens it (R14)."""
    rules, force = run.rules.combat, blow.push_force
    level = (blow.level if blow.debuff == "knockback" else 0) - resistances.get("knockback", 0)
    if level > 0:
        force *= run.tables.debuffs["knockback"].levels[level - 1].push_mult
    elif level < 0:
        recovery *= rules.spare_resistance_mults[-level - 1]
    duration = ticks(rules.push_s)
    body.push = Slide(*away, rules.push_mult * force / recovery / duration, duration)
