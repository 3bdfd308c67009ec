"""Finds which of the mods that are switched on cannot be used in a campaign, quickly.

It loads them together, as a game does, where `examination` takes one mod through every campaign.
It remembers nothing, so an edit is always noticed.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.mods import name_of
from shardkeep.engine.errors import BadFile
from shardkeep.modding import sprite_checks
from shardkeep.modding.findings import Findings
from shardkeep.modding.folder_scan import SPRITES, Survey
from shardkeep.modding.mod_check import find_inspector, survey_mod
from shardkeep.modding.sprite_checks import SpriteJudge


def broken_mods(folders: Sequence[Path], campaign: str, judge: SpriteJudge) -> dict[Path, Findings]:
    """The mods that have a fault, with their findings. The others work together without them."""
    findings = {folder: Findings(name_of(folder)) for folder in folders}
    readable: list[Survey] = []
    for folder, found in findings.items():
        survey = survey_mod(folder, [campaign], found)
        if survey and not found.faults:
            _judge_sprites(survey, judge, found)
            if not found.faults:
                readable.append(survey)
    while readable and _faults(readable, campaign):
        index = _first_broken(readable, campaign)
        findings[readable[index].folder].faults += _faults(readable[: index + 1], campaign)
        del readable[index]
    return {folder: found for folder, found in findings.items() if found.faults}


def _judge_sprites(survey: Survey, judge: SpriteJudge, findings: Findings) -> None:
    for name, svg in survey.sprites.items():
        file = survey.file(f"{SPRITES}/{name}.svg")
        findings.faults += [BadFile(file, cause, place) for place, cause in judge(svg)]


def _first_broken(surveys: list[Survey], campaign: str) -> int:
    """The index of a mod that fails on top of earlier ones that work. Together they all fail."""
    return bisect_left(
        range(1, len(surveys)), True, key=lambda count: bool(_faults(surveys[:count], campaign))
    )


def _faults(surveys: list[Survey], campaign: str) -> list[BadFile]:
    mods = [survey.mods[campaign] for survey in surveys]
    inspector = find_inspector(campaign)(audit := Audit(campaign, mods))
    if audit.faults:
        return audit.faults
    brought = {name for mod in mods for name in mod.sprites}
    missing = sprite_checks.missing_sprites(inspector.drawings(), brought)
    for fault in islice(chain(inspector.flaws(), missing), 2):  # the player is shown only the first
        audit.report(*fault)
    try:
        for mod in mods:
            for name in mod.worlds:
                inspector.world_notes(mod, name)
    except BadFile as fault:
        audit.faults.append(fault)
    return audit.faults
