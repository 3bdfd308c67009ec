"""Loop's context, clock and close-up, over the road's ruleset and the Saga game."""

from collections.abc import Sequence

from pygame import FRect

from shardkeep.campaigns.loop.commands import Advance, Build
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.state import Card, Item
from shardkeep.engine.core.messages import Command, Event
from shardkeep.saga.combat import stats
from shardkeep.saga.commands import SoundHorn, UseShard
from shardkeep.saga.events import FlasksChanged
from shardkeep.saga.rules import building
from shardkeep.saga.rules.siting import is_lair
from shardkeep.saga.state import HERO, Cell
from shardkeep.saga.text.descriptions import describe
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import palette
from shardkeep.ui.loop.close_up.panel import CloseUp
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.input.game_clock import GameClock, Pause
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.loop.scene.effects import Effects
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.statuses import status_notes
from shardkeep.ui.saga.scene.road.director import RoadDirector
from shardkeep.ui.saga.scene.road.stage import RoadStage
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line, Tip

COLUMN = 216  # the width of the panels down the right
# The width that the map leaves to an offer's cards. In a small window they cover its last plots.
OFFER, SMALL_OFFER, ROOMY = 320, 270, 1200
POWER_SECONDS = 0.8
CROWD = 3  # enemies; fewer can be followed on the map


class RoadContext(LoopContext):
    director: RoadDirector
    stage: RoadStage

    def __init__(self, outer: SagaContext) -> None:
        self.outer, self.saga = outer, outer.run
        super().__init__(
            outer.host, outer.inner_session(LoopGame(outer.game.setup, outer.run.road))
        )
        self.director.watchers.append(outer.reveal)

    @property
    def held(self) -> Card | Item | None:
        return self.outer.held

    @held.setter
    def held(self, thing: Card | Item | None) -> None:
        self.outer.held = thing if isinstance(thing, Card) else None

    @property
    def is_current(self) -> bool:
        """Whether the run is still in this view's phase, and may be asked about it."""
        return self.saga.road is self.run

    def make_director(self) -> RoadDirector:
        return RoadDirector(self.saga, RoadStage(self.saga, Effects(self.ui)), self.ui.speaker)

    def map_area(self, canvas: Canvas) -> FRect:
        free = self.outer.free_area(canvas)
        return free.move_to(w=free.w - (OFFER if canvas.area.w >= ROOMY else SMALL_OFFER))

    def legal_cells(self, kind: str) -> list[Cell]:
        return building.legal_cells(self.saga, kind)

    def verb(self, name: str) -> str | None:
        """The digits choose among offers, so no speed has a key of its own."""
        return None if name.startswith("speed_") else self.outer.verb(name)

    def pick_up(self, thing: Card | Item) -> None:
        """A lair's card says why it must wait for the day."""
        if is_lair(self.saga, thing.kind) and not building.takes_lairs(self.saga):
            self.attempt(Build(thing.id, *self.saga.state.land.plots[0]))
        else:
            super().pick_up(thing)

    def apply(self, command: Command) -> None:
        if not isinstance(command, Advance):  # blows still to be shown would carry the old health
            self.stage.finish_step()
        if isinstance(command, UseShard | SoundHorn):
            self.show(self.session.apply(command), POWER_SECONDS, is_round=True)
        else:
            super().apply(command)

    def actor_tip(self, actor: Actor, company: Sequence[Actor] = ()) -> Tip | None:
        run, most = self.saga, actor.full_health
        lines = [Line(tr("Health {health} / {most}", health=actor.health, most=most))]
        lines += map(Line, status_notes(run, self.stage.statuses.get(actor.id, {}), actor.kind))
        if actor.id == HERO:
            return Tip(run.tables.heroes[run.hero.kind].name, lines)
        if actor.id not in run.fighters:
            return None if actor.is_enemy else Tip(tr("Soldier"), lines)
        creature = run.creature(actor.id)
        blow = tr_count(
            "Hits for {damage} every round.",
            "Hits for {damage} every {count} rounds.",
            creature.road.rounds_per_attack,
            damage=stats.might(run, actor.id),
        )
        lines += [Line(words) for words in (blow, describe(creature)) if words]
        if (cargo := self.stage.cargo.get(actor.id)) and cargo.relic:
            name = run.tables.relics[cargo.relic].name
            words = tr("Kill it to get back {relic}.", relic=name)
            lines.append(Line(words, palette.BAD))
        elif cargo:
            lines.append(Line(tr("Kill it to get back {gold} gold.", gold=cargo.gold), palette.BAD))
        return Tip(creature.name, lines)


class RoadClock(GameClock):
    """Time runs by day alone, but a bot also makes the dusk's choices by it."""

    def __init__(self, context: RoadContext) -> None:
        super().__init__(context, is_set_by_viewer=context.host.takes_keys)
        self._outer, self.speed = context.outer, context.outer.road_speed
        self.is_day = context.saga.state.phase == "day"
        if self.is_day and not (context.outer.opening or context.bot or context.outer.is_waiting):
            self.pause = Pause("resumed")

    @property
    def is_running(self) -> bool:
        has_work = self.is_day or self._outer.bot is not None
        return has_work and not self._outer.is_waiting and super().is_running

    def set_speed(self, speed: int) -> None:
        super().set_speed(speed)
        self._outer.road_speed = speed

    def is_drink(self, event: Event) -> bool:
        return isinstance(event, FlasksChanged) and event.amount < 0


class RoadCloseUp(CloseUp):
    """Battles here are short and many, so it opens only for a crowd or the Keeper's marchers."""

    _context: RoadContext

    @property
    def is_in_the_way(self) -> bool:
        return self._context.outer.is_waiting and not self._stage.is_busy

    def is_worth_opening(self, foes: int) -> bool:
        is_wanted = foes >= CROWD or self._context.saga.is_finale
        return is_wanted and super().is_worth_opening(foes)

    def expects_battle(self) -> bool:
        return False
