"""How many runs the smart bot needs for each unlock and for the victory, against a budget."""

from collections.abc import Iterator
from typing import NamedTuple

from balancing.results import Target, heading, row


class Grind(NamedTuple):
    per_unlock: float
    per_victory: float

    def targets(self, budget: "Grind") -> Iterator[Target]:
        for figure, most, prize in zip(self, budget, ("an unlock", "the victory"), strict=True):
            yield f"smart needs at most {most:g} runs for {prize}", figure <= most


NONE = Grind(0, 0)


def report(run: str, unlock: str, grinds: dict[str, Grind], budget: Grind) -> Iterator[str]:
    yield f"\nA run is {run}, and an unlock is {unlock}.\n"
    yield heading("`smart`'s runs", "Per unlock", "Per victory")
    for name, grind in (
        *((f"`{name}`", grind) for name, grind in grinds.items()),
        ("Budget", budget),
    ):
        yield row(name, *(f"{figure:.1f}" for figure in grind))
