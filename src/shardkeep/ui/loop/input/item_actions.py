"""What the player does with an item: wears it, takes it off, drinks it or sells it.

The mouse picks an item up and puts it somewhere. The focus has no need to, and uses it at once.
"""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.commands import Drink, Equip, Sell, Unequip
from shardkeep.campaigns.loop.content.schema import Slot
from shardkeep.campaigns.loop.rules import inventory, shop
from shardkeep.campaigns.loop.state import Item
from shardkeep.ui.art import palette
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.loop.context import SIDEBAR, LoopContext
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.hud.item_animations import draggable
from shardkeep.ui.loop.input.game_clock import DRINK
from shardkeep.ui.loop.scene.director import overflow_pay
from shardkeep.ui.toolkit.controls import Action, Control, Line, Tip

WEAR = Advice(
    text="Right-click, or drag to its slot, to wear it.", on_keys="Press {confirm} to wear it."
)
TAKE_OFF = Advice(
    text="Right-click, or drag to the bag, to take it off.",
    on_keys="Press {confirm} to take it off.",
)
SELL = Advice(text="Press {loop.sell} to sell", on_pad="Press {other} to sell")


def worn_control(context: LoopContext, name: str, box: FRect, item: Item, slot: Slot) -> Control:
    def tip() -> Tip:
        return tooltips.item_tip(
            context.run, item, Line(context.ui.prompts.spell(TAKE_OFF), palette.FAINT)
        )

    take_off = partial(context.attempt, Unequip(slot))
    return _control(context, name, box, item, tip, use=take_off, again=context.put_down)


def carried_control(
    context: LoopContext, name: str, box: FRect, item: Item, goes_next: bool
) -> Control:
    use, tip = partial(_use, context, item), partial(_carried_tip, context, item, goes_next)
    control = _control(context, name, box, item, tip, use=use, again=use)
    control.right_click = lambda: (
        context.attempt(Sell(item.kind))
        if context.ui.focus.is_on and context.run.state.shop
        else use()
    )
    return control


def wear(context: LoopContext, item: Item, slot: Slot) -> None:
    spec = context.run.content.items[item.kind]
    if spec.slot and spec.slot != slot:
        context.ui.refuse(f"{spec.name} goes in the {spec.slot} slot.")
    else:
        context.attempt(Equip(item.id))


def sell_pointed_at(context: LoopContext) -> None:
    bag_slots = {f"bag:{index}": item for index, item in enumerate(context.run.hero.bag)}
    if item := bag_slots.get(context.ui.controls.hovered or ""):
        context.attempt(Sell(item.kind))
    else:
        context.ui.refuse("Point at something in your bag to sell it.")


def _control(
    context: LoopContext,
    name: str,
    box: FRect,
    item: Item,
    tip: Callable[[], Tip],
    *,
    use: Action,
    again: Action,
) -> Control:
    """`again` is what a second click does."""

    def click() -> None:
        if focus.is_on:
            use()
        elif context.is_second_click:
            again()

    def beside_the_bag() -> Tip:
        return tip()._replace(left_of=context.ui.canvas.area.w - SIDEBAR - 4)

    focus, control = context.ui.focus, draggable(context, name, box, item, beside_the_bag)
    control.press = lambda: None if focus.is_on else context.pick_up(item)
    control.click, control.right_click = click, use
    return control


def _use(context: LoopContext, item: Item) -> None:
    context.put_down()
    context.attempt(Drink() if context.run.content.items[item.kind].restores else Equip(item.id))


def _carried_tip(context: LoopContext, item: Item, goes_next: bool) -> Tip:
    run, spell, advice = context.run, context.ui.prompts.spell, []
    spec, visit = run.content.items[item.kind], run.state.shop
    if spec.slot or spec.restores:
        advice.append(Line(spell(WEAR if spec.slot else DRINK), palette.FAINT))
    if visit and item.kind in visit.selling and (worst := shop.next_to_sell(run, item.kind)):
        name = tooltips.item_name(run, worst)
        what = "it" if name == tooltips.item_name(run, item) else f"your worst, {name},"
        sale = f"{spell(SELL)} {what} for {visit.selling[item.kind]:,} gold."
        advice.append(Line(sale, palette.FAINT))
    if goes_next:
        warning = f"Your bag is full: this goes next{overflow_pay(run)}"
        advice.append(Line(warning, palette.BAD))
    elif inventory.is_spared(run, item):
        advice.append(Line("A full bag keeps this while anything else can go.", palette.FAINT))
    return tooltips.item_tip(run, item, *advice)
