"""What a full bag or hand gave up during one command, and the sentence that tells of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.text.descriptions import overflow_pay
from shardkeep.engine.core.messages import Event
from shardkeep.text import Plural, tr, tr_later


@dataclass
class Payout:
    what: str  # "item" or "card"
    kinds: list[str] = field(default_factory=list)
    paid: Counter[str] = field(default_factory=Counter)

    def sentence(self, content: Content) -> str:
        count, pay = len(self.kinds), overflow_pay(self.paid["experience"], self.paid["gold"])
        if self.what == "item":
            name = content.items[self.kinds[0]].name
            several = Plural("{count} item", "{count} items")
            paid, lost = tr_later("Bag full: {gone} paid {pay}"), tr_later("Bag full: lost {gone}")
        else:
            name = content.buildings[self.kinds[0]].name
            several = Plural("{count} card", "{count} cards")
            paid, lost = (
                tr_later("Hand full: {gone} paid {pay}"),
                tr_later("Hand full: lost {gone}"),
            )
        gone = name if count == 1 else tr(several, count=count)
        return tr(paid if pay else lost, gone=gone, pay=pay)


def payouts(happened: Sequence[Event]) -> dict[str, Payout]:
    """What the bag and the hand paid during one command."""
    found: dict[str, Payout] = {}
    for event in happened:
        if isinstance(event, events.Overflowed):
            payout = found.setdefault(event.what, Payout(event.what))
            payout.kinds.append(event.kind)
            payout.paid.update(gold=event.gold, experience=event.experience)
    return found
