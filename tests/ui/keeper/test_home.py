"""The shops and the door, through the real window."""

from unittest.mock import patch

import pygame
import pytest
from driver import KeeperDriver
from driver.screen_check import misprints

import shardkeep
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.keeper.state import Item, News, Report
from shardkeep.text.languages import use_language
from shardkeep.ui.keeper.hud.hints import AT_HOME, IN_BATTLE, lessons
from shardkeep.ui.keeper.screens.ending import DOOR, DOOR_SIZE, EndScreen
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square
from tests.ui.reading import tooltip, words_on

TABLES = keeper_content().tables


def test_a_purchase_is_previewed_made_once_and_kept(driver, start):
    state = start(coins=1000)
    assert "HP 60 › 66" in words_on(driver)
    driver.key(pygame.K_6)
    driver.key(pygame.K_6)
    assert state.items == [Item("padded_vest")]
    assert "Bought" in words_on(driver)
    driver.key(pygame.K_i)
    assert "+6 HP each." in tooltip(driver, "owned:0")


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_undo_names_the_latest_purchase_and_takes_it_back(driver, start, device):
    undo = {
        "mouse": lambda: driver.click("undo"),
        "keys": lambda: driver.key(pygame.K_z),
        "pad": lambda: driver.choose("undo", is_on_pad=True),
    }[device]
    state = start(coins=100, tokens=4, shards=["hell_shard"])
    for key in (pygame.K_6, pygame.K_t, pygame.K_1, pygame.K_s):
        driver.key(key)
    assert "Healing Shard, for 4 tokens" in words_on(driver)
    undo()
    assert "Padded Vest, for 30 coins" in words_on(driver)
    undo()
    assert (state.coins, state.tokens, state.items, state.shards) == (100, 4, [], ["hell_shard"])
    assert "Bought" not in words_on(driver)


def test_a_purchase_from_an_earlier_sitting_goes_back_on_sale(open_window, driver, start):
    start(coins=100)
    driver.key(pygame.K_6)
    driver = open_window(kind=KeeperDriver)
    driver.click("continue")
    assert not driver.sees("buy:padded_vest")
    driver.key(pygame.K_z)
    assert driver.sees("buy:padded_vest")


def test_what_is_locked_says_what_unlocks_it(driver, start):
    start(coins=0)
    assert "more coins" in tooltip(driver, "buy:whetstone")
    driver.click("tab:tokens")
    assert "when you find your first shard" in words_on(driver)
    driver.click("tab:keeper")
    assert "opens with all 6 shards. You have 0." in words_on(driver)
    assert not driver.sees("challenge")


def test_the_token_shop_sells_a_missing_shard(driver, start):
    state = start(shards=["death_shard"], tokens=4)
    driver.key(pygame.K_t)
    assert not driver.sees("buy:death_shard")
    driver.click("buy:hell_shard")
    assert (state.shards, state.tokens) == (["death_shard", "hell_shard"], 0)


def test_the_door_shows_the_stats_without_items(driver, start):
    start(level=50, shards=list(TABLES.shards), items=[Item("padded_vest")])
    driver.key(pygame.K_k)
    assert {"248 HP", "45 Attack", "(254 with items)"} <= {*words_on(driver).splitlines()}


@pytest.mark.parametrize(("level", "verdict"), [(1, "Outmatched"), (400, "Ready")])
def test_the_door_holds_the_shards_owned_and_says_how_ready_the_hero_is(
    driver, start, level, verdict
):
    driver.resize((1024, 576))
    driver.ui.settings.ui_scale, driver.ui.settings.hints = 125, False
    start(level=level, shards=["hell_shard", "death_shard"])
    driver.key(pygame.K_k)
    assert verdict in words_on(driver).splitlines()
    assert misprints(driver) == []
    with patch.object(Canvas, "sprite", autospec=True, side_effect=Canvas.sprite) as sprites:
        driver.app.frame(0)
    door = next(c.args for c in sprites.call_args_list if c.args[1] == "door" and c.args[3] > 99)
    lit = [call.args for call in sprites.call_args_list if call.args[4:] == ()]
    in_the_door = {args[1] for args in lit if square(*door[2:]).collidepoint(args[2])}
    assert in_the_door == {"door", "hell_shard", "death_shard"}


@pytest.mark.parametrize("is_skipped", [False, True])
def test_the_ending_plays_by_itself_or_is_skipped_and_tapping_chooses_nothing(
    driver, start, is_skipped
):
    start(won_on_stage=60)
    driver.wait(1, 0.5)
    assert not driver.sees("play_on")
    for _ in range(5 if is_skipped else 0):
        driver.button("a")
        driver.wait(0.2, 0.1)
    driver.wait(1 if is_skipped else 13, 0.5)
    assert "The Keep is open" in words_on(driver)
    assert misprints(driver) == []
    driver.choose("play_on", is_on_pad=True)
    assert driver.screen is driver.play


