"""R31 and R32: how mobs wake, and their moves."""

from math import atan2, degrees

import pytest

from tests.campaigns.realms.arena import (
    NO_GRACE,
    NO_PUSH,
    SECOND,
    SOUTH,
    TOUGH,
    WEST,
    Arena,
    near,
    striker,
    times,
)

THOUGHT = 6  # ticks


def bearings(shapes):
    return [round(degrees(atan2(shape["dy"], shape["dx"]))) for shape in shapes]


@pytest.mark.parametrize(
    ("kind", "trigger"),
    [("small1_a", 3), ("medium1_a", 4), ("big1_a", 5), ("small3_c", 5.625), ("big3_c", 11.25)],
)
def test_r31_a_mob_wakes_on_seeing_the_hero_within_its_trigger(kind, trigger):
    arena = Arena()
    arena.meet(kind, (trigger + 0.01, 0))
    assert not arena.wait(1).of("woke")
    arena.put((0.02, 0))
    assert arena.tick(THOUGHT).of("woke")


@pytest.mark.parametrize(("between", "wakes"), [("#", False), ("O", False), ("~", True)])
def test_r31_a_mob_sees_over_a_pit_but_not_through_a_wall(between, wakes):
    arena = Arena(drawing=f"@{between}m")
    arena.meet("small1_a", "m")
    assert bool(arena.wait(1).of("woke")) == wakes


def test_r31_a_hit_wakes_its_target_and_every_mob_within_four_tiles():
    arena = Arena()
    woken = [arena.meet("post"), arena.meet("post", (5, 0))]
    arena.meet("post", (1, 4.1))
    assert arena.attack().of("woke").each("target") == [mob.id for mob in woken]


@pytest.mark.parametrize(
    ("fields", "chase"), [({"reach_tiles": 1}, 5), ({"attack": "ranged", "reach_tiles": 4}, 9)]
)
def test_r31_a_mob_gives_up_after_four_seconds_beyond_its_chase(fields, chase):
    arena = Arena(striker(**fields))
    mob = arena.meet("striker", (chase - 0.1, 0), awake=True)
    arena.wait(5)
    assert mob.mode == "chasing"
    arena.put((-0.3, 0))
    arena.wait(3.8)
    assert mob.mode == "chasing"
    arena.wait(0.4)
    assert mob.mode == "asleep"


def test_r31_a_hit_from_afar_keeps_a_mob_coming():
    arena = Arena(striker(reach_tiles=1), NO_PUSH).wear("RW02")
    mob = arena.meet("striker", (7, 0))
    for _ in range(3):
        arena.attack()
        arena.wait(3)
        assert mob.mode == "chasing"


def test_r31_a_mob_walks_home_round_walls_and_heals_on_arriving():
    arena = Arena(drawing="..#....\n@.#...m\n..#....")
    mob = arena.meet("small3_a", "m", awake=True, health=1)
    arena.until("wound_up")
    arena.put((-19, -11))
    log = arena.until("healed", target=mob.id, health=10)
    assert (mob.mode, log.taken) == ("asleep", [])
    assert arena.where(mob).expected == pytest.approx((6, 0), abs=0.8)


@pytest.mark.parametrize(
    ("kind", "speed", "start", "windup", "recover", "cooldown"),
    [
        ("small1_a", 3.75 * 0.8, 0.3 + 0.9375, 0.4, 0.3, 1.4),
        ("medium2_c", 4.375 * 0.6, 5, 0.6, 0.5, 2),
        ("big1_a", 6.25 * 0.5, 2, 0.9, 1.2, 1.1),
    ],
    ids=["chaser", "ranged", "slam"],
)
def test_r32_a_mob_approaches_winds_up_strikes_and_stands(
    kind, speed, start, windup, recover, cooldown
):
    arena = Arena(TOUGH, NO_PUSH)
    mob = arena.meet(kind, (9, 0), awake=True)
    arena.tick(THOUGHT)
    before = mob.x
    arena.wait(1)
    assert before - mob.x == near(speed)
    log = arena.until("wound_up")
    stood = arena.gap_to(mob)
    assert start - speed * THOUGHT / SECOND <= stood <= start
    log += arena.until("struck") + arena.wait(recover - 0.02)
    assert (mob.mode, arena.gap_to(mob)) == ("recovering", stood)
    log += arena.until("wound_up")
    (first, second), (struck,) = times(log, "wound_up"), times(log, "struck")
    assert struck - first == round(windup * SECOND)
    assert 0 <= second - struck - round(max(recover, cooldown) * SECOND) <= THOUGHT


@pytest.mark.parametrize("kind", ["small1_a", "medium2_c", "medium1_a"])
def test_r32_the_aim_is_fixed_so_a_step_aside_escapes(kind):
    arena = Arena()
    arena.meet(kind, (2.9, 0))
    arena.until("wound_up")
    assert not (arena.wait(0.3, direction=SOUTH) + arena.wait(1)).taken


def test_r32_a_chaser_strikes_a_quarter_circle_out_to_its_reach():
    arena = Arena()
    arena.meet("small3_a")
    (arc,) = arena.until("struck").of("struck")[0]["shapes"]
    assert (arc["shape"], arc["degrees"], arc["radius"], arc["dx"]) == ("arc", 90, 0.3 + 1.5, -1)


