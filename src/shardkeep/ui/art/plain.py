"""A mod's sprite that is written as the game's own are, and so is drawn exactly as they are."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from xml.etree.ElementTree import Element

import pygame

from shardkeep.ui.art.cost_limit import CostLimit, Decode
from shardkeep.ui.art.drawing import CLASSES, Drawing, PaintedShape, View, markup_of
from shardkeep.ui.art.svg import ALPHA_FORMAT, rasterise, rasterised_pixels

# A plain drawing has numbers below 200 and is enlarged only a little, so a short pass is sure to
# be cheap. A longer one goes to the decoder, which can be stopped.
LONGEST_CHEAP_PASS, MOST_ZOOMS = 6000, 3
_NUMBER = r"-?(?:1?\d?\d(?:\.\d+)?|\.\d+)(?!\d)"
_NUMBERS = rf"(?>{_NUMBER}|[\s,])*+"
_NAMES = {"id|data-[a-z]+": r"[\w .,-]*"}
_ROUND = {"stroke-line(cap|join)": "round"}
_GROUP = _NAMES | {
    "transform": rf"(?>translate\({_NUMBERS}\)|rotate\((?:-?[23](?=\d\d))?{_NUMBERS}\)"
    r"|scale\((?>[ ,-]*(?:[01]?\.\d+|[01])(?![\d.]))++\)|\s)*+"
}
_SHAPE = {
    "class": "|".join(CLASSES),
    "fill|stroke": r"none|#(?:[0-9a-fA-F]{3}){1,2}",
    "d|points": rf"(?>{_NUMBER}|[\s,MLHVCSQTAZmlhvcsqtaz])*+",
    "[cr]?[xy][12]?|r|width|height|opacity|stroke-width": _NUMBER,
}
_FORMS = {
    "svg": _NAMES | _ROUND | {"viewBox": "0 0 100 100", "version|width|height": ".*"},
    "g": _GROUP,
    **dict.fromkeys(
        ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline"),
        _SHAPE | _GROUP | _ROUND,
    ),
}


class PlainDrawing(Drawing):
    def __init__(self, root: Element, svg: str, cost_limit: CostLimit) -> None:
        self.root, self.key, self.cost_limit = root, svg, cost_limit
        self._spend = cost_limit.spend

    def draw(self, painted_shapes: Sequence[PaintedShape], view: View) -> pygame.Surface:
        def draw(decode: Decode) -> pygame.Surface:
            body = "".join(map(markup_of, painted_shapes))
            if len(body) <= LONGEST_CHEAP_PASS:
                return rasterise(body, view.size, view.transform)
            pixels = decode(partial(rasterised_pixels, body, view.size, view.transform))
            return pygame.image.frombuffer(pixels, view.size, "BGRA").convert(ALPHA_FORMAT)

        return self._spend(view.scale, (*painted_shapes, view), view.size, draw)


def is_plain(root: Element) -> bool:
    is_framed = "viewBox" in root.attrib or not {"width", "height"} & root.attrib.keys()
    return is_framed and _has_plain_attributes(root) and all(_is_plain(node, 0) for node in root)


def _is_plain(node: Element, zooms: int) -> bool:
    zooms += node.get("transform", "").count("scale")
    if zooms > MOST_ZOOMS or node.tag == "svg" or not _has_plain_attributes(node):
        return False
    if node.tag == "g":
        return all(_is_plain(child, zooms) for child in node)
    is_coloured = node.get("class") != "part" or node.get("fill", "").startswith("#")
    return "class" in node.attrib and is_coloured


def _has_plain_attributes(node: Element) -> bool:
    return node.tag in _FORMS and all(
        (form := _form_of(node.tag, name)) and form.fullmatch(text) for name, text in node.items()
    )


@lru_cache
def _form_of(tag: str, name: str) -> re.Pattern[str] | None:
    forms = (form for names, form in _FORMS[tag].items() if re.fullmatch(names, name))
    return next(map(re.compile, forms), None)
