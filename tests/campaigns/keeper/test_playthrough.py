"""Keeper with its save and the profile."""

from contextlib import closing
from functools import partial
from unittest.mock import patch

import pytest

import shardkeep
from shardkeep.campaigns.keeper.commands import Attack, Defend, Fight, Flee, KeepPuzzle
from shardkeep.campaigns.story import story
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.profile import read_profile
from tests.campaigns.keeper.arena import ALL_SHARDS, INVINCIBLE, Arena
from tests.playthrough.playing import only_save, saved_digest
from tests.storage.tiny import save


def facing_the_overlord():
    arena = Arena(
        "locations.lava_zone.does.hides.chance = 100", place="lava_zone", stage=15, mode="wild"
    )
    arena.muster()
    return arena.game


def assert_got_away(game):
    view = game.view()
    assert (view["battle"], view["stage"], view["home"]["report"]["end"]) == (None, 15, "escaped")
    assert game.summary().figures["defeats"] == {}


def win_the_battle(playthrough):
    while battle := playthrough.game.state.battle:
        playthrough.apply(Attack(battle.enemies[-1].id))
        if playthrough.game.state.battle:
            battle.actions = 2  # the enemies never get their turn


def test_k18_closing_the_game_before_the_overlord_ends_the_battle_at_no_cost():
    assert Playthrough.begin(facing_the_overlord()).close() is None
    assert_got_away(shardkeep.loads(only_save().read_bytes()))


def test_k18_so_does_resuming_a_game_that_was_killed_there():
    with closing(Playthrough.resume(save(facing_the_overlord()))) as resumed:
        assert_got_away(resumed.game)
    assert saved_digest() == resumed.game.digest()


@pytest.mark.parametrize("attacks", [1, 2], ids=["in mid-turn", "at a mini-game"])
def test_k14_closing_any_other_battle_keeps_it_exactly(attacks):
    arena = Arena(mode="wild")
    arena.attack(*[arena.face_boss("demon_lord")] * attacks)
    before = arena.game.digest()
    Playthrough.begin(arena.game).close()
    with closing(Playthrough.resume(only_save())) as resumed:
        assert resumed.game.digest() == before


@pytest.mark.parametrize(("stage", "lit"), [(9, []), (10, ["keeper_first_boss"])])
def test_the_first_boss_lights_its_milestone(stage, lit):
    arena = Arena(INVINCIBLE, stage=stage, next_boss="angel")
    with closing(Playthrough.begin(arena.game)) as playthrough:
        playthrough.apply(Fight())
        win_the_battle(playthrough)
    profile = read_profile()[0]
    assert (profile.milestones, profile.runs) == (lit, [])


def test_a_won_game_is_recorded_once_keeps_its_save_and_plays_on():
    arena = Arena(INVINCIBLE, shards=ALL_SHARDS, stage=41, beaten=["angel"])
    arena.face_keeper()
    with closing(Playthrough.begin(arena.game)) as playthrough:
        win_the_battle(playthrough)
    summary = arena.game.summary()
    for _ in range(2):
        with closing(Playthrough.resume(only_save())) as resumed:
            for command in (Fight(), Flee(), Fight()):
                resumed.apply(command)
            win_the_battle(resumed)
    profile = read_profile()[0]
    assert (summary.outcome, summary.figures["stage"]) == ("won", 41)
    assert [run.summary for run in profile.runs] == [summary]
    assert shardkeep.loads(only_save().read_bytes()).view()["stage"] == 43
    keepers = [shard.milestone for shard in story().shards if shard.milestone.startswith("keeper")]
    assert sorted(profile.milestones) == sorted(keepers)


def test_each_draw_and_each_step_of_a_mini_game_is_saved_at_once():
    arena, saved = Arena(stage=10, next_boss="angel", level=20), []
    commands = [Fight(), Attack(1), Attack(1), KeepPuzzle(True, 1.0, []), Defend(1.0), Flee()]
    with closing(Playthrough.begin(arena.game)) as playthrough:
        for command in commands:
            with patch.object(playthrough, "save", partial(saved.append, command)):
                playthrough.apply(command)
    assert saved == commands[:1] + commands[2:]
