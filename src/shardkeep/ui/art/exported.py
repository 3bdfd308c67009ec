"""Draws any SVG or PNG as a browser would, fitted to its frame. resvg does it, in the decoder.

A shape is drawn alone by sending the document without the other shapes, so whatever it inherits
or refers to still applies.
"""

import hashlib
import io
import math
import re
import struct
from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cached_property, partial
from xml.etree.ElementTree import Element, SubElement, tostring

import msgspec
import pygame

from shardkeep.text import tr
from shardkeep.ui.art.cost_limit import CostLimit, Decode
from shardkeep.ui.art.drawing import CLASSES, SIDE, Drawing, PaintedShape, Shape, View, shown_nodes
from shardkeep.ui.art.svg import ALPHA_FORMAT
from shardkeep.ui.art.svg_vetting import NAMESPACE, data_link
from shardkeep.ui.art.typefaces import OWN
from shardkeep.ui.decoding.decoder import TooCostly
from shardkeep.ui.decoding.known_css import Restyling, needs_restyling
from shardkeep.ui.decoding.refusal import Refused
from shardkeep.ui.decoding.worker import draw_svg, restyle_svg

LONGEST_PNG_SIDE = 4096
MOST_PIXELS = 2 * LONGEST_PNG_SIDE**2  # of a page that has a size but no `viewBox`
PIXEL_ART_SIDE, PIXEL_ART_COLOURS = 640, 256  # at most
# resvg skips pixels when it shrinks a picture, so a sprite that holds one is drawn larger first.
EMBEDDED_SIDE, MOST_OVERSAMPLING, LARGEST_OVERSAMPLED = 384, 4, 640

_VISIBLE = (
    "path", "rect", "circle", "ellipse", "line", "polygon", "polyline", "text", "image", "use",
    "svg", "a", "switch",
)  # fmt: skip
_RIGGING = ("data-pivot", "data-with", "data-without")
_FRAMING = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio")
_LEADING_NUMBER = r"\s*(\d*\.?\d+)"
_PNG_HEAD = struct.Struct(">8s8xII")


