from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.state import Item
from shardkeep.storage.settings import read_settings
from tests.campaigns.staging import mods
from tests.terminal.players import AtLines, AtScreen, at_home

SHARDS = list(at_home().run.tables.shards)


def test_the_shop_shows_stats_before_and_after_and_a_key_buys_only_its_own_ware():
    game = at_home(coins=500)
    screens = AtScreen("s", "5", "5").play(game)
    assert "Attack 10 → 11" in screens[1]
    assert "Bought: Whetstone." in screens[2]
    assert game.state.items == [Item("whetstone")]


def test_a_shop_with_more_wares_than_keys_sells_them_all():
    entry = 'items.nail_{0} = {{ name = "Nail {0}", health = 1, price = 1, sold_in = "any" }}'
    game = CAMPAIGN.start(1, None, None, mods("\n".join(map(entry.format, range(40)))))
    on_the_next_shelf = game.state.stock[32]
    output = AtLines(["s", "0", "1", "0"]).play(game)
    assert game.state.items == [on_the_next_shelf]
    assert all(f"Nail {number}," in output for number in range(40))


def test_z_undoes_purchases_in_either_shop_and_says_what_it_returns():
    game = at_home(coins=500, shards=SHARDS[1:], tokens=4)
    before = game.digest()
    keys = ("s", "5", "escape", "t", "1", "escape", "t", "z", "escape", "s", "z")
    screens = AtScreen(*keys).play(game)
    assert "Undo" not in screens[1]
    assert "Undo: return the Whetstone, for 55 coins." in screens[2]
    assert "Undo: return the Healing Shard, for 4 tokens." in screens[7]
    assert "Undone: you have your 55 coins back." in screens[-1]
    assert "Attack 20 → 21" in screens[-1]
    assert game.digest() == before


def test_plain_mode_undoes_by_name():
    game = at_home(coins=500)
    assert "z. Undo: return the Whetstone" in AtLines(["s", "5", "undo"]).play(game)
    assert (game.state.coins, game.state.items) == (500, [])


def test_the_token_shop_sells_a_missing_shard():
    game = at_home(shards=SHARDS[1:], tokens=4)
    assert "1. Healing Shard, 4 tokens. Heal from 34 to 41." in AtLines(["t", "1"]).play(game)
    assert sorted(game.state.shards) == sorted(SHARDS)


def test_a_locked_entry_says_what_unlocks_it():
    game = at_home()
    for shown in (AtScreen("t", "k").play(game)[0], AtLines().play(game)):
        assert "opens when you find your first shard" in shown
        assert "opens with all 6 shards" in shown


def test_the_door_shows_the_stats_without_items_before_it_opens():
    game = at_home(shards=SHARDS, items=[Item("whetstone")] * 5)
    door = AtScreen("k", "k").play(game)[-1]
    assert "With your items:  HP 98 · Attack 25" in door
    assert "Without them:     HP 98 · Attack 20" in door
    assert "In the door: Healing Shard, Glitched Shard," in door
    assert "Outmatched. You would almost surely lose." in door
    assert game.state.battle is None


def test_home_says_how_ready_the_hero_is_for_a_boss():
    game = at_home(stage=10, next_boss="demon_lord", level=60)
    assert "Demon Lord holds this stage · Ready" in AtScreen("i").play(game)[0]
    assert "You should win." in AtLines().play(game)


def test_the_shop_says_why_a_special_item_costs_more():
    assert "raises the price of new kinds by 50%" in AtScreen("s").play(at_home())[-1]


def test_the_mini_game_setting_is_stored():
    assert "Untimed" in AtScreen("m").play(at_home())[-1]
    assert not read_settings()[0].timed_minigames


def test_an_ascii_terminal_gets_words_for_money_and_no_question_marks():
    screens = AtScreen("s", "escape", "b", "1", encoding="ascii").play(at_home())
    assert "50 coins - 0 tokens" in screens[0]
    assert "55 coins" in screens[1]
    assert "?" not in "".join(screens)
