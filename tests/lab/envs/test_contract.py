"""What every environment promises."""

from copy import deepcopy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import shardkeep
from shardkeep.campaigns import BASE_CAMPAIGNS

pytestmark = pytest.mark.parametrize("campaign", BASE_CAMPAIGNS)


def env_id(campaign):
    return f"shardkeep.lab.envs:Shardkeep/{campaign.title()}-v0"


def make(campaign, **options):
    return gymnasium.make(env_id(campaign), **options)


def wander(env, steps, seed=0):
    """Yield each step of play among the unmasked actions."""
    dice = np.random.default_rng(seed)
    for _ in range(steps):
        result = env.step(dice.choice(np.flatnonzero(env.unwrapped.action_masks())))
        yield result
        if result[2] or result[3]:
            env.reset()


def test_it_passes_gymnasiums_own_check(campaign):
    check_env(make(campaign).unwrapped)


def test_a_seed_starts_the_same_game_as_new_game(campaign):
    env = make(campaign)
    env.reset(seed=7)
    assert env.unwrapped.game.digest() == shardkeep.new_game(campaign, 7).digest()


def test_episodes_after_a_seed_differ_and_repeat(campaign):
    def digests(env):
        for seed in (3, None, None):
            env.reset(seed=seed)
            yield env.unwrapped.game.digest()

    first, second = list(digests(make(campaign))), list(digests(make(campaign)))
    assert first == second
    assert len(set(first)) == 3


def test_a_used_environment_plays_like_a_new_one(campaign):
    used, new = make(campaign), make(campaign)
    used.reset(seed=1)
    list(wander(used, 300))
    assert data_equivalence(used.reset(seed=2), new.reset(seed=2), exact=True)
    assert data_equivalence(list(wander(used, 300)), list(wander(new, 300)), exact=True)


def test_a_copy_plays_on_like_the_original(campaign):
    env = make(campaign, render_mode="rgb_array")
    env.reset(seed=1)
    list(wander(env, 100))
    env.render()
    twin = deepcopy(env)
    assert data_equivalence(list(wander(twin, 200)), list(wander(env, 200)), exact=True)


def test_observations_stay_in_their_space(campaign):
    env = make(campaign)
    env.reset(seed=1)
    assert all(result[0] in env.observation_space for result in wander(env, 1000))


def test_a_masked_action_does_nothing(campaign):
    env, tried = make(campaign), 0
    env.reset(seed=1)
    game, dice = env.unwrapped.game, np.random.default_rng(0)
    for seen, _, is_over, *_ in wander(env, 60):
        if is_over:
            break
        before, masked = game.digest(), np.flatnonzero(~env.unwrapped.action_masks())
        for action in dice.permutation(masked)[:10]:
            assert data_equivalence(env.step(action)[:4], (seen, 0.0, False, False), exact=True)
            tried += 1
        assert game.digest() == before
    assert tried


def test_an_unmasked_action_is_accepted(campaign):
    env = make(campaign).unwrapped
    env.reset(seed=1)
    for _ in wander(env, 30):
        for action in np.flatnonzero(env.action_masks()):
            assert env.game.why_not(env.command_for(action)) is None


def test_scribbling_on_what_it_returns_changes_nothing(campaign):
    env, twin = make(campaign), make(campaign)
    seen, _ = env.reset(seed=1)
    twin.reset(seed=1)
    for array in seen.values() if isinstance(seen, dict) else [seen]:
        array.fill(1)
    env.unwrapped.action_masks().fill(False)
    assert data_equivalence(list(wander(env, 5)), list(wander(twin, 5)), exact=True)


def test_an_action_outside_the_space_is_refused(campaign):
    env = make(campaign).unwrapped
    env.reset(seed=1)
    for action in (-1, env.action_space.n):
        with pytest.raises(shardkeep.IllegalCommand, match="An action is a number from 0"):
            env.step(action)


def test_an_episode_is_truncated_at_its_limit(campaign):
    assert make(campaign).spec.max_episode_steps
    env = make(campaign, max_episode_steps=3)
    env.reset(seed=1)
    assert [result[3] for result in wander(env, 4)] == [False, False, True, False]


def test_after_truncation_one_harmless_action_is_offered_until_the_reset(campaign):
    env, unlimited = make(campaign, max_episode_steps=5), make(campaign)
    for each in (env, unlimited):
        each.reset(seed=1)
    first_mask = env.unwrapped.action_masks()
    for _ in range(5):
        action = np.flatnonzero(env.unwrapped.action_masks())[0]
        seen, *_, truncated, info = env.step(action)
        unlimited.step(action)
    assert truncated
    assert np.array_equal(info["final_mask"], unlimited.unwrapped.action_masks())
    assert np.flatnonzero(env.unwrapped.action_masks()).tolist() == [0]
    assert data_equivalence(env.step(0)[:4], (seen, 0.0, False, True), exact=True)
    assert env.unwrapped.game.digest() == unlimited.unwrapped.game.digest()
    env.reset(seed=1)
    assert np.array_equal(env.unwrapped.action_masks(), first_mask)


def test_it_can_be_made_again_from_its_spec(campaign):
    env = gymnasium.make(make(campaign, max_episode_steps=1).spec)
    env.reset(seed=1)
    assert env.step(0)[3]
    assert env.unwrapped.action_masks().sum() == 1


def test_a_bad_setup_is_refused_at_once(campaign):
    with pytest.raises(shardkeep.BadSetup, match="unknown mode"):
        make(campaign, mode="easy")


@pytest.mark.parametrize("how", ["sync", "async"])
def test_a_vector_plays_like_its_single_environments(campaign, how):
    spawn = {"context": "spawn"} if how == "async" else {}
    envs = gymnasium.make_vec(env_id(campaign), 2, how, spawn, max_episode_steps=20)
    single = gymnasium.wrappers.Autoreset(make(campaign, max_episode_steps=20))
    envs.reset(seed=5)
    single.reset(seed=6)
    dice = np.random.default_rng(0)
    try:
        for _ in range(50):
            masks = envs.call("action_masks")
            assert np.array_equal(masks[1], single.unwrapped.action_masks())
            actions = [dice.choice(np.flatnonzero(mask)) for mask in masks]
            batch, expected = envs.step(np.array(actions)), single.step(actions[1])
            _, seen = gymnasium.vector.utils.iterate(envs.observation_space, batch[0])
            assert data_equivalence(seen, expected[0], exact=True)
            assert [column[1] for column in batch[1:4]] == list(expected[1:4])
    finally:
        envs.close()
