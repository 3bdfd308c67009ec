"""Lays a page out on a screen: its title, its drawing, any messages, and its keys."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console, Group, RenderableType
from rich.segment import Segment
from rich.text import Text

from shardkeep.terminal.displays.page import Page, Space

WIDEST = 104
KEY_STYLE = "bold cyan"
KEY_NAMES = {
    "escape": "Esc", "enter": "Enter", "space": "Space", "left": "←", "up": "↑", "down": "↓",
    "right": "→",
}  # fmt: skip
Row = list[Segment]


class Frame(NamedTuple):
    rows: list[Row]
    scroll: int  # as far as the page allows
    room: int  # rows of the page in view


def lay_out(console: Console, page: Page, messages: Sequence[Text], scroll: int) -> Frame:
    columns, height = console.size
    width = max(1, min(WIDEST, columns - 2))

    def rows_of(drawing: RenderableType) -> list[Row]:
        return console.render_lines(drawing, console.options.update_width(width))

    foot = rows_of(Group(*messages, *(_legend(page, width) if page.has_legend else [])))
    room = max(1, height - 1 - len(foot))
    body = rows_of(page.draw(Space(console, width, room)))
    if len(body) > room > 1:
        room -= 1
        scroll = max(0, min(scroll, len(body) - room))
        foot = rows_of(_scroll_marker(page, scroll, len(body) - room - scroll)) + foot
    else:
        scroll = 0
    body = body[scroll : scroll + room]
    blank: Row = []
    rows = [*rows_of(_title(page, width)), *body, *[blank] * (room - len(body)), *foot]
    margin = Segment(" " * ((columns - width) // 2))
    fitted = [Segment.adjust_line_length([margin, *row], columns) for row in rows[:height]]
    return Frame(fitted, scroll, room)


def _title(page: Page, width: int) -> Text:
    left = Text.assemble(("━━ ", page.accent), (page.title, "bold"), " ")
    right = Text.assemble(" ", (page.status, "bold yellow"), (" ━━", page.accent))
    right = right if page.status else Text()
    line = Text.assemble(left, ("━" * (width - left.cell_len - right.cell_len), page.accent), right)
    line.truncate(width, overflow="ellipsis")
    return line


def _legend(page: Page, width: int) -> list[Text]:
    """Lines break between entries, never inside one."""
    lines: list[Text] = []
    for key, label in page.legend():
        entry = Text.assemble((KEY_NAMES.get(key, key), KEY_STYLE), " ", label)
        if lines and lines[-1].cell_len + 2 + entry.cell_len <= width:
            lines[-1].append("  ").append(entry)
        else:
            lines.append(entry)
    return lines


def _scroll_marker(page: Page, above: int, below: int) -> Text:
    up, down = ("PgUp", "PgDn") if "down" in page.keys else ("↑", "↓")
    parts = [f"{key} {count} more" for key, count in ((up, above), (down, below)) if count]
    return Text("   ".join(parts), KEY_STYLE, justify="right", no_wrap=True)
