"""Loop's stage, with Saga's hero and creatures, and what each of them bears."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from shardkeep.campaigns.loop.state import Enemy
from shardkeep.saga import view
from shardkeep.saga.events import Status
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.loop.scene.effects import Effects, Missile
from shardkeep.ui.loop.scene.formation import at_cell
from shardkeep.ui.loop.scene.stage import HeroStyle, Stage
from shardkeep.ui.saga.scene.gate.cast import ARROW, hero_style

MARKS: dict[Status, str] = {
    "bleed": "bleeding",
    "burn": "burning",
    "stagger": "stagger",
    "trance": "trance",
}


class Cargo(NamedTuple):
    """What a creature has of the hero's."""

    relic: str | None
    gold: int


class RoadStage(Stage):
    most_in_file = 1  # the road is lined with buildings

    def __init__(self, run: Run, effects: Effects) -> None:
        self._saga = run
        self.statuses: dict[int, dict[Status, int]] = {}  # as far as they have been shown
        self.cargo: dict[int, Cargo] = {}
        super().__init__(run.road, effects)
        for body, fighter in run.fighters.items():
            for status, amount in view.statuses(fighter).items():
                self.set_status(self.actors[body], status, amount)

    @property
    def outlook(self) -> Hashable:
        return len(self.run.state.buildings)

    def expected(self) -> Iterator[tuple[str, int]]:
        run = self._saga
        if run.state.phase == "day":
            strays = (run.act.roamer, run.act.intruder, run.act.brute)
            yield from ((kind, 0) for kind in strays if kind)
            for building in run.lairs():
                lair = run.content.card_of(building.kind).lair
                assert lair
                yield from ((kind, run.tier(building.id) - 1) for kind in lair.creatures)

    def hero_style(self) -> HeroStyle:
        style = hero_style(self._saga)
        missile: Missile | None = None
        if style.missile:
            missile = "arrow" if style.missile == ARROW else "bolt"
        return HeroStyle(self._saga.hero.kind, style.wearing, style.holding, style.blows, missile)

    def enemy_actor(self, enemy: Enemy) -> Actor:
        """An actor for a creature, with its tier as its rank."""
        actor, fighter = super().enemy_actor(enemy), self._saga.fighters[enemy.id]
        actor.rank = fighter.tier - 1
        if fighter.carries or fighter.gold:
            relic = fighter.carries.kind if fighter.carries else None
            self.cargo[enemy.id] = Cargo(relic, fighter.gold)
        return actor

    def set_status(self, actor: Actor, status: Status, amount: int) -> None:
        amounts = self.statuses.get(actor.id, {}) | {status: amount}
        if status == "stagger" and amount:  # which has used up the count
            amounts.pop("strain", None)
        self.statuses[actor.id] = amounts = {name: it for name, it in amounts.items() if it}
        actor.marks = tuple(MARKS[name] for name in amounts if name in MARKS)

    def march(self, seconds: float) -> None:
        """Walk everyone on. At dusk the hero and his soldiers wait clear of the Castle."""
        super().march(seconds)
        if self._saga.state.phase == "dusk":
            board = self.run.board
            free = (cell for cell in board.road[1:] if cell not in board.building_at)
            cells = sorted(free, key=lambda cell: math.dist(cell, board.road[0]))
            for party, cell in zip(([self.hero], self.soldiers), cells, strict=False):
                for actor in party:
                    actor.go(actor.station._replace(spot=at_cell(*cell)), self.clock, seconds)

    def form_ranks(self, round_seconds: float) -> None:
        """A wrecked building takes no part in a battle."""
        super().form_ranks(round_seconds)
        for building in self._saga.state.land.wrecked:
            self.towers.pop(building, None)

    def read_hero(self) -> None:
        """Picks and relics change his health with no blow to show."""
        run = self._saga
        if run.road is self.run:
            self.hero.health, self.hero.full_health = run.field.health(HERO), run.me.max_health

    def dismiss(self, actor: Actor) -> None:
        del self.actors[actor.id]
        self.changes += 1
