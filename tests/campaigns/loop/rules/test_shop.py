"""The shop's visits, prices and rations (L29-L32, L38)."""

from statistics import mean

import pytest

from tests.campaigns.loop.arena import Arena
from tests.campaigns.loop.maps import reach

RICH = 100_000
STOCK = {
    "sword": 80,
    "stake": 80,
    "staff": 80,
    "bow": 200,
    "crossbow": 400,
    "armour": 160,
    "shield": 120,
    "helmet": 120,
    "potion": 150,
    "the_one_ring": 2000,
}
SELL_ONLY = {"anduril_flame_of_the_west": 2000, "tree_stump": 2000}


def in_shop(*tunings, gold=RICH, **scene):
    arena = Arena(*tunings, gold=gold, **scene)
    arena.visit_shop()
    return arena


def many_visits(**bosses):
    arena = Arena(size=(2, 2))
    arena.state.bosses = bosses
    return [arena.visit_shop() for _ in range(1500)]


@pytest.fixture(scope="module")
def visits():
    return many_visits()


def test_l29_the_shop_opens_at_growing_intervals_and_only_at_the_castle():
    arena, opened, announced = Arena(size=(4, 3)), [], set()
    for _ in range(10 * 22):
        announced.add(arena.view["next_shop_cycle"])
        opened += [
            (arena.state.cycles, arena.hero.place) for _ in arena.advance().of("shop_opened")
        ]
    assert opened == [(cycle, 0) for cycle in (1, 3, 6, 10, 15, 21)]
    assert announced == {1, 3, 6, 10, 15, 21, 28}


def test_l29_time_stops_until_the_hero_leaves():
    arena = in_shop()
    assert "shop" in arena.refuses("advance")
    arena.do("leave_shop")
    assert arena.do("advance").each("type") == ["walked"]


def test_l29_there_is_no_trade_on_the_road():
    arena = Arena(gold=RICH, bag=["sword"])
    for command, fields in [
        ("buy", {"kind": "sword"}),
        ("sell", {"kind": "sword"}),
        ("sell_duplicates", {}),
        ("leave_shop", {}),
    ]:
        assert "not open" in arena.refuses(command, **fields)


def test_l29_the_stock_is_the_priced_items_potions_and_the_ring(visits):
    assert set(visits[0]["buying"]) == set(STOCK)
    assert set(visits[0]["selling"]) == {*STOCK, *SELL_ONLY, "doggie_coin"}


def test_l29_the_stock_is_unlimited_at_the_visits_price():
    arena = in_shop()
    price = arena.view["shop"]["buying"]["potion"]
    for _ in range(16):
        arena.do("buy", kind="potion")
    assert (arena.bag, arena.hero.gold) == (["potion"] * 16, RICH - 16 * price)


def assert_spread(prices, low, high):
    """Whole prices that fill the band evenly."""
    slack = (high - low) / 40
    assert {type(price) for price in prices} == {int}
    assert low <= min(prices) <= low + slack
    assert high - slack <= max(prices) <= high
    assert mean(prices) == pytest.approx((low + high) / 2, abs=slack)


@pytest.mark.parametrize(("kind", "base"), STOCK.items())
def test_l30_buying_costs_80_to_120_percent_of_the_base_price(visits, kind, base):
    assert_spread([visit["buying"][kind] for visit in visits], base * 80 / 100, base * 120 / 100)


@pytest.mark.parametrize(("kind", "base"), (STOCK | SELL_ONLY).items())
def test_l30_selling_pays_30_to_50_percent_of_the_base_price(visits, kind, base):
    assert_spread([visit["selling"][kind] for visit in visits], base * 30 / 100, base * 50 / 100)


def test_l30_each_item_type_has_its_own_roll(visits):
    assert any(visit["buying"]["sword"] != visit["buying"]["stake"] for visit in visits)


def test_l31_the_exact_price_is_enough_and_one_less_is_not():
    arena = in_shop()
    arena.hero.gold = arena.view["shop"]["buying"]["bow"] - 1
    assert "1 more gold" in arena.refuses("buy", kind="bow")
    arena.hero.gold += 1
    arena.do("buy", kind="bow")
    assert (arena.hero.gold, arena.bag) == (0, ["bow"])


@pytest.mark.parametrize("kind", ["fist", "doggie_coin", "dragon", *SELL_ONLY])
def test_l31_what_is_not_stocked_cannot_be_bought(kind):
    assert "not stock" in in_shop(rare_items=list(SELL_ONLY)).refuses("buy", kind=kind)


