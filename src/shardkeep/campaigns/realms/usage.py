"""What counts as meeting or using an entry of Realms."""

from collections.abc import Iterator, Sequence

from shardkeep.campaigns.realms import events as realms
from shardkeep.campaigns.realms.codex import ITEM_TABLES
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.rules.shop import merchant_in_reach, stock
from shardkeep.campaigns.realms.state import HERO, Cause
from shardkeep.engine.core.messages import Event
from shardkeep.engine.core.usage import Usage, Use


class RealmsUsage(Usage):
    game: RealmsGame
    usable = (*ITEM_TABLES, "families", "attacks", "chests", "upgrades")
    meaning = (
        "Met: a mob woke or died, a move or a hazard struck, a place was entered, or an item was "
        "found or in a shop that was visited. Used: a weapon attacked, armour was put on, a "
        "potion was drunk, a chest was opened, or an upgrade was bought."
    )

    def __init__(self, game: RealmsGame) -> None:
        super().__init__(game)
        self._mobs: set[int] = set()  # met in this scene
        self._merchants: set[str] = set()  # likewise

    def at_start(self) -> Iterator[Use]:
        run = self.game.run
        yield from self._arrival()
        yield from (self._found(item.kind) for item in inventory.carried(run))
        yield from (self._found(flask.kind) for flask in run.hero.pouch if flask)
        yield from (Use("used", "armour", kind) for kind in run.rules.hero.equipped)

    def during(self, events: Sequence[Event]) -> Iterator[Use]:
        run = self.game.run
        for event in events:
            if not isinstance(event, realms.Ticked):
                yield from self._in(event)
        merchant = None if run.stage else merchant_in_reach(run)
        if merchant and merchant.kind not in self._merchants:
            self._merchants.add(merchant.kind)
            yield from map(self._found, stock(run, merchant.kind))

    def _in(self, event: Event) -> Iterator[Use]:
        run = self.game.run
        match event:
            case realms.Arrived():
                yield from self._arrival()
            case realms.Woke():
                for mob in (mob for mob in run.scene.mobs if mob.id == event.target):
                    yield from self._mob(mob.id, run.stats(mob).cause)
            case realms.Died() if event.name and event.target != HERO:
                yield from self._mob(event.target, event.name)
            case realms.Struck():
                yield Use("met", "moves", event.move)
                if event.cause.table == "hazards":
                    yield Use("met", "hazards", event.cause.kind)
            case realms.Afflicted():
                yield Use("met", "debuffs", event.debuff)
            case realms.LevelledUp():
                yield Use("met", "levels", str(event.level))
            case realms.Found():
                yield self._found(event.kind)
            case realms.Attacked():
                yield Use("used", "weapons", event.kind)
                yield Use("used", "families", event.family)
                yield Use("used", "attacks", event.attack)
            case realms.Equipped():
                yield Use("used", "armour", event.kind)
            case realms.Drank():
                yield Use("used", "potions", event.kind)
            case realms.Opened():
                yield Use("used", "chests", event.kind)
            case realms.Upgraded():
                yield Use("used", "upgrades", event.section)
            case realms.TradeUndone(trade="upgrade"):
                yield Use("used", "upgrades", event.kind, -1)

    def _arrival(self) -> Iterator[Use]:
        run = self.game.run
        self._mobs.clear()
        self._merchants.clear()
        yield from (Use("met", table, run.scene.region) for table in ("regions", "casts"))
        yield from (Use("met", "chests", chest.kind) for chest in run.scene.chests)
        if run.stage:
            yield Use("met", "stages", run.scene.stage)
            yield Use("met", "maps", run.stage.map)
            yield Use("met", "difficulties", run.stage.difficulty)
        else:
            yield Use("met", "hubs", run.scene.region)

    def _mob(self, mob_id: int, cause: Cause) -> Iterator[Use]:
        if mob_id not in self._mobs:
            self._mobs.add(mob_id)
            tables = self.game.run.tables
            tier = tables.mobs[cause.kind].tier
            yield Use("met", "mobs", cause.kind)
            yield Use("met", "elites", cause.elite)
            yield Use("met", "tiers", tier)
            yield Use("met", "sizes", tables.tiers[tier].size)

    def _found(self, kind: str) -> Use:
        tables = self.game.run.tables
        return Use("met", next(it for it in ITEM_TABLES if kind in getattr(tables, it)), kind)


USAGE = RealmsUsage
