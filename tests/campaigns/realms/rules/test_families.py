"""The six families of weapons, by the numbers of pinned.toml. A Post's radius is 0.4."""

import pytest

import shardkeep
from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.commands import ATTACK
from shardkeep.campaigns.realms.rules import equipment
from tests.campaigns.realms.arena import NO_PUSH, SOUTH, TOUGH, Arena, striker, times

SWORD, AXE, SPEAR, HAMMER, BOW, STAFF = "MW06", "MW02", "MW12", "MW04", "RW13", "RW16"


def holding(weapon, *spots, **setting):
    arena = Arena(NO_PUSH, **setting).wear(weapon)
    return arena, [arena.meet("post", at) for at in spots]


def lost(posts):
    return [1000 - post.health for post in posts]


def test_r5_a_sword_strikes_in_a_chain_of_three_whose_last_is_harder_longer_and_slower():
    arena, posts = holding(SWORD, (1, 0), (2.5, 0))
    log = arena.wait(2.5, buttons=ATTACK)
    assert log.of("attacked").each("attack") == ["slash", "backslash", "finisher", "slash"]
    assert times(log, "attacked") == [1, 37, 73, 145]
    assert lost(posts) == [14 + 14 + 28 + 14, 28]


@pytest.mark.parametrize(("pause", "attack"), [(1.0, "backslash"), (1.2, "slash")])
def test_r5_a_pause_starts_the_chain_again(pause, attack):
    arena, _ = holding(SWORD)
    arena.attack()
    arena.wait(pause)
    assert arena.attack().of("attacked", attack=attack)


def test_r5_a_swords_special_dashes_through_mobs_unharmed():
    arena = Arena(NO_PUSH, striker()).wear(SWORD)
    posts = [arena.meet("post", at) for at in [(1, 0), (4, 1), (2, 1.5)]]
    arena.meet("striker", (0, -2), awake=True)
    arena.until("wound_up")
    arena.wait(0.3)
    log = arena.special() + arena.wait(0.3)
    assert (lost(posts), arena.where()) == ([28, 28, 0], (4, 0))
    assert (len(log.of("struck")), log.taken) == (1, [])


def test_r5_a_dash_stops_at_a_pit():
    arena, _ = holding(SWORD, drawing="..~ ..~ @.~ ..~ ..~")
    arena.special()
    arena.wait(0.3)
    assert arena.where() == (1.1, 0)


def test_r5_an_axe_cleaves_to_both_sides_and_its_special_all_round():
    arena, posts = holding(AXE, (0, 1.5), (0, -1.5), (-1.5, 0), (-3, 0))
    arena.attack()
    assert lost(posts) == [6, 6, 0, 0]
    arena.special()
    assert lost(posts) == [18, 18, 12, 12]


def test_r5_a_spear_thrusts_down_a_long_lane_and_its_special_flies_further():
    arena, posts = holding(SPEAR, (1, 0), (4.4, 0), (4.6, 0), (1, 0.9), (9, 0))
    arena.attack()
    assert lost(posts) == [16, 16, 0, 0, 0]
    arena.special()
    arena.wait(1)
    assert posts[-1].health == 1000 - 32


def test_r5_a_hammer_charges_while_held_and_slams_a_circle_ahead_when_full():
    arena, posts = holding(HAMMER, (2.8, 0), (1.5, 1.3), (-0.5, 0))
    log = arena.wait(0.7, buttons=ATTACK)
    assert (log.of("charging").each("ticks"), log.dealt) == ([42], [])
    (shown,) = view.charged_shapes(arena.run)
    (slam,) = arena.tick(buttons=ATTACK).of("attacked", charge=1)
    assert (slam["shape"]["x"], slam["shape"]["radius"]) == (shown.x, shown.radius)
    assert lost(posts) == [20, 20, 0]


def test_r5_a_charge_that_is_let_go_early_is_weaker_and_does_not_stagger():
    arena, _ = holding(HAMMER, (1.5, 0))
    log = arena.tick(14, buttons=ATTACK) + arena.tick()
    assert (log.dealt, log.of("staggered")) == ([10], [])  # 20 x (0.25 + 0.75 / 3)


def test_r5_charging_slows_the_hero_and_a_change_of_weapon_ends_it():
    arena, _ = holding(HAMMER)
    arena.tick(buttons=ATTACK)
    arena.wait(0.2, direction=SOUTH, buttons=ATTACK)
    assert arena.where() == (0, 1)
    assert not arena.wear(BOW).wait(1).of("attacked")


