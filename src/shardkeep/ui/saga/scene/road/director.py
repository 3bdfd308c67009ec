"""Loop's director, which also acts out Saga's own events on the road."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from shardkeep.campaigns.loop import events as loop_events
from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.engine.core.messages import Event
from shardkeep.saga import events
from shardkeep.saga.rules.siting import is_lair
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, Cell
from shardkeep.saga.text.descriptions import numeral
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import palette
from shardkeep.ui.loop.scene.actors import Actor, Station
from shardkeep.ui.loop.scene.director import Director, Strike
from shardkeep.ui.loop.scene.formation import at_cell
from shardkeep.ui.saga.scene.road.stage import Cargo, RoadStage
from shardkeep.ui.sound.speaker import Speaker
from shardkeep.ui.toolkit.floating_text import whole

NEWS_SECONDS, DASH_SECONDS, LURE_SECONDS = 1.8, 0.45, 0.3
VISIT_SECONDS, BUILDS_AFTER = 3.0, 0.9
MOST_NUMBERED = 3  # enemies that are wounded in one step; more share one number


class Visit(NamedTuple):
    """The Keeper's, to build a lair."""

    cell: Cell
    since: float


class RoadDirector(Director):
    names_blocks = False  # the screen above it does
    stage: RoadStage

    def __init__(self, run: Run, stage: RoadStage, speaker: Speaker) -> None:
        super().__init__(stage, speaker)
        self._saga = run
        self.tiers, self.wrecked = dict(run.state.land.tiers), set(run.state.land.wrecked)
        self.fired_at: dict[int, float] = {}  # when each building last acted
        self._special: Event | None = None  # of this round
        self._summed: list[loop_events.Damaged] = []  # the wounds that share this step's number
        self.visit: Visit | None = None
        self._morning: list[Event] = []  # held back until the map is in sight
        self.watchers.append(self._show_own)

    def hold_back(self, opening: Sequence[Event]) -> None:
        """Hide the Keeper's new lair and the first creatures, so that they are seen to come."""
        if any(isinstance(event, events.Planted) for event in opening):
            for event in opening:
                if isinstance(event, loop_events.Built):
                    del self.buildings[event.id]
                elif isinstance(event, loop_events.Spawned):
                    self.stage.actors[event.target].is_waiting = True
                elif not isinstance(event, events.Planted):
                    continue
                self._morning.append(event)

    def begin_morning(self) -> None:
        stage, morning, self._morning = self.stage, self._morning, []
        for event in morning:
            if isinstance(event, loop_events.Built):
                self.visit = Visit((event.x, event.y), stage.effects.now)
                stage.occupy(VISIT_SECONDS - BUILDS_AFTER)
                stage.cue(BUILDS_AFTER, partial(self.play, morning))

    def play(self, happened: Sequence[Event], seconds: float = 0, is_round: bool = False) -> None:
        self._special = self._find_special(happened)
        if lured := [event for event in happened if isinstance(event, events.Lured)]:
            self._bring_in(lured, seconds)
        enemies = {it.id for it in self.stage.actors.values() if it.is_enemy}
        wounds = [it for it in happened if isinstance(it, loop_events.Damaged)]
        wounds = [it for it in wounds if it.target in enemies and it.amount]
        self._summed = wounds if len({it.target for it in wounds}) > MOST_NUMBERED else []
        super().play(list(_as_seen(happened)), seconds, is_round)

    def _has_own_number(self, blow: loop_events.Damaged) -> bool:
        return all(blow is not it for it in self._summed)

    def _show_sum(self, first: Actor) -> None:
        words = tr_count(
            "−{amount} to {count} enemy",
            "−{amount} to {count} enemies",
            len({it.target for it in self._summed}),
            amount=whole(sum(it.amount for it in self._summed)),
        )
        self.stage.effects.text.add(words, first, palette.WHITE, 24, seconds=NEWS_SECONDS)

    def _bring_in(self, lured: list[events.Lured], seconds: float) -> None:
        """Walk lured enemies into the battle, before the buildings strike."""
        stage = self.stage
        for event in lured:
            if actor := stage.actors.get(event.target):
                beside = Station(at_cell(*stage.run.board.road[event.place]), actor.kind, actor)
                actor.is_fighting, actor.gap = True, 1
                actor.go(beside, stage.clock, LURE_SECONDS)
        stage.changes += 1
        if self._saga.field.enemies():
            stage.add_actors()  # the horn may also have called up a soldier
            stage.form_ranks(seconds)

    def _find_special(self, happened: Sequence[Event]) -> Event | None:
        """The event of the weapon's special, if it fired before the round began."""
        for event in happened:
            if isinstance(event, loop_events.RoundStarted):
                break
            if isinstance(event, events.Fired) and event.source == self._saga.hero.weapon.kind:
                return event
        return None

    def _show_own(self, event: Event) -> None:
        stage, run = self.stage, self._saga
        actor = stage.actors.get(getattr(event, "target", HERO))
        match event:
            case events.StatusChanged(_, status, amount) if actor:
                stage.set_status(actor, status, amount)
            case loop_events.Damaged() if actor and self._summed and event is self._summed[0]:
                self._show_sum(actor)
            case events.Fired(weapon) if event is self._special:
                name = run.tables.weapons[weapon].special.name
                stage.effects.text.add(name, stage.hero, palette.CREAM, 20)
                stage.effects.add("shock", stage.hero)
            case events.Fired(_, owner) if owner in self.buildings:
                self.fired_at[owner] = stage.effects.now
            case events.GoldChanged(amount, thief) if amount < 0 and thief != HERO:
                relic, gold = stage.cargo.get(thief, Cargo(None, 0))
                stage.cargo[thief] = Cargo(relic, gold - amount)
            case events.BrokeThrough() if actor:
                self._show_breakthrough(actor)
            case events.Escaped() if actor:
                self._show_escape(actor)
            case loop_events.Built(_, kind) if is_lair(run, kind):
                self.tiers[event.id] = run.tier(event.id)
                self._speaker.play("lair_built")
            case events.Planted(building):
                lair = run.content.buildings[self.buildings[building].kind].name
                words = tr("The Keeper builds: {lair}", lair=lair)
                self._tell(building, words, "slam", palette.CREAM)
            case events.Raised(building, tier):
                self.tiers[building] = tier
                self._tell(building, tr("Tier {tier}", tier=numeral(tier)), "tier_raised")
            case events.Combined(building, _, recipe):
                self.buildings[building] = Placed(recipe, self.buildings[building].cell)
                self._tell(building, run.tables.recipes[recipe].name, "recipe_made")
            case events.Roused(building):
                rouse = run.content.card_of(self.buildings[building].kind).rouse
                assert rouse
                self.fired_at[building] = stage.effects.now
                self._tell(building, rouse.name, "power_used")
            case events.Wrecked(building):
                self.wrecked.add(building)
                self._tell(building, tr("Wrecked until dawn"), "slam", palette.WOUND)
            case events.FlasksChanged(amount) if amount < 0:
                self._speaker.play("drink")

    def _tell(self, building: int, words: str, sound: str, colour: str = palette.GOLD) -> None:
        effects, placed = self.stage.effects, self.buildings[building]
        effects.text.add(words, placed, colour, 24, seconds=NEWS_SECONDS)
        effects.add("shock", placed)
        self._speaker.play(sound)

    def _show_breakthrough(self, actor: Actor) -> None:
        stage, road = self.stage, self.stage.run
        actor.is_fighting, actor.gap, actor.blow = False, 0, None
        for enemy in road.state.enemies:
            if enemy.id == actor.id:
                behind = Station(at_cell(*road.board.road[enemy.place]), actor, actor)
                actor.go(behind, stage.clock, DASH_SECONDS)
        stage.occupy(DASH_SECONDS)
        stage.changes += 1
        stage.effects.text.add(tr("Breaks through!"), stage.hero, palette.WOUND, 20)

    def _show_escape(self, actor: Actor) -> None:
        stage = self.stage
        stage.effects.add("dust", actor)
        stage.dismiss(actor)
        if cargo := stage.cargo.get(actor.id):
            words = tr("Got away with {gold} gold", gold=cargo.gold)
            if cargo.relic:
                name = self._saga.tables.relics[cargo.relic].name
                words = tr("The Keeper gains {relic}", relic=name)
            castle = Placed("", stage.run.board.road[0])
            stage.effects.text.add(words, castle, palette.WOUND, 22, seconds=2 * NEWS_SECONDS)
            self._speaker.play("alarm")


def _as_seen(happened: Sequence[Event]) -> Iterator[Event]:
    """The rules tell of a shield or a shot before the blow. On the stage they come with it."""
    waiting: list[Event] = []
    for event in happened:
        if isinstance(event, Strike):
            yield from (event, *waiting)
            waiting = []
        elif isinstance(event, events.Absorbed | events.Fired) or (
            waiting and isinstance(event, events.StatusChanged) and event.target == HERO
        ):
            waiting.append(event)
        else:
            yield from (*waiting, event)
            waiting = []
    yield from waiting
