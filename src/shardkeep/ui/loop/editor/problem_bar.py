"""The band beneath the map that says what is wrong, or that nothing is."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.worlds.editing.problems import Problem
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.text import counted
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.editor.editor_state import Desk
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

SIZES = (16, 15, 14)  # of the words: the first at which they fit the band


class Verdict:
    def __init__(self, desk: Desk, show: Callable[[Cell], None]) -> None:
        self._desk, self._show = desk, show
        self._visits = 0  # to the marked cells

    def draw(self, canvas: Canvas, band: FRect) -> None:
        box, (icon, edge, text) = band.inflate(-8, -2).move(0, 2), self._summary()
        canvas.fill(band, palette.PANEL)
        canvas.box(chrome.parchment, box, edge)
        canvas.sprite(icon, (box.left + 30, box.centery - 2), 34)
        left, right = box.left + 56, self._draw_buttons(FRect(box.right - 94, box.top + 8, 84, 38))
        for size in SIZES:
            words = canvas.wrapped(text, right - left - 8, size, palette.INK)
            if canvas.measure(words)[1] <= box.h - 8:
                break
        canvas.put(words, (left, box.centery - 1), "midleft")

    def _summary(self) -> tuple[str, str, str]:
        """An icon, a colour and the words."""
        desk, world = self._desk, self._desk.diagnosis.world
        if not desk.told:
            assert world
            road, buildings = (
                counted(len(world.road), "cell"),
                counted(len(world.buildings), "building"),
            )
            return "check", palette.LEAF, f"Ready to play: {road} of road, {buildings}."
        if not desk.draft.road:
            return "tool_road", palette.TRIM, desk.obstacle or ""
        return "warning", palette.OCHRE if world else palette.RED, desk.told.text

    def _draw_buttons(self, place: FRect) -> float:
        """From the right. Returns where they end."""
        ui, told, problems = self._desk.ui, self._desk.told, self._desk.problems
        if told and told.cells:
            tip = widgets.plain_tip("", "Go to each flagged cell in turn.")
            widgets.button(ui, "show", place, "Show", partial(self._visit, told), tip=tip)
            place = place.move(-88, 0)
        if len(problems) > 1:
            label = f"{self._desk.turn % len(problems) + 1} / {len(problems)}"
            tip = widgets.plain_tip("Problems", *(problem.text for problem in problems[:8]))
            widgets.button(ui, "next_problem", place, label, self._next, tip=tip)
            place = place.move(-88, 0)
        return place.right

    def _next(self) -> None:
        self._desk.turn += 1

    def _visit(self, problem: Problem) -> None:
        self._show(problem.cells[self._visits % len(problem.cells)])
        self._visits += 1
