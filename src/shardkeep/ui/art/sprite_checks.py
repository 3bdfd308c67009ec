"""Checks a mod's drawing: whether it would show, and whether it is too costly to draw.

It needs no display.
"""

import math
import re
from collections.abc import Iterator, Mapping
from itertools import chain
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

import pygame

from shardkeep.engine.errors import unknown
from shardkeep.ui.art.rig import BONES, MOST_JOINTS, PIVOT_RANGE, bone_of, pivot_of, plan_names
from shardkeep.ui.art.shading import CLASSES, IGNORED_TAGS, long_colour, shade

PROOF_SIZE = 48
VIEW_BOX = [0, 0, 100, 100]
MOST_SHAPES, DEEPEST_GROUP = 20_000, 64  # pixel art of 128 × 128 has 16,384
LONGEST_TRANSFORM = 5000  # letters, with those of the groups around it
# In letters of markup at the usual size, of which the largest built-in sprite has 10,000. The
# rasteriser's memory goes by the largest shape, and its time by all of them.
MOST_SHAPE_WORK, MOST_WORK = 600_000, 4_200_000
USUAL_SIZE = 100  # drawing units

_NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_GEOMETRY = re.compile(r"d|points|[cr]?[xy][12]?|r|width|height|stroke-width")
_ZOOM = re.compile(r"(scale|matrix|skew)[XY]?\s*\(([^()]*)")
_PLAIN_ENTITY = re.compile(r"""<!ENTITY\s+[\w.:-]+\s+("[^"&]*"|'[^'&]*')""")


def check_limits(svg: str) -> None:
    """Raises `ValueError` with the cause, or `ElementTree.ParseError`."""
    _check_entities(svg)
    root, work = ElementTree.fromstring(svg), 0.0
    if sum("data-pivot" in group.attrib for group in root.iterfind(".//*")) > MOST_JOINTS:
        raise ValueError(f"a sprite has at most {MOST_JOINTS} pivots")
    for count, (transform, attributes) in enumerate(_classed_shapes(root)):
        if count >= MOST_SHAPES:
            raise ValueError(f"a sprite has at most {MOST_SHAPES:,} shapes")
        work += (own := _work(transform, attributes))
        if not (own <= MOST_SHAPE_WORK and work <= MOST_WORK):
            raise ValueError("its shapes are too large, too detailed or too finely dashed")


def _check_entities(svg: str) -> None:
    """Illustrator defines a few, for its namespaces and styles."""
    values = _PLAIN_ENTITY.findall(svg)
    longest = max(map(len, values), default=0)
    if len(values) < svg.count("<!ENTITY") or longest * svg.count("&") > MOST_WORK:
        raise ValueError("its entities hold other entities, or expand too far")


def _classed_shapes(
    group: ElementTree.Element, around: str = "", depth: int = 0
) -> Iterator[tuple[str, Mapping[str, str]]]:
    """The transform of the groups around each, and its own attributes."""
    if depth > DEEPEST_GROUP:
        raise ValueError(f"groups nest at most {DEEPEST_GROUP} deep")
    for node in group:
        if node.tag.rpartition("}")[2] == "g":
            if len(transform := around + node.get("transform", "")) > LONGEST_TRANSFORM:
                raise ValueError("a transform is too long")
            yield from _classed_shapes(node, transform, depth + 1)
        elif node.get("class") in CLASSES:
            yield around, node.attrib


def _work(transform: str, attributes: Mapping[str, str]) -> float:
    """A curve is cut into more pieces by the root of its size, and a line into its dashes."""
    styles = (style.partition(":") for style in attributes.get("style", "").split(";"))
    settings = [*attributes.items(), *((name.strip(), value) for name, _, value in styles)]
    lengths = [n for name, value in settings if _GEOMETRY.fullmatch(name) for n in _numbers(value)]
    size = max(lengths, default=0)
    zoom = _zoom(transform + "".join(value for name, value in settings if name == "transform"))
    patterns = (value for name, value in settings if name == "stroke-dasharray")
    periods = (sum(_numbers(pattern)[:8]) for pattern in patterns)
    dashes = sum(len(lengths) * size / period for period in periods if period)
    letters = len(transform) + sum(len(name) + len(value) for name, value in attributes.items())
    return (letters + dashes) * math.sqrt(max(size * zoom / USUAL_SIZE, 1))


def _zoom(transform: str) -> float:
    zoom = 1.0
    for kind, arguments in _ZOOM.findall(transform):
        factor = max(_numbers(arguments)[:4], default=1)
        zoom *= 1 + abs(math.tan(math.radians(factor))) if kind == "skew" else factor
    return zoom


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def sprite_faults(svg: str, *, draws: bool = True) -> list[tuple[str, str]]:
    """Each fault's place and cause. Without `draws` it only reads the markup, which is quick."""
    try:
        check_limits(svg)
        root = ElementTree.fromstring(svg)
        if faults := list(
            dict.fromkeys(chain(_frame_faults(root), _shape_faults(root), _rig_faults(root)))
        ):
            return faults
        is_blank = draws and not shade(svg, PROOF_SIZE).get_bounding_rect()
    except ElementTree.ParseError as error:
        line, column = error.position
        return [(f"line {line}, column {column + 1}", f"broken SVG ({ErrorString(error.code)})")]
    except (ValueError, KeyError, pygame.error) as error:
        return [("", f"it cannot be drawn ({error})")]
    return [("", "the drawing is blank; put its shapes between 0 and 100")] if is_blank else []


def _frame_faults(root: ElementTree.Element) -> Iterator[tuple[str, str]]:
    box = root.get("viewBox")
    if box and [float(side) for side in re.findall(r"-?[\d.]+", box)] != VIEW_BOX:
        yield "viewBox", f'a sprite is drawn in "0 0 100 100", not "{box}"'


def _rig_faults(root: ElementTree.Element) -> Iterator[tuple[str, str]]:
    if (plan := root.get("data-plan")) is not None and plan not in plan_names():
        yield "data-plan", unknown("plan", plan, plan_names())
    for group in root.iter():
        if (pivot := group.get("data-pivot")) is None:
            continue
        place = f'data-pivot="{pivot}"'
        if pivot_of(group) is None:
            yield place, "a pivot is two numbers from {} to {}".format(*PIVOT_RANGE)
        elif group is not root and bone_of(group) not in BONES:
            yield place, unknown("bone", bone_of(group), BONES)


def _shape_faults(group: ElementTree.Element) -> Iterator[tuple[str, str]]:
    for node in group:
        tag, kind = node.tag.rpartition("}")[2], node.get("class")
        place = f'<{tag} id="{node.get("id")}">' if "id" in node.attrib else f"<{tag}>"
        if tag == "g":
            yield from _shape_faults(node)
        elif tag in IGNORED_TAGS:
            continue
        elif kind is None:
            yield place, f'give each shape a class, such as class="part": {", ".join(CLASSES)}'
        elif kind not in CLASSES:
            yield place, unknown("class", kind, CLASSES)
        elif kind == "part" and not _is_colour(node.get("fill", "")):
            yield place, 'a part needs a colour as its own attribute, such as fill="#d8434b"'


def _is_colour(text: str) -> bool:
    try:
        pygame.Color(long_colour(text))
    except ValueError:
        return False
    return True
