"""Adds up what a full bag or hand has paid (L22, L27), and puts it into words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.specs import Content
from shardkeep.engine.messages import Event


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
        amounts = ((self.paid["experience"], "XP"), (self.paid["gold"], "gold"))
        pay = " and ".join(f"{amount:,} {unit}" for amount, unit in amounts if amount)
        return f"{holder} full: {gone} paid {pay}" if pay else f"{holder} full: lost {gone}"


def payouts(happened: Sequence[Event]) -> dict[str, Payout]:
    """An overflow's pay is whatever is gained between it and the find that caused it."""
    found: dict[str, Payout] = {}
    paying = None
    for event in happened:
        if isinstance(event, events.Overflowed):
            paying = found.setdefault(event.what, Payout(event.what))
            paying.kinds.append(event.kind)
        elif isinstance(event, events.Gained) and event.id is not None:
            paying = None
        elif isinstance(event, events.Gained) and paying:
            paying.paid[event.what] += event.amount
    return found
