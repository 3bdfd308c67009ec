"""Finds which of several mods keep a campaign from starting.

It loads them together, as a game does, whereas `mod_check` takes one mod through every campaign.
It reads the files each time, so an edit is always noticed.
"""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import islice, product
from pathlib import Path

from shardkeep.campaigns import find_campaign, open_mod, read_mods
from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.conflicts import as_conflict, first_failing
from shardkeep.engine.content.manifest import ModIdentity, identify_mod
from shardkeep.engine.content.mod_order import load_order, need_faults
from shardkeep.engine.content.mods import Mod, name_of
from shardkeep.engine.errors import BadFile
from shardkeep.modding import sprite_checks
from shardkeep.modding.findings import ModFindings
from shardkeep.modding.mod_check import (
    conflicting_names,
    find_inspector,
    loads,
    noting_failure,
    scan_mod,
)
from shardkeep.modding.sprite_checks import SpriteChecker


def first_failing_mod(fault: BadFile, campaign: str, folders: Sequence[str]) -> int | None:
    """The index of the first mod with which the fault appears. It stops at a missing folder."""
    for index, folder in enumerate(folders):
        if not os.path.exists(folder):  # noqa: PTH110 (Path raises on a long name)
            break
        try:
            mods = read_mods(map(Path, folders[: index + 1]), campaign)
            if fault.source.startswith(f"{mods[-1].name}/{campaign}/worlds/"):
                return index
            find_campaign(campaign).start(0, None, None, mods)
        except BadFile as found:
            if found.args == fault.args:
                return index
    return None


def broken_mods(
    folders: Sequence[Path], campaign: str, check_sprite: SpriteChecker
) -> dict[Path, ModFindings]:
    """The mods that have a fault, with their findings. The others work together without them."""
    findings = {folder: ModFindings(name_of(folder)) for folder in folders}
    readable: dict[ModIdentity, Mod] = {}
    with ExitStack() as stack:
        opened = []
        for path, found in findings.items():
            with noting_failure(path, found):
                opened.append(mod := stack.enter_context(open_mod(path)))
                if (scan := scan_mod(mod.folder, [campaign], found)) and not found.faults:
                    sprite_checks.check_media(scan, check_sprite, found)
                    if not found.faults:
                        readable[identify_mod(mod)] = scan.mods[campaign]
        while culprit := _first_broken(readable, campaign):
            findings[culprit[0].path].faults += culprit[1]
            del readable[culprit[0]]
    broken = {path: found for path, found in findings.items() if found.faults}
    for found, mod in product(broken.values(), opened):
        found.name_zip(mod)
    return broken


def _first_broken(
    readable: dict[ModIdentity, Mod], campaign: str
) -> tuple[ModIdentity, list[BadFile]] | None:
    """A mod with an unmet need, or else one that fails on top of earlier ones that work."""
    given = list(readable)
    for identity in given:
        if unmet := list(need_faults(identity, given)):
            return identity, unmet
    ordered = [given[index] for index in load_order(given)]
    mods = [readable[identity] for identity in ordered]
    if not (mods and _faults(mods, campaign)):
        return None
    index = first_failing(mods, lambda some: not _faults(some, campaign))
    tried = mods[: index + 1]
    names = [] if loads(tried, campaign) else conflicting_names(tried, campaign)
    return ordered[index], [as_conflict(fault, names) for fault in _faults(tried, campaign)]


def _faults(mods: Sequence[Mod], campaign: str) -> list[BadFile]:
    inspector = find_inspector(campaign)(audit := Audit(campaign, mods))
    if audit.faults:
        return audit.faults
    for fault in islice(inspector.flaws(), 2):  # the player is shown only the first
        audit.report(*fault)
    try:
        for mod in mods:
            for name in mod.worlds:
                inspector.world_notes(mod, name)
    except BadFile as fault:
        audit.faults.append(fault)
    return audit.faults
