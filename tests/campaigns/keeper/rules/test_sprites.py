"""The sprites' spells (K20)."""

from tests.campaigns.keeper.arena import DODGING, Arena, hero


def test_k20_a_sprite_never_attacks_even_if_it_has_damage():
    arena = Arena("enemies.wind_sprite.damage = 9")
    arena.meet("wind_sprite")
    assert arena.wait(3).taken == []


def test_k20_absorb_grows_by_a_share_of_the_party_and_nobody_loses_any():
    arena = Arena()
    sprite, post = arena.meet("absorb_sprite", "post")
    sprite.health, post.health = 5, 495
    arena.wait()
    assert (sprite.health, sprite.max_health, post.health) == (15, 20, 495)


def test_k20_buff_adds_a_tenth_from_the_next_turn_up_to_double():
    arena = Arena(hero(health=1000))
    arena.meet("buff_sprite", "archer")
    assert arena.wait(13).taken == [*range(10, 21), 20, 20]


def test_k20_buff_applies_before_an_enemys_own_percentage():
    arena = Arena("enemies.mutated_zombie.damage = 15")
    arena.meet("buff_sprite", "mutated_zombie")
    assert arena.wait(2).taken == [15, 20]  # 15, 16, 20; the other way round, 15, 18, 19


def test_k20_buff_does_not_reach_those_who_come_later():
    arena = Arena("enemies.mini_lava_slime.damage = 10")
    sprite, slime = arena.meet("buff_sprite", "lava_slime")
    arena.wait(2)
    arena.slay(sprite)
    arena.slay(slime)
    assert arena.wait(2).taken == [10, 10, 10]


def test_k20_death_takes_a_tenth_of_maximum_health():
    arena = Arena()
    arena.meet("death_sprite", health=20)
    assert arena.wait(2).taken == [6, 6]


def test_k20_debuff_leaves_one_action_for_one_turn():
    arena = Arena()
    sprite, _ = arena.meet("debuff_sprite", "post")
    arena.wait()
    assert arena.battle_view["actions"] == 1
    assert arena.attack(sprite).of("turn_started", turn=3)
    assert arena.battle_view["actions"] == 2


def test_k20_divisor_halves_health_and_is_fatal_only_at_one():
    arena = Arena()
    arena.meet("divisor_sprite", health=7)
    assert arena.wait(4).of("damaged").each("health") == [4, 2, 1, 0]


def test_k20_double_repeats_attacks_and_then_drains():
    arena = Arena(hero(health=100))
    arena.meet("divisor_sprite", "double_sprite", "death_sprite", "archer")
    assert arena.wait().taken == [10, 45, 10, 10, 12, 10]


def test_k20_double_repeats_neither_side_effects_nor_other_spells_nor_the_dead():
    arena = Arena(hero(health=100))
    mutant, *_ = arena.meet("burning_mutant", "double_sprite", "fireball", "buff_sprite")
    assert (arena.wait().taken, mutant.health) == ([12, 12], 25 - 6)
    assert arena.wait().taken == [13, 16, 13]


def test_k20_healing_heals_the_party_itself_included():
    arena = Arena()
    sprite, post = arena.meet("healing_sprite", "post", health=30)
    sprite.health = post.health = 1
    arena.wait()
    assert (arena.battle.health, arena.healths) == (30, [2, 101])


def test_k20_helper_hurts_its_allies():
    arena = Arena()
    arena.meet("post", "helper_sprite")
    assert (arena.wait().taken, arena.healths) == ([], [900, 10])


def test_k20_a_lone_helper_is_fatal_unless_killed_first():
    arena = Arena(hero(health=100_000))
    arena.meet("helper_sprite")
    assert arena.wait().of("battle_ended", end="defeat", killer="Helper Sprite")
    assert arena.attack(*arena.meet("helper_sprite")).of("battle_ended", end="victory")


def test_k20_swap_moves_health_one_slot_right_and_raises_maximums():
    arena = Arena()
    party = arena.meet("giant", "swap_sprite", "warrior")
    arena.wait()
    assert [(enemy.health, enemy.max_health) for enemy in party] == [(15, 50), (50, 50), (10, 15)]


def test_k20_tank_raises_weaker_allies_to_its_current_health():
    arena = Arena()
    party = arena.meet("tank_sprite", "archer", "giant", "giant")
    party[0].health, party[2].health = 12, 1
    arena.wait()
    assert [(e.health, e.max_health) for e in party] == [(12, 15), (12, 12), (12, 50), (50, 50)]


def test_k20_wind_gives_its_party_dodge_up_to_the_limit():
    arena = Arena(DODGING, "enemies.wind_sprite.dodge = 5")
    party = arena.meet("wind_sprite", "assassin")
    arena.wait(3)
    assert [enemy.dodge for enemy in party] == [20, 60]
