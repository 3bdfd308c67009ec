"""The window's language: following the settings and the system, and the list to choose from."""

import sys
from functools import partial

import pygame
from pygame import FRect

from shardkeep.engine.translation import ENGLISH
from shardkeep.modding.translations import brought_by
from shardkeep.text import language, tr
from shardkeep.text.languages import SHIPPED, best_match, offered, own_name, speak, system_languages
from shardkeep.ui.art import mixed_lettering, palette
from shardkeep.ui.art.typefaces import can_draw
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.screen import Screen, Ui

ROW, ROWS, COLUMN = 52, 6, 400


class LanguageFollower:
    """Keeps the language in step with the settings, and with the mods that are switched on."""

    def __init__(self, ui: Ui, asked: str = "") -> None:
        """A language that the command line `asked` for holds until another is chosen."""
        self._ui, self._followed = ui, (ui.settings.language, [*ui.settings.mods])
        self._asked, self._has_warned = asked, False
        self._switch()

    def update(self) -> None:
        ui, settings = self._ui, self._ui.settings
        if ui.has_chosen_language or self._followed != (settings.language, settings.mods):
            if ui.has_chosen_language:
                ui.has_chosen_language, self._asked = False, ""
            self._followed = (settings.language, [*settings.mods])
            if self._switch():
                ui.reword()
        if mixed_lettering.missing and not self._has_warned:
            self._has_warned = True
            ui.say(font_advice())

    def _switch(self) -> bool:
        """Returns whether any word may have changed."""
        ui, before = self._ui, language()
        brought, faults = brought_by(ui.settings.mods)
        wanted = [self._asked, ui.settings.language, *(system_languages() or _desktop_languages())]
        code = best_match(wanted, offered(brought)) or ENGLISH
        if not can_draw(own_name(code)):
            code = ENGLISH
            speak(code)
            ui.report_once(tr("Language"), [font_advice()])
        faults += speak(code, brought)
        ui.report_once(tr("About your mods"), [str(fault) for fault in faults])
        return before != ENGLISH or code != ENGLISH or bool(brought)


def _desktop_languages() -> list[str]:
    """For a program that is opened from the Finder, which sets no variable."""
    locales = pygame.system.get_pref_locales()
    return [f"{it['language']}_{it['country'] or ''}" for it in locales]


def font_advice() -> str:
    if sys.platform == "win32":
        return tr(
            "No font here has these letters. In Windows' Settings, add the optional feature "
            "Supplemental Fonts for their language."
        )
    return tr(
        "No font here has these letters. For Chinese, Japanese or Korean install Noto Sans CJK "
        "(the package fonts-noto-cjk)."
    )


class LanguageScreen(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._codes, self._page = ["", *offered(brought_by(ui.settings.mods)[0])], 0

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(COLUMN + 160, ROW * ROWS + 190).move(0, 8)
        widgets.pop_up(ui, box, tr("Language"))
        pages = -(-len(self._codes) // ROWS)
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
        colour = palette.LEAF if code == self.ui.settings.language else palette.BUTTON
        choose = partial(self._choose, code)
        widgets.button(self.ui, f"language:{code}", place, label, choose, colour, refusal=refusal)

    def _choose(self, code: str) -> None:
        self.ui.choose("language", code)
        self.ui.has_chosen_language = True
