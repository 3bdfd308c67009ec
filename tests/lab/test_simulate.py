import pytest

import shardkeep
from shardkeep.lab.simulate import Batch, simulate
from tests.storage.tiny import write_world


def test_a_run_is_the_game_that_the_public_interface_plays_from_its_seed(tmp_path):
    world = str(write_world(tmp_path / "tiny.json"))
    game = shardkeep.new_game("loop", 7, world=world, mode="survival")
    bot, steps = shardkeep.new_bot("loop", "random", 7), 0
    while game.outcome is None:
        game.apply(bot.choose(game))
        steps += 1
    _, run = simulate(Batch("loop", "random", range(6, 8), world=world, mode="survival"), jobs=1)
    expected = {"seed": 7, "outcome": game.outcome, "steps": steps, "digest": game.digest()}
    assert expected.items() <= run.items()


def test_a_bad_batch_is_refused_before_any_run_is_asked_for():
    with pytest.raises(shardkeep.BadSetup, match="unknown bot"):
        simulate(Batch("loop", "genius", range(4)), jobs=2)
