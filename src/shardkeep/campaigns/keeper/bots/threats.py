"""Sizes up each enemy from what the screen shows of it."""

from typing import NamedTuple

from shardkeep.campaigns.keeper.behaviours.hooks import Omen, Sign
from shardkeep.campaigns.keeper.view import BattleSight, Foe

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


def size_up(battle: BattleSight) -> tuple[Threat, ...]:
    party_damage = sum(foe.damage or 0 for foe in battle.foes)
    return tuple(_threat(battle, foe, party_damage) for foe in battle.foes)


def _threat(battle: BattleSight, foe: Foe, party_damage: int) -> Threat:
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


def _cost(battle: BattleSight, sign: Sign) -> int:
    match sign.omen:
        case "attack" | "drain":
            return int(battle.max_health * MASKED_SHARE) if sign.amount is None else sign.amount
        case "halve":
            return battle.health * (sign.amount or 0) // 100
        case "secret":
            return battle.max_health
        case _:
            return 0
