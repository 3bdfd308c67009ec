"""Says in a line what a mod does to a campaign."""

from collections.abc import Collection, Iterator
from typing import Any

from shardkeep.engine.mods import Mod
from shardkeep.engine.salvage import UNREADABLE

MOST_NAMED = 6


def subjects_of(mod: Mod) -> list[tuple[str, str]]:
    """Each table and entry that a mod writes, its worlds included."""
    written = [(table, name) for table, name, _ in _entries(mod)]
    return written + [("worlds", name) for name in mod.worlds]


def describe_changes(campaign: str, mod: Mod, is_new: Collection[tuple[str, str]]) -> str:
    added, changed = [f"the world {name}" for name in mod.worlds], []
    for table, name, entry in _entries(mod):
        if (table, name) in is_new:
            title = entry.get("name")
            is_named = isinstance(title, str) and title not in ("", UNREADABLE)
            added.append(str(title) if is_named else name)
        else:
            changed.append(f"{table}.{name}")
    parts = (
        f"{verb} {listed(names)}"
        for verb, names in (("adds", added), ("changes", changed))
        if names
    )
    return f"{campaign.title()}: {'; '.join(parts)}"


def listed(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _entries(mod: Mod) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for table, entries in mod.tables.items():
        yield from ((table, name, e) for name, e in entries.items() if isinstance(e, dict))
