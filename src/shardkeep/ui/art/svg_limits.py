"""Refuses a mod's drawing that would take the rasteriser for ever, or all the memory."""

import re
from collections.abc import Iterator
from math import prod, sqrt
from xml.etree import ElementTree

from shardkeep.ui.art.shade import CLASSES

MOST_SHAPES, DEEPEST_GROUP = 1000, 64
LONGEST_TRANSFORM = 5000  # letters, with those of the groups around it
MOST_WORK = 500_000  # letters of markup at the usual size; the largest built-in sprite has 10,000
USUAL_SIZE = 100  # drawing units

_NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_NAMES = re.compile(r'#\w+|\bid="[^"]*"')  # their digits are no lengths
_ZOOMS = re.compile(r"(?:scale|matrix|skew[XY])\s*\(([^()]*)")
_DASHES = re.compile(r'dasharray([^;"]*"?[^;"]*)')


def check_limits(svg: str) -> None:
    """Raises `ValueError` with the cause, or `ElementTree.ParseError`."""
    if "<!ENTITY" in svg:
        raise ValueError("a sprite may not define entities")
    work = 0.0
    for count, (transform, attributes) in enumerate(_shapes(ElementTree.fromstring(svg))):
        if count >= MOST_SHAPES:
            raise ValueError(f"a sprite has at most {MOST_SHAPES:,} shapes")
        if not (work := work + _work(transform, attributes)) <= MOST_WORK:
            raise ValueError("its shapes are too large, too detailed or too finely dashed")


def _shapes(
    group: ElementTree.Element, around: str = "", depth: int = 0
) -> Iterator[tuple[str, str]]:
    """The transform of the groups around each, and its own attributes."""
    if depth > DEEPEST_GROUP:
        raise ValueError(f"groups nest at most {DEEPEST_GROUP} deep")
    for node in group:
        if node.tag.rpartition("}")[2] == "g":
            if len(transform := around + node.get("transform", "")) > LONGEST_TRANSFORM:
                raise ValueError("a transform is too long")
            yield from _shapes(node, transform, depth + 1)
        elif node.get("class") in CLASSES:
            yield around, " ".join(f'{name}="{value}"' for name, value in node.attrib.items())


def _work(transform: str, attributes: str) -> float:
    """A curve is cut into more pieces by the root of its size, and a line into its dashes."""
    markup = f"{transform} {attributes}"
    if len(markup) > MOST_WORK:
        return len(markup)
    lengths = _numbers(_NAMES.sub("", attributes))
    size = max([USUAL_SIZE, *lengths])
    zoom = prod(max([1.0, *_numbers(factors)[:4]]) for factors in _ZOOMS.findall(markup))
    periods = (sum(_numbers(pattern)[:8]) for pattern in _DASHES.findall(markup))
    dashes = sum(len(lengths) * size / period for period in periods if period)
    return (len(markup) + dashes) * sqrt(size * zoom / USUAL_SIZE)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]
