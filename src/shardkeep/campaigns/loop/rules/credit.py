"""Keeps count of what the hero and each building have done (L42)."""

from collections import Counter

from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Credit, State


def credit_of(run: Run, building_id: int) -> Credit:
    state = run.state
    if building_id not in state.credits:
        kind = next(each.kind for each in state.buildings if each.id == building_id)
        state.credits[building_id] = Credit(kind)
    return state.credits[building_id]


def credit_damage(run: Run, source: int, amount: int) -> None:
    """`source` is the hero's id or a building's."""
    if source == HERO:
        run.state.hero_damage += amount
    elif amount:
        credit_of(run, source).damage += amount


def credits_by_kind(state: State) -> list[tuple[Credit, int]]:
    """The sum for each kind of building and how many took part, the most damage first."""
    sums: dict[str, Credit] = {}
    for credit in state.credits.values():
        total = sums.setdefault(credit.kind, Credit(credit.kind))
        total.damage += credit.damage
        total.healing += credit.healing
        total.bred += credit.bred
    counts = Counter(credit.kind for credit in state.credits.values())
    ranked = sorted(sums.values(), key=lambda total: (-total.damage, -total.healing, -total.bred))
    return [(total, counts[total.kind]) for total in ranked]
