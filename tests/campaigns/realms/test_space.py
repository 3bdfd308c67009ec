"""Bodies among walls: sliding, finding the way, keeping apart, and never passing through."""

from itertools import combinations
from math import atan2, cos, dist, sin, tau
from weakref import ref

import pytest

from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.rules import spawning, waking
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, aim_of
from shardkeep.campaigns.realms.space.floor import Floor
from shardkeep.campaigns.realms.space.routes import KEPT_SEARCHES, Routes
from shardkeep.engine.core.dice import Dice
from tests.campaigns.realms.arena import (
    EAST,
    NO_PUSH,
    SECOND,
    TOUGH,
    Arena,
    Campaign,
    striker,
)
from tests.campaigns.realms.invariants import assert_no_body_overlaps_a_wall
from tests.campaigns.realms.mid_game import random_ticks
from tests.campaigns.staging import HERO

MAPS = realms_content().tables.maps
NORTH_EAST = 224
TOP_SPEED = """
rules.hero = { speed = 100, dodge_tiles = 100, dodge_s = 0.01, dodge_cooldown_s = 0.1 }
rules.combat = { shot_speed = 100, push_mult = 1, push_s = 0.02, grace_s = 0.1 }
moves.charger = { travel_tiles = 100, travel_tiles_s = 100, windup_s = 0.1, recover_s = 0.1 }
moves.ranged.travel_tiles_s = 100
"""
RELENTLESS = "\n".join(f"tiers.{tier}.chase_tiles = 100" for tier in realms_content().tables.tiers)
# One tile thick, with corners of every kind, and tiles that touch only at a corner.
CELL = """
    .######.#####.
    #..m...#.....#
    #.#..O....~~.#
    #..#...@..~n.#
    .#....#......#
    #..p.#..##.q#.
    #.......#...#.
    .############.
"""


def test_the_256_aims_are_evenly_spaced_unit_vectors():
    for aim, direction in enumerate(DIRECTIONS):
        assert direction == pytest.approx((cos(aim * tau / 256), sin(aim * tau / 256)), abs=1e-11)
        assert aim_of(*direction) == aim


@pytest.mark.parametrize("obstacle", "#~")
def test_the_hero_slides_along_a_wall_without_catching_on_its_seams(obstacle):
    arena = Arena(drawing=f"{obstacle * 9}\n@........")
    arena.wait(1.5, direction=NORTH_EAST)
    assert arena.where() == (1.5 * 6.25 / 2**0.5, -0.15)


def test_the_hero_slips_round_a_corner_that_he_only_clips():
    arena = Arena(drawing="..#\n@..")
    arena.put((0, -0.35))
    arena.wait(1, direction=EAST)
    assert arena.hero.x - arena.origin[0] > 6


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("tuning", ["", TOP_SPEED], ids=["as shipped", "at top speed"])
def test_no_push_dodge_or_charge_carries_a_body_into_or_out_of_a_cell(seed, tuning):
    sturdy = "stages.dungeon_1_normal.health_mult = 100"
    arena = Arena(TOUGH, RELENTLESS, sturdy, tuning, drawing=CELL, seed=seed)
    arena.wear(["MW10", "RW15"][seed % 2])
    for kind, at in [("small3_a", "m"), ("medium1_a", "n"), ("medium2_d", "p"), ("medium2_a", "q")]:
        arena.meet(kind, at, awake=True)
    arena.meet("big2_b", (1, -1), awake=True)
    bodies = [arena.hero, *arena.scene.mobs[1:]]
    for command in random_ticks(arena.game, seed, 900):
        arena.game.apply(command)
        assert_no_body_overlaps_a_wall(arena.game)
        for body in bodies:
            assert -6.5 < body.x - arena.origin[0] < 5.5
            assert -2.5 < body.y - arena.origin[1] < 3.5


@pytest.mark.parametrize("seed", range(3))
def test_the_bosss_door_never_shuts_on_anyone_and_nobody_passes_it(seed):
    arena, dice = Arena(TOUGH, RELENTLESS, stage="dungeon_3_hard", seed=seed), Dice(seed)
    arena.origin = arena.run.layout.doorway(2).centre
    for attempt in range(8):
        arena.scene.is_sealed, arena.scene.mobs = False, [arena.last]
        arena.run.load_scene()
        arena.put((dice.uniform(0, 3), dice.uniform(-1.5, 1.5)))
        for kind in ("small3_a", "medium1_a", "big2_b"):
            arena.meet(kind, (dice.uniform(-3, 0), dice.uniform(-1, 1)), awake=True).room = 1
        sides = None
        for command in random_ticks(arena.game, 8 * seed + attempt, 120):
            arena.game.apply(command)
            assert_no_body_overlaps_a_wall(arena.game)
            if arena.scene.is_sealed:
                now = {
                    body.id: body.x > arena.origin[0] for body in (arena.hero, *arena.scene.mobs)
                }
                sides = sides or now
                assert now.items() <= sides.items()
                assert (now[HERO], now[arena.last.id]) == (True, True)


