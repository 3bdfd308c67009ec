"""Coins, tokens, items and the two shops (K4, K5, K35, K39)."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import SharedRoll
from shardkeep.campaigns.keeper.commands import Buy, BuyShard, UndoTrade
from shardkeep.campaigns.keeper.content.schema import ANYWHERE
from shardkeep.campaigns.keeper.rules.stats import adds_anything, gear_of, percent_of, price
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Item, News, Source, Trade
from shardkeep.engine.content.loading import LARGEST
from shardkeep.engine.core.messages import Refusal, refuse

IN_BATTLE, ADDS_NOTHING = refuse("in_battle"), refuse("adds_nothing")
TOKEN_SHOP_LOCKED = refuse("token_shop_locked")


def roll_item(run: Run, kind: str) -> Item:
    """An item of this kind, with a random tier in a mode that has tiers (K35)."""
    if not run.mode.has_tiers:
        return Item(kind)
    roll, tiers = SharedRoll(run.dice.percentile()), run.tables.tiers
    return Item(kind, next((t for t in tiers if roll.wins(tiers[t].chance)), next(iter(tiers))))


def is_repeat(run: Run) -> bool:
    """Whether this battle pays less, being on a stage that was cleared and then lost (K34)."""
    state = run.state
    is_lost = run.mode.loses_stages and state.stage <= state.level
    return is_lost and run.rules.wild.repeat_coins < 100 and not (run.battle.act or state.encounter)


def purse_of(run: Run, enemy: Enemy) -> int:
    """The coins that it drops, which are fewer on a repeated stage (K34)."""
    return percent_of(enemy.coins, run.rules.wild.repeat_coins) if is_repeat(run) else enemy.coins


def restock(run: Run) -> None:
    state, specs = run.state, run.tables.items
    wares = [i for i in run.content.wares[state.location] if specs[i.kind].is_sold_on(state.stage)]
    state.stock = [roll_item(run, i.kind) for i in wares] if run.mode.has_tiers else wares


def owned_specials(run: Run) -> frozenset[str]:
    """The kinds of special item that the hero owns, which are those with a behaviour."""
    return gear_of(run, run.state.items).specials


def sells_lots(run: Run) -> bool:
    return run.state.stage >= run.rules.shop.lot.from_stage


def _comes_in_lots(run: Run, item: Item) -> bool:
    return run.tables.items[item.kind].sold_in != ANYWHERE and not run.content.items[item.kind]


def copies_sold(run: Run, item: Item, in_lots: bool) -> int:
    """Late in the climb, a location sells its own plain wares several at a time (K4)."""
    return run.rules.shop.lot.copies if in_lots and _comes_in_lots(run, item) else 1


def asking_price(run: Run, item: Item) -> int:
    return price_for_owner(run, item, owned_specials(run), sells_lots(run))


def price_for_owner(run: Run, item: Item, owned: frozenset[str], in_lots: bool) -> int:
    """A new kind of special item costs more for each kind that is owned already (K39)."""
    cost = price(run, item)
    if in_lots and _comes_in_lots(run, item):
        return min(LARGEST, percent_of(cost, run.rules.shop.lot.price))
    if owned and run.content.items[item.kind] and item.kind not in owned:
        for _ in owned:
            cost = min(LARGEST, percent_of(cost, 100 + run.rules.shop.special_markup))
    return cost


def droppable_kinds(run: Run) -> list[str]:
    """What some shop sells on this stage, but no special item of a new kind (K13, K39)."""
    owned, stage = owned_specials(run), run.state.stage
    return [
        kind
        for kind, spec in run.tables.items.items()
        if spec.sold_in
        and spec.is_sold_on(stage)
        and (kind in owned or not run.content.items[kind] or run.rules.drops.new_specials)
    ]


def add_news(run: Run, news: News) -> None:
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
    add_news(run, News("item", item.kind, item.tier))
    run.emit(events.Gained("item", kind=item.kind, who=Source("item", item=item)))


def gain_shard(run: Run, kind: str) -> None:
    run.state.shards.append(kind)
    add_news(run, News("shard", kind))
    run.emit(events.Gained("shard", kind=kind, who=Source("shard", kind)))


def in_stock(run: Run, kind: str) -> Item | None:
    for item in run.state.stock:
        if item.kind == kind:
            return item
    return None


def is_for_sale(run: Run, item: Item) -> bool:
    """The shop holds back a copy that would add nothing (K4)."""
    return adds_anything(run, item) or run.rules.shop.sells_useless_copies


def affordable_items(run: Run) -> list[str]:
    """The kinds that `why_not_buy` lets through, without a refusal for each of the rest."""
    stock, coins = [] if run.state.battle else run.state.stock, run.state.coins
    owned, in_lots = owned_specials(run), sells_lots(run)
    return [
        item.kind
        for item in stock
        if price_for_owner(run, item, owned, in_lots) <= coins and is_for_sale(run, item)
    ]


def why_not_buy(run: Run, command: Buy) -> Refusal | None:
    if run.state.battle:
        return IN_BATTLE
    if (item := in_stock(run, command.kind)) is None:
        return refuse("not_in_stock")
    if not is_for_sale(run, item):
        return ADDS_NOTHING
    short = asking_price(run, item) - run.state.coins
    return refuse("too_few_coins", count=short) if short > 0 else None


def buy(run: Run, command: Buy) -> None:
    item = in_stock(run, command.kind)
    assert item
    state, cost = run.state, asking_price(run, item)
    copies = copies_sold(run, item, sells_lots(run))
    state.trades.append(Trade(item.kind, cost, "coins", state.stock.index(item), copies))
    state.stock.remove(item)
    state.coins -= cost
    run.emit(events.Bought(item.kind, Source("item", item=item), cost))
    for _ in range(copies):
        gain_item(run, item)


def missing_shards(run: Run) -> list[str]:
    kinds, owned = run.tables.shards, run.state.shards
    return [kind for kind in kinds if kind not in owned] if len(owned) < len(kinds) else []


def change_spare_tokens(run: Run) -> None:
    """Once no shard is missing, tokens become coins (K5)."""
    tokens, rate = run.state.tokens, run.rules.shop.token_coins
    if tokens and rate and not missing_shards(run):
        run.state.tokens = 0
        run.emit(events.TokensChanged(tokens))
        gain_coins(run, tokens * rate)
        add_news(run, News("changed", amount=tokens))


def why_token_shop_is_shut(run: Run) -> Refusal | None:
    return None if run.state.shards else TOKEN_SHOP_LOCKED


def affordable_shards(run: Run) -> list[str]:
    """The kinds that `why_not_buy_shard` lets through."""
    is_open = not (run.state.battle or why_token_shop_is_shut(run))
    return (
        missing_shards(run) if is_open and run.state.tokens >= run.rules.bosses.shard_price else []
    )


def why_not_buy_shard(run: Run, command: BuyShard) -> Refusal | None:
    if reason := IN_BATTLE if run.state.battle else why_token_shop_is_shut(run):
        return reason
    if command.kind not in missing_shards(run):
        return refuse("shard_not_missing")
    short = run.rules.bosses.shard_price - run.state.tokens
    return refuse("too_few_tokens", count=short) if short > 0 else None


def buy_shard(run: Run, command: BuyShard) -> None:
    cost = run.rules.bosses.shard_price
    run.state.trades.append(Trade(command.kind, cost, "tokens"))
    run.state.tokens -= cost
    run.emit(events.Bought(command.kind, Source("shard", command.kind), cost))
    gain_shard(run, command.kind)


def why_not_undo_trade(run: Run, command: UndoTrade) -> Refusal | None:
    if run.state.battle:
        return IN_BATTLE
    return None if run.state.trades else refuse("nothing_to_undo")


def undo_trade(run: Run, command: UndoTrade) -> None:
    """Return the latest item or shard, and refund its price."""
    state = run.state
    trade = state.trades.pop()
    if trade.currency == "coins":
        state.stock.insert(trade.slot, state.items[-1])
        del state.items[-trade.copies :]
        state.coins += trade.price
    else:
        state.shards.pop()
        state.tokens += trade.price
    run.emit(events.TradeUndone(trade.kind, trade.price, trade.currency))
