"""The hero's buttons: flasks, shards and the horn. At the Gate each takes an action."""

from shardkeep.engine.core.messages import Refusal, refuse
from shardkeep.saga import events
from shardkeep.saga.combat import actions, effects, stats
from shardkeep.saga.combat.damage import Origin
from shardkeep.saga.commands import Drink, SoundHorn, UseShard
from shardkeep.saga.content.derived import FLASK
from shardkeep.saga.rules import night, offers, rousing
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


def why_not_sound_horn(run: Run, command: SoundHorn) -> Refusal | None:
    if reason := _why_not_now(run):
        return reason
    if run.state.raid:
        return refuse("horn_in_a_raid")
    if not run.field.enemies():
        return refuse("no_enemy")
    if not run.state.has_horn:
        return refuse("horn_sounded")
    is_heard = rousing.rousable(run) or rousing.lured(run)
    return None if is_heard else refuse("nothing_to_rouse")


def sound_horn(run: Run, command: SoundHorn) -> None:
    rousing.sound_horn(run)
    if run.state.gate:
        night.finish_action(run)