def test_every_portal_and_spawn_leaves_every_body_clear_of_the_walls():
    game = Campaign(pinned=False)
    for number, stage in enumerate(game.run.tables.stages):
        game.jump_into(stage, (number + number // 9) % 3)
        assert_no_body_overlaps_a_wall(game.game)
        game.leave()
        assert_no_body_overlaps_a_wall(game.game)


def test_a_crowd_spawned_in_a_cramped_room_stays_out_of_its_walls():
    arena = Arena("stages.dungeon_1_normal.mobs.big.count = 150", drawing=CELL)
    arena.jump_into("dungeon_1_normal")
    assert_no_body_overlaps_a_wall(arena.game)


@pytest.mark.parametrize("weapon", ["MW09", "RW17"])
def test_the_heros_attacks_at_top_speed_stop_at_a_one_tile_wall(weapon):
    arena = Arena(
        TOP_SPEED, "rules.combat.cooldown_mult = 0.01", drawing=".#\n" * 9 + "@#\n" + ".#\n" * 9
    )
    arena.wear(weapon).put((0.15, 0))
    posts = [arena.meet("post", (1.9, south)) for south in range(-6, 7)]
    for aim in range(256):
        arena.attack(aim)
    arena.wait(0.2)
    assert {post.health for post in posts} == {1000}


@pytest.mark.parametrize("move", ["chaser", "ranged", "charger", "slam", "fan", "ring"])
def test_a_mobs_attack_at_top_speed_stops_at_a_one_tile_wall(move):
    fast = f"moves.{move}.travel_tiles_s = 100"
    arena = Arena(fast, striker(move=move), drawing="#...\n#.@m\n#...")
    arena.meet("striker", (-0.5, 0))
    arena.put((-1, 0))
    arena.until("wound_up")
    arena.put((-2.85, 0))
    log = arena.wait(2)
    assert (len(log.of("struck")), log.taken) == (1, [])


@pytest.mark.parametrize("kind", ["small3_a", "medium2_b", "medium1_a", "big1_a"])
def test_a_mob_finds_its_way_out_of_a_dead_end(kind):
    arena = Arena(RELENTLESS, drawing="..#####\n..#....\n@.#.m..\n..#....\n..#####")
    arena.meet(kind, "m", awake=True)
    arena.until("damaged", seconds=10, target=HERO)


@pytest.mark.parametrize(
    "kinds",
    [["small3_a"], ["small3_a", "small3_c", "medium2_b", "medium1_a", "big1_a"]],
    ids=["alike", "mixed"],
)
def test_a_crowd_of_30_surrounds_a_standing_hero_without_piling_up(kinds):
    arena = Arena(TOUGH, NO_PUSH, RELENTLESS)
    mobs = [arena.meet(kinds[n % len(kinds)], (9, 0), awake=True) for n in range(30)]
    log = arena.wait(5)
    for _ in range(10):
        log += arena.wait(0.5)
        afoot = [mob for mob in mobs if "medium1" not in mob.kind]  # a charge runs through anyone
        assert min(dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(afoot, 2)) > 0.3
    bearings = [atan2(mob.y - arena.hero.y, mob.x - arena.hero.x) for mob in mobs]
    assert len({bearing * 4 // tau for bearing in bearings}) == 4
    assert len(set(log.of("struck").each("source"))) >= 15


@pytest.mark.parametrize(("awake", "asleep", "turn"), [(192, 0, 6), (20, 300, 6), (320, 0, 10)])
def test_only_a_throng_that_is_awake_takes_longer_turns_to_think(awake, asleep, turn):
    arena = Arena(TOUGH, NO_PUSH)
    mobs = [arena.meet("small3_a", (9, 0), awake=True) for _ in range(awake)]
    for _ in range(asleep):
        arena.meet("post", (-9, 0))
    arena.tick(turn - 1)
    assert not all(mob.vx or mob.vy for mob in mobs)
    arena.tick()
    assert all(mob.vx or mob.vy for mob in mobs)


@pytest.mark.parametrize("name", MAPS)
def test_every_size_of_mob_reaches_a_hero_behind_the_walls_and_pits_of_the_real_maps(name):
    game, dice = Campaign(TOUGH, NO_PUSH, RELENTLESS, pinned=False), Dice(0)
    game.jump_into(f"{name}_normal")
    run, boss = game.run, game.scene.mobs[-1]
    trials = [
        (room, kind)
        for room in run.content.mob_rooms(run.stage)
        for kind in ("small3_a", "medium1_a", "big1_a")
    ]
    if run.stage.boss:
        trials += [(boss.room, boss.kind)] * 4
    for room, kind in trials:
        game.scene.mobs = []
        mob = spawning.spawn(run, kind, (0, 0), room)
        starts = list(run.layout.free_spots(room, run.stats(mob).radius))
        hides = list(run.layout.free_spots(room, run.hero_radius))
        pairs = [(dice.pick(starts), dice.pick(hides)) for _ in range(50)]
        (mob.x, mob.y), hide = min(pairs, key=lambda p: run.floor.is_clear(*p[0], *p[1], 0.3))
        game.put_on(hide)
        game.hero.grace_ends = 0
        waking.wake(run, mob)
        game.until("damaged", seconds=30, source=mob.id, debuff=None)


def test_mobs_that_share_a_doorway_all_get_through():
    wall = "..#\n" * 11
    arena = Arena(TOUGH, NO_PUSH, RELENTLESS, drawing=f"{wall}...\n@..\n{wall}")
    mobs = [arena.meet("small3_a", (6, south), awake=True) for south in range(-4, 5)]
    arena.put((-8, 0))
    arena.tick(8 * SECOND)
    assert max(mob.x for mob in mobs) < arena.origin[0]


def test_floors_that_were_left_long_ago_are_not_kept_for_their_searches():
    rows = ["#" * 12] * 3 + ["###......###"] * 6 + ["#" * 12] * 3
    floors = [Routes(Floor(rows)) for _ in range(2 * KEPT_SEARCHES)]
    assert all(routes.waypoint(4.5, 4.5, 0.4, (7.5, 7.5)) for routes in floors)
    kept = [ref(routes) for routes in floors]
    del floors
    assert sum(it() is not None for it in kept) == KEPT_SEARCHES
