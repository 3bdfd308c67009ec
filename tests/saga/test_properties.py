"""Whole runs: any build plays to an end, and a game saved at any moment goes on the same."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import shardkeep
from shardkeep.saga.campaign import CAMPAIGN
from shardkeep.saga.combat.stats import refresh_hero
from shardkeep.saga.content.loading import saga_content
from shardkeep.saga.fields.road import hold_weapon
from shardkeep.saga.state import HERO, Held
from tests.campaigns.engine_checks import (
    assert_returns_plain_copies,
    assert_same_in_other_processes,
)

pytestmark = pytest.mark.slow
TABLES = saga_content().tables
BUILDS = st.dictionaries(st.sampled_from(list(TABLES.relics)), st.integers(1, 3), max_size=8)


def assert_sound(game):
    run, state = game.run, game.state
    assert 0 <= run.health <= run.me.max_health
    assert state.hero.gold >= 0
    assert len(state.hero.relics) <= 8
    assert not run.pending or game.is_over
    assert all(enemy in state.fighters for enemy in run.field.enemies())
    assert all(it.guard >= 0 for it in state.fighters.values())
    assert HERO in state.fighters
    assert game.is_over or game.choices()


@settings(max_examples=25, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    st.integers(0, 10**6),
    BUILDS,
    st.sampled_from(list(TABLES.weapons)),
    st.sampled_from(["smart", "smart", "random"]),
)
def test_any_build_plays_to_an_end(seed, build, weapon, bot_name):
    game, bot = shardkeep.new_game("saga", seed), shardkeep.new_bot("saga", bot_name, seed)
    game.state.hero.relics = [Held(*each) for each in build.items()]
    game.state.hero.weapon = Held(weapon)
    hold_weapon(game.run)
    refresh_hero(game.run)
    for step in range(CAMPAIGN.max_steps):
        if game.is_over:
            break
        game.step(bot.decide(game))
        if not game.state.raid or step % 50 == 0:
            assert_sound(game)
    assert game.outcome in ("won", "lost")


@pytest.mark.parametrize(("seed", "bot_name"), [(0, "smart"), (1, "smart"), (2, "random")])
def test_a_twin_saved_and_reloaded_in_every_phase_plays_the_same(seed, bot_name):
    game, bot = shardkeep.new_game("saga", seed), shardkeep.new_bot("saga", bot_name, seed)
    twin, step = game.clone(), 0
    while not game.is_over:
        command, step = bot.choose(game), step + 1
        happened = game.apply(command)
        assert twin.apply(command) == happened
        if command["type"] not in ("tick", "advance") or game.state.offers or step % 97 == 0:
            twin = shardkeep.loads(twin.dumps())
            assert (twin.digest(), twin.view()) == (game.digest(), game.view())
            assert_returns_plain_copies(game, happened)
    assert twin.dumps() == game.dumps()


def last_digest(seed):
    game, bot = shardkeep.new_game("saga", seed), shardkeep.new_bot("saga", "smart", seed)
    while not game.is_over:
        game.step(bot.decide(game))
    return game.digest()


def test_a_seed_plays_the_same_whatever_the_hash_seed():
    assert_same_in_other_processes(last_digest, [(5,)])
