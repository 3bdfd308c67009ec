"""Lays mods' `looks.toml` over the built-in looks of Realms' places."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec

from shardkeep.engine.content.files import convert, parse_toml
from shardkeep.engine.content.loading import overlay
from shardkeep.engine.content.media import LOOKS
from shardkeep.engine.errors import BadFile, unknown
from shardkeep.text import tr
from shardkeep.ui.art.sprites import own_file
from shardkeep.ui.art.terrain_looks import FALLBACK, FOLDER, Look, Material, edges, looks

MOST_LOOKS = 500


def looks_with(mods: Sequence[Mapping[str, bytes]]) -> dict[str, Look]:
    """Each mod is its files, by path. A file with a fault is left out."""
    known = looks()
    for files in mods:
        if LOOKS in files:
            with suppress(BadFile):
                known = known | read_looks(files[LOOKS], known)
    return known


def read_looks(data: bytes, known: Mapping[str, Look]) -> dict[str, Look]:
    """Each starts as the look that it is `like`, or else as the one that it replaces."""
    document = parse_toml(data.decode(errors="replace"), LOOKS)
    if len(document) > MOST_LOOKS:
        raise BadFile(LOOKS, tr("a mod has at most {limit} looks", limit=MOST_LOOKS))
    found: dict[str, Look] = {}
    for name, entry in document.items():
        changes, bases = convert(entry, dict[str, Any], LOOKS, name), {**known, **found}
        like = changes.pop("like", name if name in bases else FALLBACK)
        if not (isinstance(like, str) and like in bases):
            raise BadFile(LOOKS, unknown("look", like, bases), f"{name}.like")
        found[name] = convert(overlay(msgspec.to_builtins(bases[like]), changes), Look, LOOKS, name)
        _check(name, found[name])
    return found


def drawings_in(look: Look) -> set[str]:
    """The names of its textures and decals."""
    decals = (decal for material in _materials(look) for decal in material.decals)
    named = {*look.patches, *look.scatter, *look.fringe, *look.litter, *decals, look.motes.drawing}
    return named | {drawing for _, drawing in _textures(look)}


def props_in(look: Look) -> set[str]:
    named = {*look.pillars, *look.lights, *look.clutter}
    if walls := look.masonry:
        named |= {walls.lamp, *walls.hangings}
    if plants := look.thicket:
        named |= {plants.lamp, *plants.shrubs, *plants.trees, *plants.crowns}
    return named


def _check(name: str, look: Look) -> None:
    for material in _materials(look):
        if material.edge not in edges():
            raise BadFile(LOOKS, unknown("edge", material.edge, edges()), name)
        if material.density and not material.decals:
            raise BadFile(LOOKS, tr("a material with a density needs decals"), name)
    for use, drawing in _textures(look):  # a built-in one has the size for its own use only
        if own_file(FOLDER, drawing).is_file() and drawing not in _built_in(use):
            raise BadFile(LOOKS, unknown("texture", drawing, _built_in(use)), name)


@cache
def _built_in(use: str) -> list[str]:
    found = (texture for look in looks().values() for texture in _textures(look))
    return sorted({drawing for its_use, drawing in found if its_use == use})


def _materials(look: Look) -> list[Material]:
    return [material for material in (look.path, look.pit, look.beyond) if material]


def _textures(look: Look) -> Iterator[tuple[str, str]]:
    """The use and the name of each."""
    yield "ground", look.floor.drawing
    for material in _materials(look):
        yield "ground", material.drawing
        if material.cliff:
            yield "cliff", material.cliff.drawing
    if look.masonry:
        yield "face", look.masonry.face.drawing
        yield "cap", look.masonry.cap.drawing
