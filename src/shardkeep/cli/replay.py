"""`shardkeep replay`: shows or verifies a replay."""

from pathlib import Path
from typing import Annotated

import typer

from shardkeep.engine.user_text import printable
from shardkeep.text import tr_count


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Re-run it without a window. Exits 1 if it diverges.")
    ] = False,
) -> None:
    """Watch a recorded run."""
    from shardkeep.playthrough import playback
    from shardkeep.storage.replay import Replay

    recorded = Replay.read(Path(file))
    if verify:
        verified = playback.verify(recorded)
        game, commands = verified.game, recorded.length - verified.unchecked
        count = tr_count("{count} command verified", "{count} commands verified", commands)
        ending = f", {game.outcome}" if game.outcome else ""
        print(printable(f"{file}: {count} ({game.caption()}{ending})"))
        if verified.unchecked:
            print(f"  {verified.unchecked:,} more, from another release, have no snapshot to match")
    else:
        from shardkeep.ui.launch import launch

        launch(playback=playback.Playback(recorded))
