"""The row of cards under the map."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.commands import UndoBuild
from shardkeep.campaigns.loop.content.schema import BuildingSpec, Rarity
from shardkeep.campaigns.loop.rules.inventory import hand_is_full
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Card
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.context import MAP, UNDO, LoopContext
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.hud.item_animations import (
    ARRIVING_OPACITY,
    ICON,
    IconPlaces,
    draggable,
    draw_overflow_mark,
    has_arrived,
    take_focus,
)
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Line, Tip

NARROWEST, WIDEST, GAP = 80, 114, 6
SKIES = {"road": "#ecd39c", "roadside": "#c3a3d4", "ground": "#b7d9a0"}
GEMS = {"uncommon": (1, palette.TEAL), "rare": (2, palette.GOLD), "special": (3, palette.VIOLET)}


def places(run: Run, area: FRect) -> list[FRect]:
    size = run.rules.hero.hand_size
    width = min(WIDEST, max(NARROWEST, (area.w - 12) // size - GAP))
    step = min(width + 1.5 * GAP, (area.w - width - 18) / max(1, size - 1))
    first = FRect(area.centerx - (step * (size - 1) + width) / 2, area.top + 11, width, area.h - 16)
    return [first.move(index * step, 0) for index in range(size)]


def draw_hand(context: LoopContext, area: FRect, icon_places: IconPlaces) -> None:
    canvas, hand, boxes = context.ui.canvas, context.run.hero.hand, places(context.run, area)
    for box in boxes:
        canvas.box(chrome.slot, box.inflate(-4, -6))
    hovered = context.ui.controls.hovered  # drawn last, in case a mod's larger hand overlaps
    cards = enumerate(zip(hand, boxes, strict=False))
    for index, (card, box) in sorted(cards, key=lambda pair: f"card:{pair[0]}" == hovered):
        icon_places[card.id] = (card.kind, box.center)
        if has_arrived(context, card):
            goes_next = index == 0 and hand_is_full(context.run)
            drawn = draw_card(context, card, box, index, partial(_tip, context, card, goes_next))
            if goes_next:
                draw_overflow_mark(canvas, drawn.inflate(0, -3).move(0, -1))
        else:
            face = card_face(canvas, card.kind, context.run.content.buildings[card.kind], box.size)
            canvas.put(face, box.center, opacity=ARRIVING_OPACITY)
    if not (hand and has_arrived(context, hand[0])):  # the focus waits here for the next card
        context.ui.controls.add(Control("card:0", boxes[0], context.put_down))
    if not hand:
        advice = tr("Enemies drop cards")
        canvas.paragraph(advice, boxes[0].center, boxes[0].w - 14, 15, palette.MUTED, "center")
    names = [f"card:{index}" for index in range(len(hand))]
    context.shortcut("cards", partial(take_focus, context, names, "card:0"))
    context.show_prompt("cards", (boxes[-1].right, area.top))


def draw_undo(context: LoopContext, area: FRect, key: str | None) -> None:
    """Offer the latest building's card back, in the hand's last place, which it has left free."""
    ui, run = context.ui, context.run
    kind, box = run.state.placements[-1].card.kind, places(run, area)[-1].inflate(-4, -6)
    about = tr(
        "Take back the {building}. Once time moves, it stays.",
        building=run.content.buildings[kind].name,
    )
    undo, tip = partial(context.attempt, UndoBuild()), widgets.plain_tip("", about)
    widgets.button(ui, UNDO, box, "", undo, palette.BLUE, key=key, shows_key=False, tip=tip)
    ui.canvas.sprite(kind, (box.centerx, box.top + box.h * 0.4), ICON)
    ui.canvas.heading(tr("Undo"), (box.centerx, box.bottom - 23), 20, palette.WHITE, fit=box.w - 8)
    if key:
        widgets.prompt(ui, key, (box.right - 6, box.top + 20))


def draw_card(
    context: LoopContext, card: Card, box: FRect, index: int, tip: Callable[[], Tip]
) -> FRect:
    """Returns where it was drawn, since it lifts."""
    canvas, control = context.ui.canvas, draggable(context, f"card:{index}", box, card, tip)
    control.click = partial(_click, context, card)
    is_hovered, is_held = context.ui.controls.add(control), context.held == card
    if is_held or (is_hovered and not context.ui.focus.at):
        box = box.move(0, -12 if is_held else -6)
    if is_held:
        canvas.box(chrome.outline, box.inflate(8, 6).move(0, -1), palette.GOLD, 1, 3)
    spec = context.run.content.buildings[card.kind]
    canvas.put(card_face(canvas, card.kind, spec, box.size), box.center)
    return box


def _click(context: LoopContext, card: Card) -> None:
    """Finish a click on a card, which the press has picked up already."""
    if context.is_second_click:
        context.put_down()
    elif context.held and not context.legal_cells(card.kind):
        context.put_down()
        name = context.run.content.buildings[card.kind].name
        context.ui.refuse(tr("There is nowhere to build a {building} just now.", building=name))
    elif context.held:
        context.ui.focus.move_to(MAP)


def _tip(context: LoopContext, card: Card, goes_next: bool) -> Tip:
    options = context.run.options
    text = tr(
        "Your hand is full: the next card destroys this one, for {gold} gold or {xp} XP.",
        gold=options.overflow_gold,
        xp=options.overflow_xp,
    )
    warning = Line(text, palette.BAD)
    return tooltips.card_tip(context.run, card.kind, *([warning] if goes_next else []))


def card_face(canvas: Canvas, kind: str, spec: BuildingSpec, size: Point) -> pygame.Surface:
    sky = SKIES[spec.stands_on]
    return canvas.cache.get(_paint_face, canvas, kind, spec.name, sky, spec.rarity, size)


def _paint_face(
    canvas: Canvas, kind: str, name: str, sky: str, rarity: Rarity, size: Point
) -> pygame.Surface:
    sheet = canvas.sheet(size, is_transparent=True)
    sheet.box(chrome.parchment, sheet.area)
    room = size[0] - 18
    is_long = sheet.measure(sheet.lettering(name, 16, palette.INK, "heading"))[0] > room
    lines = name.rsplit(maxsplit=1) if is_long else [name]
    picture = FRect(9, 9, room, size[1] - 34 - 10 * len(lines))
    sheet.shape(_backdrop, picture, sky)
    sheet.sprite(kind, picture.center, min(picture.size))
    if rarity in GEMS:
        count, colour = GEMS[rarity]
        sheet.box(chrome.outline, picture, colour, 0, 3)
        for index in range(count):
            sheet.shape(_gem, FRect(size[0] / 2 + 14 * index - 7 * count, 1, 14, 16), colour)
    for index, line in enumerate(lines):
        label = sheet.lettering(line, 15 if is_long else 16, palette.INK, "heading", fit=room)
        sheet.put(label, (size[0] / 2, picture.bottom + 18 - 4 * len(lines) + 15 * index))
    return sheet.surface


def _gem(w: float, h: float, colour: str) -> str:
    corners = f"M{w / 2} 1.5 L{w - 1.5} {h / 2} L{w / 2} {h - 1.5} L1.5 {h / 2}Z"
    return f'<path d="{corners}" fill="{colour}" stroke="{palette.INK}" stroke-width="1.5"/>'


def _backdrop(w: float, h: float, sky: str) -> str:
    hill = palette.mix(sky, palette.INK, 0.22)
    return (
        f'<rect width="{w}" height="{h}" rx="4" fill="{sky}"/>'
        f'<circle cx="{w / 2}" cy="{h * 0.47}" r="{h * 0.41}" fill="#fff" opacity=".35"/>'
        f'<path d="M0 {h * 0.85} Q{w / 2} {h * 0.66} {w} {h * 0.85} V{h} H0Z" fill="{hill}"/>'
    )
