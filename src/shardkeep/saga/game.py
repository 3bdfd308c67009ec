"""Saga behind the engine's `Game` interface."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import to_builtins

from shardkeep.campaigns.keeper import commands as keeper
from shardkeep.campaigns.keeper import events as keeper_events
from shardkeep.campaigns.keeper.game import LISTED_SCORES
from shardkeep.campaigns.keeper.rules.actions import PuzzleKept
from shardkeep.campaigns.keeper.text.public import public_events
from shardkeep.campaigns.loop import commands as loop
from shardkeep.campaigns.realms import commands as realms
from shardkeep.campaigns.realms.game import LISTED_TICKS
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Event, Refusal
from shardkeep.engine.core.run import Rule
from shardkeep.engine.formats.save import Outcome, Progress, Setup, Summary
from shardkeep.saga import commands, events, view
from shardkeep.saga.fields.gate import gate_content
from shardkeep.saga.fields.switching import attach
from shardkeep.saga.rules import acts, building, day, night, picking, powers, raids, score
from shardkeep.saga.run import Run
from shardkeep.saga.state import State
from shardkeep.saga.text.descriptions import source_names
from shardkeep.saga.text.refusals import explain
from shardkeep.text import in_english
from shardkeep.text.runs import caption

RULES: dict[type[Command], Rule] = {
    commands.Pick: Rule(picking.why_not_pick, picking.pick),
    commands.Drink: Rule(powers.why_not_drink, powers.drink),
    commands.UseShard: Rule(powers.why_not_use_shard, powers.use_shard),
    commands.SoundHorn: Rule(powers.why_not_sound_horn, powers.sound_horn),
    loop.Advance: Rule(day.why_not_advance, day.advance),
    loop.Build: Rule(building.why_not_build, building.build),
    commands.Raid: Rule(raids.why_not_raid, raids.raid),
    realms.Tick: Rule(raids.why_not_tick, raids.tick),
    commands.Withdraw: Rule(raids.why_not_withdraw, raids.withdraw),
    commands.OpenGate: Rule(night.why_not_open_gate, night.open_gate),
    keeper.Attack: Rule(night.why_not_attack, night.attack),
    commands.Guard: Rule(night.why_not_act, night.guard),
    commands.Special: Rule(night.why_not_special, night.special),
    keeper.Defend: Rule(night.why_not_defend, night.defend),
    keeper.KeepPuzzle: Rule(night.why_not_keep_puzzle, night.keep_puzzle),
}
TAKE_NO_THOUGHT = (loop.Advance, realms.Tick, keeper.KeepPuzzle, commands.Drink)


class SagaGame(Game):
    rules = RULES
    state_type = State
    lead_in, commands_per_moment = 360, 1000
    # Saved at once, so that killing the game rolls nothing again.
    checkpoints = (
        events.PhaseBegan,
        events.Offered,
        events.Picked,
        events.WaveEnded,
        keeper_events.TurnStarted,
        keeper_events.DefenceNeeded,
        PuzzleKept,
        keeper_events.Defended,
    )
    run: Run
    state: State

    def __init__(self, setup: Setup, run: Run, notes: Sequence[str] = ()) -> None:
        super().__init__(setup, run, notes)
        attach(run)

    @property
    def outcome(self) -> Outcome | None:
        return self.state.ending

    def perform(self, command: Command) -> None:
        super().perform(command)
        if not isinstance(command, TAKE_NO_THOUGHT):
            self.state.tally.decisions += 1
        acts.proceed(self.run)

    @in_english
    def view(self) -> dict[str, Any]:
        return {"campaign": self.setup.campaign, "mode": self.setup.mode} | view.view(self.run)

    def choices(self) -> list[Command]:
        ticks = [] if self.refusal(realms.Tick()) else LISTED_TICKS
        return [*ticks, *self.choices_but_ticks()]

    def choices_but_ticks(self) -> list[Command]:
        return [command for command in self._candidates() if not self.refusal(command)]

    def _candidates(self) -> Iterator[Command]:
        run, state = self.run, self.state
        if state.offers:
            yield from map(commands.Pick, range(len(state.offers[-1].options)))
        yield from (loop.Advance(), commands.OpenGate())
        yield from (commands.Raid(lair.id) for lair in run.lairs())
        if state.gate:
            yield from map(keeper.Attack, run.field.enemies())
            yield from map(commands.Special, run.field.enemies())
            yield from (commands.Guard(), *map(keeper.Defend, LISTED_SCORES))
        yield from (commands.Drink(), *map(commands.UseShard, run.hero.shards))
        yield from (commands.SoundHorn(), commands.Withdraw())
        for card in state.road.hero.hand:
            yield from (loop.Build(card.id, *cell) for cell in building.legal_cells(run, card.kind))

    def progress(self) -> Progress:
        held, acts = len(self.state.hero.shards), len(self.run.tables.acts)
        return Progress(self.state.act, held, acts, self.outcome == "won")

    def explain(self, refusal: Refusal) -> str:
        return explain(refusal, self.run.content)

    def publish(self, events: list[Event]) -> list[dict[str, Any]]:
        """Keeper's events are given as Keeper gives them."""
        plain: list[dict[str, Any]] = []
        for event in events:
            if type(event).__module__ == keeper_events.__name__ or isinstance(event, PuzzleKept):
                plain += public_events(gate_content(self.run.content), [event])
            else:
                plain.append(to_builtins(event))
        return plain

    def killer_name(self) -> str | None:
        killer = self.state.killer if self.outcome == "lost" else None
        return source_names(self.run.content).get(killer or "")

    def caption(self) -> str:
        return caption(self.setup, self.progress())

    @in_english
    def summary(self) -> Summary:
        state, tally = self.state, self.state.tally
        figures = {
            "hero": state.hero.kind,
            "rank": state.rank,
            "score": score.score(self.run),
            "seconds": round(score.seconds(self.run)),
            "act": state.act,
            "phase": state.phase,
            "killer": state.killer,
            "raids": len(tally.raided),
            "kills": dict(tally.kills),
            "relics": {held.kind: held.level for held in state.hero.relics},
            "offered": dict(tally.offered),
            "picked": dict(tally.picked),
            "damage_dealt": dict(tally.dealt),
            "damage_taken": dict(tally.taken),
        }
        return Summary(self.outcome, figures)
