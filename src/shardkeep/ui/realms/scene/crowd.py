"""Draws the mobs in view, with the rings and bars that keep a crowd readable."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.rules import damage
from shardkeep.campaigns.realms.run import Run
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.play.animator import Animator, Figure
from shardkeep.ui.play.status_marks import status_tint
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import roles, strokes
from shardkeep.ui.realms.scene.actors import FOLLOW_THROUGH, Actor, Marks
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.gauge import draw_gauge, preload_gauge
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch

GAUGE_STEPS, GAUGE_HEIGHT = 16, 9
GAUGE_SECONDS = 4  # for which an ordinary mob shows its health after a hit
COVER_TICKS = 10  # between one look at who is shielded and the next
MOST_SEEN_THROUGH, MOST_MARKED = 3, 10
MOST_FLASHES = 8  # that begin in one frame, since each needs a new picture
# In a throng of more mobs than this, a clip has so many poses, and mobs change pose in turns.
THRONG, THRONG_POSES, THRONG_TURNS = 20, 6, 3
SLEEP_MARK = "M16 14 H84 V32 L46 68 H84 V86 H16 V68 L54 32 H16 Z"
Shown = list[tuple[Point, Actor]]  # each with its place on the canvas, back to front


class Bystander(NamedTuple):
    feet: Point  # on the canvas
    frame: BatchSprite  # placed from them
    cover: FRect | None = None  # the part of the canvas in which it may hide a mob


def draw_shadow(stamps: SpriteBatch, at: Point, radius: float) -> None:
    width = radius * TILE * 2.6
    at = (at[0], at[1] + radius * TILE / 2)
    stamps.shape(chrome.disc, at, (width, width * 0.4), palette.SHADOW, 0.36)


def draw_ring(stamps: SpriteBatch, at: Point, radius: float, colour: str, width: float) -> None:
    across, at = radius * TILE * 2.6 + 9 + 2 * width, (at[0], at[1] + radius * TILE / 2)
    stamps.shape(chrome.ring, at, (across, across * 0.42), colour, width, 0.14)


class Crowd:
    def __init__(self, stamps: SpriteBatch, animator: Animator, run: Run, marks: Marks) -> None:
        self._marks, self._outlined = marks, strokes.outliner()
        self._stamps, self._canvas, self._animator, self._run = stamps, stamps.canvas, animator, run
        self._covers: dict[int, int] = {}  # the shield-bearer of each mob that has one
        self._covers_due = self._turn = 0
        self._shown: Shown = []  # as last drawn, with the picture of each
        self._blits: list[tuple[pygame.Surface, Point]] = []

    def prepare(self, actors: Iterable[Actor]) -> None:
        """Give each its figure, and queue its frames: those of the nearest mobs first."""
        here = (self._run.hero.x, self._run.hero.y)
        for actor in sorted(actors, key=lambda it: math.dist(here, (it.mob.x, it.mob.y))):
            stats = actor.stats
            actor.figure = self.figure(
                stats.sprite, actor.size, chain(*stats.phases), stats.is_boss, actor.role
            )

    def figure(
        self,
        sprite: str,
        size: float,
        moves: Iterable[str],
        is_boss: bool,
        role: roles.Role | None = None,
    ) -> Figure:
        """A mob's figure, with its frames queued. Keep it if the mob is still to come."""
        outfit = roles.outfit(role, self._canvas.sprites, sprite) if role else ()
        figure = self._animator.figure(
            self._canvas, sprite, size, attached=outfit, is_lead=is_boss, has_shadow=True
        )
        preload_gauge(self._canvas, _gauge_size(size), palette.RED)
        attacks = [figure.pick(move, self._run.tables.moves[move].strike) for move in moves]
        figure.prepare(
            "walk", *attacks, *(("entrance", "downfall") if is_boss else ("flinch", "die"))
        )
        return figure

    def draw_ground_marks(self, shown: Shown) -> None:
        """Rings for elites and the summoned, and a line from a shield to each mob it covers."""
        bearers = {}
        for at, actor in shown:
            mob = actor.mob
            if mob.elite and mob.health:
                draw_ring(self._stamps, at, actor.stats.radius, colour_of(actor), 4)
                if actor.role is roles.SHIELD:
                    bearers[mob.id] = at
            elif mob.summoner is not None and mob.health:
                draw_ring(self._stamps, at, actor.stats.radius, roles.SUMMON.colour, 2.5)
        if not bearers:
            self._covers = {}
            return
        self._find_covers(shown)
        for at, actor in shown:
            if (bearer := bearers.get(self._covers.get(actor.mob.id, -1))) and actor.mob.health:
                strokes.line(self._canvas, roles.SHIELD.colour, (0, 10), (bearer, at), 3)
                draw_ring(self._stamps, at, actor.stats.radius, roles.SHIELD.colour, 2.5)

    def draw_bodies(
        self, shown: Shown, others: list[Bystander], clock: GameClock, now: float, may_leap: bool
    ) -> None:
        """`now` is on the effects' clock. A mob that a bigger one hides is seen through it."""
        scale, is_throng, blits = self._canvas.scale, len(shown) > THRONG, []
        tick, time, flashes = clock.now, clock.time, 0
        marked: list[tuple[Actor, Point]] = []
        self._turn = turn = (self._turn + 1) % THRONG_TURNS
        for (x, y), actor in shown:
            mob, frame, y = actor.mob, actor.frame, y + actor.drop
            is_lit = now < actor.flash_ends
            if is_lit and not actor.is_lit:
                is_lit, flashes = flashes < MOST_FLASHES, flashes + 1
            if mob.id % THRONG_TURNS == turn or is_lit != actor.is_lit or not (is_throng and frame):
                actor.is_lit = is_lit
                frame = actor.frame = self._frame_of(actor, tick, time, is_throng)
            if time - actor.swung_at < FOLLOW_THROUGH and may_leap:
                share = actor.lunged(time)
                x, y = x + actor.lunge[0] * share, y + actor.lunge[1] * share
            if mob.health and (mob.afflictions or time < actor.stagger_ends):
                marked.append((actor, (x, y)))
            blits.append((frame[0], (x * scale + frame[1], y * scale + frame[2])))
        self._shown, self._blits = shown, blits
        self._canvas.surface.fblits(self._merged(others) if others else blits)
        for index in _hidden(shown, others):
            _blit_faintly(self._canvas.surface, *blits[index])
        for actor, feet in marked[-MOST_MARKED:]:
            assert actor.figure
            stagger = ["stagger"] if time < actor.stagger_ends else []
            actor.figure.draw_statuses(feet, [*self._statuses(actor), *stagger], time)

    def _merged(self, others: list[Bystander]) -> list[tuple[pygame.Surface, Point]]:
        """The mobs' pictures and the others', back to front."""
        scale, pairs = self._canvas.scale, zip(self._shown, self._blits, strict=True)
        depths = [
            (math.inf if actor.role else y + actor.drop, blit) for ((_, y), actor), blit in pairs
        ]
        for (x, y), (picture, left, top), _ in others:
            depths.append((y, (picture, (x * scale + left, y * scale + top))))
        return [blit for _, blit in sorted(depths, key=lambda pair: pair[0])]

    def _statuses(self, actor: Actor) -> list[str]:
        return [self._marks[debuff] for debuff in actor.mob.afflictions]

    def _frame_of(self, actor: Actor, tick: float, time: float, is_throng: bool) -> BatchSprite:
        assert actor.figure
        (clip, phase), mob = actor.pose(self._run, tick, time), actor.mob
        if is_throng and not actor.stats.is_boss:
            phase = (phase * THRONG_POSES + 1e-6) // 1 / THRONG_POSES + 1e-6
        tint = status_tint(self._statuses(actor)) if mob.afflictions and mob.health else None
        tint = "flash" if actor.is_lit else tint
        frame = actor.figure.frame(clip, phase, actor.is_flipped, tint)
        if actor.role and mob.health:
            return self._outlined(frame, actor.role.colour, self._canvas.pixels(3))
        if (
            actor.stats.is_boss and actor.stats.size != "boss" and mob.health
        ):  # or he could be missed
            return self._outlined(frame, palette.WOUND, self._canvas.pixels(3))
        return frame

    def show_through(self, covered: list[FRect]) -> None:
        """Draw again, faintly, each waking mob that a panel hides, or a boss whose head it does."""
        chests = [
            (x, y + it.body.top, 1, -it.body.top - it.chest)
            if it.stats.is_boss
            else (x, y - it.chest, 1, 1)
            for (x, y), it in self._shown
        ]
        for index in sorted({index for box in covered for index in box.collidelistall(chests)}):
            if (mob := self._shown[index][1].mob).health and mob.mode != "asleep":
                _blit_faintly(self._canvas.surface, *self._blits[index])

    def draw_labels(self, shown: Shown, time: float, ambient_time: float) -> list[FRect]:
        """Returns their boxes. A bar needs room: elites' come first, then the latest hit."""
        stamps, gauged = self._stamps, []
        taken: list[FRect] = []
        for at, actor in shown:
            mob = actor.mob
            if not mob.health:
                continue
            if mob.mode == "asleep":
                self._draw_sleep_marks(at, actor, ambient_time / 2 + mob.id * 0.37)
            if (mob.elite or time - actor.hit_at < GAUGE_SECONDS) and not actor.stats.is_boss:
                gauged.append((math.inf if mob.elite else actor.hit_at, mob.id, at, actor))
        for _, _, (x, y), actor in sorted(gauged, reverse=True):
            size = _gauge_size(actor.size)
            box = FRect(x - size[0] / 2, y + actor.drop + 6, *size)
            if box.collidelist(taken) < 0:
                taken.append(box)
                step = math.ceil(GAUGE_STEPS * actor.mob.health / actor.stats.max_health)
                share = min(1, step / GAUGE_STEPS)
                draw_gauge(self._canvas, box, share, colour_of(actor))
                if actor.mob.id in self._covers:
                    stamps.sprite(roles.SHIELD.emblem, (box.left - 6, box.centery), 18)
        return taken

    def _find_covers(self, shown: Shown) -> None:
        run = self._run
        if run.state.tick >= self._covers_due:
            covers = ((actor.mob.id, damage.cover_of(run, actor.mob)) for _, actor in shown)
            self._covers = {mob: cover.source for mob, cover in covers if cover}
            self._covers_due = run.state.tick + COVER_TICKS

    def _draw_sleep_marks(self, at: Point, actor: Actor, breaths: float) -> None:
        x = at[0] + actor.size * (-0.3 if actor.is_flipped else 0.3)
        for age in (breaths % 1, (breaths + 0.5) % 1):
            side, centre = (
                10 + 3 * int(age * 3),
                (x + 10 * age, at[1] - actor.chest * 2.1 - 26 * age),
            )
            self._stamps.shape(chrome.glyph, centre, (side, side), SLEEP_MARK, palette.SKY, 22)


