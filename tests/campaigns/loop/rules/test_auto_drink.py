"""L26: when auto-drink drinks."""

import pytest

from shardkeep.campaigns.loop.rules.battle import needs_potion
from tests.campaigns.loop.arena import Arena


@pytest.mark.parametrize(
    ("enemies", "health", "drinks"),
    [
        (["vampire", "slug"], 25, True),  # a critical and a bite
        (["vampire", "slug"], 25.01, False),
        (["zombie"], 1, False),  # it does not attack in round 1
        (["vampire"] * 50, 500, True),
        (["vampire"] * 50, 501, False),
        ([], 1, False),
    ],
)
def test_l26_it_drinks_when_the_next_round_could_kill(enemies, health, drinks):
    arena = Arena(health=health)
    arena.meet(*enemies)
    assert needs_potion(arena.run) == drinks
