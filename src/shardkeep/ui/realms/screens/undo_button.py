"""The button that takes back a trade, in the shops and the inventory (R38)."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms.commands import UndoTrade
from shardkeep.campaigns.realms.rules import undo
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Trade
from shardkeep.campaigns.realms.text.refusals import explain
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.realms.screens.panel import Panel
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Tip

UNDO_WIDTH, IDLE_UNDO_WIDTH = 480, 120


def draw_undo_button(panel: Panel, row: FRect) -> FRect:
    """Draw the button at the left of the row. Returns what it covers."""
    run, context = panel.run, panel.context
    trade = undo.next_trade(run)
    box = row.move_to(w=UNDO_WIDTH if trade else IDLE_UNDO_WIDTH)
    widgets.button(
        panel.ui,
        "undo",
        box,
        _undo_label(run, trade) if trade else tr("Undo"),
        partial(context.attempt, UndoTrade()),
        palette.BLUE,
        key="realms.undo",
        refusal=context.refusal(UndoTrade()),
        tip=partial(_undo_tip, run),
    )
    panel.ui.controls.pass_over("undo")  # the focus would change the selection on its way here
    return box


def _undo_label(run: Run, trade: Trade) -> str:
    if trade.action == "upgrade":
        section = run.tables.upgrades[trade.kind].name
        return tr("Undo: {section} upgrade, +{gold} gold", section=section, gold=trade.price)
    goods = run.content.items[trade.kind].name
    if trade.count > 1:
        goods = tr("{count} × {item}", count=trade.count, item=goods)
    if trade.action == "buy":
        return tr("Undo: return {goods}, +{gold} gold", goods=goods, gold=trade.price)
    return tr("Undo: buy back {goods}, −{gold} gold", goods=goods, gold=trade.price)


def _undo_tip(run: Run) -> Tip:
    lines = [tr("Takes back your latest trade at the same price, until you leave this hub.")]
    if undo.next_trade(run) and (refusal := undo.obstacle(run, run.scene.trades[-1])):
        reason = explain(run.content, refusal)
        lines.append(tr("A later trade is passed over. {reason}", reason=reason))
    return widgets.plain_tip(tr("Undo"), *lines)()
