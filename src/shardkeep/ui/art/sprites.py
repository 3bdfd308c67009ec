"""Finds each drawing by its content id, and derives its looks and tints."""

import re
from collections.abc import Generator, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import pygame

from shardkeep.engine.content.media import SPRITES
from shardkeep.engine.content.mods import Mod
from shardkeep.ui.art.cache import PictureCache
from shardkeep.ui.art.disk_cache import DiskCache
from shardkeep.ui.art.drawing import Drawing, Recolour

if TYPE_CHECKING:
    from shardkeep.ui.art.exported import ExportedDrawing
    from shardkeep.ui.art.mod_art import ModArt
    from shardkeep.ui.art.parts import PartCache

FOLDER = Path(__file__).parents[2] / "sprites"
MISSING = "stand_in"  # stands in for a drawing that a mod lacks or has broken
FEET = 0.39  # how far below a sprite's centre its feet are, as a share of its size
INK_WORK = 4  # the outline of all its shapes takes as long as so many passes over a sprite

Tint = Literal[
    "flash", "faint_flash", "bleeding", "element", "burning", "poison", "trance",
    "ghost", "dim", "dusk", "night", "far_night",
]  # fmt: skip
# What each tint multiplies the colours by, and then adds.
TINTS: dict[Tint, tuple[tuple[int, int, int, int], tuple[int, int, int]]] = {
    "flash": ((215, 190, 185, 255), (100, 80, 62)),
    "faint_flash": ((255, 225, 215, 255), (46, 22, 14)),
    "bleeding": ((255, 200, 200, 255), (22, 0, 0)),
    "element": ((190, 225, 255, 255), (0, 22, 46)),
    "burning": ((255, 205, 160, 255), (40, 12, 0)),
    "poison": ((190, 245, 160, 255), (0, 20, 0)),
    "trance": ((190, 140, 255, 255), (50, 15, 70)),
    "ghost": ((26, 26, 26, 255), (66, 52, 88)),
    "dim": ((120, 115, 135, 255), (24, 18, 32)),
    "dusk": ((184, 160, 180, 255), (14, 10, 22)),
    "night": ((60, 62, 84, 255), (22, 20, 42)),
    "far_night": ((44, 44, 60, 255), (44, 34, 78)),
}


class Look(NamedTuple):
    """How a drawing is shown. The first two need shading anew; the rest are cheap."""

    wearing: tuple[str, ...] = ()
    recolour: Recolour = None
    flipped: bool = False
    tilt: int = 0  # degrees, anticlockwise
    squash: int = 0  # percent of its height, lost from the top
    tint: Tint | None = None

    @property
    def shaded(self) -> "Look":
        """The look from which this one is cheaply made."""
        return Look(self.wearing, self.recolour)


PLAIN = Look()


