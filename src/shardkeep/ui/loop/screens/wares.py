"""One item on the shop's shelves: what it is, what it does, and its two buttons."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.commands import Buy, Sell
from shardkeep.campaigns.loop.rules import inventory, shop
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item, Shop
from shardkeep.campaigns.loop.text.descriptions import item_summary
from shardkeep.text import listed, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.context import LoopContext, sidebar_area
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Control, Line, Tip

TALL = 84  # a lower ware is set closer
BUTTON, LOW_BUTTON, ICON = 33, 30, 44


def shown_item(run: Run, visit: Shop, kind: str) -> Item:
    """What buying would give, or else what selling would take."""
    to_sell = shop.next_to_sell(run, kind)
    return shop.ware(run, kind) if kind in visit.buying or not to_sell else to_sell


def draw_ware(context: LoopContext, visit: Shop, kind: str, box: FRect) -> None:
    run, canvas, item = context.run, context.ui.canvas, shown_item(context.run, visit, kind)
    tip = _beside_shop(context, partial(_ware_tip, run, item, kind in visit.buying))
    context.ui.controls.add(Control(f"ware:{kind}", box, tip=tip, stops=list))
    canvas.box(chrome.slot, box)
    is_tall = box.h >= TALL
    side, button = (ICON, BUTTON) if is_tall else (20, LOW_BUTTON)
    icon = widgets.square((box.left + 5 + side / 2, box.top + 4 + side / 2), side)
    canvas.sprite(kind, icon.center, side)
    if kind in visit.buying and context.is_upgrade(item):
        canvas.shape(chrome.glyph, icon.move_to(size=(16, 16)), chrome.UP, palette.LIME)
    left, y = icon.right + 2, box.top + (16 if is_tall else 12)
    note = canvas.text(_stock(run, item), (box.right - 9, y), 14, palette.MUTED, "midright")
    name = run.content.items[kind].name
    if tooltips.shows_level(run, item):
        name = tr("{name} lv {level}", name=name, level=item.level)
    canvas.heading(
        name, (left, y), 18 if is_tall else 16, palette.WHITE, "midleft", fit=note.left - left - 4
    )
    at = (left + 2, y + 21) if is_tall else (box.left + 8, y + 18)
    canvas.text(item_summary(run, item), at, 14, palette.CREAM, fit=box.right - at[0] - 3)
    place = FRect(
        box.left + 6, box.bottom - button - (3 if is_tall else 0), (box.w - 14) / 2, button
    )
    _draw_buttons(context, visit, item, place)


def _draw_buttons(context: LoopContext, visit: Shop, item: Item, place: FRect) -> None:
    """A button that cannot be pressed shows only the price."""
    run, ui, kind = context.run, context.ui, item.kind
    tip = _beside_shop(context, partial(_ware_tip, run, item, kind in visit.buying))
    if kind in visit.buying:
        refusal, buy = context.refusal(Buy(kind)), partial(context.attempt, Buy(kind))
        price = visit.buying[kind]
        label = tr("Costs {price}", price=price) if refusal else tr("Buy {price}", price=price)
        widgets.button(ui, f"buy:{kind}", place, label, buy, palette.LEAF, refusal=refusal, tip=tip)
    else:  # somewhere for the focus to arrive, where a second press sells nothing
        ui.controls.add(Control(f"unstocked:{kind}", place, context.put_down, tip=tip))
        ui.canvas.text(
            tr("Not sold here"), place.center, 14, palette.MUTED, "center", fit=place.w - 4
        )
    if kind in visit.selling:
        refusal, sell = context.refusal(Sell(kind)), partial(context.attempt, Sell(kind))
        price = visit.selling[kind]
        label = tr("Pays {price}", price=price) if refusal else tr("Sell {price}", price=price)
        if to_sell := shop.next_to_sell(run, kind):
            worst = tooltips.item_name(run, to_sell)
            about = Line(tr("Sells your worst: {item}.", item=worst), palette.FAINT)
            tip = _beside_shop(context, partial(tooltips.item_tip, run, to_sell, about))
        place = place.move(place.w + 2, 0)
        widgets.button(
            ui, f"sell:{kind}", place, label, sell, palette.BLUE, refusal=refusal, tip=tip
        )


def _beside_shop(context: LoopContext, tip: Callable[[], Tip]) -> Callable[[], Tip]:
    """Place a tooltip over the sidebar, so that every ware and price stays in view."""
    return lambda: tip()._replace(column=sidebar_area(context.ui.canvas).inflate(-8, 0))


def _ware_tip(run: Run, item: Item, is_stocked: bool) -> Tip:
    """A ware's tooltip. With a full bag, it names what buying would displace."""
    displaced = inventory.displaced_by(run, item) if is_stocked else None
    if displaced is None or run.content.items[displaced.kind].is_precious:
        return tooltips.item_tip(run, item)
    return tooltips.item_tip(run, item, tooltips.overflow_warning(run, displaced))


def _stock(run: Run, item: Item) -> str:
    """What the hero has of it already."""
    held = sum(owned.kind == item.kind for owned in run.hero.bag)
    worn = next((worn for worn in run.hero.worn.values() if worn.kind == item.kind), None)
    notes = []
    if worn and (worn.level == item.level or not tooltips.shows_level(run, item)):
        notes.append(tr("worn"))
    if held:
        notes.append(f"×{held}")
    return listed(notes)
