"""The Codex: every creature, item, building and place met so far, in all the campaigns."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.story import story
from shardkeep.engine.core.codex import Section, Subject
from shardkeep.engine.core.game import Game
from shardkeep.storage.profile import Profile
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.journal.codex.grid import VIEW_SHAPE, Grid, Pictures
from shardkeep.ui.journal.codex.page_layout import PageLayout
from shardkeep.ui.journal.codex.pages import Page, PageSource, page_source
from shardkeep.ui.menus.story_art import draw_night
from shardkeep.ui.toolkit import pager, widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

LARGEST = (1440, 800)
MARGIN, HEADER, TABS, FOOTER = 10, 58, 42, 40
SHEET_SHARE = 0.48  # of the width
SECTIONS: dict[Section, str] = {
    "creatures": tr_later("Creatures"),
    "items": tr_later("Items"),
    "buildings": tr_later("Buildings"),
    "places": tr_later("Places"),
    "relics": tr_later("Relics"),
    "keywords": tr_later("Keywords"),
}
TURN_HINT = tr_later("{confirm} turns the leaf")
UNMET: dict[Section, str] = {
    "creatures": tr_later("Its page is written when you come face to face with it."),
    "items": tr_later("Its page is written when you find it, or see it for sale."),
    "buildings": tr_later("Its page is written when you hold its card, or see it standing."),
    "places": tr_later("Its page is written when you set foot there."),
    "relics": tr_later("Its page is written when it is offered to you."),
    "keywords": tr_later("Its page is written when you meet something that speaks of it."),
}


class Selection:
    """The campaign, the subject and the leaf that the Codex is open at."""

    def __init__(self, met: set[str], played: Game | None) -> None:
        """It starts in the campaign being played, or else in the first with anything met."""
        self.sources = {name: page_source(name, met, played) for name in CAMPAIGNS}
        self._pages: dict[tuple[PageSource, Subject], Page] = {}
        begun = (name for name, source in self.sources.items() if source.tally(*source.sections)[0])
        first = played.setup.campaign if played else next(begun, CAMPAIGNS[0])
        self.show(self.sources[first], next(iter(self.sources[first].sections)))

    @property
    def subjects(self) -> list[Subject]:
        """The subjects of the open section."""
        return self.source.sections[self.chosen.section]

    def show(self, source: PageSource, section: Section) -> None:
        """Open a section at its first met subject, or the source's first if it lacks that one."""
        subjects = source.sections.get(section) or next(iter(source.sections.values()))
        self.source = source
        self.choose(next(filter(source.is_met, subjects), subjects[0]))

    def choose(self, subject: Subject, leaf: int = 0) -> None:
        self.chosen, self.leaf = subject, leaf

    def page(self, subject: Subject) -> Page:
        if not self.source.is_met(subject):
            lines = self.source.clues(subject) or [tr(UNMET[subject.section])]
            return Page("???", tr("Not met yet"), [], lines)
        if (self.source, subject) not in self._pages:
            self._pages[self.source, subject] = self.source.page(subject)
        return self._pages[self.source, subject]


