"""A mini-game: before it starts, while it runs, and once it has a score."""

from collections.abc import Mapping, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from shardkeep.campaigns.keeper.minigames.puzzle import Puzzle, Row
from shardkeep.terminal.displays.page import BACK, Page, Space
from shardkeep.terminal.pages.parts import Entry, bar, centred, menu
from shardkeep.terminal.pages.tiles import draw_row, row_in_words

TIMER = 40
LARGE_TILE = 5  # columns


def practice_page(names: Mapping[str, str], timing: str | None) -> Page:
    entries = [Entry(key, name.title()) for key, name in names.items()]
    entries += [Entry("m", "Mini-games", timing)] if timing else []
    entries += [Entry(*way_out) for way_out in BACK.items()]
    about = "When a boss attacks, a mini-game softens the blow. Nothing is at stake here."
    drawing = Group(Text(), Text(about), Text(), menu(entries))
    keys = {entry.key: entry.label for entry in entries}
    return Page("Practice", lambda _: drawing, [about], keys, has_legend=False)


def ready_page(title: str, notes: Sequence[str], keys: Mapping[str, str]) -> Page:
    lines = [*(Text(note, justify="center") for note in notes), Text()]
    lines.append(Text(f"Press Space to {keys['space'].lower()} the clock.", "bold"))
    return Page(title, lambda space: centred(lines, space), notes, keys, accent="red")


def puzzle_page(title: str, puzzle: Puzzle, notes: Sequence[str], keys: Mapping[str, str]) -> Page:
    scene = puzzle.scene()
    verdict = [] if puzzle.score is None else [_verdict(puzzle.score)]

    def draw(space: Space) -> RenderableType:
        timer = [bar(puzzle.time_left, min(TIMER, space.width))] * puzzle.is_timed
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
    """Labels stand beside their rows if every row has one, and otherwise above them."""
    margin = max(len(row.label) for row in rows) + 2 if all(row.label for row in rows) else 0
    board = []
    for row in rows:
        lines = draw_row(row, width - margin, is_large)
        if margin:
            labels = [row.label * (index == len(lines) // 2) for index in range(len(lines))]
            pairs = zip(labels, lines, strict=True)
            lines = [Text.assemble(label.ljust(margin), line) for label, line in pairs]
        elif row.label:
            lines.insert(0, Text(row.label))
        board += lines
    return board


def _verdict(score: float) -> Text:
    if score == 1:
        return Text("Perfect!", "bold green")
    return Text(f"Partly: {score:.0%}.", "bold yellow") if score else Text("Missed.", "bold red")
