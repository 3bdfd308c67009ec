"""Shows what a held card would do: on every cell at a glance, and in full on the one aimed at."""

from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.loop.commands import Build
from shardkeep.campaigns.loop.events import Spawned
from shardkeep.campaigns.loop.state import Building, Card
from shardkeep.campaigns.loop.worlds.world import Placed, distance
from shardkeep.saga.events import Combined
from shardkeep.saga.rules import building, line_up, night, raids, siting
from shardkeep.saga.run import Run
from shardkeep.saga.state import Cell
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.input.card_placement import CardPlacement
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.cell_marks import cross_out
from shardkeep.ui.saga.scene.road import land
from shardkeep.ui.saga.scene.road.context import RoadContext
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

FACE, MOST_FACES = 0.46, 3  # the first is in cells
TWO_LINES = 62  # the least cell that has room for them under the faces


class CellPreview(NamedTuple):
    """The fights that a card would be in on one cell. Each entry has its colour."""

    faces: list[tuple[str, str]]  # the lairs that a helper would fight, or a lair's neighbours
    words: list[tuple[str, str]]


def draw_ties(canvas: Canvas, grid: Grid, run: Run, subject: Building) -> None:
    """A building's reach, and a line to each that it will fight beside, or against."""
    cell, is_lair = (subject.x, subject.y), siting.is_lair(run, subject.kind)
    colour = palette.FIRE if is_lair else palette.SKY
    reach = grid.square(cell, run.rules.day.reach)
    canvas.box(chrome.outline, reach.inflate(3, 3), palette.INK, 0, 7)
    canvas.box(chrome.outline, reach, colour, 0.1, 4)
    if is_lair:
        ties = {(it.x, it.y): palette.LIME for it in siting.helpers_of(run, cell)}
        raided = raids.lairs_raided(run, subject)
        ties |= {(it.x, it.y): palette.VIOLET for it in raided[1:]}
        ties |= {(it.x, it.y): palette.RED for it in line_up.reinforcers(run, raided)}
    else:
        arenas = siting.arenas_of(run, subject) if siting.raids_to_come(run) else []
        ties = {(it.x, it.y): palette.LIME for it in arenas}
        if subject in night.gate_helpers(run):
            ties[run.state.land.road[0]] = palette.GOLD
    for other, colour in ties.items():
        _draw_tie(canvas, grid, cell, other, colour)


def _draw_tie(canvas: Canvas, grid: Grid, start: Cell, end: Cell, colour: str) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    dots = 5 * max(abs(across), abs(down))
    for dot in range(3, dots - 2):
        at = grid.centre(start[0] + across * dot / dots, start[1] + down * dot / dots)
        canvas.shape(chrome.disc, widgets.square(at, 10), colour, 1, 1.5)
    canvas.box(chrome.outline, grid.square(end), palette.INK, 0, 6)
    canvas.box(chrome.outline, grid.square(end).inflate(-2, -2), colour, 0.1, 4)


