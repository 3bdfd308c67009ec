"""The map in the corner: the rooms seen, the portals, the chests and the hero."""

import pygame
from pygame import FRect

from shardkeep.campaigns.realms import sight
from shardkeep.campaigns.realms.rules.stations import MERCHANTS, stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.floor import PIT, SOLID
from shardkeep.campaigns.realms.space.layout import MARGIN
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

SEEN, UNSEEN, DEEP = "#a79bc4", "#5a4d78", "#3a3050"


class Minimap:
    def __init__(self, canvas: Canvas, run: Run, size: Point) -> None:
        self.canvas, self.layout, self._run = canvas, run.layout, run
        floor = run.layout.floor
        self._tiles = (floor.width - 2 * MARGIN, floor.height - 2 * MARGIN)
        self._tile = min(size[0] / self._tiles[0], size[1] / self._tiles[1])
        self._seen, self._unseen = self._paint(SEEN), self._paint(UNSEEN)

    def draw(self, centre: Point) -> None:
        canvas, run, scene = self.canvas, self._run, self._run.scene
        left, top = canvas.put(self._unseen, centre).topleft
        corner = canvas.pixel_box(FRect(left, top, 0, 0)).topleft
        for room in scene.seen:
            box = self.layout.rooms[room].moved(-MARGIN, -MARGIN)
            area = FRect(box.left, box.top, box.right - box.left, box.bottom - box.top)
            pixels = canvas.pixel_box(FRect([side * self._tile for side in area]))
            canvas.surface.blit(self._seen, pixels.move(corner), pixels)

        def place(x: float, y: float) -> Point:
            return left + (x - MARGIN) * self._tile, top + (y - MARGIN) * self._tile

        for station in stations(run):
            icon = {"blacksmith": "anvil", "potion_seller": "potion"}.get(station.kind, "portal")
            canvas.sprite(
                icon, place(station.x, station.y), 20 if station.kind in MERCHANTS else 16
            )
        for chest in scene.chests:
            if not chest.is_open and chest.room in scene.seen:
                canvas.sprite("chest_golden", place(chest.x, chest.y), 14)
        if run.stage and not scene.is_cleared and not scene.is_sealed:
            canvas.sprite(
                "skull" if run.stage.boss else "target", place(*self.layout.rooms[-1].centre), 18
            )
        for mob in sight.mobs_in_view(run):
            canvas.fill(square(place(mob.x, mob.y), 3), palette.RED)
        canvas.shape(chrome.disc, square(place(run.hero.x, run.hero.y), 9), palette.WHITE, 1, 2)

    def _paint(self, colour: str) -> pygame.Surface:
        floor = self.layout.floor
        shades = {PIT: DEEP} | dict.fromkeys(SOLID.replace(PIT, ""), palette.WELL)
        pixels = {tile: bytes(pygame.Color(shades.get(tile, colour))) for tile in set(floor.tiles)}
        picture = pygame.image.frombytes(
            b"".join(pixels[tile] for tile in floor.tiles), (floor.width, floor.height), "RGBA"
        )
        sheet = self.canvas.sheet(
            (self._tiles[0] * self._tile, self._tiles[1] * self._tile)
        ).surface
        sharp = pygame.transform.scale_by(picture.subsurface((MARGIN, MARGIN), self._tiles), 8)
        sheet.blit(pygame.transform.smoothscale(sharp, sheet.size))
        return sheet
