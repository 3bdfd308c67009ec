"""How many lairs to build, and which of them to raid, by the health that is left."""

from shardkeep.campaigns.loop.state import Building
from shardkeep.saga.bots.placing import Placing, Survey, cell_of
from shardkeep.saga.combat import stats
from shardkeep.saga.rules import building, offers, raids
from shardkeep.saga.run import Run
from shardkeep.saga.state import Cell

# Reserves, counted in bars of health before any relic's change, flasks included.
FOR_ANOTHER_RAID, FOR_A_HARDER_RAID, FOR_A_LONG_DAY = 0.8, 1.35, 1.1
TO_RAID, TO_STAY_IN_A_RAID = 0.15, 0.15  # the first, for each tier and once more
# What things are worth, in the appraisal's strength.
NEW_RAID, HARDER_RAID, A_TROPHY, UNWANTED = 0.14, 0.11, 0.05, -0.1
A_TIER, A_CHIEF = 0.15, 0.08


def reserve(run: Run) -> float:
    bar = max(1, run.rules.hero.health + run.hero.vigour)
    return (run.health + run.hero.flasks * stats.flask_heal(run)) / bar


def _raids_needed(run: Run) -> int:
    """How many raids it takes to bring down every standing lair."""
    left, needed = run.lairs(), 0
    while left:
        shared = raids.lairs_raided(run, left[0])
        left, needed = [it for it in left if it not in shared], needed + 1
    return needed


def best_for_lair(survey: Survey, kind: str, waiting: int = 0) -> Placing | None:
    """`waiting` lairs are in hand already. It fills the dusk's raids before making any harder."""
    run = survey.run
    free_raids, lairs = run.state.raids_left - _raids_needed(run) - waiting, run.lairs()
    load = sum(run.tier(it.id) for it in lairs) + waiting
    is_bold = reserve(run) >= FOR_A_HARDER_RAID and load < 2 * run.state.raids_left + 1

    def worth(cell: Cell) -> float:
        twin, other = run.road.board.building_at.get(cell), building.partner(run, kind, cell)
        if twin or (other and len(raids.lairs_raided(run, other)) == 1):
            return (HARDER_RAID / 2 if twin else HARDER_RAID) if is_bold else UNWANTED / 2
        if other or free_raids < 0:
            return UNWANTED
        if not free_raids:
            return A_TROPHY if is_bold else UNWANTED
        return NEW_RAID if reserve(run) >= FOR_ANOTHER_RAID or not lairs else UNWANTED / 4

    cells = building.legal_cells(run, kind)
    found = (Placing(worth(it) + survey.fit_for_lair(kind, it) / 3, it) for it in cells)
    return max(found, default=None)


def can_face_another_lair(run: Run) -> bool:
    """Whether to build another lair now. A hurt hero keeps the card for the last lap."""
    return reserve(run) >= FOR_A_LONG_DAY or run.state.lap + 1 >= run.rules.day.laps


def lair_to_raid(survey: Survey) -> Building | None:
    """The raid whose prizes most outweigh the trophy that its chiefs would have brought."""
    run = survey.run
    trophies = {it.id: _trophy_worth(survey, it) for it in run.lairs()}

    def tiers(lair: Building) -> int:
        return sum(run.tier(it.id) for it in raids.lairs_raided(run, lair))

    def appeal(lair: Building) -> float:
        fallen = {it.id for it in raids.lairs_raided(run, lair)}
        kept = max((worth for it, worth in trophies.items() if it not in fallen), default=0)
        fit = survey.fit_for_lair(run.content.card_id(lair.kind), cell_of(lair))
        raided = raids.lairs_raided(run, lair)
        prize = A_TIER * max(run.prize_tier(it.id) for it in raided) + A_CHIEF * (len(raided) - 1)
        return prize + fit / 3 - (max(trophies.values()) - kept)

    affordable = (it for it in run.lairs() if reserve(run) >= TO_RAID * (1 + tiers(it)))
    best = max(affordable, key=appeal, default=None)
    return best if best and run.state.raids_left and appeal(best) > 0 else None


def _trophy_worth(survey: Survey, lair: Building) -> float:
    """Less what its chief will cost at the Gate, which is more to a hero who is hurt."""
    run, trophy = survey.run, offers.trophy(survey.run, lair.kind)
    if trophy is None or trophy.what != "relic":
        return 0
    gain = survey.gain_from(run.tables.relics[trophy.kind])
    return max(0, gain - A_CHIEF / max(0.1, reserve(run)))