class Sprites:
    def __init__(self, disk: DiskCache | None = None) -> None:
        self.disk = disk or DiskCache(None)
        self.mod_files: list[dict[str, bytes]] = []  # each mod's pictures and looks, by path
        self._modded: ModArt | None = None
        self._cache = PictureCache()

    @cached_property
    def parts(self) -> "PartCache":
        from shardkeep.ui.art.parts import PartCache  # off the start-up path

        return PartCache(self.disk)

    def use_mods(self, mods: Iterable[Mod]) -> bool:
        """Returns whether any drawing has changed."""
        files = [found for mod in mods if (found := _picture_files(mod))]
        if is_changed := files != self.mod_files:
            from shardkeep.ui.art.mod_art import ModArt  # off the start-up path

            self.mod_files, self._modded, self._cache = files, ModArt(*files), PictureCache()
        return is_changed

    def get(self, name: str, size: int, look: Look = PLAIN) -> pygame.Surface:
        """A picture whose centre is the centre of the drawing."""
        return self._cache.get(self._make, name, size, look)

    def has(self, name: str, size: int, look: Look) -> bool:
        """Whether `get` would need no shading."""
        has, make = self._cache.has, self._make
        return has(make, name, size, look) or has(make, name, size, look.shaded)

    def shade_ahead(self, name: str, size: int, look: Look) -> Iterator[int]:
        """Do the shading for `get` in steps, each of which yields how many pixels it worked on."""
        if not self.has(name, size, look):
            cache = self._cache  # other mods may be in use by the last step
            picture = yield from self._shade(name, size, look)
            cache.keep(picture, self._make, name, size, look.shaded)

    def get_uncached(self, name: str, size: int, look: Look) -> pygame.Surface:
        """As `get`, for a caller that keeps a copy of its own: only the shading is cached."""
        return self.get(name, size, look) if look == look.shaded else self._make(name, size, look)

    def age(self) -> None:
        """Forget the pictures that have not been asked for since the last call."""
        self._cache.age()
        self.parts.age()

    def _make(self, name: str, size: int, look: Look) -> pygame.Surface:
        if look == look.shaded:
            return _finished(self._shade(name, size, look))
        picture = self.get(name, size, look.shaded)
        if look.flipped:
            picture = pygame.transform.flip(picture, True, False)
        if look.squash:
            picture = _squashed(picture, size, look.squash)
        if look.tilt:
            picture = pygame.transform.rotozoom(picture, look.tilt, 1)
        return tinted(picture, look.tint) if look.tint else picture

    def drawing(self, name: str, recolour: Recolour = None) -> Drawing:
        """The stand-in, if it is missing or has been refused."""
        try:
            if self._modded and (path := self._modded.path(SPRITES, name)):
                drawing = self._modded.open(path, recolour)
                drawing.framed(0)  # finding its size may refuse it
                return drawing
            svg = own_file(FOLDER, name).read_text("utf-8")
        except (OSError, ValueError):
            svg = own_file(FOLDER, MISSING).read_text("utf-8")
        return Drawing(svg.replace(*recolour) if recolour else svg)

    def mod_picture(self, folder: str, name: str) -> "ExportedDrawing | None":
        """A mod's backdrop or piece of terrain."""
        return self._modded.picture(folder, name) if self._modded else None

    def _shade(self, name: str, size: int, look: Look) -> Generator[int, None, pygame.Surface]:
        drawing = self.drawing(name, look.recolour)
        if found := self.disk.read(key := (drawing.key, size, look.wearing)):
            return found[0]
        from shardkeep.ui.art.shading import begin_shading  # only a first launch's title needs it

        try:
            picture, steps = begin_shading(drawing, size, look.wearing)
            yield size * size * INK_WORK
            yield from steps
        except ValueError:
            if not drawing.refusal:
                raise
            return (yield from self._shade(name, size, look))
        self.disk.write(key, picture)
        return picture


def _finished(steps: Generator[int, None, pygame.Surface]) -> pygame.Surface:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        picture: pygame.Surface = end.value
        return picture


def own_file(folder: Path, name: str) -> Path:
    """One of the game's drawings. A mod may have chosen the name, so it must not be a path."""
    return folder / f"{name if re.fullmatch(r'[a-z0-9_]{1,64}', name) else '-'}.svg"


def _picture_files(mod: Mod) -> dict[str, bytes]:
    return {path: data for path, data in mod.media_files().items() if path.startswith(SPRITES)}


def tinted(picture: pygame.Surface, tint: Tint) -> pygame.Surface:
    picture = picture.copy()
    picture.fill(TINTS[tint][0], special_flags=pygame.BLEND_RGBA_MULT)
    picture.fill(TINTS[tint][1], special_flags=pygame.BLEND_RGB_ADD)
    return picture


def _squashed(picture: pygame.Surface, size: int, percent: int) -> pygame.Surface:
    """Shorter, with the feet where they were."""
    kept = 1 - percent / 100
    short = pygame.transform.smoothscale(picture, (picture.width, round(picture.height * kept)))
    result = pygame.Surface(picture.size, pygame.SRCALPHA)
    result.blit(short, (0, round((picture.height / 2 + size * FEET) * (1 - kept))))
    return result
