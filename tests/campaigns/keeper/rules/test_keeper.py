"""The Keeper (K26-K32). With six shards and no items, a hero has 98 HP, 20 Attack and 28 Heal."""

import pytest

from tests.campaigns.keeper.arena import (
    ALL_SHARDS,
    DODGING,
    DROPPING,
    INVINCIBLE,
    NO_DREAD,
    Arena,
    hero,
    keeper_always,
)
from tests.engine.rates import assert_rates

HOARD = ["bandage_roll", "whetstone", "padded_vest", "basalt_plate", "comet_splinter"]


def at_the_door(*tunings, **options):
    return Arena(*tunings, shards=ALL_SHARDS, **options)


def test_k26_the_door_needs_all_six_shards():
    arena = Arena(shards=ALL_SHARDS[:5])
    assert arena.refuses("challenge") == arena.home["door_lock"]
    assert at_the_door().home["door_lock"] is None


def test_k26_the_fight_is_unscaled_and_in_the_null_zone():
    arena = at_the_door(DODGING, "enemies.keeper.dodge = 5", place="lava_zone", stage=47)
    keeper = arena.face_keeper()
    assert (keeper.health, keeper.damage, keeper.dodge) == (400, 45, 5)
    assert arena.battle_view["place"]["kind"] == "null_zone"


def test_k26_he_uses_any_mini_game():
    arena = at_the_door(INVINCIBLE, NO_DREAD)
    arena.face_keeper()
    games = arena.wait(60, score=1).of("defence_needed").each("minigame")
    assert len(games) == 60
    assert set(games) == {"shape", "bar", "numbers", "hymn", "lanes", "count"}


def test_k26_he_pays_only_the_crystal_and_the_final_coins():
    arena = at_the_door(DROPPING)
    arena.face_keeper()
    gains = [(gain["kind"], gain["amount"]) for gain in arena.win().of("gained")]
    assert [gain for gain in gains if gain != (None, 1)] == [("mystical_crystal", 1), (None, 10**6)]


def test_k26_each_stage_begins_a_fresh_turn_with_fresh_heals_and_the_same_health():
    arena = at_the_door(hero(health=1000), keeper_always("channels_shards"))
    keeper = arena.face_keeper()
    arena.wait(3)
    arena.heal()
    keeper.health, health = 1, arena.battle.health
    assert arena.attack(keeper).taken == []
    battle_view = arena.battle_view
    assert (
        battle_view["act"],
        battle_view["turn"],
        battle_view["actions"],
        battle_view["heal"],
    ) == (2, 1, 2, 28)
    assert battle_view["health"] == health


def test_k26_a_stage_can_end_in_his_own_turn():
    arena = at_the_door("enemies.keeper.does.takes_items = []", items=["bramble_cloak"])
    arena.face_keeper().health = 1
    arena.wait(score=1)
    assert (arena.battle_view["act"], arena.battle_view["turn"], arena.battle_view["actions"]) == (
        2,
        1,
        2,
    )


def test_k27_he_takes_every_item_and_grows_on_them():
    arena = at_the_door(items=["basalt_plate", "comet_splinter", "comet_splinter", "vampire_fang"])
    keeper, battle_view = arena.face_keeper(), arena.battle_view
    assert (
        battle_view["health"],
        battle_view["max_health"],
        battle_view["attack"],
        battle_view["perks"],
    ) == (
        98,
        98,
        20,
        [],
    )
    assert (keeper.health, keeper.max_health, keeper.damage) == (409, 409, 47)


def test_k27_his_growth_has_limits():
    keeper = at_the_door(items=["basalt_plate", "comet_splinter"] * 40).face_keeper()
    assert (keeper.health, keeper.damage) == (600, 75)


@pytest.mark.slow
def test_k28_his_four_intents():
    arena = at_the_door(hero(health=962))

    def turn():
        arena.face_keeper()
        return (*arena.wait().taken, len(arena.battle.shattered))

    percents = {(45, 1): 20, (85, 0): 20, (45, 120, 0): 20, (45, 0): 40}
    assert_rates((turn() for _ in range(4800)), percents)