def test_l31_a_worn_item_cannot_be_sold():
    assert "none in your bag" in in_shop().refuses("sell", kind="sword")


def test_l31_selling_takes_the_weakest_copy():
    arena = in_shop(rules={"weapon_growth": 5, "shop_levels": 20})
    arena.do("buy", kind="sword")
    arena.give("sword")
    arena.do("sell", kind="sword")
    assert [item.level for item in arena.hero.bag] == [21]


@pytest.mark.parametrize("sale", [{"type": "sell", "kind": "helmet"}, {"type": "sell_duplicates"}])
def test_l31_of_equals_a_found_copy_is_sold_before_a_bought_one(sale):
    arena = in_shop()
    arena.do("buy", kind="helmet")
    arena.give("helmet")
    arena.game.apply(sale)
    assert [item.bought for item in arena.hero.bag] == [True]


@pytest.mark.parametrize(("cycle", "opening"), [(1, 1), (2, 3), (3, 3), (4, 6)])
def test_l29_a_battle_at_the_castle_does_not_put_off_the_next_visit(cycle, opening):
    arena = Arena(cycles=cycle - 1)
    arena.put("slug", 1)
    arena.complete_cycle()
    assert arena.view["next_shop_cycle"] == opening
    assert bool(arena.fight().of("shop_opened")) == (cycle == opening)


def test_l31_selling_takes_the_oldest_of_equals_and_pays_the_visits_price():
    arena = in_shop(gold=0, bag=["staff", "potion", "staff"])
    arena.do("sell", kind="staff")
    assert arena.bag == ["potion", "staff"]
    assert arena.hero.gold == arena.view["shop"]["selling"]["staff"]


def test_l31_selling_duplicates_keeps_one_of_each_kind_of_gear_and_all_else():
    kept = ["potion", "potion", "tree_stump", "tree_stump", "helmet"]
    arena = in_shop(bag=["sword", "staff", *kept, "staff"])
    assert arena.do("sell_duplicates").of("sold").each("kind") == ["sword", "staff"]
    assert arena.bag == [*kept, "staff"]
    assert "no duplicate" in arena.refuses("sell_duplicates")


def test_l31_selling_duplicates_keeps_a_weapon_better_than_the_one_worn():
    arena = in_shop(rules={"weapon_growth": 5, "shop_levels": 20})
    arena.do("buy", kind="sword")
    arena.give("sword")
    arena.do("sell_duplicates")
    assert [item.level for item in arena.hero.bag] == [21]


def test_l31_selling_duplicates_stops_at_victory():
    arena = in_shop(gold=0, bag=["sword"] * 3, goal=reach("gold", 1))
    assert arena.do("sell_duplicates").each("type") == ["sold", "settled", "ended"]


@pytest.mark.parametrize("mode", ["standard", "confusing"])
def test_l32_standard_and_confusing_ration_nothing(mode):
    arena = in_shop(mode=mode)
    for kind in ["potion", "armour"] * 2:
        arena.do("buy", kind=kind)
    assert len(arena.bag) == 4


def test_l32_survival_allows_one_potion_a_visit():
    arena = in_shop(mode="survival")
    for kind in ("armour", "armour", "potion"):
        arena.do("buy", kind=kind)
    arena.do("sell", kind="potion")
    assert "Survival" in arena.refuses("buy", kind="potion")
    arena.visit_shop(cycle=3)
    assert arena.do("buy", kind="potion").of("bought")


@pytest.mark.parametrize("first", ["armour", "shield", "helmet"])
def test_l32_berserker_allows_one_piece_of_protection_a_visit(first):
    arena = in_shop(mode="berserker")
    for kind in ("potion", "potion", "sword", first):
        arena.do("buy", kind=kind)
    for kind in ("armour", "shield", "helmet"):
        assert "Berserker" in arena.refuses("buy", kind=kind)
    arena.visit_shop(cycle=3)
    assert arena.do("buy", kind=first).of("bought")


def test_l38_a_doggie_coin_sells_for_100_to_1000_and_five_times_or_a_tenth_with_elan(visits):
    def prices(shops):
        return [shop["selling"]["doggie_coin"] for shop in shops]

    assert_spread(prices(visits), 100, 1000)
    assert prices(many_visits(elan_muske="alive")) == [price * 5 for price in prices(visits)]
    assert prices(many_visits(elan_muske="dead")) == [price // 10 for price in prices(visits)]
