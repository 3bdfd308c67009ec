"""Brings the mods that the player has switched on to each new game.

With none switched on, nothing of modding is imported or read.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from shardkeep.engine.errors import BadFile
from shardkeep.engine.mods import Mod, read_mods
from shardkeep.ui.art import palette
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.toolkit.screen import Ui

if TYPE_CHECKING:
    from shardkeep.modding.lineup import Lineup


def mods_on(ui: Ui) -> list[str]:
    """A line that names them, or no line. It reads no file."""
    names = [key.rpartition("/")[2] for key in ui.settings.mods]
    return [f"New games use the mod{'s' * (len(names) > 1)} {', '.join(names)}."] if names else []


def working_mods(ui: Ui, campaign: str) -> list[Mod]:
    """For a lobby, which offers their modes and worlds."""
    try:
        return read_mods(_lineup(ui).sound_folders(), campaign) if ui.settings.mods else []
    except BadFile:  # `with_mods` tells the player, when a game starts
        return []


def with_mods(ui: Ui, proceed: Callable[[list[Path]], None]) -> None:
    """Go on with the mods' folders. If one is broken or gone, the player decides first."""
    if not ui.settings.mods:
        return proceed([])
    lineup = _lineup(ui)
    broken, folders = [*filter(lineup.is_broken, lineup.chosen)], lineup.sound_folders()
    if not broken:
        return proceed(folders)

    def switch_off() -> None:
        ui.settings.mods[:] = [key for key in ui.settings.mods if key not in broken]
        ui.store_settings()
        proceed(folders)

    lines = []
    for findings in (lineup.findings[key] for key in broken):
        lines += [f"{findings.name} is switched on, but cannot be used:", str(findings.faults[0])]
        if len(findings.faults) > 1:
            lines.append(f"The Mods screen lists all {len(findings.faults)} of its faults.")
    choices = [
        Choice("Play without", lambda: proceed(folders), palette.LEAF),
        Choice("Switch it off", switch_off),
        Choice("Cancel"),
    ]
    return ui.open(Dialog(ui, "A mod does not load", lines, choices))


def _lineup(ui: Ui) -> "Lineup":
    from shardkeep.modding.lineup import Lineup
    from shardkeep.ui.art.proofing import sprite_faults

    lineup = Lineup(ui.settings.mods, sprite_faults)
    lineup.examine_chosen()
    return lineup
