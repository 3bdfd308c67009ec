"""The bar across the top: the world's name, and what can be done with the draft as a whole."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.ui.art import palette
from shardkeep.ui.loop.editor import sidebar
from shardkeep.ui.loop.editor.desk import Desk
from shardkeep.ui.loop.editor.filing import Filing
from shardkeep.ui.loop.editor.wording import wording
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import CTRL, SHIFT, Action, Control, Key

HEIGHT = 60
KEYS: dict[str, tuple[Key, ...]] = {
    "back": (pygame.K_ESCAPE,),
    "new": (CTRL | pygame.K_n,),
    "undo": (CTRL | pygame.K_z, "loop.undo"),
    "redo": (CTRL | pygame.K_y, CTRL | SHIFT | pygame.K_z, "loop.redo"),
    "try_it": (pygame.K_t,),
    "save": (CTRL | pygame.K_s,),
}
COLOURS = {"try_it": palette.LEAF, "save": palette.BLUE}


def draw_top_bar(desk: Desk, filing: Filing, leave: Action, try_it: Action) -> None:
    canvas, history = desk.ui.canvas, desk.history
    canvas.fill(canvas.area.move_to(h=HEIGHT), palette.PANEL)
    widgets.strip(canvas, FRect(0, HEIGHT - 6, canvas.area.w, 6))

    def button(name: str, left: float, width: float, act: Action, refusal: str | None) -> None:
        caption, box = wording().commands[name], FRect(left, 5, width, 46)
        colour, tip = COLOURS.get(name, palette.BUTTON), partial(caption.tip, desk.ui)
        widgets.button(desk.ui, name, box, caption.label, act, colour, refusal=refusal, tip=tip)
        # A chord may end some typing first, which can give Undo something to do.
        keys_refusal = None if name in ("undo", "redo") else refusal
        desk.ui.controls.add(Control(f"{name}:keys", FRect(), act, KEYS[name], keys_refusal))

    side = canvas.area.w - sidebar.WIDTH
    button("back", 8, 92, leave, None)
    button("new", 104, 84, filing.open_blank, None)
    button("undo", side - 194, 92, desk.undo, None if history.can_undo else "Nothing to undo.")
    button("redo", side - 98, 92, desk.redo, None if history.can_redo else "Nothing to redo.")
    button("try_it", side + 18, 165, try_it, desk.obstacle)
    button("save", side + 187, 165, filing.save, desk.obstacle)
    title = FRect(200, 0, side - 406, HEIGHT)
    canvas.heading(desk.draft.name, (title.centerx, 19), 22, fit=title.w)
    canvas.text(_status(filing), (title.centerx, 42), 14, palette.MUTED, "center", title.w)


def _status(filing: Filing) -> str:
    if filing.is_changed:
        return "Unsaved changes"
    return f"Saved as {filing.origin.file}" if filing.origin else "Not saved yet"