def test_k28_a_shattered_shard_gives_nothing_and_he_names_it_beforehand():
    arena = at_the_door(hero(health=1000), keeper_always("shatters_shards"))
    keeper = arena.face_keeper()
    for _ in range(6):
        warning = arena.foe(keeper)["intent"][1]["text"]
        (deed,) = arena.wait().of("affected", effect="shatter").each("text")
        assert deed.startswith(f"Your {warning.removeprefix('Shatters your ')} is shattered")
    battle_view = arena.battle_view
    assert sorted(battle_view["shattered"]) == sorted(ALL_SHARDS)
    assert (battle_view["max_health"], battle_view["attack"], battle_view["heal"]) == (1000, 10, 15)


@pytest.mark.parametrize(("score", "health"), [(0, 98 - 45), (1, 78)])
def test_k2_a_lowered_maximum_only_caps_health(score, health):
    arena = at_the_door(keeper_always("shatters_shards"))
    arena.face_keeper().intent.subject = "shattered_shard"
    arena.wait(score=score)
    assert (arena.battle.health, arena.battle.max_health) == (health, 78)


@pytest.mark.parametrize(
    ("behaviour", "with_two"),
    [("shatters_shards", [45]), ("channels_shards", [58]), ("turns_shards", [45, 40])],
)
def test_k28_only_intact_shards_count_and_without_any_he_attacks_plainly(behaviour, with_two):
    arena = at_the_door(hero(health=1000), keeper_always(behaviour))
    keeper = arena.face_keeper()
    for intact, taken in ((["death_shard", "hell_shard"], with_two), ([], [45])):
        arena.wait()
        arena.battle.shattered = [shard for shard in ALL_SHARDS if shard not in intact]
        arena.battle.health = arena.battle.max_health = 1000
        arena.wait()
        assert arena.wait().taken == taken
    assert arena.intent(keeper) == [("attack", 45)]


def test_k29_odd_items_by_price_return_and_the_rest_become_entities():
    arena = at_the_door(items=HOARD)
    keeper = arena.face_keeper(act=2)
    assert [
        (foe["name"], foe["health"], foe["damage"]) for foe in arena.battle_view["foes"][1:]
    ] == [
        ("Basalt Plate", 75 + 18, 20),
        ("Padded Vest", 75 + 6, 20),  # it costs the same as the Whetstone, which is older
    ]
    assert (arena.battle_view["attack"], arena.battle_view["heal"], keeper.health) == (
        20 + 4 + 1,
        28 + 3,
        300,
    )
    assert arena.wait().taken == [20, 20]


def test_k29_items_are_dealt_in_rotation_to_at_most_five_entities():
    arena = at_the_door(items=["whetstone"] * 4 + ["comet_splinter"] * 10)
    arena.face_keeper(act=2)
    entities = [(foe["name"], foe["damage"]) for foe in arena.battle_view["foes"][1:]]
    assert entities == [("Comet Splinter", damage) for damage in (25, 25, 24, 24, 24)]


def test_k29_killing_an_entity_returns_its_items_at_once():
    arena = at_the_door(items=HOARD)
    arena.face_keeper(act=2)
    arena.battle.health = 50
    arena.slay(arena.battle.enemies[1])
    assert (arena.battle.health, arena.battle.max_health) == (50 + 18, 98 + 18)


@pytest.mark.parametrize("act", [2, 3])
def test_k30_he_cannot_be_targeted_or_hurt_while_an_ally_lives(act):
    arena = at_the_door(items=["chain_flail", "chain_flail", "stinging_censer", "whetstone"])
    keeper = arena.face_keeper(act)
    assert "while an ally lives" in arena.refuses("attack", target=keeper.id)
    arena.battle.health, arena.battle.actions = 30, 3
    arena.attack(arena.battle.enemies[1])
    arena.heal()
    assert keeper.health == keeper.max_health
    while len(arena.kinds) > 1:
        arena.slay(arena.battle.enemies[1])
    assert arena.attack(keeper).dealt


