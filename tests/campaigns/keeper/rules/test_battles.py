"""Parties, turns, attacks and rewards (K6-K14)."""

import pytest

from tests.campaigns.keeper.arena import DODGING, DROPPING, Arena, hero
from tests.engine.rates import assert_even, assert_rate, assert_rates

ANYWHERE = ["archer", "giant", "goblin", "warrior"]
ALWAYS_SUMMONS = "enemies.radioactive_slime.does.summons.chance = 100"


def parties(arena, count):
    return [[enemy.kind for enemy in arena.muster()] for _ in range(count)]


def test_k6_a_party_is_three_natives_or_roamers_from_anywhere():
    met = parties(Arena(place="graveyard", stage=3), 1200)
    assert {len(party) for party in met} == {3}
    natives = ["ghost", "bounty_hunter", "skeleton", "zombie"]
    assert_even((kind for party in met for kind in party), ANYWHERE + natives)


def test_k6_a_location_without_natives_draws_from_all_roamers():
    arena = Arena()
    met = {kind for party in parties(arena, 200) for kind in party}
    assert met == {kind for kind, spec in arena.run.tables.enemies.items() if spec.home}
    assert {"ghost", "snake", "goblin"} < met


def test_k6_from_stage_4_the_second_and_third_slots_may_hold_a_sprite():
    met = parties(Arena(stage=4), 3000)
    first, *others = (sum(party[slot].endswith("_sprite") for party in met) for slot in range(3))
    assert first == 0
    for sprites in others:
        assert_rate(sprites, len(met), 15)


def test_k7_health_damage_and_coins_scale_but_dodge_does_not():
    (ghost,) = Arena(DODGING, stage=26).meet("ghost")
    assert (ghost.health, ghost.damage, ghost.coins, ghost.dodge) == (60, 34, 12, 30)


def test_k7_dodge_never_exceeds_sixty():
    (ghost,) = Arena(DODGING, "enemies.ghost.dodge = 95").meet("ghost")
    assert ghost.dodge == 60


def test_k8_the_summoned_join_on_the_right_scaled_and_idle_until_the_next_turn():
    arena = Arena(stage=6)
    slime, _ = arena.meet("lava_slime", "post")
    arena.slay(slime)
    assert arena.kinds == ["post", *["mini_lava_slime"] * 3]
    assert arena.healths[1:] == [4, 4, 4]
    assert arena.wait().taken == []
    assert arena.wait().taken == [5, 5, 5]


def test_k8_arrivals_beyond_a_party_of_nine_are_skipped():
    arena = Arena()
    slime, *_ = arena.meet("lava_slime", *["post"] * 7)
    assert len(arena.slay(slime).of("spawned")) == 2
    assert len(arena.kinds) == 9


def test_k9_an_intent_shows_its_amount_before_the_location_has_its_say():
    arena = Arena("locations.toxic_swamp.does.bends_attacks.chance = 100", place="toxic_swamp")
    (archer,) = arena.meet("archer")
    assert arena.intent(archer) == [("attack", 10)]
    assert arena.wait().taken == [12]


def test_k9_the_enemies_answer_after_two_actions_each_with_its_after_effect():
    arena = Arena(place="gates_to_hell")
    (giant,) = arena.meet("giant")
    assert arena.attack(giant).of("damaged").each("cause") == ["You", "Gates to Hell"]
    assert arena.attack(giant).of("damaged").each("cause") == ["You", "Gates to Hell", "Giant"]
    assert (arena.battle_view["turn"], arena.battle_view["actions"]) == (2, 2)


def test_k9_non_sprites_act_first_then_sprites_then_double_sprites():
    arena = Arena(hero(health=1000))
    arena.meet("double_sprite", "death_sprite", "warrior", "goblin")
    causes = arena.wait().of("damaged").each("cause")
    assert causes == ["Warrior", "Goblin", "Death Sprite"] * 2


def test_k9_the_locations_turn_end_comes_before_dread():
    arena = Arena("rules.dread.from_turn = 1", place="cherry_blossoms")
    arena.meet("goblin")
    causes = [event["cause"] for event in arena.wait() if "cause" in event]
    assert causes == ["Goblin", "Cherry Blossoms", "Dread"]


def test_k10_an_attack_hurts_only_its_target():
    arena = Arena()
    arena.attack(arena.meet("giant", "giant", "giant")[1])
    assert arena.healths == [50, 40, 50]
    assert "no such enemy" in arena.refuses("attack", target=4)


def test_k10_a_dodge_means_no_damage():
    logs = Arena(DODGING).first_attacks("ghost", "post")
    outcomes = ((sum(log.dealt), len(log.of("missed", how="dodged"))) for log in logs)
    assert_rates(outcomes, {(0, 1): 30, (10, 0): 70})


def test_k10_the_location_applies_before_the_quirk():
    always = "locations.toxic_swamp.does.bends_attacks.chance = 100"
    arena = Arena(always, hero(attack=12), place="toxic_swamp")
    (post,) = arena.meet("defensive post")
    assert arena.foe(post)["blow"] == 12  # 12, 15, 12; the other way round, 12, 9, 11


