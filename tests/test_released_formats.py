"""Whatever a release stored opens, whole, in every later release."""

import json
import shutil
from pathlib import Path

import pytest
from fault_injection.corruption import sealed
from msgspec.structs import replace

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.playthrough.playback import Playback
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.profile import read_profile
from shardkeep.storage.replay import Replay
from shardkeep.storage.saves import list_saves
from shardkeep.storage.settings import read_settings, write_settings
from shardkeep.ui.input.bindings import Bindings
from tests.playthrough.recorded import rewritten, watch
from tests.storage.faults import contents

FORMAT_1 = Path(__file__).parent / "fixtures" / "format_1"
RELEASE_0_4 = FORMAT_1.with_name("release_0_4")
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


@pytest.mark.slow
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
def test_a_replay_plays_whole_even_if_the_rules_have_changed(campaign, length, ending):
    playback, notes = watch((FORMAT_1 / f"{campaign}.replay").read_bytes())
    assert (playback.position, notes) == (length, [])
    assert playback.game.caption().startswith(ending)


@pytest.mark.parametrize("name", SAVES)
def test_a_player_goes_on_from_a_home_of_format_1(home, name):
    """With its profile, its settings, a save, and a replay that the new sitting is added to."""
    campaign = name.partition("_")[0]
    (folder := home / "saves" / campaign).mkdir(parents=True)
    for fixture, place in {
        "profile.json": home,
        "settings.toml": home,
        f"{name}.json": folder / "run-1.json",
        f"{campaign}.replay": folder / "run-1.replay",
    }.items():
        shutil.copy(FORMAT_1 / fixture, place)
    [save], faults = list_saves()
    playthrough, bot = Playthrough.resume(save.path), shardkeep.new_bot(campaign, "smart")
    game, recorded = playthrough.game, Replay.read(folder / "run-1.replay").length
    for _ in range(20):
        playthrough.apply(game.parse(bot.choose(game)))
    playthrough.learn("going on")
    write_settings(read_settings()[0])
    assert (faults, playthrough.notes, playthrough.close()) == ([], [], None)
    assert shardkeep.loads(save.path.read_bytes()).digest() == game.digest()
    playback = Playback(Replay.read(folder / "run-1.replay"))
    playback.seek(recorded + 19)
    playback.game.apply(playback.choose(playback.game))
    assert playback.game.digest() == game.digest()
    profile, notes = read_profile()
    assert (len(profile.runs), profile.lessons, notes) == (1, ["loop.walk", "going on"], [])
    assert read_settings()[0].music_volume == 35


def test_a_renamed_id_is_named_until_a_migration_renames_it_in_saves_and_replays(home, monkeypatch):
    def rename(state, content):
        return json.loads(json.dumps(state).replace('"old_zombie"', '"zombie"'))

    def in_old_words(data):
        return json.loads(json.dumps(data).replace('"zombie"', '"old_zombie"'))

    envelope = json.loads((FORMAT_1 / "loop_battle.json").read_bytes())
    (path := home / "saves" / "loop" / "run-1.json").parent.mkdir(parents=True)
    path.write_bytes(
        sealed(envelope, envelope["body"] | {"state": in_old_words(envelope["body"]["state"])})
    )
    before = contents(home)
    with pytest.raises(shardkeep.BadFile, match=r"run-1\.json: state: it holds 'old_zombie'"):
        Playthrough.resume(path)
    assert contents(home) == before

    replay = (FORMAT_1 / "loop.replay").read_bytes()
    old_replay = rewritten(
        replay,
        lambda _, chunk: (
            chunk.moment and {"moment": replace(chunk.moment, body=in_old_words(chunk.moment.body))}
        ),
    )
    with pytest.raises(shardkeep.BadFile, match="it holds 'old_zombie'"):
        Replay(old_replay, "old").game(1)
    expected = [loaded("loop_battle").digest(), Replay(replay, "new").game(1).digest()]
    monkeypatch.setattr(LoopGame, "migrations", [*LoopGame.migrations, rename])
    games = [shardkeep.loads(path.read_bytes()), Replay(old_replay, "old").game(1)]
    assert [game.digest() for game in games] == expected


