"""The window's language: the list to choose from, and following the settings, system and mods."""

import math
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from shardkeep.engine.errors import BadFile
from shardkeep.engine.translation import ENGLISH
from shardkeep.storage.folders import cache_folder
from shardkeep.text import tr
from shardkeep.text.languages import PoFile, choose, offered, own_name, use_language
from shardkeep.ui.art import mixed_lettering, palette
from shardkeep.ui.art.typefaces import can_draw
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.screen import Screen, Ui

ROW, ROWS, COLUMN = 52, 6, 400


class LanguageChoice:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._followed = ui, self._wishes(ui)
        self._spoken: tuple[str, list[PoFile]] | None = None
        self._has_warned = False
        mixed_lettering.missing.clear()
        self._switch()

    def update(self) -> None:
        ui = self._ui
        if self._followed != (wishes := self._wishes(ui)):
            self._followed = wishes
            if self._switch():
                ui.reword()
        if mixed_lettering.missing and not self._has_warned:
            self._has_warned = True
            ui.say(font_advice())

    @staticmethod
    def _wishes(ui: Ui) -> tuple[str, ...]:
        return ui.asked.language, ui.settings.language, *ui.settings.mods

    def _switch(self) -> bool:
        """Returns whether any words have changed."""
        ui = self._ui
        brought, faults = translations_on(ui.settings.mods, ui.asked.mods)
        code = choose([ui.asked.language, ui.settings.language], brought, _desktop_languages())
        has_font = can_draw(own_name(code))
        code = code if has_font else ENGLISH
        before, self._spoken = self._spoken, (code, [it for it in brought if it.code == code])
        if self._spoken != before:
            faults += use_language(*self._spoken, cache_folder())
        ui.report_once(tr("Language"), [*map(str, faults), *([] if has_font else [font_advice()])])
        return self._spoken != before


def translations_on(
    keys: Sequence[str], paths: Sequence[Path]
) -> tuple[list[PoFile], list[BadFile]]:
    if not (keys or paths):
        return [], []
    from shardkeep.modding.translations import brought_by  # off the start-up path

    return brought_by(keys, paths)


def font_advice() -> str:
    if sys.platform == "win32":
        return tr(
            "No font here has some of these letters. In Windows' Settings, add the optional "
            "feature Supplemental Fonts for their language."
        )
    return tr(
        "No font here has some of these letters. For Chinese, Japanese or Korean, install "
        "Noto Sans CJK (the package fonts-noto-cjk)."
    )


def _desktop_languages() -> list[str]:
    """The desktop's languages. A program opened from the Finder gets no variable for them."""
    return [f"{it['language']}_{it['country'] or ''}" for it in pygame.system.get_pref_locales()]


class LanguageScreen(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        brought, _ = translations_on(ui.settings.mods, ui.asked.mods)
        self._codes, self._page = ["", *offered(brought)], 0

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(COLUMN + 160, ROW * ROWS + 190).move(0, 8)
        widgets.pop_up(ui, box, tr("Language"))
        pages = math.ceil(len(self._codes) / ROWS)
        place = FRect(box.centerx - COLUMN / 2, box.top + 50, COLUMN, ROW - 6)
        for code in self._codes[self._page % pages * ROWS :][:ROWS]:
            self._draw_choice(code, place)
            place = place.move(0, ROW)
        note = tr("The game's own translations are machine-made.")
        canvas.text(note, (box.centerx, box.bottom - 108), 16, palette.CREAM, "center", box.w - 48)
        if pages > 1:
            more = FRect(box.right - 164, box.bottom - 80, 140, 52)
            turn = partial(setattr, self, "_page", self._page + 1)
            widgets.button(ui, "more", more, tr("More"), turn)
        widgets.done(ui, box, partial(ui.close, self))

    def _draw_choice(self, code: str, place: FRect) -> None:
        label, refusal = own_name(code) if code else tr("Follow the system"), None
        if not can_draw(label):
            label, refusal = code, font_advice()
        is_chosen = code == (self.ui.asked.language or self.ui.settings.language)
        colour = palette.LEAF if is_chosen else palette.BUTTON
        choose = partial(self._choose, code)
        widgets.button(self.ui, f"language:{code}", place, label, choose, colour, refusal=refusal)

    def _choose(self, code: str) -> None:
        self.ui.choose("language", code)
        self.ui.asked = self.ui.asked._replace(language="")