class RoadPlacement(CardPlacement):
    _context: RoadContext
    _planned: tuple[tuple[Build, int], siting.Plan] | None = None
    _previews: tuple[tuple[str, int], dict[Cell, CellPreview]] | None = None

    def plan(self, card: Card) -> siting.Plan | None:
        """What would follow on the cell that is aimed at, if the card may go there."""
        context, command = self._context, Build(card.id, *self.aimed_cell(card))
        if context.refusal(command):
            return None
        moment = (command, context.commands_applied)
        if self._planned is None or self._planned[0] != moment:
            self._planned = (moment, siting.plan(context.saga, command))
        return self._planned[1]

    def draw_previews(self, card: Card, counts: list[FRect]) -> None:
        """Mark each cell with the card's tier there, its recipes and the fights that it joins."""
        canvas, run = self._canvas, self._context.saga
        moment = (card.kind, self._context.commands_applied)
        if self._previews is None or self._previews[0] != moment:
            cells = self._context.legal_cells(card.kind)
            self._previews = (moment, {cell: _preview(run, card.kind, cell) for cell in cells})
        aimed = self.aimed_cell(card)
        for cell, preview in self._previews[1].items():
            if cell == aimed:
                continue
            box = self._grid.square(cell)
            if twin := run.road.board.building_at.get(cell):
                canvas.box(chrome.outline, box, palette.GOLD, 0.15, 4)
                land.draw_tier(canvas, (box.centerx + 12, box.bottom - 11), run.tier(twin.id) + 1)
                arrow = widgets.square((box.centerx - 11, box.bottom - 12), 20)
                canvas.shape(chrome.glyph, arrow, chrome.UP, palette.GOLD)
                continue
            lines, combinations = preview.words, building.combinations(run, card.kind, cell)
            if not combinations and cell not in run.road.board.place_of:  # the road is too busy
                _draw_faces(canvas, preview.faces, box)
                lines = lines if box.h >= TWO_LINES else lines[-1:]
            for combination in combinations[:1]:
                canvas.box(chrome.outline, box.inflate(-3, -3), palette.GOLD, 0.3, 3)
                canvas.sprite(combination.recipe, box.move(0, -4).center, box.w * 0.6, opacity=0.85)
                spark = widgets.square((box.right - 13, box.top + 13), 22)
                canvas.shape(chrome.glyph, spark, chrome.SPARK, palette.GOLD, 8)
            for line, (words, colour) in enumerate(reversed(lines)):
                row = FRect(box.left, box.bottom - 21 - 19 * line, box.w, 16)
                if row.collidelist(counts) < 0:  # of the creatures that stand there
                    canvas.heading(words, row.center, 15, colour, fit=box.w - 2)

    def draw_preview(self, card: Card) -> None:
        canvas, grid, cell = self._canvas, self._camera.land_grid, self.aimed_cell(card)
        road = self._context.run.world.road
        if (plan := self.plan(card)) is None:
            land.draw_site(canvas, grid, road, land.Site(Placed(card.kind, cell)), opacity=0.5)
            cross_out(canvas, grid.square(cell))
            return
        run, changed = plan.run, [plan.building]
        draw_ties(canvas, grid, run, plan.building)
        for event in plan.happened:
            if isinstance(event, Spawned):
                box = grid.square((event.x, event.y))
                canvas.box(chrome.outline, box.inflate(-4, -4), palette.RED, 0.3)
                canvas.sprite(event.kind, box.center, grid.figure * 0.9, opacity=0.7)
            elif isinstance(event, Combined):
                changed += filter(None, [run.find_building(event.building)])
                for other in filter(
                    None, map(run.find_building, (event.building, event.neighbour))
                ):
                    canvas.box(
                        chrome.outline, grid.square((other.x, other.y)), palette.GOLD, 0.2, 4
                    )
        for it in sorted(changed, key=lambda it: it.y):
            placed = Placed(it.kind, (it.x, it.y))
            site = land.Site(placed, run.tier(it.id), colour=land.lair_colour(run, it.kind))
            canvas.box(chrome.parchment, grid.square(placed.cell).inflate(4, 6))
            land.draw_site(canvas, grid, road, site)
            land.draw_badges(canvas, grid, site)


def _preview(run: Run, kind: str, cell: Cell) -> CellPreview:
    if siting.is_lair(run, kind):
        helpers = siting.helpers_of(run, cell)
        if partner := building.partner(run, kind, cell):
            return CellPreview([(partner.kind, palette.VIOLET)], [(tr("Shared"), palette.CREAM)])
        words = tr_count("{count} helper", "{count} helpers", len(helpers))
        faces = [(it.kind, palette.LIME) for it in helpers]
        return CellPreview(faces, [(words, palette.LIME)] if helpers else [])
    count, reaches_gate = siting.fights_near(run, cell)
    lairs = [it for it in run.lairs() if distance(cell, (it.x, it.y)) <= run.rules.day.reach]
    if not siting.raids_to_come(run):
        count, lairs = 0, []
    preview = CellPreview(
        [(it.kind, land.lair_colour(run, it.kind) or palette.RED) for it in lairs], []
    )
    if count:
        preview.words.append((tr_count("{count} raid", "{count} raids", count), palette.WHITE))
    if reaches_gate:
        preview.words.append((tr("Gate"), palette.GOLD))
    return preview


def _draw_faces(canvas: Canvas, faces: list[tuple[str, str]], box: FRect) -> None:
    """Draw small portraits along the top of a cell."""
    faces, size = faces[:MOST_FACES], round(box.w * FACE)
    pitch = min(size, (box.w - size) / max(1, len(faces) - 1))
    for index, (kind, colour) in enumerate(faces):
        at = (box.centerx + (index - (len(faces) - 1) / 2) * pitch, box.top + size / 2 + 1)
        canvas.shape(chrome.disc, widgets.square(at, size), colour, 1, 2)
        canvas.sprite(kind, at, size - 2)
