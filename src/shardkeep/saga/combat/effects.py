"""Answers triggers: finds each effect's recipients and amount, and follows chains to their end."""

from collections.abc import Iterable

from shardkeep.campaigns.loop.state import Building
from shardkeep.engine.core.run import BaseRun, CombatHooks
from shardkeep.saga import events
from shardkeep.saga.combat import actions, conditions, damage, spoils, stats, statuses
from shardkeep.saga.combat.damage import Origin, health_of
from shardkeep.saga.combat.stats import percent_of
from shardkeep.saga.content.derived import AEGIS
from shardkeep.saga.content.schema import Effect, Power, Trigger, at_level
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO, NOBODY


class Hooks(CombatHooks):
    """Puts every attack of a campaign through the build."""

    def __init__(self, run: Run) -> None:
        self.run = run

    def adjust_damage(self, source: int, target: int, amount: int) -> int | None:
        return damage.attack(self.run, source, target, amount)

    def after_attack(self) -> None:
        settle(self.run)


def host_of(ruleset: BaseRun) -> Run:
    """The game of Saga that a campaign's run belongs to."""
    assert isinstance(ruleset.hooks, Hooks)
    return ruleset.hooks.run


def trigger(
    run: Run, name: Trigger, owner: int = HERO, subject: int = NOBODY, at: Building | None = None
) -> None:
    run.pending.append(Happening(name, owner, subject, building=at))
    settle(run)


def begin_fight(run: Run) -> None:
    trigger(run, "begin")
    for enemy in run.field.enemies():
        if enemy in run.fighters:
            trigger(run, "begin", enemy)


def pass_beat(run: Run, *, is_fighting: bool = True) -> None:
    """Out of a fight, only enemies' statuses run."""
    fighting = [HERO, *run.field.enemies()] if is_fighting else []
    for fighter in list(run.fighters):
        if (fighter != HERO or is_fighting) and run.field.health(fighter):
            statuses.pass_beat(run, fighter)
    for fighter in fighting:
        if run.field.health(fighter):
            statuses.recover(run, fighter)
            run.pending.append(Happening("beat", fighter))
    settle(run)


def use_power(run: Run, source: str, power: Power, target: int = NOBODY) -> None:
    """A shard, or the weapon's special. An echo makes it happen twice."""
    me, times = run.me, 1
    me.cooldowns[source] = stats.cooldown(run, power)
    if me.echo and all(effect.do != "echo" for effect in power.effects):
        me.echo, times = me.echo - 1, 2
        run.emit(events.StatusChanged(HERO, "echo", me.echo))
    for _ in range(times):
        perform(run, power.effects, Happening("power", HERO, target), source)
    trigger(run, "power", HERO, target)


def perform(
    run: Run,
    effects: Iterable[Effect],
    happening: Happening,
    source: str,
    level: int = 1,
    building: Building | None = None,
) -> None:
    """Carry out effects on behalf of the happening's owner. What they trigger is left queued."""
    owner = happening.owner
    origin = Origin(owner, source, building.id if building else NOBODY, happening.depth + 1)
    planned = [(effect, _recipients(run, effect, happening)) for effect in effects]
    if targets := list(dict.fromkeys(target for _, found in planned for target in found)):
        run.emit(events.Fired(source, building.id if building else owner, targets))
    for effect, recipients in planned:
        is_burst = effect.of == "overkill" or happening.trigger in ("kill", "death")
        origin = origin._replace(is_burst=is_burst)
        for recipient in recipients:
            amount = _amount(run, effect, level, happening, recipient)
            if effect.do == "summon":
                _summon(run, effect, owner, amount)
            elif amount and health_of(run, recipient):
                actions.ACTIONS[effect.do](run, origin, recipient, amount)


def settle(run: Run) -> None:
    """Answer every queued trigger, and those that the answers raise, within the chain's limits."""
    if not run.pending:
        return
    rules, answered, fallen = run.rules.statuses, 0, []
    while run.pending:
        happening, answered = run.pending.popleft(), answered + 1
        if happening.trigger == "fell":
            fallen.append(happening.owner)
            spoils.pay_for_kill(run, happening.owner)
        elif happening.owner not in run.fighters or not run.health:
            continue
        elif happening.depth <= rules.deepest_chain and answered <= rules.longest_chain:
            _answer(run, happening)
    for enemy in fallen:
        del run.fighters[enemy]


