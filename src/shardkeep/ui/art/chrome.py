"""Panels, buttons, bars and symbols as SVG markup, each filling a box `w` by `h` at 720p."""

from shardkeep.ui.art import palette
from shardkeep.ui.art.palette import INK, mix


def _box(x: float, y: float, w: float, h: float, radius: float, paint: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" {paint}/>'


def _inset(w: float, h: float, by: float, radius: float, paint: str) -> str:
    return _box(by, by, w - 2 * by, h - 2 * by, radius, paint)


def _stroke(colour: str, width: float, fill: str = "none") -> str:
    return f'fill="{fill}" stroke="{colour}" stroke-width="{width}"'


def plate(w: float, h: float, colour: str, opacity: float = 1, radius: float = 8) -> str:
    return _inset(w, h, 0, radius, f'fill="{colour}" opacity="{opacity}"')


def outline(w: float, h: float, colour: str, wash: float = 0, width: float = 2.5) -> str:
    paint = f'{_stroke(colour, width, colour)} fill-opacity="{wash}"'
    return _inset(w, h, width / 2, min(9, w / 4, h / 4), paint)


def zone(w: float, h: float, colour: str) -> str:
    """An area of effect, edged with ink so that it shows on any ground."""
    paint = f'{_stroke(colour, 3.5, colour)} fill-opacity=".22"'
    return _inset(w, h, 3, 9, _stroke(INK, 6)) + _inset(w, h, 3, 9, paint)


def haze(w: float, h: float, colour: str) -> str:
    """A soft-edged pool of colour."""
    return "".join(
        f'<ellipse cx="{w / 2}" cy="{h / 2}" rx="{w / 2 - inset}" ry="{h / 2 - inset}" '
        f'fill="{colour}" opacity=".06"/>'
        for inset in (step * h / 50 for step in range(13))
    )


def panel(w: float, h: float, trim: str = palette.TRIM, has_studs: bool = True) -> str:
    h -= 4  # room for the shadow
    pieces = [
        _box(2, 6, w - 4, h - 2, 14, f'fill="{palette.SHADOW}" opacity=".4"'),
        _inset(w, h, 3, 12, _stroke(INK, 6, palette.PANEL)),
        _inset(w, h, 5, 10, _stroke(trim, 2)),
        f'<path d="M18 9 H{w - 18}" stroke="#fff" stroke-width="2" opacity=".12"/>',
    ]
    if has_studs:
        pieces += [
            f'<path d="M{x} {y - 6} l6 6 l-6 6 l-6 -6 Z" {_stroke(INK, 2, palette.GOLD)}/>'
            for x in (8, w - 8)
            for y in (8, h - 8)
        ]
    return "".join(pieces)


def slot(w: float, h: float, edge: str = palette.EDGE) -> str:
    radius = min(9, h / 5)
    return (
        _inset(w, h, 1, radius, f'fill="{palette.PIT}"')
        + _box(2, 6, w - 4, h - 8, radius - 1, f'fill="{palette.WELL}"')
        + _inset(w, h, 1, radius, _stroke(edge, 2))
    )


def button(w: float, h: float, colour: str, is_pressed: bool = False) -> str:
    top, lip = (5, 2) if is_pressed else (2, 6)
    face = h - top - 2 - lip
    return (
        _box(2, top, w - 4, h - top - 2, 11, _stroke(INK, 4, mix(colour, INK, 0.45)))
        + _box(3, top + 1, w - 6, face, 10, f'fill="{colour}"')
        + _box(7, top + 4, w - 14, face / 3, 5, 'fill="#fff" opacity=".17"')
    )


def ribbon_tails(w: float, h: float, colour: str) -> str:
    path = f"M3 2 H{w - 3} L{w - 14} {h / 2} L{w - 3} {h - 2} H3 L14 {h / 2} Z"
    return f'<path d="{path}" {_stroke(INK, 4, colour)}/>'


def socket(w: float, h: float, edge: str) -> str:
    corners = "M50 4 L91 27 V73 L50 96 L9 73 V27 Z"
    paint = _stroke(edge, 4, palette.PIT)
    return f'<path transform="scale({w / 100} {h / 100})" d="{corners}" {paint}/>'


def keycap(w: float, h: float) -> str:
    return _inset(w, h, 1, 5, _stroke(INK, 2, "#c9bba6")) + _box(
        2, 2, w - 4, h - 7, 4, f'fill="{palette.WHITE}"'
    )


def pad_button(w: float, h: float, colour: str) -> str:
    return _inset(w, h, 1, h / 2 - 1, _stroke(INK, 2, colour))


def pad_symbol(w: float, h: float, path: str, colour: str) -> str:
    """A sign in lines, from a path in a box of 100 by 100."""
    paint = f'{_stroke(colour, 15)} stroke-linecap="round" stroke-linejoin="round"'
    return f'<path transform="scale({w / 100} {h / 100})" d="{path}" {paint}/>'


def mouse(w: float, h: float, pressed: str) -> str:
    """A mouse from above, with one of `MOUSE_PARTS` lit."""
    body = "M2 9 Q2 1 10 1 Q18 1 18 9 V18 Q18 27 10 27 Q2 27 2 18 Z"
    return (
        f'<g transform="scale({w / 20} {h / 28})"><path d="{body}" fill="{palette.WHITE}"/>'
        f'<path d="{MOUSE_PARTS[pressed]}" fill="{palette.RED}"/>'
        f'<path d="{body} M2 13 H18 M10 1 V4 M10 10 V13" {_stroke(INK, 1.6)}/></g>'
    )


def focus(w: float, h: float) -> str:
    """The focus ring: light on dark, so that it shows on anything."""
    radius = min(13, w / 3, h / 3)
    return "".join(
        _inset(w, h, 3.5, radius, _stroke(colour, width))
        for colour, width in ((INK, 7), (palette.WHITE, 3))
    )


def parchment(w: float, h: float, edge: str = palette.TRIM) -> str:
    h -= 3
    return (
        _box(2, 5, w - 4, h - 2, 11, f'fill="{palette.SHADOW}" opacity=".4"')
        + _inset(w, h, 2, 10, _stroke(INK, 4, palette.PARCHMENT))
        + _inset(w, h, 5, 7, _stroke(edge, 2))
    )


def groove(w: float, h: float) -> str:
    return _inset(w, h, 1, h / 2 - 1, _stroke(INK, 2, palette.PIT))


def filling(w: float, h: float, colour: str) -> str:
    pill = _inset(w, h, 0, min(w, h) / 2, f'fill="{colour}"')
    if w <= h:
        return pill
    return pill + _box(h / 3, h / 7, w - 2 * h / 3, h / 4, h / 8, 'fill="#fff" opacity=".35"')


def gauge(w: float, h: float, colour: str | None) -> str:
    """A small bar that is full of a colour, or empty."""
    level = _box(2, 2, w - 4, h - 4, h / 2 - 2, f'fill="{colour}"') if colour else ""
    return plate(w, h, INK, 1, h / 2) + level


def disc(w: float, h: float, colour: str, opacity: float = 1, edge: float = 0) -> str:
    size = f'cx="{w / 2}" cy="{h / 2}" rx="{(w - edge) / 2}" ry="{(h - edge) / 2}"'
    return f'<ellipse {size} {_stroke(INK, edge, colour)} opacity="{opacity}"/>'


def ring(w: float, h: float, colour: str, width: float = 2.5, wash: float = 0.25) -> str:
    size = f'cx="{w / 2}" cy="{h / 2}" rx="{(w - width) / 2}" ry="{(h - width) / 2}"'
    return f'<ellipse {size} {_stroke(colour, width, colour)} fill-opacity="{wash}"/>'


def glow(w: float, h: float, colour: str, opacity: float = 0.1) -> str:
    return "".join(
        f'<ellipse cx="{w / 2}" cy="{h / 2}" rx="{w * share}" ry="{h * share}" '
        f'fill="{colour}" opacity="{opacity}"/>'
        for share in (0.5, 0.37, 0.24)
    )


def glyph(w: float, h: float, path: str, colour: str = palette.WHITE, edge: float = 14) -> str:
    """An ink-edged symbol, from a path in a box of 100 by 100."""
    return (
        f'<g transform="scale({w / 100} {h / 100})"><path d="{path}" {_stroke(INK, edge, INK)}/>'
        f'<path d="{path}" fill="{colour}"/></g>'
        if edge
        else f'<path transform="scale({w / 100} {h / 100})" d="{path}" fill="{colour}"/>'
    )


MOUSE_PARTS = {
    "mouse_left": "M2 13 V9 Q2 1 10 1 V13 Z",
    "mouse_right": "M18 13 V9 Q18 1 10 1 V13 Z",
    "mouse_middle": "M7 3 H13 V12 H7 Z",
    "mouse_4": "M2 19 H9 V24 H4 Z",
    "mouse_5": "M2 14 H9 V19 H2 Z",
}
PAUSE = "M20 14 H42 V86 H20 Z M58 14 H80 V86 H58 Z"
PLAY = "M24 12 L88 50 L24 88 Z"
BACK = "M76 12 L12 50 L76 88 Z"
MENU = "M12 14 H88 V29 H12 Z M12 42 H88 V57 H12 Z M12 71 H88 V86 H12 Z"
DOWN = "M10 22 H90 L50 82 Z"
UP = "M50 14 L90 82 H10 Z"
CROSS = "M10 26 L26 10 L50 34 L74 10 L90 26 L66 50 L90 74 L74 90 L50 66 L26 90 L10 74 L34 50 Z"
SPARK = "M50 0 L59 36 L88 14 L66 44 L100 52 L64 60 L84 90 L54 68 L46 100 L40 64 L10 84 L32 54 L0 44 L36 39 L18 8 L45 32 Z"  # noqa: E501
POINTER = "M14 8 L86 50 L54 58 L38 90 Z"
SLASH = "M22 2 Q112 44 30 98 Q78 48 22 2 Z"
BACKSLASH = "M78 2 Q-12 44 70 98 Q22 48 78 2 Z"
