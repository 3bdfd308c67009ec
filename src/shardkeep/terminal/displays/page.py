"""One screenful, described so that either display can show it, and its layout on a screen."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.console import Console, Group, RenderableType
from rich.segment import Segment
from rich.text import Text

from shardkeep.text import in_context, tr

ANY_KEY = "any"

STAND_INS = {"enter": "space", "backspace": "escape", "n": "escape", "q": "escape"}


def back_key() -> dict[str, str]:
    return {"escape": tr("Back")}


def key_name(key: str) -> str:
    return tr(KEY_NAMES.get(key, key))


class Space(NamedTuple):
    """The room that a page has to draw in."""

    console: Console
    width: int
    height: int

    def height_of(self, drawing: RenderableType) -> int:
        return len(
            self.console.render_lines(drawing, self.console.options.update_width(self.width))
        )


class Page(NamedTuple):
    title: str
    draw: Callable[[Space], RenderableType]
    words: Sequence[str]  # the same facts, as plain lines
    keys: Mapping[str, str]  # what each does; a key is a character or a name such as "left"
    status: str = ""
    accent: str = "magenta"
    opens_at_end: bool = False
    has_legend: bool = True  # not when its drawing is a menu

    def offered(self, key: str) -> str | None:
        """The page's key that a pressed key stands for."""
        return next((k for k in (key, STAND_INS.get(key), ANY_KEY) if k in self.keys), None)

    def legend(self) -> list[tuple[str, str]]:
        """The keys and what they do, with a run of like keys as one entry."""
        labelled = (
            (key, tr("Answer") if label == key else label) for key, label in self.keys.items()
        )
        entries = []
        for label, run in groupby(labelled, key=lambda entry: entry[1]):
            keys = [key for key, _ in run]
            has_gaps = all(map(str.isdigit, keys)) and int(keys[-1]) - int(keys[0]) >= len(keys)
            is_range = len(keys) > 1 and not has_gaps
            entries.append((f"{keys[0]}-{keys[-1]}" if is_range else ",".join(keys), label))
        return entries


WIDEST = 104
KEY_STYLE = "bold cyan"
KEY_NAMES: dict[str, str] = {
    ANY_KEY: in_context("a key or button", "any key"),
    "escape": in_context("a key or button", "Esc"),
    "enter": in_context("a key or button", "Enter"),
    "space": in_context("a key or button", "Space"),
}
KEY_NAMES |= {"left": "←", "up": "↑", "down": "↓", "right": "→"}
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
    """The legend of keys, whose lines break between entries and never inside one."""
    lines: list[Text] = []
    for key, label in page.legend():
        entry = Text.assemble((key_name(key), KEY_STYLE), " ", label)
        if lines and lines[-1].cell_len + 2 + entry.cell_len <= width:
            lines[-1].append("  ").append(entry)
        else:
            lines.append(entry)
    return lines


def _scroll_marker(page: Page, above: int, below: int) -> Text:
    up, down = (
        (tr(in_context("a key or button", "PgUp")), tr(in_context("a key or button", "PgDn")))
        if "down" in page.keys
        else ("↑", "↓")
    )
    parts = [
        tr("{key} {count} more", key=key, count=count)
        for key, count in ((up, above), (down, below))
        if count
    ]
    return Text("   ".join(parts), KEY_STYLE, justify="right", no_wrap=True)
