"""Keeps count of what the hero and each building have done (L42)."""

from collections.abc import Iterable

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


def credits_of_kind(state: State, kind: str) -> dict[int, Credit]:
    """By id and the best first: all that stand, idle or not, and any that worked and wore out."""
    alike = {each.id: Credit(kind) for each in state.buildings if each.kind == kind}
    alike |= {key: credit for key, credit in state.credits.items() if credit.kind == kind}
    return dict(sorted(alike.items(), key=lambda pair: _rank(pair[1])))


def credits_by_kind(state: State) -> list[tuple[Credit, int]]:
    """The sum and the number of each kind of building that has any credit, the best first."""
    kinds = dict.fromkeys(credit.kind for credit in state.credits.values())
    groups = {kind: credits_of_kind(state, kind).values() for kind in kinds}
    sums = [(summed(kind, alike), len(alike)) for kind, alike in groups.items()]
    return sorted(sums, key=lambda pair: _rank(pair[0]))


def summed(kind: str, alike: Iterable[Credit]) -> Credit:
    total = Credit(kind)
    for credit in alike:
        total.damage += credit.damage
        total.healing += credit.healing
        total.bred += credit.bred
    return total


def _rank(credit: Credit) -> tuple[int, int, int]:
    return -credit.damage, -credit.healing, -credit.bred
