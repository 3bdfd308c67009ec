"""What each location does to a battle (K15, K16)."""

import pytest

from tests.campaigns.keeper.arena import DODGING, NO_DREAD, Arena, hero
from tests.engine.rates import assert_rates

ALWAYS_SPLITS = "locations.abandoned_city.does.splits_an_enemy.chance = 100"
LUCKS = ["bends_attacks", "grants_a_heal", "saps_after_actions", "shifts_attack", "raises"]
LUCKS += ["replaces_an_enemy", "multiplies_health", "heals_everything"]


def luck_land(luck, *tunings, numbers="{ chance = 100 }", **options):
    """Luck Land with one kind of luck, which never fails."""
    does = dict.fromkeys(LUCKS, "[]") | {luck: numbers}
    tuning = "\n".join(f"locations.luck_land.does.{name} = {use}" for name, use in does.items())
    return Arena(tuning, *tunings, place="luck_land", **options)


@pytest.mark.parametrize(
    ("place", "kind", "percent"),
    [("abandoned_city", "post", 20), ("graveyard", "skeleton_hand", 10)],
)
def test_k15_the_city_and_the_graveyard_add_an_enemy_after_some_turns(place, kind, percent):
    logs = Arena(place=place).first_turns("post", count=3200)
    arrivals = (tuple(log.of("spawned").each("kind")) for log in logs)
    assert_rates(arrivals, {(kind,): percent, (): 100 - percent})


def test_k15_abandoned_city_splits_an_enemy_once_into_halves_without_its_quirk():
    arena = Arena(ALWAYS_SPLITS, place="abandoned_city")
    (giant,) = arena.meet("golden giant")
    giant.health = 31
    arena.wait(3)
    assert [
        (foe["name"], foe["health"], foe["max_health"], foe["is_summoned"])
        for foe in arena.battle_view["foes"]
    ] == [("Golden Giant", 15, 25, False), ("Giant", 15, 25, True)]


@pytest.mark.parametrize("party", [["demon_lord"], ["skeleton_hand"], ["post"] * 9], ids=str)
def test_k15_abandoned_city_spares_a_boss_one_health_and_a_full_party(party):
    arena = Arena(ALWAYS_SPLITS, place="abandoned_city")
    arena.meet(*party)
    assert not arena.wait().of("resized")
    assert arena.kinds == party


def test_k15_cherry_blossoms_heal_everything():
    arena = Arena(place="cherry_blossoms")
    (post,) = arena.meet("post", health=10)
    post.health = 100
    arena.wait()
    assert (arena.battle.health, post.health) == (13, 150)


def test_k15_gates_to_hell_sap_the_hero_after_each_action():
    arena = Arena(hero(health=200), place="gates_to_hell")
    (post,) = arena.meet("post")
    assert (arena.attack(post).taken, arena.heal().taken) == ([4], [4])


def test_k15_lava_zone_erupts_every_fourth_turn_and_counts_down_to_it():
    arena = Arena(place="lava_zone")
    (post,) = arena.meet("post")
    assert "Eruption in 3 turns" in arena.battle_view["countdowns"]
    assert [sum(arena.wait().taken) for _ in range(8)] == [0, 0, 0, 30, 0, 0, 0, 15]
    assert post.health == 1000 - 30 - 15


def test_k15_null_zone_does_nothing():
    arena = Arena(NO_DREAD)
    (post,) = arena.meet("post", health=30)
    log = arena.attack(*[post] * 80)
    assert log.dealt == [10] * 80
    assert len(log) == 80 + len(log.of("turn_started"))


@pytest.mark.slow
def test_k15_stardew_valley_turns_back_attacks_from_either_side():
    arena = Arena(place="stardew_valley")
    heros = arena.first_attacks("post", count=3000)
    assert_rates(((sum(log.dealt), sum(log.taken)) for log in heros), {(0, 10): 15, (10, 0): 85})
    theirs = (log.of("damaged")[0] for log in arena.first_turns("goblin", count=3000))
    assert_rates(
        ((hit["name"], hit["amount"]) for hit in theirs), {("Goblin", 7): 15, ("You", 7): 85}
    )


def test_k15_stardew_valley_allows_neither_dodge_nor_defence():
    always = "locations.stardew_valley.does.turns_attacks_back.chance = 100"
    arena = Arena(always, DODGING, "enemies.demon_lord.dodge = 60", place="stardew_valley")
    (boss,) = arena.meet("demon_lord")
    assert arena.wait(5, score=1).of("damaged", target=boss.id).each("amount") == [13] * 5
    assert {tuple(log.taken) for log in arena.first_attacks("demon_lord", count=20)} == {(10,)}


