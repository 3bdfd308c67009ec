"""Lists Loop's subjects for the Codex, and tells when the player has seen each."""

from collections.abc import Iterator, Sequence

from shardkeep.campaigns.loop.events import Gained, Recruited, Spawned
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.state import GOLD_PILE
from shardkeep.engine.core.codex import Codex, Sighting, Subject
from shardkeep.engine.core.messages import Event

# These two have their numbers in rules.toml.
SOLDIER, CASTLE = ("rules", "soldier"), ("rules", "shop")


class LoopCodex(Codex):
    game: LoopGame

    def subjects(self) -> Iterator[Subject]:
        content = self.game.run.content
        yield from (Subject("creatures", "enemies", kind) for kind in content.enemies)
        yield Subject("creatures", *SOLDIER)
        yield from (Subject("items", "items", kind) for kind in content.items)
        yield Subject("buildings", *CASTLE)
        yield from (Subject("buildings", "buildings", kind) for kind in content.buildings)
        yield from (Subject("places", "worlds", kind) for kind in content.worlds)

    def sightings(self, events: Sequence[Event]) -> Iterator[Sighting]:
        run, state = self.game.run, self.game.state
        if not events:
            yield from self._survey()
        for event in events:
            match event:
                case Spawned():
                    yield "enemies", event.kind
                case Recruited():
                    yield SOLDIER
                case Gained(kind=str(kind)):
                    yield "buildings" if event.what == "card" else "items", kind
        # No event names these.
        yield from (("items", kind) for kind in state.pickups.values() if kind != GOLD_PILE)
        if state.shop:
            yield from (("items", kind) for kind in state.shop.buying)
        if "weapon" not in run.hero.worn:
            yield "items", run.rules.hero.unarmed

    def _survey(self) -> Iterator[Sighting]:
        state, hero = self.game.state, self.game.state.hero
        if (world := self.game.setup.world_id) in self.game.run.content.worlds:
            yield "worlds", world
        yield CASTLE
        yield from (("buildings", building.kind) for building in state.buildings)
        yield from (("buildings", card.kind) for card in hero.hand)
        yield from (("items", item.kind) for item in (*hero.worn.values(), *hero.bag))
        yield from (("enemies", kind) for kind in state.kills)
        yield from (("enemies", enemy.kind) for enemy in state.all_enemies())
        if state.soldiers:
            yield SOLDIER


CODEX = LoopCodex
