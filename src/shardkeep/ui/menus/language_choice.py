"""Keeps the window's language in step with the settings, the system and the mods that are on."""

import sys
from collections.abc import Sequence
from pathlib import Path

import pygame

from shardkeep.engine.errors import BadFile
from shardkeep.engine.translation import ENGLISH
from shardkeep.storage.folders import cache_folder
from shardkeep.text import tr
from shardkeep.text.languages import PoFile, choose, own_name, speak
from shardkeep.ui.art import mixed_lettering
from shardkeep.ui.art.typefaces import can_draw
from shardkeep.ui.toolkit.screen import Ui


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
            faults += speak(*self._spoken, cache_folder())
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