class ExportedDrawing(Drawing):
    """An SVG from any editor. Its methods raise `ValueError` if it cannot be drawn."""

    is_plain = False

    def __init__(self, root: Element, source: bytes, cost_limit: CostLimit) -> None:
        self.root, self.key = root, hashlib.sha256(source).hexdigest()
        self.cost_limit = self._cost_limit = cost_limit
        self.skipped_styles: list[str] = []  # known once it has been drawn
        self._needs_restyling = any(map(needs_restyling, root.iter()))
        self._places = {node: place for place, node in enumerate(root.iter())}
        self._tags = {node.tag for node in self._places}
        self._picture_side = EMBEDDED_SIDE if "image" in self._tags else 1
        # An icon set may have a class of its own called "line" or "flat".
        kinds = {_class_of(node) for node, _ in shown_nodes(root, ()) if node.tag in _VISIBLE}
        self._is_classed = bool(kinds & {"part", "limb"} or (kinds and None not in kinds))

    @cached_property
    def box(self) -> tuple[float, ...]:
        """The drawing's `viewBox`. With none, resvg says how large it is."""
        root = self.root
        try:
            box = tuple(map(float, root.get("viewBox", "").replace(",", " ").split()))
        except ValueError:
            box = ()
        if len(box) == 4 and all(map(math.isfinite, box)) and min(box[2:]) > 1e-9:
            return box
        sides = {name: text for name, text in root.items() if name in ("width", "height")}
        is_sized = len(sides) == 2 and "%" not in "".join(sides.values())
        if self._is_classed and not is_sized:
            return 0, 0, SIDE, SIDE
        self._restyle()
        probe = Element("svg", sides, xmlns=NAMESPACE)
        probe.extend(() if is_sized else root)
        return 0, 0, *self._render("size", "", (0, 0), probe).size

    @property
    def gap_below(self) -> float:
        return (SIDE - self.box[3] / self._unit) / 2

    def framed(self, point: complex) -> complex:
        left, top, width, height = self.box
        middle = complex(left + width / 2, top + height / 2)
        return (point - middle) / self._unit + complex(SIDE, SIDE) / 2

    def shapes(self, wearing: Collection[str] = (), place: str = "") -> Iterator[Shape]:
        """Its shapes, back to front. A drawing with no classes and no rig is a single shape."""
        is_rigged = any(
            node.get("id") == "weapon-arm" or any(name in node.attrib for name in _RIGGING)
            for node in self.root.iter("g")
        )
        if not (self._is_classed or is_rigged):
            yield Shape(self, self.root, "flat", place, ())
            return
        for node, groups in shown_nodes(self.root, wearing):
            if node.tag in _VISIBLE:
                yield Shape(self, node, _class_of(node) or "flat", place, groups)

    def key_of(self, shape: Shape) -> str:
        return f"{self.key} {self._places[shape.node]} {shape.transform};"

    def draw(self, painted_shapes: Sequence[PaintedShape], view: View) -> pygame.Surface:
        """Draw shapes that all belong to this drawing and share one transform."""
        width, height = (side / self._unit for side in self.box[2:])
        frame = self._frame((width, height), "none")
        frame.extend(
            self.root if painted_shapes[0].shape.node is self.root else self._only(painted_shapes)
        )
        centring = f"translate({(SIDE - width) / 2} {(SIDE - height) / 2})"
        placed = view._replace(
            transform=f"{view.transform} {painted_shapes[0].shape.transform} {centring}"
        )
        return self._picture(
            frame, placed, tuple(painted_shapes), self._oversampling(SIDE * view.scale)
        )

    def fill(self, size: tuple[int, int], fit: str) -> pygame.Surface:
        """Draw all of it at this size, unshaded. `fit` is SVG's `preserveAspectRatio`."""
        frame = self._frame(size, fit)
        frame.extend(self.root)
        return self._picture(frame, View(size, "", max(size)), fit, self._oversampling(max(size)))

    @property
    def _unit(self) -> float:
        """How many of the drawing's own units make one of the frame's."""
        return max(self.box[2:]) / SIDE

    def _oversampling(self, pixels: float) -> int:
        pixels = max(pixels, 1)
        wanted, room = math.ceil(self._picture_side / pixels), int(LARGEST_OVERSAMPLED / pixels)
        return max(1, min(wanted, room, MOST_OVERSAMPLING))

    def _restyle(self) -> None:
        """Rewrite the drawing's CSS in the terms that resvg reads, once."""
        if not self._needs_restyling:
            return
        job = partial(restyle_svg, self.root)
        reply = self._cost_limit.spend("styles", "", (0, 0), lambda decode: decode(job))
        attributes, self.skipped_styles = msgspec.json.decode(reply, type=Restyling)
        for node, changes in zip(self.root.iter(), attributes, strict=True):
            node.attrib |= changes
            for name in (name for name, text in changes.items() if not text):
                del node.attrib[name]
            node.text = None if node.tag == "style" else node.text
        self._needs_restyling = False

    def _frame(self, size: tuple[float, float], fit: str) -> Element:
        self._restyle()
        frame = Element("svg")
        if self._is_classed:
            frame.attrib = {"stroke-linecap": "round", "stroke-linejoin": "round"}
        frame.attrib |= {name: text for name, text in self.root.items() if name not in _FRAMING}
        frame.attrib |= {
            "viewBox": " ".join(map(str, self.box)),
            "preserveAspectRatio": fit,
            "width": str(size[0]),
            "height": str(size[1]),
            "overflow": "visible" if self._is_classed else "hidden",  # outlines reach outside
        }
        return frame

    @cached_property
    def _definitions(self) -> Element:
        """Styles, gradients and the like, and a hidden copy of each shape that another uses."""
        used = {node.get("href", "")[1:] for node in self._places if node.tag != "image"}
        found, waiting = Element("defs"), list(reversed(self.root))
        while waiting:
            node = waiting.pop()
            if node.tag not in ("g", *_VISIBLE) or node.get("id") in used:
                found.append(node)
            else:
                waiting += reversed(node) if node.tag != "text" else ()
        return found

    def _only(self, painted_shapes: Sequence[PaintedShape]) -> Element:
        """An element that holds just these shapes, inside copies of their groups."""
        top, copies = Element("g"), dict[Element, Element]()
        top.append(self._definitions)
        for painted in painted_shapes:
            parent = top
            for group in painted.shape.groups:
                if group not in copies:
                    copies[group] = SubElement(parent, "g", group.attrib)
                parent = copies[group]
            parent.append(self._stroked(painted) if painted.stroke else painted.shape.node)
        return top

    def _stroked(self, painted: PaintedShape) -> Element:
        node = painted.shape.node
        copy = Element(node.tag, node.attrib)
        copy.text = node.text
        copy.extend(node)
        width = _stroke_width(painted.shape) + painted.widen * self._unit
        outline = f"stroke:{painted.stroke}!important;stroke-width:{width}!important"
        copy.set("style", f"{outline};stroke-opacity:1!important;{node.get('style', '')}")
        return copy

    def _picture(self, frame: Element, view: View, name: Hashable, times: int) -> pygame.Surface:
        """Render the frame `times` larger than the view, and shrink it."""
        size = (max(1, view.size[0]), max(1, view.size[1]))
        sides = {"width": str(size[0] * times), "height": str(size[1] * times)}
        document = Element("svg", sides, xmlns=NAMESPACE)
        SubElement(document, "g", transform=f"scale({times}) {view.transform}").append(frame)
        picture = self._render(view.scale, (name, view), size, document)
        return pygame.transform.smoothscale(picture, size) if times > 1 else picture

    def _render(
        self, scale: Hashable, name: Hashable, size: tuple[int, int], document: Element
    ) -> pygame.Surface:
        fonts = [str(face.path) for face in OWN.values()] if "text" in self._tags else []

        def draw(decode: Decode) -> pygame.Surface:
            png = decode(partial(draw_svg, tostring(document, "unicode"), fonts))
            _, width, height = _PNG_HEAD.unpack_from(png)
            if width * height > MOST_PIXELS:
                raise TooCostly
            return pygame.image.load(io.BytesIO(png)).convert(ALPHA_FORMAT)

        return self._cost_limit.spend(scale, name, size, draw)


