"""K24 and K25: what all twelve mini-games have in common."""

from random import Random

import pytest

import shardkeep
from shardkeep.campaigns.keeper.minigames.catalogue import new_puzzle, puzzle_seed
from tests.campaigns.keeper.arena import Arena
from tests.campaigns.keeper.minigames.solving import RULES, SOLVERS, puzzle_of, study, tiles

every_puzzle = pytest.mark.parametrize(("name", "is_timed"), SOLVERS)
NAMES = [name for name, is_timed in SOLVERS if is_timed]


@every_puzzle
def test_k25_every_puzzle_has_a_perfect_answer_that_its_scenes_reveal(name, is_timed):
    for seed in range(60):
        puzzle = puzzle_of(name, is_timed, seed)
        SOLVERS[name, is_timed](puzzle)
        assert (puzzle.score, puzzle.is_timed) == (1, is_timed)


@every_puzzle
def test_k24_any_play_ends_in_a_score_from_zero_to_one_which_then_stands(name, is_timed):
    source, scores = Random(0), set()
    for seed in range(40):
        puzzle = puzzle_of(name, is_timed, seed)
        for _ in range(100):
            puzzle.pass_time(source.random() / 2)
            puzzle.answer(source.choice([*(a.key for a in puzzle.scene().answers), "z"]))
            if puzzle.score is not None:
                break
        ending = (puzzle.score, puzzle.scene())
        puzzle.pass_time(10)
        assert not any(map(puzzle.answer, ["space", "1", "left"]))
        assert (puzzle.score, puzzle.scene()) == ending
        scores.add(puzzle.score)
    assert 0 == min(scores) < max(scores) <= 1


@every_puzzle
def test_a_key_that_is_not_on_offer_is_ignored(name, is_timed):
    puzzle = puzzle_of(name, is_timed)
    before = puzzle.scene()
    assert not any(map(puzzle.answer, ["", "z", "12", "return"]))
    assert (puzzle.scene(), puzzle.score) == (before, None)


@pytest.mark.parametrize("name", sorted(set(NAMES) - {"lanes"}))
def test_k25_a_timed_puzzle_left_unanswered_for_six_seconds_scores_nothing(name):
    puzzle = puzzle_of(name, True)
    puzzle.pass_time(5.75)
    assert puzzle.score is None
    puzzle.pass_time(0.25)
    assert (puzzle.score, puzzle.time_left) == (0, 0)


@pytest.mark.parametrize("name", NAMES)
def test_k25_an_untimed_puzzle_waits_for_ever(name):
    puzzle = puzzle_of(name, False)
    puzzle.pass_time(1e6)
    SOLVERS[name, False](puzzle)
    assert puzzle.score == 1


@pytest.mark.parametrize(
    ("name", "size", "row"), [("shape", 6, 1), ("hymn", 6, 0), ("count", 9, 1)]
)
def test_k25_what_was_studied_is_hidden_before_the_question_is_put(name, size, row):
    puzzle = puzzle_of(name, False)
    assert len(puzzle.scene().rows) == 1
    assert len(study(puzzle)) == size
    assert [(tile.face, tile.fill) for tile in tiles(puzzle, row)] == [("?", "")] * size


def test_k24_a_puzzle_has_its_own_dice_and_quitting_does_not_deal_another():
    arena, seeds = Arena(), set()
    (boss,) = arena.meet("demon_lord")
    for _ in range(3):
        arena.attack(boss, boss)
        before, seed = arena.game.digest(), puzzle_seed(arena.game)
        again = puzzle_seed(shardkeep.loads(arena.game.dumps()))
        assert len({repr(new_puzzle("count", True, RULES, s).scene()) for s in (seed, again)}) == 1
        assert arena.game.digest() == before
        seeds.add(seed)
        arena.do("defend", score=1)
    assert len(seeds) == 3
