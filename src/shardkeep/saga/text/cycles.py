"""What the enemies at the Gate will do besides striking, and a boss's cycle of moves."""

from collections.abc import Sequence
from typing import NamedTuple

from shardkeep.saga.combat import stats
from shardkeep.saga.content.schema import Ability, Action, Effect, Move, at_level
from shardkeep.saga.fields.gate_behaviours import moves_of
from shardkeep.saga.rules import forecast, night
from shardkeep.saga.run import Run
from shardkeep.saga.text.descriptions import describe, describe_move


class CycleMove(NamedTuple):
    name: str
    blows: list[int]  # the size of each, before the hero's defences
    is_heavy: bool
    effect: str  # a sentence, if it does more than strike
    action: Action | None  # of that effect
    is_now: bool
    stance: Ability | None


class Cycle(NamedTuple):
    name: str  # of the creature
    moves: list[CycleMove]
    has_more: bool  # he will change it when he is low
    is_later: bool


class Plan(NamedTuple):
    action: Action
    text: str
    amount: int | None
    unit: str


def see_plans(run: Run, enemy: int) -> list[Plan]:
    """The effect of its move, what it does in every beat, and its stance."""
    creature, body = run.creature(enemy), night.field_of(run).ruleset.find_enemy(enemy)
    moves = [moves_of(creature)[key] for key in body.intent.moves] if body and body.intent else []
    plans = [_plan(move.effects, describe_move(move)) for move in moves if move.effects]
    if steady := [rule for rule in creature.rules if rule.on == "beat" and rule.every == 1]:
        plans.append(_plan(steady, describe(creature).rstrip(".")))
    if (stance := run.field.stance(enemy)) and stance.rules:
        plans.append(_plan_of_stance(run, enemy, stance))
    return plans


def _plan_of_stance(run: Run, enemy: int, stance: Ability) -> Plan:
    rule, text = stance.rules[0], describe(stance).rstrip(".")
    amount = at_level(rule.amount, 1)
    if rule.of == "might":
        return Plan(rule.do, text, stats.percent_of(stats.might(run, enemy), amount), "")
    return Plan(rule.do, text, amount, "%") if rule.do == "scale" else _plan([rule], text)


def covered_attacker(run: Run) -> int | None:
    """The enemy whose blow the front soldier will take in this turn."""
    field = night.field_of(run)
    battle = field.ruleset.battle
    if not run.state.road.soldiers or field.gate.covered_turn == battle.turn:
        return None
    for enemy in battle.enemies:
        creature = run.creature(enemy.id)
        keys = enemy.intent.moves if enemy.intent and creature.rank != "boss" else []
        if any(moves_of(creature)[key].damage for key in keys):
            return enemy.id
    return None


def _plan(effects: Sequence[Effect], text: str) -> Plan:
    first = effects[0]
    amount = sum(at_level(it.amount, 1) for it in effects if it.do == first.do)
    if first.do in ("shatter", "stagger") or first.of not in ("points", "max_health"):
        return Plan(first.do, text, None, "")
    is_percent = first.of == "max_health" or first.do == "empower"
    return Plan(first.do, text, amount, "%" if is_percent else "")


def _blows(run: Run, enemy: int, move: Move, *, is_now: bool) -> list[int]:
    """A buff is spent on this turn's first blow, so it does not count towards later ones."""
    if not move.damage:
        return []
    if is_now:
        return forecast.enemy_blows(run, enemy, move)[0]
    return [stats.percent_of(stats.might(run, enemy), move.damage)] * move.times


def see_cycle(run: Run) -> Cycle | None:
    """The cycle of the first enemy that has more than one move."""
    for enemy in run.field.enemies():
        creature, fighter = run.creature(enemy), run.fighters[enemy]
        prefix = "later" if fighter.is_enraged else "move"
        moves = [move for key, move in moves_of(creature).items() if key.startswith(prefix)]
        if len(moves) > 1:
            now = (fighter.turn - 1) % len(moves)
            seen = [
                CycleMove(
                    move.name,
                    _blows(run, enemy, move, is_now=index == now),
                    move.is_heavy,
                    describe(move),
                    move.effects[0].do if move.effects else None,
                    index == now,
                    move.stance,
                )
                for index, move in enumerate(moves)
            ]
            has_more = bool(creature.gate.later_moves) and not fighter.is_enraged
            return Cycle(creature.name, seen, has_more, fighter.is_enraged)
    return None
