"""Taking back a trade before leaving the shop (L40)."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import UndoTrade
from shardkeep.campaigns.loop.rules.goals import check_victory
from shardkeep.campaigns.loop.rules.inventory import in_bag, lose_item, restore_item
from shardkeep.campaigns.loop.rules.shop import CLOSED
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item, Purchase, Removal, Sale, Trade
from shardkeep.engine.core.messages import Refusal, refuse


def next_to_undo(run: Run) -> Trade | None:
    """The latest trade, passing over any whose item is gone or whose gold is spent."""
    affordable = (trade for trade in _returnable(run) if run.hero.gold + refund(run, trade) >= 0)
    return next(affordable, None)


def traded_items(trade: Trade) -> list[Item]:
    return [trade.item] if isinstance(trade, Purchase) else [sold.item for sold in trade.sold]


def refund(run: Run, trade: Trade) -> int:
    """The gold that undoing it gives the hero. It is negative if the hero pays."""
    if isinstance(trade, Sale):
        return -trade.price
    return trade.price - (run.options.overflow_gold if reversed_overflow(run, trade) else 0)


def reversed_overflow(run: Run, purchase: Purchase) -> Removal | None:
    """The item that overflowed because of a purchase, and that returns if it is undone."""
    cause = _first_to_overflow(run, purchase)
    return cause.overflowed if cause else None


def why_not_undo(run: Run, command: UndoTrade) -> Refusal | None:
    if run.state.shop is None:
        return CLOSED
    trade = next_to_undo(run)
    if trade is None:
        if unaffordable := _returnable(run):
            return refuse("too_little_gold", short=-refund(run, unaffordable[0]) - run.hero.gold)
        return refuse("nothing_to_undo")
    if len(run.hero.bag) + _room_needed(run, trade) > run.rules.hero.bag_size:
        return refuse("no_room_to_undo")
    return None


def undo(run: Run, command: UndoTrade) -> None:
    trade, visit = next_to_undo(run), run.state.shop
    assert trade
    assert visit
    kinds = [item.kind for item in traded_items(trade)]
    run.hero.gold += refund(run, trade)
    if isinstance(trade, Purchase):
        _return_purchase(run, trade)
        visit.bought.remove(trade.item.kind)
    else:
        for sold in reversed(trade.sold):
            restore_item(run, sold)
    visit.trades.remove(trade)
    run.emit(
        events.TradeUndone("buy" if isinstance(trade, Purchase) else "sell", kinds, trade.price)
    )
    check_victory(run)


def _returnable(run: Run) -> list[Trade]:
    """The sales, and the purchases that the hero still holds, latest first."""
    trades = run.state.shop.trades if run.state.shop else []
    held = [*run.hero.bag, *run.hero.worn.values()]
    return [trade for trade in reversed(trades) if isinstance(trade, Sale) or trade.item in held]


def _first_to_overflow(run: Run, purchase: Purchase) -> Purchase | None:
    """The first purchase that made the bag overflow, from this one on."""
    assert run.state.shop
    trades = run.state.shop.trades
    since = trades[trades.index(purchase) :]
    return next((t for t in since if isinstance(t, Purchase) and t.overflowed), None)


def _to_wear_again(run: Run, purchase: Purchase) -> Item | None:
    """If the purchase is being worn: what its slot held before, if that is in the bag."""
    if purchase.item in run.hero.bag or purchase.worn_before is None:
        return None
    return in_bag(run, purchase.worn_before)


def _room_needed(run: Run, trade: Trade) -> int:
    if isinstance(trade, Sale):
        return len(trade.sold)
    frees_room = trade.item in run.hero.bag or _to_wear_again(run, trade)
    return 1 if reversed_overflow(run, trade) and not frees_room else 0


def _return_purchase(run: Run, purchase: Purchase) -> None:
    former, slot = _to_wear_again(run, purchase), run.content.items[purchase.item.kind].slot
    lose_item(run, purchase.item)
    if former and slot:
        run.hero.bag.remove(former)
        run.hero.worn[slot] = former
    if (cause := _first_to_overflow(run, purchase)) and cause.overflowed:
        restore_item(run, cause.overflowed)
        run.hero.experience -= run.options.overflow_xp
        cause.overflowed = None
