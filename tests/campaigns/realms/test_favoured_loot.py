"""R23: each region really yields more of its favoured loot, on the real content."""

from collections import Counter

import pytest
from balancing.realms_loot import leads, stage_yield

from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.rules import deaths
from tests.campaigns.realms.arena import Campaign

CONTENT = realms_content()
VISITS = 6


def full_clear(stage, seed):
    """Kill every mob and open every chest, and count what the events say came of it."""
    game = Campaign(pinned=False, seed=seed)
    game.jump_into(stage)
    game.run.events = []
    for mob in game.scene.mobs[:]:
        mob.health = 0
        deaths.die(game.run, mob)
    game.scene.threats = []
    for chest in game.scene.chests:
        game.put_on((chest.x, chest.y))
        assert len(game.tick().of("opened")) == 1
    carried = sum(item.count for bag in game.hero.bags.values() for item in bag if item)
    found = len(game.scene.loot) + carried - 6  # a new hero has six things
    return Counter(gold=game.hero.gold, xp=game.hero.xp, items=found)


def test_each_region_yields_1_3_times_its_favoured_loot_against_every_stage_of_like_level():
    for region, ratios in leads().items():
        rivals = {CONTENT.region_of(rival) for _, rival in ratios}
        assert rivals == {"dungeon", "forest", "fantasy"} - {region}
        assert {pair: ratio for pair, ratio in ratios.items() if ratio < 1.3} == {}


@pytest.mark.parametrize("region", CONTENT.tables.regions)
def test_the_measured_yield_is_what_clearing_a_stage_pays(region):
    stages = [stage for stage in CONTENT.tables.stages if CONTENT.region_of(stage) == region]
    paid, measured = Counter(), Counter()
    for number, stage in enumerate(stages):
        expected = stage_yield(stage)
        for visit in range(VISITS):
            clear = full_clear(stage, seed=number * VISITS + visit)
            assert clear["xp"] == expected.xp
            paid += clear
            measured += Counter(expected._asdict())
    assert paid["gold"] == pytest.approx(measured["gold"], rel=0.02)
    assert paid["items"] == pytest.approx(measured["items"], rel=0.08)
