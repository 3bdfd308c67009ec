"""Draws the close-up: the two sides, each fighter's health, and the buildings that help."""

import math
from collections.abc import Iterator

from pygame import FRect, Surface, Vector2

from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.text import number, tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.close_up.backdrop import HORIZON, Backdrop
from shardkeep.ui.loop.close_up.battle_line import DENSE, ROOMY, BattleLine, Spacing
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.hud.banners import draw_boss_bar
from shardkeep.ui.loop.scene.actor_drawing import draw_health
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.loop.scene.effects import Anchor, Body
from shardkeep.ui.loop.scene.figures import Figures, act_of, statuses
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.loop.scene.scenery import stand
from shardkeep.ui.play.animator import Figure
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.notices import scaled

HERO_SIZE, BOSS_SIZE, TOWER, FIRE = 132, 240, 96, 64
HERO_AT, HERO_FEET, BOSS_FEET = 0.34, 238, 268  # a share of the width, and two heights
ALLY_GAP, FOE_GAP, CROWD_GAP, BOSS_GAP = 96, 186, 120, 215  # from the hero
MARGIN = 34
MOST_TOWERS, MOST_GONE = 4, 30
WALKING_SPEED = 150  # units a second of game time
SETTLING = 9  # the share of the way to its place that a fighter goes in a second, unslowed
ENTRY = 130  # from how far behind its place an enemy comes in
AWAY = 30  # from his place
GLOOM_SECONDS = 0.8  # over which a boss's red light comes and goes
PASSING, LANES = (
    120,
    (186, 284),
)  # how near the hero a runner swerves, and the heights that he takes
ARMS_LENGTH = 0.45  # of the heights of two fighters together


