"""What the shops refuse to sell, and undoing a purchase (K4, K5, K39)."""

import pytest

import shardkeep
from shardkeep.campaigns.keeper.bots.baselines import RandomBot
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.keeper.rules.shop import affordable_items
from shardkeep.engine.errors import BadFile
from tests.campaigns.keeper.arena import ALL_SHARDS, DROPPING, Arena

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


STALL = """
items.hawk_lens.price = 100
items.berserker_mask.price = 150
"""
SPECIALS = [kind for kind, item in keeper_content().tables.items.items() if item.does]


def asked_for(arena, kind):
    return next(ware["price"] for ware in arena.home["stock"] if ware["kind"] == kind)


@pytest.mark.parametrize(
    ("owned", "price"),
    [
        (["whetstone"], 100),
        (["war_drum", "war_drum"], 200),
        (["war_drum", "chain_flail"], 400),
        (["war_drum", "chain_flail", "hawk_lens"], 100),
    ],
)
def test_k39_a_new_kind_of_special_item_costs_more_for_each_kind_owned(owned, price):
    arena = Arena(STALL, place="windy_heights", items=owned, coins=price - 1)
    assert asked_for(arena, "hawk_lens") == price
    assert arena.game.why_not({"type": "buy", "kind": "hawk_lens"}) == "You need 1 more coin."
    arena.state.coins += 1
    arena.do("buy", kind="hawk_lens")
    assert arena.state.coins == 0


def test_k39_undo_repays_the_raised_price_and_lowers_the_others_again():
    arena = Arena(STALL, place="windy_heights", items=["war_drum"], coins=1000)
    arena.do("buy", kind="hawk_lens")
    assert asked_for(arena, "berserker_mask") == 600
    arena.do("undo_trade")
    assert (arena.state.coins, asked_for(arena, "berserker_mask")) == (1000, 300)


def test_k39_enemies_drop_only_the_special_items_that_the_hero_has_chosen():
    arena = Arena(DROPPING, items=["war_drum"])
    arena.trials(arena.slay, "goblin", count=400)
    dropped = {item.kind for item in arena.state.items[1:]}
    assert dropped.intersection(SPECIALS) == {"war_drum"}


def test_k39_a_saved_hero_with_every_special_item_keeps_and_uses_them_all():
    game = shardkeep.loads(Arena(items=SPECIALS).game.dumps())
    game.apply({"type": "fight"})
    assert len(game.view()["battle"]["perks"]) == 12


@pytest.mark.parametrize(
    ("stage", "small_wares"),
    [
        (30, ["whetstone", "padded_vest", "bandage_roll"]),
        (31, ["grindstone", "chain_shirt", "field_kit"]),
    ],
)
def test_k4_a_shop_leads_with_its_own_wares_and_its_small_ones_grow(stage, small_wares):
    own = ["obsidian_knife", "basalt_plate", "chain_flail", "berserker_mask"]
    stock = Arena(place="lava_zone", stage=stage).home["stock"]
    assert [ware["kind"] for ware in stock] == own + small_wares


@pytest.mark.parametrize(("stage", "copies", "price"), [(30, 1, 170), (31, 2, 306)])
def test_k4_a_late_shop_sells_its_own_plain_wares_in_pairs_a_tenth_cheaper(stage, copies, price):
    arena = Arena(place="lava_zone", stage=stage, coins=1000)
    knife, _, flail, *_ = arena.home["stock"]
    assert (knife["price"], knife["gives"]["attack"], flail["price"]) == (price, 7 * copies, 130)
    before = arena.game.dumps()
    arena.do("buy", kind="obsidian_knife")
    assert (len(arena.state.items), arena.state.coins) == (copies, 1000 - price)
    assert arena.home["stats"] == knife["after"]
    reloaded = shardkeep.loads(arena.game.dumps())
    reloaded.apply(UNDO)
    assert reloaded.state == shardkeep.loads(before).state


@pytest.mark.parametrize(("shards", "kept", "paid"), [(ALL_SHARDS[1:], 3, 0), (ALL_SHARDS, 0, 120)])
def test_k5_a_victory_changes_tokens_for_coins_once_no_shard_is_missing(shards, kept, paid):
    rich, poor = Arena(shards=shards, tokens=3), Arena(shards=shards)
    for arena in (rich, poor):
        arena.meet("goblin")
        arena.win()
    assert (rich.state.tokens, rich.state.coins - poor.state.coins) == (kept, paid)


@pytest.mark.parametrize(("item", "hurt"), [("chain_flail", 2), ("splitting_maul", 1)])
def test_k39_the_view_foretells_what_an_attack_takes_from_other_enemies(item, hurt):
    arena = Arena(items=[item], level=40)
    left, target, right = arena.meet("giant", "goblin", "ogre")
    before = {left.id: left.health, right.id: right.health}
    foretold = {it["id"]: it["damage"] for it in arena.foe(target)["splash"]}
    arena.attack(target)
    lost = {it.id: before[it.id] - it.health for it in (left, right) if it.health < before[it.id]}
    assert foretold == lost
    assert len(lost) == hurt
