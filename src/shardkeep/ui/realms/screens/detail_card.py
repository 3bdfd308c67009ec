"""The card that describes what is selected, and the buttons that act on it."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.content.schema import Weapon
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.text import descriptions
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.hud import tooltips
from shardkeep.ui.realms.hud.icons import draw_item
from shardkeep.ui.realms.hud.tooltips import Change, changes
from shardkeep.ui.realms.screens.panel import Panel, draw_price, side_by_side
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import SHIFT, Action, Key, Line
from shardkeep.ui.toolkit.screen import Ui

BUTTON, PADDING, TITLE, ROW, LEADING = 46, 13, 32, 20, 2
LEAST_SHOWCASE = 40
SHOWCASE_SHARE = 0.29  # of the sheet's height, unless the words need it
USUAL, OTHER = (pygame.K_RETURN,), pygame.K_RETURN | SHIFT


class CardButton(NamedTuple):
    name: str
    label: str
    action: Action
    keys: tuple[Key, ...]  # it shows the first that the device in use has
    refusal: str | None
    colour: str = palette.BUTTON


ButtonRows = Sequence[Sequence[CardButton]]  # in rows


class Card(NamedTuple):
    picture: str  # an item's id, or else a sprite
    title: str
    lines: Sequence[Line]
    buttons: ButtonRows = ()
    changes: Sequence[Change] = ()
    price: int | None = None
    shorter: "Card | None" = None  # shown instead where this one does not fit


def equipped_note() -> Line:
    return Line(tr("You have this equipped."), palette.GOOD)


def item_card(
    run: Run, kind: str, buttons: ButtonRows, *notes: Line, price: int | None = None
) -> Card:
    lines, differences = [*tooltips.item_lines(run, kind), *notes], changes(run, kind)
    if differences:
        lines.append(tooltips.comparison_heading(run, kind))
    card = Card(kind, run.content.items[kind].name, lines, buttons, differences, price)
    if weapon := run.tables.weapons.get(kind):
        return card._replace(shorter=_without_moveset(run, card, weapon))
    return card


def _without_moveset(run: Run, card: Card, weapon: Weapon) -> Card:
    """One line names the family and its special, in place of all that describes them."""
    family, told = (
        run.tables.families[run.content.family_of(weapon)],
        [*descriptions.moveset(run, weapon)],
    )
    lines = [line for line in card.lines if line.text not in told]
    special = run.tables.attacks[family.special].name
    lines.insert(1, Line(tr("{family}, with {special}.", family=family.name, special=special)))
    return card._replace(lines=lines, changes=[it for it in card.changes if it.difference])


def draw_card(canvas: Canvas, panel: Panel, card: Card, box: FRect) -> None:
    sheet = box.move_to(h=box.h - len(card.buttons) * BUTTON - 2)
    _draw_sheet(canvas, panel.run, card, sheet)
    for index, buttons in enumerate(card.buttons):
        row = FRect(box.left, sheet.bottom + 4 + index * BUTTON, box.w, BUTTON - 2)
        for button, place in zip(buttons, side_by_side(row, len(buttons), gap=2), strict=True):
            _draw_button(panel.ui, button, place)


def _draw_button(ui: Ui, button: CardButton, box: FRect) -> None:
    """The focus never comes here, as it would change the selection on its way."""
    name, label, action, keys, refusal, colour = button
    shown = next(filter(ui.prompts.name, keys), None)
    widgets.button(ui, name, box, label, action, colour, key=shown, refusal=refusal)
    if control := ui.controls.find(name):
        control.keys = keys
    ui.controls.pass_over(name)


def _draw_sheet(canvas: Canvas, run: Run, card: Card, sheet: FRect) -> None:
    canvas.box(chrome.parchment, sheet)
    _draw_words(canvas, run, card, sheet.inflate(-2 * PADDING, -2 * PADDING))


def _draw_words(canvas: Canvas, run: Run, card: Card, inner: FRect) -> None:
    paragraphs = [canvas.wrapped(line.text, inner.w, 15, line.colour) for line in card.lines]
    room = inner.h - TITLE - _height(canvas, paragraphs) - len(card.changes) * ROW
    if room < 0 and card.shorter:
        _draw_words(canvas, run, card.shorter, inner)
        return
    showcase = inner.move_to(h=min((inner.h + 2 * PADDING) * SHOWCASE_SHARE, room))
    if showcase.h < LEAST_SHOWCASE:
        showcase.h = -4
    else:
        _draw_showcase(canvas, run, card, showcase)
    title = canvas.lettering(card.title, 22, palette.WINE, "heading", fit=inner.w)
    canvas.put(title, (inner.left, showcase.bottom + TITLE / 2 + 2), "midleft")
    y = showcase.bottom + TITLE
    for paragraph in paragraphs:
        y = canvas.put(paragraph, (inner.left, y), "topleft").bottom + LEADING
    for index, change in enumerate(card.changes):
        row = FRect(inner.left, y + index * ROW, inner.w, ROW)
        if index % 2 == 0:
            canvas.box(chrome.plate, row.inflate(8, 0), palette.TRIM, 0.22, 5)
        _draw_change(canvas, change, row)


def _height(canvas: Canvas, paragraphs: list[pygame.Surface]) -> float:
    return sum(canvas.measure(paragraph)[1] + LEADING for paragraph in paragraphs)


def _draw_showcase(canvas: Canvas, run: Run, card: Card, box: FRect) -> None:
    canvas.box(chrome.slot, box.inflate(4, 2), palette.INK)
    size = box.h // 16 * 16 - 8  # in steps, so that few sizes are ever shaded
    canvas.shape(chrome.glow, widgets.square(box.center, size + 4), palette.VIOLET)
    if card.picture in run.content.items:
        draw_item(canvas, run, card.picture, box.center, size)
    else:
        canvas.sprite(card.picture, box.center, size)
    if card.price is not None:
        draw_price(canvas, descriptions.gold(card.price), (box.left + 6, box.bottom - 17), 18)


def _draw_change(canvas: Canvas, change: Change, row: FRect) -> None:
    difference = canvas.lettering(change.difference, 16, change.colour, "heading")
    left = canvas.put(difference, row.midright, "midright").left
    label = canvas.text(change.label, row.midleft, 14, palette.INK, fit=row.w * 0.56)
    right = left - 6 if change.is_grade else min(left - 6, row.right - 52)
    words = canvas.lettering(f"{change.old} › {change.new}", 14, palette.FAINT)
    if canvas.measure(words)[0] > right - label.right - 4:
        words = canvas.lettering(f"› {change.new}", 14, palette.FAINT)
    canvas.put(words, (right, row.centery), "midright")
