"""What `shardkeep check` asks of Realms about a mod."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from functools import cached_property

from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.commands import Enter
from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.content.loading import audit_content
from shardkeep.campaigns.realms.content.schema import Potion, Tables, ticks
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules import inventory, portals, spawning, waking
from shardkeep.campaigns.realms.rules.stations import MERCHANTS
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import Flask, Mob, Scene
from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.inspector import Drawing, Inspector


def residents(content: Content, stage_id: str) -> list[str]:
    """The mobs that a stage may hold, its boss last."""
    tables, stage = content.tables, content.tables.stages[stage_id]
    tiers = [draw.tier for draw in stage.mobs.values() if draw.count]
    boss = [tables.regions[content.region_of(stage_id)].boss] if stage.boss else []
    return [kind for kind, mob in tables.mobs.items() if mob.tier in tiers] + boss


def arrange(run: Run, table: str, entry: str, *, at_the_end: bool) -> None:
    """The fight is in the stage's first room with mobs, or else in its last."""
    stages = list(run.tables.stages)
    stage = next((name for name in stages if entry in _uses(run.content, name, table)), stages[0])
    run.hero.level = min(run.tables.stages[stage].level_req, len(run.content.levels))
    run.hero.xp, run.hero.health = run.content.levels[run.hero.level - 1].xp_total, run.max_health
    run.state.scene = Scene(run.content.region_of(stage))
    run.survey()
    portals.enter(run, Enter(stage))
    at_the_end |= table == "mobs" and entry == run.region.boss
    host = (max if at_the_end else min)(run.scene.mobs, key=lambda mob: mob.room)
    _stand_by(run, host)
    if table in ("mobs", "elites", "moves"):
        _replace_mobs(run, host, table, entry)
    elif table in ("armour", "weapons", "potions"):
        _hand_over(run, entry)
    for mob in (mob for mob in run.scene.mobs if mob.room == host.room):
        waking.wake(run, mob)


def _uses(content: Content, stage_id: str, table: str) -> list[str]:
    """The ids of one table that a stage depends on."""
    stage, kinds = content.tables.stages[stage_id], residents(content, stage_id)
    tiers = [content.tables.mobs[kind].tier for kind in kinds]
    uses = {
        "stages": [stage_id],
        "maps": [stage.map],
        "difficulties": [stage.difficulty],
        "hazards": stage.hazards,
        "elites": stage.elites,
        "mobs": kinds,
        "tiers": tiers,
        "sizes": [content.tables.tiers[tier].size for tier in tiers],
    }
    return uses.get(table, [content.region_of(stage_id)])


def _stand_by(run: Run, mob: Mob) -> None:
    gap = run.breed(mob).radius + run.hero_radius + 1

    def error(spot: Point) -> float:
        return abs(length(spot[0] - mob.x, spot[1] - mob.y) - gap)

    run.hero.x, run.hero.y = min(run.layout.footholds(mob.room, run.hero_radius), key=error)
    run.scene.room, run.scene.seen = mob.room, [mob.room]


def _replace_mobs(run: Run, host: Mob, table: str, entry: str) -> None:
    """Two of them, one nearly dead, so that both its attacks and its death are played."""
    kind, elite = entry if table == "mobs" else host.kind, entry if table == "elites" else None
    spots = run.layout.footholds(host.room, run.content.radius(run.tables.mobs[kind].tier))
    at = min(spots, key=lambda spot: length(spot[0] - host.x, spot[1] - host.y), default=host.home)
    run.scene.mobs[:] = [mob for mob in run.scene.mobs if mob.room != host.room]
    dying, whole = (spawning.spawn(run, kind, at, host.room, elite) for _ in range(2))
    dying.health = 1
    if table == "moves":
        run.breed(whole).phases = [[entry]] * len(run.breed(whole).phases)


def _hand_over(run: Run, kind: str) -> None:
    spec = run.content.items[kind]
    if isinstance(spec, Potion):
        run.hero.pouch[0], run.hero.health = Flask(kind, 1), max(1, run.max_health // 3)
    elif inventory.room_for(run, kind):
        run.hero.worn[inventory.slot_of(spec)] = inventory.store(run, kind).id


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
            arrange(run, table, entry, at_the_end=seed % 2 == 1)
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
                for kind in residents(content, stage):
                    haunts[kind].add(content.region_of(stage))
        return haunts


INSPECTOR = RealmsInspector
