"""The `shardkeep` command, one module to a subcommand."""

import io
import os
import sys

from shardkeep.engine.errors import BadSetup, Error

FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a file name need not fit the terminal's encoding
            stream.reconfigure(errors="backslashreplace")
    try:
        if sys.argv[1:]:
            from shardkeep.cli.commands import commands

            commands(prog_name="shardkeep")
        else:  # the title screen does not wait for the argument parser to load
            from shardkeep.ui.launch import launch

            launch()
    except Error as error:
        print(f"shardkeep: {error}", file=sys.stderr)
        sys.exit(WRONG_USAGE if isinstance(error, BadSetup) else FAILED)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
