"""Turns the mouse and the focus into strokes on the map and movements of the view."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.worlds.editing.map_edits import why_not_place
from shardkeep.campaigns.loop.worlds.editing.stroke import ERASER, ROAD, Stroke
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.ui.loop.editor.camera import View
from shardkeep.ui.loop.editor.editor_state import HAND, Desk
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import Control

NAME = "map"
PAN_SPEED = 700  # units a second
STRIDES = 3  # with the Move tool, this many presses of an arrow cross the view
CLEARANCE = 64  # from the edge of the view, which the zoom buttons cover


class Cursor:
    def __init__(self, view: View, cell: Cell) -> None:
        self._view, self.cell = view, cell

    @property
    def box(self) -> FRect:
        return self._view.square(self.cell)

    def step(self, way: Cell, cells: int) -> bool:
        """Returns whether it moved, which at the map's edge it cannot."""
        (x, y), view = self.cell, self._view
        x, y = x + way[0] * cells, y + way[1] * cells
        was, self.cell = (
            self.cell,
            (min(max(0, x), view.width - 1), min(max(0, y), view.height - 1)),
        )
        self.pull_view()
        return self.cell != was

    def pull_view(self) -> None:
        (x, y), (to_x, to_y) = self.box.center, self._in_sight()
        if (x, y) != (to_x, to_y):
            self._view.pan(to_x - x, to_y - y)

    def keep_up(self) -> None:
        """Stay in sight of a view that something else is moving."""
        if not self._view.shows_all:
            self.cell = self._view.nearest_cell(self._in_sight())

    def _in_sight(self) -> tuple[float, float]:
        inner = self._view.area.inflate(-2 * CLEARANCE, -2 * CLEARANCE)
        return FRect(self.box.center, (0, 0)).clamp(inner).topleft


class MapHands:
    def __init__(self, desk: Desk, view: View) -> None:
        self._desk, self._view, self._controls = desk, view, desk.ui.controls
        self.cursor = Cursor(view, desk.draft.castle or (view.width // 4, view.height // 4))
        self.stroke: Stroke | None = None
        self._grip: pygame.Vector2 | None = None  # from the mouse to the map's corner
        self._was_whole = False

    @property
    def pointer(self) -> Point:
        """The mouse follows the cursor only once a frame is drawn, so this asks the cursor."""
        return self.cursor.box.center if self._desk.ui.focus.is_at(NAME) else self._controls.mouse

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
            scroll=lambda notches: self._view.zoom(round(notches), self.pointer),
            stops=self._stops,
            nudge=self._nudge,
        )

    def update(self, seconds: float) -> None:
        """The view also moves when a stroke runs off its edge."""
        controls, area = self._controls, self._view.area
        if NAME not in (controls.pressed, controls.right_pressed):
            self.let_go()
        if self._desk.ui.focus.is_at(NAME):
            self.cursor.pull_view()
            return
        self.cursor.keep_up()
        if self.stroke and not self._view.shows_all:
            (x, y), reach = controls.mouse, PAN_SPEED * seconds
            across, down = (
                (x < area.left + 4) - (x > area.right),
                (y < area.top) - (y > area.bottom),
            )
            self._view.pan(across * reach, down * reach)
            self._follow()

    def take_focus(self) -> None:
        self._desk.ui.focus.move_to(NAME, self.cursor.box.center)

    def let_go(self) -> None:
        stroke, self.stroke, self._grip = self.stroke, None, None
        if stroke:
            stroke.finish()
            if self._desk.diagnosis.world and not self._was_whole:
                self._desk.ui.speaker.play("perfect")

    def _stops(self) -> list[FRect]:
        """From outside, an arrow that meets any part of the map leads to the cursor."""
        return [self.cursor.box, *[self._view.area] * (not self._desk.ui.focus.is_at(NAME))]

    def _nudge(self, way: Cell) -> bool:
        """At the map's edge the focus leaves, unless a stroke is under way."""
        view, is_striding = self._view, self._desk.tool == HAND and not self.stroke
        stride = round(view.area.h / view.cell / STRIDES) if is_striding else 1
        has_moved = self.cursor.step(way, stride)
        self._follow()
        return has_moved or bool(self.stroke)

    def _begin(self, tool: str) -> None:
        self.let_go()
        desk, mouse = self._desk, self.pointer
        cell, is_building = self._view.cell_at(mouse), tool not in (ROAD, ERASER, HAND)
        if tool == HAND:
            self._grip = (
                None if desk.ui.focus.at else pygame.Vector2(self._view.box.topleft) - mouse
            )
        elif is_building and (reason := why_not_place(desk.draft, tool, cell, desk.content)):
            desk.ui.refuse(reason)
        elif self._view.box.collidepoint(mouse):
            desk.ui.drop_stale_toast()
            self._was_whole = bool(desk.diagnosis.world)
            self.stroke = Stroke(desk.history, tool, self._view.nearest_cell(mouse), desk.content)
            desk.ui.speaker.play("build" if is_building else "pick_up")

    def _follow(self) -> None:
        if self.stroke:
            self.stroke.reach(self._view.nearest_cell(self.pointer))
        elif self._grip is not None:
            self._view.pan(*(self._grip + self._controls.mouse - self._view.box.topleft))
