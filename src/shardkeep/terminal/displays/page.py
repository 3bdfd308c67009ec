"""One screenful, described so that either display can show it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.console import Console, RenderableType

ANY_KEY = "any key"
BACK = {"escape": "Back"}
STAND_INS = {"enter": "space", "backspace": "escape", "n": "escape", "q": "escape"}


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
        labelled = ((key, "Answer" if label == key else label) for key, label in self.keys.items())
        entries = []
        for label, run in groupby(labelled, key=lambda entry: entry[1]):
            keys = [key for key, _ in run]
            has_gaps = all(map(str.isdigit, keys)) and int(keys[-1]) - int(keys[0]) >= len(keys)
            is_range = len(keys) > 1 and not has_gaps
            entries.append((f"{keys[0]}-{keys[-1]}" if is_range else ",".join(keys), label))
        return entries
