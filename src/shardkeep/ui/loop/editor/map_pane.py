"""The editor's map: the draft in the game's art, its problems, and the tool under the pointer."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules import spawning
from shardkeep.campaigns.loop.worlds.editing.history import ERASER, ROAD
from shardkeep.campaigns.loop.worlds.editing.map_edits import legal_cells, why_not_place
from shardkeep.campaigns.loop.worlds.editing.problems import Problem
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.loop.editor import draft_drawing
from shardkeep.ui.loop.editor.camera import EditorCamera
from shardkeep.ui.loop.editor.draft_drawing import paint_land
from shardkeep.ui.loop.editor.editor_state import MOVE_TOOL, EditorState, editor_captions
from shardkeep.ui.loop.editor.map_input import NAME, MapInput
from shardkeep.ui.loop.scene.cell_marks import LEGAL, SMALLEST_OUTLINE, UNLIT, cross_out
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.loop.scene.scenery import building_foot, shadow
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.widgets import square

HERO_PACE = 2  # cells a second
SMALLEST_MARK = 18
MOST_SIGNS = 8  # a problem on more cells than this has only its first one flagged


def paint_problem(
    canvas: Canvas, camera: EditorCamera, problem: Problem, colour: str, *, is_flagged: bool
) -> None:
    (columns, rows), side = camera.visible_cells(), max(camera.cell, SMALLEST_MARK)
    boxes = [
        square(camera.centre(x, y), side) for x, y in problem.cells if x in columns and y in rows
    ]
    for box in boxes:
        canvas.box(chrome.zone, box.inflate(2, 2), colour)
    signs = boxes if len(boxes) <= MOST_SIGNS else boxes[:1]
    for box in signs if is_flagged else ():
        canvas.sprite("warning", (box.right - 3, box.top + 2), 24)


def paint_legal_cells(canvas: Canvas, camera: EditorCamera, cells: Iterable[Cell]) -> None:
    """Shade all the others, as a card does in play."""
    columns, rows = camera.visible_cells()
    seen = [(x, y) for x, y in cells if x in columns and y in rows]
    shade = pygame.Surface((len(columns), len(rows)), pygame.SRCALPHA)
    shade.fill(UNLIT)
    for x, y in seen:
        shade.set_at((x - columns[0], y - rows[0]), (0, 0, 0, 0))
    box = camera.square((columns[0], rows[0])).union(camera.square((columns[-1], rows[-1])))
    pixels = canvas.pixel_box(box)
    canvas.surface.blit(pygame.transform.scale(shade, pixels.size), pixels)
    for cell in seen if camera.cell >= SMALLEST_OUTLINE else ():
        canvas.box(chrome.outline, camera.square(cell).inflate(-3, -3), LEGAL, 0.12, 1.5)


class MapPane:
    """The editor's map, made anew for each size of window and of map."""

    def __init__(self, state: EditorState, canvas: Canvas, area: FRect) -> None:
        self._state, self._area = state, area
        self.camera = EditorCamera((state.draft.width, state.draft.height), area, canvas.scale)
        self.input = MapInput(state, self.camera)
        self._land, self._picture = canvas.sheet(area.bottomright), canvas.sheet(area.bottomright)
        self._land_shows: object = None
        self._picture_shows: object = None

    def draw(self, canvas: Canvas) -> None:
        is_hovered = self._state.ui.controls.add(self.input.control())
        self._repaint()
        canvas.surface.set_clip(canvas.pixel_box(self._area))
        canvas.surface.blit(self._picture.surface)
        self._draw_hero(canvas)
        cell = self.camera.cell_at(self.input.pointer)
        if is_hovered and self.camera.box.collidepoint(self.camera.centre(*cell)):
            self._draw_tool(canvas, cell)
            tag = FRect(self._area.left + 8, self._area.bottom - 32, 84, 24)
            canvas.box(chrome.plate, tag, palette.INK, 0.8)
            canvas.text("{}, {}".format(*cell), tag.center, 14, anchor="center")
        canvas.surface.set_clip(None)
        if self._state.ui.focus.is_at(NAME):
            self._draw_advice(canvas)
        self._draw_zoom()

    def show(self, cell: Cell) -> None:
        self.camera.show(cell)
        self.input.cursor.cell = cell

    @property
    def _building(self) -> str | None:
        """The kind that a click would place."""
        return None if self._state.tool in (ROAD, ERASER, MOVE_TOOL) else self._state.tool

    def _repaint(self) -> None:
        state, camera, sheet = self._state, self.camera, self._picture
        draft, look = state.draft, landscapes()[state.draft.landscape]
        if self._land_shows != (land := (tuple(camera.box), look)):
            self._land_shows = land
            paint_land(self._land, camera, look)
        if self._picture_shows == (picture := (land, self._building, state.problem_index, draft)):
            return
        self._picture_shows, world = picture, state.diagnosis.world
        sheet.surface.blit(self._land.surface)
        draft_drawing.paint_road(sheet, camera, draft, look)
        if self._building:
            paint_legal_cells(sheet, camera, legal_cells(draft, self._building, state.content))
        if world:
            draft_drawing.paint_arrows(sheet, camera, world.road)
        draft_drawing.paint_buildings(sheet, camera, draft)
        colour = palette.GOLD if world else palette.RED
        for problem in state.problems:
            paint_problem(sheet, camera, problem, colour, is_flagged=problem is state.shown_problem)

    def _draw_hero(self, canvas: Canvas) -> None:
        """Draw the hero walking the road, if it is a whole loop."""
        if not (world := self._state.diagnosis.world) or not self._state.ui.ambient_time:
            return
        place, share = divmod(self._state.ui.ambient_time * HERO_PACE, 1)
        here, there = (world.road[(int(place) + step) % len(world.road)] for step in (0, 1))
        spot, size = pygame.Vector2(here).lerp(there, share), self.camera.figure * 0.85
        x, y = self.camera.centre(spot.x, spot.y + 0.15)
        shadow(canvas, (x, y), size)
        hop = size * 0.3 * share * (1 - share)
        canvas.sprite("hero", (x, y - size * FEET - hop), size, Look(flipped=there[0] < here[0]))

    def _draw_tool(self, canvas: Canvas, cell: Cell) -> None:
        state, camera, kind = self._state, self.camera, self._building
        if state.tool == MOVE_TOOL or self.input.stroke:
            return
        is_legal = not (kind and why_not_place(state.draft, kind, cell, state.content))
        if kind and is_legal:
            self._draw_reach(canvas, kind, cell)
        colour = palette.PINK if state.tool == ERASER or not is_legal else palette.WHITE
        canvas.box(chrome.outline, camera.square(cell).inflate(4, 4), colour, 0.25, 3)
        if kind and cell not in state.draft.taken:
            (x, y), size = building_foot(camera, cell), draft_drawing.size_of(camera, kind)
            canvas.sprite(kind, (x, y - size * FEET), size, opacity=0.9 if is_legal else 0.4)
        if not is_legal:
            cross_out(canvas, camera.square(cell))

    def _draw_reach(self, canvas: Canvas, kind: str, cell: Cell) -> None:
        """A building's radius; for a spawner on a whole road, where its enemies would appear."""
        state, camera, spec = self._state, self.camera, self._state.content.buildings.get(kind)
        if spec and spec.spawns and state.diagnosis.world:
            for place in spawning.spawner_places(state.run, spec.spawns, cell):
                centre = camera.centre(*state.run.board.road[place])
                canvas.sprite(spec.spawns.enemy, centre, camera.figure * 0.9, opacity=0.7)
        elif spec and spec.radius:
            zone = camera.square(cell, spec.radius).clip(camera.box).inflate(6, 6)
            canvas.box(chrome.zone, zone, palette.FIRE if spec.emboldens else palette.SKY)

    def _draw_advice(self, canvas: Canvas) -> None:
        words = canvas.lettering(
            self._state.ui.prompts.spell(editor_captions().on_map), 14, palette.TEXT
        )
        box = FRect(0, self._area.bottom - 32, canvas.measure(words)[0] + 20, 24)
        box.right = self._area.right - 8
        canvas.box(chrome.plate, box, palette.INK, 0.8)
        canvas.put(words, box.center)

    def _draw_zoom(self) -> None:
        ui, camera = self._state.ui, self.camera
        buttons: tuple[tuple[str, Action, bool], ...] = (
            ("zoom_in", partial(self._zoom, 1), camera.is_closest),
            ("zoom_out", partial(self._zoom, -1), camera.shows_all),
            ("show_all", camera.show_all, camera.shows_all),
        )
        for index, (name, action, is_spent) in enumerate(buttons):
            box = FRect(self._area.right - 50, self._area.top + 8 + index * 38, 44, 38)
            colour, caption = (
                palette.DISABLED if is_spent else palette.BUTTON,
                editor_captions().commands[name],
            )
            key, tip = f"loop.{name}", partial(caption.tip, ui)
            widgets.button(
                ui, name, box, caption.label, action, colour, key=key, shows_key=False, tip=tip
            )

    def _zoom(self, steps: int) -> None:
        is_steered = self._state.ui.focus.is_on
        self.camera.zoom(steps, self.input.cursor.box.center if is_steered else self._area.center)
