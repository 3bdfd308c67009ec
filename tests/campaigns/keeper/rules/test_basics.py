"""Numbers, the hero, the stages and the shops (K1-K5)."""

import pytest

from tests.campaigns.keeper.arena import ALL_SHARDS, Arena, hero
from tests.engine.rates import assert_even

LOCATIONS = """abandoned_city cherry_blossoms gates_to_hell graveyard lava_zone luck_land null_zone
stardew_valley toxic_swamp waste_land windy_heights""".split()  # noqa: SIM905


def stock(arena):
    return [ware["kind"] for ware in arena.home["stock"]]


@pytest.mark.parametrize(("health", "lost"), [(60, 6), (69, 6), (9, 1)])
def test_k1_a_percentage_rounds_down_but_not_below_one(health, lost):
    arena = Arena(hero(health=health))
    arena.meet("death_sprite")
    assert arena.wait().taken == [lost]


def test_k1_percentages_round_at_each_step():
    arena = Arena(hero(attack=11), place="waste_land")
    (post,) = arena.meet("defensive post")
    assert arena.foe(post)["blow"] == 6  # 11, 8, 6; in one step it would be 7


def test_k1_health_that_is_lost_takes_no_modifiers():
    arena = Arena("locations.toxic_swamp.does.bends_attacks.chance = 100", place="toxic_swamp")
    arena.meet("archer", "death_sprite")
    assert arena.wait().taken == [12, 6]


def test_k2_a_new_player():
    view = Arena().view
    assert (view["stage"], view["level"], view["coins"], view["tokens"]) == (1, 0, 50, 0)
    assert view["home"]["stats"] == {"health": 60, "attack": 10, "heal": 15}


def test_k2_stats_add_the_level_items_and_shards():
    arena = Arena(level=7, items=["whetstone"] * 2 + ["padded_vest"], shards=["glitched_shard"])
    assert arena.home["stats"] == {"health": 81 + 6 + 8, "attack": 13 + 2 + 2, "heal": 18 + 2}


def test_k2_every_battle_starts_at_full_health():
    arena = Arena()
    arena.meet("goblin", health=3)
    arena.win()
    arena.muster()
    assert (arena.battle_view["health"], arena.battle_view["max_health"]) == (63, 63)


def test_k3_victory_advances_a_stage_and_defeat_repeats_it():
    arena = Arena(stage=5, level=4)
    arena.meet("goblin", health=1)
    assert arena.wait().of("battle_ended", end="defeat", killer="Goblin")
    assert (arena.view["stage"], arena.view["level"]) == (5, 4)
    arena.meet("goblin")
    assert arena.win().of("battle_ended", end="victory")
    assert (arena.view["stage"], arena.view["level"], arena.game.outcome) == (6, 5, None)


@pytest.mark.parametrize("end", ["victory", "defeat"])
def test_k3_a_completed_battle_leads_to_any_location_but_the_same(end):
    arena = Arena()

    def finish(_):
        arena.state.location, arena.state.stage = "null_zone", 1
        log = arena.win() if end == "victory" else arena.wait()
        assert log.of("battle_ended", end=end)
        return arena.state.location

    others = [location for location in LOCATIONS if location != "null_zone"]
    assert_even(arena.trials(finish, "goblin", health=1), others)


def test_k3_the_keepers_fight_leads_neither_back_nor_to_where_it_was_fought():
    arena, reached = Arena(place="graveyard", shards=ALL_SHARDS), set()
    for _ in range(150):
        arena.go_home()
        arena.face_keeper()
        arena.battle.health = 1
        assert arena.wait().of("battle_ended", end="defeat")
        reached.add(arena.state.location)
    assert reached == set(LOCATIONS) - {"graveyard", "null_zone"}


def test_k3_the_battle_is_fought_in_the_location_shown_at_home():
    arena = Arena(place="graveyard")
    assert arena.home["place"]["kind"] == "graveyard"
    assert arena.do("fight").of("battle_started", location="graveyard")


def test_k3_home_and_battle_each_refuse_the_commands_of_the_other():
    arena = Arena(shards=ALL_SHARDS[:1], tokens=4)
    for command, fields in {"attack": {"target": 1}, "heal": {}, "flee": {}}.items():
        assert "not in a battle" in arena.refuses(command, **fields)
    arena.meet("post")
    wanted = {"buy": {"kind": "whetstone"}, "buy_shard": {"kind": "hell_shard"}}
    for command, fields in ({"fight": {}, "challenge": {}} | wanted).items():
        assert "Finish this battle" in arena.refuses(command, **fields)


def test_k4_the_shop_sells_local_items_and_those_sold_anywhere():
    arena = Arena(place="lava_zone", coins=1000)
    assert {"whetstone", "basalt_plate"} <= set(stock(arena))
    assert not {"comet_splinter", "mystical_crystal"} & set(stock(arena))
    assert "none of those" in arena.refuses("buy", kind="comet_splinter")


def test_k4_one_copy_is_sold_until_the_next_battle_and_copies_stack():
    arena = Arena(coins=60)
    assert arena.do("buy", kind="whetstone").of("bought", price=30)
    assert "restocks" in arena.refuses("buy", kind="whetstone")
    arena.meet("post")
    arena.win()
    arena.do("buy", kind="whetstone")
    assert (arena.view["coins"], arena.home["stats"]["attack"]) == (0, 12)
    assert [(ware["name"], ware["owned"]) for ware in arena.home["inventory"]] == [("Whetstone", 2)]


def test_k4_a_purchase_needs_the_coins():
    assert Arena(coins=29).refuses("buy", kind="whetstone") == "You need 1 more coin."


def test_k5_the_token_shop_is_shut_until_a_shard_is_found():
    arena = Arena(tokens=99)
    assert arena.refuses("buy_shard", kind="hell_shard") == arena.home["token_shop_lock"]


def test_k5_it_sells_each_missing_shard_for_four_tokens():
    arena = Arena(shards=["healing_shard"], tokens=7)
    assert "that you lack" in arena.refuses("buy_shard", kind="healing_shard")
    arena.do("buy_shard", kind="hell_shard")
    assert (arena.view["tokens"], arena.view["shards"]) == (3, ["healing_shard", "hell_shard"])
    assert "1 more token." in arena.refuses("buy_shard", kind="death_shard")
