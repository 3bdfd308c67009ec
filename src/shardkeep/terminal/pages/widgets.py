"""The small pieces that pages are built from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.align import Align
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from shardkeep.campaigns.keeper.run import Stats
from shardkeep.campaigns.keeper.state import State
from shardkeep.campaigns.keeper.text.names import COIN, STAT_NAMES, TOKEN
from shardkeep.terminal.displays.page import KEY_STYLE, Page, Space, back_key, key_name
from shardkeep.text import number, tr
from shardkeep.text.punctuation import labelled

ACCENTS = {
    "abandoned_city": "blue", "cherry_blossoms": "bright_magenta", "gates_to_hell": "red",
    "graveyard": "blue", "lava_zone": "bright_red", "luck_land": "bright_green",
    "stardew_valley": "yellow", "toxic_swamp": "green", "waste_land": "yellow",
    "windy_heights": "cyan",
}  # fmt: skip


class Entry(NamedTuple):
    key: str
    label: str
    note: str = ""
    is_locked: bool = False

    def in_words(self) -> str:
        return labelled(self.label, self.note)


def accent_of(location: str) -> str:
    return ACCENTS.get(location, "magenta")


def purse(state: State) -> str:
    return f"{number(state.coins)} {COIN} · {number(state.tokens)} {TOKEN}"


def stats_text(stats: Stats) -> Text:
    named = zip(map(tr, STAT_NAMES), stats, ("red", "yellow", "green"), strict=True)
    parts = (Text.assemble(f"{name} ", (number(n), "bold " + colour)) for name, n, colour in named)
    return Text(" · ").join(parts)


def bar(share: float, width: int, colour: str | None = None) -> Text:
    """A bar of text that is empty only at 0, and full only at 1."""
    filled = max(int(share * width), 1) if share > 0 else 0
    colour = colour or ("green" if share > 0.5 else "yellow" if share > 0.25 else "red")
    return Text.assemble(("■" * filled, colour), ("·" * (width - filled), "dim"))


def menu(entries: Sequence[Entry]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    for key, label, note, is_locked in entries:
        table.add_row(
            Text(key_name(key), "dim" if is_locked else KEY_STYLE),
            Text(label, "dim" if is_locked else "bold"),
            Text(note, "dim" if is_locked else ""),
        )
    return table


def text_page(
    title: str, lines: Sequence[Text | str], keys: Mapping[str, str] | None = None
) -> Page:
    """A page that reads the same on both displays."""
    texts = [Text(line) if isinstance(line, str) else line for line in lines]
    words = [text.plain.strip() for text in texts if text]
    return Page(title, lambda _: Group(Text(), *map(_indented, texts)), words, keys or back_key())


def _indented(text: Text) -> RenderableType:
    """A line that wraps keeps its indent."""
    indent = len(text) - len(text.plain.lstrip())
    return Padding.indent(text[indent:], indent) if indent else text


def centred(parts: Sequence[RenderableType], space: Space) -> Group:
    drawing = Group(*(Align.center(part) if part else part for part in parts))
    above = (space.height - space.height_of(drawing)) // 2
    return Group(*[Text()] * above, drawing)
