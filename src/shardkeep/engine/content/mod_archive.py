"""Reads a mod's zip into memory, and refuses one that could not be unpacked safely."""

import io
import re
import stat
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from shardkeep.engine.content.files import LONGEST_QUOTE, MEGABYTE, is_litter, read_bytes
from shardkeep.engine.errors import BadFile, shown
from shardkeep.engine.translation import tr

MOST_FILES, MOST_BYTES = 5000, 64 * MEGABYTE  # in a mod that is shared; folders count as files
MOST_LISTED = 10 * MOST_FILES  # in a zip's index, which may also list a whole `.git`
DEEPEST = 16  # folders
ENCRYPTED, UTF_8 = 0x1, 0x800  # flags
MAGIC, INDEX_ENTRY = b"PK\3\4", b"PK\1\2"
# What Windows forbids in a name or takes for a device. It is replaced on every system alike.
_UNPORTABLE = re.compile(
    r'[<>:"|?*\x00-\x1f]|[. ]$|^(?=(?:con|conin\$|conout\$|prn|aux|nul|com.|lpt.) *(?:\.|$))', re.I
)

Steps = tuple[str, ...]  # a path within the zip


def read_archive(path: Path) -> dict[Steps, bytes]:
    return unzip(read_bytes(path, MOST_BYTES), path)


def unzip(data: bytes, path: Path) -> dict[Steps, bytes]:
    """Each file but hidden ones and those that Windows and macOS add."""
    if data.count(INDEX_ENTRY) > MOST_LISTED:
        raise _too_many(path)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return _read_files(archive, path)
    except (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error):
        if data.startswith(MAGIC):
            raise BadFile(path, tr("this zip is damaged or incomplete; get it again")) from None
        raise BadFile(path, tr("a mod is a folder or a zip, and this is neither")) from None


def _read_files(archive: ZipFile, path: Path) -> dict[Steps, bytes]:
    listed = [(_steps(entry, path), entry) for entry in archive.infolist()]
    kept = [(steps, entry) for steps, entry in listed if steps and not any(map(is_litter, steps))]
    _check_names([steps for steps, _ in kept], path)
    packed = sum(entry.compress_size for _, entry in kept)  # entries may share their bytes
    if max(packed, sum(entry.file_size for _, entry in kept)) > MOST_BYTES:
        limit = MOST_BYTES // MEGABYTE
        raise BadFile(path, tr("a zip may unpack to at most {limit} MB", limit=limit))
    folders = {steps[:depth] for steps, _ in kept for depth in range(len(steps))}
    files: dict[Steps, bytes] = {}
    for steps, entry in kept:
        data = _unpacked(archive, entry, path)
        if not data and steps in folders:
            continue
        if steps in folders or files.setdefault(steps, data) != data:
            raise _fault(path, entry, tr("the zip holds two different files of this name"))
    return files


def _steps(entry: ZipInfo, path: Path) -> Steps:
    """The parts of the path to which an entry unpacks. Empty for a folder."""
    name = _name(entry)
    steps = [step for step in name.split("/") if step not in ("", ".")]
    if ".." in steps or (steps and re.match("/|[A-Za-z]:", name)):
        raise _fault(path, entry, tr("this would be unpacked outside the mod's folder"))
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise _fault(path, entry, tr("a zip may hold no links; replace this one with a copy"))
    if len(steps) > DEEPEST:
        raise _fault(path, entry, tr("folders may be at most {limit} deep", limit=DEEPEST))
    if name.endswith("/"):
        return ()
    return tuple(step if is_litter(step) else portable(step) for step in steps)


def portable(name: str) -> str:
    """A name that every system can give a file."""
    return _UNPORTABLE.sub("_", name)


def _name(entry: ZipInfo) -> str:
    """An entry's path, mended for macOS's unflagged, decomposed UTF-8 and Windows' backslashes."""
    name = entry.filename
    if not entry.flag_bits & UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _check_names(paths: list[Steps], path: Path) -> None:
    """Refuse too many paths, and two that differ only in case."""
    seen: dict[str, str] = {}
    for steps in paths:
        for name in ("/".join(steps[: depth + 1]) for depth in range(len(steps))):
            if (twin := seen.setdefault(name.casefold(), name)) != name:
                cause = tr(
                    "{one} and {other} differ only in case; rename one",
                    one=shown(twin),
                    other=shown(name),
                )
                raise BadFile(path, cause)
        if len(seen) > MOST_FILES:
            raise _too_many(path)


def _unpacked(archive: ZipFile, entry: ZipInfo, path: Path) -> bytes:
    if entry.flag_bits & ENCRYPTED:
        raise BadFile(path, tr("this zip has a password; unpack it, and use the folder"))
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # `zipfile` bounds no other's output
        raise BadFile(
            path, tr("this zip is not packed with Deflate; unpack it, and use the folder")
        )
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # with no size, it unpacks all before it stops


def _too_many(path: Path) -> BadFile:
    return BadFile(path, tr("a zip may hold at most {limit} files and folders", limit=MOST_FILES))


def _fault(path: Path, entry: ZipInfo, cause: str) -> BadFile:
    return BadFile(path, cause, _name(entry)[:LONGEST_QUOTE])
