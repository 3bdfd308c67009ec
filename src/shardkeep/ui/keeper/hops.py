"""Draws the untimed Bar's jumps as arcs: the first as an example, and then all that were made."""

from pygame import FRect

from shardkeep.campaigns.keeper.minigames.aiming import UntimedBar
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.tiles import GAP
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square

HEIGHT, EDGE = 52, 8  # of an arc, and the room around it for its stroke


def prompt(bar: UntimedBar) -> str:
    if bar.score is None:
        return "Leap to the star! How many jumps?"
    return f"The star was {bar.jumps} jumps away."


def draw_hops(canvas: Canvas, bar: UntimedBar, cells: list[FRect], jumps: int) -> None:
    """With no `jumps` yet, the example. Otherwise each landing is numbered."""
    path = [bar.start - 1 + jump * bar.stride for jump in range(max(1, jumps) + 1)]
    row = cells[0].union(cells[-1]).inflate(GAP, 0)
    strip = row.move_to(h=HEIGHT + EDGE).move_to(bottom=row.top)
    starts = tuple(cell % len(cells) for cell in path[:-1])
    canvas.shape(_arcs, strip, starts, bar.stride, len(cells))
    for jump, cell in enumerate(path[1:], 1):
        place = cells[cell % len(cells)]
        canvas.shape(chrome.glyph, square(place.midtop, 18), chrome.DOWN, palette.CREAM)
        if jumps and jump <= len(cells):
            canvas.heading(str(jump), (place.centerx, place.bottom + 36), 18)
    if not jumps:
        rule = f"Each jump is {bar.stride} cells. Off the right end, you come back in on the left."
        canvas.text(rule, (strip.centerx, cells[0].bottom + 46), 18, palette.CREAM, "center")


def _arcs(w: float, h: float, starts: tuple[int, ...], stride: int, cells: int) -> str:
    pitch = w / cells
    curve = f"{h} q{stride * pitch / 2} {-2 * HEIGHT} {stride * pitch} 0"
    path = " ".join(f"M{(cell + 0.5) * pitch - lap} {curve}" for cell in starts for lap in (0, w))
    stroke = f'stroke="{palette.CREAM}" stroke-width="3" stroke-dasharray="8 6"'
    return f'<path d="{path}" fill="none" {stroke}/>'
