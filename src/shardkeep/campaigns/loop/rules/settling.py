"""Announces that buildings and sales can no longer be undone. Only then do they earn anything."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Sale


def settle_buildings(run: Run) -> None:
    if placements := run.state.placements:
        run.emit(events.Settled("build", [placement.card.kind for placement in placements]))
        placements.clear()


def settle_sales(run: Run) -> None:
    trades = run.state.shop.trades if run.state.shop else []
    sales = [trade for trade in trades if isinstance(trade, Sale)]
    if kinds := [sold.item.kind for sale in sales for sold in sale.sold]:
        run.emit(events.Settled("sell", kinds))
