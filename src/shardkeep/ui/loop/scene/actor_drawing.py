"""Draws the actors on the map, in their poses, with their health bars."""

import math
from dataclasses import replace

import pygame
from pygame import FRect, Vector2

from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.loop.scene import actors
from shardkeep.ui.loop.scene.actors import Actor, Spot
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.formation import Crowd
from shardkeep.ui.loop.scene.scenery import shadow
from shardkeep.ui.loop.scene.stage import Stage
from shardkeep.ui.play.poses import Pose, Poses
from shardkeep.ui.toolkit.canvas import Canvas, Point

STANDS_AT = 0.2  # how far below a cell's centre the feet are, in figures
REACH = 0.42  # in figures: how high the chest is, and how near a pointer must come to it
STRIDES_A_SECOND, BREATHS_A_SECOND = 8, 0.55
MOST_PER_CELL, MOST_FIGHTERS = 6, 40  # any more in one place would be hidden anyway
BAR_STEPS = 24
HERO_SIZE, BOSS_SIZE, SOLDIER_SIZE, ENEMY_SIZE = 1.28, 1.7, 0.98, 1.04  # in figures
POSES = Poses(
    breath=3,
    strides=(0, 4, 0, -4),
    bob=0.04,  # of the actor's size
    reach=1,  # of the actor's `strike`
    collapse=tuple(Look(squash=squash) for squash in (0, 20, 40, 60)),
    fade_delay=0.3,
)
HERO_POSES = replace(POSES, swings_arm=True, fade_delay=None)
# By whether the actor faces left. Looked up ahead, since hundreds may be walking.
WALK = [[POSES.at("walking", step / 4, left) for step in range(4)] for left in (False, True)]
STILL = [Pose(Look(flipped=left)) for left in (False, True)]
MOST_PICTURES = 600
Picture = tuple[pygame.Surface, Vector2]  # an actor on its shadow, and where in that its feet are
PictureKey = tuple[str, bool, Look, float]  # a kind, whether it is a boss, its look and its lift


def actor_size(grid: Grid, kind: str, is_boss: bool) -> float:
    sizes = {"hero": HERO_SIZE, "soldier": SOLDIER_SIZE}
    return grid.figure * (BOSS_SIZE if is_boss else sizes.get(kind, ENEMY_SIZE))


class Pictures(dict[PictureKey, Picture]):
    """Each is made when it is first asked for."""

    def __init__(self, canvas: Canvas, grid: Grid) -> None:
        self._canvas, self._grid = canvas, grid

    def __missing__(self, key: PictureKey) -> Picture:
        if len(self) > MOST_PICTURES:
            self.clear()
        kind, is_boss, look, lift = key
        size = actor_size(self._grid, kind, is_boss)
        sheet = self._canvas.sheet((size * 1.6, size * 1.6), is_transparent=True)
        x, y = size * 0.8, size * (0.8 + FEET)
        if kind == "hero":
            halo = FRect(0, 0, size * 0.78, size * 0.27).move_to(center=(x, y))
            sheet.shape(chrome.ring, halo, palette.CREAM)
        shadow(sheet, (x, y), size)
        sheet.sprite(kind, (x, y - size * (FEET + lift)), size, look)
        crop = sheet.surface.get_bounding_rect()
        foot = Vector2(x, y) * sheet.scale - crop.topleft
        self[key] = (sheet.surface.subsurface(crop).copy(), foot)
        return self[key]


def wearing(run: Run) -> tuple[str, ...]:
    return tuple(sorted(item.kind for item in run.hero.worn.values()))


