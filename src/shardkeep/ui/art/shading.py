"""Gives a flat SVG drawing its ink outline, violet shadow and warm rim light."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from shardkeep.ui.art.palette import INK
from shardkeep.ui.art.svg import rasterise

MARGIN, SPAN = 6, 112  # the 100-unit drawing, plus room for its outline
SILHOUETTE, PART_EDGE = 5.5, 2.8  # stroke widths in drawing units; half of each shows
PROBE_SIZE = 28  # a thumbnail this small is enough to find a part's bounding box
PROBE_FRAME = pygame.Rect(-7, -7, 42, 42)  # it also sees parts that reach outside the drawing
CLASSES = ("part", "limb", "flat", "line")
IGNORED_TAGS = ("title", "style", "defs", "metadata", "namedview")


class Shape(NamedTuple):
    tag: str
    attributes: dict[str, str]
    transform: str  # that of all the groups around it
    groups: tuple[ElementTree.Element, ...]  # from the outermost

    @property
    def is_part(self) -> bool:
        return self.attributes["class"] == "part"

    @property
    def is_solid(self) -> bool:
        return self.attributes["class"] in ("part", "limb")

    def markup(self, widen: float = 0, **colours: str) -> str:
        """The shape as SVG, with `colours` overriding its own and its stroke widened."""
        attributes = {**self.attributes, **colours}
        attributes["stroke-width"] = str(float(attributes.get("stroke-width", 0)) + widen)
        text = " ".join(f'{name}="{value}"' for name, value in attributes.items())
        return f'<g transform="{self.transform}"><{self.tag} {text}/></g>'


def shade(svg: str, size: int, wearing: Collection[str] = ()) -> pygame.Surface:
    """Turn SVG text into a finished sprite. This takes milliseconds, so cache the result.

    A group with `data-with="a b"` is drawn only when `wearing` holds a or b, and one with
    `data-without` only when it holds neither.
    """
    frame = pygame.Rect(0, 0, size, size)
    shapes = list(shapes_of(ElementTree.fromstring(svg), wearing))
    sprite = silhouette(shapes, size, frame)
    for _ in paint(sprite, shapes, size, frame):
        pass
    return sprite


def silhouette(shapes: Iterable[Shape], size: int, frame: pygame.Rect) -> pygame.Surface:
    """The ink that lies behind the shapes. `frame` is the pixels wanted, of a sprite of `size`."""
    return _window(_ink(shapes), size, frame)


def paint(
    picture: pygame.Surface, shapes: Iterable[Shape], size: int, frame: pygame.Rect
) -> Iterator[int]:
    """Paint a few shapes at each step, and yield how many pixels that step worked on."""
    for is_part, run in groupby(shapes, lambda shape: shape.is_part):
        if is_part:
            for shape in run:
                yield _paint_part(picture, shape, size, frame)
        else:  # neighbouring details need no shading, so they share one pass
            picture.blit(_window(_unshaded(run), size, frame))
            yield frame.w * frame.h // 4


def sketch(shapes: Sequence[Shape], size: int, frame: pygame.Rect) -> pygame.Surface:
    """Outlines and flat colours, in a tenth of the time that shading takes."""
    return _window(_ink(shapes) + _unshaded(shapes), size, frame)


def bounds(shapes: Sequence[Shape], size: int) -> pygame.Rect:
    """A box of pixels that holds the shapes and their outline."""
    return _probe(_ink(shapes) + "".join(s.markup(2, stroke=INK) for s in shapes), size)


def shapes_of(
    group: ElementTree.Element,
    wearing: Collection[str] = (),
    transform: str = "",
    groups: tuple[ElementTree.Element, ...] = (),
) -> Iterator[Shape]:
    """Yield shapes back to front."""
    for node in group:
        tag = node.tag.rpartition("}")[2]
        if tag == "g":
            if _is_shown(node, wearing):
                own = node.get("transform", "")
                yield from shapes_of(node, wearing, f"{transform} {own}", (*groups, node))
        elif node.get("class") in CLASSES:
            yield Shape(tag, node.attrib, transform, groups)
        elif tag not in IGNORED_TAGS:
            raise ValueError(f"<{tag}> needs a class: {', '.join(CLASSES)}")


def _ink(shapes: Iterable[Shape]) -> str:
    return "".join(shape.markup(SILHOUETTE, stroke=INK) for shape in shapes if shape.is_solid)


def _unshaded(shapes: Iterable[Shape]) -> str:
    return "".join(
        (shape.markup(PART_EDGE, stroke=INK) if shape.is_solid else "") + shape.markup()
        for shape in shapes
    )


def _probe(body: str, size: int) -> pygame.Rect:
    found = _window(body, PROBE_SIZE, PROBE_FRAME).get_bounding_rect()
    found = found.move(PROBE_FRAME.topleft).inflate(2, 2)  # a probe's pixel holds the edge too
    return pygame.Rect([round(value * size / PROBE_SIZE) for value in found]).inflate(2, 2)


def _is_shown(group: ElementTree.Element, wearing: Collection[str]) -> bool:
    needed, banned = group.get("data-with", "").split(), group.get("data-without", "").split()
    if any(name in wearing for name in banned):
        return False
    return not needed or any(name in wearing for name in needed)


def _window(body: str, size: int, box: pygame.Rect) -> pygame.Surface:
    """Draw the pixels inside `box` of a sprite `size` pixels square."""
    view = f"translate({-box.x} {-box.y}) scale({size / SPAN}) translate({MARGIN} {MARGIN})"
    return rasterise(body, box.size, view)


def long_colour(colour: str) -> str:
    """SVG allows #f00 for #ff0000, and pygame does not."""
    return re.sub(r"^#(.)(.)(.)$", r"#\1\1\2\2\3\3", colour)


def _tone(colour: str, brightness: float, towards: str, amount: float) -> pygame.Color:
    """Brighten or darken a colour, then shift its hue: shadows go violet, lights go warm."""
    red, green, blue = (min(255, int(c * brightness)) for c in tuple(pygame.Color(colour))[:3])
    return pygame.Color(red, green, blue).lerp(towards, amount)


def _paint_part(sprite: pygame.Surface, shape: Shape, size: int, frame: pygame.Rect) -> int:
    """Paint one part: dark edge, shadow at the lower right, rim light at the upper left."""
    fill = long_colour(shape.attributes["fill"])
    edge = shape.markup(PART_EDGE, stroke=_tone(fill, 0.3, INK, 0.6).hex[:7])
    white = shape.markup(fill="#ffffff")
    box = _probe(white, size)
    mask = _window(white, size, box)
    depth = max(1, round(min(mask.get_bounding_rect().size) * 0.15))
    rim, shift = max(1, round(2.3 * size / SPAN)), (-depth, -round(depth * 0.7))
    base, lit, fills = (pygame.Surface(box.size, pygame.SRCALPHA) for _ in range(3))
    base.fill(fill)
    lit.fill(_tone(fill, 1.1, "#fff2c0", 0.28))
    fills.fill(_tone(fill, 0.78, "#4a2f7a", 0.2))
    base.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    lit.blit(base, (rim - shift[0], rim - shift[1]))
    lit.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    fills.blit(lit, shift)
    fills.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    sprite.blit(_window(edge, size, box), box.move(-frame.x, -frame.y))
    sprite.blit(fills, box.move(-frame.x, -frame.y))
    return box.w * box.h