class PngDrawing(ExportedDrawing):
    """Pixel art, which is small and has few colours, is enlarged without blurring."""

    def __init__(self, png: bytes, cost_limit: CostLimit) -> None:
        mark, width, height = _PNG_HEAD.unpack_from(png.ljust(_PNG_HEAD.size))
        if not mark.startswith(b"\x89PNG"):
            raise Refused("this is not a PNG file; export it as one")
        if not (min(width, height) > 0 and max(width, height) <= LONGEST_PNG_SIDE):
            raise Refused(
                "a PNG is at most {limit} pixels a side, and this is {width} by {height}",
                limit=str(LONGEST_PNG_SIDE),
                width=str(width),
                height=str(height),
            )
        root, sides = Element("svg", viewBox=f"0 0 {width} {height}"), (width, height)
        SubElement(root, "image", href=data_link("png", png), width=str(width), height=str(height))
        super().__init__(root, png, cost_limit)
        self._sides, self._picture_side = sides, max(sides)

    @cached_property
    def _is_pixel_art(self) -> bool:
        is_small = max(self._sides) <= PIXEL_ART_SIDE
        size = self._sides if is_small else (64, 64)
        frame = super()._frame(size, "none")
        frame.extend(self.root)
        sample = self._picture(frame, View(size, "", 0), "sample", 1)
        if not sample.get_bounding_rect():
            self._cost_limit.refusal = tr("the PNG is damaged, or wholly transparent")
            raise Refused(self._cost_limit.refusal)
        pixels = memoryview(pygame.image.tobytes(sample, "RGBA")).cast("I")
        return is_small and len(set(pixels)) <= PIXEL_ART_COLOURS

    def _frame(self, size: tuple[float, float], fit: str) -> Element:
        frame = super()._frame(size, fit)
        frame.set("overflow", "visible")
        if self._is_pixel_art:
            frame.set("image-rendering", "optimizeSpeed")
        return frame


def _class_of(node: Element) -> str | None:
    names = node.get("class", "").split() if node.tag in _VISIBLE else ()
    return next((name for name in names if name in CLASSES), None)


def _stroke_width(shape: Shape) -> float:
    """A limb's own or inherited stroke width, which its outline must exceed."""
    if shape.is_part and "stroke" not in shape.node.attrib:
        return 0
    for node in (shape.node, *reversed(shape.groups), shape.drawing.root):
        styled = re.search(f"stroke-width:{_LEADING_NUMBER}", node.get("style", ""))
        if found := styled or re.match(_LEADING_NUMBER, node.get("stroke-width", "")):
            return float(found[1])
    return 1
