"""examples/search_bot.py, briefly."""

from pathlib import Path
from runpy import run_path

import pytest

import shardkeep

EXAMPLE = Path(__file__).parents[2] / "examples" / "search_bot.py"
SEED = 3

pytestmark = pytest.mark.slow


class Screened:
    """Offers only what a fair bot may use, and fails if a copy shows anything masked."""

    def __init__(self, game, seeds):
        self.why_not, self._game, self._seeds = game.why_not, game, seeds

    def clone(self, *, seed):
        self._seeds.append(seed)
        trial = self._game.clone(seed=seed)
        trial.listeners.append(lambda *_: assert_unmasked(trial.view()["battle"]))
        return trial


def assert_unmasked(battle):
    if battle:
        assert not battle["incoming"]["hides_more"]
        assert all(None not in (foe["health"], foe["damage"]) for foe in battle["foes"])


def test_it_wins_a_game_through_simulate():
    report = shardkeep.simulate("keeper", f"{EXAMPLE}:SearchBot", seed=SEED, runs=1)
    assert (report["won"], report["crashed"]) == (1, 0)


def test_it_tells_a_weak_hero_from_a_strong_one_without_the_dice_or_a_masked_number():
    game, smart = shardkeep.new_game("keeper", 0), shardkeep.new_bot("keeper", "smart", 0)
    at_the_door = []
    while not game.outcome:
        if game.why_not({"type": "challenge"}) is None:
            at_the_door.append(game.clone())
        game.apply(smart.choose(game))
    bot, seeds = run_path(str(EXAMPLE))["SearchBot"](0), []
    assert not bot.is_likely_to_win(Screened(at_the_door[0], seeds))
    assert bot.is_likely_to_win(Screened(at_the_door[-1], seeds))
    assert len({0, None, *seeds}) == 2 + len(seeds)
