"""Checks on chance. Trials are seeded, so a check that passes always passes."""

from collections import Counter
from math import sqrt

DEVIATIONS = 3.5


def assert_rate(hits, trials, percent):
    """`hits` is `percent` of `trials`, and there were enough trials to tell."""
    expected = percent / 100
    tolerance = DEVIATIONS * sqrt(expected * (1 - expected) / trials)
    assert tolerance <= min(0.025, expected / 5), f"{trials} trials are too few for {percent}%"
    assert abs(hits / trials - expected) <= tolerance, f"{hits / trials:.2%}, not {percent}%"


def assert_even(outcomes, choices):
    """Every one of `choices` comes up equally often, and nothing else does."""
    counts, choices = Counter(outcomes), list(choices)
    assert set(counts) == set(choices)
    for choice in choices:
        assert_rate(counts[choice], counts.total(), 100 / len(choices))


def assert_rates(outcomes, percents):
    """Each outcome comes up at its percentage, and nothing else does."""
    counts = Counter(outcomes)
    assert set(counts) == set(percents)
    for outcome, percent in percents.items():
        assert_rate(counts[outcome], counts.total(), percent)
