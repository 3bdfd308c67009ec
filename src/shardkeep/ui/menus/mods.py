"""The Mods window: which mods new games use, and in what order."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from shardkeep.engine.errors import BadFile
from shardkeep.engine.wording import counted
from shardkeep.modding import library
from shardkeep.modding.lineup import Lineup
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.proofing import sprite_faults
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.menus.mod_sheet import ModSheet
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

ROW, GAP, PER_PAGE = (420, 68), 6, 6
BROKEN = "A mod with faults cannot be switched on."


class ModsScreen(Screen):
    is_pop_up = True

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        with suppress(OSError):  # so that the player finds the folder that this screen names
            library.mods_folder().mkdir(parents=True, exist_ok=True)
        self._lineup = Lineup(ui.settings.mods, sprite_faults)
        self._key = self._lineup.keys[0]
        self._sheet: ModSheet | None = None

    def update(self, seconds: float) -> None:
        self._lineup.examine_next()

    def show(self, key: str) -> None:
        """Read the mods folder again, and turn to one mod if it is still there."""
        self._lineup.refresh()
        self._key = key if key in self._lineup.keys else self._lineup.keys[0]

    def draw(self, canvas: Canvas) -> None:
        ui, box, keys = self.ui, canvas.centred(1060, 652).move(0, 8), self._lineup.keys
        widgets.pop_up(ui, box, "Mods")
        shelf = FRect(box.left + 30, box.top + 48, ROW[0] + 16, PER_PAGE * (ROW[1] + GAP) + 10)
        canvas.box(chrome.plate, shelf, palette.PIT, 0.55, 12)
        page = keys.index(self._key) // PER_PAGE
        for index, key in enumerate(keys[page * PER_PAGE :][:PER_PAGE]):
            corner = (shelf.left + 8, shelf.top + 8 + index * (ROW[1] + GAP))
            self._draw_row(canvas, key, FRect(corner, ROW))
        self._draw_paging(canvas, FRect(shelf.left, shelf.bottom + 8, shelf.w, 44), page)
        side = FRect(shelf.right + 24, shelf.top, box.right - shelf.right - 58, shelf.h)
        self._draw_sheet(canvas, side)
        self._draw_actions(FRect(side.left, side.bottom + 6, side.w, 48))
        self._draw_footer(canvas, FRect(shelf.left, box.bottom - 80, box.w - 64, 52))

    def _draw_row(self, canvas: Canvas, key: str, box: FRect) -> None:
        lineup, controls = self._lineup, self.ui.controls
        findings, is_broken = lineup.findings.get(key), lineup.is_broken(key)
        is_hovered = controls.add(Control(f"mod:{key}", box, partial(self._choose, key)))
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
        canvas.heading(name, (left, box.top + 23), 21, palette.WHITE, "midleft", width)
        colour = palette.WOUND if is_broken else palette.CREAM
        canvas.text(self._caption(key), (left + 2, box.top + 48), 14, colour, fit=width)

    def _caption(self, key: str) -> str:
        findings = self._lineup.findings.get(key)
        if findings is None:
            return "Checking…"
        origin = "The example" if key == library.EXAMPLE_KEY else key
        faults = counted(len(findings.faults), "fault") if findings.faults else ""
        return "  ·  ".join(filter(None, (origin, faults or findings.description)))

    def _draw_paging(self, canvas: Canvas, box: FRect, page: int) -> None:
        self.ui.controls.shortcut("up", partial(self._step, -1), pygame.K_UP)
        self.ui.controls.shortcut("down", partial(self._step, 1), pygame.K_DOWN)
        hint = "Up and Down choose a mod.\nLeft and Right change its order."
        canvas.paragraph(hint, (box.left + 4, box.centery), 250, 14, palette.MUTED, "midleft")
        pages = math.ceil(len(self._lineup.keys) / PER_PAGE)
        if pages > 1:
            canvas.text(f"{page + 1} / {pages}", (box.right - 86, box.centery), 17, anchor="center")
            for name, glyph, step, left in (
                ("previous", chrome.BACK, -1, 172),
                ("next", chrome.PLAY, 1, 52),
            ):
                turn = partial(self._choose, self._lineup.keys[(page + step) % pages * PER_PAGE])
                place = FRect(box.right - left, box.top, 52, box.h)
                widgets.button(self.ui, name, place, "", turn, glyph=glyph)

    def _draw_sheet(self, canvas: Canvas, box: FRect) -> None:
        if findings := self._lineup.findings.get(self._key):
            if self._sheet is None or self._sheet.findings is not findings:
                folder = library.folder_of(self._key)
                self._sheet = ModSheet(self.ui, findings, folder, self._names_beneath())
            self._sheet.draw(canvas, box)

    def _names_beneath(self) -> list[str]:
        """Of the mods that load before the one in view, and may supply what it lacks."""
        lineup = self._lineup
        folders = lineup.sound_folders(before=self._key)
        keys = [key for key in lineup.chosen if library.folder_of(key) in folders]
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
        for name, step, arrow in (("Earlier", -1, pygame.K_LEFT), ("Later", 1, pygame.K_RIGHT)):
            place = FRect(place.right + 8, row.top, (row.w - 264) / 2, row.h)
            refusal = None
            if key not in chosen:
                refusal = "Only a mod that is switched on has a place in the order."
            elif not 0 <= chosen.index(key) + step < len(chosen):
                refusal = f"It is {'first' if step < 0 else 'last'} already."
            move = partial(self._move, step)
            widgets.button(
                ui, name, place, name, move, key=arrow, shows_key=False, refusal=refusal, tip=tip
            )

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        ui, folder = self.ui, str(library.mods_folder())
        done = FRect(row.right - 160, row.top, 160, row.h)
        reload = FRect(done.left - 168, row.top, 160, row.h)
        words = FRect(row.left + 50, row.top, reload.left - row.left - 62, row.h)
        canvas.sprite("scroll", (row.left + 22, row.centery), 38)
        invitation = "Mods apply to new games. Drop a mod's folder on this window, or put it in"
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

    def _step(self, step: int) -> None:
        keys = self._lineup.keys
        self._choose(keys[(keys.index(self._key) + step) % len(keys)])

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
        key = library.install(path if path.is_dir() else path.parent)
    except BadFile as fault:
        tell(ui, "This mod was not added", [str(fault)])
        return
    screen = ui.screens[-1]
    if not isinstance(screen, ModsScreen):
        ui.open(screen := ModsScreen(ui))
    screen.show(key)
    ui.say(f"{key} is in your mods folder.")
