"""The way into a game: a saved one, a new one, or the daily run."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from shardkeep.campaigns import new_game
from shardkeep.campaigns.daily import daily_game, is_daily, today
from shardkeep.campaigns.keeper.content.loading import NAME
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.engine.errors import BadFile
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.storage.saves import Save, list_saves
from shardkeep.terminal.displays.display import Display, Leaving
from shardkeep.terminal.pages.story import title_page
from shardkeep.terminal.pages.widgets import Entry, text_page
from shardkeep.text import counted

PER_PAGE = 6


class NewGameOptions(NamedTuple):
    """What the command line asked of a new game."""

    seed: int | None = None
    mode: str | None = None
    mods: Sequence[str] = ()
    day: date | None = None  # whose daily run to play

    def start(self, mode: str | None = None) -> KeeperGame:
        game = new_game(NAME, self.seed, mods=self.mods, mode=mode or self.mode)
        assert isinstance(game, KeeperGame)
        return game


def open_game(display: Display, options: NewGameOptions) -> Playthrough:
    while True:
        listed, faults = list_saves()
        for fault in faults:
            display.tell(f"A save does not open: {fault}")
        saves = [save for save in listed if save.setup.campaign == NAME]
        try:
            if options.day:
                day, options = (
                    options.day,
                    NewGameOptions(),
                )  # if it does not open, the menu follows
                return _open_daily(saves, day)
            if playthrough := (_ask_what if saves else _open_new)(display, options, saves):
                return playthrough
        except BadFile as fault:
            display.tell(f"{fault}. Nothing was changed.")


def _ask_what(display: Display, options: NewGameOptions, saves: list[Save]) -> Playthrough | None:
    asked = "With the options you gave. " * (options != NewGameOptions())
    entries = [
        Entry("enter", "Continue", _describe(saves[0])),
        Entry("s", "Saves", f"Continue or delete one of {counted(len(saves), 'saved game')}."),
        Entry("n", "New game", f"{asked}Your saves are kept."),
        _daily_entry(saves),
        Entry("q", "Quit"),
    ]
    match _ask(display, "Keeper", entries):
        case "enter":
            return Playthrough.resume(saves[0].path)
        case "s":
            return _open_saved(display, saves)
        case "d":
            return _open_daily(saves, today())
    return _open_new(display, options, saves)


def _open_new(display: Display, options: NewGameOptions, saves: list[Save]) -> Playthrough | None:
    game = options.start()
    if options.mode:
        return Playthrough.begin(game)
    modes = game.run.tables.modes
    kinds = {str(number): kind for number, kind in enumerate(modes, 1)}
    entries = [Entry(key, modes[kind].name, modes[kind].about) for key, kind in kinds.items()]
    entries += [Entry("escape", "Back")] if saves else [_daily_entry(saves), Entry("q", "Quit")]
    if (key := _ask(display, "Keeper · New game", entries)) == "d":
        return _open_daily(saves, today())
    return Playthrough.begin(options.start(kinds[key])) if key in kinds else None


def _open_daily(saves: list[Save], day: date) -> Playthrough:
    save = next((save for save in saves if is_daily(save.setup, day)), None)
    return Playthrough.resume(save.path) if save else Playthrough.begin(daily_game(NAME, day))


def _open_saved(display: Display, saves: list[Save]) -> Playthrough | None:
    first, key = 0, "m"
    while key == "m":
        shown = {str(n): save for n, save in enumerate(saves[first : first + PER_PAGE], 1)}
        entries = [Entry(n, f"Game {first + int(n)}", _describe(s)) for n, s in shown.items()]
        entries += [Entry("m", "More")] * (len(saves) > PER_PAGE) + [Entry("escape", "Back")]
        key = _ask(display, "Keeper · Saves", entries)
        first = first + PER_PAGE if first + PER_PAGE < len(saves) else 0
    if (save := shown.get(key)) is None:
        return None
    keys = {"enter": "Continue", "x": "Delete", "escape": "Back"}
    if (key := display.ask(text_page("A saved game", [_describe(save)], keys))) == "x":
        lines = [_describe(save), "You will not be able to continue it."]
        keys = {"y": "Delete", "escape": "Keep it"}
        if display.ask(text_page("Delete this game?", lines, keys)) == "y":
            for note in abandon(save.path):
                display.tell(note)
    return Playthrough.resume(save.path) if key == "enter" else None


def _ask(display: Display, title: str, entries: list[Entry]) -> str:
    if (key := display.ask(title_page(title, entries))) == "q":
        raise Leaving
    return key


def _daily_entry(saves: list[Save]) -> Entry:
    day = today()
    status = next((save.caption for save in saves if is_daily(save.setup, day)), None)
    return Entry("d", "Daily run", status or "The same game for everybody, today.")


def _describe(save: Save) -> str:
    mods = "".join(f", {mod.name}" for mod in save.setup.mods)
    return f"{save.caption}  ·  {save.setup.mode.title()}, seed {save.setup.seed}{mods}"
