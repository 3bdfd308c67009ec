"""Rates each enemy's threat, and picks an action by searching the rest of the turn."""

from collections.abc import Iterator
from typing import NamedTuple

from shardkeep.campaigns.keeper.behaviours.hooks import Omen
from shardkeep.campaigns.keeper.commands import Attack, Flee, Heal
from shardkeep.campaigns.keeper.view import BattleView, Foe, Sign
from shardkeep.engine.core.messages import Command

ACTIONS = 2  # in an ordinary turn, and the most that it thinks ahead
FREE_KILLS_ACT = 3
DOUBT = 0.3  # the margin, as a share of maximum HP, that gives three chances in four
HASTE = 0.002  # of maximum HP for each action still needed, so that a safe battle ends quickly
BOSS_SHARE = 0.55  # of a boss's damage, what gets past an ordinary defence
MASKED_HITS = 6  # guesses for an enemy that hides its numbers
MASKED_SHARE = 0.25  # of the hero's maximum HP, a turn
CHARGE_SHARE = 0.5  # of a charged attack, a turn
TRAITOR = "helper_sprite"  # a seasoned player knows not to be left alone with it
# What a spell costs the hero each turn, as a share of the party's damage.
NUISANCE: dict[Omen, float] = {
    "repeat": 0.8,
    "slow": 0.8,
    "empower": 0.15,
    "summon": 0.15,
    "heal": 0.1,
    "dodge": 0.1,
    "swap": 0.05,
}


class Threat(NamedTuple):
    id: int
    health: int
    blow: int
    hit_chance: float
    now: float  # HP that it will take this turn
    later: float  # and on each turn after
    repeats: bool
    is_shielded: bool
    is_traitor: bool

    @property
    def hits_left(self) -> int:
        return -(-self.health // self.blow)

    @property
    def actions_left(self) -> float:
        return self.hits_left / self.hit_chance


def assess_threats(battle: BattleView) -> tuple[Threat, ...]:
    party_damage = sum(foe.damage or 0 for foe in battle.foes)
    return tuple(_threat(battle, foe, party_damage) for foe in battle.foes)


def _threat(battle: BattleView, foe: Foe, party_damage: int) -> Threat:
    omens = [sign.omen for sign in foe.intent]
    blow, now = max(1, foe.blow), sum(_cost(battle, sign) for sign in foe.intent)
    later = max(now, (foe.damage or 0) * (CHARGE_SHARE if "charge" in omens else 1))
    nuisance = party_damage * max(NUISANCE.get(omen, 0) for omen in omens)
    share = BOSS_SHARE if foe.is_boss else 1
    return Threat(
        id=foe.id,
        health=MASKED_HITS * blow if foe.health is None else foe.health,
        blow=blow,
        hit_chance=max(0.01, (100 - foe.dodge) * (100 - foe.block) / 10_000),
        now=now * share,
        later=later * share + nuisance,
        repeats="repeat" in omens,
        is_shielded=foe.is_shielded,
        is_traitor=foe.kind == TRAITOR,
    )


def _cost(battle: BattleView, sign: Sign) -> int:
    match sign.omen:
        case "attack" | "drain":
            return int(battle.max_health * MASKED_SHARE) if sign.amount is None else sign.amount
        case "halve":
            return battle.health * (sign.amount or 0) // 100
        case "secret":
            return battle.max_health
        case _:
            return 0


class Position(NamedTuple):
    health: int
    actions: int
    foes: tuple[Threat, ...]


Known = dict[Position, float]  # free kills reach one position in a great many orders


def act(battle: BattleView) -> Command:
    if battle.is_hopeless:
        return Flee()
    position = Position(battle.health, min(battle.actions, ACTIONS), assess_threats(battle))
    return max(_options(battle, position, {}), key=lambda option: option[0])[1]


def _options(
    battle: BattleView, position: Position, known: Known
) -> Iterator[tuple[float, Command]]:
    """Each action, with the chance of winning after it."""
    health, actions, foes = position
    spent = Position(health, actions - 1, foes)
    after_a_miss = _win_chance(battle, spent, known)
    for foe in [foe for foe in foes if not foe.is_shielded] or foes:
        after_a_hit = _win_chance(battle, _hit(battle, position, foe), known)
        yield after_a_miss + foe.hit_chance * (after_a_hit - after_a_miss), Attack(foe.id)
    if health < battle.max_health:
        healed = min(battle.max_health, health + battle.heal)
        yield _win_chance(battle, Position(healed, actions - 1, foes), known), Heal()


def _hit(battle: BattleView, position: Position, target: Threat) -> Position:
    health, actions, foes = position
    if target.health > target.blow:
        wounded = target._replace(health=target.health - target.blow)
        return Position(health, actions - 1, tuple(wounded if f is target else f for f in foes))
    survivors = tuple(foe for foe in foes if foe is not target)
    return Position(health, actions if battle.act == FREE_KILLS_ACT else actions - 1, survivors)


def _win_chance(battle: BattleView, position: Position, known: Known) -> float:
    """A rough chance of winning: 1 once it is won, and below 0 if this turn kills the hero."""
    if not position.foes:
        return 1.0
    if not position.actions:
        return _at_turn_end(battle, position.health, position.foes)
    if position not in known:
        known[position] = max(chance for chance, _ in _options(battle, position, known))
    return known[position]


def _at_turn_end(battle: BattleView, health: int, foes: tuple[Threat, ...]) -> float:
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


def _cost_to_finish(battle: BattleView, foes: tuple[Threat, ...]) -> float:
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
