"""Finds the folder that holds a mod's files, inside a zip or a wrapper folder if need be."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from shardkeep.engine.content.files import unreadable, visible_files, without_litter
from shardkeep.engine.content.media import MUSIC, SOUNDS, SPRITES
from shardkeep.engine.content.mods import MANIFEST, played_files, storable
from shardkeep.engine.errors import BadFile, nearest, system_reason, unknown
from shardkeep.engine.translation import tr

LOCALES = "locales"
ASSET_FOLDERS = (SPRITES, SOUNDS, MUSIC, LOCALES)  # beside those of the campaigns
ARCHIVES = (".zip", ".7z", ".rar")  # the last two are recognised only to be refused clearly
MOST_WRAPPERS, MOST_NAMED = 4, 6


class ModFolder(NamedTuple):
    folder: Path  # where mod.toml and the campaigns' folders are
    path: Path  # as the player named it
    unpacked: Path  # the temporary copy of `path`, if that is a zip, or else `path`

    def shown(self, text: str) -> str:
        """The text, naming the zip wherever it names the temporary copy."""
        if self.unpacked == self.path:
            return text
        for form in (str, storable):
            text = text.replace(form(str(self.unpacked)), form(str(self.path)))
        return text

    def shown_fault(self, fault: BadFile) -> BadFile:
        return type(fault)(self.shown(fault.source), self.shown(fault.cause), fault.place)


@contextmanager
def open_mod(path: Path, campaigns: Collection[str]) -> Iterator[ModFolder]:
    """Open a mod's folder. A zip is unpacked for the block, and its faults name the zip."""
    mod = ModFolder(path, path, path)
    with ExitStack() as stack:
        try:
            if path.is_file():
                mod = mod._replace(unpacked=_unpack(path, stack))
            elif not path.is_dir():
                raise BadFile(path, tr("there is no such mod folder or zip"))
            yield mod._replace(folder=_unwrap(mod.unpacked, campaigns))
        except OSError as error:
            raise mod.shown_fault(unreadable(error.filename or path, error)) from None
        except BadFile as fault:
            raise mod.shown_fault(fault) from None


def is_archive(path: Path) -> bool:
    return path.suffix.casefold() in ARCHIVES


def is_mod(folder: Path, campaigns: Collection[str]) -> bool:
    """Whether it has a manifest or one of a mod's folders, be the mod sound or not."""
    parts = (folder / name for name in (*campaigns, *ASSET_FOLDERS))
    return (folder / MANIFEST).exists() or any(
        part.is_dir() and not (part / MANIFEST).exists() for part in parts
    )


def only_translates(folder: Path, campaigns: Collection[str]) -> bool:
    """Whether a mod holds only translations, and so leaves achievements on."""
    parts = (*campaigns, *ASSET_FOLDERS)
    return [name for name in parts if without_litter(folder.glob(f"{name}/*"))] == [LOCALES]


def check_not_empty(folder: Path, campaigns: Collection[str]) -> None:
    """Refuse a folder in which no campaign would find anything to read."""
    if not (played_files(folder, campaigns) or visible_files(folder, f"{LOCALES}/*.po")):
        raise no_mod(folder, campaigns)


def check_not_misspelt(folder: Path, tables: Mapping[str, Collection[str]]) -> None:
    """Refuse a mod that has tables, all misnamed. `tables` has each campaign's true names.

    One with a world or an SVG sprite is left to `check`, since 0.3.0 played that much of it.
    """
    played = [f"{SPRITES}/*.svg", *(f"{name}/worlds/*.json" for name in tables)]
    found = {name: visible_files(folder, f"{name}/*.toml") for name in tables}
    if any(file.stem in tables[name] for name, files in found.items() for file in files):
        return
    if any(visible_files(folder, pattern) for pattern in played):
        return
    for file in visible_files(folder, "[!.]*/*.toml"):
        if (name := file.parent.name) in tables:
            raise BadFile(file, unknown("table", file.stem, tables[name]))
        if nearest(name, tables):
            raise BadFile(file.parent, unknown("folder", name, tables))


def no_mod(folder: Path, campaigns: Collection[str]) -> BadFile:
    parts = ", ".join((*campaigns, *ASSET_FOLDERS))
    cause = tr("there is no mod here: a mod has its files in some of {folders}", folders=parts)
    if zips := [file.name for file in visible_files(folder, "*") if is_archive(file)]:
        cause = tr("there is no mod here, but {file} may be one; use that by itself", file=zips[0])
    return BadFile(folder, cause)


def _unpack(path: Path, stack: ExitStack) -> Path:
    """Unpack a zip into a temporary folder, named after the zip so that the mod is too."""
    from shardkeep.engine.content.mod_archive import portable, read_archive  # slow to import

    files = read_archive(path)
    try:
        temporary = TemporaryDirectory(prefix="shardkeep-", ignore_cleanup_errors=True)
        folder = Path(stack.enter_context(temporary), portable(path.stem.lstrip(".")) or "mod")
        folder.mkdir()
        for steps, data in files.items():
            (file := folder.joinpath(*steps)).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
    except OSError as error:
        cause = tr("cannot be unpacked ({reason})", reason=system_reason(error))
        raise BadFile(path, cause) from None
    except UnicodeError:
        raise BadFile(path, tr("this system cannot write the names of its files")) from None
    return folder


def _unwrap(folder: Path, campaigns: Collection[str]) -> Path:
    """The one mod in or under a folder. If there is none, the folder, for its reader to refuse."""
    inner = folder
    if is_mod(folder, campaigns):
        return folder
    for _ in range(MOST_WRAPPERS):
        inside = [path for path in without_litter(inner.iterdir()) if _is_real_folder(path)]
        mods = [path for path in inside if is_mod(path, campaigns)]
        if len(mods) > 1:
            names = ", ".join(path.name for path in mods[:MOST_NAMED])
            cause = tr("this holds several mods ({mods}); use each one's own folder", mods=names)
            raise BadFile(inner, cause)
        if mods and not _has_loose_content(inner, mods[0]):
            return mods[0]
        if mods or len(inside) != 1:
            break
        [inner] = inside
    return inner if _has_loose_content(inner) else folder


def _is_real_folder(path: Path) -> bool:
    """Whether it is a folder and not a link, which could bring any folder into a save."""
    return path.is_dir() and path.resolve().parent == path.parent.resolve()


def _has_loose_content(folder: Path, mod: Path | None = None) -> bool:
    """Whether it has tables in a misnamed folder, which its reader will point out."""
    return any(file.parent != mod for file in visible_files(folder, "[!.]*/*.toml"))