def test_r32_a_ranged_mob_shoots_over_a_pit_as_far_as_its_reach():
    arena = Arena(drawing="@~~~m").strip()
    arena.meet("medium2_c", "m")
    log = arena.until("damaged")
    assert log.of("struck")[0]["shapes"][0]["length"] == 5
    flight = times(log, "damaged")[0] - times(log, "struck")[0]
    assert (flight, log.taken, arena.view["shots"]) == (26, [13], [])  # 3.45 tiles at 8 a second


def test_r32_a_charger_dashes_its_whole_run_and_hits_once():
    arena = Arena(NO_GRACE, NO_PUSH).strip()
    mob = arena.meet("medium1_a", (4, 0))
    arena.until("struck")
    assert arena.wait(0.5).taken == [12]
    assert (arena.where(mob), mob.mode) == ((-3, 0), "recovering")
    arena.wait(1)
    assert mob.mode == "chasing"


@pytest.mark.parametrize("obstacle", "#~")
def test_r32_a_charger_that_meets_an_obstacle_stands_twice_as_long(obstacle):
    arena = Arena(drawing=f"{obstacle}@...m")
    mob = arena.meet("medium1_a", "m")
    arena.until("crashed")
    assert mob.x - arena.origin[0] == pytest.approx(-0.5 + 0.4, abs=0.1)
    arena.tick(2 * SECOND - 1)
    assert mob.mode == "recovering"
    arena.tick()
    assert mob.mode == "chasing"


def test_r32_a_charger_walks_round_a_pit_until_it_has_a_clear_run():
    arena = Arena(drawing="..~..\n@.~.m\n..~..")
    arena.meet("medium1_a", "m")
    assert len(arena.until("damaged").of("wound_up")) == 1


def test_r32_a_charger_never_starts_a_run_that_a_corner_would_stop():
    arena = Arena(TOUGH, NO_PUSH, drawing="@....\n...#m")
    for step in range(40):
        arena.scene.mobs = [arena.last]
        arena.put((0, -1 + step / 40))
        arena.meet("medium1_a", (3.95, 0.25), awake=True)
        arena.hero.grace_ends = 0
        assert len(arena.until("damaged").of("wound_up")) == 1, step


@pytest.mark.parametrize(("distance", "taken"), [(2.84, [34]), (2.86, [])])
def test_r32_a_slam_is_a_circle_round_the_mob(distance, taken):
    arena = Arena().strip()
    arena.meet("big1_a")
    arena.until("wound_up")
    arena.put((1 + distance, 0))
    assert arena.until("struck").taken == taken  # 27 × 1.25


@pytest.mark.parametrize(
    ("move", "expected"), [("fan", [60, 75, 90, 105, 120]), ("ring", range(-150, 181, 30))]
)
def test_r32_fans_and_rings_space_their_shots_evenly(move, expected):
    arena = Arena(striker(move=move)).strip()
    arena.meet("striker", (0, -1.5))
    log = arena.until("damaged")
    shapes = log.of("struck")[0]["shapes"]
    assert sorted(bearing % 360 for bearing in bearings(shapes)) == sorted(
        b % 360 for b in expected
    )
    assert ({(shape["length"], shape["radius"]) for shape in shapes}, log.taken) == (
        {(10, 0.25)},
        [6],
    )


def test_r32_rain_marks_circles_under_the_hero_half_a_second_apart():
    arena = Arena(striker(move="rain"))
    arena.meet("striker")
    log = arena.until("wound_up") + arena.wait(2, direction=WEST)
    first = times(log, "wound_up")[0]
    assert times(log, "wound_up") == [first, first + 30, first + 60]
    assert times(log, "struck") == [first + 60, first + 90, first + 120]
    circles = [shapes[0] for shapes in log.of("struck").each("shapes")]
    assert [arena.origin[0] - circle["x"] for circle in circles] == near([0, 3.125, 6.25])
    assert not log.taken


def test_r32_rain_with_a_short_wind_up_still_bursts_on_time():
    arena = Arena(striker(move="rain"), "moves.rain.windup_s = 0.2")
    arena.meet("striker")
    log = arena.wait(3)
    assert [tick + 12 for tick in times(log, "wound_up")] == times(log, "struck")


def test_r32_a_hit_cancels_a_small_mobs_wind_up():
    arena = Arena()
    mob = arena.meet("small3_a")
    arena.until("wound_up")
    assert arena.attack().of("interrupted", target=mob.id)
    assert not arena.view["threats"]
    assert not arena.wait(0.4).of("struck")


@pytest.mark.parametrize("kind", ["medium2_b", "big1_a"])
def test_r32_a_larger_mob_winds_up_unmoved(kind):
    arena = Arena()
    mob = arena.meet(kind)
    arena.until("wound_up")
    assert arena.attack().dealt
    assert arena.until("struck", seconds=1).taken
    assert arena.where(mob) == (1, 0)


def test_r32_a_charge_is_not_pushed_off_its_line():
    arena = Arena()
    mob = arena.meet("medium1_a", (4, 0))
    arena.until("struck")
    arena.put((3.5, -1))
    assert arena.attack(SOUTH).dealt
    arena.wait(0.6)
    assert arena.where(mob) == (-3, 0)


def test_a_mob_that_dies_winding_up_never_strikes():
    arena = Arena(striker(move="rain"))
    mob = arena.meet("striker")
    arena.until("wound_up")
    arena.wait(0.6)
    arena.slay(mob)
    assert not arena.view["threats"]
    assert not arena.wait(3).of("struck")
