"""The Codex: every creature, item, building and place met so far, in all the campaigns."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.codex import Section, Subject
from shardkeep.storage.profile import Profile
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.journal.codex_grid import VIEW_SHAPE, Grid
from shardkeep.ui.journal.codex_pages import Book, Page, open_book
from shardkeep.ui.journal.codex_pictures import Pictures
from shardkeep.ui.journal.codex_sheet import Sheet
from shardkeep.ui.menus.game_screen import GameScreen
from shardkeep.ui.menus.title import draw_night
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

LARGEST = (1440, 800)
MARGIN, HEADER, TABS, FOOTER, PAGER = 10, 58, 42, 40, 176
SHEET_SHARE = 0.48  # of the width
UNMET: dict[Section, str] = {
    "creatures": "Its page is written when you come face to face with it.",
    "items": "Its page is written when you find it, or see it for sale.",
    "buildings": "Its page is written when you hold its card, or see it standing.",
    "places": "Its page is written when you set foot there.",
}


class CodexScreen(Screen):
    least = (1024, 576)

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        games = (it.playthrough.game for it in ui.screens if isinstance(it, GameScreen))
        played = next(games, None)
        self._books = {name: open_book(name, set(profile.codex), played) for name in CAMPAIGNS}
        self._pictures = Pictures()
        self._pages: dict[tuple[Book, Subject], Page] = {}
        self._leaf = 0
        begun = (name for name, book in self._books.items() if book.tally(*book.sections)[0])
        self.book = self._books[played.setup.campaign if played else next(begun, CAMPAIGNS[0])]
        self.chosen = self._first_met("creatures")

    def draw(self, canvas: Canvas) -> None:
        draw_night(self.ui)
        size = (min(canvas.area.w, LARGEST[0]), min(canvas.area.h, LARGEST[1]))
        area = canvas.centred(*size).inflate(-2 * MARGIN, -2 * MARGIN)
        self._draw_header(canvas, area.move_to(h=HEADER - 8))
        below = FRect(area.left, area.top + HEADER, area.w, area.h - HEADER + 4)
        sheet = below.move_to(w=area.w * SHEET_SHARE).move_to(right=area.right)
        self._draw_sheet(canvas, sheet)  # first, so that its picture is the first to be painted
        self._draw_index(canvas, below.move_to(w=area.w - sheet.w - 6))

    def _draw_header(self, canvas: Canvas, box: FRect) -> None:
        ui = self.ui
        canvas.sprite("codex", (box.left + 28, box.centery), 52)
        canvas.heading("Codex", (box.left + 58, box.centery), 38, anchor="midleft")
        for index, (name, book) in enumerate(self._books.items()):
            place = FRect(0, 0, 204, box.h).move_to(center=box.center).move((index - 1) * 208, 0)
            label = "{}  {}/{}".format(name.title(), *book.tally(*book.sections))
            self._draw_tab(f"campaign:{name}", place, label, book, None)
        done, close = box.move_to(w=150).move_to(right=box.right), partial(ui.close, self)
        widgets.button(ui, "done", done, "Done", close, palette.LEAF, key=pygame.K_ESCAPE)

    def _draw_tab(
        self, name: str, box: FRect, label: str, book: Book, section: Section | None
    ) -> None:
        is_open = book is self.book and section in (None, self.chosen.section)
        colour, show = (
            palette.OCHRE if is_open else palette.BUTTON,
            partial(self._show, book, section),
        )
        widgets.button(self.ui, name, box, label, show, colour)
        if is_open:
            mark = widgets.square((box.centerx, box.bottom + 1), 15)
            self.ui.canvas.shape(chrome.glyph, mark, chrome.DOWN, palette.GOLD)

    def _draw_index(self, canvas: Canvas, box: FRect) -> None:
        book, section, inner = self.book, self.chosen.section, box.inflate(-32, -34).move(0, -2)
        subjects = book.sections[section]
        room = FRect(inner.left, inner.top + TABS + 8, inner.w, inner.h - TABS - FOOTER - 12)
        grid = Grid.fitting(room, len(subjects), VIEW_SHAPE if section == "places" else 1)
        page, pages = subjects.index(self.chosen) // grid.size, math.ceil(len(subjects) / grid.size)

        def turn(to: int) -> None:
            self._choose(subjects[to % pages * grid.size])

        def scroll(notches: float) -> None:
            if 0 <= (to := page - (notches > 0) + (notches < 0)) < pages and to != page:
                turn(to)

        self.ui.controls.add(Control("index", box, scroll=scroll))
        canvas.box(chrome.panel, box)
        width = inner.w / len(book.sections)
        for index, name in enumerate(book.sections):
            place = FRect(inner.left + index * width + 1, inner.top, width - 2, TABS)
            self._draw_tab(f"section:{name}", place, name.title(), book, name)
        for index, subject in enumerate(subjects[page * grid.size :][: grid.size]):
            self._draw_tile(canvas, subject, grid.tile(index), grid.caption)
        footer = inner.move_to(h=FOOTER).move_to(bottom=inner.bottom)
        met, total = book.tally(section)
        gauge = footer.move_to(w=footer.w - (PAGER + 10) * (pages > 1)).inflate(-4, -12)
        colour = palette.OCHRE if met == total else palette.LEAF
        widgets.bar(canvas, gauge, met / total, colour, f"Met {met} of {total}")
        self._draw_pager(footer, "page", (page, pages), turn, palette.TEXT)

    def _draw_tile(self, canvas: Canvas, subject: Subject, box: FRect, caption: float) -> None:
        is_chosen, title = subject == self.chosen, self._page(subject).title
        tip = None if is_chosen or caption else widgets.plain_tip(title)
        name, choose = f"{subject.table}:{subject.kind}", partial(self._pick, subject)
        is_hovered = self.ui.controls.add(Control(name, box, choose, tip=tip))
        slot = box.move_to(h=box.h - caption)
        edge = palette.TRIM if self.book.is_met(subject) else palette.EDGE
        canvas.box(chrome.slot, slot, palette.CREAM if is_hovered else edge)
        self._pictures.draw(canvas, self.book, subject, slot)
        if is_chosen:
            canvas.box(chrome.outline, slot.inflate(4, 4), palette.GOLD, 0, 5)
        if caption:
            colour = palette.GOLD if is_chosen else palette.TEXT
            canvas.text(
                title, (box.centerx, slot.bottom + caption / 2), 15, colour, "center", box.w
            )

    def _draw_sheet(self, canvas: Canvas, box: FRect) -> None:
        is_place = self.chosen.section == "places"
        sheet = Sheet(canvas, box, self._page(self.chosen), is_place=is_place)
        leaf = self._leaf % len(sheet.leaves)
        sheet.draw(leaf)
        self._pictures.begin(canvas, sheet.view_size)
        self._pictures.draw(canvas, self.book, self.chosen, sheet.showcase)
        turn = partial(setattr, self, "_leaf")
        self._draw_pager(sheet.foot, "leaf", (leaf, len(sheet.leaves)), turn, palette.INK)

    def _draw_pager(
        self, row: FRect, name: str, at: tuple[int, int], turn: Callable[[int], None], ink: str
    ) -> None:
        (page, pages), box = at, row.move_to(w=PAGER).move_to(right=row.right)
        if pages > 1:
            self.ui.canvas.text(f"{page + 1} / {pages}", box.center, 17, ink, "center")
            for way, by, glyph in (("previous", -1, chrome.BACK), ("next", 1, chrome.PLAY)):
                place = box.move_to(w=54).move_to(centerx=box.centerx + by * (PAGER - 54) / 2)
                go = partial(turn, page + by)
                widgets.button(self.ui, f"{way}_{name}", place, "", go, glyph=glyph)

    def _page(self, subject: Subject) -> Page:
        if not self.book.is_met(subject):
            return Page("???", "Not met yet", [], [UNMET[subject.section]])
        if (self.book, subject) not in self._pages:
            self._pages[self.book, subject] = self.book.page(subject)
        return self._pages[self.book, subject]

    def _first_met(self, section: Section) -> Subject:
        subjects = self.book.sections.get(section) or next(iter(self.book.sections.values()))
        return next(filter(self.book.is_met, subjects), subjects[0])

    def _show(self, book: Book, section: Section | None) -> None:
        self.book = book
        self._choose(self._first_met(section or self.chosen.section))

    def _pick(self, subject: Subject) -> None:
        """Picking the chosen one again turns its leaf."""
        self.ui.speaker.play("click")
        self.chosen, self._leaf = subject, (self._leaf + 1) * (subject == self.chosen)

    def _choose(self, subject: Subject) -> None:
        self.chosen, self._leaf = subject, 0
