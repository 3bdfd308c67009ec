"""A small sample of tools/balance.py. It catches gross drift; the tool checks the real targets."""

import pytest
from balancing import saga as balance
from balancing.results import Sample

(STANDARD,) = balance.SETTINGS
SEEDS = range(20)


def tally(percent_won, **changes):
    """Made-up runs, each of which holds a different relic and has picked them all."""
    relics = list(balance.CONTENT.tables.relics)
    run = {"seconds": 2400, "act": 4, "longest_wait": 25, "offered": {}}
    run |= {"picked": dict.fromkeys(relics, 1), "damage_taken": dict.fromkeys(balance.FIELDS, 1)}
    outcomes = {seed: "won" if 5 * seed < percent_won else "lost" for seed in SEEDS}
    return {
        seed: run | {"outcome": outcome, "relics": {relics[seed]: 1}} | changes
        for seed, outcome in outcomes.items()
    }


def misses(rates=None, **changes):
    usual = dict.fromkeys(balance.PLAYERS, 60) | dict.fromkeys(balance.HANDICAPS, 45)
    usual |= {balance.TOP_RANK: 10, balance.RANDOM: 0} | (rates or {})
    tallies = {player: tally(rate, **changes) for player, rate in usual.items()}
    assert "| Target |" in next(balance.report({STANDARD: tallies}))
    return [target for target, is_met in balance.targets(STANDARD, tallies) if not is_met]


@pytest.mark.parametrize(
    ("player", "rate", "missed"),
    [
        ("witch", 70, []),
        ("witch", 75, ["smart wins 50–70% as the witch"]),
        ("rank 10", 0, ["smart wins 5–20% at rank 10"]),
        ("random", 5, ["random never wins"]),
        ("hits the leftmost", 50, ["'hits the leftmost' costs 15 points"]),
        ("has no buildings in arenas", 50, []),
        ("has no buildings in arenas", 55, ["'has no buildings in arenas' costs 10 points"]),
        ("favours stone", 30, ["'favours stone' wins 35%"]),
    ],
)
def test_the_tool_names_each_missed_win_rate(player, rate, missed):
    assert misses({player: rate}) == missed


@pytest.mark.parametrize(
    ("changes", "missed"),
    [
        ({"seconds": 1700}, "a win takes 30–45 minutes"),
        ({"act": 1}, "under 10% of runs end in act 1"),
        ({"longest_wait": 30}, "outside raids, never 30 s without a choice"),
        ({"damage_taken": {"raid": 1, "gate": 1}}, "a fifth of the damage comes from the day"),
        ({"relics": {"halo": 1}}, "no relic is in over half of the wins"),
        ({"picked": {}}, "each relic is picked"),
    ],
)
def test_the_tool_names_each_other_miss(changes, missed):
    assert misses(**changes) == [missed]


@pytest.mark.slow
def test_smart_gets_past_the_first_act_and_random_never_wins():
    sample = Sample(range(2))
    assert all(run["act"] > 1 for run in balance.measure(STANDARD, "knight", sample).values())
    assert balance.won(balance.measure(STANDARD, balance.RANDOM, sample)) == 0
