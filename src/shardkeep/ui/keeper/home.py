"""The home screen between battles (K3)."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Fight, UndoTrade
from shardkeep.campaigns.keeper.text.narration import refund_text
from shardkeep.campaigns.keeper.view import HomeSight
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.door import draw_door
from shardkeep.ui.keeper.layout import TOP, Layout
from shardkeep.ui.keeper.practice import draw_practice
from shardkeep.ui.keeper.standing import draw_standing
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.keeper.wares import Wares
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action


class Tab(NamedTuple):
    label: str
    icon: str
    width: int
    offers: str  # how the names of its controls begin


TABS = {  # each by the name of its verb
    "shop": Tab("Shop", "shop", 130, "buy:"),
    "tokens": Tab("Token Shop", "token", 184, "buy:"),
    "inventory": Tab("Inventory", "chest", 166, "owned:"),
    "practice": Tab("Practice", "target", 156, "practise:"),
    "keeper": Tab("Keeper", "door", 150, "challenge"),
}
PANEL, NARROW_PANEL, TAB_HEIGHT = (794, 430), 730, 36
UNDO_HEIGHT = 36


class Home:
    def __init__(self, table: Table, leave: Action) -> None:
        self._table, self._ui, self._wares = table, table.ui, Wares(table)
        self._leave = leave
        self.tab = "shop"
        self._has_turned = False

    def arrive(self) -> None:
        self.tab = "shop"

    def guide_focus(self) -> None:
        if not self._ui.focus.is_on:
            self._table.lead_focus("fight")

    def draw(self, canvas: Canvas, layout: Layout, sight: HomeSight) -> None:
        page = layout.page
        room = FRect(page.left + 12, TOP + 6, page.w - 24, page.h - TOP - 14)
        width, height = min(PANEL[0], max(NARROW_PANEL, room.w - 400)), PANEL[1] * layout.zoom
        panel = FRect(0, 0, width, min(max(PANEL[1], height), room.h - TAB_HEIGHT + 2))
        panel.bottomright = (room.right, room.bottom - (room.h - TAB_HEIGHT - panel.h) / 2)
        top = max(room.top, panel.top - TAB_HEIGHT)
        beside = FRect(room.left, top, room.w - panel.w - 14, room.bottom - top)
        draw_standing(self._table, sight, beside, layout.zoom)
        canvas.box(chrome.panel, panel)
        self._draw_tabs(sight, FRect(panel.left + 4, panel.top - TAB_HEIGHT, panel.w - 8, 44))
        pages: dict[str, Callable[[HomeSight, FRect], None]] = {
            "shop": self._wares.draw_shop,
            "tokens": self._wares.draw_token_shop,
            "inventory": self._wares.draw_inventory,
            "practice": partial(draw_practice, self._table),
            "keeper": partial(draw_door, self._table),
        }
        pages[self.tab](sight, panel.inflate(-36, -28 if layout.is_compact else -44).move(0, 1))
        row = layout.choices.move_to(h=layout.choices.h - UNDO_HEIGHT - 4)
        undo = layout.choices.move_to(h=UNDO_HEIGHT).move_to(top=row.bottom + 2)
        self._draw_undo_button(sight, undo)
        self._draw_battle_button(sight, row.move_to(w=row.w - 104))
        place = FRect(0, 0, 98, 52).move_to(midright=row.midright)
        tip = widgets.plain_tip("", "Save, and go to the main menu.")
        widgets.button(self._ui, "leave", place, "Quit", self._leave, tip=tip)
        if self._has_turned:  # only now is it known what the tab offers
            self._has_turned, offers = False, TABS[self.tab].offers
            names = (name for name in self._ui.controls.names() if name.startswith(offers))
            self._ui.focus.move_to(next(names, f"tab:{self.tab}"))

    def _draw_undo_button(self, sight: HomeSight, box: FRect) -> None:
        widgets.button(
            self._ui,
            "undo",
            box,
            f"Undo: {refund_text(sight.undo)}" if sight.undo else "Undo",
            partial(self._table.attempt, UndoTrade()),
            palette.BLUE if sight.undo else palette.DISABLED,
            key="keeper.undo",
            # Clicks left over from the battle's buttons, which stood here, are not refused aloud.
            refusal=self._table.refusal(UndoTrade()) if self._table.lull.has_come else None,
        )

    def _draw_battle_button(self, sight: HomeSight, box: FRect) -> None:
        table, focus, fight = self._table, self._ui.focus, partial(self._table.attempt, Fight())
        boss = table.title_of(sight.boss) if sight.boss else None
        is_enter_taken = focus.is_on and not focus.is_at("fight")
        self._ui.controls.shortcut("go_to_battle", fight, "keeper.attack")
        widgets.button(
            self._ui,
            "fight",
            box,
            "Battle",
            fight,
            palette.RED,
            key="keeper.attack" if is_enter_taken else pygame.K_RETURN,
            refusal=table.refusal(Fight()),
            icon=sight.boss or "sword",
            note=f"Boss: {boss}" if boss else f"Stage {table.stage}",
        )

    def _draw_tabs(self, sight: HomeSight, row: FRect) -> None:
        ui, names = self._ui, list(TABS)
        for key, by, x in ((pygame.K_PAGEUP, -1, row.left + 38), (pygame.K_PAGEDOWN, 1, row.right)):
            turn = partial(self._turn_to, names[(names.index(self.tab) + by) % len(names)])
            ui.controls.shortcut(f"tab_by:{by}", turn, key)
            if ui.prompts.device == "pad":
                widgets.prompt(ui, key, (x, row.centery - 4))
        row = row.inflate(-84 * (ui.prompts.device == "pad"), 0)
        locks = {
            "tokens": sight.token_shop_lock,
            "keeper": None if self._table.game.outcome else sight.door_lock,
        }
        x, stretch = row.left, row.w / sum(tab.width for tab in TABS.values())
        for name, tab in TABS.items():
            place, lock = FRect(x, row.top, tab.width * stretch - 2, row.h), locks.get(name)
            widgets.button(
                ui,
                f"tab:{name}",
                place,
                tab.label,
                partial(self._turn_to, name),
                palette.OCHRE if name == self.tab else palette.BUTTON,
                key=f"keeper.{name}",
                icon="lock" if lock else tab.icon,
                tip=widgets.plain_tip("", lock) if lock and name != self.tab else None,
            )
            if name == self.tab:
                mark = widgets.square(place.midbottom, 16)
                ui.canvas.shape(chrome.glyph, mark, chrome.DOWN, palette.WHITE)
            x = place.right + 2

    def _turn_to(self, tab: str) -> None:
        self.tab, self._has_turned = tab, True
