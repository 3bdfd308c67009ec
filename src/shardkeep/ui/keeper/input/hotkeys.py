"""The digit that attacks each enemy. They rise from left to right, and seldom change."""

from collections.abc import Mapping, Sequence

from shardkeep.campaigns.keeper.view import Foe

HIGHEST = 9


def deal_digits(foes: Sequence[Foe], before: Mapping[int, int]) -> dict[int, int]:
    """By id. A newcomer follows its neighbour; if that will not do, all count from 1 again."""
    digits, last = {}, 0
    for foe in foes:
        digit = before.get(foe.id, max(foe.number, last + 1))
        if not last < digit <= HIGHEST:
            return {foe.id: place for place, foe in enumerate(foes, 1)}
        digits[foe.id] = last = digit
    return digits
