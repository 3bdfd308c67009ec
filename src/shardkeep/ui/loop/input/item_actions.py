"""What the player does with an item: wears it, takes it off, drinks it or sells it.

The mouse picks an item up and puts it somewhere. The focus has no need to, and uses it at once.
"""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.commands import Drink, Equip, Sell, Unequip
from shardkeep.campaigns.loop.rules import inventory, shop
from shardkeep.campaigns.loop.state import Item, Slot
from shardkeep.campaigns.loop.text.refusals import SLOT_WORDS
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.loop.context import SIDEBAR, LoopContext
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.hud.bag_stacks import Stack
from shardkeep.ui.loop.hud.item_animations import draggable
from shardkeep.ui.toolkit.controls import Action, Control, Line, Tip


def worn_control(context: LoopContext, name: str, box: FRect, item: Item, slot: Slot) -> Control:
    def tip() -> Tip:
        advice = Advice(
            text=tr("Right-click, or drag to the bag, to take it off."),
            on_keys=tr("Press {key} to take it off.", key="{confirm}"),
        )
        line = Line(context.ui.prompts.spell(advice), palette.FAINT)
        return tooltips.item_tip(context.run, item, line)

    take_off = partial(context.attempt, Unequip(slot))
    return _control(context, name, box, item, tip, use=take_off, again=context.put_down)


def carried_control(context: LoopContext, box: FRect, stack: Stack) -> Control:
    item = stack.best
    use, tip = partial(_use, context, item), partial(_carried_tip, context, stack)
    control = _control(context, stack.name, box, item, tip, use=use, again=use)
    control.right_click = lambda: (
        context.attempt(Sell(item.kind))
        if context.ui.focus.is_on and context.run.state.shop
        else use()
    )
    return control


def wear(context: LoopContext, item: Item, slot: Slot) -> None:
    spec = context.run.content.items[item.kind]
    if spec.slot and spec.slot != slot:
        context.ui.refuse(
            tr("{item} goes in the {slot} slot.", item=spec.name, slot=tr(SLOT_WORDS[spec.slot]))
        )
    else:
        context.attempt(Equip(item.id))


def sell_pointed_at(context: LoopContext) -> None:
    bag_slots = {f"bag:{index}": item for index, item in enumerate(context.run.hero.bag)}
    if item := bag_slots.get(context.ui.controls.hovered or ""):
        context.attempt(Sell(item.kind))
    else:
        context.ui.refuse(tr("Point at something in your bag to sell it."))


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
    context.attempt(Drink() if context.run.content.items[item.kind].is_potion else Equip(item.id))


def _carried_tip(context: LoopContext, stack: Stack) -> Tip:
    run, item, goes_next = context.run, stack.best, inventory.next_to_go(context.run)
    lines = [Line(text, palette.FAINT) for text in _uses(context, item)]
    if goes_next in stack.items:
        lines.append(tooltips.overflow_warning(run, None if len(stack.items) == 1 else goes_next))
    elif all(inventory.is_spared(run, each) for each in stack.items):
        lines.append(Line(tr("A full bag keeps this while anything else can go."), palette.FAINT))
    tip = tooltips.item_tip(run, item, *lines)
    if len(stack.items) > 1:
        return tip._replace(title=tr("{item} ×{count}", item=tip.title, count=len(stack.items)))
    return tip


def _uses(context: LoopContext, item: Item) -> Iterator[str]:
    """How to wear, drink or sell an item in the bag, on the device in use."""
    run, spell = context.run, context.ui.prompts.spell
    spec, visit = run.content.items[item.kind], run.state.shop
    if spec.slot:
        on_keys = tr("Press {key} to wear it.", key="{confirm}")
        yield spell(
            Advice(text=tr("Right-click, or drag to its slot, to wear it."), on_keys=on_keys)
        )
    elif spec.is_potion:
        yield tr("Press {key} to drink a potion.", key=spell("{loop.drink}"))
    if visit and item.kind in visit.selling and (worst := shop.next_to_sell(run, item.kind)):
        key = spell(Advice(text="{loop.sell}", on_pad="{other}"))
        name, gold = tooltips.item_name(run, worst), visit.selling[item.kind]
        if worst.level == item.level or not run.options.weapon_growth or spec.slot != "weapon":
            yield tr("Press {key} to sell it for {gold} gold.", key=key, gold=gold)
        else:
            yield tr(
                "Press {key} to sell your worst, {item}, for {gold} gold.",
                key=key,
                item=name,
                gold=gold,
            )
