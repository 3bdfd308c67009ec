"""The bar across the top: the world's name, and what can be done with the draft as a whole."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.ui.art import palette
from shardkeep.ui.loop.editor.captions import wording
from shardkeep.ui.loop.editor.editor_state import Desk
from shardkeep.ui.loop.editor.layout import across
from shardkeep.ui.loop.editor.open_save import Filing
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import CTRL, SHIFT, Action, Control, Key

KEYS: dict[str, tuple[Key, ...]] = {
    "back": (pygame.K_ESCAPE,),
    "new": (CTRL | pygame.K_n,),
    "undo": (CTRL | pygame.K_z, "loop.undo"),
    "redo": (CTRL | pygame.K_y, CTRL | SHIFT | pygame.K_z, "loop.redo"),
    "try_it": (pygame.K_t,),
    "save": (CTRL | pygame.K_s,),
}
COLOURS = {"try_it": palette.LEAF, "save": palette.BLUE}


def draw_top_bar(desk: Desk, bar: FRect, filing: Filing, leave: Action, try_it: Action) -> None:
    canvas, history = desk.ui.canvas, desk.history
    canvas.fill(bar, palette.PANEL)
    widgets.strip(canvas, FRect(0, bar.bottom - 6, bar.w, 6))

    def button(name: str, left: float, width: float, act: Action, refusal: str | None) -> None:
        caption, box = wording().commands[name], FRect(left, 5, width, 46)
        colour, tip = COLOURS.get(name, palette.BUTTON), partial(caption.tip, desk.ui)
        widgets.button(desk.ui, name, box, caption.label, act, colour, refusal=refusal, tip=tip)
        # A chord may end some typing first, which can give Undo something to do.
        keys_refusal = None if name in ("undo", "redo") else refusal
        desk.ui.controls.add(Control(f"{name}:keys", FRect(), act, KEYS[name], keys_refusal))

    narrow, usual, wide = (across(canvas, *widths) for widths in ((76, 84), (84, 92), (96, 165)))
    side = bar.right - 2 * wide - 34  # on a canvas of the usual width, the sidebar's edge
    undo = side - 2 * usual - 10
    button("back", 8, usual, leave, None)
    button("new", usual + 12, narrow, filing.open_blank, None)
    button("undo", undo, usual, desk.undo, None if history.can_undo else "Nothing to undo.")
    redo = undo + usual + 4
    button("redo", redo, usual, desk.redo, None if history.can_redo else "Nothing to redo.")
    button("try_it", side + 18, wide, try_it, desk.obstacle)
    button("save", side + 22 + wide, wide, filing.save, desk.obstacle)
    left = usual + narrow + 24
    title = FRect(left, 0, undo - 12 - left, bar.h)
    canvas.heading(desk.draft.name, (title.centerx, 19), 22, fit=title.w)
    canvas.text(_status(filing), (title.centerx, 42), 14, palette.MUTED, "center", title.w)


def _status(filing: Filing) -> str:
    if filing.is_changed:
        return "Unsaved changes"
    return f"Saved as {filing.origin.file}" if filing.origin else "Not saved yet"
