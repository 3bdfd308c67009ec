"""Closes a game that has met a bug, and reports the bug with the game's replay."""

from contextlib import suppress
from pathlib import Path

from shardkeep.engine.errors import BadFile
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.archive import list_replays
from shardkeep.storage.crashes import Crash, report_bug
from shardkeep.storage.replay import Replay


def wind_up(playthrough: Playthrough, bug: BaseException) -> Crash:
    """A game that is still whole is saved. One that is not leaves its last good save alone."""
    with suppress(Exception):  # the bug may be in saving, and strike again
        playthrough.flush()
    replay, setup = playthrough.replay_path(), playthrough.game.setup
    with suppress(Exception):
        playthrough.close()
    if replay and playthrough.game.is_over and not replay.exists():
        replay = next(iter(list_replays()), None)  # it has just moved to the archive
    facts = (
        f"Game: {setup.campaign}, mode {setup.mode}, seed {setup.seed}, "
        f"world {setup.world_id or 'none'}, mods {[mod.name for mod in setup.mods]}\n"
    )
    return report_bug(bug, facts + _failed_command(replay), replay)


def _failed_command(replay: Path | None) -> str:
    with suppress(BadFile):
        if replay and (command := Replay.read(replay).failed_command()):
            return f"Failed command, which comes after the replay's last: {command}\n"
    return ""
