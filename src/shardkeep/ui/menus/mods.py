"""The Mods window: which mods new games use, in what order, and each one's changes and faults."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from shardkeep.engine.content.mods import Mod
from shardkeep.engine.errors import BadFile
from shardkeep.engine.user_text import clipped
from shardkeep.modding import installed
from shardkeep.modding.enabled import EnabledMods
from shardkeep.modding.findings import ModFindings
from shardkeep.text import DOT, Plural, listed, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.media_checks import media_faults
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.pager import Pager
from shardkeep.ui.toolkit.screen import Screen, Ui

SIZE, LEAST_ROW = (1060, 652), 68
BROKEN = tr_later("A mod with faults cannot be switched on.")


PORTRAIT, MOST_PORTRAITS, LINE_GAP = 84, 5, 7
LONGEST_DESCRIPTION, LONGEST_LINE = 200, 360  # letters
ON_TOP = tr_later(
    "Counted on top of {mods}. “shardkeep check” takes a mod alone, so its count may differ."
)
FAULTS = Plural("{count} fault", "{count} faults")


class ModsScreen(Screen):
    is_pop_up = True
    least = COMPACT

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        with suppress(OSError):  # so that the player finds the folder that this screen names
            installed.mods_folder().mkdir(parents=True, exist_ok=True)
        self._mods = EnabledMods(ui.settings.mods, media_faults)
        self._key, self._pager = self._mods.keys[0], Pager(ui)
        self._details: ModDetails | None = None

    def update(self, seconds: float) -> None:
        self._mods.examine_next()

    def show(self, key: str) -> None:
        """Read the mods folder again, and turn to one mod if it is still there."""
        self._mods.refresh()
        self._key = key if key in self._mods.keys else self._mods.keys[0]
        self._pager.show(self._mods.keys.index(self._key))

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(*SIZE).clip(canvas.area.inflate(-24, -36)).move(0, 12)
        widgets.pop_up(ui, box, tr("Mods"))
        listing = FRect(box.left + 28, box.top + 44, box.w * 0.41, box.h - 180)
        canvas.box(chrome.plate, listing, palette.PIT, 0.55, 12)
        inner = listing.inflate(-16, -10).move(0, 3)
        rows = int(inner.h // LEAST_ROW)
        for row, (_, key) in enumerate(self._pager.page(self._mods.keys, rows, listing)):
            place = FRect(inner.left, inner.top + row * inner.h / rows, inner.w, inner.h / rows - 6)
            self._draw_row(canvas, key, place)
        self._pager.draw(FRect(listing.left, listing.bottom + 8, listing.w, 44))
        side = FRect(listing.right + 24, listing.top, box.right - listing.right - 54, listing.h)
        self._draw_details(canvas, side)
        self._draw_actions(FRect(side.left, side.bottom + 6, side.w, 48))
        self._draw_footer(canvas, FRect(listing.left, box.bottom - 76, box.w - 58, 52))

    def _draw_row(self, canvas: Canvas, key: str, box: FRect) -> None:
        mods, controls = self._mods, self.ui.controls
        findings, is_broken = mods.findings.get(key), mods.is_broken(key)
        beside_tick = FRect(box.left + 56, box.top, box.w - 56, box.h)
        is_hovered = controls.add(Control(f"mod:{key}", beside_tick, partial(self._choose, key)))
        is_lit = is_hovered or key == self._key
        canvas.box(chrome.plate, box, palette.BUTTON if key == self._key else palette.PANEL, 1, 10)
        canvas.box(chrome.outline, box, palette.GOLD if is_lit else palette.EDGE)
        tick = widgets.square((box.left + 34, box.centery), 38)
        is_aimed = controls.add(Control(f"switch:{key}", tick, partial(self._flip, key)))
        canvas.box(chrome.slot, tick, palette.GOLD if is_aimed else palette.EDGE)
        right = box.right - 14  # of the room that the badges leave for the words
        if key in mods.chosen:
            canvas.sprite("check", tick.center, tick.h)
            badge = widgets.square((box.right - 32, box.centery), 36)
            canvas.shape(chrome.disc, badge, palette.LEAF, 1, 3)
            canvas.heading(str(mods.chosen.index(key) + 1), badge.center, 20, palette.WHITE)
            right -= 44
        if is_broken:
            canvas.sprite("warning", (right - 18, box.centery), 36)
            right -= 44
        left = tick.right + 12
        width = right - left
        name = findings.name if findings else key
        canvas.heading(name, (left, box.centery - 11), 21, palette.WHITE, "midleft", width)
        colour = palette.WOUND if is_broken else palette.CREAM
        canvas.text(self._caption(key), (left + 2, box.centery + 14), 14, colour, fit=width)

    def _caption(self, key: str) -> str:
        findings = self._mods.findings.get(key)
        if findings is None:
            return tr("Checking…")
        origin = tr("The example") if key == installed.EXAMPLE_KEY else key
        faults = tr(FAULTS, count=len(findings.faults)) if findings.faults else ""
        return DOT.join(filter(None, (origin, faults or findings.description)))

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        if findings := self._mods.findings.get(self._key):
            if self._details is None or self._details.findings is not findings:
                folder = installed.folder_of(self._key)
                self._details = ModDetails(self.ui, findings, folder, self._names_beneath())
            self._details.draw(canvas, box)

    def _names_beneath(self) -> list[str]:
        """Of the mods that load before the one in view, and may supply what it lacks."""
        mods = self._mods
        folders = mods.working_folders(before=self._key)
        keys = [key for key in mods.chosen if installed.folder_of(key) in folders]
        return [mods.findings[key].name if key in mods.findings else key for key in keys]

    def _draw_actions(self, row: FRect) -> None:
        ui, key, chosen = self.ui, self._key, self._mods.chosen
        label, colour = (
            (tr("Switch off"), palette.RED) if key in chosen else (tr("Switch on"), palette.LEAF)
        )
        refusal = tr(BROKEN) if self._mods.is_broken(key) and key not in chosen else None
        flip, place = partial(self._flip, key), row.move_to(w=248)
        widgets.button(
            ui, "switch", place, label, flip, colour, key=pygame.K_SPACE, refusal=refusal
        )
        tip = widgets.plain_tip(
            tr("Order"), tr("Where two mods change the same thing, the later one wins.")
        )
        for name, step, at_the_end in (
            (tr("Earlier"), -1, tr("It is first already.")),
            (tr("Later"), 1, tr("It is last already.")),
        ):
            place = FRect(place.right + 8, row.top, (row.w - 264) / 2, row.h)
            refusal = None
            if key not in chosen:
                refusal = tr("Only a mod that is switched on has a place in the order.")
            elif not 0 <= chosen.index(key) + step < len(chosen):
                refusal = at_the_end
            move = partial(self._move, step)
            widgets.button(ui, name, place, name, move, refusal=refusal, tip=tip)

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        ui, folder = self.ui, str(installed.mods_folder())
        done = FRect(row.right - 160, row.top, 160, row.h)
        reload = FRect(done.left - 168, row.top, 160, row.h)
        words = FRect(row.left + 50, row.top, reload.left - row.left - 62, row.h)
        canvas.sprite("scroll", (row.left + 22, row.centery), 38)
        invitation = tr("Modded games earn no achievements. Drop a mod's folder here, or put it in")
        canvas.text(invitation, (words.left, row.top + 15), 15, fit=words.w)
        canvas.text(folder, (words.left, row.top + 37), 15, palette.GOLD, fit=words.w)
        widgets.explain(ui, "folder", words, widgets.plain_tip(tr("Your mods folder"), folder))
        widgets.button(
            ui, "reload", reload, tr("Reload"), partial(self.show, self._key), key=pygame.K_r
        )
        close = partial(ui.close, self)
        widgets.button(ui, "done", done, tr("Done"), close, palette.LEAF, key=pygame.K_ESCAPE)

    def _choose(self, key: str) -> None:
        self._key = key
        self.ui.speaker.play("click")

    def _flip(self, key: str) -> None:
        self._key = key
        if key in self._mods.chosen:
            self._mods.switch_off(key)
        elif not self._mods.switch_on(key):
            return self.ui.refuse(tr(BROKEN))
        return self.ui.store_settings()

    def _move(self, step: int) -> None:
        self._mods.move(self._key, step)
        self.ui.store_settings()


def add_mod(ui: Ui, path: Path) -> None:
    """Take in a dropped folder, or the folder of a dropped mod.toml, and show it."""
    try:
        key = installed.install(path if path.is_dir() else path.parent)
    except BadFile as fault:
        tell(ui, tr("This mod was not added"), [str(fault)])
        return
    screen = ui.screens[-1]
    if not isinstance(screen, ModsScreen):
        ui.open(screen := ModsScreen(ui))
    screen.show(key)
    ui.say(tr("{mod} is in your mods folder.", mod=key))


class ModDetails:
    def __init__(self, ui: Ui, findings: ModFindings, folder: Path, beneath: Sequence[str]) -> None:
        """`beneath` names the mods that it was checked on top of."""
        self.ui, self.findings, self._folder = ui, findings, folder
        self._beneath = beneath
        self._sprites = Sprites()
        self._sprites.use_mods([Mod("", media=findings.sprites)])
        self._first_line = 0

    def draw(self, canvas: Canvas, box: FRect) -> None:
        findings = self.findings
        y = canvas.heading(findings.name, box.topleft, 28, anchor="topleft", fit=box.w).bottom + 2
        if about := clipped(findings.description, LONGEST_DESCRIPTION):
            y = canvas.paragraph(about, (box.left + 2, y), box.w, 16, palette.CREAM).bottom
        y += 10
        if findings.sprites and not findings.faults:
            self._draw_portraits(canvas, FRect(box.left, y, box.w, PORTRAIT))
            y += PORTRAIT + 10
        title = tr(FAULTS, count=len(findings.faults)) if findings.faults else tr("What it changes")
        colour = palette.WOUND if findings.faults else palette.GOLD
        head = canvas.heading(title, (box.left, y), 20, colour, "topleft")
        area = FRect(box.left + 2, head.bottom + 6, box.w - 2, box.bottom - head.bottom - 6)
        self._draw_lines(canvas, area)

    def _draw_portraits(self, canvas: Canvas, row: FRect) -> None:
        for index, path in enumerate(list(self.findings.sprites)[:MOST_PORTRAITS]):
            frame = FRect(row.left + index * (PORTRAIT + 8), row.top, PORTRAIT, PORTRAIT)
            canvas.box(chrome.slot, frame)
            name = Path(path).stem
            canvas.put(self._sprites.get(name, canvas.pixels(PORTRAIT - 10)), frame.center)
        if (more := len(self.findings.sprites) - MOST_PORTRAITS) > 0:
            canvas.heading(f"+{more}", (row.right - 22, row.centery), 20, palette.CREAM, fit=48)

    def _draw_lines(self, canvas: Canvas, area: FRect) -> None:
        """As many as fit, with a button that turns to the rest."""
        lines, y, following = self._lines(), area.top, 0
        for index, (line, colour) in enumerate(lines[self._first_line :], self._first_line):
            row = canvas.wrapped(clipped(line, LONGEST_LINE), area.w - 16, 15, colour)
            if y > area.top and y + canvas.measure(row)[1] > area.bottom:
                following = index
                break
            canvas.shape(chrome.disc, widgets.square((area.left + 4, y + 9), 7), palette.TRIM)
            y = canvas.put(row, (area.left + 16, y), "topleft").bottom + LINE_GAP
        if following or self._first_line:
            place = FRect(area.right - 128, area.top - 39, 128, 36)
            turn = partial(setattr, self, "_first_line", following)
            label = tr("More") if following else tr("Top")
            widgets.button(self.ui, "more", place, label, turn, key=pygame.K_m)

    def _lines(self) -> list[tuple[str, str]]:
        findings, prefix = self.findings, f"{self._folder}{os.sep}"
        main = [str(fault) for fault in findings.faults] or findings.changes
        notes = [] if findings.faults else findings.notes
        lines = [(line, palette.TEXT) for line in main] + [(note, palette.MUTED) for note in notes]
        if findings.faults and self._beneath:
            lines.insert(0, (tr(ON_TOP, mods=listed(self._beneath)), palette.MUTED))
        return [(line.removeprefix(prefix), colour) for line, colour in lines]
