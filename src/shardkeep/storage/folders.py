"""Where the player's files live. `SHARDKEEP_HOME` replaces every folder."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

APPLICATION = "shardkeep"


def data_folder() -> Path:
    return _home() or _real(platformdirs.user_data_path(APPLICATION, appauthor=False))


def settings_folder() -> Path:
    return _home() or _real(platformdirs.user_config_path(APPLICATION, appauthor=False))


def cache_folder() -> Path:
    """The folder for files that can be made again."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path(APPLICATION, appauthor=False)


def safe_name(text: str) -> str:
    """An id as part of a file name. A save or a mod supplies it, so it may hold anything."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", text)[:64]


def _real(folder: Path) -> Path:
    """The folder's path as other programs see it.

    Windows moves what the Microsoft Store's Python writes in AppData to a folder of that package,
    and says where only once the folder exists.
    """
    if sys.platform == "win32":
        with suppress(OSError):  # the first write reports it
            folder.mkdir(parents=True, exist_ok=True)
            return folder.resolve()
    return folder


def _home() -> Path | None:
    home = os.environ.get("SHARDKEEP_HOME")
    # Path.expanduser raises when "~name" is nobody's home.
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111
