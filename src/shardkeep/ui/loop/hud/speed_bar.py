"""The buttons above the map: pause, the speeds, the menu and the zoom."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.input.game_clock import SPEEDS, Pace
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import Action, Key, Line, Tip

BUTTON = 44
WIDTH = BUTTON * (len(SPEEDS) + 2) + 24
SET_BY_VIEWER = "The replay's bar sets the pace."


def draw_pace_bar(context: LoopContext, pace: Pace, box: FRect, open_menu: Action) -> None:
    ui, is_paused = context.ui, pace.pause_reason is not None
    ui.canvas.box(chrome.panel, box, palette.TRIM, False)
    widgets.explain(ui, "pace", box, lambda: None)
    place = FRect(box.left + 12, box.top + 9, BUTTON, 36)
    button = partial(widgets.button, ui, shows_key=False)
    refusal = SET_BY_VIEWER if pace.is_set else None
    key, glyph = context.verb("pause"), chrome.PLAY if is_paused else chrome.PAUSE
    colour = palette.OCHRE if is_paused else palette.BUTTON
    tip = partial(_tip, context, "Play" if is_paused else "Pause", key)
    button(
        "pause",
        place,
        "",
        pace.toggle_pause,
        colour,
        key=key,
        refusal=refusal,
        tip=tip,
        glyph=glyph,
    )
    for speed in SPEEDS:
        place, label, key = place.move(BUTTON, 0), f"{speed}×", context.verb(f"speed_{speed}")
        colour = palette.OCHRE if pace.speed == speed else palette.BUTTON
        choose, tip = partial(pace.set_speed, speed), partial(_tip, context, f"Speed {label}", key)
        button(f"speed:{speed}", place, label, choose, colour, key=key, refusal=refusal, tip=tip)
        if pace.speed == speed:
            mark = widgets.square((place.centerx, place.bottom + 1), 13)
            ui.canvas.shape(chrome.glyph, mark, chrome.DOWN, palette.WHITE)
    back = (
        None if context.run.state.shop and not context.bot else pygame.K_ESCAPE
    )  # the shop has it
    place, tip = place.move(BUTTON, 0), partial(_tip, context, "Menu", back)
    button("menu", place, "", open_menu, key=pygame.K_ESCAPE, tip=tip, glyph=chrome.MENU)
    context.shortcut("slower", partial(pace.shift, -1))
    context.shortcut("faster", partial(pace.shift, 1))
    if ui.prompts.device == "pad":
        context.show_prompt("slower", (box.left + BUTTON + 28, box.bottom + 3))
        context.show_prompt("faster", (box.right - BUTTON + 4, box.bottom + 3))


def draw_zoom(context: LoopContext, top_right: Point, is_close: bool, zoom: Action) -> None:
    box, key = FRect(0, 0, BUTTON, 40).move_to(topright=top_right), context.verb("zoom")
    label, about = ("−", "The whole map") if is_close else ("+", "Follow the hero closely")
    tip = partial(_tip, context, about, key)
    widgets.button(context.ui, "zoom", box, label, zoom, key=key, shows_key=False, tip=tip)
    context.show_prompt("zoom", (box.left - 2, box.centery + 2))


def _tip(context: LoopContext, label: str, key: Key | None) -> Tip:
    name = context.ui.prompts.name(key) if key else ""
    return Tip("", [Line(f"{label} ({name})" if name else label)])