def colour_of(actor: Actor) -> str:
    if actor.role:
        return actor.role.colour
    return palette.GOLD if actor.mob.elite else palette.RED


def _gauge_size(figure: float) -> Point:
    return 20 + figure * 0.36, GAUGE_HEIGHT


def _hidden(shown: Shown, others: list[Bystander]) -> Iterator[int]:
    """The places in `shown` of the first few living mobs whose middle a bigger one covers."""
    found = 0
    covers: list[FRect] = []
    behind = sorted(((it.feet[1], it.cover) for it in others if it.cover), key=lambda it: it[0])
    for index in range(len(shown) - 1, -1, -1):
        at, actor = shown[index]
        while behind and behind[-1][0] > at[1] + actor.drop:
            covers.append(behind.pop()[1])
        if actor.size > 100:
            if actor.mob.health:
                covers.append(actor.body.move(at))
        elif covers and FRect(at[0], at[1] - actor.chest, 1, 1).collidelist(covers) >= 0:
            if actor.mob.health:
                yield index
                if (found := found + 1) == MOST_SEEN_THROUGH:
                    return


def _blit_faintly(surface: pygame.Surface, picture: pygame.Surface, at: Point) -> None:
    """By laying what was there over it again, as fading a packed picture would unpack it."""
    area = picture.get_rect(topleft=at).clip(surface.get_rect())
    if not area:
        return
    before = surface.subsurface(area).copy()
    before.set_alpha(120)
    surface.blit(picture, at)
    surface.blit(before, area)
