import shutil

import pytest

import shardkeep
from tests.campaigns.loop.arena import Arena
from tests.engine.folders import folder_with
from tests.modding.samples import WOLF


def play(game, steps):
    bot = shardkeep.new_bot("loop", "idle")
    return [event for _ in range(steps) for event in game.apply(bot.choose(game))]


def test_a_mod_changes_one_number_by_id(tmp_path):
    folder_with(tmp_path, {"loop/items.toml": "[sword]\ndamage = 9"})
    assert shardkeep.new_game("loop", mods=[tmp_path]).view()["hero"]["damage"] == 9
    assert shardkeep.new_game("loop").view()["hero"]["damage"] == 5


def test_a_save_carries_its_mod_and_resumes_after_the_folder_is_gone(tmp_path):
    files = {"loop/enemies.toml": WOLF, "sprites/wolf.svg": "<svg/>"}
    folder = folder_with(tmp_path / "wolves", files)
    game = shardkeep.new_game("loop", seed=1, mods=[folder])
    play(game, 20)
    save = game.dumps()
    shutil.rmtree(folder)
    twin = shardkeep.loads(save)
    events = play(twin, 40)
    assert events == play(game, 40)
    assert "wolf" in [event["kind"] for event in events if event["type"] == "spawned"]
    assert twin.setup.mods[0].sprites == {"wolf": "<svg/>"}


def test_the_digest_follows_a_mods_tables_and_not_its_folder(tmp_path):
    def digest(name, table):
        folder = folder_with(tmp_path / name, {"loop/enemies.toml": table})
        return shardkeep.new_game("loop", seed=1, mods=[folder]).digest()

    assert digest("a", WOLF) == digest("b", WOLF) != digest("a", "")


def test_a_mod_adds_a_mode(tmp_path):
    folder_with(tmp_path, {"loop/modes.toml": '[Hard]\nname = "Hard"'})
    assert shardkeep.new_game("loop", mods=[tmp_path], mode="Hard").view()["mode"] == "Hard"


@pytest.mark.parametrize(
    ("table", "text", "place"),
    [
        ("rules", 'hero.unarmed = "ghost"', "hero.unarmed"),
        ("rules", 'hero.wearing = ["potion"]', "hero.wearing"),
        ("rules", 'pickups.item = "ghost"', "pickups.item"),
        ("rules", "options.bonus_xp.ghost = 1", "options.bonus_xp"),
        ("rules", 'rewards.drops = [{ chance = 1, one_of = ["ghost"] }]', "rewards.drops"),
        ("enemies", 'slug.shuns = "ghost"', "slug.shuns"),
        ("enemies", 'doggie.boss.reward_item = "ghost"', "doggie.boss.reward_item"),
        ("buildings", 'zombie_pit.spawns.enemy = "ghost"', "zombie_pit.spawns.enemy"),
        ("items", "stake.bonus_against.ghost = 1", "stake.bonus_against"),
        ("items", 'doggie_coin.market.follows = "ghost"', "doggie_coin.market.follows"),
        ("modes", 'survival.ration.items = ["ghost"]', "survival.ration.items"),
        ("worlds", "[ghost]", "ghost"),
    ],
)
def test_an_id_that_names_nothing_is_refused_before_play(tmp_path, table, text, place):
    folder = folder_with(tmp_path / "haunted", {f"loop/{table}.toml": text})
    with pytest.raises(shardkeep.BadFile) as refusal:
        shardkeep.new_game("loop", mods=[folder])
    assert str(refusal.value).startswith(f"haunted/loop/{table}.toml: {place}: unknown id")


def test_a_save_holding_an_id_that_this_release_lacks_names_it():
    arena = Arena()
    arena.put("slug", 5).kind = "kraken"
    with pytest.raises(shardkeep.BadFile, match="kraken"):
        shardkeep.loads(arena.game.dumps())
