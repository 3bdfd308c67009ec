"""Which entries Saga has in the Codex, and what counts as having seen each."""

from collections.abc import Iterator, Sequence

from shardkeep.engine.core.codex import Codex, Sighting, Subject
from shardkeep.engine.core.messages import Event
from shardkeep.saga import events
from shardkeep.saga.content.schema import Ability, Power, Tables
from shardkeep.saga.game import SagaGame
from shardkeep.saga.state import HERO, OptionKind
from shardkeep.saga.text.keywords import glossary, keywords_of

KEYWORDS = "keywords"
RANKS, RARITIES = ("lesser", "chief", "boss"), ("common", "rare", "cursed")
OFFERED: dict[OptionKind, str] = {
    "relic": "relics",
    "card": "cards",
    "weapon": "weapons",
    "boss": "creatures",
    "ware": "wares",
}
BRING_NEW_THINGS = (events.Offered, events.Picked, events.PhaseBegan, events.Combined)
ALWAYS_KNOWN = ("might", "beat")  # keywords


def relics_by_family(tables: Tables) -> list[str]:
    """Each family's own from common to cursed, then the duos, and last those of the heroes."""
    order = list(tables.families)

    def place(kind: str) -> tuple[int, list[int], int]:
        relic = tables.relics[kind]
        families = sorted(map(order.index, relic.families))
        return len(families) or 3, families, RARITIES.index(relic.rarity)

    return sorted(tables.relics, key=place)


class SagaCodex(Codex):
    game: SagaGame

    def subjects(self) -> Iterator[Subject]:
        tables = self.game.run.tables
        cards = sorted(tables.cards, key=lambda kind: not tables.cards[kind].lair)
        creatures = sorted(tables.creatures, key=lambda it: RANKS.index(tables.creatures[it].rank))
        yield from (Subject("relics", "relics", kind) for kind in relics_by_family(tables))
        yield from (Subject("buildings", "cards", kind) for kind in cards)
        yield from (Subject("buildings", "recipes", kind) for kind in tables.recipes)
        yield from (Subject("creatures", "creatures", kind) for kind in creatures)
        for table in ("weapons", "shards", "wares"):
            yield from (Subject("items", table, kind) for kind in getattr(tables, table))
        yield from (Subject("keywords", KEYWORDS, word) for word in glossary(tables.rules))

    def sightings(self, events: Sequence[Event]) -> Iterator[Sighting]:
        """What the player has now seen. A plain step or tick can bring only a creature."""
        state = self.game.state
        yield from (("creatures", it.kind) for key, it in state.fighters.items() if key != HERO)
        if events and not any(isinstance(event, BRING_NEW_THINGS) for event in events):
            return
        yield from ((KEYWORDS, word) for word in ALWAYS_KNOWN)
        for table, kind in self._in_sight():
            yield from self._with_keywords(table, kind)

    def _in_sight(self) -> Iterator[Sighting]:
        state, hero = self.game.state, self.game.state.hero
        yield "weapons", hero.weapon.kind
        yield from (("relics", held.kind) for held in (*hero.relics, *state.tithed))
        yield from (("shards", kind) for kind in hero.shards)
        yield from (("cards", card.kind) for card in state.road.hero.hand)
        yield from (
            ("cards", self.game.run.content.card_id(it.kind)) for it in state.road.buildings
        )
        yield from (("recipes", kind) for kind in state.tally.recipes)
        yield from (("creatures", kind) for kind in state.tally.kills)
        for option in state.offers[-1].options if state.offers else ():
            if option.what in OFFERED:
                yield OFFERED[option.what], option.kind
            if option.what == "boss":
                yield "shards", self.game.run.content.shard_of(option.kind)

    def _with_keywords(self, table: str, kind: str) -> Iterator[Sighting]:
        tables = self.game.run.tables
        spec = getattr(tables, table)[kind]
        if (table, kind) not in self._spotted and isinstance(spec, Ability | Power):
            used = keywords_of(tables.rules, spec)
            yield from ((KEYWORDS, key) for key, it in glossary(tables.rules).items() if it in used)
        yield table, kind


CODEX = SagaCodex
