"""Reads a mod's SVG as XML, within limits, and cuts every link that leads out of it."""

import base64
import re
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from shardkeep.engine.content.files import AUTHORED_FILE_LIMIT
from shardkeep.ui.decoding.refusal import Refused

NAMESPACE = "http://www.w3.org/2000/svg"
MOST_ELEMENTS, DEEPEST = 50_000, 70
PICTURE_KINDS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
UNDRAWN = ("title", "desc", "metadata", "script", "foreignObject", "namedview")
FOREIGN = "foreign"  # stands for an editor's own element

_SIMPLE_ENTITY = re.compile(r"""<!ENTITY\s+[\w.:-]+\s+("[^"&]*"|'[^'&]*')""")
_LOCAL_LINK = re.compile(r"#[^/\\]+")

# The game's own drawings carry this, to show their outlines in an editor.
_PREVIEW_STYLE = ".part { stroke: #2a1b30; stroke-width: 1.4 }"


class Vetted(NamedTuple):
    root: Element  # with no namespaces
    has_lost_picture: bool  # one that is linked, or is in no format that is drawn


def vet(svg: str) -> Vetted:
    """Raises `Refused`, or `expat.ExpatError`."""
    if len(svg) > AUTHORED_FILE_LIMIT:
        raise Refused("it is larger than a mod's file may be")
    _check_entities(svg)
    root, has_lost_picture = _Reader().read(svg), False
    if root.tag != "svg":
        raise Refused("this is not an SVG drawing")
    for node in root.iter():
        node[:] = [child for child in node if _is_drawn(child)]
        link = node.attrib.pop("href", "").strip()
        if node.tag != "image" and _LOCAL_LINK.fullmatch(link):
            node.set("href", link)
        elif node.tag in ("image", "feImage"):
            if picture := _embedded_picture(link):
                node.set("href", picture)
            else:
                has_lost_picture = True
    return Vetted(root, has_lost_picture)


def _is_drawn(node: Element) -> bool:
    is_empty = node.tag == "defs" and not len(node)
    is_preview = node.tag == "style" and node.text == _PREVIEW_STYLE
    return not (node.tag in (*UNDRAWN, FOREIGN) or is_empty or is_preview)


def _check_entities(svg: str) -> None:
    """Limit XML entities. Illustrator defines a few, for its namespaces and styles."""
    values = _SIMPLE_ENTITY.findall(svg)
    growth = max(map(len, values), default=0) * svg.count("&")
    if len(values) < svg.count("<!ENTITY") or growth > AUTHORED_FILE_LIMIT:
        raise Refused("its entities name other files or entities, or expand too far")


def _embedded_picture(link: str) -> str | None:
    """A data link, relabelled with its real format. Never an SVG, which could hold links."""
    kind, _, text = link.partition(";base64,")
    try:
        data = base64.b64decode(unquote(text) + "==") if kind.startswith("data:") else b""
    except ValueError:
        return None
    found = (name for start, name in PICTURE_KINDS.items() if data.startswith(start))
    return next((data_link(name, data) for name in found), None)


def data_link(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


class _Reader:
    """Builds the tree, and stops at a limit. Namespaces and a DTD's defaults are not expanded,
    since either can make a short file enormous.
    """

    def __init__(self) -> None:
        self._tree, self._count = TreeBuilder(), 0
        self._open: list[str] = []
        self._prefixes = {"", "svg"}

    def read(self, svg: str) -> Element:
        parser = expat.ParserCreate()
        parser.specified_attributes = parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._tree.data
        parser.Parse(svg, True)
        return self._tree.close()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if self._count > MOST_ELEMENTS or len(self._open) > DEEPEST:
            raise Refused(
                "a drawing has at most {limit} elements, {depth} deep",
                limit=MOST_ELEMENTS,
                depth=DEEPEST,
            )
        kept: dict[str, str] = {}
        for key, text in attributes.items():
            if key.startswith("xmlns"):
                self._prefixes.update([key.partition(":")[2]] if text == NAMESPACE else [])
            elif key.endswith(":href"):
                kept.setdefault("href", text)
            elif ":" not in key or key == "xml:space":
                kept[key] = text
        prefix, _, tag = name.rpartition(":")
        self._open.append(tag if prefix in self._prefixes else FOREIGN)
        self._tree.start(self._open[-1], kept)

    def _end(self, name: str) -> None:
        self._tree.end(self._open.pop())
