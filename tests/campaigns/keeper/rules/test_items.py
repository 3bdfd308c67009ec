"""The dozen items that change how the hero fights, here with 100 Attack."""

from tests.campaigns.keeper.arena import DODGING, Arena, hero
from tests.engine.rates import assert_rates


def carrying(*items, tuning=""):
    return Arena(hero(health=1000, attack=100, heal=100), tuning, items=items)


def test_splitting_maul_carries_overkill_to_the_next_enemy_wrapping_round():
    arena = carrying("splitting_maul")
    _, giant, _, goblin = arena.meet("post", "giant", "post", "goblin")
    arena.attack(giant, goblin)
    assert arena.healths == [1000 - 54, 1000 - 30]


def test_splitting_maul_passes_over_the_shielded_keeper():
    arena = carrying("splitting_maul")
    *_, giant = arena.meet("keeper_hoarder", "post", "giant")
    arena.attack(giant)
    assert arena.healths == [300, 970]


def test_stinging_censer_hurts_every_enemy_by_what_a_heal_restores():
    arena = carrying("stinging_censer")
    arena.meet("post", "post", health=960)
    arena.heal()
    assert arena.healths == [980, 980]


def test_vampire_fang_heals_on_each_hit_and_is_no_heal():
    arena = carrying("vampire_fang")
    arena.attack(*arena.meet("undead post", health=500))
    assert (arena.battle.health, arena.battle_view["heal"], arena.healths) == (515, 100, [900])


def test_vampire_fang_cannot_raise_a_hero_whom_thorns_have_killed():
    arena = carrying("vampire_fang")
    assert arena.attack(*arena.meet("thorny post", health=20)).of("battle_ended", end="defeat")


def test_bramble_cloak_returns_part_of_what_gets_through_and_nothing_of_a_drain():
    arena = carrying("bramble_cloak", tuning="enemies.demon_lord.damage = 200")
    arena.meet("demon_lord", "death_sprite")
    assert (arena.wait(score=1).taken, arena.healths) == ([50, 100], [90 - 15, 10])


def test_hawk_lens_halves_dodge():
    logs = carrying("hawk_lens", tuning=DODGING).first_attacks("ghost", "post", count=2600)
    assert_rates((sum(log.dealt) for log in logs), {0: 15, 100: 85})


def test_headsmans_axe_strikes_harder_from_half_health_down():
    arena = carrying("headsmans_axe")
    above, at_half = arena.meet("post", "post")
    above.health, at_half.health = 501, 500
    assert arena.attack(above, at_half).dealt == [100, 140]


def test_ambush_dagger_strengthens_the_first_hit_on_each_enemy():
    arena = carrying("ambush_dagger")
    one, other = arena.meet("post", "post")
    assert arena.attack(one, one, other, one).dealt == [130, 100, 130, 100]


def test_war_drum_builds_for_three_beats_and_restarts_on_a_new_target():
    arena = carrying("war_drum")
    one, other = arena.meet("post", "post")
    assert arena.attack(*[one] * 5, other, one).dealt == [100, 112, 124, 136, 136, 100, 100]


def test_chain_flail_splashes_both_neighbours_and_does_not_wrap_or_count_as_a_hit():
    arena = carrying("chain_flail")
    first, _, third, *_ = arena.meet("post", "thorny post", "post", "post", "post")
    assert arena.attack(first, third).taken == []
    assert arena.healths == [900, 960, 900, 980, 1000]


def test_everfull_chalice_halves_the_weakening_of_heals():
    arena = carrying("everfull_chalice")
    arena.meet("post", health=1)
    assert [arena.heal().of("healed")[0]["amount"] for _ in range(3)] == [100, 93, 85]


def test_warding_charm_softens_attacks_only_in_a_turn_with_a_heal():
    arena = carrying("warding_charm", tuning="enemies.archer.damage = 40")
    arena.meet("archer", "death_sprite", health=500)
    arena.heal()
    assert arena.wait(2).taken == [30, 100, 40, 100]


def test_berserker_mask_strikes_harder_from_half_of_the_heros_health_down():
    arena = carrying("berserker_mask")
    assert arena.attack(*arena.meet("post", health=501)).dealt == [100]
    assert arena.attack(*arena.meet("post", health=500)).dealt == [130]


def first_blow(*items):
    arena = carrying(*items)
    return arena.attack(*arena.meet("post", health=1)).dealt[0]


def test_copies_and_tiers_add_up_to_a_limit_and_different_bonuses_add_together():
    assert [first_blow(*["ambush_dagger"] * count) for count in (2, 3, 4)] == [160, 190, 190]
    assert first_blow("ambush_dagger III") == 151
    assert first_blow("ambush_dagger", "berserker_mask") == 160


def test_the_shop_says_what_another_copy_would_add():
    def effects(copies):
        stock = carrying(*["berserker_mask"] * copies).home["stock"]
        return next(ware["effects"] for ware in stock if ware["kind"] == "berserker_mask")

    assert effects(1) == ["+60% damage while you are at half HP or less.", "Up from 30%."]
    assert effects(3)[-1] == "It would add nothing to what you have, so it is not for sale."
