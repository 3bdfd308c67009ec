"""Keeper behind the engine's `Game` interface."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from shardkeep.campaigns.keeper import commands, events
from shardkeep.campaigns.keeper.migrations import UNRECORDED, words_to_ids
from shardkeep.campaigns.keeper.rules import actions, shop, stages
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Source, State
from shardkeep.campaigns.keeper.text import refusals
from shardkeep.campaigns.keeper.text.names import name_of
from shardkeep.campaigns.keeper.text.public import public_events, public_view
from shardkeep.campaigns.keeper.view import see_battle, see_home
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Event, Refusal
from shardkeep.engine.core.run import Rule
from shardkeep.engine.formats.save import Outcome, Progress, Summary
from shardkeep.text import in_english
from shardkeep.text.runs import caption

LISTED_SCORES = (0.0, 0.5, 1.0)  # any score from 0 to 1 is legal; a finite list needs a few


class KeeperGame(Game):
    rules = {
        commands.Fight: Rule(stages.why_not_fight, stages.fight),
        commands.Challenge: Rule(stages.why_not_challenge, stages.challenge),
        commands.Buy: Rule(shop.why_not_buy, shop.buy),
        commands.BuyShard: Rule(shop.why_not_buy_shard, shop.buy_shard),
        commands.UndoTrade: Rule(shop.why_not_undo_trade, shop.undo_trade),
        commands.Attack: Rule(actions.why_not_attack, actions.attack),
        commands.Heal: Rule(actions.why_not_heal, actions.heal),
        commands.Flee: Rule(actions.why_not_flee, actions.flee),
        commands.Defend: Rule(actions.why_not_defend, actions.defend),
        commands.KeepPuzzle: Rule(actions.why_not_keep_puzzle, actions.keep_puzzle),
    }
    state_type = State
    migrations = (words_to_ids,)
    unrecorded = UNRECORDED
    # Saved at once, so that killing the game draws no other party, puzzle or location.
    checkpoints = (
        events.BattleStarted,
        events.DefenceNeeded,
        actions.PuzzleKept,
        events.Defended,
        events.BattleEnded,
    )
    run: Run
    state: State

    @property
    def outcome(self) -> Outcome | None:
        return None if self.state.won_on_stage is None else "won"

    @property
    def is_over(self) -> bool:
        """Play goes on after the victory."""
        return False

    @in_english
    def view(self) -> dict[str, Any]:
        state, content = self.state, self.run.content
        return {
            "campaign": self.setup.campaign,
            "mode": self.setup.mode,
            "stage": state.stage,
            "level": state.level,
            "coins": state.coins,
            "tokens": state.tokens,
            "shards": list(state.shards),
            "home": None if state.battle else public_view(content, see_home(self.run)),
            "battle": public_view(content, see_battle(self.run)) if state.battle else None,
        }

    def choices(self) -> list[Command]:
        state = self.state
        candidates: list[Command]
        if state.battle:
            candidates = [commands.Attack(enemy.id) for enemy in state.battle.enemies]
            candidates += [commands.Heal(), commands.Flee(), *map(commands.Defend, LISTED_SCORES)]
        else:
            candidates = [commands.Fight(), commands.Challenge()]
            candidates += [commands.Buy(item.kind) for item in state.stock]
            candidates += map(commands.BuyShard, self.run.tables.shards)
            candidates.append(commands.UndoTrade())
        return [command for command in candidates if not self.refusal(command)]

    def on_leaving(self) -> Command | None:
        """Closing the game escapes from an enemy that cannot be beaten (K18)."""
        is_trapped = self.state.battle and self.state.battle.is_hopeless
        return commands.Flee() if is_trapped and not self.refusal(commands.Flee()) else None

    def progress(self) -> Progress:
        held, shards = len(self.state.shards), len(self.run.tables.shards)
        return Progress(self.state.stage, held, shards, bool(self.outcome))

    def explain(self, refusal: Refusal) -> str:
        return refusals.explain(self.run.tables, refusal)

    def publish(self, events: list[Event]) -> list[dict[str, Any]]:
        return public_events(self.run.content, events)

    def caption(self) -> str:
        return caption(self.setup, self.progress())

    def summary(self) -> Summary:
        state, tally = self.state, self.state.tally
        figures = {
            "battles": tally.battles,
            "turns": tally.turns,
            "stage": state.won_on_stage or state.stage,
            "defeats": self._defeats_by(lambda killer: killer.id),
        }
        return Summary(self.outcome, figures)

    @in_english
    def public_figures(self) -> dict[str, Any]:
        named = self._defeats_by(lambda killer: name_of(self.run.tables, killer))
        return self.summary().figures | {"defeats": named}

    def _defeats_by(self, key: Callable[[Source], str]) -> dict[str, int]:
        defeats = Counter[str]()
        for each in self.state.tally.defeats:
            defeats[key(each.killer)] += each.count
        return dict(defeats)

    def defeats(self) -> int:
        return sum(each.count for each in self.state.tally.defeats)

    def milestones(self) -> list[str]:
        reached = {"keeper_first_boss": self.state.beaten, "keeper_last_boss": self.outcome}
        return [name for name, is_reached in reached.items() if is_reached]
