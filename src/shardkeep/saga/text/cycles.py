"""A boss's cycle of moves at the Gate, as the player reads it."""

from typing import NamedTuple

from shardkeep.campaigns.keeper.behaviours.hooks import Omen
from shardkeep.saga.combat import stats
from shardkeep.saga.fields.gate_behaviours import OMENS, moves_of
from shardkeep.saga.run import Run
from shardkeep.saga.text.descriptions import describe


class CycleMove(NamedTuple):
    name: str
    damage: int  # of each blow, before buffs and the hero's defences
    times: int
    is_heavy: bool
    effect: str  # a sentence, if it does more than strike
    omen: Omen  # of that effect
    is_now: bool


class Cycle(NamedTuple):
    name: str  # of the creature
    moves: list[CycleMove]
    has_more: bool  # he will change it when he is low
    is_later: bool


def see_cycle(run: Run) -> Cycle | None:
    """Of the first enemy that has more than one move."""
    for enemy in run.field.enemies():
        creature, fighter = run.creature(enemy), run.fighters[enemy]
        prefix = "later" if fighter.is_enraged else "move"
        moves = [move for key, move in moves_of(creature).items() if key.startswith(prefix)]
        if len(moves) > 1:
            now = (fighter.turn - 1) % len(moves)
            seen = [
                CycleMove(
                    move.name,
                    stats.percent_of(stats.might(run, enemy), move.damage) if move.damage else 0,
                    move.times,
                    move.is_heavy,
                    describe(move),
                    OMENS.get(move.effects[0].do, "hurt") if move.effects else "wait",
                    index == now,
                )
                for index, move in enumerate(moves)
            ]
            has_more = bool(creature.gate.later_moves) and not fighter.is_enraged
            return Cycle(creature.name, seen, has_more, fighter.is_enraged)
    return None
