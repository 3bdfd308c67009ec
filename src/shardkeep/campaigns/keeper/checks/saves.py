"""What must be true of a saved game of Keeper before it is played."""

from collections.abc import Iterator

from shardkeep.campaigns.keeper.behaviours.final_boss import ShattersShards
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import OF_A_LOCATION, OF_A_SHARD, Battle, Enemy, Item, State
from shardkeep.engine.core.save_checks import Claim, Id, are_distinct

MOST_ACTIONS = 99  # in a turn; far more than content may give


def ids(run: Run) -> Iterator[Id]:
    """Each content id in the state, with the table that must hold it."""
    state, tables, battle = run.state, run.tables, run.state.battle
    items = state.items + state.stock
    yield state.location, tables.locations
    yield from ((shard, tables.shards) for shard in state.shards)
    yield from ((boss, tables.enemies) for boss in [state.next_boss] if boss is not None)
    sources = [wound.source for wound in state.wounds or []]
    sources += [defeats.killer for defeats in state.tally.defeats]
    for part in filter(None, [battle, state.report]):
        sources += filter(None, [part.killer])
        for news in part.news:
            if news.what == "item":
                items.append(Item(news.kind, news.tier))
            elif news.what in ("shard", "shard_missed", "shard_for_sale"):
                yield news.kind, tables.shards
    items += [source.item for source in sources if source.item]
    for source in sources:
        if source.kind is None or source.how == "unmatched":
            continue
        if source.how in OF_A_LOCATION:
            yield source.kind, tables.locations
        else:
            yield source.kind, tables.shards if source.how in OF_A_SHARD else tables.enemies
    yield from ((member.kind, tables.enemies) for member in state.party)
    quirks = [source.quirk for source in sources] + [member.quirk for member in state.party]
    yield from ((quirk, tables.quirks) for quirk in quirks if quirk is not None)
    if battle:
        yield battle.location, tables.locations
        yield from ((boss, tables.enemies) for boss in filter(None, [battle.boss]))
        yield from ((shard, tables.shards) for shard in battle.shattered)
        items += battle.kit + battle.taken + battle.prizes
        for enemy in battle.enemies:
            items += enemy.items
            yield enemy.kind, tables.enemies
            yield from ((quirk, tables.quirks) for quirk in [enemy.quirk] if quirk is not None)
            moves = enemy.intent.moves if enemy.intent else []
            yield from ((move, run.traits_of(enemy).by_key) for move in moves)
            for move in moves:
                if enemy.intent and isinstance(run.traits_of(enemy).by_key[move], ShattersShards):
                    yield enemy.intent.subject or "", tables.shards
    for item in items:
        yield item.kind, tables.items
        yield from ((tier, tables.tiers) for tier in filter(None, [item.tier]))


def claims(state: State) -> Iterator[Claim]:
    yield min(state.stage, state.checkpoint) >= 1, "it is on a stage below the first"
    yield min(state.level, state.coins, state.tokens) >= 0, "a level or a purse is below zero"
    yield state.setbacks >= 0, "a count is below zero"
    yield from _of_trades(state)
    if state.encounter:
        yield bool(state.battle) != bool(state.report), "an encounter is neither running nor over"
    if state.battle:
        yield from _of_battle(state.battle)


def _of_trades(state: State) -> Iterator[Claim]:
    owned = {"coins": [item.kind for item in state.items], "tokens": list(state.shards)}
    for trade in reversed(state.trades):
        kinds = owned[trade.currency]
        is_owned = 0 < trade.copies <= len(kinds) and set(kinds[-trade.copies :]) == {trade.kind}
        yield is_owned, "something that was bought is not owned"
        del kinds[-trade.copies :]
        yield min(trade.price, trade.slot) >= 0, "a purchase has a number below zero"


def _of_battle(battle: Battle) -> Iterator[Claim]:
    enemies, numbers = battle.enemies, [enemy.id for enemy in battle.enemies]
    yield enemies, "the battle has no enemies"
    yield are_distinct(numbers) and max(numbers) <= battle.last_id, "the enemies' ids clash"
    fighters: list[Battle | Enemy] = [battle, *enemies]
    for fighter in fighters:
        yield 0 < fighter.health <= fighter.max_health, "someone's health is impossible"
    counts = (battle.turn, battle.heals, battle.streak, battle.poison)
    yield (
        min(*counts, *(min(enemy.dodge, enemy.coins) for enemy in enemies)) >= 0,
        "a count is below zero",
    )
    yield battle.vigour > 0, "the hero has no vigour"
    actions = (battle.actions, battle.next_actions or 0)
    yield all(0 <= count <= MOST_ACTIONS for count in actions), "a turn has impossible actions"
    yield battle.actions or battle.minigame, "it is nobody's turn"
    yield battle.queue or not battle.minigame, "there is a defence without an attacker"
    yield battle.minigame or not battle.puzzle, "there is a puzzle without a defence"
    ready = {enemy.id for enemy in enemies if enemy.intent}
    yield are_distinct(battle.queue) and {*battle.queue} <= ready, "an absent enemy is due to act"
