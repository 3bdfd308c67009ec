"""Turns the mouse and the arrow keys into strokes on the map and movements of the view."""

from functools import partial

import pygame

from shardkeep.campaigns.loop.worlds.editing.map_edits import why_not_place
from shardkeep.campaigns.loop.worlds.editing.stroke import ERASER, ROAD, Stroke
from shardkeep.ui.loop.editor.desk import HAND, Desk
from shardkeep.ui.loop.editor.view import View
from shardkeep.ui.toolkit.controls import Control

NAME = "map"
PAN_SPEED = 700  # units a second
ARROWS = {
    pygame.KSCAN_LEFT: (1, 0),
    pygame.KSCAN_RIGHT: (-1, 0),
    pygame.KSCAN_UP: (0, 1),
    pygame.KSCAN_DOWN: (0, -1),
}


class MapHands:
    def __init__(self, desk: Desk, view: View) -> None:
        self._desk, self._view, self._controls = desk, view, desk.ui.controls
        self.stroke: Stroke | None = None
        self._grip: pygame.Vector2 | None = None  # from the mouse to the map's corner
        self._was_whole = False

    def control(self) -> Control:
        return Control(
            NAME,
            self._view.area,
            click=self.let_go,
            press=lambda: self._begin(self._desk.tool),
            drag=self._follow,
            drag_end=self.let_go,
            right_click=partial(self._begin, ERASER),
            right_drag=self._follow,
            scroll=lambda notches: self._view.zoom(round(notches), self._controls.mouse),
        )

    def update(self, seconds: float) -> None:
        """The view also moves when a stroke runs off its edge."""
        controls, area = self._controls, self._view.area
        if NAME not in (controls.pressed, controls.right_pressed):
            self.let_go()
        held = () if self._desk.fields.name else self._desk.ui.keyboard.held
        ways = [ARROWS[key] for key in held if key in ARROWS]
        if self.stroke and not self._view.shows_all:
            x, y = controls.mouse
            ways.append(
                ((x < area.left + 4) - (x > area.right), (y < area.top) - (y > area.bottom))
            )
        for across, down in ways:
            self._view.pan(across * PAN_SPEED * seconds, down * PAN_SPEED * seconds)
            self._follow()

    def let_go(self) -> None:
        stroke, self.stroke, self._grip = self.stroke, None, None
        if stroke:
            stroke.finish()
            if self._desk.diagnosis.world and not self._was_whole:
                self._desk.ui.speaker.play("perfect")

    def _begin(self, tool: str) -> None:
        self.let_go()
        desk, mouse = self._desk, self._controls.mouse
        cell, is_building = self._view.cell_at(mouse), tool not in (ROAD, ERASER, HAND)
        if tool == HAND:
            self._grip = pygame.Vector2(self._view.box.topleft) - mouse
        elif is_building and (reason := why_not_place(desk.draft, tool, cell, desk.content)):
            desk.ui.refuse(reason)
        elif self._view.box.collidepoint(mouse):
            desk.ui.drop_stale_toast()
            self._was_whole = bool(desk.diagnosis.world)
            self.stroke = Stroke(desk.history, tool, self._view.nearest_cell(mouse), desk.content)
            desk.ui.speaker.play("build" if is_building else "pick_up")

    def _follow(self) -> None:
        if self.stroke:
            self.stroke.reach(self._view.nearest_cell(self._controls.mouse))
        elif self._grip is not None:
            self._view.pan(*(self._grip + self._controls.mouse - self._view.box.topleft))
