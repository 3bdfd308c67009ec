import statistics

import pytest
from hypothesis import given, settings, strategies

from shardkeep.lab.analysis.statistics import Distribution, paired_means, paired_rates, wilson


def distribution(values):
    made = Distribution()
    for value in values:
        made.add(value)
    return made


@pytest.mark.parametrize(
    ("wins", "runs", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)],
)
def test_wilson_intervals(wins, runs, low, high):
    assert wilson(wins, runs) == pytest.approx((wins / runs, low, high), abs=1e-4)


def test_paired_rates_count_only_the_seeds_that_changed():
    # 8/102 ± 1.96 × sqrt((12/102 − (8/102)²) / 102)
    assert paired_rates(9, 1, 100) == pytest.approx((0.08, 0.0136, 0.1432), abs=1e-4)
    assert paired_rates(29, 21, 100).holds_zero


def test_no_change_in_a_few_seeds_does_not_prove_that_there_is_none():
    assert paired_rates(0, 0, 10) == pytest.approx((0, -0.231, 0.231), abs=1e-3)


@pytest.mark.parametrize(("pairs", "student"), [(2, 12.706), (10, 2.262), (11, 2.228), (31, 2.042)])
def test_paired_means_widen_for_few_pairs(pairs, student):
    mean, low, high = paired_means(distribution(range(pairs)))
    margin = student * statistics.stdev(range(pairs)) / pairs**0.5
    assert mean == (pairs - 1) / 2
    assert (mean - low, high - mean) == pytest.approx((margin, margin), rel=0.002)


def test_one_pair_has_no_interval():
    assert paired_means(distribution([5])) is None


@pytest.mark.slow
@settings(deadline=None)
@given(strategies.lists(strategies.integers(-9, 9), min_size=2))
def test_a_distribution_agrees_with_the_list_that_it_does_not_keep(values):
    found = distribution(values)
    expected = statistics.median(values), statistics.mean(values), statistics.variance(values)
    assert (found.median, found.mean, found.variance) == pytest.approx(expected)


def test_the_middle_leaves_out_a_tenth_at_each_end():
    assert distribution(range(1, 21)).middle_80 == (3, 18)
