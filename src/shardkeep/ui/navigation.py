"""The ways into a game: a new one, a saved one, a bot's, or a file dropped on the window.

Playthroughs are imported on first use, to keep them off the title screen's start-up path.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from shardkeep.campaigns import new_game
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
    ui: Ui, campaign: str, world: WorldChoice = None, mode: str | None = None
) -> None:
    """Start a game with the mods that the player has switched on."""

    def begin(mods: list[Path]) -> None:
        try:
            game = new_game(campaign, mods=mods, world=world, mode=mode)
        except (BadFile, BadSetup) as fault:  # a mode may have gone with its mod
            tell(ui, f"This {'world' if world else 'game'} does not load", [str(fault)])
        else:
            offer_game(ui, game)

    with_mods(ui, begin)


def offer_game(ui: Ui, game: Game) -> None:
    """Begin a game, unless its world has a saved run: then ask."""
    saves = saved_games(ui)
    place = (game.setup.campaign, game.setup.world_id)
    save = next((s for s in saves if (s.setup.campaign, s.setup.world_id) == place), None)
    if save is None:
        _begin(ui, game)
    else:
        if not ui.screens:
            ui.go_home()
        lines = [
            f"You have a run under way here:\n{save.caption}\n{describe(save.setup)}",
            f"Starting over abandons it, for a new one:\n{describe(game.setup)}",
        ]
        choices = [
            Choice("Continue", partial(resume_game, ui, save), palette.LEAF),
            Choice("Start over", partial(_begin, ui, game, save), palette.RED),
            Choice("Cancel"),
        ]
        ui.open(Dialog(ui, "A saved run", lines, choices))


def _begin(ui: Ui, game: Game, abandoned: Save | None = None) -> None:
    from shardkeep.playthrough.playthrough import Playthrough, abandon

    try:
        if abandoned:
            abandon(abandoned.path)
    except BadFile as fault:
        tell(ui, "The saved run stays", [str(fault)])
    else:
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
        with_mods(ui, partial(_open_world, ui, path))


def _open_world(ui: Ui, path: Path, mods: list[Path]) -> None:
    try:
        game = new_game("loop", mods=mods, world=path)
    except BadFile as fault:
        tell(ui, "This world does not load", [str(fault)])
        return

    def switch() -> None:
        ui.go_home()
        offer_game(ui, game)

    leave_safely(ui, switch)
