"""Tells what kind of file the player has handed over, even when it is damaged."""

import re
from pathlib import Path
from typing import Literal

from shardkeep.engine.envelope import STORED_FILE_LIMIT
from shardkeep.engine.errors import BadFile
from shardkeep.engine.files import read_bytes

_MARK = re.compile(rb'"shardkeep"\s*:\s*"(save|profile)"')


def identify(path: Path) -> Literal["save", "profile", "world"]:
    """Anything without the mark of a stored file is taken for a world."""
    try:
        data = read_bytes(path, STORED_FILE_LIMIT)
    except BadFile:
        return "world"
    mark = _MARK.search(data.replace(b"\0", b""))  # without zeros, UTF-16 reads like ASCII
    if mark is None:
        return "world"
    return "save" if mark[1] == b"save" else "profile"
