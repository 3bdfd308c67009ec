"""What `shardkeep check` asks of Keeper about a mod."""

from collections.abc import Iterator

from msgspec.structs import replace

from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.checks import summon_chains
from shardkeep.campaigns.keeper.content.loading import HAZARDS, PERKS, TRAITS, audit_content
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.encounter import Hero, KeeperEncounter, Opponent
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.state import Item
from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.core.inspector import Drawing, Inspector
from shardkeep.text import all_of, tr

LEVEL = 30  # a trial's hero outlasts several turns of a boss
LONG_BATTLE_STAGE = 15  # where an ordinary party lasts several turns against him


class KeeperInspector(Inspector):
    tables = Tables.__struct_fields__
    behaviours = {"enemies": TRAITS, "quirks": TRAITS, "locations": HAZARDS, "items": PERKS}
    trial_steps = 60

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        self._content = audit_content(audit)

    def drawings(self) -> Iterator[Drawing]:
        for table in ("enemies", "items", "shards", "locations"):
            yield from ((table, kind, kind) for kind in getattr(self._content.tables, table))

    def flaws(self) -> Iterator[Fault]:
        written = self.mods[-1].tables.get("enemies", {})
        for ring in summon_chains.endless_cycles(self._content):
            first = next((index for index, (kind, _) in enumerate(ring) if kind in written), 0)
            (kind, key), *others = ring[first:] + ring[:first]
            cause = tr("it splits into itself without end")
            if way := all_of(other for other, _ in others):
                cause = tr("it splits into itself without end, by way of {others}", others=way)
            yield "enemies", f"{kind}.does.{key}", cause

    def oddities(self) -> Iterator[Fault]:
        met = summon_chains.reachable(self._content)
        yield from self._odd_enemies(met)
        yield from self._odd_parties()
        yield from self._odd_items(met)

    def _odd_enemies(self, met: set[str]) -> Iterator[Fault]:
        for kind, spec in self._content.tables.enemies.items():
            shard = tr('an entry in shards.toml with `boss = "{kind}"`', kind=kind)
            if spec.rank == "boss" and spec.home:
                remark = tr(
                    "its `home` puts this boss in ordinary parties; a boss's stage needs {entry}",
                    entry=shard,
                )
                yield "enemies", kind, remark
            elif spec.rank == "boss" and kind not in met:
                yield "enemies", kind, tr("it never appears; a boss needs {entry}", entry=shard)
            elif kind not in met:
                remark = tr("it never appears; give it a `home`, or have another bring it")
                yield "enemies", kind, remark

    def _odd_parties(self) -> Iterator[Fault]:
        tables = self._content.tables
        drawn = {party for parties in self._content.parties.values() for party in parties}
        for kind, party in tables.parties.items():
            if len(party.members) > tables.rules.party.size:
                yield "parties", kind, tr("it never appears; it has more members than `party.size`")
            elif party not in drawn:
                yield "parties", kind, tr("it never appears; give its members the same `home`")

    def _odd_items(self, met: set[str]) -> Iterator[Fault]:
        traits = [trait for kind in met for trait in self._content.enemies[kind].values()]
        traits += [trait for quirk in self._content.quirks.values() for trait in quirk.values()]
        dropped = {getattr(trait, "item", None) for trait in traits}
        for kind, item in self._content.tables.items.items():
            if kind in dropped:
                continue
            if not item.sold_in:
                yield "items", kind, tr("it never appears; give it a `sold_in`, or have it dropped")
            elif not item.is_sold_on(max(1, item.sold_from)):
                yield "items", kind, tr("it never appears; raise its `sold_until`")

    def trial(self, table: str, entry: str, seed: int) -> KeeperGame:
        mode, scene = self._mode_for(table, entry), self._scene_for(table, entry)
        if scene is None:
            return CAMPAIGN.start(seed, mode, None, self.mods)
        return CAMPAIGN.start_encounter(replace(scene, seed=seed, mode=mode, mods=self.mods))

    def _scene_for(self, table: str, entry: str) -> KeeperEncounter | None:
        """`None` for what an ordinary game meets at once."""
        tables, hero = self._content.tables, Hero(level=LEVEL)
        match table:
            case "enemies" | "speeches":
                return KeeperEncounter(hero=hero, party=self._pair_of(entry))
            case "parties":
                members = tables.parties[entry].members[: tables.rules.party.most]
                return KeeperEncounter(hero=hero, party=[Opponent(kind) for kind in members])
            case "quirks":
                native = self._content.natives[None][0]
                return KeeperEncounter(hero=hero, party=self._pair_of(native, entry))
            case "locations":
                return KeeperEncounter(hero=hero, location=entry, stage=LONG_BATTLE_STAGE)
            case "items":
                hero = replace(hero, items=[Item(entry)])
            case "tiers":
                hero = replace(hero, items=[Item(next(iter(tables.items)), entry)])
            case "shards":
                hero = replace(hero, shards=[entry])
            case "rules" if entry == "keeper":
                return KeeperEncounter(hero=hero, act=1)
            case "rules" if entry == "bosses":
                boss = next(iter(tables.shards.values())).boss
                return KeeperEncounter(hero=hero, boss=boss, stage=tables.rules.bosses.every)
            case _:
                return None
        return KeeperEncounter(hero=hero, stage=LONG_BATTLE_STAGE)

    def _pair_of(self, kind: str, quirk: str | None = None) -> list[Opponent]:
        """Two of a kind, one nearly dead, so that both its turns and its death are played."""
        pair = [Opponent(kind, quirk, health=1), Opponent(kind, quirk)]
        return pair[: self._content.tables.rules.party.most]

    def _mode_for(self, table: str, entry: str) -> str | None:
        if table == "modes":
            return entry
        modes = self._content.tables.modes.items()
        suited = (kind for kind, mode in modes if mode.has_tiers and mode.has_quirks)
        return next(suited, None) if table in ("tiers", "quirks") or entry == "wild" else None


INSPECTOR = KeeperInspector