class BattleView:
    """Draws a battle in the close-up. Positions count from the corner of its box."""

    def __init__(self, context: LoopContext, canvas: Canvas, size: Point) -> None:
        run, self._stage, self._canvas = context.run, context.stage, canvas.for_scene()
        self._context, self._run, self.box = context, run, FRect((0, 0), size)
        self._backdrop = Backdrop(canvas, landscapes()[run.world.landscape], size)
        context.animator.jobs.append(self._backdrop.painting)
        self._figures = {
            spacing: Figures(
                self._stage, context.animator, self._canvas, (spacing.size, HERO_SIZE, BOSS_SIZE)
            )
            for spacing in (ROOMY, DENSE)
        }
        self._ours, self._theirs = BattleLine(-1), BattleLine(1)
        self._places: dict[Actor, Vector2] = {}  # of those who are shown
        self._feet: dict[Actor, Vector2] = {}  # on their way there
        self._cast: dict[Actor, Figure] = {}
        self._bodies: dict[Actor, Body] = {}  # as last drawn
        self._gone: dict[Actor, Body] = {}  # the same of the fallen, whose numbers outlast them
        self._pictures: list[tuple[Surface, Point]] = []  # as last drawn, in pixels
        self._members: list[Actor] = []
        self._towers: list[Placed] = []
        self._mustered_at, self._clock, self._now = -1, 0.0, 0.0
        self._scroll = self._battle_scroll = self._gloom = 0.0

    def prepare(self) -> None:
        """Queue pictures ahead of need. Call it in every frame."""
        clips = ("idle", "strike", "flinch", "die")
        self._figures[ROOMY].prepare(clips, faces_either_way=False)
        self._figures[DENSE].prepare(
            clips[:2] if self._run.state.cycles else (), faces_either_way=False
        )

    def holds(self, anchor: Anchor) -> bool:
        return isinstance(anchor, Actor) and (anchor.is_fighting or not anchor.is_enemy)

    def body(self, anchor: Anchor) -> Body | None:
        """Where a fighter or building is shown. One with no room counts as at its side's edge."""
        if isinstance(anchor, Placed):
            if anchor not in self._towers:
                return None
            return Body(self._tower_foot(self._towers.index(anchor) % MOST_TOWERS), TOWER * 1.1)
        if anchor in self._bodies or not self.holds(anchor):
            return self._bodies.get(anchor)
        if anchor in self._gone:
            return self._gone[anchor]
        x = self.box.left + MARGIN if anchor.is_ours else self.box.right - MARGIN
        return Body(Vector2(x, self.box.top + HERO_FEET), DENSE.size)

    def fighters(self) -> Iterator[tuple[Actor, FRect]]:
        return ((actor, body.box) for actor, body in self._bodies.items() if not actor.fell_at)

    def covered(self) -> Iterator[FRect]:
        """What no words may lie on: each fighter in its pose, the falling too."""
        ratio = 1 / self._canvas.scale
        return (scaled(FRect(at, picture.size), ratio) for picture, at in self._pictures)

    def draw(self) -> None:
        stage, canvas, boss = self._stage, self._canvas, self._stage.boss
        self._muster()
        self._move()
        self._cast[stage.hero] = self._figure(stage.hero)  # whose gear may have changed
        jolt = stage.effects.jolt
        self._backdrop.draw(self.box, self._scroll - jolt, self._gloom)
        self._draw_buildings()
        corner = Vector2(self.box.left + jolt, self.box.top)
        self._bodies = {
            actor: Body(corner + self._lunging(actor), figure.height)
            for actor, figure in self._cast.items()
        }
        self._draw_headings(boss)
        self._draw_fighters()
        stage.effects.draw(canvas, self.body, ROOMY.size, stage.clock)

    def _muster(self) -> None:
        stage, width = self._stage, self.box.w
        if self._mustered_at == stage.changes:
            return
        fallen = [(actor, body) for actor, body in self._bodies.items() if actor.fell_at]
        self._gone = dict([*self._gone.items()][-MOST_GONE:] + fallen)
        self._mustered_at, hero_x = stage.changes, width * HERO_AT
        members = [a for a in stage.actors.values() if self.holds(a) and not a.is_waiting]
        self._members = [actor for actor in members if actor is not stage.hero]
        self._members.sort(
            key=lambda actor: (actor.gap, actor.health)
        )  # as the hero will meet them
        bosses = [actor for actor in self._members if actor.is_boss]
        foes = [actor for actor in self._members if not (actor.is_ours or actor.is_boss)]
        self._places = {stage.hero: Vector2(hero_x, HERO_FEET)}
        for index, boss in enumerate(bosses):
            self._places[boss] = Vector2(hero_x + BOSS_GAP + 90 * index, BOSS_FEET - 30 * index)
        front = hero_x - ALLY_GAP
        self._ours.set_members([actor for actor in self._members if actor.is_ours], front - MARGIN)
        self._places |= self._ours.places(front, front - MARGIN)
        front = hero_x + (BOSS_GAP + BOSS_SIZE * 0.66 if bosses else FOE_GAP)
        self._theirs.set_members(foes, width - MARGIN - front)
        if self._theirs.spacing is DENSE and not bosses:
            front = hero_x + CROWD_GAP
        self._places |= self._theirs.places(front, width - MARGIN - front)
        self._feet = {actor: self._feet.get(actor) or self._entry(actor) for actor in self._places}
        self._cast = {actor: self._figure(actor) for actor in self._places}
        self._towers = [Placed(tower.kind, (tower.x, tower.y)) for tower in stage.towers.values()]
        if stage.hero.is_fighting:
            self._battle_scroll = self._scroll

    def _entry(self, actor: Actor) -> Vector2:
        return self._places[actor] + (0 if actor.is_ours or actor.is_boss else ENTRY, 0)

    def _move(self) -> None:
        """Scroll the road between battles, and the fallen with it."""
        stage, is_calm = self._stage, self._context.ui.settings.reduced_motion
        walked = 0.0 if stage.hero.is_fighting or is_calm else stage.clock - self._clock
        passed = 1 if is_calm else min(1, (stage.effects.now - self._now) * SETTLING)
        drift, boss = (stage.effects.now - self._now) / GLOOM_SECONDS, stage.boss
        self._gloom = min(1, max(0, self._gloom + (drift if boss and not boss.fell_at else -drift)))
        self._clock, self._now = stage.clock, stage.effects.now
        self._scroll += walked * WALKING_SPEED
        for actor, feet in self._feet.items():
            if actor.fell_at:
                feet.x -= walked * WALKING_SPEED
            else:
                feet += (self._places[actor] - feet) * passed

    def _figure(self, actor: Actor) -> Figure:
        return self._figures[self._spacing(actor)].of(actor)

    def _spacing(self, actor: Actor) -> Spacing:
        if actor is self._stage.hero or actor.is_boss:
            return ROOMY
        return (self._ours if actor.is_ours else self._theirs).spacing

    def _lunging(self, actor: Actor) -> Vector2:
        """Where an actor's feet are, on its way to whoever it strikes."""
        feet, clock, blow = self._feet[actor], self._stage.clock, actor.blow
        if not (blow and blow.runs_up and blow.target in self._feet) or self._stage.effects.is_calm:
            return feet
        assert blow.target
        apart = (self._cast[actor].height + self._cast[blow.target].height) * ARMS_LENGTH
        beside = self._feet[blow.target] + (-apart if actor.is_ours else apart, 1)
        at, hero = feet.lerp(beside, blow.reach(clock)), self._stage.hero
        if hero not in (actor, blow.target) and not actor.is_boss:  # he goes round the hero
            nearness = 1 - abs(at.x - self._feet[hero].x) / PASSING
            share = min(1, 2 * max(0, nearness), 4 * blow.reach(clock))
            at.y += (min(LANES, key=lambda lane: abs(lane - feet.y)) - at.y) * share
        return at

    def _draw_fighters(self) -> None:
        stage, canvas, scale = self._stage, self._canvas, self._canvas.scale
        is_marching, boss = stage.is_busy and not stage.hero.is_fighting, stage.boss
        has_won = boss and boss.fell_at and not self._run.state.battle
        self._figures[ROOMY].claim_time(len(self._bodies))
        pictures = self._pictures = []
        for actor, (feet, _) in sorted(self._bodies.items(), key=lambda pair: pair[1].feet.y):
            figure = self._cast[actor]
            is_walking = is_marching or self._feet[actor].distance_to(self._places[actor]) > 6
            clip, phase, tint = act_of(actor, stage, figure, is_walking)
            if has_won and clip == "idle":
                clip, phase = "cheer", stage.effects.now / figure.seconds("cheer")
            picture, left, top = figure.frame(clip, phase, not actor.is_ours, tint)
            pictures.append((picture, (feet.x * scale + left, feet.y * scale + top)))
        canvas.surface.fblits(pictures)
        for actor, (feet, _) in self._bodies.items():
            if not (actor.fell_at or actor.is_boss):
                is_away = feet.distance_to(self._feet[actor] + self.box.topleft) > AWAY
                if actor is stage.hero or not is_away:  # or it would cross the others' bars
                    self._draw_health(actor, feet)
                if marks := statuses(actor):
                    self._cast[actor].draw_statuses((feet.x, feet.y), marks, stage.effects.now)

    def _draw_health(self, actor: Actor, feet: Vector2) -> None:
        canvas, is_dense = self._canvas, self._spacing(actor) is DENSE
        box = (
            FRect(feet.x - 14, feet.y, 28, 7)
            if is_dense
            else FRect(feet.x - 32, feet.y + 4, 64, 16)
        )
        draw_health(canvas, box, actor.health / actor.full_health, actor.is_ours)
        if not is_dense:
            self._context.ui.notices.keep_fighters_clear(canvas, [box])
            canvas.heading(number(math.ceil(actor.health)), box.center, 14, palette.WHITE)
        for rank in range(actor.rank):
            mark = widgets.square((box.left - box.h / 2, box.centery - 5 * rank), box.h * 0.5 + 6)
            canvas.shape(chrome.glyph, mark, chrome.UP, palette.GOLD)

    def _tower_foot(self, index: int) -> Vector2:
        x = self.box.w * HERO_AT - 30 - 66 * index + self._battle_scroll - self._scroll
        return Vector2(self.box.left + x, self.box.top + HORIZON + 6)

    def _draw_buildings(self) -> None:
        canvas, towers = self._canvas, self._towers
        if self._context.ui.settings.reduced_motion and not self._stage.hero.is_fighting:
            return
        for index, tower in enumerate(towers[:MOST_TOWERS]):
            x, y = self._tower_foot(index)
            stand(canvas, tower.kind, (x, y), TOWER)
        if len(towers) > MOST_TOWERS:
            x, y = self._tower_foot(0)
            canvas.heading(f"×{len(towers)}", (x + 24, y - 66), 18, palette.WHITE, "midleft")
        multiplier, fire = self._stage.boost
        if fire:
            x, y = self._tower_foot(0) + Vector2(104, 10)
            canvas.shape(chrome.glow, FRect(x - 70, y - 62, 140, 84), "#ffc860", 0.14)
            stand(canvas, fire.kind, (x, y), FIRE)
            label = tr("Damage ×{multiplier}", multiplier=number(multiplier))
            box = canvas.heading(label, (x, y - FIRE), 15, palette.GOLD)
            self._context.ui.notices.keep_clear(canvas, box)

    def _draw_headings(self, boss: Actor | None) -> None:
        """A boss's health, and the size of a side that is too large to count at a glance."""
        canvas, box, notices = self._canvas, self.box, self._context.ui.notices
        if boss:
            bar = FRect(0, 0, box.w * 0.5, 42).move_to(topleft=(box.left + 8, box.top + 5))
            draw_boss_bar(self._context, boss, bar)
            notices.keep_clear(canvas, bar)
        living = [actor for actor in self._members if not actor.fell_at]
        allies = sum(actor.is_ours for actor in living)
        if allies > len(ROOMY.rows):
            text = tr_count("{count} ally", "{count} allies", allies)
            at = (box.left + 12, box.top + (48 if boss else 8))
            notices.keep_clear(canvas, canvas.heading(text, at, 19, palette.LIME, "topleft"))
        if (foes := len(living) - allies) > len(ROOMY.rows):
            text = tr_count("{count} enemy", "{count} enemies", foes)
            at = (box.right - 12, box.top + 8)
            notices.keep_clear(canvas, canvas.heading(text, at, 19, palette.WOUND, "topright"))
