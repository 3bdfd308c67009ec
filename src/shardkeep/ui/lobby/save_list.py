"""A campaign's saves, the newest first, each of which may be continued or deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from shardkeep.campaigns import restore
from shardkeep.engine.core.game import Game
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.save import SAVE
from shardkeep.playthrough.playthrough import abandon
from shardkeep.storage.backups import read_stored
from shardkeep.storage.locks import InUse, Lock
from shardkeep.storage.saves import Save
from shardkeep.text import tr
from shardkeep.text.runs import describe
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.lobby.save_card import Progress, SaveCard
from shardkeep.ui.menus.dialog import Choice, Dialog, tell
from shardkeep.ui.menus.save_errors import saved_games
from shardkeep.ui.navigation import resume_game
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.pager import Pager
from shardkeep.ui.toolkit.screen import Ui

LEAST_ROW, BUTTONS = 136, 172


class SaveList:
    def __init__(self, ui: Ui, campaign: str, progress: Callable[[Game], Progress]) -> None:
        self._ui, self._progress, self.pager = ui, progress, Pager(ui)
        self.saves = [save for save in saved_games(ui) if save.setup.campaign == campaign]
        self._cards: dict[Path, SaveCard] = {}  # a save is loaded when it first comes into view

    def draw(self, canvas: Canvas, area: FRect) -> None:
        rows = max(1, int(area.h // LEAST_ROW))
        canvas.box(chrome.plate, area.inflate(0, -2), palette.PIT, 0.8, 16)
        for row, (index, save) in enumerate(self.pager.page(self.saves, rows, area)):
            box = FRect(area.left, area.top + row * area.h / rows, area.w, area.h / rows - 2)
            canvas.box(chrome.panel, box, palette.TRIM if row == 0 else palette.EDGE, False)
            inner = box.inflate(-32, -34).move(0, -2)
            if save.path not in self._cards:
                progress, is_in_use = self._read(save), _is_in_use(save.path)
                self._cards[save.path] = SaveCard(save, progress, is_in_use=is_in_use)
            self._cards[save.path].draw(canvas, inner.move_to(w=inner.w - BUTTONS - 10))
            self._draw_buttons(inner.move_to(w=BUTTONS).move_to(right=inner.right), index, row == 0)

    def _draw_buttons(self, box: FRect, index: int, is_first: bool) -> None:
        ui, save, key = self._ui, self.saves[index], pygame.K_RETURN if is_first else None
        place, resume = box.move_to(h=54), partial(resume_game, ui, save)
        mods = [mod.name for mod in save.setup.mods]  # the card may lack room for them
        tip = widgets.plain_tip(tr("Its mods"), *mods) if mods else None
        widgets.button(
            ui, f"continue:{index}", place, tr("Continue"), resume, palette.LEAF, key=key, tip=tip
        )
        place = box.move_to(h=42).move_to(bottom=box.bottom)
        widgets.button(ui, f"delete:{index}", place, tr("Delete"), partial(self._ask, save))

    def _read(self, save: Save) -> Progress:
        try:
            if snapshot := read_stored(save.path, SAVE).body:
                return self._progress(restore(snapshot, str(save.path)))
            cause = tr("it is gone, or damaged")
        except BadFile as fault:
            cause = fault.cause
        return Progress(tr("{file} does not open", file=save.path.name), cause, (), _paint_warning)

    def _ask(self, save: Save) -> None:
        lines = [
            f"{save.caption}\n{describe(save.setup)}",
            tr("You will not be able to continue it."),
        ]
        choices = [
            Choice(tr("Keep it"), colour=palette.LEAF),
            Choice(tr("Delete"), partial(self._delete, save), palette.RED),
        ]
        self._ui.open(Dialog(self._ui, tr("Delete this game?"), lines, choices))

    def _delete(self, save: Save) -> None:
        try:
            self._ui.report(tr("About your files"), abandon(save.path))
        except BadFile as fault:
            tell(self._ui, tr("The saved game stays"), [str(fault)])
        else:
            self.saves.remove(save)
            self._ui.speaker.play("sell")


def _is_in_use(path: Path) -> bool:
    try:
        Lock(path).release()
    except BadFile as fault:
        return isinstance(fault, InUse)
    return False


def _paint_warning(canvas: Canvas) -> None:
    canvas.fill(canvas.area, palette.WELL)
    canvas.sprite("warning", canvas.area.center, canvas.area.h * 0.7)
