"""Copies of the world files that the player has opened, so that they stay in the picker."""

import json
from pathlib import Path

from shardkeep.engine.snapshot import Setup
from shardkeep.storage.disk import write_safely, writing
from shardkeep.storage.folders import data_folder, safe_name, visible_files


def shelved_worlds() -> list[Path]:
    return visible_files(data_folder() / "worlds", "*.json")


def shelve(setup: Setup) -> Path:
    path = data_folder() / "worlds" / f"{safe_name(setup.world_id)}.json"
    write_safely(path, json.dumps(setup.world, indent=1).encode(), keep_backup=False)
    return path


def unshelve(path: Path) -> None:
    """Take a world out of the picker. It may be the only copy, so it is renamed, not deleted."""
    with writing(path):
        path.replace(path.with_suffix(".removed"))
