"""The warning of low health: red edges, and a pointer to a healing potion."""

import math
from functools import partial

from pygame import FRect, Surface

from shardkeep.campaigns.realms.commands import Drink
from shardkeep.campaigns.realms.rules import pouch
from shardkeep.campaigns.realms.run import Run
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.input.player_input import POTIONS
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.notices import Rank
from shardkeep.ui.toolkit.screen import Ui

LOW_HEALTH = 0.3
DEPTH, BANDS = 42, 7  # of the red at the window's edges


def is_low(run: Run) -> bool:
    return run.hero.health <= run.max_health * LOW_HEALTH


def draw_edges(canvas: Canvas, time: float) -> None:
    area, strength = canvas.area, round(8 + 2 * math.sin(time * 6)) / 10
    across, down = FRect(0, 0, area.w, DEPTH), FRect(0, 0, DEPTH, area.h)
    sides = {"top": across, "bottom": across, "left": down, "right": down}
    for side, box in sides.items():
        canvas.shape(_glow, box.move_to(**{side: getattr(area, side)}), side, strength)


def draw_advice(ui: Ui, run: Run, bottom: Point) -> bool:
    """Point to a healing potion, if one can be drunk. Returns whether it did."""
    for slot, (flask, key) in enumerate(zip(run.hero.pouch, POTIONS, strict=False)):
        if (
            flask
            and run.tables.potions[flask.kind].heal
            and not pouch.why_not_drink(run, Drink(slot))
        ):
            name = ui.prompts.spoken(key)
            advice = (
                tr("Low health! Press {key} to drink.", key=name) if name else tr("Low health!")
            )
            words = ui.canvas.lettering(advice, 26, palette.WOUND, "heading", is_outlined=True)
            wish = FRect((0, 0), ui.canvas.measure(words)).move_to(midbottom=bottom)
            ui.notices.show("low_health", wish, partial(_put, ui.canvas, words), Rank.TOAST)
            if control := ui.controls.find(f"flask:{slot}"):
                ui.canvas.box(chrome.outline, control.box.inflate(8, 8), palette.WOUND, 0, 4)
            return True
    return False


def _put(canvas: Canvas, words: Surface, box: FRect) -> None:
    canvas.put(words, box.center)


def _glow(w: float, h: float, side: str, strength: float) -> str:
    bands = []
    for depth in (DEPTH * (band + 1) / BANDS for band in range(BANDS)):
        box = FRect(0, 0, w, depth) if side in ("top", "bottom") else FRect(0, 0, depth, h)
        setattr(box, side, getattr(FRect(0, 0, w, h), side))
        size = f'x="{box.x}" y="{box.y}" width="{box.w}" height="{box.h}"'
        bands.append(f'<rect {size} fill="{palette.RED}" opacity="{0.12 * strength}"/>')
    return "".join(bands)
