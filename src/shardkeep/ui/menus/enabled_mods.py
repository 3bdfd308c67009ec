"""Brings the mods that the player has switched on to each new game.

With none switched on, nothing of modding is imported or read.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from shardkeep.campaigns import read_mods
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.errors import BadFile
from shardkeep.text import Plural, listed, tr
from shardkeep.ui.art import palette
from shardkeep.ui.menus.dialog import Choice, Dialog, tell
from shardkeep.ui.toolkit.screen import Ui

if TYPE_CHECKING:
    from shardkeep.modding.findings import ModFindings


def mods_on(ui: Ui) -> list[str]:
    """A line that names them, or no line. It reads no file."""
    names = [key.rpartition("/")[2] for key in ui.settings.mods]
    if not names:
        return []
    line = Plural("New games use the mod {mods}.", "New games use the mods {mods}.")
    return [tr(line, count=len(names), mods=listed(names))]


def working_mods(ui: Ui, campaign: str) -> list[Mod]:
    """The enabled mods that load, whose modes and worlds a lobby offers."""
    try:
        mods = read_mods(_sort_out(ui, campaign)[0], campaign) if ui.settings.mods else []
    except BadFile:  # `with_mods` tells the player, when a game starts
        return []
    ui.checked_mods = (campaign, mods)
    return mods


def with_mods(ui: Ui, campaign: str, start: Callable[[list[Mod]], None]) -> None:
    """Go on with the mods as they are now. If one is broken or gone, the player decides first."""
    if not ui.settings.mods:
        return start([])
    try:
        mods = read_mods(_folders(ui).values(), campaign)
    except BadFile:
        mods = None
    if mods and ui.checked_mods == (campaign, mods):  # unchanged since the lobby found no fault
        return start(mods)
    folders, broken = _sort_out(ui, campaign)

    def proceed() -> None:
        try:
            working = mods if mods and not broken else read_mods(folders, campaign)
        except BadFile as fault:  # together they may be too large
            tell(ui, tr("A mod does not load"), [str(fault)])
        else:
            start(working)

    if not broken:
        return proceed()

    def switch_off() -> None:
        ui.settings.mods[:] = [key for key in ui.settings.mods if key not in broken]
        ui.store_settings()
        proceed()

    lines = []
    for findings in broken.values():
        lines.append(tr("{mod} is switched on, but cannot be used:", mod=findings.name))
        lines.append(str(findings.faults[0]))
        if len(findings.faults) > 1:
            lines.append(tr("The Mods screen lists all of its faults."))
    choices = [
        Choice(tr("Play without"), proceed, palette.LEAF),
        Choice(tr("Switch it off"), switch_off),
        Choice(tr("Cancel")),
    ]
    return ui.open(Dialog(ui, tr("A mod does not load"), lines, choices))


def _folders(ui: Ui) -> dict[str, Path]:
    """The folder of each mod that is switched on, by its key. It may be gone."""
    from shardkeep.modding.installed import installed, mods_folder

    known = installed()
    return {key: known.get(key, mods_folder() / key) for key in ui.settings.mods}


def _sort_out(ui: Ui, campaign: str) -> tuple[list[Path], dict[str, "ModFindings"]]:
    """The folders of the mods that work, and what is wrong with each of the others, by its key."""
    from shardkeep.modding.quick_check import broken_mods
    from shardkeep.ui.media_checks import media_faults

    folders = _folders(ui)
    broken = broken_mods(list(folders.values()), campaign, partial(media_faults, draws=False))
    working = [folder for folder in folders.values() if folder not in broken]
    return working, {key: broken[folder] for key, folder in folders.items() if folder in broken}
