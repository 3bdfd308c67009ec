"""Achievements and sightings, from the command that earns them to the profile on disk."""

from contextlib import closing
from unittest.mock import patch

import pytest
from msgspec.structs import replace

import shardkeep
from shardkeep.campaigns.loop.commands import Advance
from shardkeep.engine.formats.save import Summary
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.playthrough.session import Session
from shardkeep.playthrough.unlocks import career_achievements
from shardkeep.storage.profile import editing_profile, profile_path, read_profile
from shardkeep.storage.saves import Slot
from tests.engine.folders import folder_with
from tests.playthrough.playing import (
    PowerCut,
    ask_for_it,
    cut_power,
    finish,
    only_save,
    with_a_pit_card,
)
from tests.storage.faults import disk_failing, make_newer
from tests.storage.tiny import finished_run, tiny_game
from tests.terminal.players import AtLines, AtScreen, facing

PIT = "loop.asking_for_it"


def stored():
    return read_profile()[0]


@pytest.fixture
def playthrough():
    with closing(Playthrough.begin(with_a_pit_card())) as playthrough:
        assert playthrough.flush() is None
        yield playthrough


def test_an_unlock_is_told_once_and_stored_without_waiting_for_an_autosave(playthrough):
    ask_for_it(playthrough)
    assert [unlock.name for unlock in playthrough.take_unlocks()] == ["Asking for It"]
    assert playthrough.take_unlocks() == []
    with patch.object(playthrough, "save"):  # so that `flush` only waits for the disk
        playthrough.flush()
    assert [*stored().achievements] == [PIT]
    assert stored().achievements == playthrough.profile.achievements


def test_what_was_earned_before_keeps_its_date_and_unknown_ids_stay():
    earlier = {PIT: "2030-01-01T00:00:00+00:00", "gauntlet.unheard_of": "2031-01-01T00:00:00"}
    with editing_profile([]) as profile:
        profile.earn(earlier)
        profile.meet(["gauntlet.dragon"])
    with closing(Playthrough.begin(with_a_pit_card())) as playthrough:
        ask_for_it(playthrough)
        assert playthrough.take_unlocks() == []
    assert stored().achievements == earlier
    assert stored().codex == playthrough.profile.codex
    assert stored().codex[0] == "gauntlet.dragon" != stored().codex[-1]


def test_an_unlock_that_the_disk_refuses_is_reported_and_tried_again(playthrough):
    with disk_failing():
        ask_for_it(playthrough)
        assert "No space left" in playthrough.flush()
    assert stored().achievements == {}
    assert playthrough.flush() is None
    assert PIT in stored().achievements


def test_an_unlock_is_on_disk_before_the_save_that_is_past_it(playthrough, monkeypatch):
    monkeypatch.setattr(Slot, "write", cut_power)
    ask_for_it(playthrough)
    with pytest.raises(PowerCut):
        playthrough.close()
    assert PIT in stored().achievements


def test_two_copies_of_the_game_both_count(playthrough):
    with closing(Playthrough.begin(facing("goblin"))) as other:
        other.apply(other.game.parse({"type": "attack", "target": other.game.run.living()[0].id}))
        ask_for_it(playthrough)
    playthrough.close()
    assert {*stored().achievements} == {PIT, "keeper.quick_work"}
    assert {*stored().codex} == {*playthrough.profile.codex, *other.profile.codex}


def test_a_sighting_is_known_at_once_and_stored_with_the_next_save(playthrough):
    at_first = list(playthrough.profile.codex)
    assert stored().codex == at_first != []
    while playthrough.profile.codex == at_first:
        playthrough.apply(Advance())
    assert stored().codex == at_first
    playthrough.flush()
    assert stored().codex == playthrough.profile.codex


def test_sightings_that_the_profile_cannot_take_do_not_fail_the_save():
    with editing_profile([]):
        pass
    make_newer(profile_path())
    assert Playthrough.begin(tiny_game()).close() is None


@pytest.mark.parametrize("how", ["unkept", "modded", "from a file"])
def test_bots_mods_and_worlds_from_files_earn_none(how, tmp_path):
    (tmp_path / "mod.toml").write_text('name = "Nothing"')
    mod = folder_with(tmp_path / "sharp", {"loop/items.toml": "sword.damage = 9"})
    games = {"modded": shardkeep.new_game("loop", 0, mods=[mod]), "from a file": tiny_game()}
    game = with_a_pit_card(games.get(how))
    with closing(Session(game) if how == "unkept" else Playthrough.begin(game)) as played:
        ask_for_it(played)
        assert played.take_unlocks() == []
    assert stored().achievements == played.profile.achievements == {}


def test_the_terminal_tells_of_an_unlock():
    news = "Achievement earned: Quick Work."
    assert news in AtScreen("1").play(facing("goblin"))[-1]
    profile_path().unlink(), profile_path().with_suffix(".json.bak").unlink(missing_ok=True)
    assert news in AtLines(["attack 1"]).play(facing("goblin"))


def run(campaign="loop", outcome="won", **changes):
    return replace(finished_run(""), campaign=campaign, summary=Summary(outcome, {}), **changes)


def test_three_roads():
    two = ["loop.sprung", "realms.harvest", "keeper.unheard_of"]
    assert career_achievements([], two) == []
    assert career_achievements([], [*two, "keeper.own_goal"]) == ["career.three_roads"]


@pytest.mark.parametrize("flaw", [{"outcome": "lost"}, {"mods": ["easy"]}, {"world_id": "file_1"}])
def test_shardkeeper(flaw):
    others = [run("realms"), run("keeper")]
    assert career_achievements([*others, run(**flaw)], []) == []
    assert career_achievements([*others, run()], []) == ["career.shardkeeper"]


def test_wins_already_in_the_profile_count_at_the_next_session():
    with editing_profile([]) as profile:
        profile.runs = [run("loop"), run("realms"), run("keeper")]
    Playthrough.begin(with_a_pit_card()).close()
    assert [*stored().achievements] == ["career.shardkeeper"]


@pytest.mark.parametrize(("seed", "earns"), [(5, True), (6, False)])
def test_grudge_match(seed, earns):
    doomed, charmed = shardkeep.new_game("loop", 5), shardkeep.new_game("loop", seed)
    goal = charmed.view()["goal"]["need"]
    doomed.state.hero.health, charmed.state.hero.experience = 1, goal
    charmed.state.ticks = 9999  # too slow for any other achievement
    for game in (doomed, charmed):
        Playthrough.begin(game).close()
        with closing(Playthrough.resume(only_save())) as playthrough:
            finish(playthrough)
    assert [run.summary.outcome for run in stored().runs] == ["lost", "won"]
    assert [*stored().achievements] == (["career.grudge_match"] if earns else [])
