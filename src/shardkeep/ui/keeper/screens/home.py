"""The home screen between battles (K3)."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Fight, UndoTrade
from shardkeep.campaigns.keeper.rules.rehearsal import rehearse_the_boss
from shardkeep.campaigns.keeper.rules.turns import MINIGAMES
from shardkeep.campaigns.keeper.text.names import MINIGAME_NAMES
from shardkeep.campaigns.keeper.text.narration import refund_text
from shardkeep.campaigns.keeper.view import HomeView, Readiness, see_boss_readiness
from shardkeep.text import in_context, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import TOP, Layout
from shardkeep.ui.keeper.screens.door import ODDS_COLOURS, draw_door
from shardkeep.ui.keeper.screens.hero_summary import draw_hero_summary
from shardkeep.ui.keeper.screens.minigame import TIMED_ABOUT, practise
from shardkeep.ui.keeper.screens.shop import Wares
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action

ABOUT = tr_later("A boss's attack starts its mini-game. The better you score, the less it hurts.")
COLUMNS, TALLEST = 3, 128


def draw_practice(context: KeeperContext, view: HomeView, box: FRect) -> None:
    ui, enemies = context.ui, context.tables.enemies
    height = min(TALLEST, (box.h - 96) / 2)
    top = box.centery - height - 6
    ui.canvas.text(
        tr(ABOUT), (box.centerx, (box.top + top) / 2), 16, anchor="center", fit=box.w - 24
    )
    bosses = {spec.minigame: kind for kind, spec in enemies.items()}
    for index, game in enumerate(MINIGAMES):
        (row, column), boss = divmod(index, COLUMNS), bosses.get(game)
        left, is_next = box.left + column * (box.w + 8) / COLUMNS, boss and boss == view.boss
        widgets.button(
            ui,
            f"practise:{game}",
            FRect(left, top + row * (height + 8), (box.w - 16) / COLUMNS, height),
            tr(MINIGAME_NAMES[game]),
            partial(practise, context, game),
            palette.RED if is_next else palette.BUTTON,
            key=pygame.K_1 + index,
            icon=boss or "target",
            note=tr("Your next battle") if is_next else context.title_of(boss) if boss else "",
        )
    switch = FRect(0, 0, 190, 32).move_to(center=(box.centerx, (top + 2 * height + box.bottom) / 2))
    widgets.switch(
        ui, switch.move(0, 4), tr("Timed mini-games"), "timed_minigames", tr(TIMED_ABOUT)
    )


class Tab(NamedTuple):
    label: str
    icon: str
    width: int
    offers: str  # how the names of its controls begin


TABS = {  # each by the name of its verb
    "shop": Tab(tr_later("Shop"), "shop", 130, "buy:"),
    "tokens": Tab(tr_later("Token Shop"), "token", 184, "buy:"),
    "inventory": Tab(tr_later("Inventory"), "chest", 166, "owned:"),
    "practice": Tab(tr_later("Practice"), "target", 156, "practise:"),
    "keeper": Tab(in_context("the last boss", "Keeper"), "door", 150, "challenge"),
}
PANEL, NARROW_PANEL, TAB_HEIGHT = (794, 430), 730, 36
UNDO, BATTLE_HEIGHT = (148, 82), 78
BATTLE_GAP = 24  # a battle ends all undoing, so a slip must not start one


class Home:
    def __init__(self, context: KeeperContext, leave: Action) -> None:
        self._context, self._ui, self._wares = context, context.ui, Wares(context)
        self._leave = leave
        self.tab = "shop"
        self._has_turned = False
        self._drawn: HomeView | None = None
        self._odds: Readiness | None = None
        self._rehearsals: Iterator[bool] = iter(())

    def arrive(self) -> None:
        self.tab, self._odds = "shop", None

    def guide_focus(self) -> None:
        if not self._ui.focus.is_on:
            self._context.lead_focus("fight")

    def draw(self, canvas: Canvas, layout: Layout, view: HomeView) -> None:
        page = layout.page
        room = FRect(page.left + 12, TOP + 6, page.w - 24, page.h - TOP - 14)
        width, height = min(PANEL[0], max(NARROW_PANEL, room.w - 400)), PANEL[1] * layout.zoom
        panel = FRect(0, 0, width, min(max(PANEL[1], height), room.h - TAB_HEIGHT + 2))
        panel.bottomright = (room.right, room.bottom - (room.h - TAB_HEIGHT - panel.h) / 2)
        top = max(room.top, panel.top - TAB_HEIGHT)
        beside = FRect(room.left, top, room.w - panel.w - 14, room.bottom - top)
        draw_hero_summary(self._context, view, beside, layout.zoom)
        canvas.box(chrome.panel, panel)
        self._ui.notices.keep_clear(canvas, panel)
        self._draw_tabs(view, FRect(panel.left + 4, panel.top - TAB_HEIGHT, panel.w - 8, 44))
        pages: dict[str, Callable[[HomeView, FRect], None]] = {
            "shop": self._wares.draw_shop,
            "tokens": self._wares.draw_token_shop,
            "inventory": self._wares.draw_inventory,
            "practice": partial(draw_practice, self._context),
            "keeper": partial(draw_door, self._context),
        }
        pages[self.tab](view, panel.inflate(-36, -28 if layout.is_compact else -44).move(0, 1))
        choices = layout.choices
        undo = FRect((0, 0), UNDO).move_to(topright=choices.topright)
        battle = FRect(0, 0, choices.w - undo.w - BATTLE_GAP, BATTLE_HEIGHT)
        self._draw_undo_button(view, undo)
        battle.midleft = choices.midleft
        if self._drawn is not view:  # it has no time left for a rehearsal
            self._drawn, self._rehearsals = view, rehearse_the_boss(self._context.game.run)
        elif next(self._rehearsals, None) is None:
            self._odds = see_boss_readiness(self._context.game.run)
        if view.boss and (odds := self._odds):
            battle.top = choices.top + 2
            line = FRect(battle.left, battle.bottom + 4, battle.w, 34)
            chances = tr("Your chances: {odds}", odds=odds.label)
            canvas.heading(chances, line.center, 18, ODDS_COLOURS[odds.odds], fit=line.w)
            tip = widgets.plain_tip(odds.label, odds.verdict, odds.basis)
            widgets.explain(self._ui, "readiness", line, tip)
        self._draw_battle_button(view, battle)
        place = undo.move_to(top=undo.bottom + 2, h=choices.h - undo.h - 2)
        tip = widgets.plain_tip("", tr("Save, and go to the main menu."))
        widgets.button(self._ui, "leave", place, tr("Quit"), self._leave, tip=tip)
        if self._has_turned:  # only now is it known what the tab offers
            self._has_turned, offers = False, TABS[self.tab].offers
            names = (name for name in self._ui.controls.names() if name.startswith(offers))
            self._ui.focus.move_to(next(names, f"tab:{self.tab}"))

    def _draw_undo_button(self, view: HomeView, box: FRect) -> None:
        widgets.button(
            self._ui,
            "undo",
            box,
            "",
            partial(self._context.attempt, UndoTrade()),
            palette.BLUE if view.undo else palette.DISABLED,
            key="keeper.undo",
            shows_key=False,
            # Clicks left over from the battle's buttons, which stood here, are not refused aloud.
            refusal=self._context.refusal(UndoTrade())
            if self._context.input_guard.is_open
            else None,
        )
        canvas, ink = self._ui.canvas, palette.WHITE if view.undo else palette.MUTED
        left, y = box.left + 12, box.top + 20
        cap = widgets.prompt(self._ui, "keeper.undo", (box.right - 11, y))
        canvas.heading(tr("Undo"), (left, y), 22, ink, "midleft", cap.left - left)
        about = refund_text(view.undo) if view.undo else tr("Nothing to return")
        canvas.paragraph(about, (left, y + 32), box.w - 20, 14, ink, "midleft")

    def _draw_battle_button(self, view: HomeView, box: FRect) -> None:
        context, focus, fight = (
            self._context,
            self._ui.focus,
            partial(self._context.attempt, Fight()),
        )
        boss = context.title_of(view.boss) if view.boss else None
        is_enter_taken = focus.is_on and not focus.is_at("fight")
        self._ui.controls.shortcut("go_to_battle", fight, "keeper.attack")
        widgets.button(
            self._ui,
            "fight",
            box,
            tr("Battle"),
            fight,
            palette.RED,
            key="keeper.attack" if is_enter_taken else pygame.K_RETURN,
            refusal=context.refusal(Fight()),
            icon=view.boss or "sword",
            note=tr("Boss: {boss}", boss=boss)
            if boss
            else tr("Stage {stage}", stage=context.stage),
        )

    def _draw_tabs(self, view: HomeView, row: FRect) -> None:
        ui, names = self._ui, list(TABS)
        for key, by, x in ((pygame.K_PAGEUP, -1, row.left + 38), (pygame.K_PAGEDOWN, 1, row.right)):
            turn = partial(self._turn_to, names[(names.index(self.tab) + by) % len(names)])
            ui.controls.shortcut(f"tab_by:{by}", turn, key)
            if ui.prompts.device == "pad":
                widgets.prompt(ui, key, (x, row.centery - 4))
        if ui.prompts.device == "pad":
            row = row.inflate(-84, 0)
        locks = {
            "tokens": view.token_shop_lock,
            "keeper": None if self._context.game.outcome else view.door_lock,
        }
        x, stretch = row.left, row.w / sum(tab.width for tab in TABS.values())
        for name, tab in TABS.items():
            place, lock = FRect(x, row.top, tab.width * stretch - 2, row.h), locks.get(name)
            widgets.button(
                ui,
                f"tab:{name}",
                place,
                tr(tab.label),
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
