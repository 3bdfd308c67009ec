"""The card that describes what is selected, and the buttons that act on it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.realms.run import Run
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.icons import draw_item
from shardkeep.ui.realms.panels import tips, words
from shardkeep.ui.realms.panels.comparing import Change, changes
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Line

BUTTON, PADDING, PICTURE, ROW = 46, 15, 64, 21


class Deed(NamedTuple):
    name: str
    label: str
    action: Action
    key: int
    refusal: str | None
    colour: str = palette.BUTTON


class Card(NamedTuple):
    picture: str  # an item's id, or else a sprite
    title: str
    subtitle: str
    lines: Sequence[Line]
    deeds: Sequence[Deed] = ()
    changes: Sequence[Change] = ()


def item_card(run: Run, kind: str, deeds: Sequence[Deed], *notes: Line) -> Card:
    spec, lines = run.content.items[kind], [*tips.item_lines(run, kind), *notes]
    return Card(kind, spec.name, words.category(spec), lines, deeds, changes(run, kind))


def draw_card(canvas: Canvas, table: Table, card: Card, box: FRect) -> None:
    sheet = box.move_to(h=box.h - len(card.deeds) * (BUTTON + 2) - 2)
    canvas.box(chrome.parchment, sheet)
    text = sheet.inflate(-2 * PADDING, -2 * PADDING)
    y = _draw_head(canvas, table.run, card, text)
    for line in card.lines:
        y = canvas.paragraph(line.text, (text.left, y), text.w, 15, line.colour).bottom + 4
    if card.changes:
        rival = tips.rival(table.run, card.picture)
        _draw_changes(canvas, card.changes, rival, text.move_to(top=y + 2))
    for index, deed in enumerate(card.deeds):
        place = FRect(box.left, sheet.bottom + 4 + index * (BUTTON + 2), box.w, BUTTON)
        name, label, action, key, refusal, colour = deed
        widgets.button(table.ui, name, place, label, action, colour, key=key, refusal=refusal)


def _draw_head(canvas: Canvas, run: Run, card: Card, text: FRect) -> float:
    """Returns where it ends."""
    frame = FRect(text.left - 2, text.top - 2, PICTURE, PICTURE)
    canvas.box(chrome.slot, frame, palette.TRIM)
    if card.picture in run.content.items:
        draw_item(canvas, run, card.picture, frame.center, PICTURE - 10)
    else:
        canvas.sprite(card.picture, frame.center, PICTURE - 10)
    left = frame.right + 8
    rows = canvas.split(card.title, 20, text.right - left)
    for index, row in enumerate(rows):
        title = canvas.lettering(row, 20, palette.WINE, "heading", fit=text.right - left)
        canvas.put(title, (left, frame.centery + (index - (len(rows) - 1) / 2) * 22), "midleft")
    below = (text.left, frame.bottom + 6)
    return canvas.paragraph(card.subtitle, below, text.w, 15, palette.FAINT).bottom + 4


def _draw_changes(canvas: Canvas, rows: Sequence[Change], rival: str, box: FRect) -> None:
    canvas.fill(box.move_to(h=2), palette.TRIM)
    y = canvas.paragraph(
        f"Against {rival}", (box.left, box.top + 7), box.w, 14, palette.FAINT
    ).bottom
    for row in rows:
        y += ROW
        middle = y - ROW / 2 + 3
        difference = canvas.lettering(row.difference, 16, row.colour, "heading")
        left = canvas.put(difference, (box.right, middle), "midright").left
        label = canvas.text(row.label, (box.left, middle), 14, palette.INK)
        right = max(min(left - 6, box.right - 48), label.right + 70)
        canvas.text(f"{row.old} › {row.new}", (right, middle), 14, palette.FAINT, "midright")
