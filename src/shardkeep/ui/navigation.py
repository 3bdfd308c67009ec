"""Opens a game on the screen: a new one, a saved one, a bot's, or a file dropped on the window.

Sessions and the readers of dropped files are imported on first use, to keep them
off the title screen's start-up path.
"""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from shardkeep.campaigns import chosen_seed, find_campaign
from shardkeep.campaigns.daily import is_daily, today
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.engine.formats.save import Setup
from shardkeep.storage.saves import Save
from shardkeep.text import tr
from shardkeep.text.runs import describe
from shardkeep.ui.art import palette
from shardkeep.ui.campaign_ui import find_campaign_ui
from shardkeep.ui.menus.dialog import Choice, Dialog, tell
from shardkeep.ui.menus.enabled_mods import with_mods
from shardkeep.ui.menus.save_errors import saved_games
from shardkeep.ui.toolkit.overlays import show_loading
from shardkeep.ui.toolkit.screen import Ui

if TYPE_CHECKING:
    from shardkeep.engine.core.campaign import WorldChoice
    from shardkeep.engine.core.game import Bot, Game
    from shardkeep.playthrough.session import Session

from shardkeep.ui.menus.save_errors import leave_safely


def offer_new_game(
    ui: Ui,
    campaign: str,
    world: "WorldChoice" = None,
    mode: str | None = None,
    seed: int | None = None,
    choices: Mapping[str, int | str] | None = None,
) -> None:
    """Start a game with the mods that the player has switched on."""

    def begin(mods: list[Mod]) -> None:
        try:
            game = find_campaign(campaign).start(chosen_seed(seed), mode, world, mods, choices)
        except (BadFile, BadSetup) as fault:  # a mode may have gone with its mod
            title = tr("This world does not load") if world else tr("This game does not load")
            tell(ui, title, [str(fault)])
        else:
            begin_game(ui, game)

    with_mods(ui, campaign, begin)


def offer_game(ui: Ui, game: "Game") -> None:
    """Begin a game. If it is what opens the window, the player has not seen the saves yet."""
    (begin_game if ui.screens else begin_or_continue)(ui, game)


def begin_or_continue(ui: Ui, game: "Game") -> None:
    """Begin a game, unless one like it is saved: then ask."""
    setup, saves = game.setup, saved_games(ui)
    if not (alike := [save for save in saves if _is_alike(save.setup, setup)]):
        return begin_game(ui, game)
    if not ui.screens:
        ui.go_home()
    saved = (tr("You have a game under way here:"), alike[0].caption, describe(alike[0].setup))
    new = (tr("A new game is saved beside it:"), describe(setup))
    lines = ["\n".join(saved), "\n".join(new)]
    choices = [
        Choice(tr("Continue"), partial(resume_game, ui, alike[0]), palette.LEAF),
        Choice(tr("New game"), partial(begin_game, ui, game)),
        Choice(tr("All saves"), partial(open_lobby, ui, setup.campaign)),
        Choice(tr("Cancel")),
    ]
    return ui.open(Dialog(ui, tr("A saved game"), lines, choices))


def _is_alike(saved: Setup, new: Setup) -> bool:
    """Whether a player who asks for `new` may mean `saved`. A daily run is like no other run."""
    is_here = (saved.campaign, saved.world_id) == (new.campaign, new.world_id)
    return is_here and (is_daily(saved, today()) or not is_daily(new, today()))


def open_lobby(ui: Ui, campaign: str) -> None:
    ui.open(find_campaign_ui(campaign).lobby(ui))


def begin_game(ui: Ui, game: "Game") -> None:
    """Start playing a game, in a new save beside any others."""
    from shardkeep.playthrough.playthrough import Playthrough

    _play(ui, Playthrough.begin(game))


def resume_game(ui: Ui, save: Save) -> None:
    from shardkeep.playthrough.playthrough import Playthrough

    try:
        playthrough = Playthrough.resume(save.path)
    except BadFile as fault:
        tell(ui, tr("This save does not open"), [str(fault)])
    else:
        _play(ui, playthrough)


def watch_game(ui: Ui, game: "Game", bot: "Bot") -> None:
    from shardkeep.playthrough.session import Session

    _play(ui, Session(game, bot))


def _play(ui: Ui, session: "Session") -> None:
    from shardkeep.ui.run_host import RunHost

    setup = session.game.setup
    show_loading(ui)
    ui.use_mods(setup.mods)
    screens = find_campaign_ui(setup.campaign)
    if session.is_kept:
        screens.keep_world(setup)
    ui.show_only(screens.play(RunHost(ui, session, partial(offer_game, ui))))
    tell(ui, tr("About this world"), session.game.notes)
    tell(ui, tr("A file was damaged"), session.notes)


def open_file(ui: Ui, path: Path) -> None:
    """Open a dropped file. A game in progress is saved first, and goes on if the file is bad."""
    from shardkeep.storage.identify import identify

    kind = identify(path)
    if kind == "mod":
        from shardkeep.ui.menus.mods import add_mod

        add_mod(ui, path)
    elif kind == "replay":
        from shardkeep.ui.replays.list_screen import load_replay, watch_replay

        if playback := load_replay(ui, path):
            leave_safely(ui, partial(watch_replay, ui, playback))
    else:
        with_mods(ui, "loop", partial(_open_world, ui, path))


def _open_world(ui: Ui, path: Path, mods: list[Mod]) -> None:
    try:
        game = find_campaign("loop").start(chosen_seed(None), None, path, mods)
    except BadFile as fault:
        tell(ui, tr("This world does not load"), [str(fault)])
        return

    def switch() -> None:
        ui.go_home()
        begin_or_continue(ui, game)

    leave_safely(ui, switch)