def _answer(run: Run, happening: Happening) -> None:
    owner, subject = happening.owner, happening.subject
    if happening.trigger != "death" and not run.field.health(owner):
        return
    fighter = run.fighters[owner]
    if happening.trigger == "turned_back":
        source = AEGIS if owner == HERO else fighter.kind
        damage.hurt(run, Origin(owner, source, NOBODY, 1), subject, happening.amount)
    elif happening.trigger == "evade" and happening.amount and health_of(run, subject):
        if percent := run.field.riposte():
            run.emit(events.Riposted(subject))
            actions.strike(run, Origin(HERO, run.hero.weapon.kind, NOBODY, 1), subject, percent)
    elif happening.trigger == "survived":
        actions.heal(run, Origin(owner, happening.cause, NOBODY, 1), owner, happening.amount)
    for active, building in conditions.answering(run, happening):
        effects = (active.rule, *active.rule.also)
        perform(run, effects, happening, active.source, active.level, building)
    if happening.trigger == "hit" and not happening.depth and fighter.echo:
        fighter.echo -= 1
        run.emit(events.StatusChanged(owner, "echo", fighter.echo))
        source = run.hero.weapon.kind if owner == HERO else fighter.kind
        for target in [subject] if health_of(run, subject) else (happening.near or [])[:1]:
            actions.strike(run, Origin(owner, source, NOBODY, 1), target, 100)


def _recipients(run: Run, effect: Effect, happening: Happening) -> list[int]:
    owner, whom = happening.owner, effect.to
    if effect.do in (actions.ENEMIES_ONLY if owner == HERO else actions.HEROS_ONLY):
        return []
    if whom == "self" or (whom is None and effect.do not in actions.HARMFUL):
        found = [owner]
    elif whom == "allies":
        found = conditions.allies_of(run, owner)
    elif owner == HERO:
        found = _heros_targets(run, effect, happening)
    elif whom == "all":
        found = [HERO, *conditions.allies_of(run, HERO)]
    elif whom in ("near", "around"):
        is_near = happening.near if happening.trigger == "death" else owner in run.field.near(HERO)
        found = [HERO] if is_near else []
    elif whom in ("target", None) and happening.trigger == "hit":
        found = [happening.subject]  # who may be a soldier
    else:
        found = [HERO]
    if effect.do == "summon":
        return found[:1]
    reaches_soldiers = effect.do in actions.REACH_SOLDIERS
    return [it for it in found if (reaches_soldiers or it in run.fighters) and health_of(run, it)]


def _heros_targets(run: Run, effect: Effect, happening: Happening) -> list[int]:
    field, subject = run.field, happening.subject
    if effect.to == "all":
        return field.enemies()
    if effect.to == "around":
        return field.near(HERO)
    if effect.to == "random":
        enemies = field.enemies()
        return [run.dice.pick(enemies)] if enemies else []
    if subject not in run.fighters or subject == HERO:
        subject = next(iter(field.enemies()), NOBODY)
    if subject == NOBODY:
        return []
    if effect.to in ("target", None):
        return [subject]
    near = field.near(subject) if happening.near is None else happening.near
    near = [enemy for enemy in near if field.health(enemy)]
    return near[:1] if effect.to == "next" else near


def _amount(run: Run, effect: Effect, level: int, happening: Happening, recipient: int) -> int:
    amount, owner = at_level(effect.amount, level), happening.owner
    subject = run.fighters.get(happening.subject)
    match effect.of:
        case "points":
            return amount
        case "allies":
            return amount * len(conditions.allies_of(run, owner))
        case "might":
            whole = stats.might(run, owner)
        case "event":
            whole = happening.amount
        case "overkill":
            whole = min(happening.overkill, subject.max_health) if subject else 0
        case "max_health":
            fighter = run.fighters.get(recipient)
            whole = fighter.max_health if fighter else stats.soldier_health(run)
        case "guard":
            whole = run.fighters[owner].guard
        case "bleed":
            whole = subject.bleed.amount if subject and subject.bleed else 0
        case "burn":
            whole = subject.burn.amount if subject and subject.burn else 0
    return percent_of(whole, amount)


def _summon(run: Run, effect: Effect, summoner: int, count: int) -> None:
    assert effect.creature
    for _ in range(count):
        fighter = stats.new_fighter(run, effect.creature)
        fighter.is_summoned = True
        if run.field.add_enemy(fighter, summoner) is None:
            return
