"""The map: the draft in the game's art, with the tool in hand hovering over it."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules.spawning import spawn_places
from shardkeep.campaigns.loop.worlds.editing.map_edits import legal_cells, why_not_place
from shardkeep.campaigns.loop.worlds.editing.problems import Problem
from shardkeep.campaigns.loop.worlds.editing.stroke import ERASER, ROAD
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.loop.editor import draft_drawing
from shardkeep.ui.loop.editor.camera import View
from shardkeep.ui.loop.editor.captions import wording
from shardkeep.ui.loop.editor.editor_state import HAND, Desk
from shardkeep.ui.loop.editor.land_drawing import paint_land
from shardkeep.ui.loop.editor.map_input import NAME, MapHands
from shardkeep.ui.loop.scene.cell_marks import LEGAL, SMALLEST_OUTLINE, UNLIT, cross_out
from shardkeep.ui.loop.scene.landscape import landscapes
from shardkeep.ui.loop.scene.scenery import building_foot, shadow
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.widgets import square

HERO_PACE = 2  # cells a second
SMALLEST_MARK = 18
MOST_SIGNS = 8  # a problem on more cells than this has only its first one flagged


def paint_problem(
    canvas: Canvas, view: View, problem: Problem, colour: str, *, is_flagged: bool
) -> None:
    (columns, rows), side = view.in_sight(), max(view.cell, SMALLEST_MARK)
    boxes = [
        square(view.centre(x, y), side) for x, y in problem.cells if x in columns and y in rows
    ]
    for box in boxes:
        canvas.box(chrome.zone, box.inflate(2, 2), colour)
    signs = boxes if len(boxes) <= MOST_SIGNS else boxes[:1]
    for box in signs if is_flagged else ():
        canvas.sprite("warning", (box.right - 3, box.top + 2), 24)


def paint_legal_cells(canvas: Canvas, view: View, cells: Iterable[Cell]) -> None:
    """Shade all the others, as a card does in play."""
    columns, rows = view.in_sight()
    seen = [(x, y) for x, y in cells if x in columns and y in rows]
    shade = pygame.Surface((len(columns), len(rows)), pygame.SRCALPHA)
    shade.fill(UNLIT)
    for x, y in seen:
        shade.set_at((x - columns[0], y - rows[0]), (0, 0, 0, 0))
    box = view.square((columns[0], rows[0])).union(view.square((columns[-1], rows[-1])))
    pixels = canvas.pixel_box(box)
    canvas.surface.blit(pygame.transform.scale(shade, pixels.size), pixels)
    for cell in seen if view.cell >= SMALLEST_OUTLINE else ():
        canvas.box(chrome.outline, view.square(cell).inflate(-3, -3), LEGAL, 0.12, 1.5)


class MapPane:
    """Made anew for each size of window and of map."""

    def __init__(self, desk: Desk, canvas: Canvas, area: FRect) -> None:
        self._desk, self._area = desk, area
        self.view = View((desk.draft.width, desk.draft.height), area, canvas.scale)
        self.hands = MapHands(desk, self.view)
        self._land, self._picture = canvas.sheet(area.bottomright), canvas.sheet(area.bottomright)
        self._land_shows: object = None
        self._picture_shows: object = None

    def draw(self, canvas: Canvas) -> None:
        is_hovered = self._desk.ui.controls.add(self.hands.control())
        self._repaint()
        canvas.surface.set_clip(canvas.pixel_box(self._area))
        canvas.surface.blit(self._picture.surface)
        self._draw_hero(canvas)
        cell = self.view.cell_at(self.hands.pointer)
        if is_hovered and self.view.box.collidepoint(self.view.centre(*cell)):
            self._draw_tool(canvas, cell)
            tag = FRect(self._area.left + 8, self._area.bottom - 32, 84, 24)
            canvas.box(chrome.plate, tag, palette.INK, 0.8)
            canvas.text("{}, {}".format(*cell), tag.center, 14, anchor="center")
        canvas.surface.set_clip(None)
        if self._desk.ui.focus.is_at(NAME):
            self._draw_advice(canvas)
        self._draw_zoom()

    def show(self, cell: Cell) -> None:
        self.view.show(cell)
        self.hands.cursor.cell = cell

    @property
    def _building(self) -> str | None:
        """The kind that a click would place."""
        return None if self._desk.tool in (ROAD, ERASER, HAND) else self._desk.tool

    def _repaint(self) -> None:
        desk, view, sheet = self._desk, self.view, self._picture
        draft, look = desk.draft, landscapes()[desk.draft.landscape]
        if self._land_shows != (land := (tuple(view.box), look)):
            self._land_shows = land
            paint_land(self._land, view, look)
        if self._picture_shows == (picture := (land, self._building, desk.turn, draft)):
            return
        self._picture_shows, world = picture, desk.diagnosis.world
        sheet.surface.blit(self._land.surface)
        draft_drawing.paint_road(sheet, view, draft, look)
        if self._building:
            paint_legal_cells(sheet, view, legal_cells(draft, self._building, desk.content))
        if world:
            draft_drawing.paint_arrows(sheet, view, world.road)
        draft_drawing.paint_buildings(sheet, view, draft)
        colour = palette.GOLD if world else palette.RED
        for problem in desk.problems:
            paint_problem(sheet, view, problem, colour, is_flagged=problem is desk.told)

    def _draw_hero(self, canvas: Canvas) -> None:
        """He walks the road as soon as it can be walked."""
        if not (world := self._desk.diagnosis.world) or not self._desk.ui.ambient_time:
            return
        place, share = divmod(self._desk.ui.ambient_time * HERO_PACE, 1)
        here, there = (world.road[(int(place) + step) % len(world.road)] for step in (0, 1))
        spot, size = pygame.Vector2(here).lerp(there, share), self.view.figure * 0.85
        x, y = self.view.centre(spot.x, spot.y + 0.15)
        shadow(canvas, (x, y), size)
        hop = size * 0.3 * share * (1 - share)
        canvas.sprite("hero", (x, y - size * FEET - hop), size, Look(flipped=there[0] < here[0]))

    def _draw_tool(self, canvas: Canvas, cell: Cell) -> None:
        desk, view, kind = self._desk, self.view, self._building
        if desk.tool == HAND or self.hands.stroke:
            return
        is_legal = not (kind and why_not_place(desk.draft, kind, cell, desk.content))
        if kind and is_legal:
            self._draw_reach(canvas, kind, cell)
        colour = palette.PINK if desk.tool == ERASER or not is_legal else palette.WHITE
        canvas.box(chrome.outline, view.square(cell).inflate(4, 4), colour, 0.25, 3)
        if kind and cell not in desk.draft.taken:
            (x, y), size = building_foot(view, cell), draft_drawing.size_of(view, kind)
            canvas.sprite(kind, (x, y - size * FEET), size, opacity=0.9 if is_legal else 0.4)
        if not is_legal:
            cross_out(canvas, view.square(cell))

    def _draw_reach(self, canvas: Canvas, kind: str, cell: Cell) -> None:
        """A building's radius; for a spawner on a whole road, where its enemies would appear."""
        desk, view, spec = self._desk, self.view, self._desk.content.buildings.get(kind)
        if spec and spec.spawns and desk.diagnosis.world:
            for place in spawn_places(desk.run, spec.spawns, cell):
                centre = view.centre(*desk.run.board.road[place])
                canvas.sprite(spec.spawns.enemy, centre, view.figure * 0.9, opacity=0.7)
        elif spec and spec.radius:
            zone = view.square(cell, spec.radius).clip(view.box).inflate(6, 6)
            canvas.box(chrome.zone, zone, palette.FIRE if spec.emboldens else palette.SKY)

    def _draw_advice(self, canvas: Canvas) -> None:
        words = canvas.lettering(self._desk.ui.prompts.spell(wording().on_map), 14, palette.TEXT)
        box = FRect(0, self._area.bottom - 32, canvas.measure(words)[0] + 20, 24)
        box.right = self._area.right - 8
        canvas.box(chrome.plate, box, palette.INK, 0.8)
        canvas.put(words, box.center)

    def _draw_zoom(self) -> None:
        ui, view = self._desk.ui, self.view
        buttons: tuple[tuple[str, Action, bool], ...] = (
            ("zoom_in", partial(self._zoom, 1), view.is_closest),
            ("zoom_out", partial(self._zoom, -1), view.shows_all),
            ("show_all", view.show_all, view.shows_all),
        )
        for index, (name, action, is_spent) in enumerate(buttons):
            box = FRect(self._area.right - 50, self._area.top + 8 + index * 38, 44, 38)
            colour, caption = (
                palette.DISABLED if is_spent else palette.BUTTON,
                wording().commands[name],
            )
            key, tip = f"loop.{name}", partial(caption.tip, ui)
            widgets.button(
                ui, name, box, caption.label, action, colour, key=key, shows_key=False, tip=tip
            )

    def _zoom(self, steps: int) -> None:
        is_steered = self._desk.ui.focus.is_on
        self.view.zoom(steps, self.hands.cursor.box.center if is_steered else self._area.center)
