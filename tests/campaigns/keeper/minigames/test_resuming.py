"""A mini-game that was left unfinished goes on from where it was (K25)."""

import pytest

import shardkeep
from shardkeep.campaigns.keeper.minigames.catalogue import PUZZLES, keep_command, waiting_puzzle
from tests.campaigns.keeper.arena import Arena


def under_attack(name="hymn"):
    arena = Arena(f'enemies.post = {{ damage = 40, minigame = "{name}", does.waits = [] }}')
    arena.attack(*arena.meet("post") * 2)
    return arena


@pytest.mark.parametrize("is_timed", [True, False], ids=["timed", "untimed"])
@pytest.mark.parametrize("name", PUZZLES)
def test_k25_a_saved_puzzle_is_the_same_at_every_step_whatever_the_setting(name, is_timed):
    game = under_attack(name).game
    puzzle = waiting_puzzle(game, is_timed)
    while puzzle.score is None:
        game.step(keep_command(puzzle))
        game = shardkeep.loads(game.dumps())
        resumed = waiting_puzzle(game, not is_timed)
        assert (resumed.scene(), resumed.time) == (puzzle.scene(), puzzle.time)
        for each in (puzzle, resumed):
            each.pass_time(0.7)
            answers = each.scene().answers
            if answers and not (is_timed and name != "hymn" and name != "lanes"):
                each.answer(answers[0].key)
        assert resumed.score == puzzle.score


def test_k25_the_clock_is_never_turned_back_and_the_timing_never_changes():
    arena = under_attack()
    arena.do("keep_puzzle", is_timed=True, seconds=2, answers=[])
    assert "turned back" in arena.refuses("keep_puzzle", is_timed=True, seconds=1, answers=[])
    assert "stays timed" in arena.refuses("keep_puzzle", is_timed=False, seconds=2, answers=[])
    for seconds in (-1, 1e9, float("nan")):
        assert "seconds" in arena.refuses("keep_puzzle", is_timed=True, seconds=seconds, answers=[])


def test_k24_defend_scores_a_puzzle_that_was_begun_and_the_next_one_starts_afresh():
    arena = under_attack()
    arena.do("keep_puzzle", is_timed=False, seconds=0, answers=[{"key": "space"}])
    assert {command["type"] for command in arena.game.legal_commands()} == {"defend"}
    assert arena.do("defend", score=1).taken == [10]
    assert "Nothing needs" in arena.refuses("keep_puzzle", is_timed=False, seconds=0, answers=[])
    arena.attack(*arena.battle.enemies * 2)
    assert waiting_puzzle(arena.game, is_timed=False).scene().prompt.startswith("Study")
