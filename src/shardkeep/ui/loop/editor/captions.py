"""The names and explanations of the editor's tools and of the world options."""

from functools import cache
from pathlib import Path

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.toolkit.controls import Line, Tip
from shardkeep.ui.toolkit.screen import Ui


class Caption(Advice, frozen=True):
    label: str

    def tip(self, ui: Ui, title: str = "") -> Tip:
        return Tip(title, [Line(ui.prompts.spell(self))])


class Wording(Entry, frozen=True):
    commands: dict[str, Caption]
    tools: dict[str, Caption]
    no_road: Advice
    building: Advice  # how any of them is placed
    on_map: Advice  # what the focus can do there
    rules: dict[str, Caption]  # the options on each of two pages, in order
    loot: dict[str, Caption]


@cache
def wording() -> Wording:
    return read_table(Path(__file__).with_name("captions.toml"), Wording)
