"""A small sample of tools/balance.py. It catches gross drift; the tool checks the real targets."""

import pytest
from balancing import loop as balance
from balancing.loop import CHALLENGES, ENDLESS, FIRST, Tally, measure
from balancing.results import Sample

from shardkeep.campaigns.loop.content.loading import CONTENT_FOLDER, loop_content
from shardkeep.campaigns.loop.worlds.lookup import built_in_world
from shardkeep.campaigns.loop.worlds.reader import read_world

SEEDS = Sample(range(2))


@pytest.mark.parametrize("world_id", [FIRST, *CHALLENGES])
def test_a_world_reads_cleanly_and_fits_the_screen(world_id):
    world, notes = read_world(CONTENT_FOLDER / "worlds" / f"{world_id}.json", loop_content())
    assert notes == []
    assert world.width <= 18
    assert world.height <= 9
    assert 0 < len(world.description) <= 110
    road = set(world.road)
    for x, y in road:
        assert len(road & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}) == 2


def test_the_first_world_keeps_the_default_rules():
    assert built_in_world(FIRST, 0, loop_content()).rules == {}


def test_the_first_world_takes_ten_minutes_and_rewards_building():
    sample = Sample(range(3))
    builder, walker = (measure(FIRST, player, sample) for player in ("smart", "never builds"))
    assert builder.won == 100
    assert 8 <= builder.minutes <= 12
    assert walker.minutes >= 2 * builder.minutes


@pytest.mark.parametrize("world_id", CHALLENGES)
@pytest.mark.parametrize("player", ["idle", "random"])
def test_careless_play_loses_a_challenge(world_id, player):
    assert measure(world_id, player, SEEDS).won == 0


def test_the_challenges_are_winnable_and_decisions_matter():
    def win_rate(player):
        return sum(measure(world, player, SEEDS).won for world in CHALLENGES) / len(CHALLENGES)

    smart = win_rate("smart")
    assert smart >= 50
    for rival in balance.HANDICAPPED:
        assert win_rate(rival) <= smart - balance.CLEAR_DROP


def test_the_endless_road_kills_everyone_and_skill_shows():
    smart, random = (measure(ENDLESS, player, SEEDS) for player in ("smart", "random"))
    assert smart.died == random.died == 100
    assert smart.experience > 3 * random.experience


def test_the_tool_names_each_missed_target():
    rates = {"smart": 96, "places at random": 90, "never shops": 50, "random": 0, "idle": 1}
    tallies = {player: Tally(won, 100 - won, 20, 0) for player, won in rates.items()}
    assert [name for name, is_met in balance.targets(CHALLENGES[0], tallies) if not is_met] == [
        "smart wins 50-95%",
        "idle never wins",
        "'places at random' costs 15 points",
    ]
