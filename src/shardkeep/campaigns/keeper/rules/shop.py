"""Coins, tokens, items and the two shops (K4, K5, K35)."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import SharedRoll
from shardkeep.campaigns.keeper.commands import Buy, BuyShard, UndoTrade
from shardkeep.campaigns.keeper.rules.stats import adds_anything, price, shard_stats
from shardkeep.campaigns.keeper.run import STAT_NAMES, Run
from shardkeep.campaigns.keeper.state import Item, Trade
from shardkeep.text import counted

IN_BATTLE = "Finish this battle first."
ADDS_NOTHING = "It would add nothing to what you have, so it is not for sale."
TOKEN_SHOP_LOCKED = "The Token Shop opens when you find your first shard. A boss may drop one."


def roll_item(run: Run, kind: str) -> Item:
    """K35."""
    if not run.mode.has_tiers:
        return Item(kind)
    roll, tiers = SharedRoll(run.dice.percentile()), run.tables.tiers
    return Item(kind, next((t for t in tiers if roll.wins(tiers[t].chance)), next(iter(tiers))))


def restock(run: Run) -> None:
    wares = run.content.wares[run.state.location]
    run.state.stock = [roll_item(run, i.kind) for i in wares] if run.mode.has_tiers else list(wares)


def note(run: Run, news: str) -> None:
    """Keep something for the report on the battle, if there is one."""
    if run.state.battle:
        run.state.battle.news.append(news)


def gain_coins(run: Run, amount: int) -> None:
    if amount:
        run.state.coins += amount
        run.battle.coins_won += amount
        run.emit(events.Gained("coins", amount))


def gain_item(run: Run, item: Item) -> None:
    run.state.items.append(item)
    note(run, f"You found the {run.item_name(item)}.")
    run.emit(events.Gained("item", kind=item.kind, name=run.item_name(item)))


def gain_shard(run: Run, kind: str) -> None:
    run.state.shards.append(kind)
    gives = zip(STAT_NAMES, shard_stats(run, kind), strict=True)
    bonuses = ", ".join(f"+{amount} {stat}" for stat, amount in gives if amount)
    note(run, f"You won the {run.tables.shards[kind].name}! {bonuses}.")
    run.emit(events.Gained("shard", kind=kind, name=run.tables.shards[kind].name))


def in_stock(run: Run, kind: str) -> Item | None:
    for item in run.state.stock:
        if item.kind == kind:
            return item
    return None


def affordable_items(run: Run) -> list[str]:
    """The kinds that `why_not_buy` lets through, without a sentence for each of the rest."""
    stock, coins = [] if run.state.battle else run.state.stock, run.state.coins
    return [item.kind for item in stock if price(run, item) <= coins and adds_anything(run, item)]


def why_not_buy(run: Run, command: Buy) -> str | None:
    if run.state.battle:
        return IN_BATTLE
    if (item := in_stock(run, command.kind)) is None:
        return "The shop has none of those. It restocks at each new location."
    if not adds_anything(run, item):
        return ADDS_NOTHING
    short = price(run, item) - run.state.coins
    return f"You need {counted(short, 'more coin')}." if short > 0 else None


def buy(run: Run, command: Buy) -> None:
    item = in_stock(run, command.kind)
    assert item
    state, cost = run.state, price(run, item)
    state.trades.append(Trade(item.kind, cost, "coins", state.stock.index(item)))
    state.stock.remove(item)
    state.coins -= cost
    run.emit(events.Bought(item.kind, run.item_name(item), cost))
    gain_item(run, item)


def missing_shards(run: Run) -> list[str]:
    kinds, owned = run.tables.shards, run.state.shards
    return [kind for kind in kinds if kind not in owned] if len(owned) < len(kinds) else []


def why_token_shop_is_shut(run: Run) -> str | None:
    return None if run.state.shards else TOKEN_SHOP_LOCKED


def affordable_shards(run: Run) -> list[str]:
    """The kinds that `why_not_buy_shard` lets through."""
    is_open = not (run.state.battle or why_token_shop_is_shut(run))
    return (
        missing_shards(run) if is_open and run.state.tokens >= run.rules.bosses.shard_price else []
    )


def why_not_buy_shard(run: Run, command: BuyShard) -> str | None:
    if reason := IN_BATTLE if run.state.battle else why_token_shop_is_shut(run):
        return reason
    if command.kind not in missing_shards(run):
        return "The Token Shop sells only the shards that you lack."
    short = run.rules.bosses.shard_price - run.state.tokens
    return f"You need {counted(short, 'more token')}. Bosses pay them." if short > 0 else None


def buy_shard(run: Run, command: BuyShard) -> None:
    cost = run.rules.bosses.shard_price
    run.state.trades.append(Trade(command.kind, cost, "tokens"))
    run.state.tokens -= cost
    run.emit(events.Bought(command.kind, run.tables.shards[command.kind].name, cost))
    gain_shard(run, command.kind)


def why_not_undo_trade(run: Run, command: UndoTrade) -> str | None:
    if run.state.battle:
        return IN_BATTLE
    return None if run.state.trades else "You have bought nothing since the last battle."


def undo_trade(run: Run, command: UndoTrade) -> None:
    """Only buying gains anything at home, so the latest item or shard is the one to return."""
    state = run.state
    trade = state.trades.pop()
    if trade.currency == "coins":
        state.stock.insert(trade.slot, state.items.pop())
        state.coins += trade.price
    else:
        state.shards.pop()
        state.tokens += trade.price
    run.emit(events.TradeUndone(trade.kind, trade.price, trade.currency))
