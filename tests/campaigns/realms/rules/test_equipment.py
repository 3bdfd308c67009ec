"""R15-R22 and R24: gear, potions, the inventory and the shops."""

import pytest

from shardkeep.campaigns.realms.commands import ATTACK
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.rules import loot
from tests.campaigns.realms.arena import (
    EAST,
    PLAIN_HAMMERS,
    SECOND,
    WEST,
    Arena,
    Campaign,
    striker,
    times,
)

TABLES = realms_content().tables
OPEN_HUBS = ["dungeon_3_normal", "forest_3_normal"]


def test_r15_equipping_needs_the_level_but_buying_and_carrying_do_not():
    hub = Campaign(gold=80).at_level(3).stand_by("blacksmith")
    hub.do("buy", kind="MW02")
    axe = hub.seen["bags"]["weapon"][2]["id"]
    assert hub.refuses("equip", item=axe) == "You need level 4 for Woodcutter's Axe."
    assert hub.at_level(4).do("equip", item=axe).of("equipped", kind="MW02")
    assert hub.seen["worn"]["weapon"] == axe


def test_r15_a_piece_replaces_only_the_one_in_its_slot():
    arena = Arena().wear("HA04", "HA06")
    assert arena.seen["armour"] == 6 + 2 + 1
    arena.do("unequip", slot="head")
    assert arena.seen["armour"] == 2 + 1
    assert arena.refuses("unequip", slot="head") == "You wear nothing there."


def test_r15_a_running_cooldown_carries_over_to_the_next_weapon():
    arena = Arena(PLAIN_HAMMERS).wear("MW10")
    log = arena.attack()
    arena.wear("MW14")
    log += arena.wait(1.5, buttons=ATTACK)
    assert times(log, "attacked") == [1, 1 + 69, 1 + 69 + 18]


def test_r15_no_time_passes_while_gear_is_changed():
    arena = Arena().wear("MW10", "CA14")
    arena.do("sort", section="weapon")
    assert arena.view["tick"] == 0


def test_the_hero_always_holds_a_weapon():
    hub = Campaign().stand_by("blacksmith")
    knife = hub.seen["worn"]["weapon"]
    assert "always hold a weapon" in hub.refuses("unequip", slot="weapon")
    assert "equipped" in hub.refuses("sell", item=knife)
    assert "equipped" in hub.refuses("drop", item=knife)
    assert "pouch" in hub.refuses("equip", item=hub.give("P07"))


def test_r16_each_point_removes_one_percent_up_to_50():
    arena = Arena(striker(damage=100), "armour.CA14.armour = 60").wear("CA08")
    assert arena.take_hit().taken == [100 - 13 - 1 - 1]
    arena.wear("CA14").wait(1)
    assert (arena.seen["armour"], arena.take_hit().taken) == (50, [50])


def test_r17_weapons_deal_1_to_50_and_melee_hits_harder():
    damages = {
        kind: [spec.damage for spec in TABLES.weapons.values() if spec.kind == kind]
        for kind in ("melee", "ranged")
    }
    assert [(min(each), max(each)) for each in damages.values()] == [(1, 50), (1, 42)]


@pytest.mark.parametrize(("weapon", "debuff"), [("MW14", "bleeding"), ("RW10", "element")])
def test_r17_a_weapons_debuff_comes_with_every_hit(weapon, debuff):
    arena = Arena("rules.combat.push_mult = 0").wear(weapon)
    arena.meet("post")
    log = arena.wait(4, buttons=ATTACK)
    assert len(log.of("afflicted", debuff=debuff, level=3)) == len(log.of("attacked")) > 3


@pytest.mark.parametrize(
    ("potion", "bonus", "seconds"), [("P01", 5, 30), ("P02", 5, 45), ("P03", 10, 60)]
)
def test_r18_strength_adds_to_base_damage_while_it_lasts(potion, bonus, seconds):
    arena = Arena("weapons.MW01.cooldown_s = 0.01")
    arena.drink(potion)
    arena.tick(seconds * SECOND - 1)
    arena.meet("post")
    assert arena.tick(2, buttons=ATTACK).dealt == [1 + bonus, 1]


@pytest.mark.parametrize(("potion", "mult"), [("P04", 1.1), ("P05", 1.1), ("P06", 1.2)])
def test_r18_speed_is_multiplied_with_bleedings(potion, mult):
    arena = Arena(striker(debuff="bleeding", debuff_level=3))
    arena.drink(potion)
    assert arena.speed() == 6.25 * mult
    arena.take_hit()
    assert arena.speed() == 6.25 * mult * 0.8


@pytest.mark.parametrize(
    ("potion", "before", "after"),
    [("P07", 1, 31), ("P08", 1, 91), ("P09", 1, 201), ("P09", 300, 350)],
)
def test_r18_healing_is_at_once_and_up_to_the_maximum(potion, before, after):
    arena = Arena().at_level(25)
    arena.hero.health = before
    assert arena.drink(potion).of("healed", amount=after - before, health=after)


