"""Holds the map's actors and a queue of timed cues. The director decides what the cues do."""

from bisect import insort
from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from shardkeep.campaigns.loop.rules.levels import full_health
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Enemy
from shardkeep.ui.loop.scene import formation
from shardkeep.ui.loop.scene.actors import FALL_SECONDS, Actor, Spot
from shardkeep.ui.loop.scene.effects import Effects

FORMING_SHARE = 0.25  # of a round, spent taking places
BATTLE_FADE_SECONDS = 0.35


class Cue(NamedTuple):
    time: float
    action: Callable[[], None]


class Stage:
    def __init__(self, run: Run) -> None:
        self.run, self.effects = run, Effects()
        self.clock = 0.0  # game time
        self.actors: dict[int, Actor] = {}
        self.crowds: list[formation.Crowd] = []
        self._busy_until = 0.0
        self._cues: list[Cue] = []
        self._side: int | None = None
        hero = formation.at_cell(*run.hero_cell)
        self.hero = Actor(HERO, "hero", hero, run.hero.health / 100, run.full_health / 100)
        self.actors[HERO] = self.hero
        self.battleground = hero  # the middle of the current battle, or of the last
        self.battle_fade = 0.0  # rises to 1 in battle, and ebbs afterwards
        self.add_actors(is_visible=True)
        self.march(0)
        self.form_ranks(0)
        self._move()

    @property
    def is_busy(self) -> bool:
        return self.clock < self._busy_until

    def occupy(self, seconds: float) -> None:
        self._busy_until = max(self._busy_until, self.clock + seconds)

    def cue(self, delay: float, action: Callable[[], None]) -> None:
        if delay <= 0:
            action()
        else:
            self.occupy(delay)
            insort(self._cues, Cue(self.clock + delay, action), key=lambda cue: cue.time)

    def advance(self, seconds: float) -> float:
        """Play on to the end of the current step at most, and return the time left over."""
        left_over = max(0.0, self.clock + seconds - self._busy_until)
        self.clock = min(self.clock + seconds, self._busy_until)
        self._move()
        while self._cues and self._cues[0].time <= self.clock:
            self._cues.pop(0).action()
        return left_over

    def finish_step(self) -> None:
        self.advance(self._busy_until - self.clock + 1)

    def pass_real_time(self, seconds: float) -> None:
        now = self.effects.now = self.effects.now + seconds
        drift = seconds / BATTLE_FADE_SECONDS * (1 if self.hero.is_fighting else -1)
        self.battle_fade = min(1, max(0, self.battle_fade + drift))
        gone = [a for a in self.actors.values() if a.fell_at and now - a.fell_at > FALL_SECONDS]
        for actor in gone:
            if actor is not self.hero:
                del self.actors[actor.id]
                self._replace_from_reserve(actor)

    def _replace_from_reserve(self, fallen: Actor) -> None:
        """One of the reserve takes the place of an actor, so that a crowd never looks gone."""
        for shown, reserve in (c for c in self.crowds if fallen.id in c.shown):
            ready = (a for a in map(self.actors.get, reserve) if a and not a.fell_at)
            if replacement := next(ready, None):
                shown.append(reserve.pop(reserve.index(replacement.id)))
                replacement.is_in_reserve, replacement.spot = False, fallen.spot
                replacement.go(fallen.spot, self.clock, 0)

    def add_actors(self, is_visible: bool = False) -> None:
        """Give an actor to everyone without one. Unless visible, each waits for its cue."""
        run, battle = self.run, self.run.state.battle
        newcomers = [
            self._enemy_actor(e) for e in run.state.all_enemies() if e.id not in self.actors
        ]
        full = run.rules.soldier.health
        newcomers += [
            Actor(
                soldier.id, "soldier", formation.at_cell(*run.hero_cell), soldier.health / 100, full
            )
            for soldier in run.state.soldiers
            if soldier.id not in self.actors
        ]
        for actor in newcomers:
            actor.is_waiting = not is_visible
            self.actors[actor.id] = actor
        self.hero.is_stunned |= bool(is_visible and battle and battle.stunned_round > battle.round)

    def march(self, seconds: float) -> None:
        """Walk everyone to where the last tick put them."""
        self._side = None
        for actor in self.actors.values():
            actor.is_fighting = False
        self._send(formation.marching(self.run), seconds)

    def form_ranks(self, round_seconds: float) -> None:
        """Take places for the coming round, if there is a battle."""
        if battle := self.run.state.battle:
            self._side = self._side or formation.enemy_side(self.run, battle)
            ranks = formation.fighting(self.run, battle, self._side)
            cell, offset = ranks.spots[HERO]
            self.battleground = Spot(cell, offset + Vector2(self._side * 0.6, 0))
            hostile = {foe.id for foe in battle.foes if not foe.trance}
            for fighter in map(self.actors.__getitem__, ranks.spots):
                fighter.is_fighting = True
                fighter.faces_left = (fighter.id in hostile) == (self._side > 0)
            self._send(ranks, round_seconds * FORMING_SHARE)

    def _enemy_actor(self, enemy: Enemy) -> Actor:
        run = self.run
        health, full = enemy.health / 100, full_health(run, enemy) / 100
        actor = Actor(
            enemy.id, enemy.kind, formation.on_road(run, enemy), health, full, enemy.level
        )
        actor.is_boss = run.content.enemies[enemy.kind].is_boss
        actor.is_entranced, actor.faces_left = enemy.trance > 0, enemy.id % 2 == 0
        return actor

    def _send(self, places: formation.Formation, seconds: float) -> None:
        self.crowds = places.crowds
        reserve = {member for crowd in self.crowds for member in crowd.reserve}
        for actor_id, spot in places.spots.items():
            actor = self.actors[actor_id]
            actor.is_in_reserve = actor_id in reserve
            actor.go(spot, self.clock, 0 if actor.is_in_reserve else seconds)

    def _move(self) -> None:
        for actor in self.actors.values():
            if actor.is_walking:
                actor.move(self.clock)
