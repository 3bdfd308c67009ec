"""Describes what a mod adds to a campaign, and which values it changes."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from shardkeep.campaigns.story import story
from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.mods import Mod, is_removal
from shardkeep.engine.content.validation import UNREADABLE, within
from shardkeep.engine.core.inspector import Inspector
from shardkeep.engine.translation import NAME
from shardkeep.text import in_context, tr, tr_later
from shardkeep.text import listed as all_listed

MOST_NAMED = 6
MOST_LINES = 12
LONGEST_VALUE = 40  # characters


def list_differences(
    campaign: str, inspector: type[Inspector], mods: Sequence[Mod], beneath: Sequence[Mod] = ()
) -> list[str]:
    """Lines such as `enemies.vampire.health: 30 → 60`. The mods must load."""
    before, after = (
        inspector(Audit(campaign, layers)).audit.tables for layers in (beneath, [*beneath, *mods])
    )
    lines = list(_differences("", before, after))
    known = {*_members(before.get("worlds")), *(name for mod in beneath for name in mod.worlds)}
    brought = dict.fromkeys(name for mod in mods for name in mod.worlds)
    lines += [f"worlds.{name}: {'replaced' if name in known else 'new'}" for name in brought]
    if len(lines) > MOST_LINES + 1:
        lines[MOST_LINES:] = [f"and {len(lines) - MOST_LINES:,} more changes"]
    return lines


def _differences(place: str, old: object, new: object) -> Iterator[str]:
    if old == new:
        return
    if not (members := _members(new)):
        values = _written(old), _written(new)
        is_brief = max(map(len, values)) <= LONGEST_VALUE
        yield f"{place}: {' → '.join(values) if is_brief else 'changed'}"
    elif old is None:
        yield f"{place}: new"
    else:
        earlier = _members(old)
        for key, value in members.items():
            yield from _differences(within(place, str(key)), earlier.get(key), value)
        yield from (f"{within(place, str(key))}: removed" for key in earlier if key not in members)


def _members(value: object) -> Mapping[Any, object]:
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.asdict(value)
    return value if isinstance(value, Mapping) else {}


def _written(value: object) -> str:
    """The value, written roughly as in TOML."""
    if value is None:
        return "none"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return msgspec.json.encode(value).decode()


def subjects_of(mod: Mod) -> list[tuple[str, str]]:
    """Each table and entry that a mod writes, its worlds included."""
    written = [(table, name) for table, name, _ in _entries(mod)]
    return written + [("worlds", name) for name in mod.worlds]


def describe_changes(campaign: str, mod: Mod, is_new: Collection[tuple[str, str]]) -> str:
    added, changed = [tr("the world {name}", name=name) for name in mod.worlds], []
    for table, name, entry in _entries(mod):
        if (table, name) in is_new:
            title = entry.get("name")
            is_named = isinstance(title, str) and title not in ("", UNREADABLE)
            added.append(tr(in_context(NAME, str(title))) if is_named else name)
        else:
            changed.append(f"{table}.{name}")
    kinds = (
        (tr_later("adds {names}"), added),
        (tr_later("changes {names}"), changed),
        (tr_later("removes {names}"), removals_of(mod)),
    )
    parts = (tr(wording, names=listed(names)) for wording, names in kinds if names)
    return f"{story().name(campaign)}: {'; '.join(parts)}"


def listed(names: list[str]) -> str:
    first, more = all_listed(names[:MOST_NAMED]), len(names) - MOST_NAMED
    return tr("{names} and {number} more", names=first, number=str(more)) if more > 0 else first


def _entries(mod: Mod) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for table, entries in mod.tables.items():
        for name, entry in entries.items():
            if isinstance(entry, dict) and not is_removal(entry):
                yield table, name, entry


def removals_of(mod: Mod) -> list[str]:
    tables = mod.tables.items()
    return [f"{table}.{n}" for table, entries in tables for n in entries if is_removal(entries[n])]
