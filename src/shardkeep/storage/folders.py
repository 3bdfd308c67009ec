"""Where the player's files live. `SHARDKEEP_HOME` replaces every folder."""

import os
import re
from pathlib import Path

import platformdirs

APPLICATION = "shardkeep"


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(APPLICATION, appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path(APPLICATION, appauthor=False)


def cache_folder() -> Path:
    """For what can be made again."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path(APPLICATION, appauthor=False)


def safe_name(text: str) -> str:
    """An id as part of a file name. A save or a mod supplies it, so it may hold anything."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", text)[:64]


def _home() -> Path | None:
    home = os.environ.get("SHARDKEEP_HOME")
    # Path.expanduser raises when "~name" is nobody's home.
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111
