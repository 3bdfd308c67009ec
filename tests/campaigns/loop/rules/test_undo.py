"""Taking back trades in the shop (L40)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shardkeep
from tests.campaigns.loop.arena import Arena
from tests.campaigns.loop.maps import RARES
from tests.campaigns.strategies import examples

UNDO = {"type": "undo_trade"}
RING = "the_one_ring"
FULL_BAG = [RING, "helmet", "stake", *["staff"] * 12, "potion"]


def in_shop(gold=5000, **scene):
    arena = Arena(gold=gold, **scene)
    arena.visit_shop()
    return arena


def price(arena, side, kind):
    return arena.view["shop"][side][kind]


def test_l40_there_is_nothing_to_undo_before_a_trade_or_after_leaving():
    arena = in_shop()
    assert "no trade" in arena.refuses("undo_trade")
    arena.do("buy", kind="bow")
    assert UNDO in arena.game.legal_commands()
    arena.do("leave_shop")
    assert "not open" in arena.refuses("undo_trade")
    arena.visit_shop(3)
    assert "no trade" in arena.refuses("undo_trade")


def test_l40_trades_are_taken_back_latest_first_at_their_own_price():
    arena = in_shop(bag=["stake", "staff", "staff", "staff"])
    views = []
    for command in ({"kind": "bow", "type": "buy"}, {"kind": "stake", "type": "sell"}):
        views.append(arena.view)
        arena.game.apply(command)
    views.append(arena.view)
    arena.do("sell_duplicates")
    undone = {
        "trade": "sell",
        "kinds": ["staff"] * 2,
        "price": 2 * price(arena, "selling", "staff"),
    }
    assert arena.view["shop"]["undo"] == undone
    assert arena.do("undo_trade") == [{"type": "trade_undone", **undone}]
    assert arena.view == views.pop()
    while views:
        arena.do("undo_trade")
        assert arena.view == views.pop()


def test_l40_a_purchase_that_overflowed_and_was_worn_is_wholly_reversed():
    arena = in_shop(bag=FULL_BAG)
    before = arena.view
    arena.do("buy", kind="bow")
    arena.wear("bow")
    arena.do("undo_trade")
    assert arena.view == before


def test_l40_a_potion_since_drunk_is_passed_over():
    arena = in_shop(health=500)
    arena.do("buy", kind="bow")
    arena.do("buy", kind="potion")
    arena.do("drink")
    arena.do("undo_trade")
    assert (arena.bag, arena.hero.gold) == ([], 5000 - price(arena, "buying", "potion"))
    assert "no trade" in arena.refuses("undo_trade")


def test_l40_a_sale_whose_gold_was_drunk_stands_until_it_can_be_repaid():
    arena = in_shop(gold=0, bag=[RING], health=500)
    arena.do("sell", kind=RING)
    arena.do("buy", kind="potion")
    arena.do("drink")
    assert f"need {price(arena, 'buying', 'potion')} more gold" in arena.refuses("undo_trade")


def test_l40_a_sale_that_cannot_be_repaid_does_not_block_an_earlier_purchase():
    arena = in_shop(bag=[RING], health=500)
    arena.hero.gold = price(arena, "buying", "crossbow")
    arena.do("buy", kind="crossbow")
    arena.do("sell", kind=RING)
    arena.do("buy", kind="potion")
    arena.do("drink")
    assert arena.do("undo_trade").each("kinds") == [["crossbow"]]
    assert arena.do("undo_trade").each("kinds") == [[RING]]


def test_l40_filling_the_bag_on_loan_earns_no_overflow():
    arena = in_shop(bag=["staff"] * 15, health=500)
    arena.do("buy", kind="bow")
    arena.do("buy", kind="potion")
    arena.do("drink")
    arena.do("undo_trade")
    assert (arena.bag, arena.hero.experience) == (["staff"] * 15, 0)
    assert arena.hero.gold == 5000 - price(arena, "buying", "potion")


def test_l40_an_undo_never_overflows_the_bag():
    arena = in_shop(bag=FULL_BAG)
    arena.do("sell", kind="helmet")
    arena.do("unequip", slot="weapon")
    assert "no room" in arena.refuses("undo_trade")
    arena.wear("sword")
    arena.do("undo_trade")
    assert arena.bag == FULL_BAG


def test_l40_an_undo_gives_back_the_ration():
    arena = in_shop(mode="survival")
    arena.do("buy", kind="potion")
    arena.do("undo_trade")
    arena.do("buy", kind="potion")
    assert arena.bag == ["potion"]


def test_l40_a_rare_comes_back_with_its_secret_power_which_stays_hidden():
    arena = in_shop(mode="confusing", rare_items=list(RARES), bag=[RING])
    powers = dict(arena.state.secret_powers)
    arena.do("sell", kind=RING)
    assert "secret" not in str(arena.view)
    arena.do("undo_trade")
    assert arena.state.secret_powers == powers != {}


def test_l40_trades_can_be_undone_after_saving():
    arena = in_shop(bag=FULL_BAG)
    before = arena.view
    arena.do("buy", kind="bow")
    arena.do("sell", kind=RING)
    game = shardkeep.loads(arena.game.dumps())
    game.apply(UNDO)
    game.apply(UNDO)
    assert game.view() == before


@pytest.mark.parametrize("seed", range(5))
def test_l40_the_random_bot_never_undoes(seed):
    arena, bot = in_shop(bag=FULL_BAG), shardkeep.new_bot("loop", "random", seed=seed)
    arena.do("buy", kind="bow")
    assert UNDO not in [bot.choose(arena.game) for _ in range(200)]


@pytest.mark.slow
@examples(100)
@given(st.integers(0, 16), st.lists(st.integers(0, 1000), max_size=30))
def test_l40_undoing_any_visit_leaves_no_gain_and_no_loss(carried, picks):
    arena = in_shop(bag=FULL_BAG[:carried], wearing=["sword", "shield"])
    game, hero = arena.game, arena.hero
    owned = {*hero.bag, *hero.worn.values()}
    for pick in picks:
        commands = [c for c in game.legal_commands() if c["type"] != "leave_shop"]
        game.apply(commands[pick % len(commands)])
        assert len(hero.bag) <= 16
    while arena.view["shop"]["undo"]:
        if game.why_not(UNDO):
            slots = {arena.run.content.items[item.kind].slot: item for item in hero.bag}
            arena.do("equip", item=next(i.id for s, i in slots.items() if s and s not in hero.worn))
        else:
            game.apply(UNDO)
    assert ({*hero.bag, *hero.worn.values()}, hero.gold, hero.experience) == (owned, 5000, 0)
