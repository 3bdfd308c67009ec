"""Shield-bearers, healers and summoners; the gate of a room; and a boss's prize."""

import pytest

import shardkeep
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.rules import gates
from tests.campaigns.realms.arena import EAST, NO_PUSH, TOUGH, WEST, Arena, Campaign, times

STAGE = "dungeon_1_normal"


def barred(*spots, drawing="@"):
    """Posts in the hall, behind its gate."""
    arena = Arena(NO_PUSH, TOUGH, drawing=drawing).at_level(1)
    posts = [arena.meet("post", at) for at in spots]
    gates.shut_next(arena.run, 0)
    return arena, posts


@pytest.mark.parametrize(("tiles", "dealt"), [(5.9, 4), (6.1, 14)])
def test_a_shield_bearer_covers_the_mobs_near_it(tiles, dealt):
    arena = Arena().wear("MW06")
    arena.meet("post")
    arena.meet("post", (1 + tiles, 0), elite="shielding")
    log = arena.attack()
    assert (log.dealt, bool(log.of("shielded"))) == ([dealt], dealt < 14)


def test_shield_bearers_cover_neither_themselves_nor_each_other():
    arena = Arena().wear("MW06")
    for at in [(1, 0), (3, 0)]:
        arena.meet("post", at, elite="shielding")
    assert arena.attack().dealt == [14]


def test_a_healer_heals_the_others_near_it_once_a_period_up_to_their_full_health():
    arena = Arena(TOUGH).at_level(1)
    near, far = arena.meet("post", (3, 3), health=400), arena.meet("post", (-7, 0), health=400)
    healer = arena.meet("post", (3, 0), elite="healing", awake=True, health=400)
    log = arena.wait(4).of("healed", source=healer.id)
    assert log.each("amount") == [250, 250, 100]
    assert (near.health, far.health, healer.health) == (1000, 400, 400)


def test_a_summoner_calls_two_each_period_up_to_four():
    arena = Arena(TOUGH).at_level(1)
    arena.meet("post", (5, 0), elite="summoning", awake=True)
    first, second = times(arena.wait(7), "summoned")
    assert (second - first, len(arena.view["mobs"])) == (120, 5)


def test_the_summoned_pay_nothing_and_fall_with_their_summoner():
    arena = Arena(TOUGH, "sizes.small.drop_chance = 1").at_level(1)
    summoner = arena.meet("post", (5, 0), elite="summoning", awake=True)
    arena.until("summoned")
    log = arena.slay(arena.scene.mobs[-1])
    assert (len(log.of("died")), log.of("gained"), log.of("found")) == (1, [], [])
    arena.slay(summoner)
    assert (arena.scene.mobs, arena.state.tally.kills) == ([arena.last], 1)


def test_r26_the_way_on_is_barred_until_the_room_is_cleared():
    arena, (post,) = barred((0, 5))
    hall = arena.run.layout.rooms[1]
    for _ in range(5):
        arena.dodge()
        arena.wait(1.1, direction=EAST)
    assert (arena.hero.x < hall.right, arena.state.portals) == (True, {})
    assert arena.slay(post).of("gate_opened", room=1)
    arena.put((18, 0))
    assert arena.wait(2, direction=EAST).of("unlocked")


def test_r26_the_way_back_is_never_barred():
    arena, _ = barred((0, 5))
    arena.wait(7, direction=WEST)
    assert arena.scene.room == 0


def test_r26_the_last_two_mobs_seek_the_hero_out():
    arena, posts = barred((15, 9), (15, -9), (-15, 9))
    assert not arena.wait(1).of("woke")
    log = arena.slay(posts.pop()) + arena.wait(0.2)
    assert {post.id for post in posts} <= set(log.of("woke").each("target"))


def test_r26_a_mob_that_the_hero_cannot_walk_up_to_does_not_hold_the_gate():
    arena, (_, post) = barred("m", (0, 5), drawing="..~~~ @.~m~ ..~~~")
    assert arena.slay(post).of("gate_opened")


def test_r26_the_objective_points_at_a_guard_that_has_left_its_room():
    arena, (post,) = barred((0, 5))
    post.x, post.y = arena.run.layout.portals[0]
    arena.put((-22, 0))
    assert objective(arena.run).at == (post.x, post.y)


@pytest.mark.parametrize(("portal", "gate"), [(0, 1), (1, 3), (2, None)])
@pytest.mark.parametrize("cleared", [(), (STAGE,)])
def test_r26_every_visit_bars_only_the_room_ahead_of_its_entrance(portal, gate, cleared):
    game = Campaign(cleared=cleared)
    game.state.portals[STAGE] = [1, 2]
    game.enter(STAGE, portal)
    assert len(game.run.layout.rooms) == 7
    assert game.scene.gate == gate
    assert shardkeep.loads(game.game.dumps()).view()["tiles"] == game.view["tiles"]


@pytest.mark.parametrize(
    ("region", "prize"), [("dungeon", "PW01"), ("forest", "PW02"), ("fantasy", "PW03")]
)
@pytest.mark.parametrize("is_owned", [False, True])
def test_r35_each_boss_drops_its_prize_unless_the_hero_owns_it(region, prize, is_owned):
    arena = Arena(stage=f"{region}_3_normal")
    if is_owned:
        arena.give(prize)
    (found,) = arena.slay(arena.face_boss()).of("found")
    assert (found["kind"] == prize, found["is_prize"]) == (not is_owned, not is_owned)
