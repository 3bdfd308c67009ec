"""Draws the figures on the map, in their poses, with their health bars."""

import math

from pygame import FRect, Vector2

from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look, Tint
from shardkeep.ui.loop import actors
from shardkeep.ui.loop.actors import Actor, Spot
from shardkeep.ui.loop.grid import Grid
from shardkeep.ui.loop.scenery import shadow
from shardkeep.ui.loop.stage import Stage
from shardkeep.ui.toolkit.canvas import Canvas

HERO_SIZE, BOSS_SIZE, SOLDIER_SIZE, ENEMY_SIZE = 1.28, 1.7, 0.98, 1.04  # in figures
STANDS_AT = 0.2  # how far below a cell's centre the feet are, in figures
WIND_UP = (("weapon-arm", "rotate(-38 64 60)"),)
SWING = (("weapon-arm", "rotate(62 64 60)"),)
MOST_PER_SPOT = 6  # any more in one cell would be hidden anyway


def wearing(run: Run) -> tuple[str, ...]:
    return tuple(sorted(item.kind for item in run.hero.worn.values()))


def figure_size(grid: Grid, kind: str, is_boss: bool) -> float:
    sizes = {"hero": HERO_SIZE, "soldier": SOLDIER_SIZE}
    return grid.figure * (BOSS_SIZE if is_boss else sizes.get(kind, ENEMY_SIZE))


class Figures:
    def __init__(self, stage: Stage, grid: Grid, area: FRect) -> None:
        self._stage, self._grid = stage, grid
        self._bounds = area.inflate(-grid.figure * 0.6, -grid.figure * 0.3)
        self.drawn: list[tuple[Vector2, Actor]] = []  # feet and figures, back to front

    def locate(self, spot: Spot) -> Vector2:
        """The point on screen where a spot's feet are."""
        grid, bounds = self._grid, self._bounds
        x, y = grid.centre(*spot.cell)
        x, y = x + spot.offset.x * grid.figure, y + (spot.offset.y + STANDS_AT) * grid.figure
        return Vector2(min(max(x, bounds.left), bounds.right), min(y, bounds.bottom))

    def at(self, point: tuple[float, float]) -> Actor | None:
        reach = self._grid.figure * 0.42
        chest = Vector2(point) + (0, reach)  # noqa: RUF005 (vector addition)
        near = [(feet.distance_to(chest), a.id, a) for feet, a in self.drawn if not a.fell_at]
        gap, _, actor = min(near, default=(math.inf, 0, None))
        return actor if gap <= reach else None

    def draw(self, canvas: Canvas, time: float) -> None:
        """`time` drives breathing and bobbing, and is 0 under reduced motion."""
        crowds: dict[tuple[int, int, bool], int] = {}
        self.drawn = []
        for actor in self._stage.actors.values():
            crowd = (round(actor.spot.cell.x), round(actor.spot.cell.y), actor.kind == "soldier")
            crowds[crowd] = count = crowds.get(crowd, 0) + 1
            is_needed = (
                count <= MOST_PER_SPOT or actor.is_boss or (actor.is_fighting and count < 60)
            )
            if is_needed and not actor.is_waiting:
                self.drawn.append((self.locate(actor.spot), actor))
        self.drawn.sort(key=lambda pair: (pair[1].id == HERO, pair[0].y))
        for feet, actor in self.drawn:
            self._draw_one(canvas, actor, feet, time)
        for feet, actor in self.drawn:
            if (actor.is_fighting or actor.is_boss) and not actor.fell_at:
                self._draw_status(canvas, actor, feet)

    def _draw_one(self, canvas: Canvas, actor: Actor, feet: Vector2, time: float) -> None:
        stage, now = self._stage, self._stage.effects.now
        size = figure_size(self._grid, actor.kind, actor.is_boss)
        x, y = feet
        lift, tilt, squash, opacity = 0.0, 0, 0, 1.0
        pose: tuple[tuple[str, str], ...] = ()
        tint: Tint | None = "trance" if actor.is_entranced else None
        phase = actor.strike_phase(stage.clock) if stage.is_busy else None
        if actor.fell_at:
            fallen = min(1, (now - actor.fell_at) / actors.FALL_SECONDS)
            squash, opacity = 20 * int(fallen * 3), 1 if actor.id == HERO else 1.3 - fallen
        elif phase is not None:
            x, y = feet + actor.strike * (actors.lunge(phase) * self._grid.figure)
            if actor.id == HERO and actor.strike.length() > 0.15:  # a bow only recoils
                pose = WIND_UP if phase < 0.35 else SWING if phase < 0.8 else ()
        elif actor.is_walking and time:
            stride = math.sin(stage.clock * 4 * math.pi + actor.id)
            lift, tilt = abs(stride) * size * 0.05, 4 * round(stride)
        elif time:
            squash = 3 * (math.sin(time * 3.4 + actor.id) > 0.2)
        if now - actor.appeared_at < actors.APPEAR_SECONDS:
            opacity = (now - actor.appeared_at) / actors.APPEAR_SECONDS
        if time and now - actor.hurt_at < actors.FLASH_SECONDS:
            tint = "flash"
        gear = wearing(stage.run) if actor.id == HERO else ()
        if actor.id == HERO:
            halo = FRect(0, 0, size * 0.78, size * 0.27).move_to(center=(x, y))
            canvas.shape(chrome.ring, halo, palette.CREAM)
        shadow(canvas, (x, y), size)
        look = Look(gear, pose, None, actor.faces_left, tilt, squash, tint)
        canvas.sprite(actor.kind, (x, y - size * FEET - lift), size, look, opacity)

    def _draw_status(self, canvas: Canvas, actor: Actor, feet: Vector2) -> None:
        size = figure_size(self._grid, actor.kind, actor.is_boss)
        box = FRect(0, 0, size * 0.6, 8).move_to(midtop=(feet.x, feet.y + 3))
        is_ours = actor.kind in ("hero", "soldier") or actor.is_entranced
        canvas.box(chrome.plate, box, palette.INK, 1, 4)
        width = max(2, (box.w - 4) * actor.health / actor.full_health)
        canvas.fill(FRect(box.x + 2, box.y + 2, width, 4), palette.LIME if is_ours else palette.RED)
        if actor.is_entranced or actor.is_stunned:
            badge = "stun" if actor.is_stunned else "trance"
            canvas.sprite(badge, (feet.x, feet.y - size * 0.95), self._grid.figure * 0.45)
