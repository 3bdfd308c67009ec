"""The four equipment slots and the bag."""

import math
from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.commands import Unequip
from shardkeep.campaigns.loop.rules.inventory import bag_is_full, next_to_go
from shardkeep.campaigns.loop.state import SLOTS, Item, Slot
from shardkeep.campaigns.loop.text.descriptions import SLOT_NAMES
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.hud.bag_stacks import BagLayout, Stack, stack_holding
from shardkeep.ui.loop.hud.item_animations import (
    ARRIVING_OPACITY,
    ICON,
    IconPlaces,
    draw_overflow_mark,
    draw_payout,
    has_arrived,
    take_focus,
)
from shardkeep.ui.loop.input import item_actions
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Line, Tip
from shardkeep.ui.toolkit.draw_cache import Memo

GAP = 4
HEIGHT = 358  # with less, the slots lose their labels and the bag some height
BAG_TOPS = (82, 114)  # below the slots and the bag's heading, without the labels and with them
EMPTY_SLOTS = {
    "armour": tr_later("No armour"),
    "shield": tr_later("No shield"),
    "helmet": tr_later("No helmet"),
}


class Inventory:
    def __init__(self, context: LoopContext) -> None:
        self._context, self._run = context, context.run
        self._memo, self._icon_places = Memo(context.ui), IconPlaces()
        self._layout = BagLayout(self._run)
        self._stacks: list[Stack | None] = []

    def draw(self, canvas: Canvas, area: FRect, icon_places: IconPlaces) -> None:
        context, hero = self._context, self._run.hero
        is_pointed_at = area.inflate(16, 10).collidepoint(context.ui.controls.mouse)
        self._stacks = self._layout.arrange(keeps_gaps=is_pointed_at and not context.ui.focus.at)
        things = (
            *self._stacks,
            *hero.worn.values(),
            context.held,
            *context.director.arriving,
        )
        key = (things, context.ui.settings.auto_equip)
        self._memo.draw(area.inflate(16, 10), key, partial(self._paint, canvas, area))
        icon_places |= self._icon_places
        draw_payout(context, "item", area.midbottom, area.w, "midbottom")
        context.shortcut("bag", self._go_to_bag)
        context.shortcut("sell", partial(item_actions.sell_pointed_at, context))
        context.show_prompt("bag", (area.left - 4, area.top + BAG_TOPS[area.h >= HEIGHT] - 17))

    def _paint(self, canvas: Canvas, area: FRect) -> None:
        icon_places = self._icon_places = IconPlaces()
        run, side = self._run, (area.w + GAP) / len(SLOTS) - GAP
        is_roomy = area.h >= HEIGHT
        for index, slot in enumerate(SLOTS):
            box = FRect(area.left + index * (side + GAP), area.top, side, side if is_roomy else 50)
            self._draw_slot(canvas, slot, box, icon_places)
            if is_roomy:
                label = (box.centerx, box.bottom + 11)
                canvas.text(
                    tr(SLOT_NAMES[slot]), label, 14, palette.MUTED, "center", fit=side + GAP - 2
                )
        top = area.top + BAG_TOPS[is_roomy]
        size, y = run.rules.hero.bag_size, top - 17
        x = canvas.heading(tr("Bag"), (area.left, y), 20, anchor="midleft", fit=64).right
        colour = palette.PINK if bag_is_full(run) else palette.MUTED
        x = canvas.text(f"{len(run.hero.bag)} / {size}", (x + 6, y), 15, colour).right
        about = tr("Wear new gear at once if its slot is empty, or it is better in every figure.")
        width = widgets.switch_width(canvas, tr("Auto-equip"), 24, 15, area.right - x - 4)
        switch = FRect(area.right - width, y - 12, width, 24)
        widgets.switch(self._context.ui, switch, tr("Auto-equip"), "auto_equip", about, 15)
        columns = max(len(SLOTS), math.ceil(math.sqrt(size)))
        side = (area.w + GAP) / columns - GAP
        height = min(side, (area.bottom - top + GAP) / math.ceil(size / columns) - GAP)
        free = iter(range(len(run.hero.bag), size))
        spares = (item for stack in filter(None, self._stacks) for item in stack.items[1:])
        for place, stack in enumerate([*self._stacks, *[None] * (size - len(self._stacks))]):
            row, column = divmod(place, columns)
            corner = (area.left + column * (side + GAP), top + row * (height + GAP))
            box = FRect(corner, (side, height))
            if stack:
                self._draw_stack(canvas, stack, box, icon_places)
            elif (empty := next(free, None)) is not None:
                self._add_bag_control(Control(f"bag:{empty}", box, self._context.put_down))
                is_wanted = self._context.held in run.hero.worn.values()
                canvas.box(chrome.slot, box, palette.LIME if is_wanted else palette.EDGE)
            else:
                about = tr("Each item in a stack takes up one of the bag's places.")
                tip = widgets.plain_tip("", about)
                self._add_bag_control(Control(f"taken:{place}", box, tip=tip, stops=list))
                canvas.box(chrome.plate, box.inflate(-6, -6), palette.WELL, 0.45)
                if spare := next(spares, None):
                    canvas.sprite(spare.kind, box.center, min(box.size) * 0.75, opacity=0.4)

    def _draw_slot(self, canvas: Canvas, slot: Slot, box: FRect, icon_places: IconPlaces) -> None:
        context, item, name = self._context, self._run.hero.worn.get(slot), f"slot:{slot}"
        held = context.held if isinstance(context.held, Item) else None
        if held and held != item:
            wear = partial(item_actions.wear, context, held, slot)
            control = Control(name, box, wear, drop=wear, right_click=context.put_down)
        elif item:
            control = item_actions.worn_control(context, name, box, item, slot)
        else:
            control = Control(name, box, tip=partial(self._empty_tip, slot))
        is_hovered = context.ui.controls.add(control)
        edge = palette.WHITE if is_hovered else palette.TRIM if item else palette.EDGE
        canvas.box(chrome.slot, box, edge)
        if held and held != item and self._run.content.items[held.kind].slot == slot:
            canvas.box(chrome.outline, box.inflate(4, 4), palette.LIME, 0.35, 3.5)
        if item:
            icon_places[item.id] = (item.kind, box.center)
        if item and has_arrived(context, item):
            self._draw_item(canvas, item, box)
        else:
            outline = self._run.rules.hero.unarmed if slot == "weapon" else slot
            canvas.sprite(outline, box.center, min(ICON, box.h - 2), Look(tint="ghost"))

    def _empty_tip(self, slot: Slot) -> Tip:
        if slot == "weapon":
            fist = tooltips.item_tip(self._run, Item(0, self._run.rules.hero.unarmed))
            return Tip(fist.title, fist.lines[:1])
        return Tip(tr(EMPTY_SLOTS[slot]), [Line(tr("Enemies drop gear, and the shop sells it."))])

    def _add_bag_control(self, control: Control) -> bool:
        """While worn gear is held, any place in the bag takes it off."""
        context = self._context
        for slot, worn in self._run.hero.worn.items():
            if worn == context.held:
                take_off = partial(context.attempt, Unequip(slot))
                control = Control(control.name, control.box, take_off, drop=take_off)
        control.right_click = control.right_click or context.put_down
        return context.ui.controls.add(control)

    def _draw_stack(self, canvas: Canvas, stack: Stack, box: FRect, places: IconPlaces) -> None:
        context, item, goes_next = self._context, stack.best, next_to_go(self._run)
        places |= {each.id: (each.kind, box.center) for each in stack.items}
        if not any(has_arrived(context, each) for each in stack.items):
            self._add_bag_control(Control(stack.name, box, context.put_down))
            canvas.box(chrome.slot, box)
            self._draw_item(canvas, item, box, ARRIVING_OPACITY)
            return
        is_lit = self._add_bag_control(item_actions.carried_control(context, box, stack))
        edge = palette.GOLD if self._run.content.items[item.kind].is_rare else palette.EDGE
        canvas.box(chrome.slot, box, palette.WHITE if is_lit else edge)
        self._draw_item(canvas, item, box)
        if len(stack.items) > 1:
            corner = (box.left + 3, box.bottom - 11)
            canvas.heading(f"×{len(stack.items)}", corner, 16, palette.GOLD, "midleft")
        if self._context.is_upgrade(item):
            mark = widgets.square((box.right - box.w / 5, box.top + box.w / 5), box.w * 0.3)
            canvas.shape(chrome.glyph, mark, chrome.UP, palette.LIME)
        if goes_next in stack.items:
            draw_overflow_mark(canvas, box)

    def _draw_item(self, canvas: Canvas, item: Item, box: FRect, opacity: float = 1) -> None:
        opacity = 0.35 if item == self._context.held else opacity
        canvas.sprite(item.kind, box.center, min(ICON, box.w - 6, box.h - 2), opacity=opacity)
        if tooltips.shows_level(self._run, item):
            corner = (box.right - 3, box.bottom - 11)
            canvas.heading(str(item.level), corner, 14, palette.WHITE, "midright")

    def _go_to_bag(self) -> None:
        """Move the focus to the bag's first upgrade, or else to the newest find."""
        shown = list(filter(None, self._stacks))
        upgrades = (stack.name for stack in shown if self._context.is_upgrade(stack.best))
        bag = self._run.hero.bag
        newest = stack_holding(self._run, bag[-1].id).name if bag else "bag:0"
        take_focus(self._context, [stack.name for stack in shown], next(upgrades, newest))
