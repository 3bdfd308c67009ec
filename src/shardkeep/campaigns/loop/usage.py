"""What counts as meeting or using an entry of Loop."""

from collections.abc import Iterator, Sequence

from shardkeep.campaigns.loop import events as loop
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.engine.core.messages import Event
from shardkeep.engine.core.usage import Usage, Use


class LoopUsage(Usage):
    game: LoopGame
    usable = ("buildings", "items")
    meaning = (
        "Met: an enemy appeared, a card or an item was found, or a shop stocked it. "
        "Used: it was built, worn, drunk, or spent to save the hero."
    )

    def at_start(self) -> Iterator[Use]:
        state = self.game.state
        yield Use("met", "modes", self.game.setup.mode)
        yield from (Use("met", "buildings", building.kind) for building in state.buildings)
        for item in state.hero.worn.values():
            yield from (Use("met", "items", item.kind), Use("used", "items", item.kind))

    def during(self, events: Sequence[Event]) -> Iterator[Use]:
        state = self.game.state
        is_trade = any(isinstance(event, loop.Bought) for event in events)
        for event in events:
            match event:
                case loop.Spawned():
                    yield Use("met", "enemies", event.kind)
                case loop.Infected():
                    yield Use("met", "enemies", self._kind_of(event.successor, events))
                case loop.Gained(what="card"):
                    yield Use("met", "buildings", event.kind)
                case loop.Gained(what="item") if not is_trade:
                    yield Use("met", "items", event.kind)
                case loop.ShopOpened() if state.shop:
                    yield from (Use("met", "items", kind) for kind in state.shop.buying)
                case loop.Built():
                    yield Use("used", "buildings", event.kind)
                case loop.BuildUndone():
                    yield Use("used", "buildings", event.kind, -1)
                case loop.Equipped() | loop.Drank() | loop.Revived():
                    yield Use("used", "items", event.kind)

    def _kind_of(self, enemy_id: int, events: Sequence[Event]) -> str | None:
        """An enemy's kind, even if it died in the round in which it appeared."""
        kinds = {enemy.id: enemy.kind for enemy in self.game.state.all_enemies()}
        kinds |= {event.target: event.kind for event in events if isinstance(event, loop.Died)}
        return kinds.get(enemy_id)


USAGE = LoopUsage
