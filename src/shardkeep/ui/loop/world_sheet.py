"""The chosen world's story, goal and rules, and the choice of mode."""

import math
from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.content.schema import Content
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.ui.art import palette
from shardkeep.ui.loop import words
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Ui

MODES, LINE, HEADING = 120, 18, 26  # heights


class WorldSheet:
    def __init__(self, ui: Ui, content: Content) -> None:
        self._ui, self._content = ui, content
        self.mode = next(iter(content.modes))

    def draw(self, canvas: Canvas, box: FRect, world: World) -> None:
        """Whatever finds no room is left to a tooltip."""
        area, left = box.move_to(h=box.h - MODES - 4), box.left
        y = canvas.heading(world.name, (box.centerx, box.top + 16), 27, fit=box.w).bottom
        goal = canvas.wrapped(words.goal_sentence(world.goal, 90), box.w, 15, palette.TEXT)
        story = canvas.wrapped(world.description, box.w, 15, palette.CREAM)
        room = area.bottom - y - 2 * (HEADING + LINE) - canvas.measure(goal)[1]
        is_told = canvas.measure(story)[1] <= room
        if world.description and is_told:
            y = canvas.put(story, (left, y), "topleft").bottom + 2
        canvas.heading("Goal", (left - 2, y + HEADING / 2), 18, anchor="midleft")
        y = canvas.put(goal, (left, y + HEADING), "topleft").bottom + 2
        canvas.heading("Rules", (left - 2, y + HEADING / 2), 18, anchor="midleft")
        changes = words.rule_changes(world, self._content) or ["The standard rules"]
        rows = max(1, int((area.bottom - y - HEADING) // LINE))
        shown = changes if len(changes) <= rows else [*changes[: rows - 1], "… point here for more"]
        for index, change in enumerate(shown):
            canvas.text(change, (left, y + HEADING + (index + 0.5) * LINE), 14, fit=box.w)
        if shown is not changes or not is_told:
            tip = widgets.plain_tip(world.name, *filter(None, [world.description]), *changes)
            widgets.explain(self._ui, "rules", area, tip)
        self._draw_modes(canvas, box.move_to(h=MODES).move_to(bottom=box.bottom), world)

    def _draw_modes(self, canvas: Canvas, box: FRect, world: World) -> None:
        modes = self._content.modes
        columns = max(2, math.ceil(len(modes) / 2))  # a mod may add modes
        width = (box.w + 4) / columns
        for index, (kind, mode) in enumerate(modes.items()):
            row, column = divmod(index, columns)
            place = FRect(box.left + column * width, box.top + row * 41, width - 4, 40)
            colour, icon = (palette.OCHRE, "check") if kind == self.mode else (palette.BUTTON, None)
            choose = partial(setattr, self, "mode", kind)
            widgets.button(self._ui, f"mode:{kind}", place, mode.name, choose, colour, icon=icon)
        about = words.mode_sentence(modes[self.mode], world, self._content)
        canvas.paragraph(about, (box.centerx, box.top + 100), box.w, 14, palette.MUTED, "center")
