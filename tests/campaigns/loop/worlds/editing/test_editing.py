"""Edits to a draft, and what is then wrong with it."""

from itertools import pairwise, product

import pytest

from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.loop.worlds.editing import map_edits, roads, value_edits
from shardkeep.campaigns.loop.worlds.editing.draft import Draft, Refused
from shardkeep.campaigns.loop.worlds.editing.history import History, Stroke
from shardkeep.campaigns.loop.worlds.editing.problems import diagnose, goal_warnings
from shardkeep.campaigns.loop.worlds.editing.value_edits import replaced, with_leaf
from shardkeep.campaigns.loop.worlds.world import Goal
from shardkeep.text.languages import use_language
from tests.campaigns.loop.maps import game_on, ring
from tests.campaigns.staging import mods

CONTENT = loop_content()
RING = ("road", (2, 2), (8, 2), (8, 6), (2, 6), (2, 2))
EARLY_BOSSES = """
enemies.doggie = { health = 1, boss.cycles = 1 }
enemies.elan_muske = { health = 1, boss = { cycles = 1, experience = 0 } }
"""


def drawn(*strokes):
    """Draw strokes, each a tool and then the cells at which the mouse was seen."""
    history = History(Draft())
    for tool, start, *rest in strokes:
        stroke = Stroke(history, tool, start, CONTENT)
        for cell in rest:
            stroke.reach(cell)
        stroke.finish()
    return history.draft


def road_of(draft):
    return diagnose(draft, CONTENT).world.road


def test_a_jump_of_the_mouse_in_any_direction_leaves_no_gap():
    for end in product(range(-6, 7), repeat=2):
        cells = [(0, 0), *roads.line((0, 0), end)]
        assert cells[-1] == end
        assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(cells))


def test_stretches_may_run_side_by_side():
    assert len(road_of(drawn(("road", (0, 0), (5, 0), (5, 1), (0, 1), (0, 0))))) == 12


def test_a_road_may_be_clicked_out_cell_by_cell():
    cells = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1))
    assert road_of(drawn(*(("road", cell) for cell in cells))) == cells


def test_a_detour_replaces_the_step_that_it_bypasses():
    road = road_of(drawn(RING, ("road", (4, 2), (4, 1), (5, 1), (5, 2))))
    assert road[2:6] == ((4, 2), (4, 1), (5, 1), (5, 2))


def test_erasing_a_building_spares_its_road():
    assert drawn(RING, ("trap", (4, 2), (5, 2)), ("eraser", (4, 2), (7, 2))) == drawn(RING)


@pytest.mark.parametrize(
    ("strokes", "words", "cells"),
    [
        ([("road", (12, 1))], "1 loose end", [(12, 1)]),
        ([("eraser", (5, 2))], "2 loose ends", [(4, 2), (6, 2)]),
        ([("road", (5, 2), (5, 6))], "forks in 2 places", [(5, 2), (5, 6)]),
        (
            [("road", (11, 1), (12, 1), (12, 2), (11, 2))],
            "2 loops",
            [(11, 1), (11, 2), (12, 1), (12, 2)],
        ),
        (
            [("tower", (4, 1)), ("road", (4, 2), (4, 1), (5, 1), (5, 2))],
            "A Tower must stand off the road",
            [(4, 1)],
        ),
        (
            [("eraser", (2, 2)), ("road", (3, 2), (3, 3), (2, 3))],
            "The Castle must stand on the road",
            [(2, 2)],
        ),
        (
            [("eraser", (2, 2)), ("road", (3, 2), (3, 3), (2, 3)), ("eraser", (2, 2))],
            "no Castle",
            [],
        ),
    ],
)
def test_a_fault_is_named_with_its_very_cells(strokes, words, cells):
    [fault], _, world = diagnose(drawn(RING, *strokes), CONTENT)
    assert words in fault.text
    assert (list(fault.cells), world) == (cells, None)


def test_the_reader_has_the_last_word():
    [fault], _, world = diagnose(drawn(RING).but(rules={"helmet_factor": 2}), CONTENT)
    assert fault.text.startswith("rules.helmet_factor")
    assert world is None


@pytest.mark.parametrize(
    ("goal", "limit", "words"),
    [
        (Goal("cycles", 10), 10, ""),
        (Goal("cycles", 10), 9, "cannot be met in 9 cycles"),
        (Goal("OR", subgoals=(Goal("cycles", 10), Goal("gold", 99))), 9, ""),
        (Goal("bosses"), 41, ""),
        (Goal("bosses"), 40, "cannot be met"),
        (Goal("gold", 0), 9, "met before the first step"),
        (Goal("OR"), 9, "is empty"),
    ],
)
def test_a_goal_that_makes_no_game_is_doubted_but_allowed(goal, limit, words):
    draft = drawn(RING).but(goal=goal, rules={"cycle_limit": limit})
    _, warnings, world = diagnose(draft, CONTENT)
    assert world.goal == goal
    assert [words in warning.text for warning in warnings] == ([True] if words else [])


