"""What each place looks like, as read from the tables beside this module. Lengths are in tiles."""

from functools import cache
from pathlib import Path
from typing import Any

from shardkeep.engine.content.files import convert, read_table
from shardkeep.engine.content.loading import Entry

FOLDER = Path(__file__).parent
HUB, FALLBACK = "hub", "dungeon_1"

Tones = tuple[str, str, str]  # what a drawing's black, middle grey and white become


class Texture(Entry, frozen=True):
    drawing: str
    tones: Tones


class Material(Texture, frozen=True):
    """What covers some of the tiles."""

    edge: str
    decals: tuple[str, ...] = ()
    density: float = 0  # decals to a tile
    cliff: Texture | None = None  # hangs in it, below whatever lies to the north


class Edge(Entry, frozen=True):
    """The border of a material. Its bands and its wobble together stay within half a tile."""

    bands: tuple[tuple[float, float, str], ...]  # from, to and colour; inside is negative
    radius: float = 0
    wobble: float = 0
    lean: float = 0  # how many times wider again a band is on a bank that faces the viewer


class Glow(Entry, frozen=True):
    colour: str
    reach: float
    strength: float = 1


class Prop(Entry, frozen=True):
    sprite: str
    size: float
    recolour: tuple[str, str] | None = None
    glow: Glow | None = None
    heart: float = 0  # how far above its feet it shines or burns
    flame: float = 0  # the size of its flame


class Masonry(Entry, frozen=True):
    face: Texture
    cap: Texture
    lamp: str
    hangings: tuple[str, ...]  # these take turns between the lamps
    spacing: int


class Thicket(Entry, frozen=True):
    leaves: tuple[str, ...]  # the colours that the green of its plants may become
    shrubs: tuple[str, ...]
    trees: tuple[str, ...]
    crowns: tuple[str, ...]
    lamp: str


class Lighting(Entry, frozen=True):
    """What the ground is multiplied by."""

    middle: str
    rim: str
    beyond: str
    glare: float  # how much brighter than its own colours a lamp can make it


class Motes(Entry, frozen=True):
    drawing: str
    colour: str
    density: float
    roam: float


class Look(Entry, frozen=True):
    floor: Texture
    path: Material
    pit: Material
    lighting: Lighting
    motes: Motes
    patches: tuple[str, ...]  # large decals, anywhere
    scatter: tuple[str, ...]  # small ones, anywhere
    fringe: tuple[str, ...]  # along the walls
    litter: tuple[str, ...]  # where a plan asks for some
    pillars: tuple[str, ...]
    lights: tuple[str, ...]
    clutter: tuple[str, ...]
    beyond: Material | None = None  # without it, the place floats in the stuff of its pits
    masonry: Masonry | None = None
    thicket: Thicket | None = None


@cache
def looks() -> dict[str, Look]:
    """A look that is `like` an earlier one lists only the fields that differ."""
    path = FOLDER / "looks.toml"
    tables: dict[str, dict[str, Any]] = {}
    for name, context in read_table(path, dict[str, dict[str, Any]]).items():
        tables[name] = tables[context.pop("like")] | context if "like" in context else context
    return convert(tables, dict[str, Look], str(path))


@cache
def edges() -> dict[str, Edge]:
    return read_table(FOLDER / "edges.toml", dict[str, Edge])


@cache
def props() -> dict[str, Prop]:
    return read_table(FOLDER / "props.toml", dict[str, Prop])


def look_of(region: str, place: str) -> Look:
    """A place that a mod added looks like the first map of its region."""
    known = looks()
    names = (f"{region}_{HUB}", "dungeon_hub") if place == HUB else (place, f"{region}_1", FALLBACK)
    return next(known[name] for name in names if name in known)
