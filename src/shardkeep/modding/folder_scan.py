"""Reads a mod's manifest and files, and reports what play would refuse or silently skip."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.files import WRONG_KIND, read_text, without_litter
from shardkeep.engine.content.manifest import LONGEST_NAME, Manifest, one_line
from shardkeep.engine.content.media import (
    MUSIC,
    SOUNDS,
    SPRITES,
    SUFFIXES,
    is_media,
    read_media,
    split_media,
)
from shardkeep.engine.content.mod_folders import LOCALES
from shardkeep.engine.content.mods import (
    FORMAT,
    LEADS_OUTSIDE,
    MANIFEST,
    NEWER,
    Mod,
    leads_outside,
    storable,
)
from shardkeep.engine.content.toml_repair import has_unreadable, parse_past_errors
from shardkeep.engine.content.validation import FIELD_LIKENESS, UNREADABLE, convert_leniently
from shardkeep.engine.core.inspector import Inspector
from shardkeep.engine.errors import BadFile, NewerFile, nearest, unknown
from shardkeep.engine.user_text import clipped
from shardkeep.modding.findings import ModFindings
from shardkeep.text import one_of, tr, tr_later
from shardkeep.text.punctuation import paragraph, with_stop

WORLDS = "worlds"
CREDITS = ("author", "version")
MEDIA_FOLDERS = (SPRITES, SOUNDS, MUSIC)
FOLDERS_BY_SUFFIX = {
    ".json": [f"loop/{WORLDS}"],
    ".svg": [SPRITES],
    ".po": [LOCALES],
    **{suffix: [SOUNDS, MUSIC] for suffix in SUFFIXES[SOUNDS]},
}


def read_manifest(folder: Path, findings: ModFindings) -> None:
    """Add what the manifest says, and its faults, to `findings`. A newer format raises."""
    file, known = folder / MANIFEST, Manifest.__struct_fields__
    try:
        data, faults = parse_past_errors(read_text(file) if file.exists() else "", str(file))
    except BadFile as fault:
        data, faults = None, [fault]
    data = data or {}
    for key in [key for key in data if not nearest(key, known, FIELD_LIKENESS)]:
        findings.note(file, _skipped(key, known))
        del data[key]
    _skip_odd_credits(data, file, findings)
    manifest = convert_leniently(
        data, Manifest, "", lambda place, cause: faults.append(BadFile(file, cause, place))
    )
    if manifest.format > FORMAT:
        raise NewerFile(file, tr(NEWER), "format")
    findings.faults += faults
    findings.name = clipped(_one_line(manifest.name), LONGEST_NAME) or findings.name
    findings.description = _one_line(manifest.description)
    findings.author = clipped(_one_line(manifest.author), LONGEST_NAME)
    findings.version = clipped(_one_line(manifest.version), LONGEST_NAME)


def _skipped(key: str, known: Collection[str]) -> str:
    fault = unknown("field", key, known, FIELD_LIKENESS)
    is_question = nearest(key, known, FIELD_LIKENESS)
    return paragraph([fault if is_question else with_stop(fault), tr("It is skipped")])


def _one_line(value: object) -> str:
    return one_line(value).replace(UNREADABLE, "")


def _skip_odd_credits(data: dict[str, Any], file: Path, findings: ModFindings) -> None:
    """Drop malformed credits with a note, since older mods may hold anything under those keys."""
    for key in [key for key in data if nearest(key, CREDITS, FIELD_LIKENESS)]:
        if key not in CREDITS:
            findings.note(file, _skipped(key, CREDITS))
            del data[key]
        elif not isinstance(data[key], str):
            if key == "version" or not one_line(data[key]):
                findings.note(file, tr("write this as text in quotes"), key)
            data[key] = one_line(data[key])


class FolderScan:
    """A mod's files. A misnamed file or folder is reported, then read under its intended name.

    Only the campaigns of `inspectors` are read.
    """

    def __init__(
        self, folder: Path, inspectors: Mapping[str, type[Inspector]], findings: ModFindings
    ) -> None:
        self.folder, self._inspectors, self._findings = folder, inspectors, findings
        self.media: dict[str, bytes] = {}  # by path; empty for a file that cannot be read
        self._label = storable(str(folder))
        self.mods = {name: Mod(self._label) for name in inspectors}
        self._lost: list[tuple[str, str]] = []  # unreadable tables, each after its campaign
        self._origins: dict[str, Path] = {}
        self._entry_origins: dict[tuple[str, str], Path] = {}  # two files may feed one table
        for path in self._inside(folder):
            if path.is_dir():
                self._read_folder(path)
            elif path.name != MANIFEST:
                self._stray(path)
        sprites, media = split_media(self.media)
        for mod in self.mods.values():
            mod.sprites.update(sprites)
            mod.media.update(media)

    def origin(self, source: str, place: str = "") -> str:
        """The real file behind the name that a loader blames."""
        entry = (source, place.partition(".")[0])
        return str(self._entry_origins.get(entry, self._origins.get(source, source)))

    def file(self, path: str) -> str:
        """The real file behind a path within the mod."""
        return self.origin(f"{self._label}/{path}")

    def warn(self, audit: Audit) -> None:
        """Tell a campaign's audit which tables and entries have syntax errors."""
        for table, entries in self.mods[audit.campaign].tables.items():
            if (audit.campaign, table) in self._lost:
                audit.mark_unreadable(table)
            for name in (name for name, entry in entries.items() if has_unreadable(entry)):
                audit.mark_faulty(table, name)

    def _fault(self, path: Path, cause: str) -> None:
        self._findings.faults.append(BadFile(path, cause))

    def _inside(self, folder: Path) -> Iterator[Path]:
        """The folder's visible entries. A link that leads out of the mod is noted and skipped."""
        for path in _visible(folder):
            if leads_outside(self.folder, path):
                remark = tr("{fault}, or the mod cannot be installed", fault=tr(LEADS_OUTSIDE))
                self._findings.note(path, remark)
            else:
                yield path

    def _read_folder(self, folder: Path) -> None:
        name = self._meant_by(folder)
        if name in MEDIA_FOLDERS:
            self._read_media_folder(folder, name)
        if name is None or name not in self._inspectors:
            return
        for path in self._inside(folder):
            if path.is_dir() and path.suffix != ".toml":
                self._read_worlds(path, name)
            elif path.suffix in (".svg", ".json"):
                self._stray(path)
            else:
                self._read_table(path, name)

    def _meant_by(self, folder: Path) -> str | None:
        """The campaign or other known folder that this one is meant to be, if any."""
        known = [*CAMPAIGNS, *MEDIA_FOLDERS, LOCALES]
        if folder.name in known:
            return folder.name
        meant = nearest(folder.name, known) if _holds_content(folder) else None
        if (folder / MANIFEST).is_file():
            self._fault(folder, tr("this is a whole mod inside another folder; move it up"))
        elif folder.name == WORLDS:
            self._fault(folder, tr("worlds belong in {folder}", folder=f"loop/{WORLDS}"))
        elif meant or any(file.suffix == ".toml" for file in _visible(folder)):
            self._fault(folder, unknown("folder", folder.name, known))
            return meant
        else:
            self._findings.note(folder, tr("this folder is not read"))
        return None

    def _stray(self, file: Path) -> None:
        stem = file.name.partition(".")[0].casefold()
        homes = [name for name, inspector in self._inspectors.items() if stem in inspector.tables]
        if ".toml" in file.name.casefold() and homes:
            cause = tr_later("a table belongs in the folder of its campaign: {folder}")
            self._fault(file, tr(cause, folder=one_of(homes)))
        elif ".toml" in file.name.casefold() and not (self.folder / MANIFEST).exists():
            self._fault(file, unknown("file", file.name, [MANIFEST]))
        elif file.suffix == ".toml":
            self._findings.note(file, tr("this is not read; it belongs in a campaign's folder"))
        elif folder := one_of(FOLDERS_BY_SUFFIX.get(file.suffix, ())):
            self._findings.note(file, tr("this is not read; it belongs in {folder}", folder=folder))

    def _read_table(self, file: Path, campaign: str) -> None:
        known = self._inspectors[campaign].tables
        table = self._id(file, ".toml", known)
        if table is not None and table not in known:
            self._fault(file, unknown("table", table, known))
            table = nearest(table, known)
        if table is None:
            return
        data: dict[str, Any] | None = None
        try:
            data, faults = parse_past_errors(read_text(file), str(file))
        except BadFile as fault:
            faults = [fault]
        self._findings.faults += faults
        if data is None:
            self._lost.append((campaign, table))
        elif not (data or faults):
            self._findings.note(file, tr("this file has no entries"))
        tables = self.mods[campaign].tables
        tables[table] = tables.get(table, {}) | (data or {})
        source = f"{self._label}/{campaign}/{table}.toml"
        self._origins.setdefault(source, file)
        self._entry_origins |= {(source, entry): file for entry in data or {}}

    def _read_worlds(self, folder: Path, campaign: str) -> None:
        if folder.name.casefold() == SPRITES:
            cause = tr("sprites belong at the top of the mod, beside {folder}", folder=campaign)
            return self._fault(folder, cause)
        if not (self._inspectors[campaign].has_worlds and nearest(folder.name, [WORLDS])):
            return self._findings.note(folder, tr("this folder is not read"))
        if folder.name != WORLDS:
            self._fault(folder, unknown("folder", folder.name, [WORLDS]))
        for file in self._inside(folder):
            if (name := self._id(file, ".json")) and (text := self._text(file)) is not None:
                self.mods[campaign].worlds[name] = text
                self._origins[f"{self._label}/{campaign}/{WORLDS}/{name}.json"] = file
        return None

    def _read_media_folder(self, folder: Path, within: str) -> None:
        suffixes = SUFFIXES[within]
        for file in self._inside(folder):
            path, stem = f"{within}/{file.name}", file.name.partition(".")[0]
            meant = next((each for each in suffixes if each in file.name.casefold()), "")
            if file.is_dir() and path in SUFFIXES:
                self._read_media_folder(file, path)
            elif is_media(path) and not file.stem.endswith(suffixes):
                self._read_media(file, f"{within}/{file.stem}{file.suffix.lower()}")
            elif meant and not any(file.with_name(stem + each).exists() for each in suffixes):
                self._fault(file, tr("rename it {name}", name=storable(stem) + meant))
                self._read_media(file, f"{within}/{stem}{meant}")
            elif file.is_dir():
                self._findings.note(file, tr("this folder is not read"))
            else:
                self._findings.note(file, tr(WRONG_KIND, kind=one_of(suffixes)))

    def _read_media(self, file: Path, path: str) -> None:
        self.media[path := storable(path)] = b""
        self._origins[f"{self._label}/{path}"] = file
        try:
            self.media[path] = read_media(file)
        except BadFile as fault:
            return self._findings.faults.append(fault)
        if not self.media[path]:
            self._fault(file, tr("the file is empty"))
        return None

    def _id(self, file: Path, suffix: str, known: Collection[str] = ()) -> str | None:
        """The id in a file's name. Reports a wrong suffix, as in Notepad's `enemies.toml.txt`."""
        if file.suffix == suffix and not file.stem.endswith(suffix):
            return storable(file.stem)
        stem = storable(file.name.partition(".")[0])
        is_misnamed = suffix in file.name.casefold() or stem in known
        if is_misnamed and not file.with_name(file.name.partition(".")[0] + suffix).exists():
            self._fault(file, tr("rename it {name}", name=stem + suffix))
            return stem
        self._findings.note(file, tr(WRONG_KIND, kind=suffix))
        return None

    def _text(self, file: Path) -> str | None:
        try:
            return read_text(file)
        except BadFile as fault:
            self._findings.faults.append(fault)
            return None


def _visible(folder: Path) -> list[Path]:
    return without_litter(folder.iterdir())


def _holds_content(folder: Path) -> bool:
    suffixes = (".toml", ".po", *SUFFIXES[SPRITES], *SUFFIXES[SOUNDS])
    return any(path.suffix in suffixes or path.name == WORLDS for path in _visible(folder))
