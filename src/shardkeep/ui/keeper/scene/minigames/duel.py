"""The two fighters of a mini-game, and the blows between them as they set out and land."""

import math
from dataclasses import replace
from typing import Any

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.state import HERO
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import Layout
from shardkeep.ui.keeper.scene.actors import Actor, Move
from shardkeep.ui.keeper.scene.effects import Kind, draw_burst, shake
from shardkeep.ui.keeper.scene.figures import draw_actor, draw_health, figure_of
from shardkeep.ui.keeper.scene.formation import Formation
from shardkeep.ui.keeper.scene.minigames.staging import BOSS, Blow, Spot, Stage, Staging
from shardkeep.ui.toolkit.canvas import Canvas, Point

GLIDE, HOP_GLIDE, HOP = 9, 26, 0.5  # how quickly they take their places, and the hero's hop
ONLOOKERS = [Spot(1212, -8), Spot(968, -8), Spot(1185, 105), Spot(1020, 120), Spot(1240, 150)]
ALLIES = [Spot(50, 20), Spot(100, 70), Spot(30, 90), Spot(150, 105)]
THROW_SECONDS = 0.12


def size_in_duel(context: KeeperContext, layout: Layout, actor: Actor, hero_scale: float) -> float:
    size = Formation(context.tables, layout, ()).full_size(actor)
    return round(size * hero_scale) if actor.id == HERO else size


def instructions(canvas: Canvas, layout: Layout, how: str) -> pygame.Surface:
    """A mini-game's instructions, wrapped to fit beside the Start button."""
    return canvas.wrapped(tr(how), layout.log.union(layout.shards).w - 270, 18, palette.TEXT)


