"""Finds the command that shows what a mod brings."""

from pathlib import Path

from shardkeep.campaigns import BASE_CAMPAIGNS, CAMPAIGNS, SAGA, open_mod
from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.files import visible_files
from shardkeep.engine.content.media import SCENES, TERRAIN, media_files
from shardkeep.engine.content.mod_folders import only_translates
from shardkeep.modding.mod_check import find_inspector
from shardkeep.modding.translations import read_translations
from shardkeep.text.languages import PoFile


def play_arguments(path: Path, key: str) -> list[str]:
    """The arguments of `shardkeep`, for the installed mod that has this path and key."""
    with open_mod(path) as mod:
        words = ["play", _campaign_for(mod.folder), "--mod", key]
        if only_translates(mod.folder, CAMPAIGNS):
            codes = [it.code for it in read_translations(mod.folder) if isinstance(it, PoFile)]
            words += ["--language", codes[0]] if codes else []
    return words


def _campaign_for(folder: Path) -> str:
    """The first that it has tables for, or else the one that uses most of its pictures."""
    for campaign in CAMPAIGNS:
        if visible_files(folder, f"{campaign}/*"):
            return campaign
    paths = media_files(folder)
    if any(path.startswith((f"{TERRAIN}/", f"{SCENES}/realm_")) for path in paths):
        return "realms"
    if not (names := {file.stem for file in paths.values()}):
        return SAGA
    uses = {name: len(names & _drawings_of(name)) for name in (*BASE_CAMPAIGNS, SAGA)}
    return max(uses, key=uses.__getitem__) if any(uses.values()) else SAGA


def _drawings_of(campaign: str) -> set[str]:
    return {sprite for *_, sprite in find_inspector(campaign)(Audit(campaign, [])).drawings()}
