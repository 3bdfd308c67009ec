"""Keeper's context over the Gate's field, with Saga's numbers in its view."""

from msgspec.structs import replace

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.rules.forecast import Forecast
from shardkeep.campaigns.keeper.view import BattleView, Foe, Place
from shardkeep.engine.core.messages import Command
from shardkeep.saga import view
from shardkeep.saga.commands import Special
from shardkeep.saga.fields.gate import GateField
from shardkeep.saga.text.cycles import Cycle, see_cycle
from shardkeep.saga.text.keywords import glossary
from shardkeep.text import tr
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.scene.appearance import FALLBACK
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.scene.gate.director import GateDirector

SCENE = "gate"
NOTHING = Forecast(0, is_lethal=False, hides_more=False)


class GateContext(KeeperContext):
    inspect_key = "saga.inspect"
    director: GateDirector
    view: BattleView

    def __init__(self, saga: SagaContext, field: GateField) -> None:
        self.saga = saga
        self.cycle: Cycle | None = None  # as old as `view`
        self.is_last_door = saga.run.is_finale  # which changes as the Gate before it is left
        self._place = Place(FALLBACK if self.is_last_door else SCENE, "", "", [])
        session = saga.inner_session(KeeperGame(saga.game.setup, field.ruleset))
        super().__init__(saga.ui, session, GateDirector(saga, field.ruleset.content))

    def apply(self, command: Command) -> None:
        super().apply(command)
        if isinstance(command, Special):
            self.marked, self.director.is_special = command.target, True

    def _show_opening(self, view: BattleView) -> None:
        director, opening = self.director, self.saga.opening
        director.open_battle(self.saga.run.health, self.saga.run.me.max_health, ())
        if any(isinstance(event, events.Spawned) for event in opening):
            director.play(opening, None)
            self.is_behind = True
        else:
            self._sync_actors(view)
        director.muster()

    def _see(self) -> BattleView:
        run = self.saga.run
        if not self.state.battle:
            self.cycle = None
            return self._after_the_battle()
        seen, self.cycle = view.see_gate(run), see_cycle(run)
        return replace(seen, place=self._place, foes=[*map(self._with_statuses, seen.foes)])

    def _with_statuses(self, foe: Foe) -> Foe:
        words, held = glossary(self.saga.run.rules), view.statuses(self.saga.run.fighters[foe.id])
        notes = [
            tr("{status} {amount}: {meaning}", status=it.name, amount=amount, meaning=it.meaning)
            for status, amount in held.items()
            if (it := words.get(status))
        ]
        return replace(foe, notes=[*foe.notes, *notes])

    def _after_the_battle(self) -> BattleView:
        """The spoils and the tithe are offered over an empty field."""
        return BattleView(
            place=self._place, turn=0, actions=0, act=0, stages_to_boss=0, health=0, max_health=0,
            attack=0, heal=0, poison=0, foes=[], incoming=NOTHING, least_incoming=0,
            countdowns=[], perks=[], shattered=[], minigame=None, is_hopeless=False,
        )  # fmt: skip

    def _sync_actors(self, view: BattleView) -> None:
        if self.state.battle:
            self.director.sync(view)
