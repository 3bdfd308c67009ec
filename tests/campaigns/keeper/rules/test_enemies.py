"""The enemies (K17-K19). The Item Entity is with the Keeper's tests."""

import pytest

from shardkeep.campaigns.keeper.content.loading import keeper_content
from tests.campaigns.keeper.arena import DODGING, INVINCIBLE, Arena, hero
from tests.engine.rates import assert_rate, assert_rates

BASIC = [kind for kind, spec in keeper_content().tables.enemies.items() if spec.rank == "basic"]
OVERLORD = "locations.lava_zone.does.hides.chance = 100"


def damage_by_turn(arena, turns):
    return [sum(arena.wait().taken) for _ in range(turns)]


def test_k17_each_of_the_22_basic_enemies_attacks_for_its_damage_every_turn():
    arena = Arena(INVINCIBLE, "\n".join(f"enemies.{kind}.damage = 13" for kind in BASIC))
    assert len(BASIC) == 22
    for kind in BASIC:
        arena.meet(kind)
        assert damage_by_turn(arena, 3) == [13, 13, 13]


def test_k17_the_screen_never_names_an_enemys_class():
    arena = Arena()
    arena.meet("goblin", "fairy")
    assert not any(word in repr(arena.view).lower() for word in ("basic", "special"))


def test_k18_the_overlord_leads_a_few_lava_zone_parties():
    arena = Arena("locations.lava_zone.does.hides.chance = 10", place="lava_zone", stage=11)
    parties = [[enemy.kind for enemy in arena.muster()] for _ in range(2800)]
    assert_rate(sum(party[0] == "overlord" for party in parties), len(parties), 10)
    assert not any("overlord" in party[1:] for party in parties)


def test_k18_he_comes_neither_early_nor_elsewhere_nor_in_place_of_a_boss():
    assert Arena(OVERLORD, place="lava_zone", stage=9).muster()[0].kind != "overlord"
    assert Arena(OVERLORD, place="graveyard", stage=11).muster()[0].kind != "overlord"
    assert Arena(OVERLORD, place="lava_zone").face_boss("death", stage=20).kind == "death"


def test_k18_fleeing_from_him_is_advised_and_costs_nothing():
    wild = "rules.wild.defeats_to_fall = 1"
    arena = Arena(OVERLORD, wild, place="lava_zone", stage=15, mode="wild")
    arena.muster()
    assert arena.battle_view["is_hopeless"]
    assert arena.do("flee").of("battle_ended", end="escaped")
    assert (arena.view["stage"], arena.game.summary().figures["defeats"]) == (15, {})


def test_k18_staying_is_an_ordinary_defeat():
    wild = "rules.wild = { quirk_chance = 0, defeats_to_fall = 1 }"
    arena = Arena(OVERLORD, wild, place="lava_zone", stage=15, mode="wild")
    arena.muster()
    assert arena.wait().of("battle_ended", end="defeat", killer="Overlord")
    assert arena.view["stage"] == 14


def test_k19_burning_mutant_burns_for_half_its_intent_whatever_it_dealt():
    arena = Arena("locations.toxic_swamp.does.bends_attacks.chance = 100", place="toxic_swamp")
    (mutant,) = arena.meet("burning_mutant")
    assert (arena.wait().taken, mutant.health) == ([15], 25 - 6)


def test_k19_mutated_zombie_deals_a_quarter_more_each_turn():
    arena = Arena()
    arena.meet("mutated_zombie")
    assert damage_by_turn(arena, 4) == [4, 5, 6, 7]


@pytest.mark.parametrize(
    ("kind", "cycle"), [("overloaded_zombie", [0, 0, 30]), ("super_charged_bird", [0, 0, 0, 40])]
)
def test_k19_chargers_charge_attack_and_repeat(kind, cycle):
    arena = Arena(hero(health=100))
    (enemy,) = arena.meet(kind)
    assert arena.intent(enemy) == [("charge", len(cycle) - 1)]
    assert damage_by_turn(arena, 2 * len(cycle)) == cycle * 2


@pytest.mark.parametrize(
    ("kind", "summoned", "damage", "percent"),
    [("radioactive_slime", "mini_radioactive_slime", 3, 50), ("hell_fire_imp", "fireball", 5, 40)],
)
def test_k19_summoners_sometimes_summon_instead_of_attacking(kind, summoned, damage, percent):
    deeds = ((*log.of("spawned").each("kind"), *log.taken) for log in Arena().first_turns(kind))
    assert_rates(deeds, {(summoned,): percent, (damage,): 100 - percent})


def test_k19_electric_mutant_shocks_each_ally_for_a_third_of_its_attack():
    arena = Arena("enemies.electric_mutant.damage = 20")
    arena.meet("post", "electric_mutant", "post")
    assert (arena.wait().taken, arena.healths) == ([20], [994, 15, 994])


def test_k19_a_fireball_flies_for_a_turn_from_its_first_intent_then_attacks_and_dies():
    arena = Arena("enemies.hell_fire_imp.does.summons.chance = 100")
    (imp,) = arena.meet("hell_fire_imp")
    arena.wait()
    arena.slay(imp)
    assert arena.wait().taken == []
    log = arena.wait()
    assert (log.taken, log.of("died").each("kind")) == ([15], ["fireball"])


@pytest.mark.parametrize(
    ("kind", "percents"), [("gargoyle", {0: 20, 7: 20, 5: 60}), ("cloud", {3: 30, 6: 70})]
)
def test_k19_gargoyles_and_clouds_vary_their_damage(kind, percents):
    assert_rates((sum(log.taken) for log in Arena().first_turns(kind)), percents)


def test_k19_a_lava_slime_leaves_three_minis_and_the_battle_goes_on():
    arena = Arena()
    arena.attack(*arena.meet("lava_slime"))
    assert arena.kinds == ["mini_lava_slime"] * 3


def test_k19_a_fairy_does_one_of_five_things():
    arena = Arena()

    def turn(fairy, post):
        fairy.health = post.health = 1
        return sum(arena.wait().taken), fairy.health - 1, post.health - 1

    percents = {(0, 5, 0): 15, (0, 0, 150): 15, (7, 0, 0): 15, (2, 0, 0): 15, (5, 0, 0): 40}
    assert_rates(arena.trials(turn, "fairy", "post"), percents)


def test_k19_an_assassin_dodges_half_of_all_attacks():
    logs = Arena(DODGING).first_attacks("assassin", "post")
    assert_rates((sum(log.dealt) for log in logs), {0: 50, 10: 50})


@pytest.mark.parametrize("stage", [1, 30])
def test_k19_a_snakes_damage_follows_the_heros_maximum_health_and_not_the_stage(stage):
    arena = Arena(hero(health=250), stage=stage)
    arena.meet("snake", health=100)
    assert arena.wait().taken == [20]
