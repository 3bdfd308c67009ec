"""What a full bag gives up, and what it spares (L27)."""

import pytest

from tests.campaigns.loop.arena import Arena

RING, ANDURIL, STUMP = "the_one_ring", "anduril_flame_of_the_west", "tree_stump"


def find(arena, kind):
    """Pick it up on the road, and return the kinds that overflowed."""
    arena.state.pickups[arena.hero.place + 1] = kind
    return arena.advance().of("overflowed", what="item").each("kind")


def after_buying(*kinds, **scene):
    arena = Arena(gold=100_000, **scene)
    arena.visit_shop()
    for kind in kinds:
        arena.do("buy", kind=kind)
    return arena


@pytest.mark.parametrize("treasure", [RING, ANDURIL, STUMP, "doggie_coin"])
def test_l27_a_rare_outlasts_any_number_of_finds(treasure):
    arena = Arena(bag=[treasure, *["staff"] * 15])
    assert [find(arena, "staff") for _ in range(40)] == [["staff"]] * 40
    assert arena.bag[0] == treasure


def test_l27_what_was_bought_is_spared_even_after_being_worn():
    arena = after_buying("bow")
    arena.wear("bow")
    arena.wear("sword")
    for _ in range(40):
        find(arena, "staff")
    assert arena.bag == ["bow", *["staff"] * 15]


def test_l27_the_last_three_potions_are_spared():
    arena = Arena(bag=["potion"] * 5 + ["staff"] * 11)
    assert [find(arena, "stake")[0] for _ in range(3)] == ["potion", "potion", "staff"]
    assert find(arena, "potion") == ["potion"]
    assert arena.bag.count("potion") == 3


def test_l27_a_common_find_goes_itself_when_all_else_is_spared_and_pays():
    arena = Arena(bag=[RING] * 13 + ["potion"] * 3)
    assert find(arena, "sword") == ["sword"]
    assert arena.bag == [RING] * 13 + ["potion"] * 3
    assert (arena.hero.gold, arena.hero.experience) == (20, 50)


def test_l27_among_the_spared_purchases_go_cheapest_first_then_potions_coins_rares_and_rings():
    arena = after_buying("crossbow", "sword", bag=[*[RING] * 11, ANDURIL, "doggie_coin", "potion"])
    lost = [find(arena, RING)[0] for _ in range(6)]
    assert lost == ["sword", "crossbow", "potion", "doggie_coin", ANDURIL, RING]


def test_l27_the_view_names_the_item_that_goes_next():
    arena = Arena(bag=[RING, "potion", "helmet", *["staff"] * 12])
    assert arena.view["hero"]["overflows_next"] is None
    arena.give("staff")
    assert arena.view["hero"]["overflows_next"] == arena.hero.bag[2].id
    assert find(arena, "stake") == ["helmet"]


def test_l26_a_found_potion_is_drunk_before_a_bought_one():
    arena = after_buying("potion", health=500)
    arena.give("potion")
    arena.do("drink")
    assert [item["bought"] for item in arena.view["hero"]["bag"]] == [True]


def test_l31_buying_with_a_full_bag_overflows_and_pays():
    arena = after_buying(bag=["helmet", *["staff"] * 15])
    price = arena.view["shop"]["buying"]["bow"]
    assert arena.do("buy", kind="bow").of("overflowed").each("kind") == ["helmet"]
    assert arena.bag == [*["staff"] * 15, "bow"]
    assert (arena.hero.gold, arena.hero.experience) == (100_000 - price + 20, 50)


def test_l31_a_purchase_is_never_what_overflows():
    arena = after_buying(*["armour"] * 16, "sword")
    assert arena.bag == [*["armour"] * 15, "sword"]


def test_l31_a_purchase_that_would_destroy_a_rare_is_refused():
    assert "full of rare items" in after_buying(bag=[RING] * 16).refuses("buy", kind="potion")


def test_l33_the_experience_from_a_purchases_overflow_can_win():
    goal = {"goal-condition": {"goal": "experience", "quantity": 50}}
    assert after_buying("sword", bag=["staff"] * 16, **goal).game.outcome == "won"
