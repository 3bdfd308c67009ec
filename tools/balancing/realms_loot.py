"""What a full clear of a stage of Realms yields, and each region's lead in its favoured loot."""

from collections.abc import Iterator
from typing import NamedTuple

from balancing.results import Target, heading, row
from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.commands import Enter
from shardkeep.campaigns.realms.content.derived import GOLDEN
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.rules import portals

FAVOURED = {"dungeon": "gold", "forest": "items", "fantasy": "xp"}
LIKE_LEVELS = 2  # stages are of like level if their requirements differ by no more than this
LEAST_LEAD = 1.3


class Yield(NamedTuple):
    gold: float
    items: float
    xp: float


def stage_yield(stage: str) -> Yield:
    """Every mob killed and every chest opened, with each roll of the dice at its mean."""
    run = CAMPAIGN.start(0, None, None, []).run
    run.scene.region = run.content.region_of(stage)
    portals.enter(run, Enter(stage))
    tables, region, mobs = run.tables, run.region, run.scene.mobs
    chests = [chest.kind for chest in run.scene.chests]
    if tables.stages[stage].boss:
        chests += [GOLDEN] * tables.chests[GOLDEN].per_boss_stage
    purses = [tables.chests[kind] for kind in chests if kind in tables.chests]
    in_chests = sum((it.gold_min + it.gold_max) / 2 for it in purses) * region.gold_mult
    drops = sum(run.stats(mob).drop_chance for mob in mobs)
    return Yield(
        gold=sum(run.stats(mob).gold for mob in mobs) + in_chests,
        items=drops + len(chests) - len(purses),
        xp=sum(run.stats(mob).xp for mob in mobs),
    )


def leads() -> dict[str, dict[tuple[str, str], float]]:
    """By region: its favoured loot in each of its stages, over that in each rival of like level."""
    content = realms_content()
    stages = content.tables.stages
    yields = {stage: stage_yield(stage) for stage in stages}
    return {
        region: {
            (own, rival): getattr(yields[own], loot) / getattr(yields[rival], loot)
            for own in stages
            for rival in stages
            if content.region_of(own) == region != content.region_of(rival)
            and abs(stages[own].level_req - stages[rival].level_req) <= LIKE_LEVELS
        }
        for region, loot in FAVOURED.items()
    }


def targets() -> Iterator[Target]:
    for region, ratios in leads().items():
        wording = f"{region} yields {LEAST_LEAD} times the {FAVOURED[region]} of the other regions"
        yield wording, min(ratios.values()) >= LEAST_LEAD


def report() -> Iterator[str]:
    yield "\n" + heading("Region", "Favoured loot", "Pairs of stages", "Least lead", "Mean lead")
    for region, ratios in leads().items():
        least, mean = min(ratios.values()), sum(ratios.values()) / len(ratios)
        yield row(
            f"`{region}`", FAVOURED[region], str(len(ratios)), f"×{least:.2f}", f"×{mean:.2f}"
        )