def test_r19_drinking_locks_that_kind_at_every_level_for_duration_plus_cooldown():
    arena = Arena()
    arena.drink("P03")
    arena.drink("P04")
    arena.hero.pouch[0].kind, arena.hero.pouch[0].count = "P01", 1
    arena.tick((60 + 45) * SECOND - 1)
    assert arena.refuses("drink", slot=0) == "Strength I is ready in 1 s."
    arena.tick()
    assert arena.do("drink", slot=0).of("drank", kind="P01")


def test_r19_healing_is_refused_at_full_health_and_any_potion_in_a_hub():
    assert Arena().refuses("drink", slot=0) == "You are at full health."
    hub = Campaign()
    hub.hero.health = 1
    assert hub.refuses("drink", slot=0) == "Potions are drunk in a stage."


def test_r19_drinking_draws_from_the_pouch_alone():
    arena = Arena("rules.hero.pouch_count = 0")
    arena.give("P07", 5)
    arena.hero.health = 1
    assert "empty" in arena.refuses("drink", slot=0)
    assert "no such slot" in arena.refuses("drink", slot=1)
    assert "no such slot" in arena.refuses("drink", slot=-1)


def test_r20_a_slot_holds_one_potion_up_to_its_most_and_the_old_one_goes_back():
    hub = Campaign()
    hub.give("P09", 7)
    hub.do("assign", slot=0, kind="P09")
    assert (hub.pouch, hub.bag("potion")) == (
        [("P09", 5)],
        [("P01", 1), ("P09", 2), ("P07", 3), None],
    )
    assert hub.refuses("assign", slot=0, kind="P04") == "You carry no such potion."


def test_r20_slots_are_assigned_in_hubs_and_refill_on_arrival():
    game = Campaign()
    game.enter("dungeon_1_normal")
    game.give("P07", 9)
    assert (
        game.refuses("assign", slot=0, kind="P01")
        == "You can change what is in your pouch only in a hub."
    )
    assert game.pouch == [("P07", 3)]
    game.leave()
    assert (game.pouch, game.bag("potion")[1]) == ([("P07", 10)], ("P07", 2))


def test_r20_a_potion_that_has_a_slot_already_changes_places():
    hub = Campaign().upgraded(pouch=2)
    hub.do("assign", slot=1, kind="P01")
    hub.do("assign", slot=0, kind="P01")
    assert hub.pouch == [("P01", 1), ("P07", 3)]


def test_r20_a_slot_is_not_emptied_into_a_full_inventory_unless_the_swap_makes_room():
    hub = Campaign()
    hub.give("P04", 11), hub.give("P05"), hub.give("P06")
    assert "full" in hub.refuses("assign", slot=0)
    assert "full" in hub.refuses("assign", slot=0, kind="P04")
    hub.do("assign", slot=0, kind="P05")
    assert hub.bag("potion") == [("P01", 1), ("P04", 11), ("P07", 3), ("P06", 1)]


def test_r21_a_slot_holds_one_piece_or_99_of_a_potion_and_equipped_gear_keeps_its_slot():
    hub = Campaign()
    hub.give("P01", 99), hub.give("HA01")
    assert hub.bag("potion") == [("P01", 99), ("P01", 1), None, None]
    assert hub.bag("armour")[:5] == [("HA01", 1), ("CA01", 1), ("BA01", 1), ("HA01", 1), None]


def test_r21_loot_that_does_not_fit_stays_on_the_ground_until_it_does():
    arena = Arena()
    spare = arena.give("MW01", 10)
    loot.spawn_item(arena.run, "MW25", *arena.point((1, 0)))
    assert arena.wait(2).of("overflowed").each("kind") == ["MW25"]
    arena.do("drop", item=spare)
    assert arena.wait(1).of("gained", what="item").each("kind") == ["MW25"]
    assert [item["kind"] for item in arena.view["loot"]] == ["MW01"]


def test_r21_as_much_of_a_stack_as_fits_is_picked_up():
    arena = Arena()
    arena.do("drop", item=arena.give("P04", 10))
    arena.give("P04", 3 * 99 - 4)
    arena.wait(1, direction=EAST)
    assert arena.wait(2, direction=WEST).gained("item") == 4
    assert [item["count"] for item in arena.view["loot"]] == [6]


def test_a_dropped_item_lies_until_the_hero_has_walked_away_and_come_back():
    arena = Arena()
    arena.do("drop", item=arena.give("MW02"))
    assert not arena.wait(2).of("gained")
    assert not arena.wait(1, direction=EAST).of("gained")
    assert arena.wait(1, direction=WEST).of("gained", kind="MW02")


def test_loot_is_not_drawn_through_a_wall():
    arena = Arena(drawing="@#m")
    loot.spawn_item(arena.run, "MW02", *arena.point("m"))
    assert not arena.wait(2).of("gained")