def test_k15_toxic_swamp_strengthens_attacks_from_either_side():
    arena = Arena(place="toxic_swamp")
    assert_rates((log.dealt[0] for log in arena.first_attacks("post")), {12: 33, 10: 67})
    assert_rates((log.taken[0] for log in arena.first_turns("goblin")), {8: 33, 7: 67})


def test_k15_waste_land_weakens_and_saps_only_the_hero():
    arena = Arena(place="waste_land")
    logs = arena.first_attacks("post", count=3200)
    assert_rates(((*log.dealt, sum(log.taken)) for log in logs), {(8, 3): 20, (8, 0): 80})
    arena.meet("archer")
    assert arena.wait().taken == [10]


def test_k15_windy_heights_raise_dodge_up_to_the_limit():
    arena = Arena(DODGING, place="windy_heights")
    post, assassin = arena.meet("post", "assassin")
    arena.wait(4)
    assert (post.dodge, assassin.dodge) == (12, 60)


def test_k16_one_roll_doubles_or_halves_any_attack():
    arena = Arena(place="luck_land")
    assert_rates((log.taken[0] for log in arena.first_turns("archer")), {20: 20, 5: 20, 10: 60})
    assert {log.dealt[0] for log in arena.first_attacks("post", count=50)} == {20, 5, 10}


def test_k16_one_roll_follows_each_action():
    arena = Arena(place="luck_land")

    def attack(post):
        arena.attack(post)
        return arena.battle.health, arena.battle.attack_percent

    percents = {(45, 100): 10, (27, 100): 10, (30, 110): 10, (30, 90): 10, (30, 100): 60}
    assert_rates(arena.trials(attack, "post", health=30), percents)


def test_k16_one_roll_follows_each_turn():
    logs = Arena(place="luck_land").first_turns("post", health=30)
    assert_rates(
        (tuple(log.each("type")[:-1]) for log in logs),
        {
            ("spawned",): 10,
            ("vanished", "spawned"): 10,
            ("resized", "resized"): 10,
            ("healed",): 10,
            (): 60,
        },
    )


def test_k16_a_free_heal_weakens_the_next_and_is_not_wasted_at_full_health():
    arena = luck_land("grants_a_heal")
    (post,) = arena.meet("post")
    arena.attack(post)
    arena.battle.health = 1
    assert arena.attack(post).of("healed").each("amount") == [15]
    assert arena.battle_view["heal"] == 12


@pytest.mark.parametrize(("points", "blows"), [(10, range(10, 21)), (-10, range(10, 4, -1))])
def test_k16_attack_changes_add_up_within_limits_and_end_with_the_battle(points, blows):
    numbers = f"{{ chance = 100, points = {points}, least = 50, most = 200 }}"
    arena = luck_land("shifts_attack", numbers=numbers)
    (post,) = arena.meet("post")
    assert arena.attack(*[post] * (len(blows) + 1)).dealt == [*blows, blows[-1]]
    arena.do("flee")
    arena.muster()
    assert arena.battle_view["attack"] == 10


def test_k16_an_attack_change_applies_before_doubling():
    arena = luck_land("bends_attacks", hero(attack=15), numbers="{ chance = 100, percent = 200 }")
    (post,) = arena.meet("post")
    arena.battle.attack_percent = 110
    assert arena.attack(post).dealt == [32]  # 15, 16, 32


def test_k16_any_of_the_eleven_sprites_may_be_summoned():
    logs = luck_land("raises").first_turns("post", count=120)
    kinds = {log.of("spawned")[0]["kind"] for log in logs}
    assert [kind.endswith("_sprite") for kind in kinds] == [True] * 11


@pytest.mark.parametrize("is_summoned", [False, True])
def test_k16_a_replaced_enemy_does_not_die_and_passes_on_its_slot_and_status(is_summoned):
    arena = luck_land("replaces_an_enemy")
    slime, boss = arena.meet("lava_slime", "demon_lord")
    slime.is_summoned = is_summoned
    log = arena.wait()
    newcomer, last = arena.battle.enemies
    assert (log.of("vanished").each("target"), log.of("died"), log.gained("coins")) == ([1], [], 0)
    assert (newcomer.id, newcomer.is_summoned, last) == (3, is_summoned, boss)


def test_k16_all_health_doubles_for_that_battle():
    arena = luck_land("multiplies_health")
    (post,) = arena.meet("post", health=25)
    post.health = 300
    arena.wait()
    assert (arena.battle.health, arena.battle.max_health) == (50, 120)
    assert (post.health, post.max_health) == (600, 2000)
    arena.do("flee")
    assert arena.home["stats"]["health"] == 60


def test_k16_all_regain_twenty_health():
    arena = luck_land("heals_everything")
    (post,) = arena.meet("post", health=25)
    post.health = 300
    arena.wait()
    assert (arena.battle.health, post.health) == (45, 320)
