"""R1-R7: the hero, and how blows are traded."""

from math import hypot

import pytest

from shardkeep.campaigns.realms.commands import ATTACK, DODGE
from tests.campaigns.realms.arena import (
    EAST,
    NO_PUSH,
    NORTH,
    PLAIN_HAMMERS,
    SOUTH,
    WEST,
    Arena,
    Campaign,
    near,
    striker,
    times,
)
from tests.campaigns.staging import HERO


def test_r1_the_hero_starts_in_the_dungeon_hub_with_the_plainest_kit():
    hub = Campaign()
    hero = hub.seen
    assert (hub.view["region"], hub.view["stage"]) == ("dungeon", None)
    assert (hero["level"], hero["gold"], hero["health"]) == (1, 0, 100)
    kinds = {item["id"]: item["kind"] for bag in hero["bags"].values() for item in bag if item}
    worn = {slot: kinds.pop(item) for slot, item in hero["worn"].items()}
    assert worn == {"head": "HA01", "chest": "CA01", "boots": "BA01", "weapon": "MW01"}
    assert (list(kinds.values()), hub.pouch) == (["RW01", "P01"], [("P07", 3)])


@pytest.mark.parametrize("direction", [0, 32, 77, 128, 201])
def test_r2_walking_speed_is_the_same_in_every_direction_whatever_the_aim(direction):
    arena = Arena()
    arena.wait(1, direction=direction, aim=99)
    assert hypot(*arena.where().expected) == near(6.25)
    assert arena.seen["aim"] == 99


def test_r2_a_dodge_covers_three_tiles_in_a_quarter_second_and_cannot_be_steered():
    arena = Arena()
    arena.dodge(SOUTH)
    arena.tick(14, direction=WEST)
    assert arena.where() == (0, 3)
    arena.tick()
    assert arena.where() == (0, 3)


def test_r2_a_dodge_from_standing_follows_the_aim():
    arena = Arena()
    arena.tick(15, aim=NORTH, buttons=DODGE)
    assert arena.where() == (0, -3)


def test_r2_a_dodge_is_ready_again_after_its_cooldown_and_never_tires():
    log = Arena().wait(11, buttons=DODGE)
    assert times(log, "dodged") == [1 + 63 * number for number in range(11)]


@pytest.mark.parametrize(("early", "is_hit"), [(1, False), (15, False), (16, True)])
def test_r2_a_dodge_cannot_be_hit_from_its_first_tick_to_its_last(early, is_hit):
    arena = Arena(striker())
    arena.meet("striker", (-2, 0))
    arena.until("wound_up")
    arena.tick(24 - early)
    log = arena.dodge(EAST) + arena.wait(1)
    assert any(event["type"] == "damaged" for event in log) == is_hit


def test_r3_each_level_gained_heals_a_quarter_of_the_new_maximum():
    arena = Arena("tiers.post.xp = 34")
    arena.hero.health = 10
    log = arena.slay(arena.meet("post"))
    assert log.of("levelled_up").each("level") == [2, 3]
    assert log.of("healed").each("amount") == [26, 28]
    assert (arena.seen["health"], arena.seen["max_health"]) == (64, 110)


def test_r3_the_level_stops_at_25():
    arena = Arena("tiers.post.xp = 1_000_000")
    arena.slay(arena.meet("post"))
    assert (arena.seen["level"], arena.seen["max_health"], arena.seen["health"]) == (25, 350, 350)


@pytest.mark.parametrize(("distance", "dealt"), [(1.56, [1]), (1.57, [])])
def test_r4_an_attack_hits_when_its_shape_overlaps_the_hitbox(distance, dealt):
    arena = Arena()  # 0.35 of hero, 0.8125 of knife and 0.4 of Post
    arena.meet("post", (distance, 0))
    assert arena.attack().dealt == dealt


@pytest.mark.parametrize("weapon", ["MW09", "RW13"])
@pytest.mark.parametrize("wall", "#O")
def test_r4_walls_block_attacks(weapon, wall):
    arena = Arena(drawing=f"@{wall}m").wear(weapon)
    post = arena.meet("post", "m")
    arena.attack()
    arena.wait(1)
    assert post.health == 1000


def test_r4_a_wall_shelters_the_hero_from_a_slam_that_has_begun():
    arena = Arena(drawing="@m\n##\nn.")
    arena.meet("big1_a", (1.2, -0.4))
    arena.until("wound_up")
    arena.put((0.5, 1.9))
    assert not arena.until("struck").taken


def test_r4_a_slow_shot_hits_each_target_once():
    arena = Arena("rules.combat.shot_speed = 1", NO_PUSH).wear("RW13")
    post = arena.meet("post", (2, 0))
    arena.attack()
    arena.wait(7)
    assert post.health == 1000 - 42


@pytest.mark.parametrize("kind", ["small1_a", "small3_c", "medium1_a", "big1_a"])
def test_r4_mobs_never_hurt_each_other(kind):
    arena = Arena()
    post = arena.meet("post", (0.6, 0))
    arena.meet(kind, (2.5, 0))
    arena.until("damaged", target=HERO)
    assert post.health == 1000


