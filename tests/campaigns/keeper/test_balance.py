"""A small sample of tools/balance.py. It catches gross drift; the tool checks the real targets."""

import math

import pytest
from balancing.keeper import CLEAR_RISE, SETTINGS, Tally, measure, targets
from balancing.sheet import Sample

from tools import balance

SOUND = {
    "smart": Tally(100, 75, 10, 4, 50, 99),
    "shops at random": Tally(20, math.inf, 30, 5, 90, 80),
    "random": Tally(0, math.inf, 50, 15, 100, 80),
}


@pytest.mark.parametrize("mode", SETTINGS)
def test_smart_wins_in_good_time_and_shopping_matters(mode):
    smart = measure(mode, "smart", Sample(range(3)))
    assert smart.won == 100
    assert 50 <= smart.battles <= 90
    assert smart.defeats > 0
    assert measure(mode, "shops at random", Sample(range(1))).defeats >= CLEAR_RISE * smart.defeats


@pytest.mark.parametrize("mode", SETTINGS)
def test_random_play_does_not_beat_the_keeper(mode):
    assert measure(mode, "random", Sample(range(4))).won == 0


def test_the_tool_names_each_missed_target():
    tallies = SOUND | {
        "smart": SOUND["smart"]._replace(battles=91, defeats=21),
        "random": SOUND["random"]._replace(won=1),
    }
    assert [name for name, is_met in targets("wild", tallies) if not is_met] == [
        "smart wins in a median of 50-90 battles",
        "random never wins",
        "shopping at random loses 1.5 times as often",
    ]


@pytest.mark.parametrize(("random_wins", "status"), [(0, 0), (1, 1)])
def test_the_tool_prints_its_table_and_fails_on_a_miss(random_wins, status, monkeypatch, capsys):
    tallies = SOUND | {"random": SOUND["random"]._replace(won=random_wins)}
    monkeypatch.setattr("balancing.keeper.measure", lambda mode, player, sample: tallies[player])
    assert balance.main(["keeper", "--mode", "wild"]) == status
    printed = capsys.readouterr()
    assert "| `wild` | smart | 100% | 75 | 10.0% | 4.0% | 50.0% | 99.0% |" in printed.out
    assert printed.err == "Missed on wild: random never wins\n" * status
