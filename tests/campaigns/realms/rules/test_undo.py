"""R38: taking back a trade."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shardkeep
from shardkeep.campaigns.realms.rules import equipment
from shardkeep.engine.core.dice import Dice
from tests.campaigns.realms.arena import Campaign
from tests.campaigns.realms.invariants import assert_invariants, items_of
from tests.campaigns.strategies import examples

UNDO = {"type": "undo_trade"}


def shopping(merchant="blacksmith", gold=5000):
    return Campaign(gold=gold, cleared=["dungeon_3_normal"]).at_level(20).stand_by(merchant)


def id_of(game, kind):
    return next(it.id for bag in game.hero.bags.values() for it in bag if it and it.kind == kind)


def buy_and_wear(game, kind):
    game.do("buy", kind=kind)
    game.do("equip", item=id_of(game, kind))


def worn(game):
    return equipment.loadout(game.run).kinds


def test_r38_undo_takes_back_each_trade_in_turn_at_the_same_price():
    game = shopping()
    spare = game.give("MW13")
    before = game.seen
    game.do("sell", item=spare)
    game.do("buy", kind="MW03")
    game.do("upgrade", section="weapon")
    assert game.view["undo"] == {"trade": "upgrade", "kind": "weapon", "price": 500, "count": 1}
    log = game.do("undo_trade") + game.do("undo_trade") + game.do("undo_trade")
    assert log.of("trade_undone").each("price") == [500, 200, 147]
    assert game.seen == before
    assert "no trade" in game.refuses("undo_trade")


def test_r38_it_is_listed_when_allowed_and_survives_a_save():
    game = shopping()
    assert UNDO not in game.game.legal_commands()
    game.do("buy", kind="MW03")
    resumed = shardkeep.loads(game.game.dumps())
    assert UNDO in resumed.legal_commands()
    resumed.apply(UNDO)
    assert resumed.view()["hero"]["gold"] == 5000


def test_r38_a_visit_lasts_until_the_hero_leaves_the_hub():
    game = shopping()
    game.do("buy", kind="MW03")
    game.do("buy", kind="MW03")
    game.stand_by("potion_seller").do("undo_trade")
    game.travel("forest")
    assert "no trade" in game.refuses("undo_trade")
    game.travel("dungeon")
    assert "no trade" in game.refuses("undo_trade")


def test_r38_a_potion_taken_into_a_stage_and_drunk_cannot_be_returned():
    game = shopping("potion_seller")
    game.do("buy", kind="P07")
    game.enter("dungeon_1_normal")
    game.hero.health = 1
    game.do("drink", slot=0)
    game.leave()
    assert "no trade" in game.stand_by("potion_seller").refuses("undo_trade")


def test_r38_a_piece_that_was_put_on_gives_way_to_the_one_worn_before():
    game = shopping()
    before = game.seen
    for kind in ("MW03", "HA04", "MW13"):
        buy_and_wear(game, kind)
    assert game.do("undo_trade").of("equipped", kind="MW03")
    game.do("undo_trade")
    game.do("undo_trade")
    assert game.seen == before


def test_r38_the_hero_is_never_left_without_a_weapon():
    game = shopping()
    buy_and_wear(game, "MW03")
    game.do("drop", item=id_of(game, "MW01"))
    game.do("undo_trade")
    assert worn(game)["weapon"] == "RW01"
    buy_and_wear(game, "MW03")
    game.do("drop", item=id_of(game, "RW01"))
    assert "no weapon but" in game.refuses("undo_trade")


def test_r38_goods_that_are_gone_do_not_block_the_earlier_trades():
    game = shopping()
    game.do("buy", kind="HA04")
    game.do("buy", kind="MW03")
    game.do("drop", item=id_of(game, "MW03"))
    assert game.do("undo_trade").of("trade_undone", kind="HA04")
    assert "no longer have" in game.refuses("undo_trade")
    assert game.seen["gold"] == 4800


def test_r38_buying_back_needs_the_gold_and_the_room():
    game = shopping(gold=0)
    game.do("sell", item=game.give("MW13"))
    game.give("MW01", 10)
    assert "full" in game.refuses("undo_trade")
    game.do("drop", item=game.hero.bags["weapon"][5].id)
    game.do("buy", kind="HA04")
    game.do("drop", item=id_of(game, "HA04"))
    assert game.view["undo"] is None


def test_r38_potions_come_back_out_of_the_bag_and_the_pouch():
    game = shopping("potion_seller")
    before = game.seen
    game.do("buy", kind="P07", count=9)
    game.do("undo_trade")
    assert game.seen == before


def test_r38_an_upgrade_is_undone_only_if_everything_still_fits():
    game = shopping()
    game.do("upgrade", section="weapon")
    game.do("move", item=id_of(game, "MW01"), slot=23)
    extra = game.give("RW02", 11)
    assert "holds too much" in game.refuses("undo_trade")
    game.do("drop", item=extra)
    game.do("undo_trade")
    assert len(game.bag("weapon")) == 12
    assert ("MW01", 1) in game.bag("weapon")


def test_r38_undoing_a_larger_pouch_unpacks_its_new_slot():
    game = shopping()
    game.do("upgrade", section="pouch")
    game.do("assign", slot=1, kind="P01")
    game.do("undo_trade")
    assert (game.pouch, game.bag("potion")[0], game.seen["gold"]) == (
        [("P07", 3)],
        ("P01", 1),
        5000,
    )


@pytest.mark.slow
@examples(15)
@given(st.integers(0, 10**6))
def test_r38_no_mix_of_trades_and_undoing_makes_a_profit(seed):
    game, dice = shopping(gold=2500), Dice(seed)

    def wealth():
        """Gold, with every item and upgrade at its full price."""
        goods = items_of(game.game).items()
        upgrades = game.run.tables.upgrades
        levels = [it for name, n in game.hero.upgrades.items() for it in upgrades[name].levels[:n]]
        items = sum(game.run.content.items[kind].cost * count for kind, count in goods)
        return game.hero.gold + items + sum(level.cost for level in levels)

    at_first = wealth()
    for _ in range(150):
        game.stand_by(dice.pick(["blacksmith", "potion_seller"]))
        legal = [command for command in game.game.legal_commands() if command["type"] != "tick"]
        name = dice.pick(sorted({command["type"] for command in legal}))
        game.game.apply(dice.pick([command for command in legal if command["type"] == name]))
        assert wealth() <= at_first
        assert_invariants(game.game)
    assert shardkeep.loads(game.game.dumps()).digest() == game.game.digest()


def test_the_random_bot_never_undoes_a_trade():
    game, bot = shopping(), shardkeep.new_bot("realms", "random")
    game.do("buy", kind="MW03")
    chosen = {bot.choose(game.game)["type"] for _ in range(600)}
    assert "buy" in chosen
    assert "undo_trade" not in chosen