def test_r4_touching_a_mob_is_harmless_and_does_not_stop_the_hero():
    arena = Arena()
    arena.meet("post", (2, 0))
    assert not arena.wait(1, direction=EAST).taken
    assert arena.where() == (6.25, 0)


def test_r5_melee_strikes_every_mob_in_its_arc_and_none_outside():
    arena = Arena(PLAIN_HAMMERS).wear("MW09")
    inside = [arena.meet("post", at) for at in [(1, 0), (3, 0), (1, 1.7), (1, -1.7), (0.7, 1.9)]]
    for at in [(3.1, 0), (0.5, 1.9), (0.5, -1.9), (-1, 0)]:
        arena.meet("post", at)
    assert arena.attack().of("damaged").each("target") == [mob.id for mob in inside]


def test_r5_a_shot_flies_its_reach_at_14_tiles_a_second():
    arena = Arena().wear("RW13")
    arena.attack(SOUTH)
    arena.tick(14)
    (shot,) = arena.view["shots"]
    assert (shot["y"] - arena.hero.y, shot["radius"]) == (near(3.5), 0.2)
    arena.tick(12)  # 27 ticks would take it 6.3 tiles
    assert not arena.view["shots"]


@pytest.mark.parametrize(
    ("at", "is_hit"), [((6.8, 0), True), ((6.9, 0), False), ((3, 0.59), True), ((3, 0.61), False)]
)
def test_r5_a_shot_hits_what_its_circle_touches(at, is_hit):
    arena = Arena().wear("RW13")
    post = arena.meet("post", at)
    arena.attack()
    arena.wait(1)
    assert (post.health < 1000) == is_hit


@pytest.mark.parametrize("speed", [14, 100])
def test_r5_a_drawn_arrow_pierces_the_nearest_four_mobs(speed):
    arena = Arena(f"rules.combat.shot_speed = {speed}", NO_PUSH).wear("RW13")
    posts = [arena.meet("post", (east, 0)) for east in (4.6, 4.1, 3.6, 3.1, 2.6)]
    arena.attack()
    arena.wait(1)
    assert [post.health for post in posts] == [1000, 958, 958, 958, 958]


def test_r5_attacks_land_on_the_press_allow_walking_and_rest_for_beats_of_half_the_cooldown():
    arena = Arena()
    assert times(arena.wait(1.2, direction=WEST, buttons=ATTACK), "attacked") == [1, 34, 67]
    assert arena.where() == (-7.5, 0)


@pytest.mark.parametrize(
    ("weapon", "armour", "dealt"),
    [("MW04", 0, 10), ("MW04", 25, 8), ("MW04", 26, 7), ("MW25", 21, 40), ("MW01", 100, 1)],
)
def test_r6_damage_is_cut_by_armour_and_rounds_halves_up_to_at_least_1(weapon, armour, dealt):
    arena = Arena(f"mobs.post.armour = {armour}", PLAIN_HAMMERS).wear(weapon)
    arena.meet("post")
    assert arena.attack().dealt == [dealt]


def test_r6_a_mob_dies_at_no_health():
    arena = Arena(PLAIN_HAMMERS).wear("MW04")
    post = arena.meet("post", health=11)
    assert not arena.attack().of("died")
    arena.wait(0.5)
    assert arena.slay(post).of("died", target=post.id)
    assert not arena.view["mobs"]


def test_r7_a_hit_resolves_damage_then_debuff_then_push():
    arena = Arena().wear("MW03")
    post = arena.meet("post")
    kinds = arena.attack().each("type")
    assert kinds.index("damaged") < kinds.index("afflicted")
    arena.wait(0.2)
    assert arena.where(post) == (1 + 1.45, 0)


def test_r7_the_hero_ignores_hits_but_not_ticks_for_his_grace():
    quick = "moves.chaser = { windup_s = 0.01, recover_s = 0 }"
    arena = Arena(quick, striker(cooldown_s=0, damage=1, debuff="bleeding", debuff_level=1))
    for _ in range(6):  # between them, they strike on every tick
        arena.meet("striker", (-2, 0), awake=True)
    log = arena.wait(2.2)
    first, *later = times(log, "damaged", debuff=None)
    assert later == [first + 48, first + 96]
    assert times(log, "damaged", debuff="bleeding") == [first + 60, first + 120]


def test_r7_mobs_have_no_grace():
    arena = Arena("weapons.MW01.cooldown_s = 0.01", NO_PUSH)
    arena.meet("post")
    assert arena.tick(5, buttons=ATTACK).dealt == [1, 1, 2, 1, 1]


def test_walking_head_on_he_steps_round_a_pillar_and_not_along_a_wall():
    game = Arena(drawing="......# ......# ......# @.O...# ......# ......# ......#")
    game.wait(2, direction=EAST)
    assert game.hero.x == near(game.origin[0] + 5.15)
    assert abs(game.hero.y - game.origin[1]) < 1
