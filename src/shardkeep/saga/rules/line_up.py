"""Who will come in each wave of a raid. Where two lairs share it, the first one's plan holds."""

from itertools import cycle, islice

from shardkeep.campaigns.loop.state import Building
from shardkeep.saga.combat import stats
from shardkeep.saga.content.schema import Lair, RaidPlan, at_level
from shardkeep.saga.fields.road import working_buildings
from shardkeep.saga.run import Run
from shardkeep.saga.state import Arrival, Fighter

DOORSTEP = 0  # the lair's own entrance
PACK = 3  # creatures that come by one entrance, before the next is used


def reinforcers(run: Run, lairs: list[Building]) -> list[Building]:
    """The other lairs in the arena, each of which adds its creatures to every wave."""
    near = working_buildings(run, (lairs[0].x, lairs[0].y))
    return [it for it in run.lairs() if it in near and it not in lairs]


def waves(run: Run, lairs: list[Building]) -> list[list[Arrival]]:
    rules, plan, specs = run.rules.raid, run.content.raid_plan(lairs[0].kind), _specs(run, lairs)
    top = max(tier for _, tier in specs)
    own = [(kind, tier) for spec, tier in specs for kind in spec.creatures]
    kinds = [(kind, top) for kind in plan.creatures] or own
    percent = plan.size * (rules.duo_percent if len(lairs) > 1 else 100) / 100
    posts = [Arrival(kind, place, top) for place, kind in enumerate(plan.posts)]
    sent = [
        Arrival(kind, DOORSTEP + 1, tier)
        for spec, tier in _specs(run, reinforcers(run, lairs))
        for kind in islice(cycle(spec.creatures), rules.reinforcements)
    ]
    early = [
        _packs(kinds, stats.percent_of(size, percent), number) + sent
        for number, size in enumerate(rules.waves[top - 1])
    ]
    chiefs = [Arrival(spec.chief, DOORSTEP, tier) for spec, tier in specs]
    last = chiefs + _packs(own, at_level(rules.escort, top), DOORSTEP + 1)
    everyone = [arrival for wave in early for arrival in wave]
    if plan.chief_leads:
        return [posts + last + everyone]
    return [posts + wave for wave in ([everyone] if plan.seconds else early)] + [last]


def new_fighter(run: Run, plan: RaidPlan, kind: str, tier: int) -> Fighter:
    fighter = stats.new_fighter(run, kind, tier)
    if run.tables.creatures[kind].rank == "chief":
        fighter.max_health = stats.percent_of(fighter.max_health, plan.chief_health)
    return fighter


def _specs(run: Run, lairs: list[Building]) -> list[tuple[Lair, int]]:
    """Each with its tier."""
    return [(spec, run.tier(it.id)) for it in lairs if (spec := run.content.card_of(it.kind).lair)]


def _packs(kinds: list[tuple[str, int]], count: int, first_entrance: int) -> list[Arrival]:
    drawn = enumerate(islice(cycle(kinds), count))
    return [Arrival(kind, first_entrance + index // PACK, tier) for index, (kind, tier) in drawn]
