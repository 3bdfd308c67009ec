"""Where the player's files live. `SHARDKEEP_HOME` replaces both folders."""

import os
from pathlib import Path

import platformdirs

APPLICATION = "shardkeep"


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(APPLICATION, appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path(APPLICATION, appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("SHARDKEEP_HOME")
    return Path(home).expanduser() if home else None