class ActorDrawing:
    """Hundreds of actors are drawn every frame, so each is one ready-made picture."""

    def __init__(self, stage: Stage, canvas: Canvas, grid: Grid, land: FRect) -> None:
        self._stage, self._canvas, self._grid = stage, canvas, grid
        self._pictures = Pictures(canvas, grid)
        self.drawn: list[tuple[Vector2, Actor]] = []  # feet and actors, back to front
        self.align(land)

    def align(self, land: FRect) -> None:
        """Take note of where the grid and the land now lie."""
        grid = self._grid
        bounds = land.inflate(-grid.figure * 0.6, -grid.figure * 0.3)
        self._bounds = (bounds.left, bounds.right, bounds.bottom)
        self._origin = Vector2(grid.centre(0, 0)) + Vector2(0, STANDS_AT * grid.figure)
        for actor in self._stage.actors.values():
            actor.located = None

    def locate(self, spot: Spot) -> Vector2:
        """The point on screen where a spot's feet are."""
        feet = self._origin + spot.cell * self._grid.cell + spot.offset * self._grid.figure
        left, right, bottom = self._bounds
        if not left <= feet.x <= right or feet.y > bottom:
            feet.update(min(max(feet.x, left), right), min(feet.y, bottom))
        return feet

    def chest(self, feet: Vector2) -> Point:
        return feet.x, feet.y - self._grid.figure * REACH

    def at(self, point: Point) -> Actor | None:
        """The one whose chest is nearest, if any is within reach."""
        reach = self._grid.figure * REACH
        distance = (Vector2(point) + Vector2(0, reach)).distance_to
        near = [pair for pair in self.drawn if distance(pair[0]) <= reach and not pair[1].fell_at]
        return min(reversed(near), key=lambda pair: distance(pair[0]))[1] if near else None

    def preload(self, kind: str, is_boss: bool) -> None:
        """Make a kind's everyday pictures now, so that no frame of play has to."""
        for faces_left in (False, True):
            for pose in (POSES.at("standing", 0, faces_left), *WALK[faces_left]):
                _ = self._pictures[kind, is_boss, pose.look, pose.lift]

    def draw(self, time: float) -> None:
        """`time` drives breathing and walking, and is 0 under reduced motion.

        During a battle the road stands still, so `draw_bystanders` has drawn most of them.
        """
        self._sort_by_depth()
        is_battle = self._stage.hero.is_fighting
        self._draw_all([pair for pair in self.drawn if pair[1].is_fighting or not is_battle], time)

    def bystanders(self) -> list[Spot]:
        """Where each stands who is outside the battle, if there is one."""
        stage = self._stage
        if not stage.hero.is_fighting:
            return []
        return [actor.spot for actor in stage.actors.values() if not actor.is_fighting]

    def draw_bystanders(self) -> None:
        self._sort_by_depth()
        for feet, actor in self.drawn:
            if not (actor.is_fighting or actor.fell_at):
                look = STILL[actor.faces_left].look
                picture, foot = self._pictures[actor.kind, actor.is_boss, look, 0]
                self._canvas.surface.blit(picture, feet * self._canvas.scale - foot)

    def _draw_all(self, actor_drawing: list[tuple[Vector2, Actor]], time: float) -> None:
        stage, scale, surface = self._stage, self._canvas.scale, self._canvas.surface
        settled = stage.effects.now - actors.FALL_SECONDS
        step, breath = int(stage.clock * STRIDES_A_SECOND), time * BREATHS_A_SECOND
        for feet, actor in actor_drawing:
            if not time:
                pose = STILL[actor.faces_left]
            elif actor.is_walking:
                pose = WALK[actor.faces_left][(step + actor.id) % 4]
            else:
                pose = POSES.at("standing", breath + actor.id * 0.37, actor.faces_left)
            is_idle = not actor.fell_at and actor.hurt_at < settled > actor.appeared_at
            if is_idle and not actor.is_fighting and actor.id != HERO:
                picture, foot = self._pictures[actor.kind, actor.is_boss, pose.look, pose.lift]
                surface.blit(picture, feet * scale - foot)
            else:
                self._draw_acting(actor, feet, pose, may_flash=bool(time))
        for feet, actor in self.drawn:
            if (actor.is_fighting or actor.is_boss) and not actor.fell_at:
                self._draw_status(actor, feet)
        for crowd in stage.crowds:
            self._draw_count(crowd)

    def _draw_count(self, crowd: Crowd) -> None:
        """Beneath those who are shown, how many there are in all."""
        cast, canvas = self._stage.actors, self._canvas.for_scene()
        members = filter(None, map(cast.get, crowd.shown + crowd.reserve))
        count = sum(not (actor.fell_at or actor.is_waiting) for actor in members)
        places = [feet for feet, actor in self.drawn if actor.id in crowd.shown]
        if places and count > len(places):
            label = canvas.lettering(f"×{count}", 16, palette.WHITE, "heading")
            box = FRect(0, 0, canvas.measure(label)[0] + 14, 22)
            box.centerx = sum(feet.x for feet in places) / len(places)
            box.top = min(max(feet.y for feet in places) + 11, self._bounds[2] - box.h)
            box.left = max(box.left, self._bounds[0] - self._grid.figure * 0.3)
            canvas.box(chrome.plate, box, palette.INK, 0.9)
            canvas.put(label, box.center)

    def _sort_by_depth(self) -> None:
        stage, crowds = self._stage, dict[tuple[float, float], int]()
        self.drawn = []
        for actor in stage.actors.values():
            if actor.is_waiting or actor.is_in_reserve or actor is stage.hero:
                continue
            crowd = (actor.destination.cell.x, actor.destination.cell.y)
            crowds[crowd] = count = crowds.get(crowd, 0) + 1
            if count <= (MOST_FIGHTERS if actor.is_fighting else MOST_PER_CELL) or actor.is_boss:
                if actor.located is None or actor.located[0] is not actor.spot:
                    actor.located = (actor.spot, self.locate(actor.spot))
                self.drawn.append((actor.located[1], actor))
        self.drawn.sort(key=lambda pair: pair[0].y)
        self.drawn.append((self.locate(stage.hero.spot), stage.hero))

    def _draw_acting(self, actor: Actor, feet: Vector2, pose: Pose, may_flash: bool) -> None:
        """An actor that may be striking, hurt, arriving or falling."""
        stage, now = self._stage, self._stage.effects.now
        poses = HERO_POSES if actor.id == HERO else POSES
        phase = actor.strike_phase(stage.clock) if stage.is_busy else None
        is_hit = may_flash and now - actor.hurt_at < actors.FLASH_SECONDS
        if actor.fell_at:
            pose = poses.at("dying", (now - actor.fell_at) / actors.FALL_SECONDS, actor.faces_left)
        elif phase is not None:
            poses = poses if actor.strike.length() > 0.15 else POSES  # a bow only recoils
            pose = poses.at("striking", phase, actor.faces_left)
            feet = feet + actor.strike * (pose.forward * self._grid.figure)
        elif is_hit:
            pose = poses.at("hit", 0, actor.faces_left)
        look = pose.look
        opacity = min(pose.opacity, (now - actor.appeared_at) / actors.APPEAR_SECONDS)
        if actor.id == HERO:
            look = look._replace(wearing=wearing(stage.run))
        if is_hit or actor.is_entranced:
            look = look._replace(tint="flash" if is_hit else "trance")
        if not may_flash and now - actor.hurt_at < actors.MARK_SECONDS:
            mark = FRect(0, 0, self._grid.figure, self._grid.figure * 0.4).move_to(center=feet)
            self._canvas.shape(chrome.ring, mark, palette.WINE, 4)
        picture, foot = self._pictures[actor.kind, actor.is_boss, look, pose.lift]
        x, y = feet - foot / self._canvas.scale
        self._canvas.put(picture, (x, y), "topleft", opacity)

    def _draw_status(self, actor: Actor, feet: Vector2) -> None:
        canvas, size = self._canvas, actor_size(self._grid, actor.kind, actor.is_boss)
        box = FRect(feet.x - size * 0.3, feet.y + 3, size * 0.6, 8)
        is_ours = actor.kind in ("hero", "soldier") or actor.is_entranced
        share = math.ceil(BAR_STEPS * actor.health / actor.full_health) / BAR_STEPS
        if actor.health < actor.full_health:
            canvas.shape(chrome.gauge, box, share, palette.LIME if is_ours else palette.RED)
        if actor.is_entranced or actor.is_stunned:
            badge = "stun" if actor.is_stunned else "trance"
            canvas.sprite(badge, (feet.x, feet.y - size * 0.95), self._grid.figure * 0.45)
