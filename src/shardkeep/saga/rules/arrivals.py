"""Which creatures come onto the road, and where. Each lap's are known a lap ahead."""

from shardkeep.campaigns.loop.content.schema import Spawns
from shardkeep.campaigns.loop.rules.spawning import spawner_places
from shardkeep.campaigns.loop.state import Building
from shardkeep.saga.combat.stats import new_fighter
from shardkeep.saga.content.schema import at_level
from shardkeep.saga.fields.road import Road
from shardkeep.saga.run import Run
from shardkeep.saga.state import Arrival

CLEAR_OF_CASTLE = 4  # places; no roamer or marcher appears nearer


def creatures_each_lap(run: Run, tier: int) -> int:
    """From a lair of this tier."""
    usual = at_level(run.rules.day.creatures, tier)
    return max(1, usual + run.act.creatures + run.changes["creatures"])


def from_lair(run: Run, building: Building) -> list[Arrival]:
    lair, tier, day = run.content.card_of(building.kind).lair, run.tier(building.id), run.rules.day
    assert lair
    count = creatures_each_lap(run, tier)
    spawns = Spawns(lair.creatures[0], count, 1, day.reach)
    places = spawner_places(run.road, spawns, (building.x, building.y))
    kinds = lair.creatures
    return [Arrival(kinds[index % len(kinds)], place, tier) for index, place in enumerate(places)]


def next_lap(run: Run) -> list[Arrival]:
    """All that will come when the hero next passes the Castle, as the map stands now."""
    state = run.state
    if state.phase != "day" or run.is_finale or state.lap + 1 >= run.rules.day.laps:
        return []
    return state.arrivals + _from_lairs(run)


def _from_lairs(run: Run) -> list[Arrival]:
    return [arrival for lair in run.lairs() for arrival in from_lair(run, lair)]


def marchers_start(run: Run) -> int:
    return len(run.state.land.road) - CLEAR_OF_CASTLE


def roll_strays(run: Run, lap: int) -> list[Arrival]:
    """The roamers of a lap, counted from 0, and its intruder and its brute if it has them."""
    act, day, last = run.act, run.rules.day, marchers_start(run)
    strays = [
        Arrival(act.roamer, run.dice.between(CLEAR_OF_CASTLE, last)) for _ in range(day.roamers)
    ]
    if lap + 1 in day.intruder_laps:
        packs = [arrival.place for arrival in _from_lairs(run) or strays]
        marches = run.tables.creatures[act.intruder].road.marches
        strays.append(Arrival(act.intruder, last if marches or not packs else run.dice.pick(packs)))
    if act.brute and lap + 1 in day.brute_laps:
        strays.append(Arrival(act.brute, len(run.state.land.road) // 2))
    return strays


def begin_lap(run: Run) -> None:
    state = run.state
    state.has_horn = True
    spawn(run, state.arrivals + _from_lairs(run))
    state.arrivals = roll_strays(run, state.lap + 1)


def spawn(run: Run, arrivals: list[Arrival]) -> None:
    assert isinstance(run.field, Road)
    for arrival in arrivals:
        run.field.spawn(new_fighter(run, arrival.kind, arrival.tier), arrival.place)
