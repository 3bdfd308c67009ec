"""Loads Keeper's content, builds its behaviours, and checks that every id it mentions exists."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from shardkeep.campaigns.keeper.behaviours import (
    attacking,
    final_boss,
    locations,
    perks,
    reactions,
    spells,
    summoning,
)
from shardkeep.campaigns.keeper.behaviours.hooks import Hazard, Perk, Trait
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.content.schema import ANYWHERE, Behaving, Tables
from shardkeep.campaigns.keeper.run import Run
from shardkeep.engine.content.audit import Audit, Fault, Reference
from shardkeep.engine.content.loading import Loader, audit_tables
from shardkeep.engine.content.validation import UNREADABLE
from shardkeep.engine.core.messages import snake_case
from shardkeep.engine.errors import nearest, unknown
from shardkeep.text import tr

B = TypeVar("B", Trait[Run], Hazard[Run], Perk[Run])
NAME = "keeper"
REMOVABLE = ("enemies", "parties", "items", "quirks", "modes")


def _named(base: type[B], *modules: ModuleType) -> dict[str, type[B]]:
    """Every class of a kind in these modules that describes itself, by its name in content."""
    return {
        snake_case(name): found
        for module in modules
        for name, found in vars(module).items()
        if isinstance(found, type) and issubclass(found, base) and not name.startswith("_")
        if found.describe is not base.describe
    }


TRAITS = _named(Trait, attacking, spells, summoning, reactions, final_boss)
HAZARDS = _named(Hazard, locations)
PERKS = _named(Perk, perks)


def audit_content(audit: Audit) -> Content:
    tables = audit_tables(Tables, Path(__file__).parent, audit, REMOVABLE)
    content = Content(
        tables,
        _build(tables.enemies, TRAITS, "enemies", audit),
        _build(tables.quirks, TRAITS, "quirks", audit),
        _build(tables.locations, HAZARDS, "locations", audit),
        _build(tables.items, PERKS, "items", audit),
    )
    audit.check_references(_references(content))
    audit.check(_faults(tables))
    return content


keeper_content = Loader(NAME, audit_content)


def _build(
    entries: Mapping[str, Behaving], known: dict[str, type[B]], table: str, audit: Audit
) -> dict[str, dict[str, B]]:
    """A behaviour's key is its name, with a number after it from its second use on."""
    built: dict[str, dict[str, B]] = {}
    for kind, entry in entries.items():
        built[kind] = {}
        for name, numbers in entry.does.items():
            if name not in known and numbers != UNREADABLE:
                audit.report(table, f"{kind}.does", unknown("behaviour", name, known))
            if not (behaviour := known.get(name) or _meant(name, numbers, known)):
                continue
            for index, use in enumerate(numbers if isinstance(numbers, list) else [numbers]):
                key = f"{name}_{index + 1}" if index else name
                built[kind][key] = audit.convert(use, behaviour, table, f"{kind}.does.{name}")
    return built


def _meant(name: str, numbers: object, known: dict[str, type[B]]) -> type[B] | None:
    """The behaviour behind a misspelt name, if its fields bear the guess out."""
    guess = known.get(nearest(name, known) or "")
    if guess and isinstance(numbers, dict) and numbers:
        return guess if set(numbers) <= set(guess.__struct_fields__) else None
    return None


def _faults(tables: Tables) -> Iterator[Fault]:
    if not any(enemy.home for enemy in tables.enemies.values()):
        yield "enemies", "", tr("no enemy has a home, so none roams")
    if not any(item.sold_in for item in tables.items.values()):
        yield "items", "", tr("no item has a sold_in, so none drops")


def _references(content: Content) -> Iterator[Reference]:
    tables = content.tables
    homes = [ANYWHERE, *tables.locations]
    yield "rules", "keeper.enemy", tables.rules.keeper.enemy, tables.enemies
    yield "rules", "keeper.location", tables.rules.keeper.location, tables.locations
    yield from (("enemies", f"{k}.home", e.home, homes) for k, e in tables.enemies.items())
    yield from (("items", f"{k}.sold_in", i.sold_in, homes) for k, i in tables.items.items())
    yield from (("shards", f"{k}.boss", s.boss, tables.enemies) for k, s in tables.shards.items())
    for kind, party in tables.parties.items():
        yield from (("parties", f"{kind}.members", one, tables.enemies) for one in party.members)
    yield from (("speeches", kind, kind, tables.enemies) for kind in tables.speeches)
    for table in ("enemies", "quirks", "locations"):
        for kind, behaviours in getattr(content, table).items():
            for key, behaviour in behaviours.items():
                for field, known in (("enemy", tables.enemies), ("item", tables.items)):
                    yield (
                        table,
                        f"{kind}.does.{key}.{field}",
                        getattr(behaviour, field, None),
                        known,
                    )
