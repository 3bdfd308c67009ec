"""Gives a flat SVG drawing its ink outline, violet shadow and warm rim light."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from shardkeep.ui.art.palette import INK
from shardkeep.ui.art.svg import rasterise

MARGIN, SPAN = 6, 112  # the 100-unit drawing, plus room for its outline
SILHOUETTE, PART_EDGE = 5.5, 2.8  # stroke widths in drawing units; half of each shows
PROBE_SIZE = 28  # a thumbnail this small is enough to find a part's bounding box
PROBE_FRAME = pygame.Rect(-7, -7, 42, 42)  # it also sees parts posed outside the drawing
CLASSES = ("part", "limb", "flat", "line")
IGNORED_TAGS = ("title", "style", "defs", "metadata", "namedview")


class Shape(NamedTuple):
    tag: str
    attributes: dict[str, str]
    transform: str  # that of all the groups around it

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


def shade(
    svg: str, size: int, pose: Mapping[str, str] | None = None, wearing: Collection[str] = ()
) -> pygame.Surface:
    """Turn SVG text into a finished sprite. This takes milliseconds, so cache the result.

    `pose` adds a transform to each group whose id it names. A posed sprite gains a quarter of
    `size` on each side, so that a swung weapon is not cut off. A group with `data-with="a b"` is
    drawn only when `wearing` holds a or b, and one with `data-without` only when it holds neither.
    """
    pad = size // 4 if pose else 0
    frame = pygame.Rect(-pad, -pad, size + 2 * pad, size + 2 * pad)
    shapes = list(_walk(ElementTree.fromstring(svg), pose or {}, wearing))
    silhouette = "".join(s.markup(SILHOUETTE, stroke=INK) for s in shapes if s.is_solid)
    sprite = _window(silhouette, size, frame)
    for is_part, run in groupby(shapes, lambda shape: shape.is_part):
        if is_part:
            for shape in run:
                _paint_part(sprite, shape, size)
        else:  # neighbouring details need no shading, so they share one pass
            body = (
                (s.markup(PART_EDGE, stroke=INK) if s.is_solid else "") + s.markup() for s in run
            )
            sprite.blit(_window("".join(body), size, frame))
    return sprite


def _walk(
    group: ElementTree.Element,
    pose: Mapping[str, str],
    wearing: Collection[str],
    transform: str = "",
) -> Iterator[Shape]:
    """Yield shapes back to front."""
    for node in group:
        tag = node.tag.rpartition("}")[2]
        if tag == "g":
            if _is_shown(node, wearing):
                own = f"{pose.get(node.get('id', ''), '')} {node.get('transform', '')}"
                yield from _walk(node, pose, wearing, f"{transform} {own}")
        elif node.get("class") in CLASSES:
            yield Shape(tag, node.attrib, transform)
        elif tag not in IGNORED_TAGS:
            raise ValueError(f"<{tag}> needs a class: {', '.join(CLASSES)}")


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


def _paint_part(sprite: pygame.Surface, shape: Shape, size: int) -> None:
    """Paint one part: dark edge, shadow at the lower right, rim light at the upper left."""
    fill = long_colour(shape.attributes["fill"])
    edge = shape.markup(PART_EDGE, stroke=_tone(fill, 0.3, INK, 0.6).hex[:7])
    white = shape.markup(fill="#ffffff")
    found = _window(white, PROBE_SIZE, PROBE_FRAME).get_bounding_rect()
    found = found.move(PROBE_FRAME.topleft).inflate(2, 2)  # a probe's pixel holds the edge too
    box = pygame.Rect([round(value * size / PROBE_SIZE) for value in found]).inflate(2, 2)
    mask = _window(white, size, box)
    depth = max(1, round(min(mask.get_bounding_rect().size) * 0.15))
    rim, shift = max(1, round(2.3 * size / SPAN)), (-depth, -round(depth * 0.7))
    base, lit, paint = (pygame.Surface(box.size, pygame.SRCALPHA) for _ in range(3))
    base.fill(fill)
    lit.fill(_tone(fill, 1.1, "#fff2c0", 0.28))
    paint.fill(_tone(fill, 0.78, "#4a2f7a", 0.2))
    base.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    lit.blit(base, (rim - shift[0], rim - shift[1]))
    lit.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    paint.blit(lit, shift)
    paint.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    pad = (sprite.width - size) // 2
    sprite.blit(_window(edge, size, box), box.move(pad, pad))
    sprite.blit(paint, box.move(pad, pad))
