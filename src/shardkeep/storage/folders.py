"""Where the player's files live. `SHARDKEEP_HOME` replaces both folders."""

import os
import re
from pathlib import Path

import platformdirs

APPLICATION = "shardkeep"


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(APPLICATION, appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path(APPLICATION, appauthor=False)


def safe_name(text: str) -> str:
    """An id as part of a file name. A save or a mod supplies it, so it may hold anything."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", text)[:64]


def visible_files(folder: Path, pattern: str) -> list[Path]:
    """Hidden files are left out: macOS and editors put them beside the real ones."""
    return sorted(file for file in folder.glob(pattern) if not file.name.startswith("."))


def _home() -> Path | None:
    home = os.environ.get("SHARDKEEP_HOME")
    # Path.expanduser raises when "~name" is nobody's home.
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111
