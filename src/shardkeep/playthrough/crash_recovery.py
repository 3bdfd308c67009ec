"""Closes a game that has met a bug, and reports the bug with the game's replay."""

from contextlib import suppress
from pathlib import Path

from shardkeep.engine.core.game import Game
from shardkeep.engine.core.recorder import Recorder
from shardkeep.engine.errors import BadFile
from shardkeep.playthrough.session import Session
from shardkeep.storage.crashes import Crash, report_bug
from shardkeep.storage.replay import Replay
from shardkeep.storage.replay_archive import list_replays


def close_after_bug(session: Session, bug: BaseException) -> Crash:
    """Save the game unless the bug interrupted a command, and write a crash report."""
    with suppress(Exception):  # the bug may be in saving, and strike again
        session.flush()
    path, setup = session.replay_path(), session.game.setup
    with suppress(Exception):
        session.close()
    replay = _recording(session.game, path)
    facts = (
        f"Game: {setup.campaign}, mode {setup.mode}, seed {setup.seed}, "
        f"world {setup.world_id or 'none'}, mods {[mod.name for mod in setup.mods]}\n"
    )
    return report_bug(bug, facts + _failed_command(replay), replay)


def _recording(game: Game, path: Path | None) -> bytes:
    """The run's replay, or one snapshot of the game if nothing was recorded."""
    if path and game.is_over and not path.exists():
        path = next(iter(list_replays()), None)  # it has just moved to the archive
    with suppress(OSError):
        if path:
            return path.read_bytes()
    with suppress(Exception):  # the game may be inconsistent
        return Recorder(game).finish()
    return b""


def _failed_command(replay: bytes) -> str:
    with suppress(BadFile):
        if command := Replay(replay, "the replay").failed_command():
            return f"Failed command, which comes after the replay's last: {command}\n"
    return ""
