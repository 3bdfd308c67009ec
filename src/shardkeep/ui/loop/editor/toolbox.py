"""The row of tools and buildings."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.worlds.editing.history import ERASER, ROAD
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop.editor.editor_state import MOVE_TOOL, EditorState, editor_captions
from shardkeep.ui.loop.editor.layout import across, down
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control, Line, Tip

GAP, WIDEST, PADDING = 5, 99, 4
NAME_SIZE, LARGEST_SPRITE = 14, 54
KEYS = {ROAD: pygame.K_r, ERASER: pygame.K_e, MOVE_TOOL: pygame.K_m, CASTLE_KIND: pygame.K_c}
SPRITES = {ROAD: "tool_road", ERASER: "tool_eraser", MOVE_TOOL: "tool_move"}


def draw_toolbox(state: EditorState, canvas: Canvas, box: FRect, to_map: Action) -> None:
    widgets.strip(canvas, box)
    keys = KEYS | {kind: pygame.K_1 + index for index, kind in enumerate(state.content.buildings)}
    needs = [_least_width(canvas, _name(state, tool)) for tool in keys]
    widths = _column_widths(box.w - 12 - GAP * len(keys), needs)
    x = left = box.centerx - (sum(widths) + GAP * (len(keys) - 1)) / 2
    sprite = min(LARGEST_SPRITE, min(widths) - 14, box.h - 64)
    for (tool, key), width in zip(keys.items(), widths, strict=True):
        _draw_tool(state, tool, key, FRect(x, box.top + 12, width, box.h - 18), sprite, to_map)
        x += width + GAP
    tools, ends = list(keys), {"previous_tool": (-1, left + 38), "next_tool": (1, box.right - 10)}
    for name, (step, right) in ends.items():
        tool, verb = tools[(tools.index(state.tool) + step) % len(tools)], f"loop.{name}"
        state.ui.controls.shortcut(name, partial(_pick, state, tool, to_map), verb)
        if state.ui.prompts.device == "pad":
            widgets.prompt(state.ui, verb, (right, box.top + 14))


def _name(state: EditorState, tool: str) -> str:
    return (
        editor_captions().tools[tool].label if tool in KEYS else state.content.buildings[tool].name
    )


def _least_width(canvas: Canvas, name: str) -> float:
    """Each word of a name has a line to itself."""
    words = (canvas.lettering(word, NAME_SIZE, palette.TEXT) for word in name.split())
    return max(canvas.measure(word)[0] for word in words) + 2 * PADDING


def _column_widths(room: float, needs: list[float]) -> list[float]:
    """Equal widths, but those that need more have it at the others' cost."""
    rest = sorted(needs)
    while len(rest) > 1 and rest[-1] > room / len(rest):
        room -= rest.pop()
    return [max(need, min(WIDEST, room / len(rest))) for need in needs]


def _draw_tool(
    state: EditorState, tool: str, key: int, box: FRect, sprite: float, to_map: Action
) -> None:
    canvas = state.ui.canvas
    control = Control(f"tool:{tool}", box, partial(_pick, state, tool, to_map), (key,))
    control.tip = partial(_tip, state, tool)
    is_hovered, is_held = state.ui.controls.add(control), state.tool == tool
    canvas.box(chrome.slot, box, palette.MUTED if is_hovered else palette.EDGE)
    if is_held:
        canvas.box(chrome.outline, box.inflate(2, 2), palette.GOLD, 0.22, 3.5)
    look = Look(tilt=-6 if is_hovered and not is_held else 0)
    centre = (box.centerx + across(canvas, 1, 4), box.bottom - 37 - sprite / 2)
    canvas.sprite(SPRITES.get(tool, tool), centre, sprite, look)
    colour = palette.GOLD if is_held else palette.TEXT
    words = _name(state, tool).replace(" ", "\n")
    canvas.paragraph(words, (box.centerx, box.bottom - 21), box.w, NAME_SIZE, colour, "center")
    if letter := state.ui.prompts.name(key):
        canvas.heading(letter, (box.left + 11, box.top + down(canvas, 12, 14)), 14, palette.MUTED)


def _pick(state: EditorState, tool: str, to_map: Action) -> None:
    state.tool = tool
    to_map()
    state.ui.speaker.play("pick_up")


def _tip(state: EditorState, tool: str) -> Tip:
    if caption := editor_captions().tools.get(tool):
        return caption.tip(state.ui, caption.label)
    return tooltips.card_tip(
        state.run, tool, Line(state.ui.prompts.spell(editor_captions().building), palette.FAINT)
    )
