"""K25: each mini-game's own row of the table."""

from itertools import combinations

import pytest

from tests.campaigns.keeper.minigames import solving
from tests.campaigns.keeper.minigames.solving import choose, look, puzzle_of, study, tiles

SEEDS = range(20)
either_way = pytest.mark.parametrize("is_timed", [True, False], ids=["timed", "untimed"])


def at(seconds, name, seed=0):
    puzzle = puzzle_of(name, True, seed)
    puzzle.pass_time(seconds)
    return puzzle


def likeness(one, other):
    return (one.face == other.face) / 2 + (one.fill == other.fill) / 2


def closeness(gap):
    return {0: 1, 1: 0.5, 2: 0.5}.get(abs(gap), 0)


@pytest.mark.parametrize("seed", range(5))
def test_timed_shape_changes_every_half_second_and_shows_its_target_twice(seed):
    scores = []
    for slot in range(12):
        early, puzzle = at(slot / 2 + 0.01, "shape", seed), at(slot / 2 + 0.49, "shape", seed)
        (target,), (showing,) = tiles(puzzle, 0), tiles(puzzle, 1)
        assert early.scene() == puzzle.scene()
        puzzle.answer("space")
        assert puzzle.score == likeness(target, showing)
        scores.append(puzzle.score)
    assert scores.count(1) >= 2
    assert set(scores) == {0, 0.5, 1}


def test_untimed_shape_scores_the_symbol_at_the_position_named():
    for position in range(6):
        puzzle = puzzle_of("shape", False)
        seen = study(puzzle)
        assert len(set(map(look, seen))) == 6
        choose(puzzle, position + 1)
        assert puzzle.score == likeness(seen[position], tiles(puzzle, 0)[0])


def test_timed_bar_crosses_fifteen_cells_and_wraps():
    puzzles = [at(0.08 * step + 0.04, "bar") for step in range(30)]
    assert [solving.where_you_are(tiles(puzzle)) for puzzle in puzzles] == [*range(15)] * 2
    for puzzle in puzzles:
        puzzle.answer("space")
    assert [puzzle.score for puzzle in puzzles] == [closeness(n - 8) for n in range(1, 16)] * 2


def test_untimed_bar_scores_the_cell_landed_on():
    strides = set()
    for seed, off in enumerate(range(-7, 8)):
        puzzle = puzzle_of("bar", False, seed)
        strides.add(solving.numbers_in_prompt(puzzle)[1])
        solving.untimed_bar(puzzle, off)
        assert (solving.where_you_are(tiles(puzzle)) + 1, puzzle.score) == (8 + off, closeness(off))
    assert strides == {2, 4, 7}


def test_timed_numbers_start_even_and_apart_and_head_opposite_ways():
    for seed in SEEDS:
        (one, other), (next_one, next_other) = (
            solving.counters(at(seconds, "numbers", seed)) for seconds in (0.1, 0.3)
        )
        assert {one, other} in [set(pair) for pair in combinations((0, 2, 4, 6), 2)]
        assert {next_one - one, next_other - other} == {1, -1}


def test_timed_numbers_bounce_between_zero_and_six_and_score_their_gap():
    seen, scores = set(), set()
    for seed in range(4):
        for step in range(12):
            puzzle = at(0.2 * step + 0.1, "numbers", seed)
            one, other = solving.counters(puzzle)
            puzzle.answer("space")
            assert puzzle.score == closeness(one - other)
            seen, scores = seen | {one, other}, scores | {puzzle.score}
    assert (seen, scores) == (set(range(7)), {0, 0.5, 1})


def test_untimed_numbers_score_how_near_two_different_numbers_come():
    scores = set()
    for seed in range(5):
        offered = [int(tile.face) for tile in tiles(puzzle_of("numbers", False, seed))]
        assert len(set(offered) & set(range(10, 50))) == 5
        for one, other in combinations(offered, 2):
            puzzle = puzzle_of("numbers", False, seed)
            choose(puzzle, one)
            assert str(one) not in [answer.label for answer in puzzle.scene().answers]
            choose(puzzle, other)
            assert puzzle.score == closeness(one + other - solving.numbers_in_prompt(puzzle)[0])
            scores.add(puzzle.score)
    assert scores == {0, 0.5, 1}


@pytest.mark.parametrize(("is_timed", "score"), [(True, 3 / 4), (False, 5 / 6)])
def test_hymn_scores_the_share_of_arrows_in_their_places(is_timed, score):
    puzzle = puzzle_of("hymn", is_timed)
    first, *rest = solving.learn_hymn(puzzle)
    for arrow in ["up" if first != "up" else "down", *rest]:
        puzzle.answer(arrow)
    assert puzzle.score == score


def test_timed_hymn_shows_for_two_seconds_and_keeps_what_was_sung_in_time():
    puzzle = at(1.75, "hymn")
    first = tiles(puzzle, 0)[0].face
    assert not puzzle.answer(first)
    puzzle.pass_time(0.25)
    assert {tile.face for tile in tiles(puzzle, 0)} == {"?"}
    puzzle.answer(first)
    puzzle.pass_time(4)
    assert puzzle.score == 1 / 4


def test_timed_lanes_land_every_eight_tenths_of_a_second_even_in_one_long_frame():
    for seed in SEEDS:
        puzzle, avoided = at(0.01, "lanes", seed), 0
        for _ in range(3):
            row = tiles(puzzle)
            assert (len(row), solving.where_you_are(row), len(solving.dangers(row))) == (5, 2, 3)
            avoided += 2 not in solving.dangers(row)
            puzzle.pass_time(0.8)
        assert puzzle.score == at(60, "lanes", seed).score == avoided / 3 < 1


def test_untimed_lanes_score_the_share_of_waves_avoided_and_stop_at_the_edge():
    for seed in SEEDS:
        puzzle = puzzle_of("lanes", False, seed)
        waves = [solving.dangers(row.tiles) for row in puzzle.scene().rows[1:]]
        for _ in waves:
            choose(puzzle, "Left")
        avoided = [lane not in wave for lane, wave in zip((1, 0, 0), waves, strict=True)]
        assert puzzle.score == sum(avoided) / 3


@either_way
@pytest.mark.parametrize(("off", "score"), [(-1, 0.5), (1, 0.5), (2, 0)])
def test_count_scores_half_for_one_off(is_timed, off, score):
    puzzle = puzzle_of("count", is_timed)
    solving.count(puzzle, off)
    assert puzzle.score == score


@either_way
def test_count_deals_three_kinds(is_timed):
    for seed in SEEDS:
        dealt = tiles(puzzle_of("count", is_timed, seed))
        assert (len(dealt), len(set(dealt))) == (12 if is_timed else 9, 3)
