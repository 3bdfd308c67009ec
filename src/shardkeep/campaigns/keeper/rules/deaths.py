"""Deaths and what they pay (K12, K13)."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.rules.health import hurt, update_max_health
from shardkeep.campaigns.keeper.rules.shop import (
    droppable_kinds,
    gain_coins,
    gain_item,
    is_repeat,
    purse_of,
    roll_item,
)
from shardkeep.campaigns.keeper.rules.spawning import remove_enemy
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Item, Source

LONGEST_CHAIN = 100  # deaths at one go, beyond which a mod's death effects stop firing


def clear_dead(run: Run) -> bool:
    """Remove the dead, from left to right (K12). Returns whether the turn goes on."""
    battle, deaths = run.battle, 0
    while battle.health or run.is_forecast:
        for enemy in battle.enemies:
            if not enemy.health:
                deaths += 1
                _handle_death(run, enemy, has_effects=deaths <= LONGEST_CHAIN)
                break  # a death may change the party, so look again from the left
        else:
            return bool(battle.enemies) and battle.turn > 0
    return False


def _handle_death(run: Run, enemy: Enemy, has_effects: bool) -> None:
    who = enemy.as_source()
    bound = [other for other in run.battle.enemies if other.dies_with == enemy.id]
    speeches = run.tables.speeches.get(enemy.kind)
    if speeches and speeches.death:
        run.emit(events.Spoke(who, enemy.kind, "death"))
    remove_enemy(run, enemy)
    run.emit(events.Died(enemy.id, who, enemy.kind))
    if encounter := run.state.encounter:
        encounter.kills[enemy.kind] = encounter.kills.get(enemy.kind, 0) + 1
    _pay(run, enemy)
    if enemy.items:
        return_items(run, enemy.items, who)
    for other in bound:
        hurt(run, other, other.health, enemy.as_source("death"))
    if has_effects:
        for trait in run.traits_of(enemy).all:
            trait.on_death(run, enemy)
        for ally in run.living():
            for trait in run.enemy_traits[ally.quirk][ally.kind].all:
                trait.on_ally_death(run, ally, enemy)


def _pay(run: Run, enemy: Enemy) -> None:
    """A death pays coins, and now and then an item. A summoned enemy pays little (K13)."""
    drops, coins = run.rules.drops, purse_of(run, enemy)
    has_joined_late = enemy.is_summoned and enemy.id not in run.battle.party_ids
    if enemy.has_paid or (has_joined_late and run.battle.is_rematch):  # or fleeing would farm them
        return
    if enemy.is_summoned:
        gain_coins(run, drops.summoned_coins)
        return
    for trait in run.traits_of(enemy).all:
        coins = trait.coins_on_death(coins)
    gain_coins(run, coins)
    if (
        not (run.battle.act or is_repeat(run))
        and run.dice.chance(drops.item_chance)
        and (kinds := droppable_kinds(run))
    ):
        gain_item(run, roll_item(run, run.dice.pick(kinds)))


def return_items(run: Run, items: list[Item], cause: Source) -> None:
    """Give the hero back items that the Keeper took (K29)."""
    if items:
        run.battle.kit += items
        run.emit(events.Affected(None, "returned", Source("item", item=items[0]), len(items)))
        update_max_health(run, cause)
