"""A world's options in play (L35, L36). How files are read is tested under worlds/."""

import pytest

from tests.campaigns.loop.arena import ALWAYS_CRITICAL, NO_CRITICALS, NO_DROPS, Arena
from tests.campaigns.loop.maps import TRIAL, game_on, ring


def test_l35_a_pre_placed_building_works_from_the_start():
    arena = Arena(buildings=[("barracks", 1, 0)])
    assert arena.advance().of("recruited")


def test_l36_the_defaults():
    assert game_on(ring()).view()["world"]["rules"] == {
        "enemy_growth": 0,
        "weapon_growth": 0,
        "shop_levels": 0,
        "min_damage": 0,
        "overflow_xp": 50,
        "overflow_gold": 20,
        "bonus_xp": {},
        "village_heal": 5,
        "trap_uses": None,
        "max_soldiers": None,
        "pickups": False,
        "cycle_limit": None,
        "helmet_factor": 0.85,
        "ranged": True,
        "bosses": False,
    }


def test_l36_a_world_sets_every_option():
    assert game_on(ring(rules=TRIAL)).view()["world"]["rules"] == TRIAL


@pytest.mark.parametrize(("tuning", "bite"), [(NO_CRITICALS, 24), (ALWAYS_CRITICAL, 32)])
def test_l36_enemy_growth_is_uncompounded_and_fixed_when_the_enemy_spawns(tuning, bite):
    arena = Arena(tuning, cycles=4, rules={"enemy_growth": 15})
    (vampire,) = arena.meet("vampire")
    arena.state.cycles = 9
    assert arena.foes[vampire.id]["max_health"] == arena.foes[vampire.id]["health"] == 48
    assert arena.advance().taken == [bite]


def test_l36_an_enemy_spawned_by_a_cycle_has_that_cycles_level():
    arena = Arena(buildings=[("zombie_pit", 12, 1)], rules={"enemy_growth": 100})
    arena.complete_cycle()
    assert {(e["level"], e["health"]) for e in arena.view["enemies"]} == {(1, 30)}


def test_l36_weapon_growth_includes_the_stakes_bonus_and_is_fixed_when_obtained():
    arena = Arena(cycles=10, bag=["stake"], rules={"weapon_growth": 5, "shop_levels": 20})
    arena.state.cycles = 20
    arena.meet("vampire")
    assert arena.advance().dealt == [5]
    arena.wear("stake")
    assert arena.advance().dealt == [18]


def test_l36_shop_levels_raise_weapons_only():
    arena = Arena(gold=1000, rules={"shop_levels": 20})
    arena.visit_shop(cycle=3)
    arena.do("buy", kind="bow")
    arena.do("buy", kind="helmet")
    assert [item["level"] for item in arena.view["hero"]["bag"]] == [23, 3]


@pytest.mark.parametrize(("gold_chance", "gold", "experience"), [(100, 14, 8), (0, 7, 11)])
def test_l36_overflow_pay_applies_to_items_and_cards(gold_chance, gold, experience):
    arena = Arena(
        NO_DROPS,
        "rules.rewards = { card_chance = 100, drops = [{ chance = 100, one_of = ['staff'] }] }",
        f"rules.overflow.card_pays_gold_chance = {gold_chance}",
        bag=["staff"] * 16,
        hand=["trap"] * 8,
        rules={"overflow_gold": 7, "overflow_xp": 3},
    )
    arena.meet("slug")
    arena.fight()
    assert (arena.hero.gold, arena.hero.experience) == (gold, experience)


def test_l36_bonus_xp_is_added_by_enemy():
    arena = Arena(rules={"bonus_xp": {"zombie": 15, "vampire": 100}})
    arena.meet("slug", "zombie", "vampire")
    assert arena.fight().of("gained", what="experience").each("amount") == [5, 20, 105]


def test_l36_village_heal():
    arena = Arena(health=500, buildings=[("village", 1, 0)], rules={"village_heal": 50})
    arena.advance()
    assert arena.health == 550


def test_l36_cycle_limit_ends_the_game_as_that_cycle_completes():
    arena = Arena(size=(4, 3), rules={"cycle_limit": 2})
    arena.advance(19)
    assert arena.game.outcome is None
    assert arena.advance().of("ended").each("cause") == ["deadline"]


def test_l36_helmet_factor():
    arena = Arena(wearing=["sword", "helmet"], rules={"helmet_factor": 0.95})
    arena.meet("slug")
    assert arena.advance().dealt == [4.75]


def test_l36_without_ranged_the_shop_has_no_bow_or_crossbow():
    with_ranged, without = (Arena(rules={"ranged": on}).visit_shop() for on in (True, False))
    assert set(with_ranged["buying"]) - set(without["buying"]) == {"bow", "crossbow"}
