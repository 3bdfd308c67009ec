"""Says why a mod's drawing would not show. It needs no display."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

import pygame

from shardkeep.engine.errors import unknown
from shardkeep.ui.art.shading import CLASSES, IGNORED_TAGS, long_colour, shade
from shardkeep.ui.art.svg_limits import check_limits

PROOF_SIZE = 48
VIEW_BOX = [0, 0, 100, 100]


def sprite_faults(svg: str, *, draws: bool = True) -> list[tuple[str, str]]:
    """Each fault's place and cause. Without `draws` it only reads the markup, which is quick."""
    try:
        check_limits(svg)
        root = ElementTree.fromstring(svg)
        if faults := list(dict.fromkeys([*_frame_faults(root), *_shape_faults(root)])):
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
