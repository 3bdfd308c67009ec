"""The list of languages to choose from."""

from functools import partial

from pygame import FRect

from shardkeep.text import tr
from shardkeep.text.languages import offered, own_name
from shardkeep.ui.art import palette
from shardkeep.ui.art.typefaces import can_draw
from shardkeep.ui.menus.language_choice import font_advice, translations_on
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.screen import Screen, Ui

ROW, ROWS, COLUMN = 52, 6, 400


class LanguageScreen(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        brought, _ = translations_on(ui.settings.mods, ui.asked.mods)
        self._codes, self._page = ["", *offered(brought)], 0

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
        is_chosen = code == (self.ui.asked.language or self.ui.settings.language)
        colour = palette.LEAF if is_chosen else palette.BUTTON
        choose = partial(self._choose, code)
        widgets.button(self.ui, f"language:{code}", place, label, choose, colour, refusal=refusal)

    def _choose(self, code: str) -> None:
        self.ui.choose("language", code)
        self.ui.asked = self.ui.asked._replace(language="")
