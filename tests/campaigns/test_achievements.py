"""What holds for the achievements of every campaign."""

from importlib import import_module

import pytest

import shardkeep
from shardkeep.campaigns import BASE_CAMPAIGNS, CAMPAIGNS, SAGA, package_of
from shardkeep.campaigns.achievements import achievements_in, all_achievements, tracker_of
from shardkeep.ui.art.sprites import FOLDER

STEPS = {"saga": 12_000, "loop": 600, "realms": 3600, "keeper": 300}


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_each_has_a_check_and_a_test(campaign):
    names = {name.partition(".")[2] for name in achievements_in(campaign)}
    assert {*import_module(f"{package_of(campaign)}.achievements").CHECKS} == names
    tests = vars(
        import_module(package_of(campaign).replace("shardkeep", "tests") + ".test_achievements")
    )
    assert {f"test_{name}" for name in names} <= tests.keys()


def test_each_has_a_drawing_and_a_name_of_its_own():
    entries = all_achievements().values()
    assert len({entry.name for entry in entries}) == len({entry.sprite for entry in entries}) == 43
    assert all((FOLDER / f"{entry.sprite}.svg").is_file() for entry in entries)


@pytest.mark.parametrize("campaign", [pytest.param(SAGA, marks=pytest.mark.slow), *BASE_CAMPAIGNS])
def test_judging_changes_nothing_and_needs_no_memory_of_the_sitting(campaign):
    game, unjudged = shardkeep.new_game(campaign, 3), shardkeep.new_game(campaign, 3)
    bot, judge, earned = shardkeep.new_bot(campaign, "smart"), tracker_of(game), []
    for _ in range(STEPS[campaign]):
        if game.is_over:
            break
        command = game.parse(bot.choose(game))
        if news := judge.earned_by(game.step(command)):
            resumed = shardkeep.loads(unjudged.dumps())
            assert tracker_of(resumed, earned).earned_by(resumed.step(command)) == news
            earned += news
        unjudged.step(command)
    assert len(earned) == len({*earned}) > 0, "a newcomer earns one early, and once"
    assert game.digest() == unjudged.digest()
