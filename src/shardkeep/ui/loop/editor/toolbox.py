"""The row of tools and buildings."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.worlds.editing.stroke import ERASER, ROAD
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop import tips
from shardkeep.ui.loop.editor.desk import HAND, Desk
from shardkeep.ui.loop.editor.wording import wording
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Line, Tip

HEIGHT, GAP, WIDEST = 118, 5, 104
KEYS = {ROAD: pygame.K_r, ERASER: pygame.K_e, HAND: pygame.K_m, CASTLE_KIND: pygame.K_c}
SPRITES = {ROAD: "tool_road", ERASER: "tool_eraser", HAND: "tool_move"}


def draw_toolbox(desk: Desk, canvas: Canvas, box: FRect) -> None:
    widgets.strip(canvas, box)
    keys = KEYS | {kind: pygame.K_1 + index for index, kind in enumerate(desk.content.buildings)}
    pitch = min(WIDEST, (box.w - 12) / len(keys))
    left = box.centerx - (pitch * len(keys) - GAP) / 2
    for index, (tool, key) in enumerate(keys.items()):
        place = FRect(left + index * pitch, box.top + 12, pitch - GAP, box.h - 18)
        _draw_tool(desk, canvas, tool, key, place)


def _draw_tool(desk: Desk, canvas: Canvas, tool: str, key: int, box: FRect) -> None:
    control = Control(f"tool:{tool}", box, partial(_pick, desk, tool), (key,))
    control.tip = partial(_tip, desk, tool)
    is_hovered, is_held = desk.ui.controls.add(control), desk.tool == tool
    canvas.box(chrome.slot, box, palette.MUTED if is_hovered else palette.EDGE)
    if is_held:
        canvas.box(chrome.outline, box.inflate(2, 2), palette.GOLD, 0.22, 3.5)
    look = Look(tilt=-6 if is_hovered and not is_held else 0)
    canvas.sprite(SPRITES.get(tool, tool), (box.centerx + 4, box.top + 36), 54, look)
    name = wording().tools[tool].label if tool in KEYS else desk.content.buildings[tool].name
    colour = palette.GOLD if is_held else palette.TEXT
    words = name.replace(" ", "\n")
    canvas.paragraph(words, (box.centerx, box.bottom - 21), box.w - 6, 14, colour, "center")
    canvas.heading(widgets.key_name(key), (box.left + 11, box.top + 14), 14, palette.MUTED)


def _pick(desk: Desk, tool: str) -> None:
    desk.tool = tool
    desk.ui.speaker.play("pick_up")


def _tip(desk: Desk, tool: str) -> Tip:
    if caption := wording().tools.get(tool):
        return Tip(caption.label, [Line(caption.about)])
    return tips.card_tip(
        desk.run, tool, Line("Click a lit cell, or drag over several.", palette.FAINT)
    )
