"""For `shardkeep check`: the drawings that a mod needs, its unused entries, and trial fights."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.content.schema import Tables, ticks
from shardkeep.campaigns.realms.encounter import HeroSetup, MobSetup, RealmsEncounter, Stack
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules import spawning
from shardkeep.campaigns.realms.rules.stations import MERCHANTS
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import Mob
from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.inspector import Drawing, Inspector
from shardkeep.text import tr


def trial_encounter(
    content: Content, mods: list[Mod], table: str, entry: str, seed: int
) -> RealmsEncounter:
    """A fight that meets an entry, in the first room with mobs, or for odd seeds the last."""
    stages = content.tables.stages
    using = (name for name in stages if entry in _uses(content, name, table))
    stage = next(using, next(iter(stages)))
    hero = _hero_with(content, min(stages[stage].level_req, len(content.levels)), table, entry)
    plain = RealmsEncounter(seed=seed, mods=mods, stage=stage, hero=hero)
    run = CAMPAIGN.start_encounter(plain).run  # to see where the stage puts its mobs
    is_at_the_end = seed % 2 == 1 or (table == "mobs" and entry == run.region.boss)
    host = (max if is_at_the_end else min)(run.scene.mobs, key=lambda mob: mob.room)
    mobs = [
        MobSetup(
            m.kind, m.room, _in_room(run, m.room, m.home), m.elite, is_awake=m.room == host.room
        )
        for m in run.scene.mobs
    ]
    if table in ("mobs", "elites", "moves"):
        kind = entry if table == "mobs" else host.kind
        if at := _spot_near(run, host, spawning.radius_of(run, kind), gap=0):
            elite, move = entry if table == "elites" else None, entry if table == "moves" else None
            whole = MobSetup(kind, host.room, at, elite, move, is_awake=True)
            # One is nearly dead, so that both its attacks and its death are played.
            mobs = [
                *(mob for mob in mobs if mob.room != host.room),
                replace(whole, health=1),
                whole,
            ]
    gap = run.stats(host).radius + run.hero_radius + 1
    return replace(plain, mobs=mobs, room=host.room, at=_spot_near(run, host, run.hero_radius, gap))


def _uses(content: Content, stage_id: str, table: str) -> list[str]:
    """The ids of one table that a stage depends on."""
    stage, kinds = content.tables.stages[stage_id], content.residents(stage_id)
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


def _hero_with(content: Content, level: int, table: str, entry: str) -> HeroSetup:
    """A hero who wears the entry if it is gear, or is hurt and carries it if it is a potion."""
    if table in ("families", "attacks") and (weapon := _weapon_using(content, entry)):
        return HeroSetup(level, carried=[], equipped=[weapon])
    if table == "potions":
        health = max(1, content.levels[level - 1].max_health // 3)
        return HeroSetup(level, health=health, pouch=[Stack(entry)])
    if table in ("armour", "weapons"):
        usual = [it for it in content.tables.rules.hero.equipped if it in content.tables.weapons]
        worn = [entry] if table == "weapons" else [usual[-1], entry]
        return HeroSetup(level, carried=[], equipped=worn)
    return HeroSetup(level)


def _weapon_using(content: Content, entry: str) -> str | None:
    """One of this family, or with this attack."""
    for kind, weapon in content.tables.weapons.items():
        family = content.tables.families[name := content.family_of(weapon)]
        if entry in (name, family.special, *family.chain):
            return kind
    return None


def _spot_near(run: Run, mob: Mob, radius: float, gap: float) -> Point | None:
    """Where in the mob's room a body fits, as nearly as may be at this distance from it."""
    spots = run.layout.free_spots(mob.room, radius)
    spot = min(spots, key=lambda at: abs(length(at[0] - mob.x, at[1] - mob.y) - gap), default=None)
    return _in_room(run, mob.room, spot) if spot else None


def _in_room(run: Run, room: int, spot: Point) -> Point:
    return spot[0] - run.layout.rooms[room].left, spot[1] - run.layout.rooms[room].top


class RealmsInspector(Inspector):
    tables = Tables.__struct_fields__
    trial_steps = ticks(8)

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        self._content = realms_content.audited(audit)

    def drawings(self) -> Iterator[Drawing]:
        tables = self._content.tables
        for region, cast in tables.casts.items():
            for kind, role in cast.items():
                yield "casts", f"{region}.{kind}.sprite", role.sprite
        for kind, regions in self._homes.items():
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
        for kind, hazard in self._content.hazards.items():
            if hazard.fixture:
                yield "hazards", kind, kind
            if hazard.erupts:
                yield "hazards", kind, f"{kind}_strike"

    def oddities(self) -> Iterator[Fault]:
        tables = self._content.tables
        boss_tiers = {tables.mobs[region.boss].tier for region in tables.regions.values()}
        for kind in (kind for kind, regions in self._homes.items() if not regions):
            if tables.mobs[kind].tier in boss_tiers:
                yield (
                    "mobs",
                    kind,
                    tr("it never appears; make it a region's `boss` in regions.toml"),
                )
            else:
                yield "mobs", kind, tr("it never appears, because no stage draws from its tier")
        stages = tables.stages.values()
        prizes = {it.prize for it in stages} | {it.boss.prize for it in stages if it.boss}
        prizes |= {*tables.rules.hero.equipped, *tables.rules.hero.carried}
        for kind, weapon in tables.weapons.items():
            if weapon.is_prize and kind not in prizes:
                yield "weapons", kind, tr("it never appears; make it a stage's or a boss's `prize`")
        for kind in sorted(tables.maps.keys() - {stage.map for stage in stages}):
            yield "maps", kind, tr("it never appears, because no stage has it as its `map`")
        for table in ("elites", "hazards"):
            listed = [name for stage in stages for name in getattr(stage, table)]
            for kind in (kind for kind in getattr(tables, table) if kind not in listed):
                yield (
                    table,
                    kind,
                    tr("it never appears, because no stage lists it in `{field}`", field=table),
                )

    def trial(self, table: str, entry: str, seed: int) -> RealmsGame:
        game = CAMPAIGN.start(seed, None, None, self.mods)  # which finds a faulty starting kit
        if table in ("", "hubs", "upgrades"):
            return game
        encounter = trial_encounter(game.run.content, self.mods, table, entry, seed)
        return CAMPAIGN.start_encounter(encounter)

    @cached_property
    def _homes(self) -> dict[str, set[str]]:
        """The regions in which each mob appears."""
        content = self._content
        stages_by_mob: dict[str, set[str]] = {kind: set() for kind in content.tables.mobs}
        for stage in content.tables.stages:
            with suppress(KeyError):  # an unknown id, which the audit has reported
                for kind in content.residents(stage):
                    stages_by_mob[kind].add(content.region_of(stage))
        return stages_by_mob


INSPECTOR = RealmsInspector
