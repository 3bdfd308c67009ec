"""The right half of the Mods window: one mod's author, needs, pictures, changes and faults."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from shardkeep.engine.content.manifest import ModIdentity
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.translation import NAME
from shardkeep.engine.user_text import clipped
from shardkeep.modding.findings import ModFindings
from shardkeep.text import DOT, Plural, in_context, listed, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Ui

PORTRAIT, MOST_PORTRAITS, LINE_GAP = 84, 5, 7
BUTTON_WIDTH = 128
LONGEST_DESCRIPTION, LONGEST_LINE = 200, 360  # letters
ON_TOP = tr_later(
    "Counted on top of {mods}. “shardkeep check” takes a mod alone, so its count may differ."
)
FAULTS = Plural("{count} fault", "{count} faults")


def title_of(findings: ModFindings) -> str:
    """A mod's name, which it may translate like any other."""
    return tr(in_context(NAME, findings.name))


class ModDetails:
    def __init__(
        self, ui: Ui, findings: ModFindings, identity: ModIdentity, beneath: Sequence[str]
    ) -> None:
        """`beneath` names the mods that it was checked on top of."""
        self.ui, self.findings = ui, findings
        self._identity, self._beneath = identity, beneath
        self._sprites = Sprites()
        self._sprites.use_mods([Mod("", media=findings.sprites)])
        self._first_line = 0

    def draw(self, canvas: Canvas, box: FRect) -> None:
        findings = self.findings
        width = box.w - BUTTON_WIDTH - 10  # the window's Remove button stands beside the name
        y = (
            canvas.heading(title_of(findings), box.topleft, 28, anchor="topleft", fit=width).bottom
            + 2
        )
        for line in self._credits():
            y = canvas.text(line, (box.left + 2, y), 15, palette.GOLD, "topleft", fit=box.w).bottom
        if about := clipped(tr(findings.description), LONGEST_DESCRIPTION):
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

    def _credits(self) -> list[str]:
        version, author = self.findings.version, self.findings.author
        parts = [tr("Version {version}", version=version)] if version else []
        parts += [tr("By {author}", author=author)] if author else []
        names = listed(map(str, self._identity.needs))
        needs = tr("Needs {mods}", mods=names) if names else ""
        return list(filter(None, (DOT.join(parts), needs)))

    def _draw_portraits(self, canvas: Canvas, row: FRect) -> None:
        for index, path in enumerate(list(self.findings.sprites)[:MOST_PORTRAITS]):
            frame = FRect(row.left + index * (PORTRAIT + 8), row.top, PORTRAIT, PORTRAIT)
            canvas.box(chrome.slot, frame)
            name = Path(path).stem
            canvas.put(self._sprites.get(name, canvas.pixels(PORTRAIT - 10)), frame.center)
        if (more := len(self.findings.sprites) - MOST_PORTRAITS) > 0:
            canvas.heading(f"+{more}", (row.right - 22, row.centery), 20, palette.CREAM, fit=48)

    def _draw_lines(self, canvas: Canvas, area: FRect) -> None:
        """Draw as many lines as fit, with a button that turns to the rest."""
        lines, y, following = self._lines(), area.top, 0
        for index, (line, colour) in enumerate(lines[self._first_line :], self._first_line):
            row = canvas.wrapped(clipped(line, LONGEST_LINE), area.w - 16, 15, colour)
            if y > area.top and y + canvas.measure(row)[1] > area.bottom:
                following = index
                break
            canvas.shape(chrome.disc, widgets.square((area.left + 4, y + 9), 7), palette.TRIM)
            y = canvas.put(row, (area.left + 16, y), "topleft").bottom + LINE_GAP
        if following or self._first_line:
            place = FRect(area.right - BUTTON_WIDTH, area.top - 39, BUTTON_WIDTH, 36)
            turn = partial(setattr, self, "_first_line", following)
            label = tr("More") if following else tr("Top")
            widgets.button(self.ui, "more", place, label, turn, key=pygame.K_m)

    def _lines(self) -> list[tuple[str, str]]:
        findings, path = self.findings, self._identity.path
        main, notes = findings.changes, findings.notes
        if findings.faults:
            main = [str(fault) for fault in findings.faults]
            notes = [tr(ON_TOP, mods=listed(self._beneath))] if self._beneath else []
        groups = (findings.overrides, palette.GOLD), (main, palette.TEXT), (notes, palette.MUTED)
        return [
            (line.removeprefix(f"{path}{os.sep}").removeprefix(f"{path}: "), colour)
            for lines, colour in groups
            for line in lines
        ]
