"""A shop's first column: the merchant, and what the hero has to shop with."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms.rules import equipment, inventory
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.panels import tips, upgrades
from shardkeep.ui.realms.panels.easel import Easel, draw_locked
from shardkeep.ui.realms.panels.panel import Panel, draw_purse, side_by_side
from shardkeep.ui.realms.panels.script import script
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

PORTRAIT, SPEECH, SLOT, SHELF, PURSE = 248, 118, 51, 84, 46


def draw_stall(canvas: Canvas, panel: Panel, easel: Easel, merchant: str, box: FRect) -> None:
    above = box.move_to(h=box.h - PURSE - 2 * SHELF - 8)
    _draw_merchant(panel, merchant, above)
    row = FRect(box.left, box.bottom - PURSE - 8 - SLOT, box.w, SLOT)
    _draw_worn(canvas, panel, easel, row.move(0, -SHELF))
    _draw_pouch(canvas, panel, easel, row)
    draw_purse(canvas, box.move_to(h=PURSE).move_to(bottom=box.bottom), panel.run.hero.gold)


def _draw_merchant(panel: Panel, merchant: str, box: FRect) -> None:
    """What he says is a tooltip, if there is no room for it."""
    canvas, trade, region = panel.ui.canvas, script().trades[merchant], panel.run.scene.region
    person, frame = trade.regions.get(region, trade.stranger), box.move_to(h=min(PORTRAIT, box.h))
    size, middle = frame.h - 56, (box.centerx, frame.centery - 12)
    canvas.box(chrome.slot, frame)
    canvas.shape(chrome.glow, widgets.square(middle, size + 16), palette.OCHRE)
    shadow = FRect(0, 0, size * 0.8, size * 0.13).move_to(center=middle).move(0, size * 0.43)
    canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.5)
    canvas.sprite(f"{merchant}_{region}", middle, size)
    canvas.heading(person.name, (box.centerx, frame.bottom - 22), 22, fit=frame.w - 16)
    speech, words = FRect(box.left, frame.bottom + 8, box.w, SPEECH), f"“{person.line}”"
    if speech.bottom > box.bottom:
        widgets.explain(panel.ui, "merchant", frame, widgets.plain_tip(person.name, words))
    else:
        canvas.box(chrome.parchment, speech)
        canvas.paragraph(words, speech.center, box.w - 30, 16, palette.INK, "center")


def _draw_worn(canvas: Canvas, panel: Panel, easel: Easel, row: FRect) -> None:
    run, kinds = panel.run, equipment.loadout(panel.run).kinds
    _draw_label(canvas, f"Your gear, at level {run.hero.level}", row)
    for slot, frame in zip(
        inventory.SLOTS, side_by_side(row, len(inventory.SLOTS), gap=5), strict=True
    ):
        canvas.box(chrome.slot, frame, palette.GOLD if slot in kinds else palette.EDGE)
        if kind := kinds.get(slot):
            easel.icon(canvas, kind, frame.center, SLOT - 6)
            widgets.explain(panel.ui, f"worn:{slot}", frame, partial(tips.item_tip, run, kind))


def _draw_pouch(canvas: Canvas, panel: Panel, easel: Easel, row: FRect) -> None:
    run, flasks = panel.run, panel.run.hero.pouch
    _draw_label(canvas, "Your pouch", row)
    most = upgrades.slots_at_most(run, upgrades.POUCH)
    for index, frame in enumerate(side_by_side(row, most, gap=5)):
        if index >= len(flasks):
            draw_locked(canvas, frame, has_lock=True)
            continue
        canvas.box(chrome.slot, frame)
        if flask := flasks[index]:
            easel.potion(canvas, flask.kind, flask.count, frame)
            tip = partial(tips.item_tip, run, flask.kind)
            widgets.explain(panel.ui, f"pouch:{index}", frame, tip)


def _draw_label(canvas: Canvas, text: str, row: FRect) -> None:
    canvas.heading(text, (row.left, row.top - 15), 17, palette.WHITE, "midleft")
