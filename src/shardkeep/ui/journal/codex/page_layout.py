"""Lays out one page of the Codex. What does not fit runs on to further leaves, turned by hand."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.journal.codex.pages import Page, StatRow
from shardkeep.ui.toolkit.canvas import Canvas

PADDING, TITLE, FOOT = 18, 38, 42
SHOWCASE_SHARES = (0.28, 0.38)  # of the sheet's height: a cramped one's, and a roomy one's
ROOMY = 600  # a sheet this high has larger text
STAT_ROW, BULLET, CELL_PADDING = 20, 14, 20
LONGEST_PARAGRAPH, LONGEST_TABLE = 8, 10  # in rows; a mod's longer ones are divided


class Block(NamedTuple):
    height: float
    draw: Callable[[FRect], None]


class PageLayout:
    def __init__(self, canvas: Canvas, box: FRect, page: Page, *, is_place: bool) -> None:
        self._canvas, self._page, self.box = canvas, page, box
        self._inner = inner = box.inflate(-2 * PADDING, -2 * PADDING).move(0, -4)
        is_roomy = box.h >= ROOMY
        self._size, self._row = (17, 22) if is_roomy else (15, 18)
        self.view_size = (inner.w, box.h * SHOWCASE_SHARES[is_roomy])
        self.showcase = FRect((inner.left, inner.top + TITLE), self.view_size)
        if page.stat_rows and not is_place:
            self.showcase.w = self.showcase.h * 1.1
        self._stat_boxes = self._stats_below() if is_place else self._stats_beside()
        top = self.showcase.unionall(self._stat_boxes).bottom + 10
        self.body = FRect(inner.left, top, inner.w, inner.bottom + 6 - top)
        blocks = self._blocks()
        self.leaves = _paginated(blocks, self.body.h)
        if len(self.leaves) > 1:
            self.body.h -= FOOT
            self.leaves = _paginated(blocks, self.body.h)
        self.foot = inner.move_to(h=FOOT - 4).move_to(bottom=inner.bottom + 6)

    def draw(self, leaf: int) -> None:
        """All but the picture, which goes in `showcase`."""
        canvas, page, inner = self._canvas, self._page, self._inner
        canvas.box(chrome.parchment, self.box)
        y = inner.top + TITLE / 2 - 2
        at = (inner.right, y + 2)
        category = canvas.text(
            page.category, at, self._size, palette.FAINT, "midright", inner.w / 2
        )
        room = category.left - inner.left - 10
        title = canvas.lettering(page.title, 28, palette.WINE, "heading", fit=room)
        canvas.put(title, (inner.left, y), "midleft")
        canvas.box(chrome.slot, self.showcase, palette.INK)
        for stat_row, place in zip(page.stat_rows, self._stat_boxes, strict=True):
            self._draw_stat_row(stat_row, place)
        y = self.body.top
        for block in self.leaves[leaf]:
            block.draw(self.body.move_to(top=y, h=block.height))
            y += block.height
        if len(self.leaves) == 1 and y < self.foot.top:
            canvas.shape(_flourish, self.foot.inflate(-inner.w / 2, -20))

    def _stats_beside(self) -> list[FRect]:
        count, (left, top) = len(self._page.stat_rows), self.showcase.move(12, 2).topright
        height = min(STAT_ROW + self._row, self.showcase.h / max(1, count))
        row = FRect(left, top, self._inner.right - left, height - 4)
        return [row.move(0, index * height) for index in range(count)]

    def _stats_below(self) -> list[FRect]:
        count, (left, top) = len(self._page.stat_rows), self.showcase.move(0, 6).bottomleft
        width = (self._inner.w + 6) / max(1, count)
        return [FRect(left + index * width, top, width - 6, 30) for index in range(count)]

    def _draw_stat_row(self, stat_row: StatRow, row: FRect) -> None:
        canvas = self._canvas
        canvas.box(chrome.plate, row, palette.TRIM, 0.25, 6)
        canvas.sprite(stat_row.icon, (row.left + 16, row.centery), 24)
        label = canvas.text(
            stat_row.label, (row.left + 33, row.centery), self._size, palette.INK, fit=row.w * 0.5
        )
        room = row.right - label.right - 14
        value = canvas.lettering(stat_row.value, self._size + 3, palette.WINE, "heading", fit=room)
        canvas.put(value, (row.right - 8, row.centery), "midright")

    def _blocks(self) -> list[Block]:
        blocks = [
            self._paragraph(part) for text in self._page.lines for part in self._divided(text)
        ]
        headings, *rows = self._page.table or [()]
        for start in range(0, len(rows), LONGEST_TABLE):
            part = [headings, *rows[start : start + LONGEST_TABLE]]
            blocks.append(Block(len(part) * self._row + 4, partial(self._draw_table, part)))
        return blocks

    def _divided(self, text: str) -> list[str]:
        """A long paragraph as several, so that it can run on to the next leaf."""
        lines = self._canvas.split(text, self._size, self.body.w - BULLET) if text.strip() else []
        starts = range(0, len(lines), LONGEST_PARAGRAPH)
        if len(starts) == 1:
            return [text]
        return ["\n".join(lines[start : start + LONGEST_PARAGRAPH]) for start in starts]

    def _paragraph(self, text: str) -> Block:
        canvas, size = self._canvas, self._size
        picture = canvas.wrapped(text, self.body.w - BULLET, size, palette.INK)

        def draw(box: FRect) -> None:
            canvas.shape(
                chrome.disc, FRect(box.left + 1, box.top + size * 0.45, 6, 6), palette.TRIM
            )
            canvas.put(picture, (box.left + BULLET, box.top), "topleft")

        return Block(canvas.measure(picture)[1] + size - 12, draw)

    def _draw_table(self, rows: Sequence[Sequence[str]], box: FRect) -> None:
        canvas, size, height = self._canvas, self._size - 1, (box.h - 4) / len(rows)
        needs = [
            max(canvas.measure(canvas.lettering(cell, size, palette.INK))[0] for cell in column)
            for column in zip(*rows, strict=True)
        ]
        padded = [need + CELL_PADDING for need in needs]
        widths = [(box.w - 12) * width / sum(padded) for width in padded]
        for index, cells in enumerate(rows):
            row = FRect(box.left, box.top + 4 + index * height, box.w, height)
            ink, x = palette.INK if index else palette.WHITE, row.left + 6
            if index % 2 == 0:
                paint = (palette.TRIM, 0.25) if index else (palette.FAINT, 1)
                canvas.box(chrome.plate, row, *paint, 5)
            canvas.text(cells[0], (x, row.centery), size, ink, fit=widths[0] - 4)
            for cell, width, right in [*zip(cells, widths, accumulate(widths), strict=True)][1:]:
                canvas.text(cell, (x + right, row.centery), size, ink, "midright", width - 4)


def _paginated(blocks: list[Block], room: float) -> list[list[Block]]:
    leaves: list[list[Block]] = [[]]
    for block in blocks:
        if leaves[-1] and sum(it.height for it in leaves[-1]) + block.height > room:
            leaves.append([])
        leaves[-1].append(block)
    return leaves


def _flourish(w: float, h: float) -> str:
    """A tapering rule with a diamond in the middle, which closes a page."""
    x, y = w / 2, h / 2
    wings = f"M0 {y} L{x - 16} {y - 2} v4 Z M{w} {y} L{x + 16} {y - 2} v4 Z"
    diamond = f"M{x} {y - 8} l8 8 l-8 8 l-8 -8 Z"
    return f'<path d="{wings} {diamond}" fill="{palette.TRIM}"/>'
