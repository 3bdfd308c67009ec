"""What each of Realms' places looks like, as read from `sprites/terrain`. Lengths are in tiles."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from msgspec import Meta

from shardkeep.engine.content.files import convert, read_table
from shardkeep.engine.content.loading import Entry
from shardkeep.ui.art import sprites

FOLDER = sprites.FOLDER / "terrain"
HUB, FALLBACK = "hub", "dungeon_1"
PROP_SIZE = 1.5  # of a sprite that `props.toml` does not list

Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Share = Annotated[float, Meta(ge=0, le=1)]
Names = Annotated[tuple[str, ...], Meta(min_length=1, max_length=32)]
Tones = tuple[Colour, Colour, Colour]  # what a drawing's black, middle grey and white become


class Texture(Entry, frozen=True):
    drawing: str
    tones: Tones


class Material(Texture, frozen=True):
    """What covers some of the tiles."""

    edge: str
    decals: Annotated[tuple[str, ...], Meta(max_length=32)] = ()
    density: Share = 0  # decals to a tile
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
    hangings: Names  # these take turns between the lamps
    spacing: Annotated[int, Meta(ge=1, le=99)]


class Thicket(Entry, frozen=True):
    leaves: Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=8)]  # what green may become
    shrubs: Names
    trees: Names
    crowns: Names
    lamp: str


class Lighting(Entry, frozen=True):
    """The light by which the ground is multiplied."""

    middle: Colour
    rim: Colour
    beyond: Colour
    glare: Share  # how much brighter than its own colours a lamp can make it


class Motes(Entry, frozen=True):
    drawing: str
    colour: Colour
    density: Share
    roam: Share


class Look(Entry, frozen=True):
    floor: Texture
    path: Material
    pit: Material
    lighting: Lighting
    motes: Motes
    patches: Names  # large decals, anywhere
    scatter: Names  # small ones, anywhere
    fringe: Names  # along the walls
    litter: Names  # where a plan asks for some
    pillars: Names
    lights: Names
    clutter: Names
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


def prop_named(name: str) -> Prop:
    """A mod's look may name any sprite."""
    return props().get(name) or Prop(name, PROP_SIZE)


def look_of(region: str, place: str, known: Mapping[str, Look]) -> Look:
    """A place that has no look of its own looks like the first map of its region."""
    names = (f"{region}_{HUB}", "dungeon_hub") if place == HUB else (place, f"{region}_1", FALLBACK)
    return next(known[name] for name in names if name in known)