def test_r5_a_stagger_stops_a_big_mobs_wind_up_but_not_a_bosss():
    arena = Arena(TOUGH, "mobs.big1_a.health = 1000").wear(HAMMER)
    ogre = arena.meet("big1_a", (2, 0))
    arena.until("wound_up")
    assert arena.special().of("staggered", target=ogre.id, ticks=90)
    assert not arena.wait(1.45).of("wound_up")
    arena = Arena(TOUGH, stage="dungeon_3_normal").wear(HAMMER)
    arena.face_boss()
    log = arena.special()
    assert (len(log.dealt), log.of("staggered")) == (1, [])


def test_r5_an_arrow_loosed_early_pierces_only_two():
    arena, posts = holding(BOW, (2, 0), (3, 0), (4, 0))
    arena.tick(9, buttons=ATTACK)
    arena.wait(1)
    assert lost(posts) == [21, 21, 0]


def test_r5_a_bows_special_is_a_fan():
    arena, posts = holding(BOW, (5, 0), (4.7, 1.7), (4.7, -1.7), (4, 3))
    arena.special()
    arena.wait(1)
    assert lost(posts) == [42, 42, 42, 0]


def test_r5_a_bolt_jumps_to_the_nearest_mob_that_it_has_not_hit_and_weakens():
    arena, posts = holding(STAFF, (3, 0), (3, 2), (3, 5), (0, 5), (-3, 5))
    log = arena.attack() + arena.wait(2)
    assert lost(posts) == [35, 18, 9, 4, 0]
    assert log.of("jumped").each("target") == [post.id for post in posts[1:4]]


def test_r5_a_bolt_does_not_jump_through_a_wall():
    arena, posts = holding(STAFF, "m", "n", drawing="@..m. ..### ...n.")
    arena.attack()
    arena.wait(2)
    assert lost(posts) == [35, 0]


def test_r5_a_staffs_special_bursts_on_the_first_mob_aimed_at():
    arena, posts = holding(STAFF, (4, 0), (4, 2.8), (8, 0))
    arena.special()
    assert lost(posts) == [105, 105, 0]


def test_r5_a_specials_cooldown_carries_over_to_the_next_weapon():
    arena, _ = holding(HAMMER)
    log = arena.special() + arena.wear(SWORD).wait(15, special=True)
    assert times(log, "attacked", is_special=True) == [1, 1 + 480, 1 + 480 + 360]


def test_a_charge_and_a_bolt_in_flight_survive_a_save():
    arena, _ = holding(STAFF, (5, 0), (5, 2))
    arena.special()
    arena.attack()
    arena.hero.attack_ready = 0
    arena.wear(HAMMER).tick(3, buttons=ATTACK)
    twin = shardkeep.loads(arena.game.dumps())
    held = {"type": "tick", "buttons": ATTACK}
    assert all(twin.apply(held) == arena.game.apply(held) for _ in range(60))


@pytest.mark.parametrize(
    ("kind", "sort", "reach", "family"),
    [
        ("melee", "flail", 1.2, "sword"),
        ("melee", "flail", 2.5, "spear"),
        ("melee", "axe", 2.5, "axe"),
        ("ranged", "sling", 6, "bow"),
        ("ranged", "axe", 8, "staff"),
    ],
)
def test_r17_a_mods_weapon_with_no_family_joins_one_by_its_type_or_reach(kind, sort, reach, family):
    figures = "damage = 5, level_req = 1, cost = 0, push_force = 1, cooldown_s = 1"
    arena = Arena(
        f"weapons.MW29 = {{ name = 'X', kind = '{kind}', type = '{sort}', "
        f"reach_tiles = {reach}, {figures} }}"
    )
    assert arena.wear("MW29").seen["family"] == family


@pytest.mark.parametrize("level", [4, 8, 14, 17, 20, 21, 24])
def test_r17_at_every_level_ranged_deals_less_a_second_to_one_mob(level):
    run, best = shardkeep.new_game("realms").run, {}
    for kind, spec in run.tables.weapons.items():
        if spec.level_req <= level:
            rate = equipment.loadout(run, kind).damage_per_second
            best[spec.kind] = max(rate, best.get(spec.kind, 0))
    assert best["ranged"] < best["melee"]


@pytest.mark.parametrize(("kind", "hits"), [("small1_a", 1), ("medium1_a", 3)])
def test_the_knife_kills_a_first_rat_with_one_cut_and_a_hound_with_one_chain(kind, hits):
    arena = Arena(pinned=False)
    mob = arena.meet(kind, (1, 0))
    mob.ready = 1000  # so that it does not charge out of reach
    log = arena.wait(1, buttons=ATTACK)
    assert log.of("died", target=mob.id)
    assert len(log.of("damaged", target=mob.id)) == hits
