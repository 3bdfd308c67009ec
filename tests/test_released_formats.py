"""Whatever a release stored opens, whole, in every later release."""

import shutil
from pathlib import Path

import pytest

import shardkeep
from shardkeep.storage.profile import read_profile
from shardkeep.storage.settings import read_settings
from tests.playthrough.recorded import watch

FORMAT_1 = Path(__file__).parent / "fixtures" / "format_1"
SAVES = [
    "loop_battle",
    "loop_shop",
    "realms_boss",
    "realms_hub",
    "keeper_defence",
    "keeper_stage_2",
]


def loaded(name):
    return shardkeep.loads((FORMAT_1 / f"{name}.json").read_bytes())


@pytest.mark.parametrize("name", SAVES)
def test_a_save_plays_on_and_saves_again(name):
    game = loaded(name)
    bot, before = shardkeep.new_bot(game.view()["campaign"], "smart"), game.digest()
    for _ in range(1000):
        if game.legal_commands():
            game.apply(bot.choose(game))
    assert shardkeep.loads(game.dumps()).digest() == game.digest() != before


def test_each_save_holds_what_it_held():
    battle, shop = loaded("loop_battle").view(), loaded("loop_shop").view()
    assert (battle["mode"], battle["cycles"], battle["battle"]["round"]) == ("confusing", 21, 1)
    assert (shop["cycles"], shop["hero"]["max_health"], bool(shop["shop"])) == (3, 1234, True)
    defence, keeper = loaded("keeper_defence").view(), loaded("keeper_stage_2").view()
    assert (defence["stage"], bool(defence["battle"]["minigame"])) == (10, True)
    assert (keeper["mode"], keeper["battle"]["act"], len(keeper["shards"])) == ("wild", 2, 6)
    boss, hub = loaded("realms_boss").view(), loaded("realms_hub").view()
    assert [(mob["name"], mob["health"]) for mob in boss["mobs"]] == [("The Gaoler", 115)]
    assert (boss["hero"]["level"], boss["hero"]["gold"], len(boss["threats"])) == (10, 882, 1)
    assert (hub["region"], hub["stages"]["dungeon_3_normal"]["portals"]) == ("forest", [0, 1, 2])


@pytest.mark.parametrize(
    ("campaign", "length", "ending"),
    [("loop", 1100, "Cycle 9"), ("realms", 1100, "Level 2"), ("keeper", 300, "Stage 20")],
)
def test_a_replay_plays_to_its_end_even_if_the_rules_have_changed(campaign, length, ending):
    playback, _ = watch((FORMAT_1 / f"{campaign}.replay").read_bytes())
    assert playback.position == length
    assert playback.game.caption().startswith(ending)


def test_a_profile_and_settings_open_without_a_note(home):
    shutil.copytree(FORMAT_1, home)
    (profile, profile_notes), (settings, settings_notes) = read_profile(), read_settings()
    assert profile_notes == settings_notes == []
    assert [run.summary.outcome for run in profile.runs] == ["won"]
    assert (profile.milestones, profile.lessons) == (["loop_first_road"], ["loop.walk"])
    assert (settings.music_volume, settings.timed_minigames) == (35, False)
