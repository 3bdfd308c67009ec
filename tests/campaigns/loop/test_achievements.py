"""Each achievement is earned by commands, and missed by a little."""

import shardkeep
from tests.campaigns.achievement_checks import cases, judged
from tests.campaigns.loop.arena import ALWAYS_ENTRANCES, FIELD, Arena
from tests.campaigns.loop.maps import reach
from tests.campaigns.staging import Stage

NO_INFECTION = "enemies.zombie.infects.chance = 0"


@cases("zombie_pit", "tower")
def test_asking_for_it(how, earns):
    earned = judged(arena := Arena(hand=[how]))
    arena.do("build", card=arena.card(how), x=5, y=1)
    arena.advance()
    assert ("asking_for_it" in earned) == earns


def test_a_building_that_is_taken_back_earns_nothing():
    earned = judged(arena := Arena(hand=["zombie_pit"]))
    arena.do("build", card=arena.card("zombie_pit"), x=5, y=1)
    arena.do("undo_build")
    arena.advance()
    assert earned == []


@cases(500, 501)
def test_sprung(how, earns):
    earned = judged(arena := Arena(moving=True))
    arena.put("vampire", 15).health = how
    arena.place_building("trap", 14, 0), arena.place_building("trap", 16, 0)
    assert arena.advance().of("damaged")
    assert ("sprung" in earned) == earns


def test_a_kill_in_battle_is_not_the_traps():
    earned = judged(arena := Arena())
    arena.meet("slug")
    assert arena.fight().of("died")
    assert earned == []


def test_a_towers_kill_on_the_road_is_not_the_traps():
    earned = judged(arena := Arena(buildings=[("tower", 15, 1), ("trap", 15, 0)]))
    arena.put("slug", 15)
    assert arena.advance(10).of("died")
    assert earned == []


@cases(5, 4)
def test_crossfire(how, earns):
    earned = judged(arena := Arena(soldiers=2))
    for x in range(how):
        arena.place_building("tower", FIELD - 1 + x, 1)
    arena.meet("vampire")
    arena.fight()
    assert ("crossfire" in earned) == earns


@cases(9, 8)
def test_private_army(how, earns):
    earned = judged(arena := Arena(soldiers=how))
    arena.place_building("barracks", 3, 0)
    arena.step_onto(3)
    assert ("private_army" in earned) == earns


@cases(12, 11)
def test_popular(how, earns):
    earned = judged(arena := Arena())
    arena.meet(*["zombie"] * how)
    assert ("popular" in earned) == earns


@cases(2, 1)
def test_turncoats(how, earns):
    earned = judged(arena := Arena(ALWAYS_ENTRANCES, NO_INFECTION, wearing=["staff"]))
    for zombie in arena.meet(*["zombie"] * 3):
        zombie.health = 10_000
    assert len(arena.advance(how).of("entranced")) == how
    assert ("turncoats" in earned) == earns


@cases(("vampire", [], 0), ("vampire", ["staff"], 0), ("zombie", [], 0), ("vampire", [], 1))
def test_bare_knuckles(how, earns):
    kind, wearing, towers = how
    earned = judged(arena := Arena(wearing=wearing))
    for _ in range(towers):
        arena.place_building("tower", FIELD, 1)
    arena.meet(kind)
    assert arena.fight().of("died", kind=kind)
    assert ("bare_knuckles" in earned) == earns


@cases(25, 25.01)
def test_last_drop(how, earns):
    earned = judged(arena := Arena(health=how, bag=["potion"]))
    arena.do("drink")
    assert ("last_drop" in earned) == earns


@cases("the_one_ring", "potion")
def test_not_so_precious(how, earns):
    earned = judged(arena := Arena(bag=["the_one_ring", "potion"]))
    arena.visit_shop()
    arena.do("sell", kind=how)
    arena.do("leave_shop")
    assert ("not_so_precious" in earned) == earns


def test_a_sale_that_is_taken_back_earns_nothing():
    earned = judged(arena := Arena(bag=["the_one_ring"]))
    arena.visit_shop()
    arena.do("sell", kind="the_one_ring")
    arena.do("undo_trade")
    arena.do("leave_shop")
    assert earned == []


def test_winning_in_the_shop_settles_its_sales_and_buildings():
    arena = Arena(bag=["the_one_ring"], hand=["zombie_pit"], goal=reach("gold", 100))
    earned = judged(arena)
    arena.visit_shop()
    arena.do("build", card=arena.card("zombie_pit"), x=5, y=1)
    arena.do("sell", kind="the_one_ring")
    assert (arena.game.outcome, earned) == ("won", ["asking_for_it", "not_so_precious"])


@cases(("long_road", 540), ("long_road", 540.5), ("harvest_hollow", 60))
def test_short_road(how, earns):
    stage = Stage()
    stage.game = game = shardkeep.new_game("loop", 0, world=how[0])
    earned = judged(stage)
    game.state.hero.experience, game.state.ticks = 32_000, round(how[1] * 2) - 1
    stage.do("advance")
    assert (game.outcome, game.run.seconds) == ("won", how[1])
    assert ("short_road" in earned) == earns
