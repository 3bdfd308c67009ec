"""Loads a campaign's TOML tables into typed structs, with mods laid over them."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar, get_args, get_origin

import msgspec

from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.conflicts import as_conflict, conflict_in, first_failing
from shardkeep.engine.content.files import convert, parse_toml
from shardkeep.engine.content.mods import Mod, is_removal
from shardkeep.engine.content.validation import within
from shardkeep.engine.errors import BadFile, nearest, unknown
from shardkeep.engine.translation import NAME, tr, translated

LARGEST = 1_000_000_000
Percent = Annotated[float, msgspec.Meta(ge=0, le=100)]
Amount = Annotated[float, msgspec.Meta(ge=0, le=LARGEST)]
PositiveAmount = Annotated[float, msgspec.Meta(ge=0.01, le=LARGEST)]
Count = Annotated[int, msgspec.Meta(ge=0, le=LARGEST)]
PositiveCount = Annotated[int, msgspec.Meta(ge=1, le=LARGEST)]
Words = Annotated[str, "for the player"]


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The base class of everything read from content. It refuses unknown fields.

    A field of `Words` holds English, which is what is compared, copied and encoded. Reading it as
    an attribute gives the player's language.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for field, kind in cls.__annotations__.items():
            if kind in (Words, Words | None) and field in vars(cls):
                setattr(cls, field, _translating(vars(cls)[field], field))


def _translating(slot: Any, field: str) -> property:
    context = NAME if field == NAME else None
    return property(lambda entry: translated(slot.__get__(entry), context))


C = TypeVar("C", bound=Entry)
T = TypeVar("T")


class Loader(Generic[T]):
    """Gives a campaign's content under some mods, or raises the first fault in it.

    Content outlasts a change of language, so whatever builds it must read no field of `Words`.
    """

    def __init__(self, campaign: str, audit_content: Callable[[Audit], T]) -> None:
        self._campaign, self._audit_content = campaign, audit_content
        self._latest: tuple[str, T] | None = None  # a check or a batch starts many games alike

    def __call__(self, mods: Sequence[Mod] = ()) -> T:
        layers = [mod.tables for mod in mods if mod.tables]
        if not layers:
            return self._unmodded
        key, latest = repr(layers), self._latest  # unlike ==, it tells 1 from true, and the order
        if latest is None or latest[0] != key:
            latest = self._latest = key, self._load(mods)
        return latest[1]

    def audited(self, audit: Audit) -> T:
        """Load past any faults. Sound content is kept, since a game often follows its check."""
        content = self._audit_content(audit)
        if audit.is_clean:
            self._latest = repr([mod.tables for mod in audit.mods if mod.tables]), content
        return content

    @cached_property
    def _unmodded(self) -> T:
        return self._load(())

    def _load(self, mods: Sequence[Mod]) -> T:
        audit = Audit(self._campaign, mods)
        content = self._audit_content(audit)
        if audit.faults and len(mods) > 1:
            tried = mods[: first_failing(mods, self._loads) + 1]
            if conflict := conflict_in(tried, self._loads):
                raise as_conflict(self._faults(tried)[0], [mod.name for mod in conflict])
        audit.raise_first_fault()
        return content

    def _faults(self, mods: Sequence[Mod]) -> list[BadFile]:
        self._audit_content(audit := Audit(self._campaign, mods))
        return audit.faults

    def _loads(self, mods: Sequence[Mod]) -> bool:
        return not self._faults(mods)


def audit_tables(schema: type[C], folder: Path, audit: Audit, removable: Collection[str] = ()) -> C:
    """Fill each field of `schema` from the TOML file of the same name.

    Every fault is left in `audit`, and gets a placeholder. Mods may remove built-in entries only
    from the `removable` tables, as the rules count on those of the others.
    """
    kinds = {field.name: field.type for field in msgspec.structs.fields(schema)}
    for table in (table for mod in audit.mods for table in mod.tables if table not in kinds):
        audit.report(table, "", unknown("table", table, kinds))
    for table, kind in kinds.items():
        audit.tables[table] = _table(folder / f"{table}.toml", kind, audit, table in removable)
    return schema(**audit.tables)


def table_source(mods: Sequence[Mod], campaign: str, table: str) -> str:
    """The file to blame for a fault in a table."""
    return Audit(campaign, mods).source(table)


def overlay(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Merge tables by key at every depth, so that a mod lists only what it changes."""
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        if is_removal(value):
            merged.pop(key, None)
        else:
            merged[key] = overlay(base[key], value) if both_tables else value
    return merged


