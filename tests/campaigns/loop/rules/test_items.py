"""Gear, potions and the bag (L25-L28)."""

import pytest

from tests.campaigns.loop.arena import Arena

FULL_BAG = ["helmet", *["staff"] * 15]


@pytest.mark.parametrize(
    ("kind", "slot"),
    [
        *((weapon, "weapon") for weapon in ("sword", "stake", "staff", "bow", "crossbow")),
        *((gear, gear) for gear in ("armour", "shield", "helmet")),
    ],
)
def test_l25_each_item_goes_in_its_own_slot(kind, slot):
    arena = Arena(wearing=[], bag=[kind])
    arena.wear(kind)
    assert (arena.worn, arena.bag) == ({slot: kind}, [])


@pytest.mark.parametrize("kind", ["potion", "the_one_ring", "doggie_coin"])
def test_l25_other_items_cannot_be_equipped(kind):
    arena = Arena()
    assert "cannot be worn" in arena.refuses("equip", item=arena.give(kind).id)


@pytest.mark.parametrize(
    ("wearing", "to_slug", "to_vampire", "radius"),
    [
        ([], 1, 1, 1),
        (["sword"], 5, 5, 1),
        (["stake"], 2, 12, 1),
        (["staff"], 1, 1, 1),
        (["bow"], 3, 3, 3),
        (["crossbow"], 6, 6, 2),
    ],
)
def test_l25_weapons(wearing, to_slug, to_vampire, radius):
    for enemy, damage in (("slug", to_slug), ("vampire", to_vampire)):
        arena = Arena(wearing=wearing)
        arena.meet(enemy)
        assert arena.advance().dealt == [damage]
        assert arena.view["hero"]["battle_radius"] == radius


def test_l25_gear_in_the_bag_does_nothing():
    arena = Arena(wearing=[], bag=["sword", "helmet", "armour"])
    arena.meet("slug")
    log = arena.advance()
    assert (log.dealt, log.taken) == ([1], [5])


def test_l26_the_bag_holds_16_items_besides_those_worn():
    arena = Arena(bag=["potion", "the_one_ring", *["staff"] * 13])
    arena.state.pickups[1] = "potion"
    assert not arena.advance().of("overflowed")
    assert len(arena.bag) == 16


def test_l26_drinking_takes_the_oldest_potion_and_restores_full_health():
    arena = Arena(health=0.01, bag=["potion", "staff", "potion"])
    arena.do("drink")
    assert (arena.health, arena.bag) == (1000, ["staff", "potion"])


def test_l26_there_is_no_drinking_at_full_health_or_without_a_potion():
    assert "full health" in Arena(bag=["potion"]).refuses("drink")
    assert "no potion" in Arena(health=1).refuses("drink")


def test_l27_a_full_bag_loses_its_longest_held_item_for_20_gold_and_50_experience():
    arena = Arena(bag=FULL_BAG)
    arena.state.pickups[1] = "potion"
    assert arena.advance().of("overflowed", what="item").each("kind") == ["helmet"]
    assert arena.bag == [*FULL_BAG[1:], "potion"]
    assert (arena.hero.gold, arena.hero.experience) == (20, 50)


def test_l27_the_view_lists_the_oldest_item_and_card_first():
    hero = Arena(bag=FULL_BAG, hand=["trap", "tower"]).view["hero"]
    assert (hero["bag"][0]["kind"], hero["hand"][0]["kind"]) == ("helmet", "trap")


def test_l28_a_swap_sends_the_old_item_to_the_bag_as_its_newest_even_a_full_bag():
    arena = Arena(bag=FULL_BAG)
    assert arena.wear("staff").each("type") == ["unequipped", "equipped"]
    assert (arena.worn, arena.bag) == ({"weapon": "staff"}, ["helmet", *["staff"] * 14, "sword"])


def test_l28_unequipping_puts_the_item_in_the_bag():
    arena = Arena(bag=["potion"])
    arena.do("unequip", slot="weapon")
    assert (arena.worn, arena.bag) == ({}, ["potion", "sword"])


def test_l28_a_full_bag_or_an_empty_slot_refuses_unequipping():
    assert "full" in Arena(bag=FULL_BAG).refuses("unequip", slot="weapon")
    assert "empty" in Arena().refuses("unequip", slot="helmet")
