"""Rates each enemy's threat, and picks an action by searching the rest of the turn."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from shardkeep.campaigns.keeper.behaviours.hooks import Omen
from shardkeep.campaigns.keeper.commands import Attack, Flee, Heal
from shardkeep.campaigns.keeper.view import BattleView, Foe, Sign
from shardkeep.engine.core.messages import Command

ACTIONS = 2  # in an ordinary turn, and the most that it thinks ahead
FREE_KILLS_ACT = 3
DOUBT = 0.3  # the margin, as a share of maximum HP, that gives three chances in four
SAFE, SPARE_WORTH = 0.3, 0.1  # beyond this margin, HP counts for only this share
PLANS = 3  # orders of killing that it compares
HORIZON = 6  # turns that it counts one by one
HASTE = 0.004  # of maximum HP, for each action still needed times the turn, so it never stalls
BOSS_SHARE = 0.55  # of a boss's damage, what gets past an ordinary defence
MASKED_HITS = 6  # guesses for an enemy that hides its numbers
MASKED_SHARE = 0.25  # of the hero's maximum HP, a turn
CHARGE_SHARE = 0.5  # of a charged attack, a turn
LEAST_PARTY_SHARE = 0.2  # of the hero's maximum HP: the least that a party is taken to deal
TRAITOR = "helper_sprite"  # a seasoned player knows not to be left alone with it
DOUBLING = {"repeat", "slow", "halve"}  # each about doubles what a battle costs
# What another spell costs the hero each turn, as a share of the party's damage.
NUISANCE: dict[Omen, float] = {
    "empower": 0.2,
    "summon": 0.3,
    "heal": 0.15,
    "dodge": 0.1,
    "swap": 0.05,
}


class Threat(NamedTuple):
    id: int
    health: int
    blow: int
    hit_chance: float
    now: float  # HP that it will take this turn
    later: float  # and on each turn after, a charge aside
    harm: float  # in an average turn, all told
    charge: int  # the damage that it is charging
    due: int  # turns until that lands
    halves: float  # the share of the hero's current HP that it takes
    repeats: bool
    slows: bool
    is_shielded: bool
    is_traitor: bool

    @property
    def hits_left(self) -> int:
        return -(-self.health // self.blow)

    @property
    def actions_left(self) -> float:
        return self.hits_left / self.hit_chance

    def blow_in(self, turns: int) -> float:
        return self.later + self.charge if turns == self.due else self.later


def assess_threats(battle: BattleView) -> tuple[Threat, ...]:
    least = int(battle.max_health * LEAST_PARTY_SHARE)
    party_damage = max(least, sum(foe.damage or 0 for foe in battle.foes))
    return tuple(_threat(battle, foe, party_damage) for foe in battle.foes)


def _threat(battle: BattleView, foe: Foe, party_damage: int) -> Threat:
    omens = {sign.omen: sign.amount or 0 for sign in foe.intent}
    blow, now = max(1, foe.blow), sum(_cost(battle, sign) for sign in foe.intent)
    share = BOSS_SHARE if foe.is_boss else 1
    charge = (foe.damage or 0) if "charge" in omens else 0
    later = 0 if charge else max(now, foe.damage or 0) * share
    later += party_damage * max(NUISANCE.get(omen, 0) for omen in omens)
    doubles = party_damage if omens.keys() & DOUBLING else 0
    return Threat(
        id=foe.id,
        health=MASKED_HITS * blow if foe.health is None else foe.health,
        blow=blow,
        hit_chance=max(0.01, (100 - foe.dodge) * (100 - foe.block) / 10_000),
        now=now * share,
        later=later,
        harm=later + charge * CHARGE_SHARE + doubles,
        charge=charge,
        due=omens.get("charge", 0),
        halves=omens.get("halve", 0) / 100,
        repeats="repeat" in omens,
        slows="slow" in omens,
        is_shielded=foe.is_shielded,
        is_traitor=foe.kind == TRAITOR,
    )


def _cost(battle: BattleView, sign: Sign) -> int:
    match sign.omen:
        case "attack" | "drain":
            return int(battle.max_health * MASKED_SHARE) if sign.amount is None else sign.amount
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
    left = _after_blows(health, [(foe, foe.now, 1.0) for foe in foes])
    if left <= 0:
        return (left - 1) / battle.max_health / 100
    order = sorted(foes, key=lambda foe: (foe.is_shielded, -foe.harm / foe.actions_left))
    firsts = [foe for foe in order[:PLANS] if not foe.is_shielded] or order[:1]
    left = max(_after_finishing(left, [it, *(f for f in order if f is not it)]) for it in firsts)
    traitor_hits = sum(foe.hits_left - 1 for foe in foes if foe.is_traitor)
    margin = left / battle.max_health - DOUBT * traitor_hits / ACTIONS
    if margin > SAFE:
        margin = SAFE + (margin - SAFE) * SPARE_WORTH
    margin -= HASTE * battle.turn * sum(foe.actions_left for foe in foes)
    chance = 0.5 + 0.5 * margin / (abs(margin) + DOUBT)
    return chance * _chance_to_kill(foes[0]) if len(foes) == 1 and foes[0].is_traitor else chance


def _after_blows(health: float, blows: list[tuple[Threat, float, float]]) -> float:
    """The HP left after one turn. Each foe comes with its damage and its chance of being alive."""
    damage, times, kept = 0.0, 1.0, 1.0
    for foe, blow, alive in blows:
        damage += blow * alive
        if foe.repeats:
            times = max(times, 1 + alive)
        kept *= 1 - foe.halves * alive
    health -= damage * times
    return health * kept if health > 0 else health


def _after_finishing(health: float, order: list[Threat]) -> float:
    """The HP left once they are all killed in this order, from next turn on, with no Heal."""
    deaths = list(zip(order, accumulate(foe.actions_left for foe in order), strict=True))
    spent = 0.0
    for turn in range(1, HORIZON):
        spent += 1 if any(foe.slows for foe, _ in deaths) else ACTIONS
        if not (deaths := [(foe, death) for foe, death in deaths if death > spent]):
            return health
        blows = [(foe, foe.blow_in(turn), min(1.0, death - spent)) for foe, death in deaths]
        health = _after_blows(health, blows)
    return health - sum(foe.harm * (death - spent) for foe, death in deaths) / ACTIONS


def _chance_to_kill(foe: Threat) -> float:
    """The chance of killing a foe within one ordinary turn."""
    hit, miss = foe.hit_chance, 1 - foe.hit_chance
    return {1: 1 - miss * miss, 2: hit * hit}.get(foe.hits_left, 0.0)
