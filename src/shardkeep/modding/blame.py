"""Finds the mod that keeps a game from starting."""

import os
from collections.abc import Sequence
from pathlib import Path

from shardkeep.campaigns import find_campaign
from shardkeep.engine.content.mods import read_mods
from shardkeep.engine.errors import BadFile


def culprit(fault: BadFile, campaign: str, folders: Sequence[str]) -> int | None:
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
