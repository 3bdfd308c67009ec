"""Draws the actors on the map. All of a kind that share a place are one figure, with a count."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from pygame import FRect, Vector2

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.scene.actors import Actor, Spot
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.effects import Anchor, Body
from shardkeep.ui.loop.scene.figures import Figures, act_of, statuses
from shardkeep.ui.loop.scene.formation import at_cell
from shardkeep.ui.loop.scene.stage import Stage
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.gauge import draw_gauge

STANDS_AT = 0.2  # how far below a cell's centre the feet are, in figures
REACH = 0.42  # in figures: how high the chest is, and how near a pointer must come to it
ENEMY_SIZE, HERO_SIZE, BOSS_SIZE = 0.98, 1.28, 2.3  # in figures
LUNGE = 0.4  # of the way to a target
MOST_SEEN_ARRIVING = 3  # into a larger stack, nobody is seen to walk
BAR_STEPS = 24


class Stack(NamedTuple):
    leader: Actor
    members: list[Actor]


def draw_health(canvas: Canvas, box: FRect, share: float, is_ours: bool) -> None:
    share = math.ceil(BAR_STEPS * share) / BAR_STEPS
    draw_gauge(canvas, box, share, palette.LIME if is_ours else palette.RED)


def _count_box(count: int) -> FRect:
    return FRect(0, 0, 9 * len(str(count)) + 18, 19)


class ActorDrawing:
    def __init__(
        self, stage: Stage, animator: Animator, canvas: Canvas, grid: Grid, land: FRect
    ) -> None:
        self._stage, self._canvas, self._grid = stage, canvas.for_scene(), grid
        sizes = (grid.figure * ENEMY_SIZE, grid.figure * HERO_SIZE, grid.figure * BOSS_SIZE)
        self._figures = Figures(stage, animator, self._canvas, sizes)
        self._sorted_at = -1
        self._acting: list[Stack] = []
        self._bystanders: list[Stack] = []  # who stand still while a battle lasts
        self._groups: dict[Hashable, list[Stack]] = {}
        self._counts: list[tuple[Actor, int]] = []  # of the groups in which some are hidden
        self.hidden_below = math.inf  # by the close-up
        self.covered = FRect()  # by the shop, beneath which a crowd need not be drawn
        self.counts: list[FRect] = []  # as last drawn
        self._still_counts: list[FRect] = []  # those of the bystanders
        self.align(land)
        for count in (1, 10, 100):  # now, since the first of each width is slow
            self._draw_count(count, _count_box(count).move(-100, -100), is_ours=False)

    def align(self, land: FRect) -> None:
        """Take note of where the grid and the land now lie."""
        grid = self._grid
        bounds = land.inflate(-grid.figure * 0.6, -grid.figure * 0.3)
        self._bounds = (bounds.left, bounds.right, bounds.bottom)
        self._origin = Vector2(grid.centre(0, 0)) + Vector2(0, STANDS_AT * grid.figure)

    def locate(self, spot: Spot) -> Vector2:
        """The point on screen where a spot's feet are."""
        feet = self._origin + spot.cell * self._grid.cell + spot.offset * self._grid.figure
        left, right, bottom = self._bounds
        if not left <= feet.x <= right or feet.y > bottom:
            feet.update(min(max(feet.x, left), right), min(feet.y, bottom))
        return feet

    def body(self, anchor: Anchor) -> Body:
        if isinstance(anchor, Actor):
            return Body(self._feet(anchor), self._figures.of(anchor).height)
        return Body(self.locate(at_cell(*anchor.cell)), self._grid.figure)

    @property
    def drawn(self) -> list[tuple[Vector2, Actor]]:
        """The feet of each figure, and the actor that it shows."""
        self._sort()
        return [(self._feet(leader), leader) for leader, _ in self._bystanders + self._acting]

    def chest(self, feet: Vector2) -> Point:
        return feet.x, feet.y - self._grid.figure * REACH

    def at(self, point: Point) -> Actor | None:
        """The actor whose chest is nearest to a point, if any is within reach."""
        reach = self._grid.figure * REACH
        distance = (Vector2(point) + Vector2(0, reach)).distance_to
        near = [pair for pair in self.drawn if distance(pair[0]) <= reach and not pair[1].fell_at]
        return min(reversed(near), key=lambda pair: distance(pair[0]))[1] if near else None

    def company(self, actor: Actor) -> list[Actor]:
        """All that are counted together with an actor, itself included."""
        return [
            each for stack in self._groups.get(actor.station.group, []) for each in stack.members
        ]

    def fighters(self) -> Iterator[FRect]:
        """What no notice should cover."""
        for leader, _ in self._acting:
            if leader.is_fighting or leader is self._stage.hero:
                yield self.body(leader).box

    def bystanders(self) -> list[tuple[Actor, int]]:
        """All that `draw_bystanders` depends on."""
        self._sort()
        return [(leader, len(members)) for leader, members in self._bystanders]

    def draw_bystanders(self) -> None:
        for leader, _ in sorted(self._bystanders, key=lambda stack: self._feet(stack.leader).y):
            x, y = self._feet(leader)
            self._figures.of(leader).draw((x, y), "still", 0, leader.faces_left)
        self._still_counts = self._draw_counts(are_acting=False)

    def prepare(self) -> None:
        """Queue pictures ahead of need. Call it in every frame."""
        self._figures.prepare(("walk", "idle"), faces_either_way=True)

    def draw(self, *, is_battle_shown: bool) -> None:
        """Draw the actors. If the close-up shows the battle, its fighters only mark their place."""
        stage, canvas, scale = self._stage, self._canvas, self._canvas.scale
        self._sort()
        if is_battle_shown and stage.hero.is_fighting:
            self._draw_markers()
            self.counts = self._draw_counts(are_acting=True)
            return
        shown = [(self._stand_in(stack), stack.members) for stack in self._acting]
        placed = [(self._feet(actor), actor, members) for actor, members in shown]
        placed.sort(key=lambda entry: math.inf if entry[1] is stage.hero else entry[0].y)
        halo = FRect(0, 0, self._grid.figure, self._grid.figure * 0.35)
        canvas.shape(chrome.ring, halo.move_to(center=placed[-1][0]), palette.CREAM)
        self._figures.claim_time(len(placed))
        pictures = []
        for (x, y), actor, _ in placed:
            if self.covered.collidepoint(x, y):
                continue
            figure = self._figures.of(actor)
            clip, phase, tint = act_of(actor, stage, figure, stage.clock < actor.arrives_at)
            picture, left, top = figure.frame(clip, phase, actor.faces_left, tint)
            pictures.append((picture, (x * scale + left, y * scale + top)))
        canvas.surface.fblits(pictures)
        for feet, actor, members in placed:
            if (actor.is_fighting or actor.is_boss) and members and not actor.fell_at:
                self._draw_status(actor, members, feet)
        self.counts = self._draw_counts(are_acting=True)

    def _draw_markers(self) -> None:
        clock = self._stage.clock
        for leader, members in reversed(self._acting):
            if members and not leader.fell_at:
                x, y = self.locate(leader.spot(clock))
                self._figures.of(leader).draw((x, y), "still", 0, leader.faces_left)

    def _feet(self, actor: Actor) -> Vector2:
        clock = self._stage.clock
        feet = self.locate(actor.spot(clock))
        blow = actor.striking(clock) if actor.is_fighting else None
        if blow and blow.target and not self._stage.effects.is_calm:
            way = self.locate(blow.target.spot(clock)) - feet
            feet += way * min(LUNGE, self._grid.figure / (way.length() + 1)) * blow.reach(clock)
        return feet

    def _stand_in(self, stack: Stack) -> Actor:
        """The actor that represents a stack: in battle, whichever member is acting."""
        if len(stack.members) < 2 or not stack.leader.is_fighting:
            return stack.leader
        striking = (each for each in stack.members if each.striking(self._stage.clock))
        return next(striking, None) or max(stack.members, key=lambda each: each.hurt_at)

    def _sort(self) -> None:
        """Gather the actors into stacks, if anything has changed."""
        stage = self._stage
        if self._sorted_at == stage.changes:
            return
        self._sorted_at, self._bystanders, self._groups = stage.changes, [], {}
        self._acting = [Stack(stage.hero, [stage.hero])]
        together: dict[Hashable, list[Actor]] = defaultdict(list)
        for actor in stage.actors.values():
            if actor.is_waiting or actor is stage.hero:
                continue
            if actor.fell_at:
                self._acting.append(Stack(actor, []))
            else:
                together[actor.station.stack].append(actor)
        for members in together.values():
            leader = min(members, key=lambda each: (each.arrives_at, -each.level))
            stack = Stack(leader, members)
            self._groups.setdefault(leader.station.group, []).append(stack)
            is_still = not leader.is_fighting and stage.clock >= leader.arrives_at
            if stage.hero.is_fighting and is_still:
                self._bystanders.append(stack)
                continue
            self._acting.append(stack)
            if len(members) <= MOST_SEEN_ARRIVING and not leader.is_fighting:
                self._acting += [
                    Stack(each, [])
                    for each in members
                    if each.origin != leader.origin and stage.clock < each.arrives_at
                ]
        self._counts = [
            (stacks[-1].leader, count)
            for stacks in self._groups.values()
            if (count := sum(len(stack.members) for stack in stacks)) > len(stacks)
        ]

    def _draw_counts(self, *, are_acting: bool) -> list[FRect]:
        """Draw each group's count beside its figures. Returns what the counts cover."""
        is_battle = self._stage.hero.is_fighting
        taken = list(self._still_counts) if are_acting and is_battle else []
        for leader, count in self._counts:
            if are_acting == (leader.is_fighting or not is_battle):
                x, y = self.locate(leader.spot(self._stage.clock))
                box = _count_box(count)
                box.center = (x, y + 18) if leader.is_fighting else (x + 6, y + 5)
                if (other := box.collidelist(taken)) >= 0:
                    box.top = taken[other].bottom
                if box.collidelist(taken) < 0 and box.bottom < self.hidden_below:
                    self._draw_count(count, box, is_ours=leader.is_ours)
                    taken.append(box)
        return taken

    def _draw_count(self, count: int, box: FRect, *, is_ours: bool) -> None:
        canvas = self._canvas
        canvas.shape(chrome.plate, box, palette.PINE if is_ours else palette.INK)
        canvas.put(canvas.lettering(f"×{count}", 15, palette.WHITE, "heading"), box.center)

    def _draw_status(self, actor: Actor, members: list[Actor], feet: Vector2) -> None:
        figure = self._figures.of(actor)
        share = sum(each.health for each in members) / sum(each.full_health for each in members)
        if share < 1:
            width = self._grid.figure * (1.2 if actor.is_boss else 0.7)
            box = FRect(feet.x - width / 2, feet.y + 3, width, 8)
            draw_health(self._canvas, box, share, actor.is_ours)
        figure.draw_statuses((feet.x, feet.y), statuses(actor), self._stage.effects.now)
