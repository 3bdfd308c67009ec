"""The button that takes back a trade, and says which (R38)."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms.commands import UndoTrade
from shardkeep.campaigns.realms.rules import undo
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Trade
from shardkeep.ui.art import palette
from shardkeep.ui.realms.screens.panel import Panel
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Tip

WIDTH, IDLE_WIDTH = 480, 120


def draw_undo_button(panel: Panel, row: FRect) -> FRect:
    """At the left of the row. Returns what it covers."""
    run, context = panel.run, panel.context
    trade = undo.next_trade(run)
    box = row.move_to(w=WIDTH if trade else IDLE_WIDTH)
    widgets.button(
        panel.ui,
        "undo",
        box,
        f"Undo: {_describe(run, trade)}" if trade else "Undo",
        partial(context.attempt, UndoTrade()),
        palette.BLUE,
        key="realms.undo",
        refusal=context.refusal(UndoTrade()),
        tip=partial(_tip, run),
    )
    panel.ui.controls.pass_over("undo")  # the focus would change the selection on its way here
    return box


def _describe(run: Run, trade: Trade) -> str:
    if trade.action == "upgrade":
        return f"{run.tables.upgrades[trade.kind].name} upgrade, +{trade.price:,} gold"
    goods = run.content.items[trade.kind].name
    if trade.count > 1:
        goods = f"{trade.count} × {goods}"
    if trade.action == "buy":
        return f"return {goods}, +{trade.price:,} gold"
    return f"buy back {goods}, −{trade.price:,} gold"


def _tip(run: Run) -> Tip:
    lines = ["Takes back your latest trade at the same price, until you leave this hub."]
    if undo.next_trade(run) and (reason := undo.obstacle(run, run.scene.trades[-1])):
        lines.append(f"A later trade is passed over. {reason}")
    return widgets.plain_tip("Undo", *lines)()
