"""Chooses an action by thinking through the rest of the turn, dodges included."""

from collections.abc import Iterator
from typing import NamedTuple

from shardkeep.campaigns.keeper.bots.threats import Threat, size_up
from shardkeep.campaigns.keeper.commands import Attack, Flee, Heal
from shardkeep.campaigns.keeper.view import BattleSight
from shardkeep.engine.core.messages import Command

ACTIONS = 2  # in an ordinary turn, and the most that it thinks ahead
FREE_KILLS_ACT = 3
DOUBT = 0.3  # the margin, as a share of maximum HP, that gives three chances in four
HASTE = 0.002  # of maximum HP for each action still needed, so that a safe battle ends quickly


class Position(NamedTuple):
    health: int
    actions: int
    foes: tuple[Threat, ...]


Known = dict[Position, float]  # free kills reach one position in a great many orders


def act(battle: BattleSight) -> Command:
    if battle.is_hopeless:
        return Flee()
    position = Position(battle.health, min(battle.actions, ACTIONS), size_up(battle))
    return max(_options(battle, position, {}), key=lambda option: option[0])[1]


def _options(
    battle: BattleSight, position: Position, known: Known
) -> Iterator[tuple[float, Command]]:
    """Each action, with the chance of winning after it."""
    health, actions, foes = position
    spent = Position(health, actions - 1, foes)
    after_a_miss = _prospects(battle, spent, known)
    for foe in [foe for foe in foes if not foe.is_shielded] or foes:
        after_a_hit = _prospects(battle, _hit(battle, position, foe), known)
        yield after_a_miss + foe.hit_chance * (after_a_hit - after_a_miss), Attack(foe.id)
    if health < battle.max_health:
        healed = min(battle.max_health, health + battle.heal)
        yield _prospects(battle, Position(healed, actions - 1, foes), known), Heal()


def _hit(battle: BattleSight, position: Position, target: Threat) -> Position:
    health, actions, foes = position
    if target.health > target.blow:
        wounded = target._replace(health=target.health - target.blow)
        return Position(health, actions - 1, tuple(wounded if f is target else f for f in foes))
    survivors = tuple(foe for foe in foes if foe is not target)
    return Position(health, actions - (battle.act != FREE_KILLS_ACT), survivors)


def _prospects(battle: BattleSight, position: Position, known: Known) -> float:
    """A rough chance of winning: 1 once it is won, and below 0 if this turn kills the hero."""
    if not position.foes:
        return 1.0
    if not position.actions:
        return _at_turn_end(battle, position.health, position.foes)
    if position not in known:
        known[position] = max(chance for chance, _ in _options(battle, position, known))
    return known[position]


def _at_turn_end(battle: BattleSight, health: int, foes: tuple[Threat, ...]) -> float:
    left = health - _incoming(foes)
    if left <= 0:
        return (left - 1) / battle.max_health / 100
    margin = (left - _cost_to_finish(battle, foes)) / battle.max_health
    chance = 0.5 + 0.5 * margin / (abs(margin) + DOUBT)
    return chance * _chance_to_kill(foes[0]) if len(foes) == 1 and foes[0].is_traitor else chance


def _incoming(foes: tuple[Threat, ...]) -> float:
    total, times = 0.0, 1
    for foe in foes:
        total += foe.now
        times = 2 if foe.repeats else times
    return total * times


def _cost_to_finish(battle: BattleSight, foes: tuple[Threat, ...]) -> float:
    """The HP lost from next turn on, killing first whatever does most harm for the effort."""
    actions = cost = 0.0
    for foe in sorted(foes, key=lambda foe: (foe.is_shielded, -foe.later / foe.actions_left)):
        actions += foe.actions_left
        cost += foe.later * (actions - 1) / ACTIONS
    traitor_hits = sum(foe.hits_left - 1 for foe in foes if foe.is_traitor)
    return cost + battle.max_health * (HASTE * actions + DOUBT * traitor_hits / ACTIONS)


def _chance_to_kill(foe: Threat) -> float:
    """Within one ordinary turn."""
    hit, miss = foe.hit_chance, 1 - foe.hit_chance
    return {1: 1 - miss * miss, 2: hit * hit}.get(foe.hits_left, 0.0)
