"""Matches a mod's pictures and sounds with the content that needs them."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from shardkeep.engine.content.audit import Fault
from shardkeep.engine.content.media import LOOKS, MUSIC, SCENES, SOUNDS, SPRITES, TERRAIN
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.content.validation import MOST_FAULTY, UNREADABLE
from shardkeep.engine.core.inspector import Drawing
from shardkeep.engine.errors import BadFile, nearest, suggesting, with_advice
from shardkeep.modding.changes import listed
from shardkeep.modding.findings import ModFindings
from shardkeep.modding.folder_scan import FolderScan
from shardkeep.text import tr, tr_later

_KINDS = {
    SCENES: tr_later("Backdrops: {names}"),
    TERRAIN: tr_later("Terrain: {names}"),
    SOUNDS: tr_later("Sounds: {names}"),
    MUSIC: tr_later("Music: {names}"),
}


class Remark(NamedTuple):
    path: str  # within the mod
    cause: str
    place: str = ""
    is_fault: bool = True  # or else a note


# Examines a mod's pictures and sounds, given by path. Only `ui` can open them, so it passes one.
SpriteChecker = Callable[[Mapping[str, bytes]], Iterable[Remark]]


@cache
def built_in_sprites(folder: str = SPRITES) -> frozenset[str]:
    return frozenset(file.stem for file in Path(__file__).parents[1].glob(f"{folder}/*.svg"))


def names_in(folder: str, paths: Iterable[str]) -> dict[str, str]:
    """The path of each file in one of a mod's folders, by its name."""
    return {PurePosixPath(path).stem: path for path in paths if path.rpartition("/")[0] == folder}


def check_media(scan: FolderScan, check: SpriteChecker, findings: ModFindings) -> None:
    readable = {path: data for path, data in scan.media.items() if data}
    for path, cause, place, is_fault in list(check(readable)):
        if is_fault:
            findings.faults.append(BadFile(scan.file(path), cause, place))
            readable.pop(path, None)
        else:
            findings.note(scan.file(path), cause, place)
    findings.sprites = {path: readable[path] for path in names_in(SPRITES, readable).values()}


def describe_media(scan: FolderScan, needed: Collection[str], findings: ModFindings) -> None:
    """Say what the mod brings, and note the sprites that nothing uses."""
    sprites = names_in(SPRITES, scan.media)
    if not findings.faults:  # or else its user may be among the entries that did not load
        in_looks = re.findall(r"[\w-]+", scan.media.get(LOOKS, b"").decode())
        regions = [name for name in names_in(SCENES, scan.media) if name.startswith("realm_")]
        _note_unused(scan, SPRITES, {*needed, *in_looks}, findings)
        _note_unused(scan, SCENES, {*needed, *regions}, findings)
        _note_unused(scan, TERRAIN, {*in_looks, Path(LOOKS).stem}, findings)
    if redrawn := [name for name in sprites if name in built_in_sprites()]:
        findings.changes.append(tr("Redraws {names}", names=listed(redrawn)))
    for folder, kind in _KINDS.items():
        if names := names_in(folder, scan.media):
            shown = [tr("map looks") if path == LOOKS else name for name, path in names.items()]
            findings.changes.append(tr(kind, names=listed(shown)))


def _note_unused(scan: FolderScan, folder: str, needed: set[str], findings: ModFindings) -> None:
    paths, known = names_in(folder, scan.media), sorted(needed | built_in_sprites(folder))
    for index, name in enumerate(sorted({*paths}.difference(known))):
        meant = nearest(name, known) if index < MOST_FAULTY else None
        file = meant and meant + Path(paths[name]).suffix
        findings.note(scan.file(paths[name]), suggesting(tr("nothing uses this drawing"), file))


def missing_sprites(drawings: Iterable[Drawing], mods: Iterable[Mod]) -> Iterator[Fault]:
    """A note for each entry whose drawing neither the game nor these mods have."""
    drawings, built_in = list(drawings), sorted(built_in_sprites())
    brought = names_in(SPRITES, (path for mod in mods for path in mod.media_files()))
    spare = sorted({*brought} - {sprite for *_, sprite in drawings} - built_in_sprites())
    missing = (
        (table, place, sprite)
        for table, place, sprite in drawings
        if not (sprite in brought or sprite in built_in_sprites() or UNREADABLE in sprite)
    )
    for index, (table, place, sprite) in enumerate(missing):
        cause = tr(
            "its drawing, {path}.svg or .png, is missing, so a stand-in shows",
            path=f"{SPRITES}/{sprite}",
        )
        if index < MOST_FAULTY:  # advice is slow among many names
            if misnamed := nearest(sprite, spare):
                cause = with_advice(cause, tr("is it {file}?", file=brought[misnamed]))
            elif place.endswith(".sprite") and (meant := nearest(sprite, built_in)):
                cause = suggesting(cause, repr(meant))
        yield table, place, cause
