"""What the order of targets is worth in Realms: one room, with and without heeding a role."""

from collections.abc import Iterator
from functools import cache
from statistics import fmean
from typing import NamedTuple

from balancing.results import Target, heading, row
from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.bots.smart import SmartBot
from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.encounter import HeroSetup, MobSetup, RealmsEncounter
from shardkeep.campaigns.realms.state import HERO

ROLES = ("shielding", "healing", "summoning")
STAGE, LEVEL, ROOM, LIMIT_S = "dungeon_1_hard", 16, 1, 120
WEAPONS = ("MW06", "MW07", "MW12", "MW08", "XW15", "RW08")  # one of each family
PACK = ("small3_a", "small3_b", "medium4_a", "medium4_b", "medium4_b", "big1_a", "big1_b")
SEEDS = range(3)
LEAST_COST = 1.15  # times as long, for a player who fights the nearest foe first


class Fight(NamedTuple):
    seconds: float
    wounds: float


def fight(role: str, weapon: str, seed: int, *, minds_roles: bool) -> Fight:
    """Fight in one room, where the mob with the role stands behind its pack."""
    mobs = [
        MobSetup(kind, ROOM, (8.5 + index % 2, 4.5 + index), is_awake=True)
        for index, kind in enumerate(PACK)
    ]
    mobs.append(MobSetup("medium4_b", ROOM, (12.5, 7), role, is_awake=True))
    hero = HeroSetup(LEVEL, carried=[], equipped=[weapon])
    game = CAMPAIGN.start_encounter(
        RealmsEncounter(
            seed=seed,
            stage=STAGE,
            hero=hero,
            room=ROOM,
            at=(1, 7),
            mobs=mobs,
            room_to_clear=ROOM,
            seconds=LIMIT_S,
        )
    )
    bot, wounds = SmartBot(seed, minds_roles=minds_roles), 0
    while not game.is_over:
        hits = (it for it in game.step(bot.decide(game)) if isinstance(it, events.Damaged))
        wounds += sum(hit.amount for hit in hits if hit.target == HERO)
        game.state.hero.health = game.run.max_health  # so that every fight is seen through
    return Fight(game.state.tick / TICKS_PER_SECOND, wounds)


@cache
def mean_fight(role: str, *, minds_roles: bool) -> Fight:
    fights = [fight(role, it, seed, minds_roles=minds_roles) for it in WEAPONS for seed in SEEDS]
    return Fight(*map(fmean, zip(*fights, strict=True)))


def cost(role: str) -> float:
    return mean_fight(role, minds_roles=False).seconds / mean_fight(role, minds_roles=True).seconds


def targets() -> Iterator[Target]:
    for role in ROLES:
        yield f"ignoring a {role} mob takes {LEAST_COST} times as long", cost(role) >= LEAST_COST


def report() -> Iterator[str]:
    yield "\n" + heading("Role", "It first, s", "Nearest first, s", "Ratio", "Health lost")
    for role in ROLES:
        first, nearest = (mean_fight(role, minds_roles=it) for it in (True, False))
        times = f"{first.seconds:.1f}", f"{nearest.seconds:.1f}", f"×{cost(role):.2f}"
        yield row(f"`{role}`", *times, f"{first.wounds:.0f} against {nearest.wounds:.0f}")
