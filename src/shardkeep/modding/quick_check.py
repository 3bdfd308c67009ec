"""Finds which of several mods keep a campaign from starting.

It loads them together, as a game does, whereas `mod_check` takes one mod through every campaign.
It reads the files each time, so an edit is always noticed.
"""

import os
from bisect import bisect_left
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from shardkeep.campaigns import find_campaign, read_mods
from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.mods import name_of
from shardkeep.engine.errors import BadFile
from shardkeep.modding import sprite_checks
from shardkeep.modding.findings import ModFindings
from shardkeep.modding.folder_scan import FolderScan
from shardkeep.modding.mod_check import find_inspector, scan_mod
from shardkeep.modding.sprite_checks import SpriteChecker


def first_failing_mod(fault: BadFile, campaign: str, folders: Sequence[str]) -> int | None:
    """The index of the first mod with which the fault appears. It stops at a missing folder."""
    for index, folder in enumerate(folders):
        if not os.path.isdir(folder):  # noqa: PTH112 (Path raises on a long name)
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
    readable: list[FolderScan] = []
    for folder, found in findings.items():
        scan = scan_mod(folder, [campaign], found)
        if scan and not found.faults:
            sprite_checks.check_media(scan, check_sprite, found)
            if not found.faults:
                readable.append(scan)
    while readable and _faults(readable, campaign):
        index = _first_broken(readable, campaign)
        findings[readable[index].folder].faults += _faults(readable[: index + 1], campaign)
        del readable[index]
    return {folder: found for folder, found in findings.items() if found.faults}


def _first_broken(scans: list[FolderScan], campaign: str) -> int:
    """The index of a mod that fails on top of earlier ones that work. Together they all fail."""
    return bisect_left(
        range(1, len(scans)), True, key=lambda count: bool(_faults(scans[:count], campaign))
    )


def _faults(scans: list[FolderScan], campaign: str) -> list[BadFile]:
    mods = [scan.mods[campaign] for scan in scans]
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
