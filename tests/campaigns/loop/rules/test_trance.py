"""The Staff's trance (L18, L19)."""

from tests.campaigns.loop.arena import (
    ALWAYS_CRITICAL,
    ALWAYS_ENTRANCES,
    FIELD,
    NO_CRITICALS,
    STURDY_HERO,
    Arena,
    sturdy,
)
from tests.engine.rates import assert_rate

DUMMY = "enemies.zombie = { damage = 0, health = 1e9, infects = { chance = 0 } }"
HARMLESS_DOGGIE = "enemies.doggie = { damage = 0, health = 1e9, stuns = { chance = 0 } }"


def charmer(*tunings, **scene):
    return Arena(ALWAYS_ENTRANCES, *tunings, wearing=["staff"], **scene)


def before_a_zombie(arena, kind):
    """An enemy to entrance, and a zombie that comes into the Staff's reach a round later."""
    return arena.meet(kind, ("zombie", 2))


def entrance_once(arena):
    """One round with the Staff. The hero then fights barehanded, which also deals 1."""
    log = arena.advance()
    arena.do("unequip", slot="weapon")
    return log


def test_l18_one_staff_hit_in_five_entrances():
    arena, trances = Arena(STURDY_HERO, sturdy("slug"), wearing=["staff"]), 0
    slugs = arena.meet("slug", "slug")
    for _ in range(6000):
        trances += len(arena.advance().of("entranced"))
        for slug in slugs:
            slug.trance = 0
    assert_rate(trances, 6000, 20)


def test_l18_other_weapons_never_entrance():
    arena = Arena(ALWAYS_ENTRANCES, bag=["staff"])
    arena.meet("vampire", "vampire")
    assert not arena.fight().of("entranced")


def test_l18_the_entranced_fight_at_once_with_their_own_stats_and_criticals():
    arena = charmer(ALWAYS_CRITICAL, DUMMY)
    vampire, dummy = before_a_zombie(arena, "vampire")
    (bite,) = arena.advance().of("damaged", source=vampire.id)
    assert (bite["target"], bite["amount"], bite["critical"]) == (dummy.id, 20, True)
    assert arena.foes[vampire.id]["health"] == 29


def test_l18_an_entranced_zombie_still_attacks_in_even_rounds_only():
    arena = charmer("enemies.vampire.damage = 0", NO_CRITICALS)
    zombie, vampire = arena.meet("zombie", "vampire")
    entrance_once(arena)
    blows = arena.fight().of("damaged", source=zombie.id, target=vampire.id)
    assert blows.each("round") == [2, 4, 6]


def test_l18_the_entranced_are_outside_the_cap_on_soldiers():
    arena = charmer(soldiers=1, rules={"max_soldiers": 1})
    arena.meet("vampire", "vampire")
    assert arena.advance().of("entranced")


def test_l18_the_entranced_are_attacked_by_enemies_and_spared_by_towers():
    arena = charmer(sturdy("vampire"), "enemies.slug.health = 1e6", bag=["sword"])
    arena.place_building("tower", FIELD, 1)
    slug, *vampires = arena.meet("slug", *["vampire"] * 5)
    arena.advance()
    arena.wear("sword")
    attackers = set(arena.advance(3).of("damaged", target=slug.id).each("source"))
    assert attackers
    assert attackers <= {vampire.id for vampire in vampires}


def test_l18_a_boss_is_never_entranced():
    arena = charmer(HARMLESS_DOGGIE)
    arena.meet("doggie", "slug")
    log = arena.advance(5)
    assert (log.dealt, log.of("entranced")) == ([1] * 5, [])


def test_l18_an_enemy_that_the_hit_kills_is_not_entranced():
    arena = charmer("enemies.slug.health = 1")
    arena.meet("slug", "vampire", "vampire")
    assert not arena.advance().of("entranced")


def test_l18_a_lone_enemy_is_entranced_and_so_dies_with_the_battles_end():
    arena = charmer()
    (vampire,) = arena.meet("vampire")
    log = arena.advance()
    assert log.of("entranced").each("target") == log.of("died").each("target") == [vampire.id]
    assert (arena.view["battle"], arena.health, arena.hero.experience) == (None, 1000, 5)


def test_l18_after_five_attacks_it_turns_hostile_and_acts_from_the_next_round():
    arena = charmer(NO_CRITICALS, DUMMY)
    vampire, dummy = before_a_zombie(arena, "vampire")
    log = entrance_once(arena) + arena.advance(3)
    assert not log.of("awoke")
    log += arena.advance()
    assert log.of("damaged", source=vampire.id).each("target") == [dummy.id] * 5
    assert log.of("awoke").each("target") == [vampire.id]
    assert (arena.foes[vampire.id]["trance"], arena.foes[vampire.id]["gap"]) == (0, 1)
    assert arena.advance().of("damaged", source=vampire.id).each("target") == [0]


def test_l18_an_entranced_enemy_keeps_its_cell():
    arena = charmer()
    vampire, _ = arena.meet("vampire", "vampire")
    arena.advance()
    assert arena.foes[vampire.id]["x"] == FIELD + 1


def test_l18_allies_act_in_order_of_age_whether_soldier_or_entranced():
    arena = charmer(buildings=[("barracks", FIELD, 0)], soldiers=1)
    entranced, _ = arena.meet("vampire", "vampire")
    older, younger = arena.state.soldiers
    sources = arena.advance().of("damaged").each("source")
    assert sources[1:4] == [older.id, entranced.id, younger.id]


def test_l19_when_no_hostile_remains_the_entranced_die_and_pay():
    arena = charmer(NO_CRITICALS)
    vampire, zombie = before_a_zombie(arena, "vampire")
    log = arena.advance()
    assert log.of("died").each("target") == [zombie.id, vampire.id]
    assert (arena.view["battle"], arena.view["enemies"], arena.hero.experience) == (None, [], 10)


def test_l19_an_enemy_whose_fifth_attack_ends_the_battle_dies_entranced():
    arena = charmer(NO_CRITICALS, DUMMY, f"enemies.zombie.health = {5 * 15 + 4}")
    vampire, _ = before_a_zombie(arena, "vampire")
    log = entrance_once(arena) + arena.fight()
    assert not log.of("awoke")
    assert log.of("died", target=vampire.id).each("round") == [5]
