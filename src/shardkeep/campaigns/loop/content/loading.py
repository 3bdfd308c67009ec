"""Loads Loop's content, builds its behaviours, and checks that every id it mentions exists."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import asdict, fields

from shardkeep.campaigns.loop.behaviours import buildings, enemies, items
from shardkeep.campaigns.loop.behaviours.hooks import (
    Behaviour,
    BuildingBehaviour,
    EnemyBehaviour,
    ItemBehaviour,
)
from shardkeep.campaigns.loop.content.derived import BuildingKind, Content, EnemyKind, ItemKind
from shardkeep.campaigns.loop.content.schema import BuildingSpec, EnemySpec, ItemSpec, Tables
from shardkeep.engine.content.audit import Audit, Fault, Reference
from shardkeep.engine.content.loading import Entry, Loader, audit_tables
from shardkeep.engine.errors import unknown
from shardkeep.text import tr

B = TypeVar("B", bound=Behaviour)
NAME = "loop"
CONTENT_FOLDER = Path(__file__).parent
REMOVABLE = ("enemies", "buildings", "items", "modes", "worlds")

# The behaviour that each field switches on, in the order in which they act and are described.
ENEMY_FIELDS: dict[str, type[EnemyBehaviour[Any]]] = {
    "roams": enemies.Roams,
    "critical": enemies.Critical,
    "infects": enemies.Infects,
    "stuns": enemies.Stuns,
    "heals_others": enemies.HealsOthers,
    "shuns": enemies.Shuns,
    "boss": enemies.Boss,
    "drops": enemies.Drops,
}
BUILDING_FIELDS: dict[str, type[BuildingBehaviour[Any]]] = {
    "spawns": buildings.Spawns,
    "shoots": buildings.Shoots,
    "emboldens": buildings.Emboldens,
    "heals": buildings.Heals,
    "recruits": buildings.Recruits,
    "snares": buildings.Snares,
}
ITEM_FIELDS: dict[str, type[ItemBehaviour[Any]]] = {
    "bonus_against": items.BonusAgainst,
    "boss_multiplier": items.BossMultiplier,
    "critical_rate": items.CriticalRate,
    "battle_radius": items.Ranged,
    "entrances": items.Entrances,
    "block_chance": items.Blocks,
    "critical_guard": items.CriticalGuard,
    "absorbs": items.Absorbs,
    "hampers": items.Hampers,
    "damage_taken": items.DamageTaken,
    "boss_damage_taken": items.BossDamageTaken,
    "restores": items.Restores,
    "revives": items.Revives,
    "market": items.Market,
    "rare": items.Rare,
}
BEHAVIOURS: dict[str, Mapping[str, type[Behaviour]]] = {
    "enemies": ENEMY_FIELDS,
    "buildings": BUILDING_FIELDS,
    "items": ITEM_FIELDS,
}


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


def _behaviours(spec: Entry, by_field: Mapping[str, type[B]]) -> tuple[B, ...]:
    """Build a behaviour for each of these fields that does not have its default."""
    defaults = _defaults(type(spec))
    given = {name: value for name in by_field if (value := getattr(spec, name)) != defaults[name]}
    return tuple(_build(by_field[name], value) for name, value in given.items())


@cache
def _defaults(spec: type[Entry]) -> dict[str, object]:
    return {
        field.name: field.default_factory() if callable(field.default_factory) else field.default
        for field in fields(spec)
    }


def _build(behaviour: Callable[..., B], value: object) -> B:
    if isinstance(value, Entry):
        return behaviour(**asdict(value))
    return behaviour() if value is True else behaviour(value)


def _enemy(spec: EnemySpec) -> EnemyKind:
    return EnemyKind(**asdict(spec), behaviours=_behaviours(spec, ENEMY_FIELDS))


def _building(spec: BuildingSpec) -> BuildingKind:
    return BuildingKind(**asdict(spec), behaviours=_behaviours(spec, BUILDING_FIELDS))


def _item(spec: ItemSpec) -> ItemKind:
    return ItemKind(**asdict(spec), behaviours=_behaviours(spec, ITEM_FIELDS))


def _world_faults(content: Content) -> Iterator[Fault]:
    maps = sorted(file.stem for file in CONTENT_FOLDER.glob("worlds/*.json"))
    for name in (name for name in content.worlds if name not in maps):
        advice = tr("a mod's own world needs only its file in loop/worlds, and no entry here")
        yield "worlds", name, "{} ({})".format(unknown("id", name, maps), advice)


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
    loot = dict.fromkeys([*content.items, *content.buildings])
    for kind, enemy in content.enemies.items():
        for drop in enemy.drops:
            yield from (("enemies", f"{kind}.drops", name, loot) for name in drop.one_of)
    for table in BEHAVIOURS:
        for kind, entry in getattr(content, table).items():
            for behaviour in entry.behaviours:
                for field, name, holder in behaviour.mentions():
                    yield table, f"{kind}.{field}", name, getattr(content, holder)
    for kind, mode in content.modes.items():
        for name in mode.ration.items if mode.ration else ():
            yield "modes", f"{kind}.ration.items", name, content.items
