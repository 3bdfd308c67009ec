"""L41: a building can be taken back until time moves."""

import shardkeep
from tests.campaigns.loop.arena import FIELD, Arena

UNDO = {"type": "undo_build"}


def build(arena, kind, x, y):
    return arena.do("build", card=arena.card(kind), x=x, y=y)


def test_l41_undo_returns_each_card_to_its_place_the_latest_first():
    arena = Arena(hand=["trap", "tower", "campfire"])
    before, dice = arena.view, arena.game.dice.to_text()
    build(arena, "tower", 5, 1)
    build(arena, "trap", 5, 0)
    assert arena.do("undo_build").of("build_undone", kind="trap")
    assert arena.hand == ["trap", "campfire"]
    arena.do("undo_build")
    assert (arena.view, arena.game.dice.to_text()) == (before, dice)
    assert arena.game.why_not(UNDO)


def test_l41_a_tick_or_a_round_makes_it_final():
    arena = Arena(hand=["tower", "trap"])
    build(arena, "tower", 15, 5)
    arena.meet("zombie")
    assert arena.game.why_not(UNDO)
    build(arena, "trap", 15, 0)
    arena.advance()
    assert arena.game.why_not(UNDO)


def test_l41_a_campfire_that_is_taken_back_doubles_nothing():
    arena = Arena(hand=["campfire"])
    arena.meet("slug")
    build(arena, "campfire", FIELD, 1)
    assert arena.view["hero"]["damage"] == 10
    arena.do("undo_build")
    assert arena.view["hero"]["damage"] == 5


def test_l41_it_outlasts_a_save_and_leaving_the_shop():
    arena = Arena(hand=["tower"])
    arena.visit_shop()
    build(arena, "tower", 5, 1)
    arena.do("leave_shop")
    game = shardkeep.loads(arena.game.dumps())
    game.apply(UNDO)
    assert game.view()["buildings"] == []
