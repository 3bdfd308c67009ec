"""The mini-games' symbols and arrows. Each differs by shape or pattern, never by colour alone."""

from shardkeep.campaigns.keeper.minigames.puzzle import ARROWS
from shardkeep.ui.art import chrome, palette

# Each shape's outline and colour, and its stripes, which are cut to fit it.
SHAPES = {
    "circle": ("M50 14 A36 36 0 1 1 49.9 14Z", palette.TEAL, "M24 32 H76 M17 50 H83 M24 68 H76"),
    "square": ("M18 18 H82 V82 H18Z", palette.FIRE, "M20 34 H80 M20 50 H80 M20 66 H80"),
    "triangle": ("M50 12 L90 84 H10Z", palette.VIOLET, "M38 38 H62 M29 53 H71 M20 68 H80"),
}
ARROW = "M12 38 H52 V16 L90 50 L52 84 V62 H12Z"
ARROW_COLOURS = (palette.SKY, palette.GOLD, palette.LIME, palette.PINK)
ARROW_TURNS = (180, 270, 90, 0)
STAR = "M50 6 L63 36 L95 39 L71 60 L78 92 L50 75 L22 92 L29 60 L5 39 L37 36Z"
TICK = "M8 54 L22 40 L40 58 L78 14 L93 28 L41 88 Z"


def symbol(w: float, h: float, shape: str, fill: str) -> str:
    path, colour, stripes = SHAPES[shape]
    inside = colour if fill == "solid" else "none"
    body = f'<path d="{path}" fill="{inside}" stroke="{colour}" stroke-width="8"/>'
    if fill == "striped":
        body += f'<path d="{stripes}" stroke="{colour}" stroke-width="7" stroke-linecap="butt"/>'
    return f'<g transform="scale({w / 100} {h / 100})">{body}</g>'


def arrow(w: float, h: float, direction: str) -> str:
    index = ARROWS.index(direction)
    body = chrome.glyph(w, h, ARROW, ARROW_COLOURS[index], 10)
    return f'<g transform="rotate({ARROW_TURNS[index]} {w / 2} {h / 2})">{body}</g>'
