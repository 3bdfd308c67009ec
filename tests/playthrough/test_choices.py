"""Saga's hero and rank stay with a run wherever it goes."""

from contextlib import closing

import pytest

import shardkeep
from shardkeep.campaigns import find_campaign
from shardkeep.engine.formats.save import Summary
from shardkeep.playthrough.history import begin_again, past_runs
from shardkeep.playthrough.playback import Playback
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.playthrough.unlocks import career_achievements
from shardkeep.storage.profile import FinishedRun, read_profile
from shardkeep.storage.replay import Replay
from shardkeep.storage.saves import list_saves
from tests.engine.folders import folder_with
from tests.modding.samples import SQUIRES
from tests.playthrough.playing import only_save, play_at_random


@pytest.fixture
def game(tmp_path):
    mods = [folder_with(tmp_path / "squires", SQUIRES)]
    return shardkeep.new_game("saga", 3, mods=mods, hero="squire", rank=1)


def test_through_its_save_its_caption_its_replay_and_the_history(game):
    start = game.digest()
    with closing(Playthrough.begin(game)) as playthrough:
        play_at_random(playthrough, 60, "saga")
    assert list_saves().saves[0].caption.endswith("Squire, rank 1")
    with closing(Playthrough.resume(only_save())) as resumed:
        assert resumed.game.digest() == game.digest()
    abandon(only_save())
    [past] = past_runs(read_profile()[0].abandoned, [])
    assert past.run.choices == {"hero": "squire", "rank": 1}
    playback = Playback(Replay.read(past.replays()[1]))
    assert playback.game.digest() == past.again().digest() == start
    assert begin_again(game.setup).digest() == start
    playback.seek(playback.replay.length)
    assert playback.game.digest() == game.digest()


def test_a_run_without_mods_is_begun_again_from_the_profile_alone():
    tables = find_campaign("saga").load([]).tables
    game = shardkeep.new_game("saga", 3, hero=[*tables.heroes][-1], rank=len(tables.ranks))
    [past] = past_runs([FinishedRun.of(game.setup, game.summary())], [])
    assert past.again().setup == game.setup


def run_of(campaign, outcome, **choices):
    return FinishedRun(campaign, "", "standard", 1, [], Summary(outcome, {}), "", choices=choices)


def test_the_achievements_of_three_campaigns_neither_need_saga_nor_count_it():
    wins = [run_of(campaign, "won") for campaign in ("loop", "realms", "keeper")]
    earned = ["loop.sprung", "realms.harvest", "keeper.quick_work"]
    assert career_achievements(wins, earned) == ["career.three_roads", "career.shardkeeper"]
    assert (
        career_achievements([run_of("saga", "won"), *wins[1:]], ["saga.legend", *earned[1:]]) == []
    )


@pytest.mark.parametrize(("rank", "earned"), [(5, ["career.grudge_match"]), (0, [])])
def test_a_grudge_match_is_at_the_same_rank(rank, earned):
    runs = [run_of("saga", "lost", rank=5), run_of("saga", "won", rank=rank)]
    assert career_achievements(runs, []) == earned
