"""The ways into a game: a new one, a saved one, a bot's, or a file dropped on the window.

Playthroughs are imported on first use, to keep them off the title screen's start-up path.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from shardkeep.campaigns import new_game
from shardkeep.campaigns.daily import is_daily, today
from shardkeep.engine.campaign import WorldChoice
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.engine.game import Bot, Game
from shardkeep.engine.snapshot import Setup
from shardkeep.storage.identify import identify
from shardkeep.storage.saves import Save, list_saves
from shardkeep.ui.art import palette
from shardkeep.ui.fronts import find_front
from shardkeep.ui.menus.dialog import Choice, Dialog, tell
from shardkeep.ui.menus.leaving import leave_safely
from shardkeep.ui.modded import with_mods
from shardkeep.ui.toolkit.overlays import show_loading
from shardkeep.ui.toolkit.screen import Ui

if TYPE_CHECKING:
    from shardkeep.playthrough.playthrough import Playthrough


def saved_games(ui: Ui) -> list[Save]:
    """Most recent first. The player is told of any that do not open."""
    saves, faults = list_saves()
    ui.report("A save does not open", faults)
    return saves


def describe(setup: Setup) -> str:
    mods = f", with {', '.join(mod.name for mod in setup.mods)}" if setup.mods else ""
    return f"{setup.mode.title()} mode, seed {setup.seed}{mods}"


def offer_new_game(
    ui: Ui,
    campaign: str,
    world: WorldChoice = None,
    mode: str | None = None,
    seed: int | None = None,
) -> None:
    """Start a game with the mods that the player has switched on."""

    def begin(mods: list[Path]) -> None:
        try:
            game = new_game(campaign, seed, mods=mods, world=world, mode=mode)
        except (BadFile, BadSetup) as fault:  # a mode may have gone with its mod
            tell(ui, f"This {'world' if world else 'game'} does not load", [str(fault)])
        else:
            begin_game(ui, game)

    with_mods(ui, campaign, begin)


def offer_game(ui: Ui, game: Game) -> None:
    """Begin a game. If it is what opens the window, the player has not seen the saves yet."""
    (begin_game if ui.screens else _begin_or_continue)(ui, game)


def _begin_or_continue(ui: Ui, game: Game) -> None:
    """Begin a game, unless one like it is saved: then ask."""
    setup, saves = game.setup, saved_games(ui)
    if not (rivals := [save for save in saves if _stands_for(save.setup, setup)]):
        return begin_game(ui, game)
    if not ui.screens:
        ui.go_home()
    lines = [
        f"You have a game under way here:\n{rivals[0].caption}\n{describe(rivals[0].setup)}",
        f"A new game is saved beside it:\n{describe(setup)}",
    ]
    choices = [
        Choice("Continue", partial(resume_game, ui, rivals[0]), palette.LEAF),
        Choice("New game", partial(begin_game, ui, game)),
        Choice("All saves", partial(open_lobby, ui, setup.campaign)),
        Choice("Cancel"),
    ]
    return ui.open(Dialog(ui, "A saved game", lines, choices))


def _stands_for(saved: Setup, new: Setup) -> bool:
    """Whether a player who asks for `new` may mean `saved`. Only a daily run stands for one."""
    is_here = (saved.campaign, saved.world_id) == (new.campaign, new.world_id)
    return is_here and (is_daily(saved, today()) or not is_daily(new, today()))


def open_lobby(ui: Ui, campaign: str) -> None:
    ui.open(find_front(campaign).lobby(ui))


def begin_game(ui: Ui, game: Game) -> None:
    """It gets a save of its own, beside any others."""
    from shardkeep.playthrough.playthrough import Playthrough

    _play(ui, Playthrough.begin(game))


def resume_game(ui: Ui, save: Save) -> None:
    from shardkeep.playthrough.playthrough import Playthrough

    try:
        playthrough = Playthrough.resume(save.path)
    except BadFile as fault:
        tell(ui, "This save does not open", [str(fault)])
    else:
        _play(ui, playthrough)


def watch_game(ui: Ui, game: Game, bot: Bot) -> None:
    from shardkeep.playthrough.playthrough import Playthrough

    _play(ui, Playthrough(game, scribe=None), bot)


def _play(ui: Ui, playthrough: "Playthrough", bot: Bot | None = None) -> None:
    setup = playthrough.game.setup
    show_loading(ui)
    ui.use_mods(setup.mods)
    leave = partial(leave_safely, ui, ui.go_home)
    ui.show_only(find_front(setup.campaign).play(ui, playthrough, bot, leave))
    tell(ui, "About this world", playthrough.game.notes)
    tell(ui, "A file was damaged", playthrough.notes)


def open_file(ui: Ui, path: Path) -> None:
    """Open a dropped file. A game in progress is saved first, and goes on if the file is bad."""
    kind = identify(path)
    if kind == "mod":
        from shardkeep.ui.menus.mods import add_mod

        add_mod(ui, path)
    elif kind == "replay":
        from shardkeep.ui.replays.library import load_replay, watch_replay

        if playback := load_replay(ui, path):
            leave_safely(ui, partial(watch_replay, ui, playback))
    else:
        with_mods(ui, "loop", partial(_open_world, ui, path))


def _open_world(ui: Ui, path: Path, mods: list[Path]) -> None:
    try:
        game = new_game("loop", mods=mods, world=path)
    except BadFile as fault:
        tell(ui, "This world does not load", [str(fault)])
        return

    def switch() -> None:
        ui.go_home()
        _begin_or_continue(ui, game)

    leave_safely(ui, switch)
