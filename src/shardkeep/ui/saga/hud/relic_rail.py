"""The hero's relic slots, down the left of the screen."""

from collections.abc import Collection
from functools import partial

from pygame import FRect

from shardkeep.saga.content.schema import Tables
from shardkeep.saga.state import Held
from shardkeep.saga.text.captions import relic_caption
from shardkeep.saga.text.descriptions import numeral
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.palette import INK, mix
from shardkeep.ui.saga.colours import family_colours
from shardkeep.ui.saga.context import RELIC_RAIL, TOP_BAR, SagaContext
from shardkeep.ui.saga.hud.tooltips import caption_tip
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Tip

PITCH, FOOT = 55, 148  # the foot of the screen is left to the scene


def medallion(w: float, h: float, left: str, right: str) -> str:
    """Each half has its own colour."""
    r = w / 2 - 4
    halves = "".join(
        f'<path d="M{w / 2} 4 A{r} {r} 0 0 {sweep} {w / 2} {h - 4}" stroke="{colour}" '
        f'stroke-width="3.5" fill="{mix(colour, palette.PIT, 0.68)}"/>'
        for sweep, colour in enumerate((left, right))
    )
    return f'<circle cx="{w / 2}" cy="{h / 2}" r="{w / 2}" fill="{INK}"/>{halves}'


def draw_relic(canvas: Canvas, tables: Tables, held: Held, box: FRect) -> None:
    relic = tables.relics[held.kind]
    canvas.shape(medallion, box, *family_colours(tables, relic.families))
    canvas.sprite(held.kind, box.center, box.w * 0.8)
    if relic.rarity == "cursed":
        canvas.sprite("skull", (box.left + 7, box.top + 8), 20)
    if held.level > 1:
        canvas.heading(numeral(held.level), (box.right - 8, box.bottom - 8), 16)


def slot_box(context: SagaContext, canvas: Canvas, slot: int) -> FRect:
    slots = max(context.run.rules.hero.relic_slots, len(context.run.hero.relics))
    pitch = min(PITCH, (canvas.area.h - TOP_BAR - FOOT) // slots)
    return widgets.square((RELIC_RAIL / 2 + 1, TOP_BAR + 4 + (slot + 0.5) * pitch), pitch - 3)


def draw_rail(
    context: SagaContext, canvas: Canvas, lit: Collection[str], *, has_tips: bool
) -> None:
    run, relics = context.run, context.run.hero.relics
    for slot in range(len(relics), run.rules.hero.relic_slots):
        box = slot_box(context, canvas, slot).inflate(-12, -12)
        canvas.shape(medallion, box, palette.EDGE, palette.EDGE)
    for slot, held in enumerate(relics):
        box = slot_box(context, canvas, slot)
        if held.kind in lit:
            canvas.shape(chrome.glow, box.inflate(44, 44), palette.LIME, 0.35)
            canvas.shape(chrome.disc, box.inflate(8, 8), "#d6ffb0")
            arrow = widgets.square((box.right + 13, box.centery), 18)
            canvas.shape(chrome.glyph, arrow, chrome.BACK, "#d6ffb0")
        draw_relic(canvas, run.tables, held, box)
        if has_tips:
            widgets.explain(context.ui, f"relic:{slot}", box, partial(_tip, context, held))


def _tip(context: SagaContext, held: Held) -> Tip:
    return caption_tip(relic_caption(context.run, held.kind, held.level))
