"""What has a page in Realms' Codex, and when the player has seen it.

A mob has another name and drawing in each region, so its id here is `<region>.<mob>`.
"""

from collections.abc import Iterator, Sequence

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.events import Arrived, Died, Gained
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.rules.shop import merchant_in_reach, stock
from shardkeep.campaigns.realms.state import HERO
from shardkeep.engine.core.codex import Codex, Sighting, Subject
from shardkeep.engine.core.messages import Event

LOOK_EVERY = 12  # ticks between looks round a stage, which would be too slow for every tick
ITEM_TABLES = ("weapons", "armour", "potions")


def stages_by_mob(content: Content) -> dict[str, list[str]]:
    """The stages in which each mob of each region may be drawn (R27)."""
    tables, found = content.tables, dict[str, list[str]]()
    residents = {name: set(content.residents(name)) for name in tables.stages}
    for region_id in tables.regions:
        stages = [it for name in content.maps_of(region_id) for it in content.stages_of(name)]
        for kind in tables.mobs:
            if homes := [name for name in stages if kind in residents[name]]:
                found[f"{region_id}.{kind}"] = homes
    return found


class RealmsCodex(Codex):
    game: RealmsGame

    def __init__(self, game: RealmsGame) -> None:
        super().__init__(game)
        self._browsed: set[tuple[str, str]] = set()  # regions, with their merchants

    def subjects(self) -> Iterator[Subject]:
        content, tables = self.game.run.content, self.game.run.tables
        yield from (Subject("creatures", "mobs", kind) for kind in stages_by_mob(content))
        posted = {elite for stage in tables.stages.values() for elite in stage.elites}
        yield from (Subject("creatures", "elites", it) for it in tables.elites if it in posted)
        for table in ITEM_TABLES:
            yield from (Subject("items", table, kind) for kind in getattr(tables, table))
        for region in tables.regions:
            yield Subject("places", "hubs", region)
            maps = filter(content.stages_of, content.maps_of(region))
            yield from (Subject("places", "maps", name) for name in maps)

    def sightings(self, events: Sequence[Event]) -> list[Sighting]:
        run = self.game.run
        seen = [] if events else [*self._everything_known()]
        for event in events:
            if isinstance(event, Arrived):
                seen += self._everything_known()
            elif isinstance(event, Died) and event.target != HERO:  # perhaps between two looks
                seen.append(("mobs", f"{run.scene.region}.{event.kind}"))
            elif isinstance(event, Gained) and event.kind:
                seen.append(self._item(event.kind))
        if not run.stage:
            seen += self._wares()
        if not run.state.tick % LOOK_EVERY:
            seen += self._in_view()
        return seen

    def _everything_known(self) -> Iterator[Sighting]:
        run = self.game.run
        yield from (("maps", run.tables.stages[stage].map) for stage in run.state.tally.clears)
        yield ("maps", run.stage.map) if run.stage else ("hubs", run.scene.region)
        yield from (self._item(item.kind) for item in inventory.carried(run))
        yield from (self._item(flask.kind) for flask in run.hero.pouch if flask)
        yield from self._in_view()

    def _in_view(self) -> Iterator[Sighting]:
        run = self.game.run
        for mob in view.mobs_in_view(run):
            yield "mobs", f"{run.scene.region}.{mob.kind}"
            if mob.elite:
                yield "elites", mob.elite
        yield from (self._item(it.kind) for it in run.scene.loot if run.is_in_view(it.x, it.y))

    def _wares(self) -> list[Sighting]:
        """The stock of a merchant who has come within reach for the first time."""
        run = self.game.run
        merchant = merchant_in_reach(run)
        if not merchant or (shop := (run.scene.region, merchant.kind)) in self._browsed:
            return []
        self._browsed.add(shop)
        return [self._item(kind) for kind in stock(run, merchant.kind)]

    def _item(self, kind: str) -> Sighting:
        tables = self.game.run.tables
        return next(table for table in ITEM_TABLES if kind in getattr(tables, table)), kind


CODEX = RealmsCodex
