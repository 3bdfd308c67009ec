import os

import pytest

import shardkeep
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.saves import list_saves


@pytest.fixture
def keep():
    """Saves a game, as played a day after the one before, and returns its file."""

    def save(game):
        Playthrough.begin(game).close()
        saves = list_saves().saves
        os.utime(saves[0].path, (played := 1_700_000_000 + len(saves) * 86_400, played))
        return saves[0].path

    return save


@pytest.fixture
def saved(keep):
    """Saves a new game of a campaign for each seed, the last of them the newest."""
    return lambda campaign, *seeds: [keep(shardkeep.new_game(campaign, seed)) for seed in seeds]
