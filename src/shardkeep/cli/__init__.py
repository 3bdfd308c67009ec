"""The `shardkeep` command, one module to a subcommand."""

import gc
import io
import os
import sys

from shardkeep.cli.failures import report_failure


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a file name need not fit the terminal's encoding
            # Line by line, so that a refused write fails here and not while Python shuts down.
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        status = _run()
    except (Exception, KeyboardInterrupt) as failure:
        status = report_failure(failure)
    sys.exit(status)


def _run() -> int:
    if sys.argv[1:]:
        from shardkeep.cli.commands import run_command

        return run_command()

    gc.disable()  # until the first frame: imports leave nothing to collect
    from shardkeep.ui.launch import launch  # the title screen does not wait for the argument parser
    from shardkeep.ui.window import NoDisplay

    try:
        launch()
    except NoDisplay:
        gc.enable()
        from shardkeep.cli.play import IN_TERMINAL, accepts_terminal, play

        if not accepts_terminal():
            raise
        play(IN_TERMINAL, terminal=True)
    return 0