def test_every_hint_has_a_situation():
    assert set(lessons().hints) == {*IN_BATTLE, *AT_HOME}


def test_the_ending_is_told_a_sentence_at_a_time_in_a_script_without_spaces(driver, start):
    start(won_on_stage=60)
    use_language("zh_CN")
    driver.wait(6, 0.5)
    assert words_on(driver).count("。") == 1


@pytest.mark.parametrize("is_calm", [False, True])
def test_the_hero_goes_through_the_last_door(driver, start, is_calm):
    driver.ui.settings.reduced_motion = is_calm
    start(won_on_stage=60)
    driver.wait(9, 3)
    assert driver.screen.hero_place[0].x < DOOR.x - DOOR_SIZE / 2
    driver.wait(5, 2.5)
    feet, scale = driver.screen.hero_place
    assert abs(feet.x - DOOR.x) < 30
    assert scale < 1


def test_an_ending_missed_by_quitting_is_shown_on_return_and_only_once(open_window, driver, start):
    start(won_on_stage=60)
    assert isinstance(driver.screen, EndScreen)
    driver = open_window(kind=KeeperDriver)
    driver.click("continue")
    driver.wait(0.1)
    assert driver.sees("fight")


@pytest.mark.parametrize("name", ["", r"\u200b", r"a\u0000b"])
def test_a_mod_with_unprintable_names_can_be_played(driver, tmp_path, name):
    (tmp_path / "mod/keeper").mkdir(parents=True)
    for context, kind in (
        ("shards", "hell_shard"),
        ("items", "bandage_roll"),
        ("enemies", "goblin"),
    ):
        (tmp_path / f"mod/keeper/{context}.toml").write_text(f'{kind}.name = "{name}"')
    offer_game(driver.ui, shardkeep.new_game("keeper", seed=1, mods=[tmp_path / "mod"]))
    driver.wait(0.1)
    driver.click("buy:bandage_roll")
    assert driver.play.context.state.items == [Item("bandage_roll")]


def test_a_first_shard_has_a_fanfare_that_outlasts_steady_tapping(driver, start):
    def as_the_stages_boss(battle):
        battle.boss = "demon_lord"

    state = start("demon_lord", stage=20, level=200, arrange=as_the_stages_boss)
    for _ in range(8):
        driver.button("a")
        driver.wait(0.6, 0.2)
    shown = words_on(driver)
    assert {"Your first shard!", "Hell Shard", "+4 Attack"} <= {*shown.splitlines()}
    assert "The Token Shop is now open" in shown
    driver.wait(1, 0.2)
    driver.button("a")
    driver.button("a")
    assert (driver.screen, state.battle) == (driver.play, None)


def test_the_rewards_are_listed_and_a_found_item_says_what_it_does(driver, start):
    news = [News("item", "padded_vest"), News("level", amount=1, gains=(3, 0, 0))]
    start(items=[Item("padded_vest")], report=Report("victory", None, 8, news))
    lines = {"You won 8 ◊.", "You found the Padded Vest.", "+6 HP.", "Level 1, +3 HP."}
    assert lines <= {*words_on(driver).splitlines()}


def test_more_rewards_than_fit_are_counted(driver, start):
    driver.resize((1024, 576))
    driver.ui.settings.ui_scale, driver.ui.settings.hints = 125, False
    news = [News("item", "chain_flail")] * 9
    start(items=[Item("chain_flail")], report=Report("victory", None, 8, news))
    assert " more." in words_on(driver)
    assert misprints(driver) == []


def test_the_token_shop_says_how_to_earn_tokens(driver, start):
    start(shards=["death_shard"])
    driver.key(pygame.K_t)
    assert "Beat a boss to earn 3 tokens. There is one every 10 stages." in words_on(driver)


def test_every_ware_is_described_in_full_in_the_compact_area(driver, start):
    driver.resize((1024, 576))
    driver.ui.settings.ui_scale, driver.ui.settings.hints = 125, False
    kinds = [kind for kind, item in TABLES.items.items() if item.sold_in and item.does]
    for stock in ([*map(Item, kinds[:6])], [*map(Item, kinds[6:])]):
        driver.ui.go_home()
        start(stock=stock, items=[*stock])
        assert "..." not in words_on(driver)
        assert misprints(driver) == []


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1024, 576), 125)])
def test_undo_is_large_and_well_clear_of_battle(open_window, size, scale):
    driver, game = open_window(size, KeeperDriver), shardkeep.new_game("keeper", seed=1)
    driver.ui.settings.ui_scale, driver.ui.settings.hints = scale, False
    game.state.coins = 1000
    offer_game(driver.ui, game)
    driver.wait(0.5, 0.1)
    driver.key(pygame.K_6)
    undo, battle = (driver.ui.controls.find(name).box for name in ("undo", "fight"))
    assert min(undo.size) >= 48
    assert not undo.inflate(40, 40).colliderect(battle)
    assert not misprints(driver)
