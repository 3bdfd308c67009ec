"""Figures, rounded for reading."""

from shardkeep.text import number


def amount(value: float) -> str:
    return number(round(value) if abs(value) >= 100 else round(value, 2) + 0)


def change(value: float) -> str:
    return f"+{amount(value)}" if round(value, 2) > 0 else amount(value)


def percent(share: float) -> str:
    return f"{number(round(share * 100, 1))}%"


def points(share: float) -> str:
    """A difference between two percentages."""
    return f"{change(round(share * 100, 1))} pts"
