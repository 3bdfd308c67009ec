"""The way into a game: the saved one, or a new one."""

from collections.abc import Sequence
from typing import NamedTuple

from shardkeep.campaigns import new_game
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.loading import NAME
from shardkeep.engine.errors import BadFile
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.storage.saves import Save, list_saves
from shardkeep.terminal.displays.display import Display, Leaving
from shardkeep.terminal.pages.parts import Entry, text_page
from shardkeep.terminal.pages.story import title_page


class Wish(NamedTuple):
    """What the command line asked of a new game."""

    seed: int | None = None
    mode: str | None = None
    mods: Sequence[str] = ()

    def start(self, mode: str | None = None) -> KeeperGame:
        game = new_game(NAME, self.seed, mods=self.mods, mode=mode or self.mode)
        assert isinstance(game, KeeperGame)
        return game


def open_game(display: Display, wish: Wish) -> Playthrough:
    while True:
        saves, faults = list_saves()
        for fault in faults:
            display.tell(f"A save does not open: {fault}")
        save = next((save for save in saves if save.setup.campaign == NAME), None)
        try:
            if save and _wants_to_continue(display, save, wish):
                return Playthrough.resume(save.path)
            game = _choose_mode(display, wish, can_go_back=save is not None)
            if game and (save is None or _gives_up(display, save)):
                return Playthrough.begin(game)
        except BadFile as fault:
            display.tell(f"{fault}. Nothing was changed.")


def _wants_to_continue(display: Display, save: Save, wish: Wish) -> bool:
    asked = "With the options you gave. " * (wish != Wish())
    entries = [
        Entry("enter", "Continue", f"{save.caption}  ·  {save.setup.mode.title()}"),
        Entry("n", "New game", f"{asked}It replaces the saved one."),
        Entry("q", "Quit"),
    ]
    if (key := display.ask(title_page("Keeper", entries))) == "q":
        raise Leaving
    return key == "enter"


def _choose_mode(display: Display, wish: Wish, can_go_back: bool) -> KeeperGame | None:
    game = wish.start()
    if wish.mode:
        return game
    modes = game.run.tables.modes
    kinds = {str(number): kind for number, kind in enumerate(modes, 1)}
    entries = [Entry(key, modes[kind].name, modes[kind].about) for key, kind in kinds.items()]
    entries.append(Entry("escape", "Back") if can_go_back else Entry("q", "Quit"))
    if (key := display.ask(title_page("Keeper · New game", entries))) == "q":
        raise Leaving
    return wish.start(kinds[key]) if key in kinds else None


def _gives_up(display: Display, save: Save) -> bool:
    lines = [f"You have a run under way: {save.caption}.", "Starting over abandons it."]
    keys = {"y": "Start over", "escape": "Keep it"}
    if is_sure := display.ask(text_page("A saved run", lines, keys)) == "y":
        abandon(save.path)
    return is_sure
