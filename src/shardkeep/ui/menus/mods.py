"""The Mods window: which mods new games use, and in what order."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from shardkeep.engine.errors import BadFile
from shardkeep.modding import installed
from shardkeep.modding.enabled import EnabledMods
from shardkeep.text import counted
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprite_checks import sprite_faults
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.menus.mod_details import ModSheet
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.pager import Pager
from shardkeep.ui.toolkit.screen import Screen, Ui

SIZE, LEAST_ROW = (1060, 652), 68
BROKEN = "A mod with faults cannot be switched on."


class ModsScreen(Screen):
    is_pop_up = True
    least = COMPACT

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        with suppress(OSError):  # so that the player finds the folder that this screen names
            installed.mods_folder().mkdir(parents=True, exist_ok=True)
        self._lineup = EnabledMods(ui.settings.mods, sprite_faults)
        self._key, self._pager = self._lineup.keys[0], Pager(ui)
        self._sheet: ModSheet | None = None

    def update(self, seconds: float) -> None:
        self._lineup.examine_next()

    def show(self, key: str) -> None:
        """Read the mods folder again, and turn to one mod if it is still there."""
        self._lineup.refresh()
        self._key = key if key in self._lineup.keys else self._lineup.keys[0]
        self._pager.show(self._lineup.keys.index(self._key))

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(*SIZE).clip(canvas.area.inflate(-24, -36)).move(0, 12)
        widgets.pop_up(ui, box, "Mods")
        shelf = FRect(box.left + 28, box.top + 44, box.w * 0.41, box.h - 180)
        canvas.box(chrome.plate, shelf, palette.PIT, 0.55, 12)
        inner = shelf.inflate(-16, -10).move(0, 3)
        rows = int(inner.h // LEAST_ROW)
        for row, (_, key) in enumerate(self._pager.page(self._lineup.keys, rows, shelf)):
            place = FRect(inner.left, inner.top + row * inner.h / rows, inner.w, inner.h / rows - 6)
            self._draw_row(canvas, key, place)
        self._pager.draw(FRect(shelf.left, shelf.bottom + 8, shelf.w, 44))
        side = FRect(shelf.right + 24, shelf.top, box.right - shelf.right - 54, shelf.h)
        self._draw_sheet(canvas, side)
        self._draw_actions(FRect(side.left, side.bottom + 6, side.w, 48))
        self._draw_footer(canvas, FRect(shelf.left, box.bottom - 76, box.w - 58, 52))

    def _draw_row(self, canvas: Canvas, key: str, box: FRect) -> None:
        lineup, controls = self._lineup, self.ui.controls
        findings, is_broken = lineup.findings.get(key), lineup.is_broken(key)
        beside_tick = FRect(box.left + 56, box.top, box.w - 56, box.h)
        is_hovered = controls.add(Control(f"mod:{key}", beside_tick, partial(self._choose, key)))
        is_lit = is_hovered or key == self._key
        canvas.box(chrome.plate, box, palette.BUTTON if key == self._key else palette.PANEL, 1, 10)
        canvas.box(chrome.outline, box, palette.GOLD if is_lit else palette.EDGE)
        tick = widgets.square((box.left + 34, box.centery), 38)
        is_aimed = controls.add(Control(f"switch:{key}", tick, partial(self._flip, key)))
        canvas.box(chrome.slot, tick, palette.GOLD if is_aimed else palette.EDGE)
        if is_broken:
            canvas.sprite(
                "warning", (box.right - 76 + 44 * (key not in lineup.chosen), box.centery), 36
            )
        if key in lineup.chosen:
            canvas.sprite("check", tick.center, tick.h)
            badge = widgets.square((box.right - 32, box.centery), 36)
            canvas.shape(chrome.disc, badge, palette.LEAF, 1, 3)
            canvas.heading(str(lineup.chosen.index(key) + 1), badge.center, 20, palette.WHITE)
        left = tick.right + 12
        width = box.right - left - 14 - 44 * (is_broken + (key in lineup.chosen))
        name = findings.name if findings else key
        canvas.heading(name, (left, box.centery - 11), 21, palette.WHITE, "midleft", width)
        colour = palette.WOUND if is_broken else palette.CREAM
        canvas.text(self._caption(key), (left + 2, box.centery + 14), 14, colour, fit=width)

    def _caption(self, key: str) -> str:
        findings = self._lineup.findings.get(key)
        if findings is None:
            return "Checking…"
        origin = "The example" if key == installed.EXAMPLE_KEY else key
        faults = counted(len(findings.faults), "fault") if findings.faults else ""
        return "  ·  ".join(filter(None, (origin, faults or findings.description)))

    def _draw_sheet(self, canvas: Canvas, box: FRect) -> None:
        if findings := self._lineup.findings.get(self._key):
            if self._sheet is None or self._sheet.findings is not findings:
                folder = installed.folder_of(self._key)
                self._sheet = ModSheet(self.ui, findings, folder, self._names_beneath())
            self._sheet.draw(canvas, box)

    def _names_beneath(self) -> list[str]:
        """Of the mods that load before the one in view, and may supply what it lacks."""
        lineup = self._lineup
        folders = lineup.working_folders(before=self._key)
        keys = [key for key in lineup.chosen if installed.folder_of(key) in folders]
        return [lineup.findings[key].name if key in lineup.findings else key for key in keys]

    def _draw_actions(self, row: FRect) -> None:
        ui, key, chosen = self.ui, self._key, self._lineup.chosen
        label, colour = (
            ("Switch off", palette.RED) if key in chosen else ("Switch on", palette.LEAF)
        )
        refusal = BROKEN if self._lineup.is_broken(key) and key not in chosen else None
        flip, place = partial(self._flip, key), row.move_to(w=248)
        widgets.button(
            ui, "switch", place, label, flip, colour, key=pygame.K_SPACE, refusal=refusal
        )
        tip = widgets.plain_tip(
            "Order", "Where two mods change the same thing, the later one wins."
        )
        for name, step in (("Earlier", -1), ("Later", 1)):
            place = FRect(place.right + 8, row.top, (row.w - 264) / 2, row.h)
            refusal = None
            if key not in chosen:
                refusal = "Only a mod that is switched on has a place in the order."
            elif not 0 <= chosen.index(key) + step < len(chosen):
                refusal = f"It is {'first' if step < 0 else 'last'} already."
            move = partial(self._move, step)
            widgets.button(ui, name, place, name, move, refusal=refusal, tip=tip)

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        ui, folder = self.ui, str(installed.mods_folder())
        done = FRect(row.right - 160, row.top, 160, row.h)
        reload = FRect(done.left - 168, row.top, 160, row.h)
        words = FRect(row.left + 50, row.top, reload.left - row.left - 62, row.h)
        canvas.sprite("scroll", (row.left + 22, row.centery), 38)
        invitation = "Modded games earn no achievements. Drop a mod's folder here, or put it in"
        canvas.text(invitation, (words.left, row.top + 15), 15, fit=words.w)
        canvas.text(folder, (words.left, row.top + 37), 15, palette.GOLD, fit=words.w)
        widgets.explain(ui, "folder", words, widgets.plain_tip("Your mods folder", folder))
        widgets.button(
            ui, "reload", reload, "Reload", partial(self.show, self._key), key=pygame.K_r
        )
        close = partial(ui.close, self)
        widgets.button(ui, "done", done, "Done", close, palette.LEAF, key=pygame.K_ESCAPE)

    def _choose(self, key: str) -> None:
        self._key = key
        self.ui.speaker.play("click")

    def _flip(self, key: str) -> None:
        self._key = key
        if key in self._lineup.chosen:
            self._lineup.switch_off(key)
        elif not self._lineup.switch_on(key):
            return self.ui.refuse(BROKEN)
        return self.ui.store_settings()

    def _move(self, step: int) -> None:
        self._lineup.move(self._key, step)
        self.ui.store_settings()


def add_mod(ui: Ui, path: Path) -> None:
    """Take in a dropped folder, or the folder of a dropped mod.toml, and show it."""
    try:
        key = installed.install(path if path.is_dir() else path.parent)
    except BadFile as fault:
        tell(ui, "This mod was not added", [str(fault)])
        return
    screen = ui.screens[-1]
    if not isinstance(screen, ModsScreen):
        ui.open(screen := ModsScreen(ui))
    screen.show(key)
    ui.say(f"{key} is in your mods folder.")
