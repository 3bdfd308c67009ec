"""The row of cards under the map."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules.belongings import hand_is_full
from shardkeep.campaigns.loop.specs import BuildingSpec
from shardkeep.campaigns.loop.state import Card
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop import tips
from shardkeep.ui.loop.belongings import Homes, draw_doomed, grip, has_arrived
from shardkeep.ui.loop.table import Table
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line, Tip

HEIGHT = 136
CARD, GAP, PICTURE = (114, 120), 9, 76
SKIES = {"road": "#ecd39c", "roadside": "#c3a3d4", "ground": "#b7d9a0"}


def draw_hand(table: Table, area: FRect, homes: Homes) -> None:
    canvas, hand, size = table.ui.canvas, table.run.hero.hand, table.run.rules.hero.hand_size
    step = min(CARD[0] + GAP, (area.w - CARD[0] - 2 * GAP) / max(1, size - 1))
    first = FRect((area.centerx - (step * (size - 1) + CARD[0]) / 2, area.top + 11), CARD)
    for index in range(size):
        canvas.box(chrome.slot, first.move(index * step, 0).inflate(-4, -6))
    hovered = table.ui.controls.hovered  # drawn last, in case a mod's larger hand overlaps
    for index, card in sorted(enumerate(hand), key=lambda pair: f"card:{pair[0]}" == hovered):
        box = first.move(index * step, 0)
        homes[card.id] = (card.kind, box.center)
        if has_arrived(table, card):
            _draw_card(table, card, box, index)
    if not hand:
        advice = "Enemies drop cards"
        canvas.paragraph(advice, first.center, first.w - 20, 15, palette.MUTED, "center")


def _draw_card(table: Table, card: Card, box: FRect, index: int) -> None:
    canvas, is_doomed = table.ui.canvas, index == 0 and hand_is_full(table.run)
    control = grip(table, f"card:{index}", box, card, partial(_tip, table, card, is_doomed))
    control.click = lambda: table.put_down() if table.is_second_click else None
    is_hovered, is_held = table.ui.controls.add(control), table.held == card
    if is_hovered or is_held:
        box = box.move(0, -12 if is_held else -6)
    if is_held:
        canvas.box(chrome.outline, box.inflate(8, 6).move(0, -1), palette.GOLD, 1, 3)
    canvas.put(card_face(canvas, card.kind, table.run.content.buildings[card.kind]), box.center)
    if is_doomed:
        draw_doomed(canvas, box.inflate(0, -3).move(0, -1))


def _tip(table: Table, card: Card, is_doomed: bool) -> Tip:
    options = table.run.options
    pay = f"{options.overflow_gold} gold or {options.overflow_xp} XP"
    warning = Line(f"Your hand is full: the next card destroys this one, for {pay}.", palette.BAD)
    return tips.card_tip(table.run, card.kind, *([warning] if is_doomed else []))


def card_face(canvas: Canvas, kind: str, spec: BuildingSpec) -> pygame.Surface:
    return canvas.cache.get(_paint_face, canvas, kind, spec.name, SKIES[spec.stands_on])


def _paint_face(canvas: Canvas, kind: str, name: str, sky: str) -> pygame.Surface:
    sheet = canvas.sheet(CARD, is_transparent=True)
    sheet.box(chrome.parchment, sheet.area)
    room = CARD[0] - 18
    is_long = sheet.measure(sheet.lettering(name, 16, palette.INK, "heading"))[0] > room
    lines = name.rsplit(maxsplit=1) if is_long else [name]
    picture = FRect(9, 9, room, PICTURE - 10 * (len(lines) - 1))
    sheet.shape(_backdrop, picture, sky)
    sheet.sprite(kind, picture.center, picture.h)
    for index, line in enumerate(lines):
        label = sheet.lettering(line, 15 if is_long else 16, palette.INK, "heading", fit=room)
        sheet.put(label, (CARD[0] / 2, picture.bottom + (10 if is_long else 14) + 15 * index))
    return sheet.surface


def _backdrop(w: float, h: float, sky: str) -> str:
    hill = palette.mix(sky, palette.INK, 0.22)
    return (
        f'<rect width="{w}" height="{h}" rx="4" fill="{sky}"/>'
        f'<circle cx="{w / 2}" cy="{h * 0.47}" r="{h * 0.41}" fill="#fff" opacity=".35"/>'
        f'<path d="M0 {h * 0.85} Q{w / 2} {h * 0.66} {w} {h * 0.85} V{h} H0Z" fill="{hill}"/>'
    )
