"""The player's worlds on disk: copies of those played, those saved in the editor, and drafts."""

import json
import os
import re
import textwrap
import unicodedata
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from shardkeep.engine.content.files import AUTHORED_FILE_LIMIT, read_bytes, visible_files
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.envelope import Format
from shardkeep.engine.formats.save import Setup
from shardkeep.storage.backups import clear_damage, is_stored, read_stored, retire, write_stored
from shardkeep.storage.disk import (
    NUMBERED,
    rename,
    set_aside_if_present,
    write_safely,
    writing,
)
from shardkeep.storage.folders import data_folder, safe_name
from shardkeep.storage.locks import InUse, Lock
from shardkeep.text import tr

LINE = 96
WINDOWS_DEVICES = r"con|prn|aux|nul|(com|lpt)\d"
T = TypeVar("T")

FILES = ("draft.json", *(f"draft-{number}.json" for number in range(2, 10)))


class UnsavedDraft(Generic[T]):
    """The editor's unsaved work. Each open editor locks a draft file of its own."""

    def __init__(self, file_format: Format[T]) -> None:
        self._format = file_format
        self._path = data_folder() / FILES[0]
        self._lock: Lock | None = None
        self._open_error = BadFile(self._path, "is not open")

    def take(self) -> tuple[T | None, list[str]]:
        """Lock a draft file. Returns its contents, if any, and notes for the player."""
        notes: list[str] = []
        for path in sorted((data_folder() / name for name in FILES), key=is_stored, reverse=True):
            try:
                self._path, self._lock = path, Lock(path)
                found = read_stored(path, self._format)
                return found.body, notes + clear_damage(found)
            except BadFile as fault:
                self.release()
                self._open_error = fault
                if is_stored(path) and not isinstance(fault, InUse):
                    notes.append(f"{fault}.")
        return None, [f"{self._open_error}.", tr("Save before you leave: a draft cannot be kept.")]

    def keep(self, body: T) -> None:
        if self._lock is None:
            raise self._open_error
        write_stored(self._path, self._format.seal(body))

    def retire(self) -> None:
        """The work was saved or discarded. The last of it stays as `.old`."""
        if self._lock:
            retire(self._path)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


class Origin(msgspec.Struct, frozen=True):
    """The file that a draft was opened from or last saved to, as it was then."""

    file: str
    world_name: str
    checksum: str

    @property
    def path(self) -> Path:
        return _worlds_folder() / Path(self.file).name

    @property
    def is_intact(self) -> bool:
        """Whether writing there again would replace nothing that the editor has not seen."""
        return origin_of(self.path, self.world_name) == self


def list_worlds() -> list[Path]:
    return visible_files(_worlds_folder(), "*.json")


def store_world(setup: Setup) -> Path:
    """Keep a copy of a game's world. An earlier copy may have been edited, so it stays."""
    path = _free_path(safe_name(setup.world_id))
    write_safely(path, json.dumps(setup.world, indent=1).encode())
    return path


def remove_world(path: Path) -> None:
    """Take a world out of the picker. It may be the only copy, so it is renamed, not deleted."""
    removed = path.with_suffix(".removed")
    set_aside_if_present(removed, NUMBERED)
    with writing(path):
        rename(path, removed)


def origin_of(path: Path, world_name: str) -> Origin | None:
    """`None` for a file outside the worlds folder, which the editor never writes to."""
    try:
        checksum = sha256(read_bytes(path, AUTHORED_FILE_LIMIT)).hexdigest()
    except BadFile:
        return None
    return Origin(path.name, world_name, checksum) if path.parent == _worlds_folder() else None


def write_world(document: dict[str, Any], over: Origin | None) -> Origin:
    """Replace a file, which stays as a backup, or else take a name that no file has."""
    path = over.path if over else _free_path(_stem(document["name"]))
    data = _laid_out(document).encode()
    write_stored(path, data, AUTHORED_FILE_LIMIT)
    return Origin(path.name, document["name"], sha256(data).hexdigest())


def _worlds_folder() -> Path:
    return data_folder() / "worlds"


def _stem(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "_".join(re.findall(r"[a-z0-9]+", letters.replace("'", ""))) or "world"
    return f"{stem}_world" if re.fullmatch(WINDOWS_DEVICES, stem) else stem


def _free_path(stem: str) -> Path:
    stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
    return next(
        path for stem in stems if not os.path.lexists(path := _worlds_folder() / f"{stem}.json")
    )


def _laid_out(document: dict[str, Any]) -> str:
    """A key to a line, for people to read. It is ASCII, which any other game decodes."""
    members = []
    for key, value in document.items():
        text = json.dumps(value)
        if key in ("entities", "path", "goal-condition"):  # these hold no text with a space
            text = textwrap.fill(text, LINE, subsequent_indent="    ", break_on_hyphens=False)
        members.append(f"  {json.dumps(key)}: {text}")
    return "{\n" + ",\n".join(members) + "\n}\n"
