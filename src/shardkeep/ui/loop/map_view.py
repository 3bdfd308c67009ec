"""The map: its scenery, figures and effects, and building on it with the mouse."""

from itertools import groupby

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.commands import Build
from shardkeep.campaigns.loop.rules import shop
from shardkeep.campaigns.loop.rules.building import legal_cells
from shardkeep.campaigns.loop.rules.loadout import known_loadout
from shardkeep.campaigns.loop.rules.spawning import spawn_places
from shardkeep.campaigns.loop.state import GOLD_PILE, HERO, Card, Item
from shardkeep.campaigns.loop.worlds.world import Cell, Placed
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.loop import tips
from shardkeep.ui.loop.figures import Figures, figure_size, wearing
from shardkeep.ui.loop.grid import Grid
from shardkeep.ui.loop.landscape import landscapes
from shardkeep.ui.loop.scenery import Scenery, building_foot, building_size, stand
from shardkeep.ui.loop.table import Table
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Line, Tip
from shardkeep.ui.toolkit.memo import Memo
from shardkeep.ui.toolkit.poses import SWING, WIND_UP

SMALLEST_FIGURE = 28
TOP_MARGIN, MARGIN = 62, 8
SNAP = 14  # on a map of tiny cells, a legal cell this near the mouse is taken as meant
TIP_SECONDS = 4  # a mouse left lying on the map stops covering the action after this
LEGAL, UNLIT = "#fff6b8", (30, 16, 56, 110)


