"""Whatever a world file holds, it plays or it is refused in one clear line."""

import json
from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

import shardkeep
from tests.campaigns.loop.maps import game_on
from tests.campaigns.loop.mid_game import WORLD, commands_for
from tests.campaigns.strategies import examples, json_values

NAMED = WORLD | {"name": "Mill", "description": "A mill.", "landscape": "snow"}
TEXT = json.dumps(NAMED).encode()
DELETE = object()


def trails(data, trail=()):
    """The keys that lead to each value. Of a list, the first two elements stand for the rest."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(2, len(data))):
            yield (*trail, key)
            yield from trails(data[key], (*trail, key))


def edited(trail, value):
    world = parent = deepcopy(NAMED)
    for key in trail[:-1]:
        parent = parent[key]
    if value is DELETE:
        del parent[trail[-1]]
    else:
        parent[trail[-1]] = value
    return world


def assert_plays_or_is_refused(world):
    try:
        game = game_on(world)
    except shardkeep.BadFile as error:
        source, cause, lines = error.source, error.cause, str(error).splitlines()
    else:
        for command in commands_for(game, 0, 60):
            game.apply(command)
        twin = shardkeep.loads(game.dumps())
        assert (twin.digest(), twin.view()) == (game.digest(), game.view())
        return
    assert source.endswith("test_world.json")
    assert cause
    assert len(lines) == 1


words = ("goal", "subgoals", "quantity", "AND", "or", "gold", "UP", "x", "y", "type", "trap", "3")
values = json_values(*words) | st.sampled_from([DELETE, 0, 256, 10**9, 10**18, 10**400, 1e-9])


@examples(1000)
@given(st.sampled_from(list(trails(NAMED))), values)
def test_a_world_with_any_value_replaced(trail, value):
    assert_plays_or_is_refused(edited(trail, value))


@examples(300)
@given(st.integers(0, len(TEXT)), st.integers(0, 8), st.binary(max_size=4))
def test_a_world_with_any_bytes_replaced(start, length, replacement):
    assert_plays_or_is_refused(TEXT[:start] + replacement + TEXT[start + length :])
