"""What counts as meeting or using an entry of Keeper."""

from collections.abc import Iterator, Sequence

from shardkeep.campaigns.keeper import events as keeper
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.state import Item
from shardkeep.engine.core.messages import Event
from shardkeep.engine.core.usage import Usage, Use


class KeeperUsage(Usage):
    game: KeeperGame
    usable = ("items", "tiers", "shards")
    meaning = (
        "Met: it came into a battle, was dropped, or was stocked by a shop. "
        "Used: the hero carried it into a battle."
    )

    def at_start(self) -> Iterator[Use]:
        yield Use("met", "modes", self.game.setup.mode)
        yield from _met(self.game.state.stock)

    def during(self, events: Sequence[Event]) -> Iterator[Use]:
        for event in events:
            match event:
                case keeper.BattleStarted():
                    yield from self._battle(event.location)
                case keeper.Spawned():
                    yield Use("met", "enemies", event.kind)
                    yield Use("met", "quirks", event.who.quirk)
                case keeper.Spoke():
                    yield Use("met", "speeches", event.kind)
                case keeper.Gained(what="item") if event.who and event.who.item:
                    yield from _met([event.who.item])
                case keeper.Gained(what="shard"):
                    yield Use("met", "shards", event.kind)
                case keeper.Bought() if event.who.how == "shard":
                    yield Use("met", "shards", event.kind)
                case keeper.TradeUndone(currency="tokens"):
                    yield Use("met", "shards", event.kind, -1)
                case keeper.BattleEnded() if event.end != "fled":  # which keeps the stock
                    yield from _met(self.game.state.stock)

    def _battle(self, location: str) -> Iterator[Use]:
        state = self.game.state
        yield Use("met", "locations", location)
        if not (state.battle and state.battle.act):
            members = sorted(member.kind for member in state.party if not member.is_summoned)
            for kind, party in self.game.run.tables.parties.items():
                if sorted(party.members) == members:
                    yield Use("met", "parties", kind)
        yield from (Use("used", "items", kind) for kind in {item.kind for item in state.items})
        yield from (Use("used", "tiers", tier) for tier in {item.tier for item in state.items})
        yield from (Use("used", "shards", kind) for kind in state.shards)


def _met(items: list[Item]) -> Iterator[Use]:
    for item in items:
        yield from (Use("met", "items", item.kind), Use("met", "tiers", item.tier))


USAGE = KeeperUsage
