"""What the shops refuse to sell, and undoing a purchase (K4, K5)."""

import pytest

import shardkeep
from shardkeep.campaigns.keeper.bots.baselines import RandomBot
from shardkeep.campaigns.keeper.rules.shop import affordable_items
from shardkeep.engine.errors import BadFile
from tests.campaigns.keeper.arena import ALL_SHARDS, Arena

UNDO = {"type": "undo_trade"}
MASKS = ["berserker_mask"] * 3  # 90%, which is its limit


@pytest.mark.parametrize("mode", ["standard", "wild"])
def test_k4_a_copy_that_would_add_nothing_is_not_sold(mode):
    arena = Arena(items=MASKS, coins=5000, mode=mode)
    assert "add nothing" in arena.refuses("buy", kind="berserker_mask")
    assert {"type": "buy", "kind": "berserker_mask"} not in arena.game.legal_commands()
    assert "berserker_mask" not in affordable_items(arena.run)
    useless = [ware["kind"] for ware in arena.home["stock"] if ware["adds_nothing"]]
    assert useless == ["berserker_mask"]


def test_k4_a_copy_is_sold_while_it_adds_some_effect_or_a_stat():
    for arena in (
        Arena(items=["berserker_mask IV"], coins=5000),
        Arena("items.berserker_mask.attack = 1", items=MASKS, coins=5000),
    ):
        assert arena.do("buy", kind="berserker_mask").of("bought")


def test_k4_an_item_that_does_nothing_at_all_is_not_sold():
    arena = Arena('items.pebble = { name = "Pebble", price = 1, sold_in = "any" }')
    assert "add nothing" in arena.refuses("buy", kind="pebble")


@pytest.mark.parametrize("mode", ["standard", "wild"])
def test_k4_undoing_goes_back_through_both_shops_to_the_very_same_game(mode):
    arena = Arena(mode=mode, coins=5000, tokens=8, shards=ALL_SHARDS[:1], items=["whetstone"])
    trades = [
        ("buy", "padded_vest"),
        ("buy_shard", "hell_shard"),
        ("buy", "whetstone"),
        ("buy", "berserker_mask"),
        ("buy_shard", "death_shard"),
    ]
    earlier = []
    for command, kind in trades:
        before = (arena.game.digest(), arena.view)
        (bought,) = arena.do(command, kind=kind).of("bought")
        earlier.append((before, bought))
    for before, bought in reversed(earlier):
        arena.game = shardkeep.loads(arena.game.dumps())
        assert UNDO in arena.game.legal_commands()
        offer = arena.home["undo"]
        assert (offer["name"], offer["price"]) == (bought["name"], bought["price"])
        assert arena.do("undo_trade").of("trade_undone", kind=bought["kind"], price=bought["price"])
        assert (arena.game.digest(), arena.view) == before
    assert "bought nothing" in arena.refuses("undo_trade")
    assert UNDO not in arena.game.legal_commands()


@pytest.mark.parametrize("way_out", ["fight", "challenge"])
def test_k4_a_battle_makes_every_purchase_final_even_if_it_is_fled(way_out):
    arena = Arena(shards=ALL_SHARDS)
    arena.do("buy", kind="whetstone")
    arena.do(way_out)
    assert "Finish this battle" in arena.refuses("undo_trade")
    arena.do("flee")
    assert "bought nothing" in arena.refuses("undo_trade")


def test_k4_an_item_that_was_returned_does_not_count_in_battle():
    arena = Arena()
    arena.do("buy", kind="whetstone")
    assert arena.home["stats"]["attack"] == 11
    arena.do("undo_trade")
    assert arena.attack(*arena.meet("post")).dealt == [10]


def test_k5_returning_the_last_shard_shuts_the_keepers_door():
    arena = Arena(shards=ALL_SHARDS[1:], tokens=4)
    arena.do("buy_shard", kind=ALL_SHARDS[0])
    arena.do("undo_trade")
    assert "You have 5" in arena.refuses("challenge")


def test_the_random_bot_never_undoes():
    arena, bot = Arena(), RandomBot(0)
    arena.do("buy", kind="whetstone")
    assert {bot.choose(arena.game)["type"] for _ in range(50)} == {"fight"}


def test_a_save_that_would_refund_what_is_not_owned_is_refused():
    arena = Arena()
    arena.do("buy", kind="whetstone")
    arena.state.items.clear()
    with pytest.raises(BadFile, match="bought is not owned"):
        shardkeep.loads(arena.game.dumps())
