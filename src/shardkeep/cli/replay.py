"""`shardkeep replay`."""

from pathlib import Path
from typing import Annotated

import typer

from shardkeep.engine.wording import counted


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
        game = playback.verify(recorded).game
        ending = f", {game.outcome}" if game.outcome else ""
        print(f"{file}: {counted(recorded.length, 'command')} verified ({game.caption()}{ending})")
    else:
        from shardkeep.ui.launch import launch

        launch(playback=playback.Playback(recorded))
