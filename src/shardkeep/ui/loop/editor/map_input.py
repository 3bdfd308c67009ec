"""Turns the mouse and the focus into strokes on the map and movements of the camera."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.worlds.editing.history import ERASER, ROAD, Stroke
from shardkeep.campaigns.loop.worlds.editing.map_edits import why_not_place
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.ui.loop.editor.camera import EditorCamera
from shardkeep.ui.loop.editor.editor_state import MOVE_TOOL, EditorState
from shardkeep.ui.loop.scene.camera import edge_direction
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import Control

NAME = "map"
PAN_SPEED = 700  # units a second
STRIDES = 3  # with the Move tool, this many presses of an arrow cross the view
CLEARANCE = 64  # from the edge of the view, which the zoom buttons cover


class Cursor:
    def __init__(self, camera: EditorCamera, cell: Cell) -> None:
        self._camera, self.cell = camera, cell

    @property
    def box(self) -> FRect:
        return self._camera.square(self.cell)

    def step(self, way: Cell, cells: int) -> bool:
        """Returns whether it moved, which at the map's edge it cannot."""
        (x, y), camera = self.cell, self._camera
        x, y = x + way[0] * cells, y + way[1] * cells
        was, self.cell = (
            self.cell,
            (min(max(0, x), camera.width - 1), min(max(0, y), camera.height - 1)),
        )
        self.pull_view()
        return self.cell != was

    def pull_view(self) -> None:
        (x, y), (to_x, to_y) = self.box.center, self._visible_point()
        if (x, y) != (to_x, to_y):
            self._camera.pan(to_x - x, to_y - y)

    def keep_up(self) -> None:
        """Stay on screen while something else moves the camera."""
        if not self._camera.shows_all:
            self.cell = self._camera.nearest_cell(self._visible_point())

    def _visible_point(self) -> tuple[float, float]:
        inner = self._camera.area.inflate(-2 * CLEARANCE, -2 * CLEARANCE)
        return FRect(self.box.center, (0, 0)).clamp(inner).topleft


class MapInput:
    def __init__(self, state: EditorState, camera: EditorCamera) -> None:
        self._state, self._camera, self._controls = state, camera, state.ui.controls
        self.cursor = Cursor(camera, state.draft.castle or (camera.width // 4, camera.height // 4))
        self.stroke: Stroke | None = None
        self._drag_offset: pygame.Vector2 | None = None  # from the mouse to the map's corner
        self._was_valid = False

    @property
    def pointer(self) -> Point:
        """Where the pointer is. With the focus on, the cursor's place: the mouse lags a frame."""
        return self.cursor.box.center if self._state.ui.focus.is_at(NAME) else self._controls.mouse

    def control(self) -> Control:
        return Control(
            NAME,
            self._camera.area,
            click=self.release,
            press=lambda: self._begin(self._state.tool),
            drag=self._follow,
            drag_end=self.release,
            right_click=partial(self._begin, ERASER),
            right_drag=self._follow,
            scroll=lambda notches: self._camera.zoom(round(notches), self.pointer),
            stops=self._stops,
            nudge=self._nudge,
        )

    def update(self, seconds: float) -> None:
        """The view also moves when a stroke runs off its edge."""
        controls, area = self._controls, self._camera.area
        if NAME not in (controls.pressed, controls.right_pressed):
            self.release()
        if self._state.ui.focus.is_at(NAME):
            self.cursor.pull_view()
            return
        self.cursor.keep_up()
        if self.stroke and not self._camera.shows_all:
            inner = FRect(
                area.left + 4, area.top, area.w - 4, area.h
            )  # the window ends at its left
            self._camera.pan(*edge_direction(controls.mouse, inner) * (PAN_SPEED * seconds))
            self._follow()

    def take_focus(self) -> None:
        self._state.ui.focus.move_to(NAME, self.cursor.box.center)

    def release(self) -> None:
        stroke, self.stroke, self._drag_offset = self.stroke, None, None
        if stroke:
            stroke.finish()
            if self._state.diagnosis.world and not self._was_valid:
                self._state.ui.speaker.play("perfect")

    def _stops(self) -> list[FRect]:
        """The focus's stops. From outside, any part of the map leads to the cursor."""
        if self._state.ui.focus.is_at(NAME):
            return [self.cursor.box]
        return [self.cursor.box, self._camera.area]

    def _nudge(self, way: Cell) -> bool:
        """Move the cursor. At the map's edge the focus leaves, unless a stroke is under way."""
        camera, is_striding = self._camera, self._state.tool == MOVE_TOOL and not self.stroke
        stride = round(camera.area.h / camera.cell / STRIDES) if is_striding else 1
        has_moved = self.cursor.step(way, stride)
        self._follow()
        return has_moved or bool(self.stroke)

    def _begin(self, tool: str) -> None:
        self.release()
        state, mouse = self._state, self.pointer
        cell, is_building = self._camera.cell_at(mouse), tool not in (ROAD, ERASER, MOVE_TOOL)
        if tool == MOVE_TOOL:
            self._drag_offset = (
                None if state.ui.focus.at else pygame.Vector2(self._camera.box.topleft) - mouse
            )
        elif is_building and (reason := why_not_place(state.draft, tool, cell, state.content)):
            state.ui.refuse(reason)
        elif self._camera.box.collidepoint(mouse):
            state.ui.drop_stale_toast()
            self._was_valid = bool(state.diagnosis.world)
            self.stroke = Stroke(
                state.history, tool, self._camera.nearest_cell(mouse), state.content
            )
            state.ui.speaker.play("build" if is_building else "pick_up")

    def _follow(self) -> None:
        if self.stroke:
            self.stroke.reach(self._camera.nearest_cell(self.pointer))
        elif self._drag_offset is not None:
            self._camera.pan(*(self._drag_offset + self._controls.mouse - self._camera.box.topleft))
