"""The inventory: the hero, his bags and pouch, and a card for whatever is selected."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.commands import Assign, Drop, Equip, Sort, Unequip, Upgrade
from shardkeep.campaigns.realms.rules import bags
from shardkeep.engine.messages import Command
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.panels import hero_sheet, places
from shardkeep.ui.realms.panels.card import EQUIPPED, Card, Deed, draw_card, item_card
from shardkeep.ui.realms.panels.cursor import Cursor
from shardkeep.ui.realms.panels.easel import Easel, draw_arrow_legend
from shardkeep.ui.realms.panels.handling import Handling, Stop
from shardkeep.ui.realms.panels.panel import CHOOSE, WIDE, Panel, columns, draw_hints, draw_purse
from shardkeep.ui.realms.panels.places import Ground, InBag, InPouch, Place, Worn
from shardkeep.ui.realms.panels.sections import Sections
from shardkeep.ui.realms.panels.upgrades import upgrade_card
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line

ADVICE = (
    "Drag an item to move it, to wear it or to drop it.",
    "Right-click to equip gear, or to pack a potion in the pouch.",
    "What you wear has a gold tick, and keeps its slot.",
)
GROUND_HEIGHT = 52


class InventoryScreen(Panel):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._easel = Easel(self.run)
        self.cursor: Cursor[Stop] = Cursor(self.ui, self._first_upgrade() or Worn("weapon"))
        self._handling = Handling(table, self.cursor)
        self._sections = Sections(self, self._handling, self._easel)

    def update(self, seconds: float) -> None:
        self.cursor.repeat()

    def draw(self, canvas: Canvas) -> None:
        window = self.window(canvas, WIDE, "Inventory", palette.PLUM)
        self.close_button(window, pygame.K_i, pygame.K_TAB)
        self.cursor.begin()
        self._easel.begin()
        left, middle, right = columns(window)
        self._draw_hero(canvas, left)
        self._sections.draw(canvas, middle)
        self._draw_ground(canvas, right.move_to(h=GROUND_HEIGHT).move_to(bottom=right.bottom))
        draw_card(canvas, self, self._card(), right.move_to(h=right.h - GROUND_HEIGHT - 6))
        self._offer_pouch_keys()
        packing = (range(pygame.K_1, pygame.K_1 + len(self.run.hero.pouch)), "Pack a potion")
        draw_hints(
            canvas,
            window,
            [CHOOSE, *[packing] * (not self.run.stage), ((pygame.K_ESCAPE,), "Close")],
        )
        draw_arrow_legend(canvas, window)
        self.cursor.draw(canvas)
        self._handling.draw_lifted(canvas)

    def _first_upgrade(self) -> InBag | None:
        for section in ("weapon", "armour"):
            for index, item in enumerate(self.run.hero.bags[section]):
                if item and self._easel.is_upgrade(item.kind):
                    return InBag(section, index)
        return None

    def _draw_hero(self, canvas: Canvas, box: FRect) -> None:
        hero_sheet.draw_portrait(canvas, self.run, box.move_to(h=170))
        hero_sheet.draw_worn(canvas, self.run, self._handling, self._easel, box.move(0, 178))
        hero_sheet.draw_figures(self.ui, self.run, box.move(0, 258).move_to(h=box.h - 312))
        draw_purse(canvas, box.move_to(h=48).move_to(bottom=box.bottom), self.run.hero.gold)

    def _draw_ground(self, canvas: Canvas, box: FRect) -> None:
        self._handling.slot(canvas, Ground(), box)
        colour = palette.TEXT if self._handling.lifted else palette.MUTED
        arrow = widgets.square((box.left + 28, box.centery + 2), 20)
        canvas.shape(chrome.glyph, arrow, chrome.DOWN, colour)
        canvas.text("Drag here to drop it", (box.left + 50, box.centery + 1), 16, colour)

    def _offer_pouch_keys(self) -> None:
        stop = self.cursor.at
        kind = places.kind_at(self.run, stop) if isinstance(stop, Place) else None
        if kind in self.run.tables.potions and not self._handling.lifted:
            for index in range(len(self.run.hero.pouch)):
                pack = partial(self.table.attempt, Assign(index, kind))
                self.ui.controls.shortcut(f"pack:{index}", pack, pygame.K_1 + index)

    def _card(self) -> Card:
        stop, lifted = self.cursor.at, self._handling.lifted
        if lifted and (kind := places.kind_at(self.run, lifted)):
            return item_card(self.run, kind, [[deed] for deed in self._carrying_deeds(stop)])
        if isinstance(stop, Upgrade):
            return upgrade_card(self, stop.section)
        if isinstance(stop, Sort):
            name, about = self.run.tables.upgrades[stop.section].name, "Like with like, best first."
            deed = self._deed("sort", "Sort", stop, pygame.K_RETURN, palette.LEAF)
            return Card("backpack", f"Sort {name}", [Line(about)], [[deed]])
        if kind := places.kind_at(self.run, stop):
            item = places.item_at(self.run, stop)
            is_worn = item and bags.is_worn(self.run, item)
            notes = [EQUIPPED] if is_worn else []
            usual, *others = self._deeds(stop)
            return item_card(self.run, kind, [[usual], others], *notes)
        return Card("backpack", "Empty slot", [*map(Line, ADVICE)])

    def _deeds(self, place: Place) -> Iterator[Deed]:
        command, enter = places.usual_command(self.run, place), pygame.K_RETURN
        match command:
            case Equip():
                yield self._deed("equip", "Equip", command, enter, palette.LEAF)
            case Unequip():
                yield self._deed("unequip", "Take off", command, enter, palette.BLUE)
            case Assign() if isinstance(place, InPouch):
                yield self._deed("unpack", "Back to the bag", command, enter, palette.BLUE)
            case Assign():
                yield self._deed("pack", "Pack in the pouch", command, enter, palette.LEAF)
        yield Deed("move", "Move", partial(self._handling.lift, place), pygame.K_SPACE, None)
        if item := places.item_at(self.run, place):
            yield self._deed("drop", "Drop", Drop(item.id), pygame.K_x, palette.WINE)

    def _carrying_deeds(self, stop: Stop) -> Iterator[Deed]:
        if isinstance(stop, Place):
            put = partial(self._handling.put, stop)
            self.ui.controls.shortcut("put_down", put, pygame.K_SPACE)
            yield Deed("put", "Put it here", put, pygame.K_RETURN, None, palette.LEAF)
        yield Deed("cancel", "Cancel", partial(self._handling.lift, None), pygame.K_ESCAPE, None)

    def _deed(self, name: str, label: str, command: Command, key: int, colour: str) -> Deed:
        action = partial(self.table.attempt, command)
        return Deed(name, label, action, key, self.table.refusal(command), colour)