def test_a_profile_and_settings_open_without_a_note(home):
    shutil.copytree(FORMAT_1, home)
    (profile, profile_notes), (settings, settings_notes) = read_profile(), read_settings()
    assert profile_notes == settings_notes == []
    assert [run.summary.outcome for run in profile.runs] == ["won"]
    assert (profile.milestones, profile.lessons) == (["loop_first_road"], ["loop.walk"])
    assert (settings.music_volume, settings.timed_minigames) == (35, False)


def test_a_profile_of_format_2_and_its_settings_open_whole(home):
    shutil.copytree(FORMAT_1.with_name("format_2"), home)
    (profile, profile_notes), (settings, settings_notes) = read_profile(), read_settings()
    assert profile_notes == settings_notes == Bindings(settings).faults() == []
    assert (len(profile.runs), len(profile.abandoned), len(profile.codex)) == (1, 1, 150)
    assert profile.achievements["loop.crossfire"] == "2026-12-25T17:36:02+00:00"
    assert (settings.ui_scale, settings.bindings["realms"]) == (110, {"dodge": ["lshift", "pad_b"]})


def test_what_was_bought_in_a_save_of_format_1_is_spared_like_any_purchase():
    envelope = json.loads((FORMAT_1 / "loop_shop.json").read_bytes())
    state = envelope["body"]["state"]
    kinds = ("crossbow", "staff", "sword", "sword")
    state["hero"]["bag"] = [{"id": state["last_id"] + n, "kind": k} for n, k in enumerate(kinds, 1)]
    state["last_id"] += len(kinds)
    state["shop"]["bought"] = ["sword"]
    bag = shardkeep.loads(sealed(envelope, envelope["body"])).view()["hero"]["bag"]
    assert [item["bought"] for item in bag] == [True, False, False, True]


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_player_goes_on_from_a_home_of_release_0_4(home, campaign):
    (folder := home / "saves" / campaign).mkdir(parents=True)
    for fixture in ("profile.json", "settings.toml"):
        shutil.copy(RELEASE_0_4 / fixture, home)
    for suffix in (".json", ".replay"):
        shutil.copy(RELEASE_0_4 / f"{campaign}{suffix}", folder / f"run-1{suffix}")
    [save], faults = list_saves()
    playthrough, bot = Playthrough.resume(save.path), shardkeep.new_bot(campaign, "smart")
    game = playthrough.game
    for _ in range(20):
        playthrough.apply(game.parse(bot.choose(game)))
    assert (faults, playthrough.notes, playthrough.close()) == ([], [], None)
    playback, _ = watch((folder / "run-1.replay").read_bytes())
    assert playback.game.digest() == game.digest()
    (profile, profile_notes), (settings, settings_notes) = read_profile(), read_settings()
    assert profile_notes == settings_notes == Bindings(settings).faults() == []
    assert [run.summary.outcome for run in profile.runs] == ["won"]
    assert (settings.language, settings.bindings) == ("de", {"saga": {"horn": ["v"]}})


def test_saves_of_release_0_4_hold_a_mod_and_the_keepers_last_door():
    raid, door = (
        shardkeep.loads((RELEASE_0_4 / f"{name}.json").read_bytes())
        for name in ("saga", "saga_last_door")
    )
    packed = shardkeep.new_game("saga", mods=[RELEASE_0_4 / "acorn.zip"])
    assert raid.setup.mods == packed.setup.mods
    assert (raid.view()["phase"], raid.view()["hero"]["relics"][0]["kind"]) == ("raid", "acorn")
    assert (door.view()["act"], door.view()["gate"]["turn"], len(door.view()["tithed"])) == (
        4,
        2,
        3,
    )
