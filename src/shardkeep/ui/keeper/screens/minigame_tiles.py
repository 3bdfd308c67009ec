"""Draws the tiles of a mini-game. Each differs by shape or pattern, never by colour alone."""

from pygame import FRect

from shardkeep.campaigns.keeper.minigames.aiming import UntimedBar
from shardkeep.campaigns.keeper.minigames.puzzle import ARROWS, HERO, HIDDEN, Scene, Tile
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.play.poses import HERO_GEAR
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square

# Each shape's outline and colour, and its stripes, which are cut to fit it.
SHAPES = {
    "circle": ("M50 14 A36 36 0 1 1 49.9 14Z", palette.TEAL, "M24 32 H76 M17 50 H83 M24 68 H76"),
    "square": ("M18 18 H82 V82 H18Z", palette.FIRE, "M20 34 H80 M20 50 H80 M20 66 H80"),
    "triangle": ("M50 12 L90 84 H10Z", palette.VIOLET, "M38 38 H62 M29 53 H71 M20 68 H80"),
}
MARKS = {"best": palette.GOLD, "near": palette.SKY, "danger": palette.RED}
ARROW = "M12 38 H52 V16 L90 50 L52 84 V62 H12Z"
ARROW_COLOURS = (palette.SKY, palette.GOLD, palette.LIME, palette.PINK)
ARROW_TURNS = (180, 270, 90, 0)
STAR = "M50 6 L63 36 L95 39 L71 60 L78 92 L50 75 L22 92 L29 60 L5 39 L37 36Z"
LARGEST_TILE, GAP = 104, 8


HEIGHT, EDGE = 52, 8  # of an arc, and the room around it for its stroke


def draw_rows(canvas: Canvas, scene: Scene, box: FRect) -> list[tuple[Tile, FRect]]:
    """Returns where each tile stands."""
    places = []
    has_labels = any(row.label and len(row.tiles) > 1 for row in scene.rows)
    captions = 22 if any(tile.caption for row in scene.rows for tile in row.tiles) else 0
    longest = max(len(row.tiles) for row in scene.rows)
    across = (box.w - 180 if has_labels else box.w) / longest - GAP
    side = int(min(LARGEST_TILE, across, (box.h - captions) / len(scene.rows) - GAP))
    pitch = min(side + 40, (box.h - captions) / len(scene.rows))
    for index, row in enumerate(scene.rows):
        y = box.centery - captions / 2 + (index - (len(scene.rows) - 1) / 2) * pitch
        left = box.centerx - len(row.tiles) * (side + GAP) / 2
        canvas.heading(row.label, (left - 10, y), 21, anchor="midright")
        for column, tile in enumerate(row.tiles):
            places.append((tile, square((left + (column + 0.5) * (side + GAP), y), side)))
            _draw_tile(canvas, *places[-1])
    return places


def draw_pick(canvas: Canvas, box: FRect) -> None:
    canvas.box(chrome.outline, box, palette.WHITE, 0, 4)
    canvas.heading(tr("Your pick"), (box.centerx, box.top - 12), 16, palette.WHITE)


def _draw_tile(canvas: Canvas, tile: Tile, box: FRect) -> None:
    canvas.box(chrome.slot, box)
    inner = square(box.center, min(box.size) * 0.86)
    if tile.mark:
        canvas.box(chrome.outline, box, MARKS[tile.mark], 0.45 if tile.mark != "near" else 0.25, 3)
        badge = square(box.topright, 24).move(-8, 8) if tile.face else inner.scale_by(0.75)
        if tile.mark == "best":
            canvas.shape(chrome.glyph, badge, STAR, palette.GOLD)
        elif tile.mark == "danger":
            canvas.sprite("warning", badge.center, badge.w)
    if tile.face in SHAPES:
        canvas.shape(_symbol, inner, tile.face, tile.fill)
    elif tile.face in ARROWS:
        canvas.shape(arrow, inner, tile.face)
    elif tile.face == HERO:
        canvas.sprite("hero", box.center, inner.w * 1.15, Look(HERO_GEAR))
    elif tile.face:
        colour = palette.MUTED if tile.face == HIDDEN else palette.WHITE
        canvas.heading(tile.face, box.center, round(inner.h * 0.55), colour)
    if tile.caption:
        canvas.text(tile.caption, (box.centerx, box.bottom + 11), 15, palette.WHITE, "center")


def _symbol(w: float, h: float, shape: str, fill: str) -> str:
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


def prompt(bar: UntimedBar) -> str:
    if bar.score is None:
        return tr("Leap to the star! How many jumps?")
    return tr_count(
        "The star was {count} jump away.", "The star was {count} jumps away.", bar.jumps
    )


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
        rule = tr_count(
            "Each jump is {count} cell. Off the right end, you come back in on the left.",
            "Each jump is {count} cells. Off the right end, you come back in on the left.",
            bar.stride,
        )
        canvas.text(rule, (strip.centerx, cells[0].bottom + 46), 18, palette.CREAM, "center")


def _arcs(w: float, h: float, starts: tuple[int, ...], stride: int, cells: int) -> str:
    pitch = w / cells
    curve = f"{h} q{stride * pitch / 2} {-2 * HEIGHT} {stride * pitch} 0"
    path = " ".join(f"M{(cell + 0.5) * pitch - lap} {curve}" for cell in starts for lap in (0, w))
    stroke = f'stroke="{palette.CREAM}" stroke-width="3" stroke-dasharray="8 6"'
    return f'<path d="{path}" fill="none" {stroke}/>'
