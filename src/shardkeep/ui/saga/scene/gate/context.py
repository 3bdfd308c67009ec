"""Keeper's context over the Gate's field, with Saga's numbers in its view."""

from collections.abc import Sequence

from msgspec.structs import replace

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.rules.forecast import Forecast
from shardkeep.campaigns.keeper.view import BattleView, Foe, Place, Sign
from shardkeep.engine.core.messages import Command, Event
from shardkeep.saga import view
from shardkeep.saga.commands import Special
from shardkeep.saga.fields.gate import GateField
from shardkeep.saga.rules.forecast import Blow, blow, special_blow
from shardkeep.saga.text.cycles import Cycle, covered_attacker, see_cycle, see_plans
from shardkeep.text import tr
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.scene.appearance import FALLBACK
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.statuses import ICONS, status_notes
from shardkeep.ui.saga.scene.gate.director import GateDirector
from shardkeep.ui.saga.scene.gate.signs import (
    action_icon,
    is_acting,
    loses_turn,
    plan_sign,
    trophies,
)
from shardkeep.ui.saga.scene.lands import land_of

NOTHING = Forecast(0, is_lethal=False, hides_more=False)


class GateContext(KeeperContext):
    inspect_key = "saga.inspect"
    director: GateDirector
    view: BattleView

    def __init__(self, saga: SagaContext, field: GateField) -> None:
        self.saga = saga
        self.cycle: Cycle | None = None  # as old as `view`
        self.is_move_lost = False  # the cycle's, to a stagger
        self._icons: dict[tuple[int, str], str] = {}  # by the enemy, and the text of its sign
        self._blows: dict[int, tuple[Blow, Blow]] = {}
        self.trophies = trophies(saga.run)
        self.is_last_door = saga.run.is_finale  # which changes as the Gate before it is left
        self._place = Place(
            FALLBACK if self.is_last_door else land_of(saga.run.act.landscape).gate, "", "", []
        )
        session = saga.inner_session(KeeperGame(saga.game.setup, field.ruleset))
        super().__init__(saga.ui, session, GateDirector(saga, field.ruleset.content))

    def icon_of(self, foe: Foe, sign: Sign) -> str:
        return self._icons.get((foe.id, sign.text)) or super().icon_of(foe, sign)

    def blows(self, target: Foe) -> tuple[Blow, Blow]:
        """An Attack's and the special's, worked out once for each view, for a marked enemy."""
        if target.id not in self._blows and not self.is_behind:
            run = self.saga.run
            self._blows[target.id] = blow(run, target.id), special_blow(run, target.id)
        return self._blows.get(target.id, (Blow(target.blow, 0), Blow(0, 0)))

    def apply(self, command: Command) -> None:
        super().apply(command)
        if isinstance(command, Special):
            self.marked, self.director.is_special = command.target, True

    def _show_opening(self, view: BattleView) -> None:
        director, opening = self.director, self.saga.opening
        director.open_battle(self.saga.run.health, self.saga.run.me.max_health, ())
        if any(isinstance(event, events.Spawned) for event in opening):
            director.play(_speech_last(opening), None)
            self.is_behind = director.is_opening = True
        else:
            self._sync_actors(view)
        director.muster()

    def _see(self) -> BattleView:
        run = self.saga.run
        if not self.state.battle:
            self.cycle = None
            return self._after_the_battle()
        seen, self.cycle = view.see_gate(run), see_cycle(run)
        self.is_move_lost = any(foe.is_boss and loses_turn(run, foe.id) for foe in seen.foes)
        self._icons, self._blows = {}, {}
        foes, covered = [*map(self._with_plans, seen.foes)], covered_attacker(run)
        for foe in foes:
            for index, sign in enumerate(foe.intent):
                if foe.id == covered and sign.omen == "attack":
                    words = tr("{attack}, but your front soldier takes it", attack=sign.text)
                    foe.intent[index] = replace(sign, text=words)
                    self._icons[foe.id, words] = "soldier"
        return replace(seen, place=self._place, foes=foes)

    def _with_plans(self, foe: Foe) -> Foe:
        run = self.saga.run
        plans, signs = see_plans(run, foe.id), [it for it in foe.intent if it.omen == "attack"]
        self._icons |= {(foe.id, plan.text): action_icon(plan.action) for plan in plans}
        intent = [*signs, *map(plan_sign, plans)] or foe.intent
        statuses = view.statuses(run.fighters[foe.id])
        if signs and "echo" in statuses:
            self._icons[foe.id, signs[-1].text] = ICONS["echo"]
        if loses_turn(run, foe.id):
            intent = [Sign("wait", tr("Loses its attack")), *map(plan_sign, plans)]
            self._icons[foe.id, intent[0].text] = ICONS["stagger"]
        notes = [
            *foe.notes,
            *status_notes(run, statuses, foe.kind, is_acting=is_acting(run, foe.id)),
        ]
        if prize := self.trophies.get(foe.kind):
            notes.append(tr("Its trophy is {prize}. {about}", prize=prize.title, about=prize.text))
        return replace(foe, intent=intent, notes=notes)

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


def _speech_last(opening: Sequence[Event]) -> list[Event]:
    """The boss speaks once his whole escort has come."""
    spoken = [event for event in opening if isinstance(event, events.Spoke)]
    rest = [event for event in opening if not isinstance(event, events.Spoke)]
    arrivals = [
        n for n, it in enumerate(rest, 1) if isinstance(it, events.Spawned) and not it.cause
    ]
    end = max(arrivals, default=0)
    return [*rest[:end], *spoken, *rest[end:]]
