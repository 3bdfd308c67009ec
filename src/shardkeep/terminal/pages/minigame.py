"""A mini-game: before it starts, while it runs, and once it has a score."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.console import Group, RenderableType
from rich.style import Style
from rich.text import Text

from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.minigames.puzzle import HERO, HIDDEN, Mark, Puzzle, Row, Tile
from shardkeep.campaigns.keeper.text.names import MINIGAME_NAMES
from shardkeep.terminal.displays.page import Page, Space, back_key
from shardkeep.terminal.pages.widgets import Entry, bar, centred, menu
from shardkeep.text import listed, percent, tr, tr_count, tr_later
from shardkeep.text.punctuation import SEMICOLON, joined, labelled, with_stop

TIMER = 40
LARGE_TILE = 5  # columns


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
MARKED_PLACES: dict[Mark, str] = {
    "best": tr_later("the star is on {places}"),
    "near": tr_later("near are {places}"),
    "danger": tr_later("danger in {places}"),
}
TILE_WORDS = {  # for a tile's face, fill and mark
    "circle": tr_later("circle"),
    "square": tr_later("square"),
    "triangle": tr_later("triangle"),
    "solid": tr_later("solid"),
    "hollow": tr_later("hollow"),
    "striped": tr_later("striped"),
    "left": tr_later("left"),
    "up": tr_later("up"),
    "down": tr_later("down"),
    "right": tr_later("right"),
    "best": tr_later("(correct)"),
    "near": tr_later("(picked)"),
    "danger": tr_later("(wrong)"),
}


def practice_page(names: Mapping[str, MinigameName], timing: str | None) -> Page:
    entries = [Entry(key, tr(MINIGAME_NAMES[name])) for key, name in names.items()]
    entries += [Entry("m", tr("Mini-games"), timing)] if timing else []
    entries += [Entry(*way_out) for way_out in back_key().items()]
    about = tr("When a boss attacks, a mini-game softens the blow. Nothing is at stake here.")
    drawing = Group(Text(), Text(about), Text(), menu(entries))
    keys = {entry.key: entry.label for entry in entries}
    return Page(tr("Practice"), lambda _: drawing, [about], keys, has_legend=False)


def ready_page(title: str, notes: Sequence[str], keys: Mapping[str, str], has_begun: bool) -> Page:
    prompt = (
        tr("Press Space to resume the clock.")
        if has_begun
        else tr("Press Space to start the clock.")
    )
    lines = [*(Text(note, justify="center") for note in notes), Text()]
    lines.append(Text(prompt, "bold"))
    return Page(title, lambda space: centred(lines, space), notes, keys, accent="red")


def puzzle_page(title: str, puzzle: Puzzle, notes: Sequence[str], keys: Mapping[str, str]) -> Page:
    scene = puzzle.scene()
    verdict = [] if puzzle.score is None else [_verdict(puzzle.score)]

    def draw(space: Space) -> RenderableType:
        timer = [bar(puzzle.time_left, min(TIMER, space.width))] if puzzle.is_timed else []
        is_wide = all(len(row.tiles) * LARGE_TILE <= space.width for row in scene.rows)
        for gap, is_large in (([Text()], is_wide), ([], is_wide), ([], False)):
            board = _board(scene.rows, space.width, is_large)
            lines = [*(Text(note, justify="center") for note in notes), *gap]
            lines += [Text(scene.prompt, "bold"), *gap, *board, *gap]
            drawing = centred([*lines, *(verdict or timer)], space)
            if space.height_of(drawing) <= space.height:
                break
        return drawing

    rows = [row_in_words(row) for row in scene.rows]
    closing = [text.plain for text in verdict] or [scene.prompt]
    return Page(title, draw, [*notes, *rows, *closing], keys, accent="red")


def _board(rows: Sequence[Row], width: int, is_large: bool) -> list[Text]:
    """A puzzle's rows. Labels stand beside them if every row has one, or else above."""
    margin = max(cell_len(row.label) for row in rows) + 2 if all(row.label for row in rows) else 0
    board = []
    for row in rows:
        lines = draw_row(row, width - margin, is_large)
        if margin:
            labels = [row.label if index == len(lines) // 2 else "" for index in range(len(lines))]
            pairs = zip(labels, lines, strict=True)
            lines = [Text.assemble(set_cell_size(label, margin), line) for label, line in pairs]
        elif row.label:
            lines.insert(0, Text(row.label))
        board += lines
    return board


def _verdict(score: float) -> Text:
    if score == 1:
        return Text(tr("Perfect!"), "bold green")
    return (
        Text(tr("Partly: {score}.", score=percent(score)), "bold yellow")
        if score
        else Text(tr("Missed."), "bold red")
    )


def draw_row(row: Row, width: int, is_large: bool) -> list[Text]:
    """A row of tiles as lines of text, wrapped where the screen is too narrow."""
    pictures = [_picture(tile, is_large) for tile in row.tiles]
    size = pictures[0][0].cell_len
    gap = " " if len(pictures) * (size + 1) <= width else ""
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
    return [Text(line.replace("#", FILLS[tile.fill]), "bold " + colour) for line in lines]


def _cell(tile: Tile, is_large: bool) -> list[Text]:
    sign, style = MARKS[tile.mark]
    face = FACES.get(tile.face, tile.face) or (sign if is_large or tile.mark else "_")
    face_style = "bold reverse cyan" if tile.face == HERO else "bold" if tile.face else style
    inside = Text(face.center(3, sign), style)
    if tile.face:
        inside.stylize(Style(dim=False))
    inside.stylize(face_style)
    if not is_large:
        return [inside]
    edge = "─" * inside.cell_len
    middle = Text.assemble(("│", style), inside, ("│", style))
    return [Text(f"╭{edge}╮", style), middle, Text(f"╰{edge}╯", style)]


def row_in_words(row: Row) -> str:
    faces = {tile.face for tile in row.tiles}
    if faces == {HIDDEN}:
        told = tr("{count} hidden", count=len(row.tiles))
    elif faces <= {"", HERO}:
        told = _track_in_words(row)
    else:
        told = joined(SEMICOLON, (_tile_in_words(tile) for tile in row.tiles if tile.face))
    return with_stop(labelled(row.label, told) if row.label else told)


def _tile_in_words(tile: Tile) -> str:
    words = " ".join(tr(TILE_WORDS.get(it, it)) for it in (tile.fill, tile.face, tile.mark) if it)
    return labelled(tile.caption, words).rstrip() if tile.caption else words


def _track_in_words(row: Row) -> str:
    places = list(enumerate(row.tiles, 1))
    facts = [tr("you are on {place}", place=place) for place, tile in places if tile.face == HERO]
    for mark, words in MARKED_PLACES.items():
        if marked := [str(place) for place, tile in places if tile.mark == mark]:
            facts.append(tr(words, places=listed(marked)))
    return (
        joined(SEMICOLON, [tr_count("{count} place", "{count} places", len(places)), *facts])
        if facts
        else tr("nothing yet")
    )
