"""What `shardkeep check` asks of Realms about a mod."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from functools import cached_property

from shardkeep.campaigns.realms import trials
from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.loading import audit_content
from shardkeep.campaigns.realms.rules.stations import MERCHANTS
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.specs import Tables, ticks
from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.inspector import Drawing, Inspector


class RealmsInspector(Inspector):
    tables = Tables.__struct_fields__
    trial_steps = ticks(8)

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        self._content = audit_content(audit)

    def drawings(self) -> Iterator[Drawing]:
        tables = self._content.tables
        for region, cast in tables.casts.items():
            for kind, role in cast.items():
                yield "casts", f"{region}.{kind}.sprite", role.sprite
        for kind, regions in self._haunts.items():
            cast_in = [region for region, cast in tables.casts.items() if kind in cast]
            if not cast_in or not regions <= set(cast_in):
                yield "mobs", kind, kind
        for table in ("armour", "weapons", "potions"):
            yield from ((table, kind, kind.lower()) for kind in getattr(tables, table))
        for kind, potion in tables.potions.items():
            if potion.duration_s:
                yield "potions", f"{kind}.kind", f"status_{potion.kind}"
        for kind in tables.chests:
            yield from (("chests", kind, f"chest_{kind}{end}") for end in ("", "_open"))
        for region in tables.regions:
            yield from (("regions", region, f"{merchant}_{region}") for merchant in MERCHANTS)
        for kind, hazard in tables.hazards.items():
            if hazard.at != "hero":
                yield "hazards", kind, kind
            if hazard.at != "turrets":
                yield "hazards", kind, f"{kind}_strike"

    def oddities(self) -> Iterator[Fault]:
        tables = self._content.tables
        for kind in (kind for kind, regions in self._haunts.items() if not regions):
            yield "mobs", kind, "it never appears, because no stage draws from its tier"
        for table in ("elites", "hazards"):
            listed = [name for stage in tables.stages.values() for name in getattr(stage, table)]
            for kind in (kind for kind in getattr(tables, table) if kind not in listed):
                yield table, kind, f"it never appears, because no stage lists it in `{table}`"

    def trial(self, table: str, entry: str, seed: int) -> RealmsGame:
        first = self._first_game
        run = Run(first.run.content, deepcopy(first.state), Dice(seed))
        if table and table not in ("hubs", "upgrades"):
            trials.arrange(run, table, entry, at_the_end=seed % 2 == 1)
        return RealmsGame(first.setup, run)

    @cached_property
    def _first_game(self) -> RealmsGame:
        """Trials copy it, because loading the content again is slower than playing one."""
        return CAMPAIGN.start(0, None, None, self.mods)

    @cached_property
    def _haunts(self) -> dict[str, set[str]]:
        """The regions in which each mob appears."""
        content = self._content
        haunts: dict[str, set[str]] = {kind: set() for kind in content.tables.mobs}
        for stage in content.tables.stages:
            with suppress(KeyError):  # an unknown id, which the audit has reported
                for kind in trials.residents(content, stage):
                    haunts[kind].add(content.region_of(stage))
        return haunts


INSPECTOR = RealmsInspector
