"""Past the end of an episode: the mask, and the vector recipe in docs/gymnasium.md."""

import json

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from tests.campaigns.loop.maps import reach, ring

SHORT_STAIR = """
hero = { attack.base = 1000000, health.base = 1000000 }
bosses = { every = 1, shard_chance = 100 }
"""


@pytest.fixture(params=["Loop won", "Loop lost", "Keeper won", "Realms left"])
def brief(request, tmp_path):
    """An id, and the arguments with which random play soon ends its episode."""
    campaign, ending = request.param.split()
    if campaign == "Loop":
        world = ring(goal=reach("cycles", 1)) if ending == "won" else ring(rules={"cycle_limit": 1})
        (tmp_path / "world.json").write_text(json.dumps(world))
        options = {"world": tmp_path / "world.json"}
    elif campaign == "Keeper":
        (tmp_path / "keeper").mkdir()
        (tmp_path / "keeper/rules.toml").write_text(SHORT_STAIR)
        options = {"mods": [tmp_path]}
    else:
        (tmp_path / "realms").mkdir()
        (tmp_path / "realms/rules.toml").write_text("items.use_tiles = 20")  # a portal is in reach
        options = {"stage": "dungeon_1_normal", "mods": [tmp_path]}
    return f"shardkeep.lab.envs:Shardkeep/{campaign}-v0", options


def test_a_finished_episode_offers_one_action_which_does_nothing(brief):
    env, dice, has_ended = gymnasium.make(brief[0], **brief[1]), np.random.default_rng(0), False
    env.reset(seed=7)
    while not has_ended:
        action = dice.choice(np.flatnonzero(env.unwrapped.action_masks()))
        seen, _, has_ended, truncated, _ = env.step(action)
        assert not truncated
    before = env.unwrapped.game.digest()
    assert np.flatnonzero(env.unwrapped.action_masks()).tolist() == [0]
    for action in range(16):
        assert data_equivalence(env.step(action)[:4], (seen, 0.0, True, False), exact=True)
    assert env.unwrapped.game.digest() == before


@pytest.mark.slow
@pytest.mark.parametrize("limit", [None, 5])
def test_the_vector_recipe_plays_on_past_an_episodes_end(brief, limit):
    envs = gymnasium.make_vec(brief[0], num_envs=2, max_episode_steps=limit, **brief[1])
    envs.reset(seed=7)
    dice, ends = np.random.default_rng(0), np.zeros(2)
    for _ in range(20_000):
        actions = [dice.choice(np.flatnonzero(mask)) for mask in envs.call("action_masks")]
        _, _, terminated, truncated, _ = envs.step(actions)
        ends += truncated if limit else terminated
        if ends.min() == 2:
            break
    envs.close()
    assert ends.min() == 2
