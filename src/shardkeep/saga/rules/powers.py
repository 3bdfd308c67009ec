"""Flasks and shards: buttons in all three kinds of play. At the Gate each takes an action."""

from shardkeep.engine.core.messages import Refusal, refuse
from shardkeep.saga import events
from shardkeep.saga.combat import actions, effects, stats
from shardkeep.saga.combat.damage import Origin
from shardkeep.saga.commands import Drink, UseShard
from shardkeep.saga.content.derived import FLASK
from shardkeep.saga.rules import night, offers
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO


def _why_not_now(run: Run) -> Refusal | None:
    if run.state.gate:
        return night.why_not_act(run)
    return offers.MUST_PICK if run.state.offers else None


def why_not_drink(run: Run, command: Drink) -> Refusal | None:
    if reason := _why_not_now(run):
        return reason
    if not run.hero.flasks:
        return refuse("no_flasks")
    return refuse("full_health") if run.health >= run.me.max_health else None


def drink(run: Run, command: Drink) -> None:
    run.hero.flasks -= 1
    run.emit(events.FlasksChanged(-1))
    actions.heal(run, Origin(HERO, FLASK), HERO, stats.flask_heal(run))
    effects.trigger(run, "flask")
    if run.state.gate:
        night.finish_action(run)


def why_not_use_shard(run: Run, command: UseShard) -> Refusal | None:
    if command.kind not in run.hero.shards:
        return refuse("no_such_shard")
    if reason := _why_not_now(run):
        return reason
    if wait := run.me.cooldowns.get(command.kind):
        return refuse("not_ready", count=wait)
    return None if run.field.enemies() else refuse("no_enemy")


def use_shard(run: Run, command: UseShard) -> None:
    effects.use_power(run, command.kind, run.tables.shards[command.kind])
    if run.state.gate:
        night.finish_action(run)
