"""Adds up what a full bag or hand has paid (L22, L27), and puts it into words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.content.schema import Content
from shardkeep.campaigns.loop.run import Run
from shardkeep.engine.core.messages import Event


@dataclass
class Payout:
    what: str  # "item" or "card"
    kinds: list[str] = field(default_factory=list)
    paid: Counter[str] = field(default_factory=Counter)

    def sentence(self, content: Content) -> str:
        holder, specs = (
            ("Bag", content.items) if self.what == "item" else ("Hand", content.buildings)
        )
        count = len(self.kinds)
        gone = specs[self.kinds[0]].name if count == 1 else f"{count} {self.what}s"
        pay = _amounts(self.paid["experience"], self.paid["gold"])
        return f"{holder} full: {gone} paid {pay}" if pay else f"{holder} full: lost {gone}"


def payouts(happened: Sequence[Event]) -> dict[str, Payout]:
    """What the bag and the hand paid during one command."""
    found: dict[str, Payout] = {}
    for event in happened:
        if isinstance(event, events.Overflowed):
            payout = found.setdefault(event.what, Payout(event.what))
            payout.kinds.append(event.kind)
            payout.paid.update(gold=event.gold, experience=event.experience)
    return found


def overflow_pay(run: Run) -> str:
    """What the bag pays for an item, as the end of a sentence."""
    pay = _amounts(run.options.overflow_xp, run.options.overflow_gold)
    return f", for {pay}." if pay else "."


def _amounts(experience: int, gold: int) -> str:
    amounts = ((experience, "XP"), (gold, "gold"))
    return " and ".join(f"{amount:,} {unit}" for amount, unit in amounts if amount)
