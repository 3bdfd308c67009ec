"""What counts as meeting or using an entry of Saga."""

from collections.abc import Iterator, Sequence

from shardkeep.campaigns.loop.events import Built
from shardkeep.engine.core.messages import Event
from shardkeep.engine.core.usage import Usage, Use
from shardkeep.saga import events as saga
from shardkeep.saga.game import SagaGame
from shardkeep.saga.state import HERO, Option, OptionKind

TABLES: dict[OptionKind, str] = {
    "relic": "relics",
    "card": "cards",
    "weapon": "weapons",
    "ware": "wares",
}
GIVING_UP = ("tithe", "replace")  # occasions on which the options are the hero's own


class SagaUsage(Usage):
    game: SagaGame
    usable = ("relics", "cards", "weapons", "wares", "shards", "families")
    meaning = (
        "Met: a creature appeared, a recipe was made, or it was offered or given. "
        "Used: it was picked or held from the start, or a shard acted."
    )

    def __init__(self, game: SagaGame) -> None:
        super().__init__(game)
        self._fighters: dict[int, str] = {}  # after the last command
        self._act = 0

    def at_start(self) -> Iterator[Use]:
        state, tables = self.game.state, self.game.run.tables
        hero = tables.heroes[state.hero.kind]
        yield Use("met", "heroes", state.hero.kind)
        yield from (Use("met", "ranks", kind) for kind in list(tables.ranks)[: state.rank])
        yield from (Use("met", "twists", kind) for kind in state.twists)
        for table, kind in (("weapons", hero.weapon), ("relics", hero.relic), ("cards", hero.card)):
            yield from (Use("met", table, kind), Use("used", table, kind))
        yield from self._offered(len(state.offers))

    def during(self, events: Sequence[Event]) -> Iterator[Use]:
        state = self.game.state
        for event in events:
            match event:
                case saga.Picked() if event.occasion not in GIVING_UP:
                    yield from (Use("used", *entry) for entry in self._entries(event.option))
                case saga.Planted():
                    built = (it for it in events if isinstance(it, Built))
                    yield from (
                        Use("met", "cards", it.kind) for it in built if it.id == event.building
                    )
                case saga.Combined():
                    yield Use("met", "recipes", event.recipe)
                case saga.ShardWon():
                    yield Use("met", "shards", event.kind)
                case saga.Fired():
                    yield Use("used", "shards", event.source)
        yield from self._offered(sum(isinstance(event, saga.Offered) for event in events))
        fighters = {key: it.kind for key, it in state.fighters.items() if key != HERO}
        for _, kind in fighters.items() - self._fighters.items():
            yield Use("met", "creatures", kind)
        acts = list(self.game.run.tables.acts)
        yield from (Use("met", "acts", kind) for kind in acts[self._act : state.act])
        self._fighters, self._act = fighters, state.act

    def _offered(self, count: int) -> Iterator[Use]:
        """The options of the newest offers."""
        for offer in self.game.state.offers[::-1][:count]:
            for option in () if offer.occasion in GIVING_UP else offer.options:
                yield from (Use("met", *entry) for entry in self._entries(option))

    def _entries(self, option: Option) -> Iterator[tuple[str, str]]:
        if option.what in TABLES:
            yield TABLES[option.what], option.kind
        if option.what == "relic":
            relic = self.game.run.tables.relics[option.kind]
            yield from (("families", family) for family in relic.families)


USAGE = SagaUsage