class Duel:
    def __init__(self, context: KeeperContext, hero: Actor, boss: Actor, is_real: bool) -> None:
        """If it `is_real`, the last blow is the one that the rules deal."""
        self._context, self._ui, self._is_real = context, context.ui, is_real
        fresh: dict[str, Any] = {"move": None, "clip": None, "hurt_at": -math.inf, "statuses": ()}
        self.hero, self.boss = replace(hero, **fresh), replace(boss, **fresh)
        self.clock = self._drawn_at = 0.0
        context.director.reactions.words.clear()

    def begin(self, staging: Staging[Any]) -> None:
        """Start the duel. In a resumed puzzle, earlier blows count as long landed."""
        self.staging, self._beat = staging, staging.beat()
        self._arrivals = [-math.inf] * len(staging.outcomes())
        self._landed, self._struck = len(self._arrivals), (Spot(), -math.inf, 1.0)
        self.ended_at: float | None = None  # when the last blow landed
        self.lost: int | None = 0  # health, to that blow; None if its size is hidden

    def update(self, seconds: float, is_playing: bool) -> None:
        staging, outcomes = self.staging, self.staging.outcomes()
        self.clock += seconds
        self.boss.stance = "channel" if is_playing else "idle"
        self.hero.stance = "guard" if is_playing else "idle"
        if self.ended_at is not None and staging.puzzle.score == 1:
            self.hero.stance = "cheer"
        if (beat := staging.beat()) != self._beat and is_playing:
            self._ui.speaker.play("beat")
        self._beat = beat
        if new := len(outcomes) - len(self._arrivals):
            self._arrivals += [self.clock + staging.rush] * new
            self.boss.move = Move(staging.clip, self.clock - THROW_SECONDS, self.clock + 0.05)
            self._ui.speaker.play(staging.sound)
        while self._landed < len(outcomes) and self.clock >= self._arrivals[self._landed]:
            self._land(outcomes[self._landed])
        if staging.puzzle.score is not None and self._landed == len(outcomes):
            self.finish()

    def finish(self) -> None:
        """Show what the blow has cost."""
        if self.ended_at is not None:
            return
        self.ended_at, director, score = (
            self.clock,
            self._context.director,
            self.staging.puzzle.score,
        )
        self._ui.speaker.play("perfect" if score == 1 else "block" if score else "fumble")
        if self._is_real and (blow := director.take_blow(self.boss.id)):
            self.hero.health_before, self.hero.health = self.hero.health or 0, blow.health
            self.hero.hurt_at, self.lost = self.clock, blow.amount
            director.reactions.show_wound(self.hero, blow.amount)

    def _land(self, stopped: float) -> None:
        self._landed += 1
        self._struck = (self.staging.impact(stopped), self.clock, stopped)
        if stopped < 1:
            self.hero.wound(self.hero.health, self.clock)
            self._ui.speaker.play("hurt")
        elif not self.staging.is_dodged:
            self.hero.play("block", self.clock)
        if stopped:
            self._ui.speaker.play("dodge" if self.staging.is_dodged else "parry")

    def draw(self, canvas: Canvas, layout: Layout, shows_puzzle: bool) -> dict[str, FRect]:
        """Returns where the things that can be pointed at are."""
        staging, time = self.staging, self._ui.ambient_time
        stage, passed = Stage(canvas, layout, time, staging.swaps), self.clock - self._drawn_at
        self._drawn_at = self.clock
        staging.draw_back(stage)
        self._draw_onlookers(stage, layout, is_in_front=False)
        staging.draw_set(stage)
        self._draw_fighter(stage, layout, self.boss, BOSS, passed)
        self._draw_onlookers(stage, layout, is_in_front=True)
        head = self._draw_fighter(stage, layout, self.hero, staging.hero, passed)
        places = staging.draw(stage, self._blows()) if shows_puzzle else {}
        spot, struck_at, stopped = self._struck
        if not (stopped and staging.is_dodged):
            kind: Kind = "parry" if stopped else "hit"
            draw_burst(
                canvas, kind, stage.at(spot), staging.colour, self.clock - struck_at, not time
            )
        if time and not stopped:
            shake(canvas, layout.field, self.clock - struck_at)
        self._context.director.reactions.words.draw(canvas, lambda _: head, layout.field)
        return places

    def _draw_onlookers(self, stage: Stage, layout: Layout, *, is_in_front: bool) -> None:
        """Draw the rest of each side, dimmed. Two stand before the boss, who could hide them."""
        party = self._context.director.actors.values() if self._is_real else ()
        others = [it for it in party if not it.has_fallen and it.id != self.boss.id]
        enemies = zip((it for it in others if it.is_enemy), ONLOOKERS, strict=False)
        allies = zip((it for it in others if it.post and it.health), ALLIES, strict=False)
        for actor, spot in sorted([*enemies, *allies], key=lambda pair: -pair[1].y):
            if is_in_front != (spot.y < 0):
                continue
            waiting = replace(actor, tint="dim", stance=None, move=None, clip=None, statuses=())
            waiting.is_walking = False
            placed = actor.post.size if actor.post else actor.size  # none if the game resumed here
            size = placed or size_in_duel(self._context, layout, actor, 1)
            draw_actor(self._context, waiting, stage.at(spot), size, math.inf)

    def _blows(self) -> list[Blow]:
        rush, blows = self.staging.rush, []
        for stopped, arrival in zip(self.staging.outcomes(), self._arrivals, strict=False):
            since = self.clock - arrival
            blows.append(Blow(stopped, min(1, max(0, 1 + since / rush)) if rush else 1, since))
        return blows

    def _draw_fighter(
        self, stage: Stage, layout: Layout, actor: Actor, spot: Spot, passed: float
    ) -> Point:
        """Returns a point beside its shoulder, for words."""
        canvas, is_hero, (x, floor) = stage.canvas, actor.id == HERO, stage.at(spot)
        is_hopping = is_hero and self.staging.is_dodged
        ease = min(1, passed * (HOP_GLIDE if is_hopping else GLIDE)) if stage.time else 1
        actor.x = x if actor.x is None else actor.x + (x - actor.x) * ease
        lift = min(40, HOP * abs(x - actor.x)) if is_hopping else 0
        size = size_in_duel(self._context, layout, actor, self.staging.hero_scale)
        clips = ("guard", "block", "flinch", "cheer") if is_hero else ("channel", self.staging.clip)
        figure_of(self._context, actor, size).prepare(*clips, is_flipped=not is_hero)
        body = draw_actor(self._context, actor, (actor.x, floor - lift), size, self.clock)
        self._ui.notices.keep_fighters_clear(canvas, [body])
        if self._is_real:
            track = draw_health(canvas, actor, (actor.x, floor + 10), 182, self.clock)
            self._ui.notices.keep_clear(canvas, track)
        return body.left - 46, body.top + 60
