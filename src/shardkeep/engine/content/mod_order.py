"""Reads a game's mods, each after those that it needs."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from shardkeep.engine.content.files import MEGABYTE
from shardkeep.engine.content.manifest import ModIdentity, identify_mod
from shardkeep.engine.content.mod_folders import (
    check_not_empty,
    check_not_misspelt,
    only_translates,
    open_mod,
)
from shardkeep.engine.content.mods import EMBEDDED_LIMIT, Mod, read_mod
from shardkeep.engine.errors import BadFile, shown
from shardkeep.engine.translation import tr


def read_ordered(
    paths: Iterable[Path], campaign: str, campaigns: Mapping[str, Collection[str]]
) -> list[Mod]:
    """Read folders and zips, and refuse them if a need is unmet or they would not fit in a save.

    `campaigns` has the names of each one's tables.
    """
    mods, identities, is_played, size = [], [], [], 0
    for path in paths:
        with open_mod(path, campaigns) as opened:
            mods.append(read_mod(opened.folder, campaign))
            check_not_empty(opened.folder, campaigns)
            if mods[-1].is_cosmetic:  # or else the campaign's loader judges the names
                check_not_misspelt(opened.folder, campaigns)
            identities.append(identify_mod(opened))
            is_played.append(not only_translates(opened.folder, campaigns))
        size += len(msgspec.json.encode(mods[-1]))
        if size > EMBEDDED_LIMIT:
            limit = EMBEDDED_LIMIT // MEGABYTE
            raise BadFile(path, tr("a game's mods may hold at most {limit} MB in all", limit=limit))
    for identity in identities:
        for fault in need_faults(identity, identities):
            raise fault
    return [mods[index] for index in load_order(identities) if is_played[index]]


def load_order(mods: Sequence[ModIdentity]) -> list[int]:
    """Their indices as given, but with each mod's needs moved ahead of it. A circle is left be.

    A need that is too old moves too, so that the fault is found in the mod that needs it.
    """
    order: list[int] = []
    entered: set[int] = set()

    def place(index: int) -> None:
        if index not in entered:
            entered.add(index)
            for other, mod in enumerate(mods):
                if any(mod.is_called(need.name) for need in mods[index].needs):
                    place(other)
            order.append(index)

    for index in range(len(mods)):
        place(index)
    return order


def depends_on(mod: ModIdentity, other: ModIdentity) -> bool:
    return other.path != mod.path and any(map(other.meets, mod.needs))


def need_faults(mod: ModIdentity, others: Sequence[ModIdentity]) -> Iterator[BadFile]:
    """Each need of `mod` that is missing from `others` or too old there, and any circle."""
    for need in mod.needs:
        called = [
            other for other in others if other.path != mod.path and other.is_called(need.name)
        ]
        name = shown(need.name)
        if not called:
            yield BadFile(mod.path, tr("it needs the mod {mod}, which is not in use", mod=name))
        elif not any(other.meets(need) for other in called):
            cause = tr(
                "it needs {mod} {least} or later, and that mod is version {version}",
                mod=name,
                least=need.least,
                version=called[0].version or "0",
            )
            yield BadFile(mod.path, cause)
    if names := " > ".join(each.name for each in _circle(mod, others)):
        cause = tr("these mods need each other, so none can load first ({mods})", mods=names)
        yield BadFile(mod.path, cause)


def _circle(mod: ModIdentity, others: Sequence[ModIdentity]) -> list[ModIdentity]:
    """The shortest chain of needs that leads from a mod back to it, if any does."""
    chains, reached = [[mod]], {mod.path}
    for chain in chains:
        if depends_on(chain[-1], mod):
            return [*chain, mod]
        for other in others:
            if other.path not in reached and depends_on(chain[-1], other):
                reached.add(other.path)
                chains.append([*chain, other])
    return []


def with_needs(mods: Sequence[ModIdentity], offered: Sequence[ModIdentity]) -> list[ModIdentity]:
    """The mods, and then those of `offered` that they need and lack, and that these need."""
    found = list(mods)
    for mod in found:
        for need in mod.needs:
            if not any(other.meets(need) for other in found if other is not mod):
                spare = [other for other in offered if other not in found]
                fitting = [other for other in spare if other.meets(need)]
                found += (fitting or [other for other in spare if other.is_called(need.name)])[:1]
    return found