class MapView:
    """Made anew for each size of window."""

    def __init__(self, table: Table, canvas: Canvas, area: FRect) -> None:
        self._table, self._run, self._area = table, table.run, area
        room = FRect(MARGIN, TOP_MARGIN, area.w - 2 * MARGIN, area.h - TOP_MARGIN - MARGIN)
        self.grid = Grid(self._run.world, room, SMALLEST_FIGURE)
        self.figures = Figures(table.stage, canvas, self.grid, area)
        setting = (canvas, self._run.world, area)
        self._scenery = table.ui.terrain(setting, lambda: Scenery(*setting, self.grid))
        self._memo = Memo(table.ui)
        self._still: tuple[list[Placed], pygame.Surface] | None = None
        self._lit: tuple[tuple[str, int], set[Cell], pygame.Surface] | None = None
        self._dust = palette.mix(
            landscapes()[self._run.world.landscape].road[2], palette.WHITE, 0.4
        )
        self._tips_until = (table.ui.controls.mouse, 0.0)  # where the mouse rests, and a time
        self._shade_ahead(canvas)

    def draw(self, canvas: Canvas, is_running: bool) -> None:
        table, ui = self._table, self._table.ui
        if ui.controls.mouse != self._tips_until[0]:
            self._tips_until = (ui.controls.mouse, ui.time + TIP_SECONDS)
        is_asking = not is_running or ui.time < self._tips_until[1]
        tip = self._tip if is_asking else None
        control = Control("map", self._area, self._click, tip=tip, drop=self._click)
        control.right_click = table.put_down
        is_hovered = ui.controls.add(control)
        canvas.surface.set_clip(canvas.pixel_box(self._area))
        self._draw_still(canvas)
        card = table.held if isinstance(table.held, Card) else None
        if card:
            canvas.put(self._light_legal_cells(canvas, card.kind), (0, 0), "topleft")
        elif is_hovered and is_asking and not table.held:
            self._draw_hovered_radii(canvas)
        if not card:
            self._draw_battleground(canvas)
        self.figures.draw(ui.ambient_time)
        is_calm = ui.settings.reduced_motion
        table.stage.effects.draw(canvas, self.figures.locate, self.grid.figure, is_calm)
        if card and is_hovered:
            self._draw_preview(canvas, card)
        canvas.surface.set_clip(None)

    def _draw_still(self, canvas: Canvas) -> None:
        """All that is not moving: the scenery, pickups, and whoever stands outside a battle."""
        buildings, pickups = list(self._table.director.buildings.values()), self._run.state.pickups
        if self._still is None or self._still[0] != buildings:
            self._still = (buildings, self._scenery.compose(buildings))
        scenery, bystanders = self._still[1], self.figures.bystanders()

        def paint() -> None:
            canvas.put(scenery, (0, 0), "topleft")
            for place, kind in pickups.items():
                x, y = self._run.board.road[place]
                stand(canvas, kind, self.grid.centre(x, y + 0.2), self.grid.figure * 0.6)
            if bystanders:
                self.figures.draw_bystanders()

        if bystanders:
            self._memo.draw(self._area, (buildings, list(pickups), bystanders), paint)
        else:
            paint()

    def _draw_battleground(self, canvas: Canvas) -> None:
        """Raise dust over the buildings behind a battle, so that the fighters stand out."""
        stage = self._table.stage
        if stage.tension > 0:
            x, y = self.figures.locate(stage.battleground)
            box = FRect(0, 0, self.grid.figure * 5.2, self.grid.figure * 3.2)
            box.center = (x, y - self.grid.figure * 0.35)
            canvas.shape(chrome.haze, box, self._dust, opacity=stage.tension)

    def _shade_ahead(self, canvas: Canvas) -> None:
        """Shade what play will need now, so that no frame of play has to."""
        grid, content, get = self.grid, self._run.content, canvas.sprites.get
        for kind in (*tips.met_enemies(self._run), "soldier"):
            self.figures.rehearse(kind, kind in self._run.bosses)
        self._scenery.compose(Placed(kind, (0, 0)) for kind in content.buildings)
        for pose in (WIND_UP, SWING):
            get(
                "hero",
                canvas.pixels(figure_size(grid, "hero", False)),
                Look(wearing(self._run), pose),
            )

    def _light_legal_cells(self, canvas: Canvas, kind: str) -> pygame.Surface:
        moment = (kind, self._table.commands_applied)
        if self._lit is None or self._lit[0] != moment:
            cells = legal_cells(self._run, kind)
            sheet = canvas.sheet(self._area.size, is_transparent=True)
            sheet.surface.fill(UNLIT)
            _clear_cells(sheet, self.grid, cells)
            for cell in cells if self.grid.cell >= SNAP else ():
                if self._area.colliderect(square := self.grid.square(cell)):
                    sheet.box(chrome.outline, square.inflate(-3, -3), LEGAL, 0.16, 1.5)
            self._lit = (moment, set(cells), sheet.surface)
        return self._lit[2]

    def _aimed_cell(self) -> Cell:
        cell = self.grid.cell_at(self._table.ui.controls.mouse)
        if self.grid.cell >= SNAP or self._lit is None:
            return cell
        near = self._run.board.around(cell, round(SNAP / self.grid.cell))
        legal = (other for other in near if other in self._lit[1])
        return min(legal, key=pygame.Vector2(cell).distance_squared_to, default=cell)

    def _click(self) -> None:
        table = self._table
        if isinstance(table.held, Card):
            table.attempt(Build(table.held.id, *self._aimed_cell()))
            self._tips_until = (table.ui.controls.mouse, 0.0)
        else:
            table.put_down()

    def _draw_preview(self, canvas: Canvas, card: Card) -> None:
        grid, cell = self.grid, self._aimed_cell()
        is_legal = not self._table.refusal(Build(card.id, *cell))
        if is_legal:
            self._draw_reach(canvas, card.kind, cell)
        colour = palette.WHITE if is_legal else palette.RED
        canvas.box(chrome.outline, grid.square(cell), colour, 0.3, 3.5)
        (x, y), size = building_foot(grid, cell), building_size(grid, card.kind)
        canvas.sprite(card.kind, (x, y - size * FEET), size, opacity=0.95 if is_legal else 0.5)

    def _draw_reach(self, canvas: Canvas, kind: str, cell: Cell) -> None:
        """A building's radius; for a spawner, the cells where its enemies would appear."""
        spec, grid = self._run.content.buildings[kind], self.grid
        if spec.spawns:
            for place in spawn_places(self._run, spec.spawns, cell):
                square = grid.square(self._run.board.road[place])
                canvas.box(chrome.outline, square.inflate(-2, -2), palette.RED, 0.35)
                size = figure_size(grid, spec.spawns.enemy, False)
                canvas.sprite(spec.spawns.enemy, square.center, size, opacity=0.55)
        elif spec.radius:
            self._draw_radius(
                canvas, cell, spec.radius, palette.FIRE if spec.emboldens else palette.SKY
            )

    def _draw_radius(self, canvas: Canvas, cell: Cell, radius: int, colour: str) -> None:
        box = self.grid.square(cell, radius).clip(self.grid.box)
        canvas.box(chrome.zone, box, palette.mix(colour, palette.WHITE, 0.2))

    def _draw_hovered_radii(self, canvas: Canvas) -> None:
        run, mouse = self._run, self._table.ui.controls.mouse
        cell = self.grid.cell_at(mouse)
        if actor := self.figures.at(mouse):
            cell = (round(actor.spot.cell.x), round(actor.spot.cell.y))
            if actor.id == HERO:
                self._draw_radius(canvas, cell, known_loadout(run).battle_radius, palette.SKY)
            elif (spec := run.content.enemies.get(actor.kind)) and not actor.is_fighting:
                if spec.support_radius > spec.battle_radius:
                    self._draw_radius(canvas, cell, spec.support_radius, palette.GOLD)
                self._draw_radius(canvas, cell, spec.battle_radius, palette.RED)
        elif building := run.board.building_at.get(cell):
            self._draw_reach(canvas, building.kind, cell)

    def _tip(self) -> Tip | None:
        run, table, mouse = self._run, self._table, self._table.ui.controls.mouse
        cell = self.grid.cell_at(mouse)
        if table.held:
            return None
        if actor := self.figures.at(mouse):
            return tips.figure_tip(run, actor)
        if building := run.board.building_at.get(cell):
            return tips.building_tip(run, building)
        if cell == run.board.road[0]:
            visit = f"The shop opens when cycle {shop.next_visit(run.state.cycles)} ends."
            return Tip("Hero's Castle", [Line("Each cycle ends here."), Line(visit)])
        pickup = run.state.pickups.get(run.board.place_of.get(cell, -1))
        if pickup == GOLD_PILE:
            return Tip("Gold", [Line(f"{run.rules.pickups.gold} gold, picked up as you pass.")])
        return tips.item_tip(run, Item(0, pickup)) if pickup else None


def _clear_cells(sheet: Canvas, grid: Grid, cells: list[Cell]) -> None:
    """Cut the lit cells out of the shade, a row's unbroken run at a time."""
    for _, run in groupby(enumerate(cells), lambda pair: (pair[1][0] - pair[0], pair[1][1])):
        row = [cell for _, cell in run]
        box = grid.square(row[0]).union(grid.square(row[-1])).clip(sheet.area)
        sheet.surface.fill((0, 0, 0, 0), sheet.pixel_box(box))