def test_k11_heals_weaken_to_a_quarter_and_recover_with_the_next_battle():
    arena = Arena(hero(health=1000, heal=100))
    arena.meet("post", health=1)
    restored = [arena.heal().of("healed")[0]["amount"] for _ in range(8)]
    assert restored == [100, 85, 70, 55, 40, 25, 25, 25]
    arena.do("flee")
    arena.muster()
    assert arena.battle_view["heal"] == 100


def test_k11_a_heal_stops_at_full_health_and_is_then_refused():
    arena = Arena()
    arena.meet("post", health=58)
    assert arena.heal().of("healed", amount=2, health=60)
    assert "full health" in arena.refuses("heal")
    assert arena.battle_view["actions"] == 1


def test_k12_a_dead_enemy_does_not_act_and_nothing_follows_the_heros_death():
    arena = Arena()
    goblin, archer, giant, _ = arena.meet("goblin", "archer", "giant", "warrior", health=3)
    log = arena.attack(goblin, archer)
    assert log.of("damaged", target=0).each("source") == [giant.id]
    assert log[-1] == {"type": "battle_ended", "end": "defeat", "killer": "Giant"}


def test_k12_the_hero_loses_even_if_the_party_dies_too():
    arena = Arena()
    (goblin,) = arena.meet("explosive goblin", health=7)
    assert arena.attack(goblin).of("battle_ended", end="defeat")


def test_k12_the_dead_go_left_to_right_each_paying_before_its_death_effect():
    arena = Arena()
    *_, bomb, _ = arena.meet("lava_slime", "explosive archer", "goblin")
    log = [(event["type"], event.get("name")) for event in arena.attack(bomb)]
    assert log[1:] == [
        *[("died", "Explosive Archer"), ("gained", None)],
        *[("damaged", "You"), ("damaged", "Lava Slime"), ("damaged", "Goblin")],
        *[("died", "Lava Slime"), ("gained", None), *[("spawned", "Mini Lava Slime")] * 3],
        *[("died", "Goblin"), ("gained", None)],
    ]


def test_k12_victory_is_immediate():
    arena = Arena(place="gates_to_hell")
    (goblin,) = arena.meet("goblin", health=1)
    assert arena.attack(goblin).of("battle_ended", end="victory")


def test_k13_an_enemy_pays_however_it_dies():
    arena = Arena()
    _, goblin = arena.meet("electric_mutant", "goblin")
    goblin.health = 1
    assert arena.wait().gained("coins") == 8


def test_k13_one_enemy_in_ten_leaves_an_item():
    logs = Arena("rules.drops.item_chance = 10").first_attacks("goblin", "post", count=3000)
    found = [kind for log in logs for kind in log.of("gained", what="item").each("kind")]
    assert_rate(len(found), len(logs), 10)
    assert {"whetstone", "comet_splinter"} < set(found)
    assert "mystical_crystal" not in found


def test_k13_a_dropped_item_counts_from_the_next_battle_and_survives_defeat():
    arena = Arena(DROPPING)
    goblin, _ = arena.meet("goblin", "archer", health=1)
    before = arena.battle_view
    (found,) = arena.attack(goblin).of("gained", what="item")
    stats = ("max_health", "attack", "heal", "perks")
    assert [arena.battle_view[stat] for stat in stats] == [before[stat] for stat in stats]
    arena.wait()
    assert [ware["kind"] for ware in arena.home["inventory"]] == [found["kind"]]
    news = [f"You found the {found['name']}."]
    assert arena.home["report"] == {"end": "defeat", "killer": "Archer", "coins": 8, "news": news}
    assert arena.view["coins"] == 58


def test_k13_the_summoned_drop_one_coin_and_no_item():
    arena = Arena(DROPPING, ALWAYS_SUMMONS, "enemies.mini_radioactive_slime.coins = 40")
    arena.meet("radioactive_slime")
    arena.wait()
    gains = arena.slay(arena.battle.enemies[1]).of("gained")
    assert [(gain["what"], gain["amount"]) for gain in gains] == [("coins", 1)]


def test_k14_dread_grows_from_turn_twenty_until_it_ends_the_battle():
    arena = Arena()
    arena.meet("post")
    assert arena.wait(19).taken == []
    assert "Dread: 10% this turn" in arena.battle_view["countdowns"]
    log = arena.wait(4)
    assert log.taken == [6, 12, 18, 24]
    assert log.of("battle_ended", end="defeat", killer="Dread")


@pytest.mark.parametrize("attacks", [0, 1])
def test_k14_fleeing_takes_the_place_of_any_action_and_counts_as_a_defeat(attacks):
    arena = Arena(stage=3)
    (giant,) = arena.meet("giant")
    arena.attack(*[giant] * attacks)
    assert arena.do("flee") == [{"type": "battle_ended", "end": "fled", "killer": None}]
    assert (arena.view["stage"], arena.game.public_figures()["defeats"]) == (3, {"Fleeing": 1})
