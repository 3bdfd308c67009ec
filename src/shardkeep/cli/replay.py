"""`shardkeep replay`."""

from pathlib import Path
from typing import Annotated

import typer

from shardkeep.engine.user_text import printable
from shardkeep.text import counted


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
        game, count = verified.game, counted(recorded.length - verified.unchecked, "command")
        ending = f", {game.outcome}" if game.outcome else ""
        print(printable(f"{file}: {count} verified ({game.caption()}{ending})"))
        if verified.unchecked:
            print(f"  {verified.unchecked:,} more, from another release, have no snapshot to match")
    else:
        from shardkeep.ui.launch import launch

        launch(playback=playback.Playback(recorded))
