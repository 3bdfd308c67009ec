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
from shardkeep.text import DOT, listed, tr, tr_count
from shardkeep.text.runs import mode_name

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
        found, faults = list_saves()
        for fault in faults:
            display.tell(tr("A save does not open: {fault}", fault=fault))
        saves = [save for save in found if save.setup.campaign == NAME]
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
            display.tell(tr("{fault}. Nothing was changed.", fault=fault))


def _ask_what(display: Display, options: NewGameOptions, saves: list[Save]) -> Playthrough | None:
    new = tr("Your saves are kept.")
    if options != NewGameOptions():
        new = tr("With the options you gave. Your saves are kept.")
    entries = [
        Entry("enter", tr("Continue"), _describe(saves[0])),
        Entry(
            "s",
            tr("Saves"),
            tr_count(
                "Continue or delete one of {count} saved game.",
                "Continue or delete one of {count} saved games.",
                len(saves),
            ),
        ),
        Entry("n", tr("New game"), new),
        _daily_entry(saves),
        Entry("q", tr("Quit")),
    ]
    match _ask(display, tr("Keeper"), entries):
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
    entries += (
        [Entry("escape", tr("Back"))] if saves else [_daily_entry(saves), Entry("q", tr("Quit"))]
    )
    if (key := _ask(display, tr("Keeper · New game"), entries)) == "d":
        return _open_daily(saves, today())
    return Playthrough.begin(options.start(kinds[key])) if key in kinds else None


def _open_daily(saves: list[Save], day: date) -> Playthrough:
    save = next((save for save in saves if is_daily(save.setup, day)), None)
    return Playthrough.resume(save.path) if save else Playthrough.begin(daily_game(NAME, day))


def _open_saved(display: Display, saves: list[Save]) -> Playthrough | None:
    first, key = 0, "m"
    while key == "m":
        shown = {str(n): save for n, save in enumerate(saves[first : first + PER_PAGE], 1)}
        entries = [
            Entry(n, tr("Game {number}", number=first + int(n)), _describe(s))
            for n, s in shown.items()
        ]
        if len(saves) > PER_PAGE:
            entries.append(Entry("m", tr("More")))
        entries.append(Entry("escape", tr("Back")))
        key = _ask(display, tr("Keeper · Saves"), entries)
        first = first + PER_PAGE if first + PER_PAGE < len(saves) else 0
    if (save := shown.get(key)) is None:
        return None
    keys = {"enter": tr("Continue"), "x": tr("Delete"), "escape": tr("Back")}
    if (key := display.ask(text_page(tr("A saved game"), [_describe(save)], keys))) == "x":
        lines = [_describe(save), tr("You will not be able to continue it.")]
        keys = {"y": tr("Delete"), "escape": tr("Keep it")}
        if display.ask(text_page(tr("Delete this game?"), lines, keys)) == "y":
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
    return Entry("d", tr("Daily run"), status or tr("The same game for everybody, today."))


def _describe(save: Save) -> str:
    origin = tr("{mode}, seed {seed}", mode=mode_name(save.setup.mode), seed=str(save.setup.seed))
    return save.caption + DOT + listed([origin, *(mod.name for mod in save.setup.mods)])
