"""The inventory: the hero, his bags and pouch, and a card for whatever is selected."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.realms import advice
from shardkeep.campaigns.realms.commands import Assign, Drop, Equip, Unequip
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.engine.core.messages import Command
from shardkeep.text import in_context, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.input.codes import CODES, TAKEN_BY_MENUS
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.screens.detail_card import (
    OTHER,
    USUAL,
    Card,
    CardButton,
    draw_card,
    equipped_note,
    item_card,
)
from shardkeep.ui.realms.screens.inventory import hero_sheet, item_moves
from shardkeep.ui.realms.screens.inventory.bags import Bags
from shardkeep.ui.realms.screens.inventory.item_moves import (
    Ground,
    InBag,
    InPouch,
    ItemMoves,
    Place,
    Worn,
)
from shardkeep.ui.realms.screens.item_slots import ItemSlots, draw_arrow_legend
from shardkeep.ui.realms.screens.panel import (
    TAB_KEYS,
    WIDE,
    Hint,
    Panel,
    Selection,
    columns,
    draw_purse,
)
from shardkeep.ui.realms.screens.undo_button import draw_undo_button
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Key, Line

MOVE, DROP = ("realms.move", OTHER), ("realms.drop",)
GROUND_HEIGHT, PURSE, WORN = 36, 46, 80
TALLEST_PORTRAIT, LEAST_FIGURES = 178, 212
FOOTER = 36


def _advice() -> list[Advice]:
    return [
        Advice(
            text=tr("Drag an item to move it, to wear it or to drop it."),
            on_keys=tr("Choose an item to wear it, to move it or to drop it."),
        ),
        Advice(
            text=tr("Right-click to equip gear, or to pack a potion in the pouch."),
            on_keys=tr("{key} equips gear, or packs a potion in the pouch.", key="{confirm}"),
        ),
        Advice(text=tr("What you wear has a gold tick, and keeps its slot.")),
    ]


class InventoryScreen(Panel):
    def __init__(self, context: RealmsContext) -> None:
        super().__init__(context)
        self._item_slots = ItemSlots(self.run)
        self.selection: Selection[Place] = Selection(
            self.ui, self._best_upgrade() or Worn("weapon")
        )
        self._moves = ItemMoves(context, self.selection)
        self._bags = Bags(self, self._moves, self._item_slots)
        self._trades = len(self.run.scene.trades)

    def draw(self, canvas: Canvas) -> None:
        window = self.window(canvas, WIDE, tr("Inventory"), palette.PLUM)
        self.close_button(window, *self._opener())
        self.selection.begin()
        self._follow_undo()
        self._item_slots.begin()
        left, middle, right = columns(window)
        self._draw_hero(canvas, left)
        self._bags.draw(canvas, middle)
        self.offer_tab_keys()
        if not self.ui.focus.at:
            self._draw_ground(canvas, right.move_to(h=GROUND_HEIGHT).move_to(bottom=right.bottom))
            right.h -= GROUND_HEIGHT + 2
        draw_card(canvas, self, self._card(), right)
        self._offer_pouch_keys()
        self._draw_footer(FRect(middle.left, middle.bottom + 3, middle.w, FOOTER))
        draw_arrow_legend(canvas, window)
        self.selection.finish(canvas)
        self._moves.draw_lifted(canvas)

    def _follow_undo(self) -> None:
        """An undo may take away what is lifted, or close the selected slot."""
        hero, trades = self.run.hero, len(self.run.scene.trades)
        if trades < self._trades:
            self._moves.lift(None)
        self._trades = trades
        match self.selection.at:
            case InBag(section, index) if index >= len(hero.bags[section]):
                self.selection.at = InBag(section, 0)
            case InPouch(index) if index >= len(hero.pouch):
                self.selection.at = InPouch(0)

    def _draw_footer(self, row: FRect) -> None:
        """The first hints give way to the undo button, which only a hub has."""
        left = row.left if self.run.stage else draw_undo_button(self, row).right
        self.draw_hints(row, left, list(self._hints()))

    def _opener(self) -> list[Key]:
        """What opens it also closes it, unless that key or button is needed here."""
        codes = self.ui.bindings.codes
        needed = {
            code for verb in (MOVE[0], *DROP, *TAB_KEYS, "realms.undo") for code in codes(verb)
        }
        needed |= TAKEN_BY_MENUS - {CODES["tab"]}
        return ["realms.inventory"] if needed.isdisjoint(codes("realms.inventory")) else []

    def _hints(self) -> Iterator[Hint]:
        if not self.run.stage:
            yield range(pygame.K_1, pygame.K_1 + len(self.run.hero.pouch)), tr("Pack a potion")
        if self._bags.layout.has_tabs:
            yield TAB_KEYS, tr("Switch bag")
        yield (pygame.K_ESCAPE,), tr("Close")

    def _best_upgrade(self) -> InBag | None:
        """A weapon, if any is better than the one in hand, or else a piece of armour."""
        for section in ("weapon", "armour"):
            ratings = {
                index: advice.rating(self.run, item.kind)
                for index, item in enumerate(self.run.hero.bags[section])
                if item and self._item_slots.is_upgrade(item.kind)
            }
            if ratings:
                return InBag(section, max(ratings, key=ratings.__getitem__))
        return None

    def _draw_hero(self, canvas: Canvas, box: FRect) -> None:
        room = box.h - WORN - PURSE - 6
        portrait = box.move_to(h=min(TALLEST_PORTRAIT, room - LEAST_FIGURES))
        hero_sheet.draw_portrait(self.ui, self.run, portrait)
        worn, figures = box.move(0, portrait.h + 6), box.move(0, portrait.h + WORN + 2)
        hero_sheet.draw_worn(canvas, self.run, self._moves, self._item_slots, worn)
        hero_sheet.draw_stats(self.ui, self.run, figures.move_to(h=room - portrait.h))
        draw_purse(canvas, box.move_to(h=PURSE).move_to(bottom=box.bottom), self.run.hero.gold)

    def _draw_ground(self, canvas: Canvas, box: FRect) -> None:
        self._moves.slot(canvas, Ground(), box)
        colour = palette.TEXT if self._moves.lifted else palette.MUTED
        arrow = widgets.square((box.left + 28, box.centery + 2), 20)
        canvas.shape(chrome.glyph, arrow, chrome.DOWN, colour)
        canvas.text(
            tr("Drag here to drop it"), (box.left + 50, box.centery + 1), 16, colour, fit=box.w - 58
        )

    def _offer_pouch_keys(self) -> None:
        kind = item_moves.kind_at(self.run, self.selection.at)
        if kind in self.run.tables.potions and not self._moves.lifted:
            for index in range(len(self.run.hero.pouch)):
                pack = partial(self.context.attempt, Assign(index, kind))
                self.ui.controls.shortcut(f"pack:{index}", pack, pygame.K_1 + index)

    def _card(self) -> Card:
        place, lifted = self.selection.at, self._moves.lifted
        if lifted and (kind := item_moves.kind_at(self.run, lifted)):
            return item_card(self.run, kind, [[button] for button in self._carrying_buttons(place)])
        if kind := item_moves.kind_at(self.run, place):
            item = item_moves.item_at(self.run, place)
            is_worn = item and inventory.is_worn(self.run, item)
            notes = [equipped_note()] if is_worn else []
            usual, *others = self._buttons(place)
            return item_card(self.run, kind, [[usual], others], *notes)
        lines = [Line(self.ui.prompts.spell(it)) for it in _advice()]
        return Card("backpack", tr("Empty slot"), lines)

    def _buttons(self, place: Place) -> Iterator[CardButton]:
        command = item_moves.usual_command(self.run, place)
        match command:
            case Equip():
                yield self._button("equip", tr("Equip"), command, USUAL, palette.LEAF)
            case Unequip():
                yield self._button("unequip", tr("Take off"), command, USUAL, palette.BLUE)
            case Assign() if isinstance(place, InPouch):
                yield self._button("unpack", tr("Back to the bag"), command, USUAL, palette.BLUE)
            case Assign():
                yield self._button("pack", tr("Pack in the pouch"), command, USUAL, palette.LEAF)
        yield CardButton(
            "move",
            tr(in_context("move an item", "Move")),
            partial(self._moves.lift, place),
            MOVE,
            None,
        )
        if item := item_moves.item_at(self.run, place):
            yield self._button("drop", tr("Drop"), Drop(item.id), DROP, palette.WINE)

    def _carrying_buttons(self, place: Place) -> Iterator[CardButton]:
        put, cancel = partial(self._moves.put, place), partial(self._moves.lift, None)
        yield CardButton("put", tr("Put it here"), put, (*USUAL, *MOVE), None, palette.LEAF)
        yield CardButton("cancel", tr("Cancel"), cancel, (pygame.K_ESCAPE,), None)

    def _button(
        self, name: str, label: str, command: Command, keys: tuple[Key, ...], colour: str
    ) -> CardButton:
        action = partial(self.context.attempt, command)
        return CardButton(name, label, action, keys, self.context.refusal(command), colour)