def test_moving_swaps_or_stacks_and_sorting_puts_the_best_first():
    hub = Campaign()
    rest = hub.give("P01", 100)
    hub.do("move", item=hub.give("P09"), slot=0)
    assert hub.bag("potion") == [("P09", 1), ("P01", 2), ("P01", 99), None]
    hub.do("move", item=hub.seen["bags"]["potion"][2]["id"], slot=1)
    assert hub.bag("potion") == [("P09", 1), ("P01", 99), ("P01", 2), None]
    assert "no such slot" in hub.refuses("move", item=rest, slot=4)
    hub.give("MW25")
    hub.do("sort", section="weapon")
    assert hub.bag("weapon")[:4] == [("MW25", 1), ("MW01", 1), ("RW01", 1), None]


@pytest.mark.parametrize(
    ("section", "slots", "levels", "prices"),
    [
        ("armour", [16, 32, 48, 64], [10, 15, 20], [500, 750, 1000]),
        ("weapon", [12, 24, 36, 48], [10, 15, 20], [500, 750, 1000]),
        ("potion", [4, 8, 12, 16], [10, 15, 20], [500, 750, 1000]),
        ("pouch", [1, 2, 3, 4], [10, 16, 24], [600, 900, 1200]),
    ],
)
def test_r22_each_upgrade_is_bought_in_order_at_its_price_and_level(section, slots, levels, prices):
    hub = Campaign(gold=sum(prices))

    def sizes():
        return {name: len(bag) for name, bag in hub.seen["bags"].items()} | {
            "pouch": len(hub.pouch)
        }

    before = sizes()
    assert before[section] == slots[0]
    for size, level, price in zip(slots[1:], levels, prices, strict=True):
        assert f"level {level}" in hub.at_level(level - 1).refuses("upgrade", section=section)
        assert hub.at_level(level).do("upgrade", section=section).of("upgraded", price=price)
        assert sizes() == before | {section: size}
    assert (hub.seen["gold"], hub.refuses("upgrade", section=section)) == (
        0,
        "It is as large as it gets.",
    )


def test_r22_upgrades_are_not_bought_in_a_stage():
    arena = Arena("rules.hero.gold = 600").at_level(10)
    assert arena.refuses("upgrade", section="pouch") == "Upgrades are bought in a hub."


def test_r24_each_hub_sells_its_themes_gear_and_potions_and_the_plain_ones():
    hub, plain = Campaign(cleared=OPEN_HUBS), [f"P0{number}" for number in range(1, 10)]
    for region, theme, special in [
        ("dungeon", "bleeding", ["P10", "P11", "P12"]),
        ("forest", "knockback", ["P13", "P14", "P15"]),
        ("fantasy", "element", ["P16", "P17", "P18"]),
    ]:
        if region != "dungeon":
            hub.travel(region)
        modifiers = {kind: spec.debuff for kind, spec in TABLES.weapons.items() if kind[0] != "P"}
        modifiers |= {kind: spec.resist for kind, spec in TABLES.armour.items()}
        gear = [kind for kind, modifier in modifiers.items() if modifier in (theme, None)]
        assert list(hub.stand_by("blacksmith").view["stock"]) == gear
        assert list(hub.stand_by("potion_seller").view["stock"]) == plain + special


def test_r24_stock_is_unlimited_and_a_purchase_needs_gold_and_room():
    hub = Campaign(gold=11 * 80 - 1).stand_by("blacksmith")
    assert "full" in hub.refuses("buy", kind="MW01", count=11)
    for _ in range(10):
        hub.do("buy", kind="MW02")
    assert hub.refuses("buy", kind="MW02") == "You need 1 more gold."
    hub.hero.gold += 1
    assert hub.refuses("buy", kind="MW02") == "The Weapons section of your inventory is full."
    assert "does not sell" in hub.refuses("buy", kind="P07")
    assert "Stand by" in hub.stand_by("dungeon_1").refuses("buy", kind="HA01")


@pytest.mark.parametrize("merchant", ["blacksmith", "potion_seller"])
def test_r24_both_merchants_buy_anything_for_a_quarter_rounded_down(merchant):
    hub = Campaign().stand_by(merchant)
    assert hub.do("sell", item=hub.give("MW13")).of("sold", price=147)
    potions = hub.give("P07", 4)
    assert hub.refuses("sell", item=potions, count=5) == "You have only 4."
    assert hub.do("sell", item=potions, count=4).of("sold", price=4 * 7)
    assert (hub.seen["gold"], hub.bag("potion")[1]) == (175, None)


def test_r24_a_share_that_floats_cannot_hold_loses_no_coin():
    hub = Campaign("rules.items.sale_share = 0.29").stand_by("blacksmith")
    assert hub.do("sell", item=hub.give("P04")).of("sold", price=29)


def test_a_bought_potion_tops_up_its_pouch_slot_first():
    hub = Campaign(gold=270).stand_by("potion_seller")
    hub.do("buy", kind="P07", count=9)
    assert (hub.pouch, hub.bag("potion")[1], hub.seen["gold"]) == ([("P07", 10)], ("P07", 2), 0)
