"""Collects the achievements that a test's game earns."""

import pytest

from shardkeep.campaigns.achievements import tracker_of


def judged(stage):
    """A list that gains the name of each achievement that later commands earn."""
    game, earned = stage.game, []
    judge, step = tracker_of(game), game.step

    def step_and_judge(command):
        happened = step(command)
        earned.extend(name.partition(".")[2] for name in judge.earned_by(happened))
        return happened

    game.step = step_and_judge
    return earned


def cases(hit, *misses):
    """Run a test once as it earns the achievement, and once for each near miss."""
    return pytest.mark.parametrize(("how", "earns"), [(hit, True), *((m, False) for m in misses)])
