"""The map after a run, on which each building of one kind shows what it did (L42)."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules.credit import credits_of_kind, summed
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Credit
from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.text import DOT, number, tr
from shardkeep.text.punctuation import labelled
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.hud.tooltips import building_tip, work_done
from shardkeep.ui.loop.scene.camera import Camera
from shardkeep.ui.loop.scene.scenery import Scenery, building_site
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.free_room import nearest_free
from shardkeep.ui.toolkit.screen import Screen, Ui

FOOT = 76
TRIES, REACH = 12, 40  # of a figure's search for room beside its building


class CreditMap(Screen):
    least = COMPACT

    def __init__(self, ui: Ui, run: Run, kind: str) -> None:
        super().__init__(ui)
        self._run, self._kind, self._credits = run, kind, credits_of_kind(run.state, kind)
        self._standing = {each.id: each for each in run.state.buildings}
        self._map: tuple[Canvas, Camera, pygame.Surface] | None = None

    def draw(self, canvas: Canvas) -> None:
        run, area = self._run, canvas.area.move_to(h=canvas.area.h - FOOT)
        if self._map is None or self._map[0] is not canvas:
            camera = Camera(run.world, area, canvas.scale, is_close=False)
            setting = (canvas, run.world, area)
            scenery = self.ui.terrain(setting, lambda: Scenery(*setting, camera.land_grid))
            placed = (Placed(each.kind, (each.x, each.y)) for each in run.state.buildings)
            self._map = (canvas, camera, scenery.compose(placed))
        canvas.put(self._map[2], area.topleft, "topleft")
        self._draw_foot(canvas, FRect(area.bottomleft, (area.w, FOOT)))
        self._draw_figures(canvas, self._map[1])

    def _draw_figures(self, canvas: Canvas, camera: Camera) -> None:
        """The best have the first choice of room. Any that finds none still has its tooltip."""
        taken: list[FRect] = []
        for key, credit in self._credits.items():
            if not (building := self._standing.get(key)):
                continue
            cell = (building.x, building.y)
            tip = partial(building_tip, self._run, building)
            widgets.explain(self.ui, f"building:{key}", camera.grid.square(cell), tip)
            amount = round((credit.damage or credit.healing) / 100) or credit.bred
            words = canvas.lettering(number(amount), 17, palette.INK, "heading")
            foot, _ = building_site(
                canvas, camera.grid, self._run.board.road, Placed(self._kind, cell)
            )
            wish = FRect(0, 0, canvas.measure(words)[0] + 14, 22).move_to(midtop=foot).move(0, -4)
            if box := nearest_free(wish, taken, camera.area, TRIES, REACH):
                canvas.shape(chrome.plate, box.inflate(4, 4), palette.INK)
                canvas.shape(chrome.plate, box, palette.GOLD if amount else palette.MUTED)
                canvas.put(words, box.center)
                taken.append(box)

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        widgets.strip(canvas, foot)
        place = FRect(0, 0, 200, 52).move_to(midright=(foot.right - 12, foot.centery + 2))
        close = partial(self.ui.close, self)
        widgets.button(self.ui, "done", place, tr("Done"), close, palette.LEAF, key=pygame.K_ESCAPE)
        canvas.sprite(self._kind, (foot.left + 44, foot.centery), 56)
        gone = [credit for key, credit in self._credits.items() if key not in self._standing]
        left, room = foot.left + 84, place.left - foot.left - 96
        at = (left, foot.centery - (11 if gone else 0))
        canvas.heading(self._sum([*self._credits.values()]), at, 24, anchor="midleft", fit=room)
        if gone:
            canvas.text(labelled(tr("Worn out"), self._sum(gone)), (left, at[1] + 29), 16, fit=room)

    def _sum(self, alike: list[Credit]) -> str:
        name = self._run.content.buildings[self._kind].name
        count = tr("{building} ×{count}", building=name, count=len(alike))
        return DOT.join((count, work_done(summed(self._kind, alike))))