class CodexScreen(Screen):
    least = COMPACT

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        playing = ui.session
        self.mark = Selection(set(profile.codex), playing.game if playing else None)
        self._pictures = Pictures()
        self._focused: str | None = None

    def update(self, seconds: float) -> None:
        """The page follows the focus as it moves, so that keys browse without Enter."""
        focused, mark = self.ui.focus.at and self.ui.focus.at.name, self.mark
        if focused != self._focused:
            self._focused = focused
            for subject in mark.subjects:
                if _tile_name(subject) == focused and subject != mark.chosen:
                    mark.choose(subject)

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
        canvas.heading(tr("Codex"), (box.left + 58, box.centery), 38, anchor="midleft", fit=130)
        self._draw_campaigns(box.inflate(-380, 0))
        done, close = box.move_to(w=150).move_to(right=box.right), partial(ui.close, self)
        widgets.button(ui, "done", done, tr("Done"), close, palette.LEAF, key=pygame.K_ESCAPE)

    def _draw_campaigns(self, row: FRect) -> None:
        mark, sources = self.mark, list(self.mark.sources.values())
        widgets.tabs(
            self.ui,
            row,
            [_tab_label(name, source) for name, source in mark.sources.items()],
            sources.index(mark.source),
            lambda index: mark.show(sources[index], mark.chosen.section),
            names=[f"campaign:{name}" for name in mark.sources],
            has_keys=False,
        )

    def _draw_sections(self, row: FRect) -> None:
        mark, sections = self.mark, list(self.mark.source.sections)
        widgets.tabs(
            self.ui,
            row,
            [tr(SECTIONS[name]) for name in sections],
            sections.index(mark.chosen.section),
            lambda index: mark.show(mark.source, sections[index]),
            names=[f"section:{name}" for name in sections],
        )

    def _draw_index(self, canvas: Canvas, box: FRect) -> None:
        source, section, subjects = self.mark.source, self.mark.chosen.section, self.mark.subjects
        inner = box.inflate(-32, -34).move(0, -2)
        room = FRect(inner.left, inner.top + TABS + 8, inner.w, inner.h - TABS - FOOTER - 12)
        grid = Grid.fitting(room, len(subjects), VIEW_SHAPE if section == "places" else 1)
        page = subjects.index(self.mark.chosen) // grid.size
        pages = math.ceil(len(subjects) / grid.size)

        def turn(to: int) -> None:
            self.mark.choose(subjects[to * grid.size])

        def scroll(notches: float) -> None:
            if notches and 0 <= (to := page - 1 if notches > 0 else page + 1) < pages:
                turn(to)

        self.ui.controls.add(Control("index", box, scroll=scroll))
        canvas.box(chrome.panel, box)
        self._draw_sections(inner.move_to(h=TABS))
        for index, subject in enumerate(subjects[page * grid.size :][: grid.size]):
            self._draw_tile(canvas, subject, grid.tile(index), grid.caption)
        footer = inner.move_to(h=FOOTER).move_to(bottom=inner.bottom)
        met, total = source.tally(section)
        width = footer.w - pager.WIDTH - 10 if pages > 1 else footer.w
        gauge = footer.move_to(w=width).inflate(-4, -12)
        colour = palette.OCHRE if met == total else palette.LEAF
        widgets.bar(
            canvas, gauge, met / total, colour, tr("Met {met} of {total}", met=met, total=total)
        )
        pager.page_buttons(self.ui, footer, (page, pages), turn, "_page")

    def _draw_tile(self, canvas: Canvas, subject: Subject, box: FRect, caption: float) -> None:
        is_chosen, title = subject == self.mark.chosen, self.mark.page(subject).title
        tip = None if is_chosen or caption else widgets.plain_tip(title)
        keys = (pygame.K_RETURN,) if is_chosen else ()  # which also starts the focus here
        tile = Control(_tile_name(subject), box, partial(self._pick, subject), keys, tip=tip)
        is_hovered = self.ui.controls.add(tile)
        slot = box.move_to(h=box.h - caption)
        colour, edge = self.mark.source.drawing(subject).colour, palette.EDGE
        if self.mark.source.is_met(subject):
            edge = colour or palette.TRIM
        elif colour:
            edge = palette.mix(edge, colour, 0.3)
        canvas.box(chrome.slot, slot, palette.CREAM if is_hovered else edge)
        self._pictures.draw(canvas, self.mark.source, subject, slot)
        if is_chosen:
            canvas.box(chrome.outline, slot.inflate(4, 4), palette.GOLD, 0, 5)
        if caption:
            ink = palette.GOLD if is_chosen else palette.TEXT
            canvas.text(title, (box.centerx, slot.bottom + caption / 2), 15, ink, "center", box.w)

    def _draw_sheet(self, canvas: Canvas, box: FRect) -> None:
        is_place = self.mark.chosen.section == "places"
        sheet = PageLayout(canvas, box, self.mark.page(self.mark.chosen), is_place=is_place)
        leaf = self.mark.leaf % len(sheet.leaves)
        sheet.draw(leaf)
        self._pictures.begin(canvas, sheet.view_size)
        self._pictures.draw(canvas, self.mark.source, self.mark.chosen, sheet.showcase)
        turn = partial(self.mark.choose, self.mark.chosen)
        at = (leaf, len(sheet.leaves))
        pager.page_buttons(self.ui, sheet.foot, at, turn, "_leaf", palette.INK)
        if len(sheet.leaves) > 1 and self.ui.focus.is_at(_tile_name(self.mark.chosen)):
            hint = self.ui.prompts.spell(tr(TURN_HINT))
            canvas.text(hint, sheet.foot.midleft, 15, palette.FAINT)

    def _pick(self, subject: Subject) -> None:
        """Choose a subject. Picking the chosen one again turns its leaf."""
        self.ui.speaker.play("click")
        self.mark.choose(subject, self.mark.leaf + 1 if subject == self.mark.chosen else 0)


def _tab_label(campaign: str, source: PageSource) -> str:
    met, total = source.tally(*source.sections)
    return f"{story().name(campaign)}  {met}/{total}"


def _tile_name(subject: Subject) -> str:
    return f"{subject.table}:{subject.kind}"
