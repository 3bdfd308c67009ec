"""Tells the CSS that resvg draws from that which `styles` must first work out."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

COLOURED = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")  # properties
_RGB = r"rgb\(\d+, ?\d+, ?\d+\)"
_PAINT = rf"(?:none|black|white|currentColor|#(?:[0-9a-fA-F]{{3}}){{1,2}}|url\(#[\w-]+\)|{_RGB})"
_OTHER_CSS = re.compile(
    rf"(?<!url)(?<!rgb)\(|(?!{_RGB})rgb\(|--"
    rf"|(?<![\w-])(?:{'|'.join(COLOURED)}) *:(?! ?{_PAINT}(?:;|$))",
)


class Restyling(NamedTuple):
    attributes: list[dict[str, str]]  # the changes to each element, in the document's order
    skipped: list[str]  # the CSS that cannot be drawn


def needs_restyling(node: Element) -> bool:
    """Whether it has CSS that resvg might not know. Most editors' have none, which saves time."""
    if node.tag == "style" or _OTHER_CSS.search(node.get("style", "")):
        return True
    return any(
        not re.fullmatch(_PAINT, text) if name in COLOURED else text.startswith("var(")
        for name, text in node.items()
    )
