"""One ware in the shop, with its buttons for buying and selling."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.commands import Buy, Sell
from shardkeep.campaigns.loop.rules import overflow, shop
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item, Shop
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop import tips
from shardkeep.ui.loop.belongings import ICON
from shardkeep.ui.loop.overflow import overflow_pay
from shardkeep.ui.loop.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Control, Line, Tip

ROOMY = 280  # a narrower ware has a small icon and a short note
TALL = 76  # a lower one has lower buttons


def draw_ware(table: Table, visit: Shop, kind: str, box: FRect) -> None:
    """A button that cannot be pressed names the price, and not the deed."""
    run, ui, canvas, is_roomy = table.run, table.ui, table.ui.canvas, box.w >= ROOMY
    to_sell = shop.next_to_sell(run, kind)
    item = shop.ware(run, kind) if kind in visit.buying or not to_sell else to_sell
    tip = partial(_ware_tip, run, item, kind in visit.buying)
    ui.controls.add(Control(f"ware:{kind}", box, tip=tip, stops=list))
    canvas.box(chrome.slot, box)
    head, foot, height = (21, 45, 38) if box.h >= TALL else (16, 36, 33)
    y, left = box.top + head, box.left + (66 if is_roomy else 42)
    if is_roomy:
        canvas.sprite(kind, (box.left + 36, box.centery), ICON)
    else:
        canvas.sprite(kind, (box.left + 24, y), head + 10)
    note = canvas.text(
        _stock(run, item, is_roomy), (box.right - 12, y), 14, palette.MUTED, "midright"
    )
    name = tips.item_name(run, item).replace(", level", " lv")
    canvas.heading(name, (left, y), 18, palette.WHITE, "midleft", fit=note.left - left - 4)
    left = left if is_roomy else box.left + 6
    place = FRect(left, box.bottom - foot, (box.right - left - 8) / 2, height)
    if kind in visit.buying:
        refusal, buy = table.refusal(Buy(kind)), partial(table.attempt, Buy(kind))
        label = f"{'Costs' if refusal else 'Buy'} {visit.buying[kind]:,}"
        widgets.button(ui, f"buy:{kind}", place, label, buy, palette.LEAF, refusal=refusal, tip=tip)
    else:  # somewhere for the focus to arrive, where a second press sells nothing
        ui.controls.add(Control(f"unstocked:{kind}", place, table.put_down, tip=tip))
        canvas.text("Not sold here", place.center, 14, palette.MUTED, "center", fit=place.w - 4)
    if kind in visit.selling:
        refusal, sell = table.refusal(Sell(kind)), partial(table.attempt, Sell(kind))
        label = f"{'Pays' if refusal else 'Sell'} {visit.selling[kind]:,}"
        if to_sell:
            about = Line(f"Sells your worst: {tips.item_name(run, to_sell)}.", palette.FAINT)
            tip = partial(tips.item_tip, run, to_sell, about)
        place = place.move(place.w + 2, 0)
        widgets.button(
            ui, f"sell:{kind}", place, label, sell, palette.BLUE, refusal=refusal, tip=tip
        )


def _ware_tip(run: Run, item: Item, is_stocked: bool) -> Tip:
    """With a full bag, it names what buying would displace."""
    displaced = overflow.displaced_by(run, item) if is_stocked else None
    if displaced is None or overflow.is_treasure(run, displaced):
        return tips.item_tip(run, item)
    swap = f"Your bag is full: your {tips.item_name(run, displaced)} goes{overflow_pay(run)}"
    return tips.item_tip(run, item, Line(swap, palette.BAD))


def _stock(run: Run, item: Item, is_roomy: bool) -> str:
    """What the hero has of it already."""
    held = sum(owned.kind == item.kind for owned in run.hero.bag)
    worn = next((worn for worn in run.hero.worn.values() if worn.kind == item.kind), None)
    wearing = "worn" if worn else ""
    if worn and worn.level != item.level and tips.shows_level(run, item):
        wearing = f"lv {worn.level} worn" if is_roomy else ""
    carried = f"{held} in bag" if is_roomy else f"×{held}"
    return ", ".join(filter(None, (wearing, carried * bool(held))))
