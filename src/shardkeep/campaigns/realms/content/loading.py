"""Loads Realms' content, and checks that it holds together."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from shardkeep.campaigns.realms.behaviours import traits
from shardkeep.campaigns.realms.behaviours.hazards import PLACES
from shardkeep.campaigns.realms.behaviours.moves import STRIKES
from shardkeep.campaigns.realms.behaviours.weapons import ATTACKS
from shardkeep.campaigns.realms.checks.content import (
    empty_tiers,
    hub_faults,
    hub_fit,
    map_faults,
    map_fit,
    mob_fit,
    references,
    stage_faults,
    table_faults,
)
from shardkeep.campaigns.realms.content.derived import Content as Content
from shardkeep.campaigns.realms.content.schema import Tables
from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.content.loading import Loader, audit_tables

NAME = "realms"
GEOMETRY = ("maps", "hubs", "sizes", "stages", "tiers", "mobs", "regions")  # what must fit where
B = TypeVar("B", bound=Struct)
REMOVABLE = ("mobs", "armour", "weapons", "potions", "stages", "maps")


def _behaviour(kind: type[B], spec: Struct) -> B:
    """Make a behaviour from those of an entry's fields that it uses."""
    return kind(**{field: getattr(spec, field) for field in kind.__struct_fields__})


def audit_content(audit: Audit) -> Content:
    tables = audit_tables(Tables, Path(__file__).parent, audit, REMOVABLE)
    content = Content(
        tables,
        {name: _behaviour(STRIKES[it.strike], it) for name, it in tables.moves.items()},
        {name: _behaviour(PLACES[it.at], it) for name, it in tables.hazards.items()},
        {name: _behaviour(ATTACKS[it.strike], it) for name, it in tables.attacks.items()},
        {name: traits.of_elite(it) for name, it in tables.elites.items()},
        traits.of_boss(tables.rules.mobs),
    )
    audit.check_references(references(content))
    audit.check(table_faults(content))
    if not audit.has_fault_at("mobs"):
        audit.check(empty_tiers(tables))
    checks: list[tuple[Callable[[Content, str], Iterator[Fault]], Iterable[str]]] = [
        (stage_faults, tables.stages),
        (hub_faults, tables.regions),
        (map_faults, tables.maps),
    ]
    if any(table in mod.tables for mod in audit.mods for table in GEOMETRY):  # these are slow
        checks += [(hub_fit, tables.regions), (map_fit, tables.maps), (mob_fit, tables.stages)]
    for check, names in checks:
        for name in names:
            audit.check(check(content, name))
    return content


realms_content = Loader(NAME, audit_content)
