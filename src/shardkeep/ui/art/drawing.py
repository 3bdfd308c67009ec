"""A drawing as a list of shapes, which shading rasterises a few at a time."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import pygame

from shardkeep.ui.art.svg import parse_svg, rasterise

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from shardkeep.ui.art.cost_limit import CostLimit

CLASSES = ("part", "limb", "flat", "line")
SIDE = 100  # of the frame in which a sprite is drawn

Recolour = tuple[str, str] | None


class Shape(NamedTuple):
    drawing: "Drawing"
    node: "Element"
    kind: str  # one of `CLASSES`
    transform: str
    groups: "tuple[Element, ...]"  # from the outermost

    @property
    def is_part(self) -> bool:
        return self.kind == "part"

    @property
    def is_solid(self) -> bool:
        return self.kind in ("part", "limb")

    @property
    def key(self) -> str:
        """All that its look depends on."""
        return self.drawing.key_of(self)


class PaintedShape(NamedTuple):
    """A shape to paint: as it is, or with its stroke widened and its colours changed."""

    shape: Shape
    widen: float = 0
    stroke: str = ""
    fill: str = ""


class View(NamedTuple):
    size: tuple[int, int]  # in pixels
    transform: str  # from the frame to those pixels
    scale: float  # by which that transform enlarges


class Drawing:
    """A plain drawing, as all the game's own are: every shape has a class and its own colours.

    SDL's rasteriser knows that much of SVG, and is several times as fast at it as resvg.
    """

    is_plain = True
    cost_limit: "CostLimit | None" = None  # a mod's drawing has one

    def __init__(self, svg: str) -> None:
        self.key = svg  # all that its look depends on

    @cached_property
    def root(self) -> "Element":
        return parse_svg(self.key)

    @property
    def refusal(self) -> str | None:
        """Why it is no longer drawn."""
        return self.cost_limit.refusal if self.cost_limit else None

    @property
    def gap_below(self) -> float:
        """The gap between the bottom of the drawing's page and that of the frame."""
        return 0

    def framed(self, point: complex) -> complex:
        """A point in the drawing's own units, as a point of the frame."""
        return point

    def shapes(self, wearing: Collection[str] = (), place: str = "") -> Iterator[Shape]:
        """Back to front. `place` is a transform for them all.

        A group with `data-with="a b"` is drawn only when `wearing` holds a or b, and one with
        `data-without` only when it holds neither.
        """
        for node, groups in shown_nodes(self.root, wearing):
            if (kind := node.get("class", "")) in CLASSES:
                around = [group.get("transform", "") for group in groups]
                yield Shape(self, node, kind, " ".join([place, *around]), groups)

    def key_of(self, shape: Shape) -> str:
        return markup_of(PaintedShape(shape))

    def draw(self, painted_shapes: Sequence[PaintedShape], view: View) -> pygame.Surface:
        """Raises `ValueError` if it is a mod's, and is refused."""
        return rasterise("".join(map(markup_of, painted_shapes)), view.size, view.transform)


def shown_nodes(
    group: "Element", wearing: Collection[str], groups: "tuple[Element, ...]" = ()
) -> "Iterator[tuple[Element, tuple[Element, ...]]]":
    """Every element but the groups, each with the groups around it."""
    for node in group:
        if node.tag.rpartition("}")[2] != "g":
            yield node, groups
        elif _is_shown(node, wearing):
            yield from shown_nodes(node, wearing, (*groups, node))


def _is_shown(group: "Element", wearing: Collection[str]) -> bool:
    needed, banned = group.get("data-with", "").split(), group.get("data-without", "").split()
    if any(name in wearing for name in banned):
        return False
    return not needed or any(name in wearing for name in needed)


def markup_of(painted: PaintedShape) -> str:
    shape, widen, stroke, fill = painted
    attributes = shape.node.attrib | ({"stroke": stroke} if stroke else {})
    attributes |= {"fill": fill} if fill else {}
    attributes["stroke-width"] = str(float(attributes.get("stroke-width", 0)) + widen)
    text = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return f'<g transform="{shape.transform}"><{shape.node.tag.rpartition("}")[2]} {text}/></g>'