def _wrongly_removed(
    data: dict[str, Any], changes: dict[str, Any], fixed: Collection[str]
) -> list[str]:
    """The `fixed` entries from which a mod removes anything, or a table's last entry."""
    needed = [name for name in changes if name in fixed and _holds_removal(changes[name])]
    return needed or ([] if overlay(data, changes) else list(data)[:1])


def _holds_removal(value: object) -> bool:
    return isinstance(value, dict) and (
        is_removal(value) or any(map(_holds_removal, value.values()))
    )


def _note_removals(
    data: dict[str, Any], changes: dict[str, Any], table: str, place: str, mod: Mod, audit: Audit
) -> None:
    """Record what a mod removes. Two mods may remove one entry, but an unknown one is a typo."""
    for key, value in changes.items():
        inner = within(place, key)
        if is_removal(value):
            if key in data:
                audit.removed[table, inner] = mod.name
            elif (table, inner) not in audit.removed:
                audit.report_unknown(table, inner, key, data)
        elif isinstance(value, dict) and isinstance(data.get(key), dict):
            _note_removals(data[key], value, table, inner, mod, audit)


@cache
def _built_in(file: Path) -> dict[str, Any]:
    return parse_toml(file.read_text("utf-8"), str(file))


def _table(file: Path, kind: Any, audit: Audit, is_removable: bool) -> Any:
    table, data = file.stem, _built_in(file)
    base = convert(data, kind, str(file))
    layers = [mod for mod in audit.mods if table in mod.tables]
    for mod in layers:
        changes = _unwrapped(mod.tables[table], table, audit)
        needed = _wrongly_removed(data, changes, () if is_removable else _built_in(file))
        for name in needed:
            audit.report(table, name, tr("the game needs this; change it, and do not remove it"))
        changes = {name: value for name, value in changes.items() if name not in needed}
        _note_removals(data, changes, table, "", mod, audit)
        data = overlay(data, changes)
    if layers and get_origin(kind) is dict:
        data = _without_changes_to_removed(data, get_args(kind)[1], table, audit)
        data = _without_misspelt_ids(data, base, get_args(kind)[1], table, audit)
        audit.added.update((table, name) for name in data if name not in base)
    return audit.convert(data, kind, table, "", base) if layers else base


def _unwrapped(layer: dict[str, Any], table: str, audit: Audit) -> dict[str, Any]:
    """Report `[enemies.wolf]` in enemies.toml, and read it as `[wolf]`."""
    inner = layer.get(table)
    if not (inner and isinstance(inner, dict) and all(isinstance(e, dict) for e in inner.values())):
        return layer
    names = {"table": repr(table), "entry": next(iter(inner))}
    audit.report(table, table, tr("the file's name says {table}; write [{entry}]", **names))
    return {name: entry for name, entry in layer.items() if name != table} | inner


def _required_fields(kind: Any) -> list[str]:
    fields = () if get_origin(kind) else msgspec.structs.fields(kind)
    return [field.name for field in fields if field.required]


def _without_changes_to_removed(
    data: dict[str, Any], kind: Any, table: str, audit: Audit
) -> dict[str, Any]:
    """Report and drop each entry that one mod removes and a later one writes only in part."""
    kept, required = dict(data), set(_required_fields(kind))
    for name, entry in data.items():
        if (table, name) in audit.removed and isinstance(entry, dict) and required - entry.keys():
            audit.report_unknown(table, name, name, ())
            del kept[name]
    return kept


def _without_misspelt_ids(
    data: dict[str, Any], base: dict[str, Any], kind: Any, table: str, audit: Audit
) -> dict[str, Any]:
    """Report and drop each new entry that lacks most fields and is named nearly like an old one."""
    if get_origin(kind):
        return data
    kept, required = dict(data), _required_fields(kind)
    for name, entry in data.items():
        if name in base or not isinstance(entry, dict):
            continue
        given = [nearest(key, kind.__struct_fields__) for key in entry]
        missing = [field for field in required if field not in given]
        if len(missing) * 2 <= len(required):
            continue
        # One with a name of its own is more likely new, as a zombie_king beside the zombie.
        meant = nearest(name, base, likeness=0.85) if "name" in entry else nearest(name, base)
        if meant:
            needs = tr("A new entry needs {fields}", fields=", ".join(missing))
            audit.report(table, name, " ".join((unknown("id", name, base), needs)))
            if isinstance(data[meant], dict):
                audit.convert(overlay(data[meant], entry), kind, table, name, base[meant])
            del kept[name]
    return kept