@pytest.mark.parametrize(("side", "outcome"), [(2, "won"), (9, "lost")])
def test_l37_a_boss_that_comes_at_the_deadline_counts_only_if_the_castle_is_near(side, outcome):
    tuning = mods(EARLY_BOSSES)
    world = ring(side, side, goal={"goal": "bosses"}, rules={"cycle_limit": 1})
    game = game_on(world, mods=tuning)
    warnings = goal_warnings(game.run.world, game.run.content)
    while game.outcome is None:
        game.apply({"type": "advance"})
    assert (game.outcome, len(warnings)) == (outcome, outcome == "lost")


def test_l10_a_vampire_castle_smothered_by_a_campfire_is_doubted():
    draft = drawn(RING, ("vampire_castle", (4, 3)), ("campfire", (5, 4)))
    [warning] = diagnose(draft, CONTENT).warnings
    assert warning.cells == ((4, 3),)
    assert "Campfire" in warning.text


def test_a_smaller_map_slides_what_is_on_it_and_never_cuts_it():
    draft = drawn(RING, ("tower", (4, 4)))
    smaller = map_edits.resized(draft, 7, 6)
    assert (smaller.castle, smaller.buildings) == ((0, 1), (("tower", (2, 3)),))
    assert len(road_of(smaller)) == 20
    with pytest.raises(Refused, match="needs 7 × 5 cells"):
        map_edits.resized(draft, 6, 6)
    with pytest.raises(Refused, match="off the map"):
        map_edits.shifted(smaller, (1, 0))


@pytest.mark.parametrize("size", [(6, 6), (7, 30), (256, 256)])
def test_a_random_road_is_a_whole_world(size):
    draft = map_edits.with_random_road(map_edits.resized(Draft(), *size), seed=1)
    assert diagnose(draft, CONTENT).faults == []


@pytest.mark.parametrize(
    ("option", "text", "reason"),
    [
        ("helmet_factor", "2", "Expected a number of at most 1."),
        ("helmet_factor", "0", "Expected a number of at least 0.01."),
        ("village_heal", "lots", "Expected a number, found 'lots'."),
        ("cycle_limit", "1e30", "Expected a whole number of at most 1,000,000,000."),
        ("trap_uses", "1.5", "Expected a whole number, not a fraction."),
        ("shop_levels", "-1", "Expected a whole number of at least 0."),
    ],
)
def test_l36_a_bad_option_is_refused_in_plain_words(option, text, reason):
    with pytest.raises(Refused) as refusal:
        value_edits.with_option(Draft(), option, text, CONTENT)
    assert str(refusal.value) == reason


@pytest.mark.parametrize("text", ["0,5", "0.5"])
def test_a_number_is_typed_with_the_languages_decimal_mark_or_a_point(text):
    use_language("de")
    draft = value_edits.with_option(Draft(), "helmet_factor", text, CONTENT)
    assert draft.rules == {"helmet_factor": 0.5}
    with pytest.raises(Refused, match="kein Bruch"):
        value_edits.with_quantity(Goal("gold", 5), text, CONTENT)


def test_an_english_comma_is_no_decimal_mark():
    with pytest.raises(Refused, match="found '1,000'"):
        value_edits.with_option(Draft(), "village_heal", "1,000", CONTENT)


def test_a_bad_bonus_or_quantity_is_refused_in_plain_words():
    with pytest.raises(Refused, match="a whole number of at least 0"):
        value_edits.with_bonus(Draft(), "slug", "-1", CONTENT)
    with pytest.raises(Refused, match="'1e30' is too large"):
        value_edits.with_quantity(Goal("gold", 5), "1e30", CONTENT)


@pytest.mark.parametrize("text", ["", "5"])
def test_l36_a_standard_value_is_left_out(text):
    draft = Draft(rules={"village_heal": 50})
    assert value_edits.with_option(draft, "village_heal", text, CONTENT).rules == {}


def test_l33_goals_nest_32_deep_and_no_deeper():
    goal = Goal("bosses")
    for _ in range(32):
        goal = Goal("AND", subgoals=(goal,))
    assert value_edits.with_goal(Draft(), goal, CONTENT).goal == goal
    deeper = replaced(goal, (0,) * 32, with_leaf(Goal("bosses")))
    with pytest.raises(Refused, match="at most 32 deep"):
        value_edits.with_goal(Draft(), deeper, CONTENT)


def test_an_edit_that_changes_nothing_is_no_step_and_a_real_one_ends_redo():
    history = History(Draft())
    history.change(Draft(name="One"))
    history.undo()
    history.change(Draft())
    assert (history.can_undo, history.can_redo) == (False, True)
    history.change(Draft(name="Two"))
    assert (history.can_undo, history.can_redo) == (True, False)
