"""Which entries Keeper has in the Codex, and what counts as having seen each."""

from collections.abc import Iterator, Sequence

from shardkeep.campaigns.keeper.checks import summon_chains
from shardkeep.campaigns.keeper.events import Spawned
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.rules.shop import why_token_shop_is_shut
from shardkeep.engine.core.codex import Codex, Sighting, Subject
from shardkeep.engine.core.messages import Event

SECRETS = "secrets"  # seen behaviours, which have no pages but complete an enemy's (K33)


class KeeperCodex(Codex):
    game: KeeperGame

    def subjects(self) -> Iterator[Subject]:
        tables, met = self.game.run.tables, summon_chains.reachable(self.game.run.content)
        yield from (Subject("creatures", "enemies", kind) for kind in tables.enemies if kind in met)
        yield from (Subject("items", "items", kind) for kind in tables.items)
        yield from (Subject("items", "shards", kind) for kind in tables.shards)
        yield from (Subject("places", "locations", kind) for kind in tables.locations)

    def sightings(self, events: Sequence[Event]) -> Iterator[Sighting]:
        run, state = self.game.run, self.game.state
        yield from (("enemies", event.kind) for event in events if isinstance(event, Spawned))
        yield from (("enemies", kind) for kind in state.beaten)
        yield from ((SECRETS, kind) for kind in state.witnessed)
        yield from (("items", item.kind) for item in state.items)
        yield from (("shards", kind) for kind in state.shards)
        if battle := state.battle:
            yield "locations", battle.location
            yield from (("enemies", enemy.kind) for enemy in battle.enemies)
            yield from (("items", item.kind) for item in battle.prizes)
            return
        yield "locations", state.location
        yield from (("items", item.kind) for item in state.stock)
        if not why_token_shop_is_shut(run):
            yield from (("shards", kind) for kind in run.tables.shards)


CODEX = KeeperCodex
