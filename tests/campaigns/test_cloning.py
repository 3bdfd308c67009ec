import pytest

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.modding.installed import EXAMPLE

STEPS = {"saga": 300, "loop": 150, "realms": 1200, "keeper": 60}


def play(game, steps, name="smart"):
    bot = shardkeep.new_bot(game.view()["campaign"], name)
    return [game.apply(bot.choose(game)) for _ in range(steps) if game.outcome is None]


@pytest.fixture(params=CAMPAIGNS)
def game(request):
    game = shardkeep.new_game(request.param, 3, mods=[EXAMPLE])
    play(game, STEPS[request.param])
    return game


@pytest.mark.slow
def test_a_clone_plays_on_as_the_original_would_and_leaves_it_alone(game):
    steps = STEPS[game.setup.campaign]
    for _ in range(3):
        before, twin = game.dumps(), game.clone()
        assert twin.dumps() == before
        happened = play(twin, steps)
        assert game.dumps() == before
        assert play(game, steps) == happened
        assert (game.digest(), game.view()) == (twin.digest(), twin.view())


@pytest.mark.slow
def test_a_seed_gives_a_clone_the_same_present_and_a_future_of_its_own(game):
    clones = [game.clone(seed=seed) for seed in (1, 1, 2)]
    assert all(clone.view() == game.view() for clone in clones)
    first, again, other, real = (
        play(each, 2 * STEPS[game.setup.campaign]) for each in (*clones, game)
    )
    assert first == again
    assert other != first != real


def test_a_clone_takes_only_a_seed_that_a_new_game_would():
    with pytest.raises(shardkeep.BadSetup, match="a seed is a whole number"):
        shardkeep.new_game("keeper", 0).clone(seed=-1)
