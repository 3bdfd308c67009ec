"""Keeper behind the engine's `Game` interface."""

from collections.abc import Iterable
from typing import Any

import msgspec

from shardkeep.campaigns.keeper import commands, events
from shardkeep.campaigns.keeper.rules import actions, shop, stages
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import State
from shardkeep.campaigns.keeper.view import see_battle, see_home
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Event
from shardkeep.engine.core.run import Rule
from shardkeep.engine.formats.save import Outcome, Progress, Summary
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
        commands.Flee: Rule(actions.why_not_act, actions.flee),
        commands.Defend: Rule(actions.why_not_defend, actions.defend),
        commands.KeepPuzzle: Rule(actions.why_not_keep_puzzle, actions.keep_puzzle),
    }
    state_type = State
    run: Run
    state: State
    is_over = False  # play goes on after the victory

    @property
    def outcome(self) -> Outcome | None:
        return None if self.state.won_on_stage is None else "won"

    def view(self) -> dict[str, Any]:
        state = self.state
        return {
            "campaign": self.setup.campaign,
            "mode": self.setup.mode,
            "stage": state.stage,
            "level": state.level,
            "coins": state.coins,
            "tokens": state.tokens,
            "shards": list(state.shards),
            "home": None if state.battle else _plain(see_home(self.run)),
            "battle": _plain(see_battle(self.run)) if state.battle else None,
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
        """K18."""
        is_trapped = self.state.battle and self.state.battle.is_hopeless
        return commands.Flee() if is_trapped and not self.refusal(commands.Flee()) else None

    def progress(self) -> Progress:
        held, shards = len(self.state.shards), len(self.run.tables.shards)
        return Progress(self.state.stage, held, shards, bool(self.outcome))

    def caption(self) -> str:
        return caption(self.setup, self.progress())

    def summary(self) -> Summary:
        state, tally = self.state, self.state.tally
        figures = {
            "battles": tally.battles,
            "turns": tally.turns,
            "stage": state.won_on_stage or state.stage,
            "defeats": dict(tally.defeats),
        }
        return Summary(self.outcome, figures)

    def defeats(self) -> int:
        return sum(self.state.tally.defeats.values())

    def milestones(self) -> list[str]:
        reached = {"keeper_first_boss": self.state.beaten, "keeper_last_boss": self.outcome}
        return [name for name, is_reached in reached.items() if is_reached]


def reveals_a_draw(happened: Iterable[Event]) -> bool:
    """Whether a party, a puzzle or a location was just drawn.

    A front end then saves at once, so that killing the game does not draw another.
    """
    draws = (events.BattleStarted, events.DefenceNeeded, events.BattleEnded)
    return any(isinstance(event, draws) for event in happened)


def _plain(seen: Any) -> Any:
    """Structs and named tuples become dicts."""
    if isinstance(seen, msgspec.Struct):
        seen = msgspec.structs.asdict(seen)
    elif hasattr(seen, "_asdict"):
        seen = seen._asdict()
    if isinstance(seen, dict):
        return {key: _plain(value) for key, value in seen.items()}
    return [_plain(value) for value in seen] if isinstance(seen, list) else seen
