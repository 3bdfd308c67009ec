"""The world files that the editor writes. They lie on the shelf, so the picker lists them."""

import json
import re
import textwrap
import unicodedata
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import Any

import msgspec

from shardkeep.engine.errors import BadFile
from shardkeep.engine.files import AUTHORED_FILE_LIMIT, MEGABYTE, read_bytes
from shardkeep.storage.disk import WriteFailed, write_safely, writing
from shardkeep.storage.folders import data_folder

LINE = 96
WINDOWS_DEVICES = r"con|prn|aux|nul|(com|lpt)\d"


class Origin(msgspec.Struct, frozen=True):
    """The file that a draft was opened from or last saved to, as it was then."""

    file: str
    world_name: str
    checksum: str

    @property
    def path(self) -> Path:
        return _shelf() / Path(self.file).name

    @property
    def is_intact(self) -> bool:
        """Whether writing there again would replace nothing that the editor has not seen."""
        return origin_of(self.path, self.world_name) == self


def origin_of(path: Path, world_name: str) -> Origin | None:
    """A file elsewhere than on the shelf is the player's own, and is never written to."""
    try:
        checksum = sha256(read_bytes(path, AUTHORED_FILE_LIMIT)).hexdigest()
    except BadFile:
        return None
    return Origin(path.name, world_name, checksum) if path.parent == _shelf() else None


def write_world(document: dict[str, Any], over: Origin | None) -> Origin:
    """Replace a file, which stays as a backup, or else take a name that no file has."""
    path, data = over.path if over else _free_path(document["name"]), _laid_out(document).encode()
    if len(data) > AUTHORED_FILE_LIMIT:
        limit = AUTHORED_FILE_LIMIT // MEGABYTE
        raise WriteFailed(path, f"cannot be written (it would pass the limit of {limit} MB)")
    write_safely(path, data)
    return Origin(path.name, document["name"], sha256(data).hexdigest())


def _shelf() -> Path:
    return data_folder() / "worlds"


def _free_path(name: str) -> Path:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "_".join(re.findall(r"[a-z0-9]+", letters.replace("'", ""))) or "world"
    stem += "_world" if re.fullmatch(WINDOWS_DEVICES, stem) else ""
    stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
    with writing(_shelf()):
        return next(path for stem in stems if not (path := _shelf() / f"{stem}.json").exists())


def _laid_out(document: dict[str, Any]) -> str:
    """A key to a line, for people to read. It is ASCII, which any other game decodes."""
    members = []
    for key, value in document.items():
        text = json.dumps(value)
        if key in ("entities", "path", "goal-condition"):  # these hold no text with a space
            text = textwrap.fill(text, LINE, subsequent_indent="    ", break_on_hyphens=False)
        members.append(f"  {json.dumps(key)}: {text}")
    return "{\n" + ",\n".join(members) + "\n}\n"
