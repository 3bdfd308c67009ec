"""Loads Loop's content, builds its behaviours, and checks that every id it mentions exists."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from msgspec.structs import asdict

from shardkeep.campaigns.loop.behaviours import buildings, enemies, items
from shardkeep.campaigns.loop.behaviours.hooks import Behaviour
from shardkeep.campaigns.loop.content.derived import BuildingKind, Content, EnemyKind, ItemKind
from shardkeep.campaigns.loop.content.schema import BuildingSpec, EnemySpec, ItemSpec, Tables
from shardkeep.engine.content.audit import Audit, Fault, Reference
from shardkeep.engine.content.loading import Entry, Loader, audit_tables
from shardkeep.engine.errors import unknown

B = TypeVar("B", bound=Behaviour)
NAME = "loop"
CONTENT_FOLDER = Path(__file__).parent
REMOVABLE = ("enemies", "buildings", "items", "modes", "worlds")


def audit_content(audit: Audit) -> Content:
    tables = audit_tables(Tables, CONTENT_FOLDER, audit, REMOVABLE)
    content = Content(
        tables.rules,
        {kind: _enemy(spec) for kind, spec in tables.enemies.items()},
        {kind: _building(spec) for kind, spec in tables.buildings.items()},
        {kind: _item(spec) for kind, spec in tables.items.items()},
        tables.modes,
        tables.worlds,
    )
    audit.check_references(_references(content))
    audit.check(_world_faults(content))
    return content


loop_content = Loader(NAME, audit_content)


def _build(behaviour: type[B], numbers: Entry | None) -> B | None:
    return None if numbers is None else behaviour(**asdict(numbers))


def _enemy(spec: EnemySpec) -> EnemyKind:
    behaviours = (
        _build(enemies.Roams, spec.roams),
        _build(enemies.Critical, spec.critical),
        _build(enemies.Infects, spec.infects),
        _build(enemies.Stuns, spec.stuns),
        _build(enemies.HealsOthers, spec.heals_others),
        None if spec.shuns is None else enemies.Shuns(spec.shuns),
        _build(enemies.Boss, spec.boss),
    )
    return EnemyKind(**asdict(spec), behaviours=tuple(filter(None, behaviours)))


def _building(spec: BuildingSpec) -> BuildingKind:
    behaviours = (
        _build(buildings.Spawns, spec.spawns),
        _build(buildings.Shoots, spec.shoots),
        _build(buildings.Emboldens, spec.emboldens),
        buildings.Heals() if spec.heals else None,
        buildings.Recruits() if spec.recruits else None,
        _build(buildings.Snares, spec.snares),
    )
    return BuildingKind(**asdict(spec), behaviours=tuple(filter(None, behaviours)))


def _item(spec: ItemSpec) -> ItemKind:
    behaviours = (
        items.BonusAgainst(spec.bonus_against) if spec.bonus_against else None,
        items.BossMultiplier(spec.boss_multiplier) if spec.boss_multiplier != 1 else None,
        items.CriticalRate(spec.critical_rate) if spec.critical_rate else None,
        items.Ranged(spec.battle_radius) if spec.battle_radius else None,
        _build(items.Entrances, spec.entrances),
        items.Blocks(spec.block_chance) if spec.block_chance else None,
        items.CriticalGuard(spec.critical_guard) if spec.critical_guard else None,
        items.Absorbs(spec.absorbs) if spec.absorbs else None,
        items.Hampers() if spec.hampers else None,
        items.DamageTaken(spec.damage_taken) if spec.damage_taken < 100 else None,
        items.BossDamageTaken(spec.boss_damage_taken) if spec.boss_damage_taken < 100 else None,
        items.Restores() if spec.restores else None,
        items.Revives() if spec.revives else None,
        _build(items.Market, spec.market),
        _build(items.Rare, spec.rare),
    )
    return ItemKind(**asdict(spec), behaviours=tuple(filter(None, behaviours)))


def _world_faults(content: Content) -> Iterator[Fault]:
    maps = sorted(file.stem for file in CONTENT_FOLDER.glob("worlds/*.json"))
    for name in (name for name in content.worlds if name not in maps):
        advice = "a mod's own world needs only its file in loop/worlds, and no entry here"
        yield "worlds", name, f"{unknown('id', name, maps)} ({advice})"


def _references(content: Content) -> Iterator[Reference]:
    rules = content.rules
    wearable = [kind for kind, item in content.items.items() if item.slot]
    yield "rules", "hero.unarmed", rules.hero.unarmed, wearable
    yield "rules", "pickups.item", rules.pickups.item, content.items
    for name in rules.hero.wearing:
        yield "rules", "hero.wearing", name, wearable
    for name in rules.options.bonus_xp:
        yield "rules", "options.bonus_xp", name, content.enemies
    for drop in rules.rewards.drops:
        for name in drop.one_of:
            yield "rules", "rewards.drops", name, content.items
    for table in ("enemies", "buildings", "items"):
        for kind, entry in getattr(content, table).items():
            for behaviour in entry.behaviours:
                for field, name, holder in behaviour.mentions():
                    yield table, f"{kind}.{field}", name, getattr(content, holder)
    for kind, mode in content.modes.items():
        for name in mode.ration.items if mode.ration else ():
            yield "modes", f"{kind}.ration.items", name, content.items
