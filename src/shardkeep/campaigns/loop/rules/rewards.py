"""What a dead enemy is worth (L21, L37, L39)."""

from collections.abc import Iterable

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.content.schema import Drop
from shardkeep.campaigns.loop.rules.inventory import (
    gain_card,
    gain_experience,
    gain_gold,
    gain_item,
)
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Enemy


def record_death(run: Run, enemy: Enemy) -> None:
    state = run.state
    state.kills[enemy.kind] = state.kills.get(enemy.kind, 0) + 1
    if enemy.kind in state.bosses:
        state.bosses[enemy.kind] = "dead"
    run.emit(events.Died(enemy.id, enemy.kind))


def experience_for(run: Run, kind: str) -> int:
    extra = sum(each.extra_experience() for each in run.content.enemies[kind].behaviours)
    return run.rules.rewards.experience + run.options.bonus_xp.get(kind, 0) + extra


def card_weights(content: Content) -> dict[str, int]:
    """The cards that any enemy may drop, each with the weight of its rarity."""
    by_rarity = content.rules.rewards.card_weights
    return {
        kind: weight
        for kind, spec in content.buildings.items()
        if (weight := by_rarity.get(spec.rarity))
    }


def roll_drops(run: Run, drops: Iterable[Drop]) -> None:
    for drop in drops:
        if run.dice.chance(drop.chance):
            kind = run.dice.pick(drop.one_of)
            gain = gain_item if kind in run.content.items else gain_card
            gain(run, kind)


def pay_rewards(run: Run, kind: str) -> None:
    dice, rewards = run.dice, run.rules.rewards
    gain_experience(run, experience_for(run, kind))
    if dice.chance(rewards.gold_chance):
        gain_gold(run, rewards.gold)
    if run.content.enemies[kind].usual_drops:
        roll_drops(run, rewards.drops)
    if dice.chance(rewards.card_chance) and (weights := card_weights(run.content)):
        gain_card(run, dice.weighted(weights))
    for item in run.rare_items:
        for source in run.content.items[item].behaviours:
            source.roll_drop(run, item)
    for behaviour in run.content.enemies[kind].behaviours:
        behaviour.drop_loot(run)
