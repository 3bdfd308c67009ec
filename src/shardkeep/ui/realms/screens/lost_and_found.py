"""What the screens say of the lost and found, and the card of an item in it (R37)."""

from functools import partial

from shardkeep.campaigns.realms.commands import Reclaim
from shardkeep.campaigns.realms.rules import shop
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.realms.screens.detail_card import OTHER, USUAL, Card, CardButton, item_card
from shardkeep.ui.realms.screens.panel import Panel
from shardkeep.ui.toolkit.controls import Key, Line


def reclaiming_card(panel: Panel, kind: str) -> Card:
    run, context = panel.run, panel.context
    if not (kept := run.state.lost_and_found.get(kind)):
        about = tr("What you leave on the ground waits here, free of charge, at every merchant.")
        return Card("backpack", tr("Lost and found"), [Line(about)])

    def button(name: str, label: str, count: int, keys: tuple[Key, ...]) -> list[CardButton]:
        action = partial(context.attempt, command := Reclaim(kind, count))
        return [CardButton(name, label, action, keys, context.refusal(command), palette.LEAF)]

    buttons = [button("reclaim", tr("Take it back"), 1, USUAL)]
    if (most := min(kept, shop.room_for(run, kind))) > 1:
        buttons.append(
            button("reclaim_all", tr("Take {count}", count=most), most, ("realms.buy", OTHER))
        )
    notes = [Line(refusal, palette.BAD)] if (refusal := context.refusal(Reclaim(kind))) else []
    return item_card(run, kind, buttons, *notes)
