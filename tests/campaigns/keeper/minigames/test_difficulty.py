"""The mini-games get harder as the attacker weakens (K25)."""

import pytest

import shardkeep
from shardkeep.campaigns.keeper.minigames.catalogue import (
    at_level,
    keep_command,
    new_puzzle,
    waiting_puzzle,
)
from tests.campaigns.keeper.arena import Arena
from tests.campaigns.keeper.minigames.solving import RULES, SOLVERS, tiles, where_you_are


def attacked(name, percent_left):
    """An arena in which a boss of 1,000 HP attacks, after the hero's two Attacks of 10."""
    spec = f'health = 1000, damage = 40, minigame = "{name}", does.waits = []'
    arena = Arena(f"enemies.post = {{ {spec} }}")
    (boss,) = arena.meet("post")
    boss.health = 10 * percent_left + 20
    arena.attack(boss, boss)
    return arena.game


@pytest.mark.parametrize(
    ("percent_left", "arrows", "symbols"), [(67, 4, 12), (66, 5, 14), (34, 5, 14), (33, 6, 16)]
)
def test_k25_a_weaker_boss_sings_longer_and_sends_more(percent_left, arrows, symbols):
    assert len(tiles(waiting_puzzle(attacked("hymn", percent_left), True), 0)) == arrows
    assert len(tiles(waiting_puzzle(attacked("count", percent_left), True))) == symbols


@pytest.mark.parametrize(("percent_left", "cells"), [(90, 10), (50, 11), (10, 13)])
def test_k25_the_marker_runs_15_and_then_30_percent_faster(percent_left, cells):
    puzzle = waiting_puzzle(attacked("bar", percent_left), True)
    puzzle.pass_time(0.81)
    assert where_you_are(tiles(puzzle)) == cells


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize(("name", "is_timed"), SOLVERS)
def test_k25_every_harder_puzzle_differs_and_still_has_a_perfect_answer(name, is_timed, level):
    rules = at_level(RULES, level)
    assert getattr(rules, name) != getattr(at_level(RULES, level - 1), name)
    for seed in range(12):
        puzzle = new_puzzle(name, is_timed, rules, seed)
        SOLVERS[name, is_timed](puzzle)
        assert puzzle.score == 1


def test_k25_a_harder_puzzle_resumes_just_as_hard():
    game = attacked("hymn", 10)
    puzzle = waiting_puzzle(game, is_timed=False)
    puzzle.answer("space")
    game.step(keep_command(puzzle))
    resumed = waiting_puzzle(shardkeep.loads(game.dumps()), is_timed=False)
    assert (resumed.scene(), len(tiles(resumed))) == (puzzle.scene(), 8)
