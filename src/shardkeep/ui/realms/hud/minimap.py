"""The map in the corner: the rooms seen, the portals, chests, loot and the fighters."""

import pygame
from pygame import FRect

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.floor import PIT, SOLID
from shardkeep.campaigns.realms.space.layout import MARGIN, Layout
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

SEEN, UNSEEN, DEEP = "#a79bc4", "#5a4d78", "#3a3050"
ICONS = {"blacksmith": "anvil", "potion_seller": "potion", "hub": "portal_road"}
ICON = 17


class Minimap:
    def __init__(self, canvas: Canvas, run: Run, box: FRect) -> None:
        self._canvas, self._layout, self._run = canvas, run.layout, run
        floor = run.layout.floor
        self._tiles = (floor.width - 2 * MARGIN, floor.height - 2 * MARGIN)
        self._tile = min(box.w / self._tiles[0], box.h / self._tiles[1])
        self._box = FRect(0, 0, self._tiles[0] * self._tile, self._tiles[1] * self._tile)
        self._box.center = box.center
        self._seen, self._unseen = self._paint(SEEN), self._paint(UNSEEN)
        self._dot = canvas.sheet((3, 3)).surface
        self._dot.fill(palette.RED)

    def shows(self, canvas: Canvas, layout: Layout) -> bool:
        return self._canvas is canvas and self._layout is layout

    def places(self) -> tuple[list[int], list[tuple[str, Point]]]:
        """All that `draw_places` shows: the rooms seen, and each icon with its tile."""
        run, scene = self._run, self._run.scene
        icons = [(ICONS.get(s.kind, "portal"), (s.x, s.y)) for s in stations(run)]
        shut = (chest for chest in scene.chests if not chest.is_open and chest.room in scene.seen)
        icons += [("chest_golden", (chest.x, chest.y)) for chest in shut]
        icons += [("pouch", (loot.x, loot.y)) for loot in scene.loot if not loot.is_flying]
        if run.stage and not scene.is_cleared and scene.room != len(self._layout.rooms) - 1:
            icons.append(("skull" if run.stage.boss else "target", self._layout.rooms[-1].centre))
        return scene.seen[:], icons

    def draw_places(self) -> None:
        canvas, (seen, icons), picture = self._canvas, self.places(), self._unseen.copy()
        for room in seen:
            box = self._layout.rooms[room].moved(-MARGIN, -MARGIN)
            sides = (box.left, box.top, box.right - box.left, box.bottom - box.top)
            pixels = canvas.pixel_box(FRect([side * self._tile for side in sides]))
            picture.blit(self._seen, pixels, pixels)
        canvas.put(picture, self._box.topleft, "topleft")
        for icon, at in icons:
            canvas.sprite(icon, self._place(*at), ICON)

    def draw_fighters(self) -> None:
        canvas, hero = self._canvas, self._run.hero
        (left, top), tile = self._place(0, 0), self._tile * canvas.scale
        left, top = (
            left * canvas.scale - self._dot.width / 2,
            top * canvas.scale - self._dot.width / 2,
        )
        mobs = view.mobs_in_view(self._run)
        canvas.surface.fblits([(self._dot, (left + m.x * tile, top + m.y * tile)) for m in mobs])
        canvas.shape(chrome.disc, square(self._place(hero.x, hero.y), 9), palette.WHITE, 1, 2)

    def _place(self, x: float, y: float) -> Point:
        return self._box.x + (x - MARGIN) * self._tile, self._box.y + (y - MARGIN) * self._tile

    def _paint(self, colour: str) -> pygame.Surface:
        floor = self._layout.floor
        shades = dict.fromkeys(SOLID, palette.WELL) | {PIT: DEEP}
        pixels = {tile: bytes(pygame.Color(shades.get(tile, colour))) for tile in set(floor.tiles)}
        whole = b"".join(pixels[tile] for tile in floor.tiles)
        picture = pygame.image.frombytes(whole, (floor.width, floor.height), "RGBA")
        sharp = pygame.transform.scale_by(picture.subsurface((MARGIN, MARGIN), self._tiles), 4)
        sheet = self._canvas.sheet(self._box.size).surface
        sheet.blit(pygame.transform.smoothscale(sharp, sheet.size))
        return sheet
