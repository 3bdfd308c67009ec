"""A mini-game's rows of tiles, drawn or described. Colour is never the only sign of anything."""

from itertools import zip_longest

from rich.text import Text

from shardkeep.campaigns.keeper.minigames.puzzle import HERO, HIDDEN, Mark, Row, Tile

SHAPES = {  # "#" stands for the fill; then the shape in one line, and its colour
    "circle": ((" .-. ", "(###)", " '-' "), "(#)", "yellow"),
    "square": (("┌───┐", "│###│", "└───┘"), "[#]", "cyan"),
    "triangle": (("  .  ", " /#\\ ", "/###\\"), "/#\\", "magenta"),
}
FILLS = {"solid": "█", "striped": "≡", "hollow": " "}
FACES = {"left": "←", "up": "↑", "down": "↓", "right": "→", HERO: "@"}
MARKS: dict[Mark | None, tuple[str, str]] = {
    "best": ("*", "bold green"),
    "near": ("·", "yellow"),
    "danger": ("×", "bold red"),
    None: (" ", "dim"),
}
MARK_WORDS: dict[Mark, str] = {"best": "the star is on", "near": "near are", "danger": "danger in"}


def draw_row(row: Row, width: int, is_large: bool) -> list[Text]:
    """It wraps where the screen is too narrow."""
    pictures = [_picture(tile, is_large) for tile in row.tiles]
    size = pictures[0][0].cell_len
    gap = " " * (len(pictures) * (size + 1) <= width)
    across = max(1, width // size)
    return [
        Text(gap).join(parts)
        for start in range(0, len(pictures), across)
        for parts in zip_longest(*pictures[start : start + across], fillvalue=Text(" " * size))
    ]


def _picture(tile: Tile, is_large: bool) -> list[Text]:
    lines = _shape(tile, is_large) if tile.face in SHAPES else _cell(tile, is_large)
    caption = Text(tile.caption.center(lines[0].cell_len), "dim")
    return [*lines, caption] if tile.caption else lines


def _shape(tile: Tile, is_large: bool) -> list[Text]:
    large, small, colour = SHAPES[tile.face]
    lines = list(large) if is_large else [small]
    if tile.face == "triangle" and tile.fill == "hollow":
        lines[-1] = lines[-1].replace("#", "_")
    return [Text(line.replace("#", FILLS[tile.fill]), f"bold {colour}") for line in lines]


def _cell(tile: Tile, is_large: bool) -> list[Text]:
    sign, style = MARKS[tile.mark]
    face = FACES.get(tile.face, tile.face) or (sign if is_large or tile.mark else "_")
    face_style = "bold reverse cyan" if tile.face == HERO else "bold" if tile.face else style
    inside = Text(face.center(3, sign), style)
    inside.stylize(f"not dim {face_style}" if tile.face else face_style)
    if not is_large:
        return [inside]
    edge = "─" * inside.cell_len
    middle = Text.assemble(("│", style), inside, ("│", style))
    return [Text(f"╭{edge}╮", style), middle, Text(f"╰{edge}╯", style)]


def row_in_words(row: Row) -> str:
    faces = {tile.face for tile in row.tiles}
    if faces == {HIDDEN}:
        told = f"{len(row.tiles)} hidden"
    elif faces <= {"", HERO}:
        told = _track_in_words(row)
    else:
        told = "; ".join(_tile_in_words(tile) for tile in row.tiles if tile.face)
    return f"{row.label}: {told}." if row.label else f"{told}."


def _tile_in_words(tile: Tile) -> str:
    caption = f"{tile.caption}:" if tile.caption else ""
    verdict = {"best": "(correct)", "near": "(picked)", "danger": "(wrong)", None: ""}[tile.mark]
    return " ".join(filter(None, [caption, tile.fill, tile.face, verdict]))


def _track_in_words(row: Row) -> str:
    places = list(enumerate(row.tiles, 1))
    facts = [f"you are on {place}" for place, tile in places if tile.face == HERO]
    for mark, words in MARK_WORDS.items():
        if marked := [str(place) for place, tile in places if tile.mark == mark]:
            facts.append(f"{words} {', '.join(marked)}")
    return "; ".join([f"{len(places)} places", *facts]) if facts else "nothing yet"