def test_k30_the_blow_that_kills_his_last_ally_cannot_kill_him_too():
    """Or a Lava Slime's brood could outlive him, and the hero flee with his coins."""
    arena = at_the_door("enemies.keeper_unbound.does.refills = []", items=["chain_flail"])
    keeper, slime = arena.meet("keeper_unbound", "lava_slime")
    keeper.health = 1
    assert arena.attack(slime).of("died").each("kind") == ["lava_slime"]


def test_k30_stage_two_drops_the_crystal():
    arena = at_the_door()
    keeper = arena.face_keeper(act=2)
    arena.battle.health = 40
    arena.slay(keeper)
    assert (arena.battle.health, arena.battle.max_health) == (1040, 1098)


def test_k31_he_refills_his_party_to_three_with_roamers_of_stage_35():
    arena = at_the_door(INVINCIBLE, "enemies.lava_slime.does.leaves = []")
    keeper = arena.face_keeper(act=3)
    assert (keeper.health, keeper.damage) == (1200, 100)
    for _ in range(10):
        allies = arena.battle.enemies[1:]
        listed = [arena.run.tables.enemies[ally.kind] for ally in allies]
        assert [bool(spec.home) for spec in listed] == [True, True]
        assert [ally.health for ally in allies] == [spec.health * 780 // 100 for spec in listed]
        for ally in allies:
            arena.slay(ally)
        arena.wait()


@pytest.mark.slow
def test_k31_one_time_in_ten_he_gives_a_different_speech():
    arena = at_the_door("speeches.keeper_unbound.rare_chance = 10")

    def recites_the_poem():
        speech = arena.slay(arena.face_keeper(act=2)).of("spoke", kind="keeper_unbound")[0]
        return "hour of your ending" in speech["text"]

    assert_rates((recites_the_poem() for _ in range(2800)), {True: 90, False: 10})


@pytest.mark.parametrize(("act", "actions"), [(2, 1), (3, 2)])
def test_k31_a_kill_is_free_only_in_stage_three(act, actions):
    arena = at_the_door(items=HOARD)
    arena.face_keeper(act)
    ally = arena.battle.enemies[1]
    ally.health = 1
    arena.attack(ally)
    assert arena.battle_view["actions"] == actions


def test_k32_his_death_wins_the_game_which_goes_on_without_a_rematch():
    arena = at_the_door(items=HOARD, stage=47)
    arena.face_keeper()
    log = arena.win()
    assert log.of("spoke", kind="keeper_unbound", occasion="death")
    assert (log[-1], arena.game.outcome) == ({"type": "ended", "outcome": "won"}, "won")
    assert [ware["kind"] for ware in arena.home["inventory"]] == [*HOARD, "mystical_crystal"]
    assert arena.view["coins"] > 1_000_000
    assert "is beaten" in arena.refuses("challenge")
    arena.muster()
    arena.win()
    assert (arena.view["stage"], arena.game.outcome) == (48, "won")


@pytest.mark.parametrize("act", [1, 2, 3])
@pytest.mark.parametrize("end", ["fled", "defeat"])
def test_k32_defeat_or_flight_restores_everything_and_a_retry_starts_afresh(act, end):
    dread = "rules.dread = { from_turn = 1, percent = 100 }"
    arena = at_the_door(dread, "rules.wild.defeats_to_fall = 1", items=HOARD, stage=47, mode="wild")
    kept = ("stats", "inventory", "shards")
    before = [arena.home[key] for key in kept]
    arena.face_keeper(act)
    arena.battle.shattered.append("hell_shard")
    assert (arena.do("flee") if end == "fled" else arena.wait()).of("battle_ended", end=end)
    assert ([arena.home[key] for key in kept], arena.view["stage"]) == (before, 47)
    arena.do("challenge")
    assert (arena.kinds, arena.battle_view["shattered"]) == (["keeper"], [])
