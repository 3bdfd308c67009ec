"""A shop's cards for buying, selling and reclaiming (R24, R37)."""

from collections.abc import Iterator
from functools import partial

from shardkeep.campaigns.realms.commands import Assign, Buy, Equip, Reclaim, Sell
from shardkeep.campaigns.realms.rules import inventory, pouch, shop
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Item
from shardkeep.campaigns.realms.text.refusals import explain
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.realms.screens.detail_card import (
    OTHER,
    USUAL,
    Card,
    CardButton,
    equipped_note,
    item_card,
)
from shardkeep.ui.realms.screens.inventory import item_moves
from shardkeep.ui.realms.screens.panel import Panel
from shardkeep.ui.toolkit.controls import Key, Line

BATCH = 5  # potions
BUY = ("realms.buy", OTHER)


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


def buying_card(panel: Panel, kind: str) -> Card:
    run, notes = panel.run, []
    is_potion = kind in run.tables.potions
    if is_potion and pouch.slot_holding(run, kind) is None:
        notes.append(
            Line(tr("It can be drunk only once it is packed in the pouch."), palette.FAINT)
        )
    if (own := _own(run, kind)) and inventory.is_worn(run, own):
        notes.append(equipped_note())
    elif refusal := panel.context.refusal(Buy(kind)):
        notes.append(Line(refusal, palette.BAD))
    buttons = [
        [button] for button in (_potion_buttons if is_potion else _gear_buttons)(panel, kind)
    ]
    return item_card(run, kind, buttons, *notes, price=run.content.items[kind].cost)


def selling_card(panel: Panel, item: Item) -> Card:
    context, price = panel.context, shop.sale_price(panel.run, item.kind)

    def button(name: str, label: str, count: int, keys: tuple[Key, ...]) -> CardButton:
        sell = Sell(item.id, count)
        action = partial(context.attempt, sell)
        return CardButton(name, label, action, keys, context.refusal(sell), palette.BLUE)

    buttons = [[button("sell", tr("Sell for {gold}", gold=price), 1, USUAL)]]
    if item.kind in panel.run.tables.potions:
        label = tr("Sell all for {gold}", gold=price * item.count)
        buttons.append([button("sell_all", label, item.count, ("realms.drop",))])
    notes = [Line(refusal, palette.BAD)] if (refusal := context.refusal(Sell(item.id))) else []
    return item_card(panel.run, item.kind, buttons, *notes)


def _potion_buttons(panel: Panel, kind: str) -> Iterator[CardButton]:
    context, cost = panel.context, panel.run.content.items[kind].cost
    for name, count, keys in (("buy", 1, USUAL), ("buy_five", BATCH, BUY)):
        buy, label = Buy(kind, count), tr("Buy {count} for {gold}", count=count, gold=cost * count)
        yield CardButton(
            name, label, partial(context.attempt, buy), keys, context.refusal(buy), palette.LEAF
        )
    pack = Assign(item_moves.pouch_slot_for(panel.run, kind), kind)
    label, action = tr("Pack in the pouch"), partial(context.attempt, pack)
    if pouch.slot_holding(panel.run, kind) is not None:
        label = tr("In the pouch")
    yield CardButton("pack", label, action, ("realms.pack",), context.refusal(pack), palette.BLUE)


def _gear_buttons(panel: Panel, kind: str) -> Iterator[CardButton]:
    """The first never buys a second copy, so that pressing it twice is harmless."""
    run, context = panel.run, panel.context
    refusal, cost = context.refusal(Buy(kind)), run.content.items[kind].cost
    if own := _own(run, kind):
        label = tr("Equipped") if inventory.is_worn(run, own) else tr("Equip yours")
        action = partial(context.attempt, Equip(own.id))
        yield CardButton(
            "equip", label, action, USUAL, context.refusal(Equip(own.id)), palette.LEAF
        )
    else:
        action, needs = partial(_buy_and_equip, panel, kind), inventory.wearing_needs(run, kind)
        reason = explain(run.content, needs) if needs else refusal
        yield CardButton("buy_and_equip", tr("Buy and equip"), action, USUAL, reason, palette.LEAF)
    label = tr("Buy for {gold}", gold=cost) if cost else tr("Take one")
    yield CardButton("buy", label, partial(_buy_once, panel, kind), BUY, refusal)


def _own(run: Run, kind: str) -> Item | None:
    """The hero's copy of a ware: the one that is worn, if any is."""
    copies = (item for item in inventory.carried(run) if item.kind == kind)
    return max(copies, key=partial(inventory.is_worn, run), default=None)


def _buy_once(panel: Panel, kind: str) -> bool:
    """Gear that cannot be worn yet is bought only after a question."""
    buy, spec = partial(panel.context.attempt, Buy(kind)), panel.run.content.items[kind]
    if needs := inventory.wearing_needs(panel.run, kind):
        reason, level = explain(panel.run.content, needs), panel.run.hero.level
        lines = [tr("{reason} You are level {level}.", reason=reason, level=level)]
        choices = [
            Choice(tr("Not yet")),
            Choice(tr("Buy for {gold}", gold=spec.cost), buy, palette.LEAF),
        ]
        panel.ui.open(Dialog(panel.ui, tr("Buy it for later?"), lines, choices))
        return False
    return not panel.is_double_click(Buy(kind)) and buy()


def _buy_and_equip(panel: Panel, kind: str) -> bool:
    bought = _own(panel.run, kind) if panel.context.attempt(Buy(kind)) else None
    return bought is not None and panel.context.attempt(Equip(bought.id))
